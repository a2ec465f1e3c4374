#!/usr/bin/env python3
"""Times inputs of several shapes at two sizes. Eight times the input should take eight times as
long at most."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

from libraries import parser_for
from scan_speed import measure, write_project


def with_findings(index: int) -> str:
    return (f"__m128i f{index}(__m128i a) {{\n"
            "  __m128i t = _mm_shuffle_epi8(a, _mm_setr_epi8(1, 0, 3, 2, 5, 4, 7, 6,\n"
            "                                                9, 8, 11, 10, 13, 12, 15, 14));\n"
            f"  return _mm_shuffle_epi32(t, {index % 200});\n}}\n")


def with_wrapper(index: int) -> str:
    return (f"static inline __m128 swap{index}(__m128 a) {{\n#ifdef SWITCH_{index}\n"
            "  return _mm_shuffle_ps(a, a, 0xb1);\n#else\n"
            "  return _mm_shuffle_ps(a, a, _MM_SHUFFLE(2, 3, 0, 1));\n#endif\n}\n"
            f"__m128 f{index}(__m128 a) {{\n  __m128 t = swap{index}(a);\n"
            "  return _mm_shuffle_ps(t, t, 0x4e);\n}\n")


def term(index: int) -> str:
    return (f"  x = _mm_shuffle_epi32(_mm_shuffle_epi32(p[{index}], 0xb1), 0x4e);\n"
            "  sum = _mm_add_epi32(sum, x);\n")


def repeated(part: Callable[[int], str], around: str = "{}") -> Callable[[Path, int], object]:
    def write(folder: Path, count: int) -> object:
        (folder / "compile_flags.txt").write_text("-mssse3\n")
        return (folder / "input.c").write_text(
            "#include <tmmintrin.h>\n" + around.format("".join(map(part, range(count)))))
    return write


SHAPES: list[tuple[str, int, Callable[[Path, int], object], list[str]]] = [
    ("Files", 20, lambda folder, count: write_project(folder, count, cxx=False, simd=True), []),
    ("Functions with findings", 400, repeated(with_findings), []),
    ("Wrappers with their own switches", 10, repeated(with_wrapper), []),
    ("Terms of an unrolled sum, with `--fix`", 20,
     repeated(term, "__m128i f(__m128i sum, __m128i x, __m128i *p) {{\n{}  return sum;\n}}\n"),
     ["--fix"]),
]


def main() -> None:
    tool = str(parser_for(__doc__).parse_args().tool.resolve())
    print("| Input | Count | CPU seconds | For eight times as many | Ratio |\n" + "|---" * 5 + "|")
    for name, count, write, options in SHAPES:
        times = []
        for size in (count, 8 * count):
            with tempfile.TemporaryDirectory() as folder:
                write(Path(folder), size)
                # A --fix that leaves a finding fails the benchmark.
                times.append(measure([[tool, "-j1", *(options or ["--exit-zero"])]],
                                     Path(folder), 1).cpu_seconds)
        print(f"| {name} | {count} | {times[0]:.2f} | {times[1]:.2f} | {times[1] / times[0]:.1f} |")


if __name__ == "__main__":
    main()
