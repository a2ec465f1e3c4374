"""The manual's settings for Neovim, in Neovim."""

from __future__ import annotations

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from lsp import PATIENCE
from workspace import BUILD, CHAIN, FIXED_CHAIN, LANES, SOURCE, Workspace

# Debian 12's Neovim is older than the manual asks for.
BEFORE_0_8 = """
vim.lsp.start = vim.lsp.start or function(settings)
  vim.lsp.buf_attach_client(0, vim.lsp.start_client(settings))
end
"""


@unittest.skipUnless(shutil.which("nvim"), "Neovim is not installed")
class Neovim(Workspace):
    def edit(self, text: str, script: str) -> Path:
        manual = (SOURCE / "docs/editors.md").read_text()
        settings = manual.split("```lua\n")[1].split("```")[0]
        self.write("init.lua", BEFORE_0_8 + settings)
        shutil.copy(Path(__file__).with_name(script), self.folder)
        file = self.write("a.c", text)
        subprocess.run(
            ["nvim", "--headless", "-n", "-u", "init.lua", "a.c", "-c", f"luafile {script}"],
            cwd=self.folder, check=True, timeout=3 * PATIENCE, stdin=subprocess.DEVNULL,
            env={"HOME": str(self.folder), "PATH": f"{BUILD}/bin:{os.environ['PATH']}"})
        return file

    def test_quick_fix(self) -> None:
        self.assertEqual(self.edit(CHAIN, "neovim.lua").read_text(), FIXED_CHAIN)

    def test_lane_maps(self) -> None:
        self.edit(LANES, "neovim_lanes.lua")
        shown = (self.folder / "shown.txt").read_text()
        self.assertIn("32-bit lanes, low first: a0 b0 a1 b1", shown)
        if "no hints before 0.10" not in shown:
            self.assertIn('hint "b1 a1 b0 a0"', shown)
