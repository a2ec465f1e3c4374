#!/usr/bin/env python3
"""Verifies each of VOLK's kernels against its generic version, and replays the differences."""

from __future__ import annotations

import json
import resource
import shutil
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from libraries import parser_for

SWITCHES = "GENERIC SSE SSE2 SSE3 SSSE3 SSE4_1 SSE4_2 AVX AVX2 FMA".split()
FLAGS = ["-mavx2", "-mfma", "-I.", *(f"-DLV_HAVE_{each}" for each in SWITCHES)]
HEAD = "".join(f"#include <{name}.h>\n" for name in (
    "float", "immintrin", "math", "string", "volk/volk_common", "volk/volk_complex"))


def fails_again(replay: Path, root: Path) -> bool:
    program = replay.with_name("program")
    subprocess.run(["gcc", "-w", "-ffp-contract=off", *FLAGS, replay, "-lm", "-o", program],
                   cwd=root, check=True)
    return subprocess.run([program], capture_output=True).returncode == 1


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--every", type=int, default=4, help="take one header in so many")
    parser.add_argument("--list", action="store_true", help="print each pair that is not equal")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        shutil.copytree("/usr/include/volk", root / "volk")
        headers = sorted(root.glob("volk/volk_[0-9]*.h"))[::options.every]
        for header in headers:
            (root / f"{header.stem}.c").write_text(f'{HEAD}#include "volk/{header.name}"\n')
        done = subprocess.run(
            [options.tool.resolve(), "--verify", "--no-cache", "--format=json", "--keep=kept",
             *(f"{header.stem}.c" for header in headers), "--", *FLAGS],
            cwd=root, stdout=subprocess.PIPE, text=True)
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        rows = json.loads(done.stdout)["verified"]
        different = [row for row in rows if "replay" in row]
        with ThreadPoolExecutor(2) as pool:
            shown = list(pool.map(lambda row: fails_again(root / row["replay"], root), different))
    for row in rows:
        if options.list and row["verdict"] not in ("proved", "bounded", "rounding"):
            print(row["function"], row["verdict"], row["detail"], row.get("suggested", ""),
                  "(its replay passes)" * (row in different and not shown[different.index(row)]))
    counts = Counter(row["verdict"] for row in rows)
    mended = sum(row.get("suggested", {}).get("verdict") in ("proved", "bounded", "rounding")
                 for row in rows)
    print("| Pairs | Proved or bounded | Rounding | Tested | Differs | Of those, equal under the "
          "suggested assumption | Of those, shown by their replay | Unsupported | CPU time |")
    print("|---" * 9 + "|")
    print(f"| {len(rows)} | {counts['proved'] + counts['bounded']} | {counts['rounding']} "
          f"| {counts['tested']} | {counts['differs']} | {mended} | {sum(shown)} "
          f"| {counts['unsupported']} | {seconds:.0f} s |")


if __name__ == "__main__":
    main()
