#!/usr/bin/env python3
"""Runs --confirm with GCC and Clang on real libraries, and counts the verdicts."""

from __future__ import annotations

import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from libraries import chosen, parser_for, scan

COMPILERS = ["gcc", "clang-22"]
VERDICTS = ["better", "same", "worse", "unknown"]


def flags_of(file: Path) -> list[str]:
    text = file.read_text()
    level = re.findall(r"^// march: *(\S+)", text, re.MULTILINE)
    flags = " ".join(re.findall(r"^// flags:(.*)", text, re.MULTILINE)).split()
    return [*(f"-march={each}" for each in level), *flags]


def print_rates(name: str, tool: Path, scans: list[list[str]]) -> list[str]:
    """Gives the places that are worse."""
    counts: Counter[tuple[str, str]] = Counter()
    worse = []
    for arguments in scans:
        report = scan(tool, arguments, "--format=json", f"--confirm={','.join(COMPILERS)}")
        for finding in json.loads(report.stdout)["findings"]:
            for each in finding["confirmed"]:
                counts[each["compiler"], each["verdict"]] += 1
                if each["verdict"] == "worse":
                    worse.append(f"{finding['file']}:{finding['line']}: {json.dumps(each)}")
    for compiler in COMPILERS:
        cells = " | ".join(str(counts[compiler, verdict]) for verdict in VERDICTS)
        print(f"| {name} | {compiler} | {cells} |", flush=True)
    return worse


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--files", nargs="*", type=Path, default=[],
                        help="more sources, with their flags in `// flags:` or `// march:` lines")
    options = parser.parse_args()
    print("| Code | Compiler | Better | Same | Worse | Not compared |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        scans = []
        for library in chosen(options):
            (Path(folder) / library.name).mkdir()
            # A C library's inline functions can all be compiled, whether or not they are called.
            is_c = library.source.suffix == ".c"
            scans.append([*library.copy_to(Path(folder) / library.name),
                          *["-Dinline=inline __attribute__((used))"] * is_c])
        worse = print_rates("The libraries", options.tool, scans)
    if options.files:
        worse += print_rates("Short programs", options.tool,
                             [[str(file), *flags_of(file)] for file in options.files])
    print("", *worse, sep="\n")


if __name__ == "__main__":
    main()
