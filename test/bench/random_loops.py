#!/usr/bin/env python3
"""Fixes random loops, then runs each before and after between guard pages. Fails on any harm."""

from __future__ import annotations

import argparse
import os
import random
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from random_programs import CPU_FLAG, HERE, run

HEAD = """#include <immintrin.h>
#include <stdint.h>
static inline int sum_lanes(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x4e));
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0xb1));
  return _mm_cvtsi128_si32(v);
}
"""
TYPE = "uint8_t *out, const uint8_t *p, const uint8_t *q, int n, int k"


def load(name: str, offset: int = 0) -> str:
    return f"_mm_loadu_si128((const __m128i *)({name} + i + {offset}))"


def store(offset: int, value: str) -> str:
    return f"_mm_storeu_si128((__m128i *)(out + i + {offset}), {value});"


class Loop:
    """One function. Each pass may touch `step` bytes of each buffer."""

    def __init__(self, pick: random.Random) -> None:
        self.pick = pick
        self.step = 16
        self.before: list[str] = []
        self.body = [f"__m128i a = {load('p')};", f"__m128i b = {load('q')};"]
        self.after = "return 0;"
        self.exits = ["p[i] == 0xff", "k == i / 16"]
        pick.choice([self.total, self.total, self.each_pass, self.narrow, self.halves,
                     self.scalars, self.carried])()
        if pick.random() < 0.3:
            jump = pick.choice(["break;", "continue;", "return i;"])
            self.body.insert(pick.randint(0, len(self.body)),
                             f"if ({pick.choice(self.exits)}) {jump}")

    def dwords(self) -> str:
        """Adds the steps of a value with 32-bit lanes, and gives it."""
        bits = self.pick.choice([8, 8, 16])
        for half in ("lo", "hi"):
            self.body += [f"__m128i {v}_{half} = _mm_unpack{half}_epi{bits}({v}, zero);"
                          for v in "ab"]
        form = self.pick.choice([
            "_mm_madd_epi16(a_H, b_H)", "_mm_madd_epi16(a_H, _mm_set1_epi16(1))",
            "_mm_mullo_epi32(a_H, b_H)", "_mm_sub_epi32(a_H, b_H)", "_mm_mullo_epi32(a_H, a_H)",
            "_mm_madd_epi16(_mm_sub_epi16(a_H, b_H), _mm_sub_epi16(a_H, b_H))",
            "_mm_add_epi32(_mm_unpacklo_epi16(a_H, zero), _mm_unpackhi_epi16(a_H, zero))"])
        return f"_mm_add_epi32({form.replace('H', 'lo')}, {form.replace('H', 'hi')})"

    def total(self) -> None:
        update = self.pick.choice(["_mm_add_epi32"] * 5 + ["_mm_sub_epi32", "_mm_adds_epi16",
                                                           "_mm_max_epi32", "_mm_xor_si128"])
        self.before.append(f"__m128i sum = {self.pick.choice(['zero', '_mm_set1_epi32(k)'])};")
        self.body.append(f"sum = {update}(sum, {self.dwords()});")
        self.exits.append("(_mm_cvtsi128_si32(sum) & 7) == 1")
        self.after = self.pick.choice(["return sum_lanes(sum);"] * 4 + [
            "return _mm_cvtsi128_si64(sum);", "return sum_lanes(_mm_srli_epi32(sum, 1));"])

    def each_pass(self) -> None:
        kind = self.pick.choice(["uint32_t", "uint32_t", "uint64_t", "uint16_t", "float"])
        self.before.append(f"{kind} total = k;")
        value = self.pick.choice(["", "sum_lanes(_mm_sad_epu8(a, b))",
                                  "__builtin_popcount(_mm_movemask_epi8(_mm_cmpgt_epi8(a, b)))"])
        value = value or f"sum_lanes({self.dwords()})"
        self.body.append(f"total {self.pick.choice(['+=', '+=', '-='])} {value};")
        self.exits.append("total > 20000")
        self.after = "return (int64_t)total;"

    def narrow(self) -> None:
        weight = self.pick.choice([1, 3, 16, 64, 127, 129, 255, 300])
        other = self.pick.choice([1, 3, 256 - weight, -weight])
        shift = self.pick.choice([1, 2, 6, 8])
        for half in ("lo", "hi"):
            terms = [f"_mm_mullo_epi16(_mm_unpack{half}_epi8({v}, zero), _mm_set1_epi16({by}))"
                     for v, by in (("a", weight), ("b", other))]
            self.body += [f"__m128i {half} = _mm_add_epi16({terms[0]}, {terms[1]});",
                          f"{half} = _mm_add_epi16({half}, _mm_set1_epi16({1 << shift - 1}));"]
        right = self.pick.choice(["_mm_srli_epi16", "_mm_srai_epi16"])
        self.body.append(store(0, f"_mm_packus_epi16({right}(lo, {shift}), {right}(hi, {shift}))"))

    def halves(self) -> None:
        self.step = 32
        self.before.append("const __m128i gain = _mm_set1_epi16(k + 3);")
        steps = self.pick.sample(["_mm_mullo_epi16(V, gain)", "_mm_adds_epu8(V, gain)",
                                  "_mm_srai_epi16(V, 2)", "_mm_abs_epi16(V)",
                                  "_mm_shuffle_epi32(V, 0x1b)", "_mm_max_epi16(V, zero)"], 3)
        gap = self.pick.choice([16, 16, 16, 12])
        rows = [[f"__m128i {v} = _mm_add_epi16({load('p', at)}, {load('q', at)});",
                 *(f"{v} = {each.replace('V', v)};" for each in steps), store(at, v)]
                for v, at in (("a", 0), ("b", gap))]
        in_turn = [line for pair in zip(*rows) for line in pair]
        self.body = self.pick.choice([in_turn, in_turn, rows[0] + rows[1]])

    def scalars(self) -> None:
        order = self.pick.choice([[0, 1, 2, 3], [3, 2, 1, 0], [0, 2, 4, 6], [12, 13, 14, 15],
                                  [13, 14, 15, 15]])
        casts = ["", "", "", "(int8_t)"]
        lanes = ", ".join(f"{self.pick.choice(casts)}p[i + {at}]" for at in order)
        self.body = [store(0, f"_mm_add_epi32(_mm_setr_epi32({lanes}), {load('q')})")]

    def carried(self) -> None:
        """A value goes round the loop, and may or may not stay small."""
        small = f"_mm_srli_epi32(a, {self.pick.choice([24, 24, 20, 17, 16, 12])})"
        first = self.pick.choice(["zero", "zero", "_mm_set1_epi32(k & 255)", "_mm_set1_epi32(k)",
                                  "_mm_set1_epi32(-3)"])
        self.before += [f"__m128i last = {first}, older = zero;"]
        update = self.pick.choice([small, small, f"_mm_max_epi32(last, {small})",
                                   f"_mm_min_epi32(last, {small})", f"_mm_add_epi32(last, {small})",
                                   f"_mm_srli_epi32(_mm_add_epi32(last, {small}), 1)",
                                   f"_mm_sub_epi32({small}, _mm_srli_epi32(b, 24))"])
        use = self.pick.choice(["_mm_mullo_epi32(V, _mm_set1_epi32(77))",
                                "_mm_min_epi32(V, _mm_set1_epi32(255))",
                                "_mm_and_si128(V, _mm_set1_epi32(0xffff))",
                                "_mm_mullo_epi32(V, _mm_srli_epi32(b, 24))"])
        value = use.replace("V", self.pick.choice(["last", "last", "older"]))
        self.body += [store(0, f"_mm_xor_si128({value}, b)"), "older = last;",
                      self.pick.choice(["", "", "last = b;"]), f"last = {update};"]
        self.after = "return _mm_cvtsi128_si32(older);"

    def text(self, index: int) -> str:
        lines = ["const __m128i zero = _mm_setzero_si128();", *self.before,
                 f"for (int i = 0; i < n; i += {self.step}) {{",
                 *(f"  {line}" for line in self.body), "}", self.after]
        return f"uint64_t f{index}({TYPE}) {{\n" + "".join(f"  {x}\n" for x in lines) + "}\n"


def try_file(tool: str, seed: int, count: int, level: str) -> tuple[Counter[str], list[str]]:
    """The fixes by check, and the harms."""
    pick = random.Random(seed)
    loops = [Loop(pick) for _ in range(count)]
    table = ", ".join(f"{{f{index}, {each.step}}}" for index, each in enumerate(loops))
    text = "\n".join([HEAD, *(each.text(index) for index, each in enumerate(loops)),
                      f"const struct {{ uint64_t (*run)({TYPE}); int step; }} loops[] = "
                      f"{{{table}, {{0, 0}}}};\n"])
    flags = ["-O2", "-fwrapv", f"-march={level}"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file in ("before.c", "after.c"):
            (folder / file).write_text(text)
        scan = [tool, "--no-cache", "-j1", "--checks=-simd-bug-*", "after.c"]
        fixed = run([*scan, "--fix", "--", *flags], folder)
        results = []
        for file in ("before.c", "after.c"):
            run(["gcc", *flags, file, str(HERE / "Inputs/loops_driver.c"), "-o", file[:-2]], folder)
            results.append(run([f"./{file[:-2]}"], folder).stdout.splitlines())
        old, new = (re.split(r"^uint64_t f", each, flags=re.MULTILINE)
                    for each in (text, (folder / "after.c").read_text()))
    harms = [f"seed {seed}: f{index} differs" for index, pair in enumerate(zip(*results))
             if pair[0] != pair[1]]
    if fixed.returncode not in (0, 1) or any(len(each) != count for each in results):
        harms.append(f"seed {seed}: a crash. {fixed.stderr[-200:]}")
    return Counter({"changed": sum(a != b for a, b in zip(old[1:], new[1:])),
                    "left out": fixed.stderr.count("this fix is left out")}), harms


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(HERE / "../../build/bin/simd-tidy"))
    parser.add_argument("--files", type=int, default=20)
    parser.add_argument("--per-file", type=int, default=100, help="loops")
    parser.add_argument("--seed", type=int, default=1, help="of the first file")
    options = parser.parse_args()
    cpu = Path("/proc/cpuinfo").read_text().split()
    levels = [level for level in ("x86-64-v2", "x86-64-v3") if CPU_FLAG[level] in cpu]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(
            lambda seed: try_file(options.tool, seed, options.per_file, levels[seed % len(levels)]),
            range(options.seed, options.seed + options.files)))
    counts = sum((each for each, _ in outcomes), Counter[str]())
    harms = [harm for _, each in outcomes for harm in each]
    print(*harms, "| Loops | Changed | Fixes left out by the last check | Harmed |",
          "|---|---|---|---|", f"| {options.files * options.per_file} | {counts['changed']} "
          f"| {counts['left out']} | {len(harms)} |", sep="\n")
    return 1 if harms or not counts["changed"] else 0


if __name__ == "__main__":
    sys.exit(main())
