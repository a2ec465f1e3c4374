#!/usr/bin/env python3
"""Fixes copies of real libraries, and times their functions before and after as users call them.

Each file in Inputs defines its kernels with the macro in kernel.h.
"""

from __future__ import annotations

import array
import ctypes
import mmap
import random
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from libraries import Library, chosen, parser_for, run, scan

COMPILERS = {"GCC": ("gcc", "g++"), "Clang": ("clang-22", "clang++-22")}
INPUT_BYTES = 4096
PASSES = 400
PAIRS = 201


@dataclass
class Timing:
    before: float
    after: float
    quartiles: list[float]
    """Of the speed-up, over pairs of runs."""

    def __str__(self) -> str:
        low, median, high = self.quartiles
        return f"{self.before:.0f} | {self.after:.0f} | {median:.2f} ({low:.2f} to {high:.2f})"


def build(file_and_flags: list[str], compilers: tuple[str, str]) -> ctypes.CDLL:
    compiler = compilers[file_and_flags[0].endswith(".cpp")]
    output = f"{file_and_flags[0]}.{compiler}.so"
    run(compiler, "-O2", "-w", "-DNDEBUG", "-falign-loops=64", "-shared", "-fPIC",
        "-fvisibility=hidden", *file_and_flags, "-lm", "-o", output)
    return ctypes.CDLL(output)


def compare(name: str, before: Callable[..., None], after: Callable[..., None]) -> Timing:
    pick = random.Random(1)
    # The output starts half a page from the input, so that no store seems to alias a load.
    memory = mmap.mmap(-1, 8 * INPUT_BYTES)
    memory.write(array.array("f", (pick.uniform(-9, 9) for _ in range(INPUT_BYTES // 4))))
    source = ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(memory)))
    output = (ctypes.c_char * (4 * INPUT_BYTES)).from_buffer(memory, INPUT_BYTES + 2048)

    def output_of(kernel: Callable[..., None]) -> bytes:
        ctypes.memset(output, 0, len(output))
        kernel(source, output, INPUT_BYTES, 1)
        return output.raw

    def nanoseconds(kernel: Callable[..., None]) -> float:
        start = time.perf_counter_ns()
        kernel(source, output, INPUT_BYTES, PASSES)
        return (time.perf_counter_ns() - start) / PASSES

    if output_of(before) != output_of(after) or not any(output.raw):
        raise SystemExit(f"{name}: the outputs differ, or are empty")
    old: list[float] = []
    new: list[float] = []
    for turn in range(PAIRS):
        for times, kernel in [(old, before), (new, after)][::1 if turn % 2 else -1]:
            times.append(nanoseconds(kernel))
    return Timing(statistics.median(old), statistics.median(new),
                  statistics.quantiles(a / b for a, b in zip(old, new)))


def time_library(library: Library, tool: Path) -> dict[str, list[Timing]]:
    names = re.findall(r"^KERNEL\((\w+)", library.source.read_text(), re.M)
    if not names:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        original, fixed = (library.copy_to(Path(folder) / side) for side in ("original", "fixed"))
        scan(tool, fixed, "--fix")
        builds = [(build(original, each), build(fixed, each)) for each in COMPILERS.values()]
        return {f"{library.name}: {name}": [compare(name, old[name], new[name])
                                            for old, new in builds] for name in names}


def chart(results: dict[str, list[Timing]]) -> str:
    """Bars from 1 to each speed-up, as SVG."""
    left, scale, row = 330, 110, 26
    most = int(max(timing.quartiles[1] for timings in results.values() for timing in timings)) + 1
    width, height = left + scale * most + 40, row * len(results) + 60
    parts = [f'<rect width="{width}" height="{height}" fill="white"/>',
             '<text x="8" y="18" font-weight="bold">Speed-up after simd-tidy --fix</text>']
    for tick in range(most + 1):
        x = left + scale * tick
        parts.append(f'<path d="M{x} 30V{height - 24}" stroke="#{"555" if tick == 1 else "ddd"}"/>'
                     f'<text x="{x}" y="{height - 8}" text-anchor="middle">{tick}×</text>')
    for index, (compiler, colour) in enumerate(zip(COMPILERS, ("#1f6fb2", "#d9730d"))):
        parts.append(f'<text x="{left + 60 * index}" y="18" fill="{colour}">■ {compiler}</text>')
        for line, timings in enumerate(results.values()):
            speed_up, y = timings[index].quartiles[1], 34 + row * line + 10 * index
            parts.append(f'<rect x="{left + scale * min(1, speed_up):.0f}" y="{y}" height="9" '
                         f'width="{max(2, scale * abs(speed_up - 1)):.0f}" fill="{colour}"/>')
    parts += [f'<text x="8" y="{48 + row * line}">{name}</text>'
              for line, name in enumerate(results)]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                      'font-family="sans-serif" font-size="12">', *parts, "</svg>\n"])


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--chart", type=Path, help="draw the speed-ups in this SVG file")
    options = parser.parse_args()
    columns = " | ".join(f"{compiler} before, ns | After | Speed-up" for compiler in COMPILERS)
    print(f"| Kernel | {columns} |\n" + "|---" * 7 + "|")
    results: dict[str, list[Timing]] = {}
    for library in chosen(options):
        for name, timings in time_library(library, options.tool).items():
            print(f"| {name} | {' | '.join(map(str, timings))} |", flush=True)
            results[name] = timings
    if options.chart and results:
        options.chart.write_text(chart(results))


if __name__ == "__main__":
    main()
