#!/usr/bin/env python3
"""Draws the manual's pictures from what the built programs say:  pictures.py FOLDER"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from html import escape
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "test/editor"))
from lsp import Document, Server  # noqa: E402
from workspace import SIMD_CLANGD, SIMD_TIDY, SOURCE  # noqa: E402

COLUMN, ROW = 8.4, 22
INK, FAINT, WARNING = "#24292f", "#6e7781", "#bf8700"
LANE_COLOURS = {"a": "#cfe5ff", "b": "#ffe0c2", "c": "#d3f2d3", "d": "#f3d9f7"}
EDITED = """\
#include <immintrin.h>

__m128i swap_words(__m128i a, __m128i b) {
  __m128i zipped = _mm_unpacklo_epi16(a, b);
  __m128i swapped = _mm_shuffle_epi32(zipped, 0xb1);
  return _mm_shuffle_epi32(swapped, 0x4e);
}
"""


class Picture:
    """Places are in columns and rows of text."""

    def __init__(self) -> None:
        self.parts: list[str] = []

    def text(self, column: float, row: float, words: str, colour: str = INK) -> None:
        shown = words.lstrip()
        x = (column + len(words) - len(shown)) * COLUMN
        if shown:
            self.parts.append(f'<text x="{x:.0f}" y="{row * ROW + 15:.0f}" fill="{colour}" '
                              f'textLength="{len(shown) * COLUMN:.0f}">{escape(shown)}</text>')

    def box(self, column: float, row: float, width: float, height: float, colour: str) -> None:
        self.parts.append(f'<rect x="{column * COLUMN:.0f}" y="{row * ROW:.0f}" rx="3" '
                          f'width="{width * COLUMN:.0f}" height="{height * ROW:.0f}" '
                          f'fill="{colour}" stroke="#d0d7de"/>')

    def popup(self, row: float, title: str, lines: list[str]) -> float:
        """Gives the row after it."""
        self.box(4, row, max(map(len, [title, *lines])) + 2, len(lines) + 1, "#f6f8fa")
        self.text(5, row, title, FAINT)
        for index, line in enumerate(lines, 1):
            self.text(5, row + index, line)
        return row + len(lines) + 1.5

    def save(self, path: Path, columns: float, rows: float) -> None:
        path.write_text("\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns * COLUMN:.0f}" '
            f'height="{rows * ROW:.0f}" font-family="monospace" font-size="14">',
            '<rect width="100%" height="100%" fill="white"/>', *self.parts, "</svg>\n"]))


def draw_lanes(path: Path) -> None:
    source = SOURCE / "docs/lanes.c"
    listing = json.loads(subprocess.check_output(
        [SIMD_TIDY, "--no-cache", "--show-lanes", "--format=json", source, "--"]))
    lines = source.read_text().splitlines()
    rows = [(lines[each["line"] - 1].split("//")[0].strip(), each["results"][0]["lanes"])
            for each in listing["functions"][0]["statements"][:4]]
    left = max(len(code) for code, _ in rows) + 3
    picture = Picture()
    for lane in range(4):
        picture.text(left + 8 * lane + 1, 0.3, f"lane {lane}", FAINT)
    for index, (code, lanes) in enumerate(rows):
        row = 1.5 + 1.4 * index
        picture.text(1, row, code)
        for lane, name in enumerate(lanes):
            picture.box(left + 8 * lane, row, 8, 1, LANE_COLOURS[name[0]])
            picture.text(left + 8 * lane + 3, row, name)
    picture.save(path, left + 33, 7.2)


def draw_editor(path: Path) -> None:
    with tempfile.TemporaryDirectory() as name, Server([SIMD_CLANGD], Path(name)) as server:
        file = Path(name).resolve() / "swap.c"
        file.write_text(EDITED)
        document = Document(server, file)
        [finding] = document.findings
        hints = [each for each in document.hints() if "kind" not in each]
        hover = document.hover("zipped, 0xb1").splitlines()
        [fix] = document.quick_fixes(finding)
        fixed = document.fixed(finding).splitlines()
    picture = Picture()
    lines = EDITED.splitlines()
    for row, line in enumerate(lines):
        picture.text(1, row + 0.3, str(row + 1), FAINT)
        picture.text(4, row + 0.3, line)
    for hint in hints:
        column, row = hint["position"]["character"] + 5, hint["position"]["line"]
        picture.box(column, row + 0.35, len(hint["label"]) + 1, 0.9, "#eef1f4")
        picture.text(column + 0.5, row + 0.3, hint["label"], FAINT)
    start, end = finding["range"]["start"], finding["range"]["end"]
    picture.text(start["character"] + 4, start["line"] + 0.8,
                 "~" * (end["character"] - start["character"]), WARNING)
    below = picture.popup(len(lines) + 1, "Hover on zipped", [hover[0], hover[-1]])
    below = picture.popup(below, f"Warning from {finding['code']}",
                          finding["message"].splitlines()[:1])
    below = picture.popup(below, "Quick fix", [
        fix["title"], *(f"- {each.strip()}" for each in lines if each not in fixed),
        *(f"+ {each.strip()}" for each in fixed if each not in lines)])
    picture.save(path, 92, below)


if __name__ == "__main__":
    draw_lanes(Path(sys.argv[1]) / "lanes.svg")
    draw_editor(Path(sys.argv[1]) / "editor.svg")
