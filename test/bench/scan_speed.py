#!/usr/bin/env python3
"""Times simd-tidy against clang-tidy on the same files, with the same number of jobs."""

from __future__ import annotations

import json
import os
import random
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from libraries import Library, chosen, parser_for

CLANG_TIDY = ["clang-tidy-22", "--quiet", "--checks=-*,portability-simd-intrinsics"]
C_HEADERS = ["stdint.h", "stdlib.h", "string.h"]
CXX_HEADERS = ["algorithm", "map", "memory", "string", "vector"]
USERS = {
    "glm": "glm::vec4 f(glm::mat4 m, glm::vec4 v) { return glm::inverse(m) * v + N.0f; }",
    "eigen": "float f(const Eigen::Vector4f &a, const Eigen::Vector4f &b) { return a.dot(b) + N; }",
}


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    megabytes: float


def kernel(name: str, pick: random.Random) -> str:
    """A loop of the usual size: loads, a few shuffles, arithmetic and a store."""
    lines = [f"void {name}(const __m128i *in, __m128i *out, int n) {{",
             "  for (int i = 0; i < n; ++i) {",
             "    __m128i a = _mm_loadu_si128(in + 2 * i), b = _mm_loadu_si128(in + 2 * i + 1);"]
    for _ in range(pick.randint(3, 8)):
        to, other = pick.sample("ab", 2)
        step = pick.choice([f"_mm_shuffle_epi32({to}, {pick.randrange(256)})",
                            f"_mm_unpacklo_epi16({to}, {other})",
                            f"_mm_alignr_epi8({to}, {other}, {pick.randint(1, 15)})",
                            f"_mm_add_epi16({to}, {other})",
                            f"_mm_mullo_epi16({to}, {other})"])
        lines.append(f"    {to} = {step};")
    return "\n".join([*lines, "    _mm_storeu_si128(out + i, _mm_adds_epi16(a, b));", "  }", "}"])


def plain_function(name: str) -> str:
    return (f"int {name}(std::vector<std::string> words) {{\n"
            "  std::sort(words.begin(), words.end());\n"
            "  return words.size();\n}")


def write_database(folder: Path, units: list[list[str]]) -> list[str]:
    """Each unit is a file and its flags. Gives the files."""
    (folder / "compile_commands.json").write_text(json.dumps(
        [{"directory": str(folder), "file": file,
          "arguments": ["g++" if file.endswith(".cpp") else "gcc", "-O2", *flags, "-c", file]}
         for file, *flags in units]))
    return [file for file, *_ in units]


def write_project(folder: Path, count: int, cxx: bool, simd: bool) -> list[str]:
    pick = random.Random(1)
    headers = (CXX_HEADERS if cxx else C_HEADERS) + (["immintrin.h"] if simd else [])
    files = [folder / f"file{index}.{'cpp' if cxx else 'c'}" for index in range(count)]
    for file in files:
        parts = [f"#include <{header}>" for header in headers]
        parts += [plain_function("count")] if cxx else []
        parts += [kernel(f"kernel{n}", pick) for n in range(pick.randint(1, 10) if simd else 0)]
        file.write_text("\n".join(parts) + "\n")
    return write_database(folder, [[str(file), "-mavx2"] for file in files])


def write_sharing(folder: Path, library: Library, count: int) -> list[str]:
    """Files that all start with the library's headers, and each have a little code."""
    own, *flags = library.copy_to(folder)
    start = [line for line in Path(own).read_text().splitlines()
             if line.startswith(("#define GLM", "#include <"))]
    pick = random.Random(1)
    files = [folder / f"file{index}.cpp" for index in range(count)]
    for index, file in enumerate(files):
        file.write_text("\n".join([*start, USERS[library.name].replace("N", str(index + 2)),
                                   kernel("kernel", pick) if index % 4 == 0 else "", ""]))
    return write_database(folder, [[str(file), *flags] for file in files])


def measure(commands: list[list[str]], folder: Path, jobs: int) -> Usage:
    """Memory is the peak of the largest process."""
    def run(command: list[str]) -> tuple[float, float]:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL,
                                   env={**os.environ, "XDG_CACHE_HOME": str(folder / ".cache")})
        _, status, used = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"failed: {' '.join(command)}")
        return used.ru_utime + used.ru_stime, used.ru_maxrss / 1024

    start = time.monotonic()
    with ThreadPoolExecutor(jobs) as pool:
        cpu, memory = zip(*pool.map(run, commands))
    return Usage(time.monotonic() - start, sum(cpu), max(memory))


def compare(work: str, folder: Path, shares: list[list[str]], tool: str, jobs: int) -> None:
    """Each share of the files goes to one clang-tidy process."""
    scan = [tool, "--exit-zero", *(file for files in shares for file in files)]
    theirs = measure([[*CLANG_TIDY, *files] for files in shares], folder, jobs)
    first, second = (measure([[*scan, f"-j{jobs}"]], folder, 1) for _ in range(2))
    alone = measure([[*scan, "-j1", "--no-cache"]], folder, 1)
    plain = measure([[*scan, "-j1", "--no-cache", "--checks=-simd-bug-*"]], folder, 1)
    print(f"| {work} | {first.seconds:.2f} | {theirs.seconds:.2f} "
          f"| {first.seconds / theirs.seconds:.2f} | {first.cpu_seconds / theirs.cpu_seconds:.2f} "
          f"| {alone.cpu_seconds / plain.cpu_seconds - 1:+.0%} "
          f"| {second.seconds / theirs.seconds:.3f} "
          f"| {first.megabytes / jobs:.0f} | {alone.megabytes:.0f} | {theirs.megabytes:.0f} |",
          flush=True)


def compare_all(tool: str, count: int, libraries: list[Library], jobs: int) -> None:
    print("| Work | simd-tidy, s | clang-tidy, s | Ratio | In CPU time | For the bug checks "
          "| Ratio of a second run | Peak MB a job | With one job | clang-tidy's |\n"
          + "|---" * 10 + "|")
    for work, cxx, simd in [("C with SIMD", False, True), ("C++ with SIMD", True, True),
                            ("C++ without SIMD", True, False)]:
        with tempfile.TemporaryDirectory() as name:
            files = write_project(Path(name), count, cxx, simd)
            compare(work, Path(name), [files[job::jobs] for job in range(jobs)], tool, jobs)
    for library in libraries:
        if library.name in USERS:
            users = 12 if library.name == "glm" else count
            with tempfile.TemporaryDirectory() as name:
                files = write_sharing(Path(name), library, users)
                compare(f"{users} files that share {library.name}", Path(name),
                        [files[job::jobs] for job in range(jobs)], tool, jobs)
    if libraries:
        with tempfile.TemporaryDirectory() as name:
            files = write_database(Path(name), [each.copy_to(Path(name) / each.name)
                                                for each in libraries])
            compare("The libraries", Path(name), [[file] for file in files], tool, jobs)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--files", type=int, default=24, help="how many to generate of each kind")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    tool = str(options.tool.resolve())
    compare_all(tool, options.files, chosen(options), options.jobs)


if __name__ == "__main__":
    main()
