#!/usr/bin/env python3
"""Times simd-clangd against clangd on the same generated file: edits, hovers and inlay hints."""

from __future__ import annotations

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from scan_speed import kernel

sys.path.append(str(Path(__file__).resolve().parents[1] / "editor"))
from lsp import Document, Server  # noqa: E402

REQUESTS = 50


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


def clocks(server: Server) -> tuple[float, float]:
    """The time of day and the CPU time of the server's threads, in seconds."""
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return time.monotonic(), sum(int(each.read_text().split()[0]) for each in threads) / 1e9


@dataclass
class Timings:
    server: Server
    waited: list[float] = field(default_factory=list)
    computed: list[float] = field(default_factory=list)

    @contextmanager
    def step(self) -> Iterator[None]:
        start = clocks(self.server)
        yield
        end = clocks(self.server)
        self.waited.append(end[0] - start[0])
        self.computed.append(end[1] - start[1])


def print_row(work: str, ours: Timings, stock: Timings,
              pick: Callable[[list[float]], float]) -> None:
    own, other, own_cpu, other_cpu = (
        1e3 * pick(times) for times in (ours.waited, stock.waited, ours.computed, stock.computed))
    print(f"| {work} | {own:.1f} | {other:.1f} | {own - other:+.1f} | {own_cpu - other_cpu:+.1f} |")


def compare_request(work: str, documents: list[Document], sign: str,
                    ask: Callable[[Document], object]) -> None:
    """The sign shows that our reply has a lane map."""
    both = [Timings(document.server) for document in documents]
    if sign not in str(ask(documents[0])):
        raise SystemExit(f"{work}: simd-clangd showed no map")
    for _ in range(REQUESTS):
        for document, timings in zip(documents, both):
            with timings.step():
                ask(document)
    print_row(f"{work}, median", both[0], both[1], statistics.median)


def compare(file: Path, ours: Timings, stock: Timings, texts: list[str]) -> None:
    documents = []
    for timings in (ours, stock):
        with timings.step():
            documents.append(Document(timings.server, file))
    # In turns, so that both meet the same load. The times include clangd's wait for more typing.
    for text in texts:
        for document, timings in zip(documents, (ours, stock)):
            with timings.step():
                document.change(text)
        if not documents[0].findings:
            raise SystemExit("simd-clangd found nothing")

    print(f"| With {len(documents[0].findings)} findings | simd-clangd, ms | clangd, ms "
          "| Difference | Difference in CPU time |\n|---|---|---|---|---|")
    print_row("Opening the file", ours, stock, lambda times: times[0])
    print_row("An edit, median", ours, stock, lambda times: statistics.median(times[1:]))
    print_row("An edit, 90th percentile", ours, stock,
              lambda times: statistics.quantiles(times[1:], n=10)[-1])
    compare_request("A hover", documents, "low first", lambda each: each.hover("_mm_unpack"))
    compare_request("The whole file's hints", documents, "'paddingLeft': True", Document.hints)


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
            compare(folder / "kernels.c", Timings(ours), Timings(stock), later)


if __name__ == "__main__":
    main()
