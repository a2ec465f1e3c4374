#!/usr/bin/env python3
"""Plants errors in the fixes of random programs, and counts those that the last check catches.

An error counts if the program compiles with it, and then does something else when it is run.
Warnings are off, so that only the comparison of the code can catch one.
"""

import argparse
import difflib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path

from hazard_programs import HazardFunction
from idiom_programs import IdiomFunction
from kernel_programs import KernelFunction
from programs import Dialect, Function, source

HERE = Path(__file__).resolve().parent
DIALECTS = [Dialect(level, is_cpp) for level in ("x86-64", "x86-64-v2") for is_cpp in (False, True)]
VARIABLE = re.compile(r"\b(?:[abgh]|[a-z]+\d+)\b(?!\()")
NUMBER = re.compile(r"(?<![\w.])(?:0x[\da-f]+|\d+)\b(?!\.)")
LOAD = re.compile(r"=.*(\b[pqxy]\[|_load|\*[pq]\b)")
Lines = list[str]
# Each changes the lines of a fixed function, given the numbers of those that the fix wrote.
Planter = Callable[[Lines, list[int], random.Random], None]


def replace_one(lines: Lines, new: list[int], rng: random.Random, pattern: re.Pattern[str],
                other: Callable[[str], str]) -> None:
    places = [(at, found) for at in new
              for found in pattern.finditer(lines[at], lines[at].find("=") + 1)]
    if places:
        at, found = rng.choice(places)
        lines[at] = lines[at][:found.start()] + other(found[0]) + lines[at][found.end():]


def change_operand(lines: Lines, new: list[int], rng: random.Random) -> None:
    names: list[str] = VARIABLE.findall("".join(lines[1:max(new) + 1]))
    replace_one(lines, new, rng, VARIABLE, lambda _: rng.choice(names))


def change_immediate(lines: Lines, new: list[int], rng: random.Random) -> None:
    replace_one(lines, new, rng, NUMBER, lambda old: str(
        int(old, 0) ^ 1 << rng.randrange(max(2, int(old, 0).bit_length()))))


def delete_statement(lines: Lines, new: list[int], rng: random.Random) -> None:
    near = [at for at, line in enumerate(lines)
            if line.endswith(";\n") and min(abs(at - each) for each in new) <= 2]
    if near:
        del lines[rng.choice(near)]


def move_load(lines: Lines, _: list[int], rng: random.Random) -> None:
    loads = [at for at, line in enumerate(lines) if LOAD.search(line) and line.endswith(";\n")]
    if loads:
        at = rng.choice(loads)
        line = lines.pop(at)
        lines.insert(max(1, min(len(lines) - 1, at + rng.choice([-4, -3, -2, -1, 1, 2, 3]))), line)


PLANTERS: dict[str, Planter] = {"operand": change_operand, "immediate": change_immediate,
                                "deleted statement": delete_statement, "moved load": move_load}


def run(command: list[str | Path], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def parts_of(text: str) -> list[str]:
    """The programs are at the odd places, with what stands between them at the even ones."""
    return re.split(r"(^static void f\d+\(.*?^}\n)", text, flags=re.MULTILINE | re.DOTALL)


class Trial:
    """One file of programs, with its fixes."""

    def __init__(self, tools: Path, seed: int, count: int, work: Path) -> None:
        self.tools, self.folder, self.rng = tools, work / str(seed), random.Random(seed)
        dialect = DIALECTS[seed % len(DIALECTS)]
        self.name = "programs.cpp" if dialect.is_cpp else "programs.c"
        self.flags = [f"-march={dialect.level}", "-Wno-everything"]
        self.folder.mkdir()
        shutil.copy(HERE / "Inputs/programs.h", self.folder)
        (self.folder / "compile_commands.json").write_text(json.dumps([{
            "directory": str(self.folder), "file": self.name,
            "arguments": ["cc", *self.flags, self.name]}]))
        self.original = parts_of(
            source(dialect, seed, count, [Function, KernelFunction, IdiomFunction, HazardFunction]))
        self.write(self.original)
        run([tools / "simd-tidy", "--fix", "--no-cache", "-j1", "--min-gain=0", self.name],
            self.folder)
        self.fixed = parts_of((self.folder / self.name).read_text())

    def write(self, parts: list[str]) -> None:
        (self.folder / self.name).write_text("".join(parts))

    def behaviour(self, parts: list[str]) -> list[str]:
        """A line for each program. One that does not compile is first put back as it was."""
        while True:
            self.write(parts)
            built = run(["clang-22", "-O0", "-ferror-limit=0", *self.flags, self.name,
                         "../driver.o", "-lstdc++", "-lm"], self.folder)
            if built.returncode == 0:
                return run(["./a.out", "apart"], self.folder).stdout.splitlines()
            ends = list(accumulate(part.count("\n") for part in parts))
            bad = {sum(end < int(line) for end in ends) for line in re.findall(
                rf"^{self.name}:(\d+):\d+: error", built.stderr, re.MULTILINE)}
            if all(parts[at] == self.fixed[at] for at in bad):
                bad = set(range(len(parts)))
            for at in bad:
                parts[at] = self.fixed[at]

    def verdicts(self, parts: list[str], chosen: list[int]) -> list[str]:
        """What stands between the programs is taken as fixed, since a fix may add a table."""
        before = [old if at in chosen else new
                  for at, (old, new) in enumerate(zip(self.original, self.fixed))]
        for at in chosen:
            before[at - 1] = self.original[at - 1]
        self.write(before)
        starts = [0, *accumulate(map(len, before))]
        (self.folder / "fixes.json").write_text(json.dumps([{"file": self.name, "edits": [{
            "offset": starts[at - 1], "length": starts[at + 1] - starts[at - 1] - 1,
            "text": (parts[at - 1] + parts[at])[:-1]}]} for at in chosen]))
        return run([self.tools / "simd-tidy-check-edits", "fixes.json"],
                   self.folder).stdout.splitlines()

    def plant(self, kind: str, right: list[str]) -> Counter[tuple[str, str]]:
        parts = self.fixed.copy()
        for at in range(1, len(parts), 2):
            lines = parts[at].splitlines(keepends=True)
            matcher = difflib.SequenceMatcher(None, self.original[at].splitlines(True), lines)
            new = [line for tag, _, _, start, end in matcher.get_opcodes() if tag != "equal"
                   for line in range(start, end)]
            if new:
                PLANTERS[kind](lines, new, self.rng)
                parts[at] = "".join(lines)
        chosen = [2 * index + 1 for index, (old, new) in
                  enumerate(zip(right, self.behaviour(parts), strict=True))
                  if old != new and parts[2 * index + 1] != self.fixed[2 * index + 1]]
        counts: Counter[tuple[str, str]] = Counter()
        for at, verdict in zip(chosen, self.verdicts(parts, chosen) if chosen else [], strict=True):
            # One that is broken compiles here, but not in another arm of an #if.
            caught = verdict.split()[0] in ("differs", "broken")
            counts[kind, "caught" if caught else "missed"] += 1
            if not caught:
                print(f"{kind}, {verdict}\n", *difflib.unified_diff(
                    self.fixed[at].splitlines(True), parts[at].splitlines(True), n=40), sep="")
        return counts

    def run(self) -> Counter[tuple[str, str]]:
        right = self.behaviour(self.original)
        return sum((self.plant(kind, right) for kind in [*PLANTERS, "moved load"]), Counter())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", type=Path, default=HERE / "../../build/bin")
    parser.add_argument("--files", type=int, default=24)
    parser.add_argument("--per-file", type=int, default=40, help="programs")
    parser.add_argument("--seed", type=int, default=1, help="of the first file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        work = Path(scratch)
        subprocess.run(["g++", "-O1", "-c", HERE / "Inputs/programs_driver.cpp", "-o",
                        work / "driver.o"], check=True)
        counts: Counter[tuple[str, str]] = sum(pool.map(
            lambda seed: Trial(options.tools.resolve(), seed, options.per_file, work).run(),
            range(options.seed, options.seed + options.files)), Counter())
    print("| Error | Planted | Caught |\n|---|--:|--:|")
    for kind in PLANTERS:
        planted = sum(count for (own, _), count in counts.items() if own == kind)
        print(f"| {kind} | {planted} | {counts[kind, 'caught']} |")
    caught = sum(counts[kind, "caught"] for kind in PLANTERS)
    print(f"| all | {counts.total()} | {caught} |")
    return 0 if counts and caught >= 0.99 * counts.total() else 1


if __name__ == "__main__":
    sys.exit(main())
