#!/usr/bin/env python3
"""Fails on an include against the layers, and on two files or types of one name.

A library may include only those that its CMakeLists.txt names after USES, and those must come
before it in its parent's list of folders.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

SOURCE_FOLDERS = ["lib", "checks", "tool"]


def sources_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".h", ".cpp"))


def libraries_in(root: Path) -> Iterator[Path]:
    """The lowest layer first."""
    for parent in (root / "lib", root / "tool"):
        listed = (parent / "CMakeLists.txt").read_text()
        yield from (parent / name
                    for name in re.findall(r"add_subdirectory\(([\w./]+)", listed))


def library_of(folder: str) -> str:
    return folder[0].upper() + folder[1:]


def layer_faults(root: Path) -> Iterator[str]:
    names = {library_of(folder.name) for folder in libraries_in(root)}
    below: set[str] = set()
    for folder in libraries_in(root):
        declared = re.search(r"simd_tidy_library\(\w+ PRECOMPILED \w+(?:\s+USES)?([^)]*)\)",
                             (folder / "CMakeLists.txt").read_text())
        if not declared:
            continue
        uses = set(declared[1].split())
        for name in sorted(uses - below):
            yield f"{folder.name} uses {name}, which is not below it"
        for path in sources_in(folder):
            included = set(map(library_of, re.findall(r'#include "(\w+)/', path.read_text())))
            for name in sorted((included & names) - uses - {library_of(folder.name)}):
                yield f"{path.relative_to(root)} includes {name}, which {folder.name} does not use"
        below.add(library_of(folder.name))


def name_faults(root: Path) -> Iterator[str]:
    """Two types of one name would also share their inline members, silently."""
    places: dict[str, list[str]] = defaultdict(list)
    for path in (path for folder in SOURCE_FOLDERS for path in sources_in(root / folder)):
        types = re.findall(r"^(?:class|struct|enum class) (\w+) [{:]", path.read_text(), re.M)
        for name in [path.name, *types]:
            places[name].append(str(path.relative_to(root)))
    for name, paths in places.items():
        if len(paths) > 1:
            yield f"{name} is in {' and '.join(paths)}"


def main() -> int:
    root = Path(sys.argv[1])
    faults = [*layer_faults(root), *name_faults(root)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
