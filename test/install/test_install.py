"""An installation and the tarball work away from where they were made."""

from __future__ import annotations

import gzip
import os
import platform
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

from lsp import Document, Server
from workspace import BUILD, CHAIN, FIXED_CHAIN, LLVM, SOURCE, Workspace

Command = list[str | Path]
UNSHARE: Command = ["unshare", "--map-root-user", "--mount"]
GLIBC = re.compile(r"ld-linux.*|lib(c|dl|m|pthread|rt)\.so.*")


def libraries_of(program: Path) -> set[Path]:
    listing = subprocess.check_output(["ldd", program], text=True)
    paths = map(Path, re.findall(r" => (.*) \(0x", listing))
    return {path.resolve() for path in paths if not GLIBC.fullmatch(path.name)}


class Installed(Workspace):
    def check_programs(self, prefix: Path, launcher: Command) -> None:
        file = self.write("project/a.c", CHAIN)
        link = self.folder / "link-to-clangd"
        link.unlink(missing_ok=True)
        link.symlink_to(prefix / "bin/simd-clangd")
        with Server([*launcher, link], file.parent) as server:
            document = Document(server, file)
            [finding] = document.diagnostics
            self.assertEqual(document.fixed(finding), FIXED_CHAIN)
        page = prefix / "share/doc/simd-tidy/checks/simd-shuffle-chain.md"
        self.assertEqual(unquote(finding["codeDescription"]["href"]), f"file://{page}")
        self.assertIn("simd-shuffle-chain", page.read_text())

        subprocess.check_call([*launcher, prefix / "bin/simd-tidy", "--no-cache", "--fix", file],
                              cwd=file.parent, stdout=subprocess.DEVNULL)
        self.assertEqual(file.read_text(), FIXED_CHAIN)
        parallel = self.write("parallel.c", "#include <omp.h>\nomp_lock_t lock;\n")
        subprocess.check_call([*launcher, prefix / "bin/simd-tidy", parallel, "--", "-fopenmp"])

    def check_plugin(self, prefix: Path) -> None:
        plugin = subprocess.check_output([prefix / "bin/simd-tidy", "--plugin-path"], text=True)
        self.assertEqual(plugin, f"{prefix}/lib/simd-tidy-plugin.so\n")
        report = subprocess.check_output(
            [LLVM / "clang-tidy", f"--load={plugin.rstrip()}", "--checks=-*,simd-*", "--quiet",
             self.write("b.c", CHAIN), "--"], text=True)
        self.assertIn("[simd-shuffle-chain]", report)

    def check_programs_without(self, prefix: Path, hidden: list[Path]) -> None:
        if subprocess.call([*UNSHARE, "true"]):
            self.check_programs(prefix, [])
            self.skipTest("passed with nothing hidden: this system has no mount namespaces")
        without = Path(__file__).with_name("without.sh")
        self.check_programs(prefix, [*UNSHARE, without, *hidden, BUILD, SOURCE, "--"])

    def test_moved_installation(self) -> None:
        subprocess.check_call(["cmake", "--install", BUILD, "--prefix", self.folder / "first"],
                              stdout=subprocess.DEVNULL)
        prefix = (self.folder / "first").rename(self.folder / "second %20 place")
        self.check_plugin(prefix)
        self.check_programs_without(prefix, [])

    def test_tarball_without_llvm(self) -> None:
        name = f"simd-tidy-{os.environ['VERSION']}-linux-{platform.machine()}"
        subprocess.check_call(["cmake", "--build", BUILD, "--target", "tarball"])
        subprocess.check_call(["tar", "-xzf", BUILD / f"{name}.tar.gz"], cwd=self.folder)
        prefix = (self.folder / name).rename(self.folder / "any folder")
        for program in (prefix / "bin").iterdir():
            self.assertEqual({path.parent for path in libraries_of(program)}, {prefix / "lib"})
        self.check_plugin(prefix)
        self.check_programs_without(
            prefix, [*sorted(libraries_of(BUILD / "bin/simd-clangd")), LLVM.parent])

    def test_debian_package(self) -> None:
        subprocess.check_call(["cpack", "-B", self.folder / "made"], cwd=BUILD,
                              stdout=subprocess.DEVNULL)
        [package] = (self.folder / "made").glob("*.deb")
        needs = subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)
        self.assertRegex(needs, "libclang-common-22-dev.*libllvm22")
        subprocess.check_call(["dpkg-deb", "--extract", package, self.folder / "root"])
        prefix = self.folder / "root/usr"
        self.check_programs_without(prefix, [])
        page = gzip.decompress((prefix / "share/man/man1/simd-tidy.1.gz").read_bytes()).decode()
        self.assertIn(".TP\n\\fB\\-\\-fix\\fR\nApply the fixes", page)

        def completions(word: str, before: str) -> list[str]:
            return subprocess.check_output(
                ["bash", "-c", 'source "$0"; _simd_tidy simd-tidy "$@"; echo "${COMPREPLY[@]}"',
                 prefix / "share/bash-completion/completions/simd-tidy", word, before],
                env={"PATH": f"{prefix}/bin:{os.environ['PATH']}"}, text=True).split()

        self.assertEqual(completions("--dump-", "a.c"), ["--dump-config", "--dump-ir"])
        self.assertEqual(completions("simd-bug-t", "--explain"), ["simd-bug-tail"])
