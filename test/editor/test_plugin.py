"""The plugin, under clang-tidy and the tools around it."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from workspace import BUILD, CHAIN, FIXED_CHAIN, LLVM, SIMD_TIDY, Workspace

CHECKS = "-checks=-*,simd-*"


class Plugin(Workspace):
    def setUp(self) -> None:
        super().setUp()
        self.plugin = self.output_of(SIMD_TIDY, "--plugin-path").rstrip("\n")
        self.tidy: list[str | Path] = [LLVM / "clang-tidy", f"--load={self.plugin}", CHECKS]

    def output_of(self, *command: str | Path, status: int = 0) -> str:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout

    def test_path(self) -> None:
        self.assertEqual(Path(self.plugin), BUILD.resolve() / "lib/simd-tidy-plugin.so")

    def test_reports_and_fixes(self) -> None:
        file = self.write("a.c", CHAIN)
        self.assertRegex(self.output_of(*self.tidy, "--fix", file, "--"),
                         r"a\.c:5:10: warning: .* \[simd-shuffle-chain\]")
        self.assertEqual(file.read_text(), FIXED_CHAIN)

    def test_exported_fixes(self) -> None:
        file = self.write("a.c", CHAIN)
        self.output_of(*self.tidy, "--export-fixes=fixes.yaml", file, "--")
        self.assertEqual(file.read_text(), CHAIN)
        self.output_of(LLVM / "clang-apply-replacements", ".")
        self.assertEqual(file.read_text(), FIXED_CHAIN)

    def test_run_clang_tidy_fixes_a_shared_header_once(self) -> None:
        header = self.write("chain.h", CHAIN)
        files = [self.write(name, '#include "chain.h"\n') for name in ("a.c", "b.cpp")]
        self.write("compile_commands.json", json.dumps([
            {"directory": str(self.folder), "file": str(file), "arguments": ["cc", "-c", str(file)]}
            for file in files]))
        self.output_of(LLVM / "run-clang-tidy", "-load", self.plugin, CHECKS, "-p", ".", "-fix",
                       "-clang-tidy-binary", LLVM / "clang-tidy",
                       "-clang-apply-replacements-binary", LLVM / "clang-apply-replacements")
        self.assertEqual(header.read_text(), FIXED_CHAIN)

    def test_mistake_in_the_configuration_fails(self) -> None:
        self.write(".simd-tidy.yaml", "isa: [\n")
        self.assertIn(".simd-tidy.yaml:",
                      self.output_of(*self.tidy, self.write("a.c", CHAIN), "--", status=1))
