#!/usr/bin/env python3
"""Checks the cost model: runs --measure on every finding, and counts those that are slower."""

from __future__ import annotations

import collections
import json
import re
import tempfile
from pathlib import Path
from typing import Any

from libraries import chosen, parser_for, run, scan

Finding = dict[str, Any]


def findings(tool: Path, file_and_flags: list[str], *options: str) -> list[Finding]:
    found: list[Finding] = json.loads(
        scan(tool, file_and_flags, "--format=json", *options).stdout)["findings"]
    return found


def measure_others(tool: Path, file_and_flags: list[str], option: str,
                   measured: list[Finding]) -> list[Finding]:
    """The findings under the option. A baseline keeps a fix from being measured twice."""
    found = findings(tool, file_and_flags, option)
    fixes = [(each["fingerprint"], each["edits"]) for each in found]
    same = [each for each in measured if (each["fingerprint"], each["edits"]) in fixes]
    if len(same) == len(fixes):
        return same
    with tempfile.NamedTemporaryFile("w") as baseline:
        print(json.dumps({"version": 1, "findings": same}), file=baseline, flush=True)
        return same + findings(tool, file_and_flags, option, "--measure",
                               f"--baseline={baseline.name}")


def verdict(finding: Finding) -> str:
    """The worst of what went wrong with either compiler, or else the best outcome."""
    seen = {trial["verdict"] for trial in finding["measured"]["trials"]}
    return next((word for word in ("results differ", "slower", "faster", "tie") if word in seen),
                "not measured")


def latency_is_worse(finding: Finding) -> bool:
    return any(trial["latency"] and trial["latency"]["ratio_low"] > 1.05
               for trial in finding["measured"]["trials"])


def with_flags(file: Path) -> list[str]:
    lines = re.findall(r"^// flags:(.*)", file.read_text(errors="replace"), re.M)
    return [str(file), *" ".join(lines).split()]


def host_cpu() -> str:
    return run("llc-22", "--version").stdout.partition("Host CPU:")[2].split()[0]


def report(measured: dict[str, list[Finding]]) -> None:
    words = ["faster", "tie", "slower", "results differ", "not measured"]
    print(f"| Priced for | Findings | {' | '.join(map(str.capitalize, words))} | Share slower "
          "| Faster, at a longer latency |\n" + "|---" * 9 + "|")
    for pricing, found in measured.items():
        counts = collections.Counter(map(verdict, found))
        share = counts["slower"] / max(1, len(found) - counts["not measured"])
        traded = sum(verdict(each) == "faster" and latency_is_worse(each) for each in found)
        print(f"| {pricing} | {len(found)} | {' | '.join(str(counts[word]) for word in words)} "
              f"| {share:.1%} | {traded} |")
    for pricing, found in measured.items():
        for each in found:
            failed = any(trial["failure"] for trial in each["measured"]["trials"])
            if failed or verdict(each) in ("slower", "results differ"):
                print(f"\n- {pricing}, {each['file']}:{each['line']}: {each['message']}")
                for note in each["notes"][-len(each["measured"]["trials"]):]:
                    print(f"  - {note['message']}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--files", nargs="*", type=Path, default=[],
                        help="more sources, each with its compile flags on a '// flags:' line")
    options = parser.parse_args()
    cpu = host_cpu()
    measured: dict[str, list[Finding]] = {"the defaults": [], cpu: []}

    def add(file_and_flags: list[str]) -> None:
        default = findings(options.tool, file_and_flags, "--measure")
        measured["the defaults"] += default
        measured[cpu] += measure_others(options.tool, file_and_flags, f"--cpu={cpu}", default)

    for file in options.files:
        add(with_flags(file))
    for library in chosen(options):
        with tempfile.TemporaryDirectory() as folder:
            add(library.copy_to(Path(folder)))
    report(measured)


if __name__ == "__main__":
    main()
