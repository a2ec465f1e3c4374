#!/usr/bin/env python3
"""Times simd-clangd against clangd, from an edit to its diagnostics, on the same generated file."""

from __future__ import annotations

import argparse
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from scan_speed import kernel

sys.path.append(str(Path(__file__).resolve().parents[1] / "editor"))
from lsp import Document, Server  # noqa: E402


def versions(functions: int, edits: int) -> list[str]:
    """The file, then the file after each edit. An edit rewrites one function whole."""
    pick = random.Random(1)
    kernels = [kernel(f"kernel{index}", pick) for index in range(functions)]
    texts = []
    for _ in range(edits + 1):
        texts.append("\n".join(["#include <immintrin.h>", *kernels, ""]))
        index = pick.randrange(functions)
        kernels[index] = kernel(f"kernel{index}", pick)
    return texts


def print_row(work: str, ours: float, theirs: float) -> None:
    print(f"| {work} | {ours * 1e3:.0f} | {theirs * 1e3:.0f} | {(ours - theirs) * 1e3:+.0f} |")


def compare(file: Path, servers: list[Server], texts: list[str]) -> None:
    documents = []
    opening = []
    for server in servers:
        start = time.monotonic()
        documents.append(Document(server, file))
        opening.append(time.monotonic() - start)

    # In turns, so that both meet the same load. The times include clangd's wait for more typing.
    editing: list[list[float]] = [[], []]
    for text in texts:
        for document, times in zip(documents, editing):
            start = time.monotonic()
            document.change(text)
            times.append(time.monotonic() - start)
        if not documents[0].findings:
            raise SystemExit("simd-clangd found nothing")

    print(f"| With {len(documents[0].findings)} findings | simd-clangd, ms | clangd, ms "
          "| Difference |\n|---|---|---|---|")
    print_row("Opening the file", *opening)
    print_row("An edit, median", *map(statistics.median, editing))
    print_row("An edit, 90th percentile",
              *(statistics.quantiles(times, n=10)[-1] for times in editing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", type=Path, default=Path("build/bin/simd-clangd"))
    parser.add_argument("--stock", default="clangd-22")
    parser.add_argument("--functions", type=int, default=50)
    parser.add_argument("--edits", type=int, default=40)
    options = parser.parse_args()
    first, *later = versions(options.functions, options.edits)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        (folder / "compile_flags.txt").write_text("-mavx2\n")
        (folder / "kernels.c").write_text(first)
        with Server([options.server.resolve()], folder) as ours, \
                Server([options.stock], folder) as stock:
            compare(folder / "kernels.c", [ours, stock], later)


if __name__ == "__main__":
    main()
