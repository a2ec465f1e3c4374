"""Seeded random functions that mix shuffles with all that a fix must respect.

Each has the type of Inputs/programs.h, and builds with and without -DOTHER.
"""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# <V> and <F> are the latest integer and float vectors, <v> and <f> any of them.
# <I> is a byte, <N> a count of bytes, <K> a lane and <M> a mask of sixteen bytes.
SSE2 = {
    "V": ["_mm_shuffle_epi32(<V>, <I>)", "_mm_shuffle_epi32(<V>, <I>)",
          "_mm_shufflelo_epi16(<V>, <I>)", "_mm_shufflehi_epi16(<V>, <I>)",
          "_mm_srli_si128(<V>, <N>)", "_mm_slli_si128(<V>, <N>)", "_mm_unpacklo_epi8(<V>, <v>)",
          "_mm_unpacklo_epi32(<V>, <v>)", "_mm_unpackhi_epi64(<V>, <v>)",
          "_mm_srai_epi32(<V>, 16)", "_mm_packus_epi16(<V>, <v>)", "_mm_or_si128(<V>, <v>)",
          "_mm_and_si128(<V>, _mm_set1_epi32(0xff00ff))", "_mm_add_epi32(<V>, <v>)",
          "_mm_insert_epi16(<V>, _mm_extract_epi16(<v>, <K>), <K>)"],
    "F": ["_mm_shuffle_ps(<F>, <F>, <I>)", "_mm_shuffle_ps(<F>, <F>, <I>)",
          "_mm_shuffle_ps(<F>, <f>, <I>)", "_mm_movehl_ps(<f>, <F>)", "_mm_movelh_ps(<F>, <f>)",
          "_mm_unpacklo_ps(<F>, <f>)", "_mm_unpackhi_ps(<F>, <f>)", "_mm_move_ss(<f>, <F>)",
          "_mm_add_ps(<F>, <f>)", "_mm_sub_ps(<F>, <f>)", "_mm_mul_ps(<F>, <f>)",
          "_mm_add_ss(<F>, <f>)", "_mm_mul_ss(<F>, <f>)"],
}
SSE4 = {
    "V": [*SSE2["V"], "_mm_shuffle_epi8(<V>, _mm_setr_epi8(<M>))", "_mm_cvtepi8_epi32(<V>)",
          "_mm_alignr_epi8(<V>, <v>, <N>)", "_mm_blend_epi16(<V>, <v>, <I>)",
          "_mm_hadd_epi32(<V>, <v>)"],
    "F": [*SSE2["F"], "_mm_hadd_ps(<F>, <F>)", "_mm_movehdup_ps(<F>)",
          "_mm_blend_ps(<F>, <f>, <N>)"],
}
STEPS = {"x86-64": SSE2, "x86-64-v2": SSE4, "x86-64-v3": SSE4, "x86-64-v4": SSE4}
SOURCES = {
    "V": ["p[<K>]", "q[<K>]", "_mm_loadu_si128(p + (n & 3))", "_mm_loadl_epi64(q + <K>)",
          "_mm_cvtps_epi32(<F>)", "_mm_set1_epi32(((signed char *)p)[<N>])",
          "p[(unsigned char)(n * 64) / 64]"],
    "F": ["_mm_loadu_ps(x + <K>)", "_mm_loadu_ps(y + <K>)", "_mm_load_ss(x + <K>)",
          "_mm_set1_ps(y[<K>])", "_mm_setr_ps(x[0], x[1], x[2], x[3])",
          "_mm_cvtepi32_ps(_mm_srai_epi32(<V>, 28))"],
}
EFFECTS = ["q[<K>] = <V>;", "_mm_storeu_si128(p + <K>, <V>);", "_mm_storel_epi64(q + <K>, <V>);",
           "((char *)q)[<N>] ^= (char)n;", "_mm_storeu_ps(y + <K>, <F>);",
           "_mm_store_ss(x + <K>, <F>);", "y[<K>] = _mm_cvtss_f32(<F>);", "observe(<V>);",
           "scramble(q);", "scramble(&<v>);", "set_rounding(<K>);", "p = q;", "++n;",
           "y[<K>] = _mm_cvtss_f32(_mm_shuffle_ps(<F>, <F>, <K>));"]
CONDITIONS = ["n & 1", "n > 3", "_mm_movemask_epi8(<v>) & 4", "x[0] > y[1]"]
TESTS = ["#ifdef OTHER", "#ifndef OTHER", "#if !defined(OTHER) || defined(NEVER)"]


@dataclass(frozen=True)
class Dialect:
    level: str
    is_cpp: bool


class Function:
    """What goes before the function gathers in `top`, and its statements in `body`."""

    def __init__(self, name: str, dialect: Dialect, rng: random.Random) -> None:
        self.name, self.dialect, self.rng = name, dialect, rng
        self.top: list[str] = []
        self.body: list[str] = []
        self.values = {"V": ["b", "a"], "F": ["h", "g"]}
        self.depth = 1
        self.in_loop = False
        self.serial = 0

    def fresh(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"

    def global_name(self, prefix: str) -> str:
        return self.fresh(f"{prefix}_{self.name}_")

    def fill(self, pattern: str, values: dict[str, list[str]] | None = None) -> str:
        rng, known = self.rng, values or self.values
        holes: dict[str, Callable[[], object]] = {
            "V": lambda: known["V"][-1], "v": lambda: rng.choice(known["V"]),
            "F": lambda: known["F"][-1], "f": lambda: rng.choice(known["F"]),
            "I": lambda: rng.randrange(256), "N": lambda: rng.randrange(1, 16),
            "K": lambda: rng.randrange(4),
            "M": lambda: ", ".join(str(rng.randrange(-1, 16)) for _ in range(16))}
        return re.sub(r"<(\w)>", lambda hole: str(holes[hole[1]]()), pattern)

    def emit(self, pattern: str) -> None:
        self.body.append("  " * self.depth * (pattern[0] != "#") + self.fill(pattern))

    def step_on(self, operand: str, kind: str = "V") -> str:
        return self.fill(self.rng.choice(STEPS[self.dialect.level][kind]), {kind: [operand]})

    def define(self, versions: list[str]) -> None:
        """One of the versions for every build, or one for each."""
        one, other = self.rng.sample(versions, 2)
        varies = self.rng.random() < 0.5
        self.top += [self.rng.choice(TESTS), one, "#else", other, "#endif"] if varies else [one]

    def value(self, kind: str) -> str:
        roll, latest = self.rng.random(), self.values[kind][-1]
        if roll < 0.66:
            return self.rng.choice(STEPS[self.dialect.level][kind])
        if roll < 0.78:
            return self.rng.choice(SOURCES[kind])
        steps = [self.step_on("v", kind), self.step_on("v", kind), "v"]
        if roll < 0.85:
            name = self.global_name("STEP")
            self.define([f"#define {name}(v) {step}" for step in steps])
        elif roll < 0.92:
            name = self.global_name("helper")
            self.define([f"static inline {kind} {name}({kind} v) {{ return {step}; }}"
                         for step in steps])
        elif kind == "V":
            return f"_mm_shuffle_epi32(<V>, {self.immediate()})"
        else:
            return f"_mm_shuffle_ps(<F>, <F>, {self.immediate()})"
        return f"{name}({latest})"

    def immediate(self) -> str:
        name = self.global_name("ORDER")
        form, use = self.rng.choice([
            ("#define {} <I>", "{}"), ("enum {{ {} = <I> }};", "{}"),
            ("enum {{ {0}_0 = <N>, {0} }};", "{}"), ("typedef char {}[<N>];", "sizeof({})")])
        self.define([self.fill(form.format(name)) for _ in range(2)])
        return use.format(name)

    def compute(self) -> None:
        kind = self.rng.choice("VVF")
        for _ in range(self.rng.randint(1, 3)):
            is_new = self.rng.random() < 0.65
            name = self.fresh("t") if is_new else self.rng.choice(self.values[kind])
            self.emit(f"{kind + ' ' if is_new else ''}{name} = {self.value(kind)};")
            self.values[kind].append(name)

    def effect(self) -> None:
        self.emit(self.rng.choice(EFFECTS))

    def jump(self) -> None:
        jumps = ["return;", *["break;", "continue;"] * self.in_loop]
        self.emit(f"if ({self.rng.choice(CONDITIONS)}) {self.rng.choice(jumps)}")

    def hook(self) -> None:
        """A macro that is a statement, and may be nothing in one build."""
        name, local = self.global_name("HOOK"), self.rng.choice(self.values["V"])
        actions = ["(void)0", "observe(v)", f"v = {self.step_on('v')}", f"observe({local})",
                   f"{local} = p[1]", "scramble(q)", "if (n == 5) return",
                   *["if (n == 2) break"] * self.in_loop]
        self.define([f"#define {name}(v) {action}" for action in [*actions, "", "", ""]])
        self.emit(f"{name}(<v>);")

    def redefinition(self) -> None:
        name = self.global_name("AT")
        for _ in range(2):
            self.emit(f"#define {name} <K>")
            self.emit(f"V {(loaded := self.fresh('t'))} = _mm_shuffle_epi32(p[{name}], <I>);")
            self.values["V"].append(loaded)
            self.emit(f"#undef {name}")
            self.compute()

    def alias(self) -> None:
        name = self.fresh("r")
        if self.dialect.is_cpp:
            self.emit(f"V &{name} = <v>;")
        else:
            self.emit(f"V *{name} = {self.rng.choice(['&<v>', 'n & 2 ? &<v> : q'])};")
        self.values["V"].insert(0, name if self.dialect.is_cpp else f"(*{name})")

    def lifetime(self) -> None:
        """Something that acts on a variable when its scope ends, or when it is called."""
        name = self.fresh("guard")
        if not self.dialect.is_cpp:
            self.emit(f"V *{name} __attribute__((cleanup(scramble_at))) = &<v>;")
        elif self.rng.random() < 0.7:
            self.emit(self.rng.choice([f"Scrambles {name}(&<v>);", f"Scrambles {name}(q);",
                                       f"const Scrambles &{name} = Scrambles(p);",
                                       f"Rounds {name}(<K>);", "(void)Scrambles(&<v>);"]))
        else:
            self.emit(f"auto {name} = [&] {{ <v> = {self.step_on('a')}; }};")
            self.compute()
            self.emit(f"{name}();")

    @contextmanager
    def scope(self, opening: str, closing: str = "}") -> Iterator[None]:
        outer = {kind: list(names) for kind, names in self.values.items()}
        self.emit(opening)
        self.depth += 1
        yield
        kind = self.rng.choice("VF")
        self.emit(f"{self.rng.choice(outer[kind])} = {self.value(kind)};")
        self.depth -= 1
        self.values = outer
        if closing:
            self.emit(closing)

    def branch(self) -> None:
        opening, between, closing = self.rng.choice([
            (f"if ({self.rng.choice(CONDITIONS)}) {{", "} else {", "}"),
            (self.rng.choice(TESTS), "#else", "#endif"),
            *[("try {", "} catch (int) {", "}")] * self.dialect.is_cpp])
        has_two = opening == "try {" or self.rng.random() < 0.5
        with self.scope(opening, "" if has_two else closing):
            self.statements(2)
            if opening == "try {":
                self.emit("may_throw(n);")
        if has_two:
            with self.scope(between, closing):
                self.statements(1)

    def loop(self) -> None:
        was_in_loop, self.in_loop = self.in_loop, True
        index = self.fresh("i")
        with self.scope(f"for (int {index} = 0; {index} < (n & 3); ++{index}) {{"):
            self.statements(3)
        self.in_loop = was_in_loop

    def shadow(self) -> None:
        with self.scope("{"):
            self.emit(self.rng.choice(["V a = p[<K>];", "V *p = q + 1;", "F g = _mm_loadu_ps(y);"]))
            self.statements(2)

    def flat_shapes(self) -> list[Callable[[], None]]:
        return [*[self.compute] * 7, *[self.effect] * 3, self.jump, self.hook, self.alias,
                self.lifetime, self.redefinition]

    def statements(self, count: int) -> None:
        flat = self.flat_shapes()
        nested = [self.branch, self.branch, self.loop, self.loop, self.shadow]
        for _ in range(count):
            self.rng.choice(flat + nested * (self.depth < 3))()

    def text(self) -> str:
        self.emit("V a = p[0], b = q[1];")
        self.emit("F g = _mm_loadu_ps(x), h = _mm_loadu_ps(y + 1);")
        self.statements(self.rng.randint(3, 7))
        self.emit(f"q[4] = {self.value('V')};")
        self.emit("p[5] = <v>;")
        self.emit(f"_mm_storeu_ps(y + 8, {self.value('F')});")
        head = f"static void {self.name}(V *p, V *q, float *x, float *y, int n) {{"
        return "\n".join([*self.top, head, *self.body, "}\n"])


def source(dialect: Dialect, seed: int, count: int, kinds: list[type[Function]]) -> str:
    rng = random.Random(seed)
    names = [f"f{index}" for index in range(count)]
    functions = "".join(rng.choice(kinds)(name, dialect, rng).text() for name in names)
    return (f'#include "programs.h"\n{functions}'
            f"Program *const programs[] = {{{', '.join(names)}, 0}};\n")
