#!/usr/bin/env python3
"""Fixes random programs, then builds and runs each before and after. Fails on any harm."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from hazard_programs import SWITCHES, HazardFunction
from idiom_programs import IdiomFunction
from kernel_programs import KernelFunction
from programs import STEPS, Dialect, Function, source

HERE = Path(__file__).resolve().parent
# The compiler and its flags. The first is what the tool is told of, less -O0.
BUILDS = [["gcc", "-O0"], ["gcc", "-O2"],
          ["clang-22", "-O2", "-DOTHER", *(f"-D{name}" for name in SWITCHES)]]
CPU_FLAG = {"x86-64": "sse2", "x86-64-v2": "sse4_2", "x86-64-v3": "avx2",
            "x86-64-v4": "avx512vl"}


@dataclass
class Outcome:
    changed: int = 0
    dropped: list[str] = field(default_factory=list)
    harms: list[str] = field(default_factory=list)


def run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def functions_of(text: str) -> list[str]:
    return re.split(r"^static void f\d+", text, flags=re.MULTILINE)[1:]


def behaviour(command: list[str], folder: Path) -> tuple[Counter[str], list[str]]:
    """The warnings by kind and a line for each program; no lines if the build fails."""
    built = run([*command, "-Wall", "-Wextra", "../driver.o", "-lstdc++", "-lm"], folder)
    rounding = ["rounding"] * ("-O0" in command)
    lines = [] if built.returncode else run(["./a.out", *rounding], folder).stdout.splitlines()
    return Counter(re.findall(r"\[(-W[^]]+)\]", built.stderr)), lines


def try_file(tool: str, dialect: Dialect, seed: int, count: int, work: Path) -> Outcome:
    folder = work / str(seed)
    folder.mkdir()
    shutil.copy(HERE / "Inputs/programs.h", folder)
    before, after = (name + (".cpp" if dialect.is_cpp else ".c") for name in ("before", "after"))
    text = source(dialect, seed, count, [Function, KernelFunction, IdiomFunction, HazardFunction])
    for name in (before, after):
        (folder / name).write_text(text)
    flags = [f"-march={dialect.level}"]
    # Half of the files of each dialect get the slight fixes too.
    slight = ["--min-gain=0"] * (seed // 8 % 2)
    fixed = run([tool, "--fix", "--no-cache", "-j1", *slight, after, "--", "-O2", "-Wall",
                 "-Wextra", *flags], folder)
    pairs = zip(functions_of(text), functions_of((folder / after).read_text()))
    outcome = Outcome(sum(old != new for old, new in pairs),
                      re.findall(r"this fix is left out: (.*)", fixed.stdout + fixed.stderr))
    if fixed.returncode not in (0, 1):
        outcome.harms.append(f"the tool failed: {fixed.stderr[-300:]}")
    for build in BUILDS:
        old_warnings, old = behaviour([*build, *flags, before], folder)
        new_warnings, new = behaviour([*build, *flags, after], folder)
        found = [f"{one.split()[0]} differs" for one, other in zip(old, new) if one != other]
        found += [f"more {warning}" for warning in new_warnings - old_warnings]
        found += [f"{name} does not build and run"
                  for name, lines in ((before, old), (after, new)) if len(lines) != count]
        outcome.harms += [f"seed {seed}, {' '.join(build[:3])}: {each}" for each in found]
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default=str(HERE / "../../build/bin/simd-tidy"))
    parser.add_argument("--files", type=int, default=50)
    parser.add_argument("--per-file", type=int, default=100, help="programs")
    parser.add_argument("--seed", type=int, default=1, help="of the first file")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the files")
    options = parser.parse_args()
    cpu = Path("/proc/cpuinfo").read_text().split()
    dialects = [Dialect(level, is_cpp) for level in STEPS for is_cpp in (False, True)
                if CPU_FLAG[level] in cpu]

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        work = options.keep or Path(scratch)
        work.mkdir(exist_ok=True)
        subprocess.run(["g++", "-O1", "-c", HERE / "Inputs/programs_driver.cpp", "-o",
                        work / "driver.o"], check=True)
        outcomes = list(pool.map(
            lambda seed: try_file(options.tool, dialects[seed % len(dialects)], seed,
                                  options.per_file, work),
            range(options.seed, options.seed + options.files)))
    harms = [harm for outcome in outcomes for harm in outcome.harms]
    dropped = Counter(why for outcome in outcomes for why in outcome.dropped)
    for line in [*harms, *(f"left out {times} times: {why}" for why, times in dropped.items())]:
        print(line)
    print(f"programs: {options.files * options.per_file}")
    print(f"changed: {sum(outcome.changed for outcome in outcomes)}")
    print(f"fixes left out by the last check: {dropped.total()}")
    print(f"harms: {len(harms)}")
    return 1 if harms else 0


if __name__ == "__main__":
    sys.exit(main())
