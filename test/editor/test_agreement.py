"""The three front ends give the same findings and fixes on the inputs of test/lit."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from lsp import Document, Server
from workspace import BUILD, LLVM, SIMD_CLANGD, SIMD_TIDY, SOURCE, Workspace


class Finding(NamedTuple):
    line: int
    column: int
    check: str
    message: str


class Outcome(NamedTuple):
    """For the file itself, which is all that an editor shows; after one round of fixes."""
    findings: list[Finding]
    fixed: str


def inputs() -> list[Path]:
    """Without those on wrappers, whose other branches only the command parses."""
    return sorted(path for path in (SOURCE / "test/lit").glob("*/*")
                  if path.suffix in (".c", ".cpp", ".h") and ".fixed." not in path.name
                  and not path.name.startswith("wrapper-") and b"RUN:" not in path.read_bytes())


def words_of(file: Path, key: str) -> list[str]:
    return " ".join(re.findall(f"^// {key}:(.*)", file.read_text(), re.MULTILINE)).split()


def by_command_line(file: Path) -> Outcome:
    report = subprocess.check_output(
        [SIMD_TIDY, "--format=json", "--exit-zero", "--no-cache", file.name],
        cwd=file.parent, stderr=subprocess.DEVNULL)
    found = [each for each in json.loads(report)["findings"] if each["file"] == file.name]
    edits = sorted((edit for each in found for edit in each["edits"]),
                   key=lambda edit: (edit["offset"], edit["length"]))
    text = bytearray(file.read_bytes())
    for edit in reversed(edits):
        text[edit["offset"]:edit["offset"] + edit["length"]] = edit["text"].encode()
    return Outcome(sorted(Finding(*map(each.get, Finding._fields)) for each in found),
                   text.decode())


def by_editor(file: Path, server: Server) -> Outcome:
    document = Document(server, file)
    own = [each for each in document.findings if not each["message"].startswith("In the macro ")]
    findings = []
    for each in own:
        before = document.text[:document.offset(each["range"]["start"])].split("\n")
        message = each["message"].split("\n")[0].removesuffix(" (fix available)")
        findings.append(Finding(len(before), len(before[-1].encode()) + 1, each["code"],
                                message[0].lower() + message[1:]))
    fixed = document.fixed(*own)
    document.close()
    return Outcome(sorted(findings), fixed)


def by_plugin(file: Path) -> Outcome:
    report = subprocess.check_output(
        [LLVM / "clang-tidy", f"--load={BUILD}/lib/simd-tidy-plugin.so", "--checks=-*,simd-*",
         "--fix", "--extra-arg=-w", file], stderr=subprocess.DEVNULL, text=True)
    lines = re.findall(rf"/{re.escape(file.name)}:(\d+):(\d+): warning: (.*) \[(simd-.*)\]", report)
    return Outcome(sorted(Finding(int(line), int(column), check, message)
                          for line, column, message, check in lines), file.read_bytes().decode())


class Agreement(Workspace):
    maxDiff = None

    def project_of(self, test: Path) -> Path:
        """A copy, with its flags and options where every front end finds them."""
        folder = self.folder / test.parent.name / test.name / "work"
        folder.mkdir(parents=True)
        if (test.parent / "Inputs").is_dir():
            shutil.copytree(test.parent / "Inputs", folder / "Inputs")
        file = Path(shutil.copy(test, folder))
        # So the command, like the others, deletes nothing that an includer might use.
        (folder / "includer.c").write_text(f'#include "{file.name}"\n')
        language = ["-xc++" if test.suffix == ".cpp" else "-xc"]
        (folder / "compile_commands.json").write_text(json.dumps([{
            "directory": str(folder), "file": str(file),
            "arguments": ["clang", *language, *words_of(test, "flags"), "-c", str(file)]}]))
        if options := words_of(test, "options"):
            (folder / ".simd-tidy.yaml").write_bytes(
                subprocess.check_output([SIMD_TIDY, "--dump-config", *options, file]))
        return file

    def test_inputs(self) -> None:
        server = self.enterContext(Server([SIMD_CLANGD], self.folder))
        compared = 0
        for test in inputs():
            with self.subTest(str(test.relative_to(SOURCE))):
                file = self.project_of(test)
                expected = by_command_line(file)
                compared += len(expected.findings)
                for name, outcome in [("simd-clangd", by_editor(file, server)),
                                      ("plugin", by_plugin(file))]:
                    self.assertEqual(outcome.findings, expected.findings, name)
                    self.assertEqual(outcome.fixed, expected.fixed, name)
        self.assertGreater(compared, len(inputs()))
