#!/usr/bin/env python3
"""Runs each intrinsic of Clang's headers for real and in the executor, and compares the two.

usage: test_intrinsics.py x86|avx512|neon RUN-WRAPPERS CLANG

NEON runs under qemu. Where the processor lacks AVX-512, SIMDe's portable code stands in for
those intrinsics that it has.
"""

import random
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BLOCK, SCRATCH, RESULT = 768, 448, 640
X86 = "ssse3 sse4.1 sse4.2 avx avx2 fma f16c bmi bmi2 popcnt pclmul".split()
AVX512 = [f"avx512{part}" for part in "f vl bw dq vbmi vbmi2 vnni".split()] + ["gfni"]
HEADERS = {
    "x86": r"([xepts]?mm|avx2?|fma|f16c|bmi2?|popcnt|crc32)intrin|__wmmintrin_pclmul",
    "avx512": r"(avx512(f|(vl)?(|bw|dq|vbmi|vbmivl|vbmi2|vnni))|gfni)intrin",
    "neon": r"arm_neon|arm_acle"}
# No one result, or no result at all.
LEFT_OUT = re.compile(
    r"undefined|cast.*128_.*(256|512)|cast.*256_.*512|rcp|rsqrt|vrecpe|vrsqrte|csr|_mm_(m|s|l)fence"
    r"|_round_s[sd]|i32lo|clflush|prefetch|monitor|mwait"
    r"|reduce_(add|mul|min|max)_p"
    r"|malloc|free|_mm_(GET|SET)|zeroall|_(bf16|f16|mf8|p128|ph|pbh)"
    r"(?![a-z])(?<!cvtps_ph)(?<!cvtph)|^v(sm[34]|luti|am(ax|in)|scale|bf|ldap|stl1|rnd(32|64))")
# The executor says of these that it does not support them.
UNSUPPORTED = re.compile(
    r"cmp_s[sd]_mask|"
    r"cmp[ei]str|_(round_)?s[sd]$|round_|cvt.*(pi|pu)\d|maskmove_si64|gf2p8(mul|affineinv)|conflict"
    r"|fixupimm|getexp|getmant|scalef|range|reduce_p|roundscale|fpclass|dbsad|broadcastm|kadd"
    r"|cvt.*u(32|64)|cvti(32|64)|cvts[sd]_i|cvtps_ph|vmulx|vrecpx|vcvtx|vaes|vsha|vcmla|vcadd|vrax"
    r"|vxar")
# Where SIMDe 0.7 departs from the processor's manual.
WRONG_IN_SIMDE = re.compile(r"roundscale|_fn?m(add|sub)_p|abs_p")


@dataclass
class Intrinsic:
    name: str
    result: str
    # An empty type stands for an immediate.
    operands: list[str]


def intrinsics_in(preprocessed: str, headers: str) -> Iterator[Intrinsic]:
    """The functions and the macros that those headers define."""
    prefix = r"(?:_mm|v|__crc32|_p(?:dep|ext)|_bzhi|_bextr_u|_k[a-z]+_mask)"
    parts = re.split(r'^# \d+ "(.*)".*', preprocessed, flags=re.M)
    text = "".join(part for path, part in zip(parts[1::2], parts[2::2])
                   if re.fullmatch(headers, Path(path).stem))
    plain = re.sub(r"__attribute__ *\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)|^#.*", "", text,
                   flags=re.M)
    for result, name, listed in re.findall(
            rf"static\s+(?:__inline_*|inline)?\s*([\w\s]+?)\s+({prefix}\w+)\s*\(([^)]*)\)\s*{{",
            plain):
        types = [re.sub(r"\w+\s*$", "", each).strip() for each in listed.split(",")]
        yield Intrinsic(name, result, [each for each in types if each])
    for name, listed, body in re.findall(rf"^#define ({prefix}\w+)\(([^)]*)\)(.*)", text, re.M):
        types = []
        for each in filter(None, map(str.strip, listed.split(","))):
            typed = (re.search(rf"(\w+) __s\w+ = {each};", body)
                     or re.search(rf"\((__m\w+|[\w ]+\*)\) *\(?{each}\b", body))
            is_pointer = name.startswith(("vld", "vst")) and not types
            types.append("void *" if is_pointer else typed[1] if typed else "")
        yield Intrinsic(name, "void" if re.match(r"vst|.*(scatter|store)", name) else "", types)


def wrapper(intrinsic: Intrinsic, immediate: int) -> str:
    """One line of C, which calls it on the first bytes of a block and writes to the last."""
    steps, arguments = [], []
    for index, kind in enumerate(intrinsic.operands):
        if not kind or "*" in kind:
            arguments.append(f"(void *)(m + {SCRATCH})" if kind else str(immediate))
            continue
        if re.search("gather|scatter", intrinsic.name) and kind.startswith("__m") and (
                kind.endswith("i") or re.search("512.*i32gather_ps", intrinsic.name)):
            steps.append(f"for (int k = {64 * index}; k < {64 * index + 64}; ++k) "
                         "m[k] &= k % 8 ? 0 : 7;")
        steps.append(f"{kind.replace('const', '')} a{index}; "
                     f"memcpy(&a{index}, m + {64 * index}, sizeof a{index});")
        arguments.append(f"a{index}")
    call = f"{intrinsic.name}({', '.join(arguments)})"
    steps.append(f"{call};" if intrinsic.result == "void" else
                 f"__auto_type r = {call}; memcpy(m + {RESULT}, &r, sizeof r);")
    return f"void run_{intrinsic.name}_{immediate}(unsigned char *m) {{ {' '.join(steps)} }}"


def blocks() -> list[bytes]:
    chance = random.Random(1)

    def edges(size: int) -> bytes:
        top = 1 << (8 * size - 1)
        values = [0, 1, 2, top, top - 1, top + 1, 2 * top - 1, 2 * top - 2, top // 2]
        return b"".join(chance.choice(values).to_bytes(size, "little")
                        for _ in range(BLOCK // size))

    def counts(size: int) -> bytes:
        return b"".join(chance.randrange(-70, 70).to_bytes(size, "little", signed=True)
                        for _ in range(BLOCK // size))

    def floats(code: str, are_edges: bool) -> bytes:
        special = [0.0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 1, 2.0**31, -2.0**31, 2.0**32, 2.0**63,
                   1e-40, 3e38, float("inf"), -float("inf"), float("nan")]
        return b"".join(
            struct.pack(code, chance.choice(special) if are_edges else chance.uniform(-300, 300))
            for _ in range(BLOCK // struct.calcsize(code)))

    return [chance.randbytes(BLOCK), *map(edges, (1, 2, 4, 8)), *map(counts, (1, 2, 4, 8)),
            *(floats(code, are_edges) for code in "fd" for are_edges in (False, True, True))]


def run(*command: object) -> str:
    done = subprocess.run([str(each) for each in command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed with {done.returncode}: {done.stderr[:2000]}")
    return done.stdout


def compilable(lines: list[str], head: str, compiler: list[str], file: Path) -> list[str]:
    """Leaves out those whose immediate is out of range, or that the flags lack."""
    for _ in range(4):
        file.write_text(head + "#line 1\n" + "\n".join(lines) + "\n")
        done = subprocess.run([*compiler, "-ferror-limit=0", "-fno-caret-diagnostics", "-S",
                               "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "/dev/null",
                               str(file)], capture_output=True, text=True)
        bad = {int(line) for line in re.findall(rf"{file.name}:(\d+):\d+: error", done.stderr)}
        if not bad:
            return lines
        lines = [line for number, line in enumerate(lines, 1) if number not in bad]
    sys.exit(done.stderr[:2000])


def real_outputs(names: list[str], file: Path, compiler: list[str], runner: list[str]) -> list[str]:
    main = file.with_name("main.c")
    main.write_text(f"""#include "{file.name}"
#include <stdio.h>
static void (*const all[])(unsigned char *) = {{{', '.join(names)}}};
static _Alignas(64) unsigned char inputs[64][{BLOCK}], m[{BLOCK}];
int main(void) {{
  const size_t count = fread(inputs, {BLOCK}, 64, fopen("{file.with_name('inputs')}", "rb"));
  for (size_t each = 0; each < sizeof all / sizeof *all; ++each, puts(""), fflush(stdout))
    for (size_t input = 0; input < count; ++input, putchar(' ')) {{
      all[each](memcpy(m, inputs[input], sizeof m));
      for (int at = {SCRATCH}; at < {BLOCK}; ++at)
        putchar_unlocked("0123456789ABCDEF"[m[at] / 16]),
        putchar_unlocked("0123456789ABCDEF"[m[at] % 16]);
    }}
}}
""")
    run(*compiler, "-ffp-contract=off", "-static", "-fuse-ld=lld", main, "-lm", "-o",
        main.with_suffix(""))
    done = subprocess.run([*runner, main.with_suffix("")], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{names[done.stdout.count(chr(10))]} crashed")
    return done.stdout.splitlines()


def agree(name: str, wanted: str, found: str) -> bool:
    """All NaNs are one value."""
    def with_one_nan(text: str, code: str) -> list[object]:
        data, size = bytes.fromhex(text), struct.calcsize(code)
        return [None if value != value else data[size * index:size * (index + 1)]
                for index, (value,) in enumerate(struct.iter_unpack(code, data))]

    return wanted == found or (bool(re.search(r"_[ps][sdh]|cvt|_f(32|64)", name)) and any(
        with_one_nan(wanted, code) == with_one_nan(found, code) for code in "efd"))


def has(feature: str) -> bool:
    flags = Path("/proc/cpuinfo").read_text().replace("_", "").split()
    return {"bmi": "bmi1", "pclmul": "pclmulqdq"}.get(feature, feature.replace(".", "")) in flags


def main() -> int:
    which, driver, clang = sys.argv[1:]
    is_arm, is_wide = which == "neon", which == "avx512"
    flags = (["--target=aarch64-linux-gnu", "-march=armv8.6-a+sha3+aes"] if is_arm else
             [f"-m{each}" for each in X86 + AVX512 * is_wide])
    system = ["-w", "-isystem", "/usr/aarch64-linux-gnu/include"] if is_arm else ["-w"]
    head = "#include <string.h>\n" + ("#include <arm_neon.h>\n#include <arm_acle.h>\n" if is_arm
                                      else "#include <immintrin.h>\n")
    uses_simde = is_wide and not all(map(has, AVX512))
    with tempfile.TemporaryDirectory() as name:
        file, compiler = Path(name, "wrappers.c"), [clang, *flags, *system]
        file.write_text(head)
        file.with_name("inputs").write_bytes(b"".join(blocks()))
        found = {each.name: each
                 for each in intrinsics_in(run(*compiler, "-E", "-dD", file), HEADERS[which])
                 if not LEFT_OUT.search(each.name) and len(each.operands) <= SCRATCH // 64
                 and not (uses_simde and WRONG_IN_SIMDE.search(each.name))}
        lines = [wrapper(each, immediate) for each in found.values()
                 for immediate in ((0, 1, 6) if is_arm else (1, 2, 13, 0xb6))[
                     :1 + 3 * ("" in each.operands)]]
        native = compiler
        if uses_simde:
            native = [clang, "-w", "-DSIMDE_NO_NATIVE", "-DSIMDE_ENABLE_NATIVE_ALIASES"]
            portable = "#include <string.h>\n#include <simde/x86/avx512.h>\n" + "".join(
                f"#define __mmask{bits} simde__mmask{bits}\n" for bits in (8, 16, 32, 64))
            lines = compilable(lines, portable, native, file)
        lines = compilable(lines, head, compiler, file)
        executed = dict(line.split(" ", 1) for line in run(
            driver, run(clang, "-print-resource-dir").strip(), file.with_name("inputs"), file,
            *flags).splitlines())
        if uses_simde:
            file.write_text(portable + "\n".join(lines) + "\n")
        names = [line.split("(")[0].split()[1] for line in lines]
        real = real_outputs(names, file, native, ["qemu-aarch64", "-cpu", "max"] * is_arm)

    tried, unsupported, faults = set(), set(), []
    for each, outputs in zip(names, real, strict=True):
        intrinsic, own = each[len("run_"):].rsplit("_", 1)[0], executed[each].split()
        if own[0] == "!":
            unsupported.add(intrinsic)
            if not UNSUPPORTED.search(intrinsic):
                faults.append(f"{each} is not supported: {executed[each]}")
        else:
            tried.add(intrinsic)
            faults += [f"{each} on input {index // 2}, {'symbolic' if index % 2 else 'concrete'}"
                       for index, output in enumerate(own)
                       if not agree(each, outputs.split()[index // 2], output)][:1]
    print(*faults,
          f"{len(tried)} intrinsics run against {'SIMDe' if uses_simde else 'the real ones'}"
          f", {len(unsupported)} not supported, {len(faults)} faults", sep="\n")
    return 1 if faults or len(tried) < 300 else 0


if __name__ == "__main__":
    sys.exit(main())
