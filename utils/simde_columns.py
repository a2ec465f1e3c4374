#!/usr/bin/env python3
"""Rewrites the catalog's `simde:` and `neon:` columns from the installed SIMDe.

`simde:` is the header that defines the function. `neon:` is the number of instructions that Clang
makes of it for AArch64, with its operands in registers; where that depends on a control, it is
the median over a few random ones. Needs libsimde-dev and libc6-dev-arm64-cross.
"""

from __future__ import annotations

import argparse
import random
import re
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROWS = Path(__file__).resolve().parent.parent / "lib" / "Catalog" / "rows"
SAMPLES = 5

# Each header includes those before it.
LEVELS = ["sse.h", "sse2.h", "sse3.h", "ssse3.h", "sse4.1.h", "sse4.2.h", "avx.h", "avx2.h"]
SCALARS = {"i8": "int8_t", "i16": "int16_t", "i32": "int32_t", "i64": "int64_t",
           "f32": "float", "f64": "double"}
# Where the vector of indices is, counted from the last operand.
INDEX_OPERAND = {"ShuffleBytes": 1, "PermuteInBlock": 1, "Permute": 1,
                 "PermuteIndexFirst": 2, "PermuteTwo": 2}
PRELUDE = """#include <simde/x86/avx512.h>
#include <simde/x86/fma.h>
#include <simde/x86/gfni.h>
#define PARTS(T) union { T whole; uint8x16_t parts[sizeof(T) / 16]; }
#define EACH(v) _Pragma("unroll") for (unsigned i = 0; i < sizeof v / 16; ++i)
#define VECTOR(T, v) PARTS(T) v; EACH(v) __asm__ volatile("" : "=w"(v.parts[i]));
#define KEEP(T, x) PARTS(T) r = {x}; EACH(r) __asm__ volatile("" : : "w"(r.parts[i]));
"""


@dataclass
class Row:
    name: str
    fields: dict[str, str]

    @classmethod
    def parse(cls, line: str) -> Row | None:
        match = re.fullmatch(r"(\w+): \{(.*)\}", line)
        return cls(match[1], dict(re.findall(r"(\w+): ([^,]+)", match[2]))) if match else None

    def __str__(self) -> str:
        fields = ", ".join(f"{key}: {value}" for key, value in self.fields.items())
        return f"{self.name}: {{{fields}}}"

    @property
    def types(self) -> list[str]:
        """The result's, then the operands'."""
        return re.findall(r"\w+", self.fields["type"])

    def is_control(self, position: int) -> bool:
        kind = self.types[position]
        return (kind == "imm" or kind[0] == "k"
                or len(self.types) - position == INDEX_OPERAND.get(self.fields["is"]))


def bits_of(kind: str) -> int:
    return int(re.sub(r"\D", "", kind))


def c_type(kind: str) -> str:
    return SCALARS.get(kind) or (f"simde__mmask{kind[1:]}" if kind[0] == "k" else f"simde__{kind}")


def immediate(row: Row, rng: random.Random) -> int:
    family, element = row.fields["is"], int(row.fields["element"])
    count = max(bits_of(kind) for kind in row.types if kind[0] == "m") // 8 // element
    if family in ("Extract", "Insert"):
        return rng.randrange(count)
    if family in ("Shuffle2", "Blend"):
        return rng.randrange(1, 2 ** min(count, 8) - 1) if count > 2 else 1
    if family in ("AlignBytes", "ShiftBytesLeft", "ShiftBytesRight"):
        return rng.randrange(1, 16)
    if "op" in row.fields:
        return rng.randrange(1, 8)
    return rng.randrange(256) & (0x33 if family == "PermuteBlocks" else 0xff)


def control(row: Row, kind: str, rng: random.Random) -> str:
    if kind == "imm":
        return str(immediate(row, rng))
    if kind[0] == "k":
        return f"{rng.getrandbits(bits_of(kind))}u"
    indices = ", ".join(str(rng.randrange(128)) for _ in range(bits_of(kind) // 8))
    return f"(union {{ uint8_t bytes[64]; {c_type(kind)} whole; }}){{{{{indices}}}}}.whole"


def function(row: Row, name: str, rng: random.Random) -> str:
    """One line of C that calls the row's function and does nothing else."""
    body, arguments, parameters = [], [], []
    for position, kind in enumerate(row.types[1:], 1):
        value = f"v{position}"
        if row.is_control(position):
            value = control(row, kind, rng)
        elif kind.startswith("ptr"):
            parameters.append(f"void *{value}")
        elif kind in SCALARS:
            register = "w" if kind[0] == "f" else "r"
            body.append(f'{c_type(kind)} {value}; __asm__ volatile("" : "={register}"({value}));')
        else:
            body.append(f"VECTOR({c_type(kind)}, {value})")
            value += ".whole"
        arguments.append(value)
    call, result = f"simde{row.name}({', '.join(arguments)})", row.types[0]
    if result[0] == "m":
        body.append(f"KEEP({c_type(result)}, {call})")
    elif result == "void":
        body.append(f"{call};")
    else:
        body.append(f'__asm__ volatile("" : : "{"w" if result[0] == "f" else "r"}"({call}));')
    return f"void {name}({', '.join(parameters) or 'void'}) {{ {' '.join(body)} }}\n"


def count_instructions(assembly: str) -> dict[str, int]:
    """For each function, without its return and copies between vector registers."""
    free = re.compile(r"\t(\.|//|ret|mov\tv\d+\.16b, v\d+\.16b)")
    bodies = re.findall(r"^(\w+):.*?\n(.*?)^\.Lfunc_end", assembly, re.M | re.S)
    return {name: sum(line.startswith("\t") and not free.match(line) for line in body.splitlines())
            for name, body in bodies}


def neon_costs(rows: list[Row], clang: str, include: Path) -> dict[str, int]:
    source, functions = PRELUDE, {}
    for row in rows:
        rng = random.Random(row.name)
        varies = any(map(row.is_control, range(1, len(row.types))))
        functions[row.name] = [f"f{row.name}_{n}" for n in range(SAMPLES if varies else 1)]
        source += "".join(function(row, name, rng) for name in functions[row.name])
    # With every loop unrolled, the instructions that are there are those that run.
    done = subprocess.run([clang, "--target=aarch64-linux-gnu", "-O2", "-w", "-fno-math-errno",
                           "-mllvm", "-unroll-threshold=100000",
                           "-isystem", "/usr/aarch64-linux-gnu/include", "-idirafter", str(include),
                           "-S", "-o-", "-xc", "-"], input=source, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{clang} could not build SIMDe for AArch64:\n{done.stderr}")
    counts = count_instructions(done.stdout)
    return {row: statistics.median_high(counts[name] for name in names)
            for row, names in functions.items()}


def defining_headers(folder: Path) -> dict[str, str]:
    """By intrinsic, the first header that defines it whatever the target."""
    names = [path.relative_to(folder).as_posix() for path in sorted(folder.glob("avx512/*.h"))]
    headers: dict[str, str] = {}
    for name in [*LEVELS, "fma.h", "gfni.h", *names]:
        text = (folder / name).read_text(errors="replace")
        for intrinsic in re.findall(r"^(?: *# *define +)?simde(_mm\w+) *\(", text, re.M):
            headers.setdefault(intrinsic, name)
    return headers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--include", type=Path, default=Path("/usr/include"),
                        help="the folder that holds simde/")
    options = parser.parse_args()
    if not (options.include / "simde" / "x86").is_dir():
        sys.exit(f"SIMDe is not in {options.include}")

    files = {path: [Row.parse(line) or line for line in path.read_text().splitlines()]
             for path in sorted(ROWS.glob("*.yaml"))}
    rows = [line for lines in files.values() for line in lines if isinstance(line, Row)]
    headers = defining_headers(options.include / "simde" / "x86")
    # No fix writes or prices a foreign row.
    priced = [row for row in rows if row.name in headers and "foreign" not in row.fields]
    costs = neon_costs(priced, options.clang, options.include)
    for row in rows:
        row.fields.pop("simde", None)
        row.fields.pop("neon", None)
        if row.name in costs:
            row.fields["simde"] = headers[row.name]
        if costs.get(row.name):
            row.fields["neon"] = str(costs[row.name])
    for path, lines in files.items():
        path.write_text("".join(f"{line}\n" for line in lines))
    print(f"SIMDe has {len(costs)} of {len(rows)} rows")


if __name__ == "__main__":
    main()
