"""Random functions whose meaning rests on something outside the statements that a fix edits.

Each shape holds steps that invite a fix. Now and then the hazard is left out, so that the fix
is right.
"""

from collections.abc import Callable

from programs import Function

# The build with -DOTHER also sets these. Each name suggests a processor that it does not mean.
SWITCHES = ["SCALAR_IS_DOUBLE", "SSE_IS_SLOW", "NEON_LANE_ORDER", "HAVE_SSSE3", "AVX2_LAYOUT"]
SWITCH_TESTS = [*(f"#ifdef {name}" for name in SWITCHES), "#if HAVE_SSSE3 && !SLOW_SSSE3",
                "#if defined(AVX2_LAYOUT) && !defined(NO_AVX2)"]
SWAP = "_mm_shuffle_epi32({}, <I>)"
NEGATE_EVEN = "_mm_setr_ps(-0.0f, 0.0f, -0.0f, 0.0f)"


class HazardFunction(Function):
    def often(self) -> bool:
        return self.rng.random() < 0.7

    def declare(self, *lines: str) -> None:
        self.top += [self.fill(line) for line in lines]

    def show(self, value: str) -> None:
        self.emit(f"observe({SWAP.format(value)});")

    def word_order(self) -> list[int]:
        """A mask that one _mm_shuffle_epi32 can stand for."""
        return [4 * word + byte for word in self.rng.sample(range(4), 4) for byte in range(4)]

    def switched_wrapper(self) -> None:
        name, step = self.global_name("wrap"), self.step_on("v")
        self.declare(f"static inline V {name}(V v) {{", self.rng.choice(SWITCH_TESTS),
                     f"  return {self.step_on('v') if self.often() else step};", "#else",
                     f"  return {step};", "#endif", "}")
        self.show(f"{name}({SWAP.format('<V>')})")

    def template(self) -> None:
        name = self.global_name("turn")
        if self.rng.random() < 0.5:
            box = self.global_name("Box")
            self.declare(f"template <int Order> struct {box} {{ V m; "
                         f"{box}(V v) : m(_mm_shuffle_epi32(v, Order)) {{}} "
                         "operator V() const { return m; } };",
                         f"template <int Order> static V {name}(V a, V &) {{",
                         f"  {box + '<Order>' if self.often() else 'V'} in = {SWAP.format('a')};")
            arguments = ["0xe4", "0xb1"]
        else:
            self.declare(f"template <class Type> static V {name}(Type a, V &sum) {{",
                         f"  V in = {SWAP.format('a')};", "  sum = _mm_add_epi32(sum, sum);")
            arguments = ["__m128i", "const __m128i &"]
        self.declare(f"  return {SWAP.format('in')};", "}")
        for directive, argument in zip(["#ifndef OTHER", "#else"], arguments):
            self.emit(directive)
            self.emit(f"observe({name}<{argument}>(b, b));")
        self.emit("#endif")

    def reached_helper(self) -> None:
        name, again = self.global_name("reverse"), self.global_name("again")
        self.declare(f"static V {name}_sse2(V v) {{ return {SWAP.format('v')}; }}")
        self.show(f"{name}_sse2(<V>)")
        if self.often():
            self.declare("#ifdef OTHER", self.rng.choice([
                f"#define NAME_{again}(name) name##_sse2\n"
                f"V (*{again})(V) = NAME_{again}({name});",
                f"V {again}(V v) {{ return {name}_sse2(v); }}"]), "#endif")

    def table(self) -> None:
        name, qualifier = self.global_name("order"), self.global_name("TUNABLE")
        self.declare("#ifdef OTHER", f"#define {qualifier}", "#else",
                     f"#define {qualifier} const", "#endif")
        varies = self.often()
        self.declare(f"static {qualifier if varies else 'const'} unsigned char {name}_a[16] = "
                     f"{{{str(self.word_order())[1:-1]}}};")
        if varies:
            for line in ["#ifdef OTHER", f"{name}_a[<N>] = n & 15;", "#endif"]:
                self.emit(line)
        elif self.often():
            self.declare(f"#define FIRST_{name}(kind) {name}_##kind[0]",
                         f"int first_{name}(void) {{ return FIRST_{name}(a); }}")
        self.emit(f"observe(_mm_shuffle_epi8(<V>, _mm_loadu_si128((const V *){name}_a)));")

    def mask_array(self) -> None:
        name = self.fresh("masks")
        entries = [f"_mm_setr_epi8({each})"
                   for each in self.rng.sample([str(self.word_order())[1:-1], "<M>", "<M>"], 3)]
        if self.rng.random() < 0.3:
            entries = [f"[{index}] = {entry}" for index, entry in enumerate(entries)]
        self.emit(f"const V {name}[3] = {{{', '.join(entries)}}};")
        for index in range(3):
            self.emit(f"observe(_mm_shuffle_epi8(<v>, {name}[{index}]));")
        if self.rng.random() < 0.4:
            self.emit(f"observe(*(&{name}[0] + n % 3));")

    def loop_with_pragma(self) -> None:
        if self.often():
            for line in ["#ifndef __clang__", "#pragma GCC unroll 4", "#endif"]:
                self.emit(line)
        counter = self.fresh("k")
        self.emit(f"for (int {counter} = 0; {counter} < 4; ++{counter})")
        self.emit(self.rng.choice([
            "  b = _mm_shuffle_epi32(b, 0x39);",
            f"  q[{counter}] = _mm_shufflehi_epi16(_mm_shufflelo_epi16(_mm_or_si128("
            f"_mm_slli_epi16(p[{counter}], 8), _mm_srli_epi16(p[{counter}], 8)), <I>), <I>);"]))

    def fall_through(self) -> None:
        for line in ["switch (n) {", "case 1:", "  observe(b);",
                     "  b = _mm_shuffle_epi32(b, 0x1b);",
                     "  b = _mm_shuffle_epi32(b, 0x1b); /* fall through */", "case 2:",
                     "  observe(b);", "}"]:
            self.emit(line)

    def operands_with_effects(self) -> None:
        count = self.rng.randrange(1, 16)
        parts = self.rng.sample([f"_mm_slli_si128({{}}, {count})",
                                 f"_mm_srli_si128({{}}, {16 - count})"], 2)
        one, other = (part.format("next(q)" if self.often() else "<v>") for part in parts)
        self.emit(self.rng.choice([f"observe({one} | {other});",
                                   f"observe(_mm_or_si128({one}, {other}));"]))

    def hidden_product(self) -> None:
        """GCC fuses a product with a sum once nothing stands between them."""
        name, product = self.global_name("sum"), "_mm_mul_ps(<F>, <f>)" if self.often() else "<F>"
        body = self.rng.choice([
            f"_mm_add_ps(v, _mm_xor_ps(u, {NEGATE_EVEN}))",
            "_mm_add_ps(_mm_shuffle_ps(_mm_shuffle_ps(u, u, 0xb1), _mm_shuffle_ps(u, u, 0xb1), "
            "0xb1), v)"])
        self.declare(self.rng.choice([f"static inline F {name}(F u, F v) {{ return {body}; }}",
                                      f"#define {name}(u, v) {body}"]))
        if self.rng.random() < 0.4:
            self.emit(f"_mm_storeu_ps(y + 12, {product});")
            self.emit(f"F {(product := self.fresh('t'))} = _mm_loadu_ps(y + 12);")
        self.emit(f"_mm_storeu_ps(y + 12, {name}({product}, <f>));")

    def sign_of_nan(self) -> None:
        self.emit("observe(_mm_set1_epi32(_mm_movemask_ps(_mm_add_ps(_mm_set1_ps(n), "
                  f"_mm_xor_ps(_mm_castsi128_ps(<v>), {NEGATE_EVEN})))));")

    def flat_shapes(self) -> list[Callable[[], None]]:
        return [self.compute, self.effect, self.switched_wrapper, self.reached_helper,
                self.loop_with_pragma, self.fall_through, self.operands_with_effects,
                self.hidden_product, self.hidden_product, self.sign_of_nan,
                *[self.template] * (2 * self.dialect.is_cpp),
                *[self.table, self.mask_array] * (self.dialect.level != "x86-64")]
