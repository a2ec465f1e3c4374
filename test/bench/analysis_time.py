#!/usr/bin/env python3
"""Times the advice for each SIMD function of real libraries, and for very long functions."""

from __future__ import annotations

import math
import random
import re
import resource
import tempfile
from pathlib import Path

from libraries import chosen, parser_for, scan

STEPS = ["_mm_shuffle_epi32(a, {byte})", "_mm_shufflelo_epi16(a, {byte})",
         "_mm_unpacklo_epi16(a, b)", "_mm_unpackhi_epi32(a, b)", "_mm_alignr_epi8(b, a, {count})",
         "_mm_blend_epi16(a, b, {byte})"]


def print_times(name: str, times: list[float]) -> None:
    ranked = sorted(times)
    median, slow, slowest = (ranked[math.ceil(share * len(ranked)) - 1] for share in (0.5, 0.99, 1))
    print(f"| {name} | {len(times)} | {median:.1f} | {slow:.1f} | {slowest:.1f} "
          f"| {sum(time < 50 for time in times) / len(times):.1%} |", flush=True)


def chain_seconds(tool: Path, length: int) -> float:
    """CPU time for the whole scan of one function."""
    pick = random.Random(1)
    steps = (pick.choice(STEPS).format(byte=pick.randrange(256), count=pick.randint(1, 15))
             for _ in range(length))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "chain.c"
        file.write_text("#include <smmintrin.h>\n__m128i f(__m128i a, __m128i b) {\n"
                        + "".join(f"  a = {step};\n" for step in steps) + "  return a;\n}\n")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        scan(tool, [str(file), "-msse4.1"])
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    options = parser_for(__doc__, "simd-tidy-timed").parse_args()
    print("| Library | Functions | Median, ms | 99th percentile | Slowest | Under 50 ms |\n"
          "|---|---|---|---|---|---|")
    everything: list[float] = []
    for library in chosen(options):
        with tempfile.TemporaryDirectory() as folder:
            log = scan(options.tool, library.copy_to(Path(folder))).stderr
        times = [int(time) / 1000 for time in re.findall(r"advised in (\d+) us", log)]
        print_times(library.name, times)
        everything += times
    if everything:
        print_times("all", everything)

    short, long = (chain_seconds(options.tool, length) for length in (500, 5000))
    print("\n| 500 chained shuffles, s | 5,000, s | Ratio |\n|---|---|---|\n"
          f"| {short:.2f} | {long:.2f} | {long / short:.1f} |")


if __name__ == "__main__":
    main()
