"""Random functions that also hold the arithmetic of idioms.

Each idiom is written with random signs, bounds, counts and comparisons. So most are not quite
the idiom, and differ from it only at some corner.
"""

from collections.abc import Callable

from programs import Function

BINARY = ["add_epi8", "add_epi16", "add_epi32", "sub_epi8", "sub_epi16", "sub_epi32", "adds_epu8",
          "subs_epu8", "subs_epu16", "adds_epi16", "min_epu8", "max_epu8", "min_epi16",
          "max_epi16", "avg_epu8", "mullo_epi16", "mulhi_epi16", "mulhi_epu16", "madd_epi16",
          "sad_epu8", "cmpgt_epi8", "cmpgt_epi16", "cmpeq_epi16", "cmpgt_epi32", "and_si128",
          "andnot_si128", "or_si128", "xor_si128", "packus_epi16", "packs_epi32"]
LATER = ["maddubs_epi16", "mulhrs_epi16", "sign_epi16", "min_epu16", "max_epi32", "mullo_epi32",
         "shuffle_epi8", "packus_epi32"]
ZERO = "_mm_setzero_si128()"


class IdiomFunction(Function):
    def one_of(self, *choices: object) -> str:
        return str(self.rng.choice(choices))

    def named(self, value: str, kind: str = "V") -> str:
        self.emit(f"{kind} {(name := self.fresh('t'))} = {value};")
        return name

    def result(self, value: str, kind: str = "V") -> None:
        name = self.named(value, kind)
        self.values[kind].append(name)
        self.emit(f"observe({name});" if kind == "V" else f"_mm_storeu_ps(y + 12, {name});")

    def operand(self, bits: int) -> str:
        """Now and then one of which something is known, and that stays."""
        value = self.rng.choice([*self.values["V"], "p[2]", "q[3]"])
        if self.rng.random() < 0.75:
            return value
        self.result(self.one_of(
            f"_mm_srai_epi16({value}, {self.rng.randint(1, 9)})",
            f"_mm_srli_epi16({value}, {self.rng.randint(1, 9)})",
            f"_mm_and_si128({value}, {self.constant(bits)})",
            f"_mm_min_epi16({value}, {self.constant(16)})",
            f"_mm_cmpgt_epi{bits}({value}, <v>)"))
        return self.values["V"][-1]

    def constant(self, bits: int) -> str:
        top = 1 << (bits - 1)
        value = self.rng.choice([0, 1, 1, 2, -1, 15, 64, 100, 127, 128, 255, 256, top - 1, -top])
        return f"_mm_set1_epi{bits}({(value + top) % (2 * top) - top})"

    def widened(self, value: str, half: str, bits: int, signed: bool) -> str:
        fill = f"_mm_cmpgt_epi{bits}({ZERO}, {value})" if signed else ZERO
        return f"_mm_unpack{half}_epi{bits}({value}, {fill})"

    def widen_and_narrow(self) -> None:
        bits = self.rng.choice([8, 16])
        wide, later = 2 * bits, self.dialect.level != "x86-64"
        inputs = [(self.operand(bits), self.rng.random() < 0.5) for _ in range(2)]
        inputs[1] = (inputs[1][0], inputs[self.rng.random() < 0.2][1])
        step = self.one_of("add", "add", "sub", "mullo" if later or bits == 8 else "add")
        count = self.rng.choice([0, 0, 1, 1, 6, bits - 1, bits, bits + 3])
        bias = self.rng.choice([0, (1 << count) // 2, (1 << count) // 2, 1])
        shift, halves = self.one_of("srai", "srli"), []
        for half in ("lo", "hi"):
            value = f"_mm_{step}_epi{wide}(" + ", ".join(
                self.widened(name, half, bits, signed) for name, signed in inputs) + ")"
            if bias:
                value = f"_mm_add_epi{wide}({value}, _mm_set1_epi{wide}({bias}))"
            halves.append(self.named(f"_mm_{shift}_epi{wide}({value}, {count})" if count
                                     else value))
        join = self.one_of("packs", "packus" if later or bits == 8 else "packs",
                           "hadd" if later else "packs")
        self.result(f"_mm_{join}_epi{wide}({halves[0]}, {halves[1]})")

    def weighted_sum(self) -> None:
        signed = self.rng.random() < 0.3
        products = [f"_mm_mullo_epi16({self.widened(self.operand(8), 'lo', 8, signed)}, "
                    f"_mm_set1_epi16({self.one_of(1, -1, 21, 43, 64, 65, 127, -128, 128)}))"
                    for _ in range(2)]
        self.result(f"_mm_{self.one_of('add', 'adds', 'sub')}_epi16({', '.join(products)})")

    def choice(self) -> None:
        bits = self.rng.choice([8, 16, 32])
        one, other = self.operand(bits), self.operand(bits)
        bias = f"_mm_set1_epi{bits}(-{(1 << (bits - 1)) - 1} - {self.one_of(1, 1, 0)})"
        mask = self.named(self.one_of(
            f"_mm_cmpgt_epi{bits}({one}, {other})", f"_mm_cmpeq_epi{bits}({one}, {other})",
            f"_mm_cmpgt_epi{bits}({ZERO}, {one})", f"_mm_srai_epi16({one}, {self.one_of(15, 14)})",
            f"_mm_cmpgt_epi{bits}(_mm_xor_si128({one}, {bias}), _mm_xor_si128({other}, {bias}))"))
        taken, left = (self.one_of(one, other, ZERO, f"_mm_sub_epi{bits}({ZERO}, {one})",
                                   f"_mm_sub_epi{bits}({one}, {other})", self.constant(bits))
                       for _ in range(2))
        self.result(f"_mm_or_si128(_mm_and_si128({mask}, {taken}), "
                    f"_mm_andnot_si128({mask}, {left}))")

    def float_choice(self) -> None:
        # The bits of an integer vector hold NaNs and zeros of both signs.
        one, other = (self.named(f"_mm_castsi128_ps({self.operand(32)})", "F") for _ in range(2))
        test = self.one_of("lt", "le", "gt", "ge", "nlt", "ngt")
        mask = self.named(f"_mm_cmp{test}_ps({one}, {other})", "F")
        one, other = self.rng.sample([one, other], 2)
        self.result(f"_mm_castps_si128(_mm_or_ps(_mm_and_ps({mask}, {one}), "
                    f"_mm_andnot_ps({mask}, {other})))")

    def clamp(self) -> None:
        low, high = self.one_of(0, 0, -128, 1, -1), self.one_of(255, 255, 127, 254, 256)
        halves = [f"_mm_min_epi16(_mm_max_epi16({self.operand(16)}, _mm_set1_epi16({low})), "
                  f"_mm_set1_epi16({high}))" for _ in range(2)]
        self.result(f"_mm_{self.one_of('packs', 'packus')}_epi16({', '.join(halves)})")

    def rotation(self) -> None:
        value, count = self.operand(32), self.rng.randrange(1, 31)
        self.result(f"_mm_{self.one_of('or_si128', 'xor_si128', 'add_epi32')}(_mm_slli_epi32("
                    f"{value}, {count}), _mm_{self.one_of('srli', 'srli', 'srai')}_epi32("
                    f"{self.one_of(value, '<v>')}, {self.one_of(32, 32, 31)} - {count}))")

    def test_of_bits(self) -> None:
        bits = self.rng.choice([8, 32])
        value = f"_mm_{self.one_of('and', 'andnot', 'xor')}_si128({self.operand(bits)}, <v>)"
        self.emit(f"if (_mm_movemask_epi8(_mm_cmpeq_epi{bits}({value}, {ZERO})) "
                  f"{self.one_of('==', '!=')} {self.one_of('0xffff', '0xffff', '0xff', 0)}) "
                  "observe(<v>);")

    def tangle(self) -> None:
        """Few inputs and many steps leave much that is redundant."""
        steps = BINARY + LATER * (self.dialect.level != "x86-64")
        leaves = [self.operand(16), self.operand(8), self.constant(self.rng.choice([8, 16]))]

        def tree(depth: int) -> str:
            if depth == 0 or (depth < 3 and self.rng.random() < 0.3):
                return self.rng.choice(leaves)
            if self.rng.random() < 0.2:
                return f"_mm_{self.one_of('slli', 'srli', 'srai')}_epi16({tree(depth - 1)}, <N>)"
            return f"_mm_{self.rng.choice(steps)}({tree(depth - 1)}, {tree(depth - 1)})"

        self.result(tree(self.rng.choice([2, 3])))

    def flat_shapes(self) -> list[Callable[[], None]]:
        return [self.compute, self.effect, self.redefinition, self.weighted_sum, self.clamp,
                self.float_choice, self.rotation, self.test_of_bits,
                *[self.widen_and_narrow, self.choice, self.tangle] * 3]
