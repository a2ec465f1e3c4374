#!/usr/bin/env python3
"""Runs clang-tidy on the sources that have changed since they last passed.

usage: cached_tidy.py BUILD SOURCE...

A source has changed if its command, the configuration or any file that it includes has.
Ninja knows those files, so the build must be up to date.
"""

import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent


@functools.cache
def digest_of(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def included_files(build: Path) -> dict[Path, list[Path]]:
    """For each source: itself and the project's headers that it includes."""
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps"], text=True)
    found: dict[Path, list[Path]] = {}
    for target in listing.split("\n\n"):
        paths = [Path(os.path.normpath(build / line.strip())) for line in target.splitlines()[1:]]
        own = [path for path in paths if path.is_relative_to(ROOT) and path.suffix != ".pch"]
        found |= {path: own for path in own if path.suffix == ".cpp"}
    return found


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    passed = build / "tidy-passed"
    passed.mkdir(exist_ok=True)
    includes = included_files(build)
    commands = {Path(entry["file"]): entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    common = subprocess.check_output([TIDY, "--version"]) + digest_of(ROOT / ".clang-tidy")

    def passes(source: Path) -> bool:
        inputs = [common, commands.get(source, "").encode(),
                  *map(digest_of, includes.get(source, []))]
        stamp = passed / hashlib.sha256(b"".join(inputs)).hexdigest()
        if stamp.exists():
            return True
        result = subprocess.run([TIDY, "-p", build, "--quiet", source], check=False)
        # A source that was not built has no known includes.
        if result.returncode == 0 and source in includes:
            stamp.touch()
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, (Path(name).resolve() for name in sys.argv[2:])))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
