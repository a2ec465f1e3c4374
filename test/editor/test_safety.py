"""simd-clangd's quick fixes do no harm, in any build that a case supports."""

from __future__ import annotations

import json
import re
import shutil
import subprocess
from pathlib import Path

from lsp import CAPABILITIES, Document, Server
from workspace import CHAIN, FIXED_CHAIN, SIMD_CLANGD, SOURCE, Workspace

SAFETY = SOURCE / "test/lit/safety"
TWIN = re.compile(r"^\w[^\n;]*\btwin\w*\([^;{]*\{$.*?^\}", re.MULTILINE | re.DOTALL)
WINDOW = """\
#include <immintrin.h>
__m128i window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
"""


def flags_of(file: Path, key: str) -> list[list[str]]:
    return [line.split() for line in re.findall(f"^// {key}:(.*)", file.read_text(), re.MULTILINE)]


def cases() -> list[Path]:
    """Each is a file with f and its twin, or a folder whose main file has them."""
    return sorted(path for path in [*SAFETY.glob("*/*.c*"), *SAFETY.glob("Inputs/*/main.c*")]
                  if ".fixed." not in path.name and re.search(r"\btwin\(", path.read_text()))


def write_database(folder: Path, builds: list[tuple[str, list[str]]]) -> None:
    (folder / "compile_commands.json").write_text(json.dumps([
        {"directory": str(folder), "file": name, "arguments": ["cc", *flags, "-c", name]}
        for name, flags in builds]))


class Cases(Workspace):
    def behaviour(self, main: Path, flags: list[str]) -> tuple[set[str], str]:
        """The kinds of GCC's warnings, and what the program prints."""
        warnings: set[str] = set()
        sources = sorted([*main.parent.glob("*.c"), *main.parent.glob("*.cpp")])
        for file in sources:
            built = subprocess.run(
                ["gcc", "-O2", "-Wall", "-Wextra", "-c", file.name, "-o", f"{file.stem}.o",
                 *(flags if file == main else flags_of(file, "flags")[0])],
                cwd=main.parent, capture_output=True, text=True, check=True)
            warnings.update(re.findall(r"\[-W.*\]", built.stderr))
        subprocess.run(["g++", "-fopenmp", self.folder / "call_both.o",
                        *(f"{file.stem}.o" for file in sources)], cwd=main.parent, check=True)
        return warnings, subprocess.check_output([main.parent / "a.out"], text=True)

    def fixes_twin(self, case: Path, server: Server) -> bool:
        folder = self.folder / case.parent.name / case.stem
        if case.stem == "main":
            shutil.copytree(case.parent, folder)
        else:
            folder.mkdir(parents=True)
            shutil.copy(case, folder)
        main = folder / case.name
        files = [main, *(each for each in sorted(folder.iterdir()) if each.suffix == ".h")]
        write_database(folder, [(file.name, flags_of(file, "flags")[0])
                                for file in folder.glob("*.c*")])
        builds = flags_of(main, "flags") + flags_of(main, "also")
        before = [self.behaviour(main, flags) for flags in builds]
        twins = [TWIN.findall(file.read_text()) for file in files]
        for file in files:
            document = Document(server, file)
            file.write_text(document.fixed(*filter(document.quick_fixes, document.findings)))
            document.close()
        for flags, (old_warnings, old_output) in zip(builds, before):
            warnings, output = self.behaviour(main, flags)
            self.assertEqual(output, old_output, flags)
            self.assertLessEqual(warnings, old_warnings, flags)
        return twins != [TWIN.findall(file.read_text()) for file in files]

    def test_no_harm_is_done_and_most_twins_are_fixed(self) -> None:
        subprocess.run(["gcc", "-O2", "-c", SOURCE / "test/editor/Inputs/call_both.c"],
                       cwd=self.folder, check=True)
        server = self.enterContext(Server([SIMD_CLANGD], self.folder))
        fixed = 0
        for case in cases():
            with self.subTest(str(case.relative_to(SAFETY))):
                fixed += self.fixes_twin(case, server)
        self.assertGreater(fixed, 0.6 * len(cases()))


class OtherBuilds(Workspace):
    def titles(self, document: Document) -> list[str]:
        [finding] = document.findings
        return [action["title"] for action in document.actions(finding)]

    def test_each_command_of_the_file_counts(self) -> None:
        write_database(self.folder, [("a.c", ["-mavx2"]), ("a.c", ["-msse2"]),
                                     ("b.c", ["-mavx2"]), ("b.c", ["-mssse3"])])
        refused, offered = self.open("a.c", WINDOW), self.open("b.c", WINDOW)
        self.assertEqual(refused.quick_fixes(*refused.findings), [])
        self.assertRegex(self.titles(refused)[0], "no edit for this: it does not compile.*ssse3")
        self.assertIn("_mm_alignr_epi8", offered.fixed(*offered.findings))

    def test_the_text_in_the_editor_is_what_is_checked(self) -> None:
        document = self.open("a.c", CHAIN)
        document.change("#pragma GCC diagnostic warning \"-Wunused-macros\"\n#define PAIRS 0xb1\n"
                        + CHAIN.replace("0xb1", "PAIRS"))
        self.assertRegex(self.titles(document)[0], "it adds a warning")
        document.change(CHAIN)
        self.assertEqual(document.fixed(*document.findings), FIXED_CHAIN)

    def test_a_header_is_fixed_only_if_its_includers_can_be_checked(self) -> None:
        header = CHAIN.replace("\n__m128i reverse", "\nstatic inline __m128i reverse")
        for count in (2, 20):
            for index in range(count):
                self.write(f"{count}/{index}.c", '#include "a.h"\n')
            write_database(self.folder / str(count), [(f"{index}.c", []) for index in range(count)])
        few, many = self.open("2/a.h", header), self.open("20/a.h", header)
        self.assertIn("_MM_SHUFFLE(0, 1, 2, 3)", few.fixed(*few.findings))
        self.assertEqual(self.titles(many), [])
        self.assertIn("simd-tidy --fix", json.dumps(many.findings))

    def test_no_unchecked_edit_comes_by_another_way(self) -> None:
        write_database(self.folder, [("a.c", ["-mavx2"]), ("a.c", ["-msse2"]), ("b.c", ["-mavx2"])])
        plain = {"textDocument": {"publishDiagnostics": {
            **CAPABILITIES["textDocument"]["publishDiagnostics"], "codeActionsInline": True}}}
        server = self.enterContext(Server([SIMD_CLANGD], self.folder, plain))
        for name, is_sound in (("a.c", False), ("b.c", True)):
            document = Document(server, self.write(name, WINDOW))
            [finding] = document.findings
            self.assertNotIn("codeActions", finding)
            [command] = document.actions(finding)
            self.assertEqual(bool(command["arguments"][0]["changes"]), is_sound)
