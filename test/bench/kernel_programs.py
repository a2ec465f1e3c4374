"""Random functions that also hold what a kernel is made of.

These are counted loops over small arrays, helpers with several results, wrappers with a
body for each instruction set, neighbouring loads and stores, and branches that fix a value.
Each shape is often spoilt a little, so that the tool must tell the two apart.
"""

from collections.abc import Callable

from programs import STEPS, Function

PAIRS = [("_mm_unpacklo_epi8({0}, {1})", "_mm_unpackhi_epi8({0}, {1})"),
         ("_mm_unpacklo_epi16({0}, {1})", "_mm_unpackhi_epi16({0}, {1})"),
         ("_mm_unpacklo_epi32({0}, {1})", "_mm_unpackhi_epi32({0}, {1})"),
         ("_mm_unpacklo_epi32({0}, {1})", "_mm_unpackhi_epi32({0}, {1})"),
         ("_mm_unpacklo_epi64({0}, {1})", "_mm_unpackhi_epi64({0}, {1})"),
         ("_mm_shuffle_epi32({1}, <I>)", "_mm_shuffle_epi32({0}, <I>)")]
# Steps whose meaning depends on n, and rows that are understood but never written.
BY_COUNT = ["_mm_srl_epi64(<V>, _mm_cvtsi32_si128(8 * n))", "_mm_slli_epi32(<V>, 8 * n)",
            "_mm_and_si128(<V>, _mm_set1_epi64x(n - 3))"]
FOREIGN = {
    "x86-64": ["_mm_prefetch((const char *)p, _MM_HINT_T0);"],
    "x86-64-v2": ["<f> = _mm_dp_ps(<F>, <f>, <I>);", "<f> = _mm_floor_ps(<F>);",
                  "n ^= _mm_testz_si128(<V>, <v>);"],
    "x86-64-v3": ["<f> = _mm_cvtph_ps(_mm_and_si128(<V>, _mm_set1_epi16(0x3fff)));",
                  "<f> = _mm_fmaddsub_ps(<F>, <f>, <f>);", "<f> = _mm_dp_ps(<F>, <f>, <I>);"],
    "x86-64-v4": ["<v> = _mm_mask_add_epi16(<V>, (__mmask8)(37 * n), <v>, <v>);",
                  "<v> = _mm_ternarylogic_epi32(<V>, <v>, <v>, <I>);",
                  "<v> = _mm_maskz_shuffle_epi8(_mm_cmplt_epu8_mask(<v>, <v>), <V>, <v>);"],
}


class KernelFunction(Function):
    def seldom(self) -> bool:
        return self.rng.random() < 0.2

    def maybe_effect(self) -> None:
        if self.seldom():
            self.effect()

    def name_value(self, value: str, kind: str = "V") -> None:
        self.emit(f"{kind} {(name := self.fresh('t'))} = {value};")
        self.values[kind].append(name)

    def counted(self, passes: int, statements: list[str], may_leave: bool = True) -> None:
        """`@` in the statements is the counter."""
        head = self.rng.choice([f"int @ = 0; @ < {passes}; ++@", f"int @ = 0; @ != {passes}; @++",
                                f"int @ = {passes - 1}; @ >= 0; --@",
                                f"unsigned @ = 0; @ <= {passes - 1}; @ += 1"])
        counter = self.fresh("k")
        if may_leave and self.seldom():
            statements = [*statements, self.rng.choice(["if (n == 6) break;", "scramble(q);",
                                                        "if (@ == 1) observe(<v>);"])]
        for line in [f"for ({head}) {{", *(f"  {each}" for each in statements), "}"]:
            self.emit(line.replace("@", counter))

    def stages(self) -> None:
        rows, spare = self.fresh("rows"), self.fresh("spare")
        self.emit(f"V {rows}[4], {spare}[4] = {{<v>, <v>, <v>, <v>}};")
        self.counted(4, [f"{rows}[@] = {self.rng.choice(['p[@]', self.step_on('q[@]')])};"],
                     may_leave=False)
        for _ in range(self.rng.randint(1, 4)):
            self.maybe_effect()
            if self.rng.random() < 0.5:
                self.counted(4, [f"{rows}[@] = {self.step_on(rows + '[@]')};"])
                continue
            places = self.rng.sample([("2 * @", "2 * @ + 1"), ("@", "@ + 2")] * 2, 2)
            inputs = [f"{rows}[{at}]" for at in places[0]]
            self.counted(2, [f"{spare}[{at}] = {step.format(*inputs)};"
                             for at, step in zip(places[1], self.rng.choice(PAIRS))])
            rows, spare = spare, rows
        self.counted(self.rng.choice([4, 4, 2]), [f"q[@] = {self.step_on(rows + '[@]')};"])
        self.emit(f"(void){spare};")
        self.name_value(f"{rows}[<K>]")

    def several_results(self) -> None:
        name = self.global_name("pair")
        by_reference = self.dialect.is_cpp and self.rng.random() < 0.5
        mark, star, address = ("&", "", "") if by_reference else ("*", "*", "&")
        first_input = f"{star}low" if self.seldom() else "u"
        self.define([
            self.fill(f"static inline void {name}(V u, V v, V {mark}low, V {mark}high) {{ "
                      f"{star}low = {low.format('u', 'v')}; "
                      f"{star}high = {high.format(first_input, 'v')}; }}")
            for low, high in self.rng.sample(PAIRS, 2)])
        self.name_value("<v>")
        self.name_value("q[<K>]")
        for _ in range(self.rng.randint(1, 3)):
            first, second = self.rng.sample(self.values["V"][-2:], 2)
            other = self.rng.choice([first, "q[1]", "<v>"]) if self.seldom() else second
            self.emit(f"{name}({first}, {second}, {address}{first}, {address}{other});")

    def wrappers(self) -> None:
        value = "<F>"
        for _ in range(self.rng.randint(1, 3)):
            name, order = self.global_name("wrap"), self.fill("<I>")
            other = int(order) ^ (self.rng.randrange(1, 4) << 2 * self.rng.randrange(4))
            self.top += [
                f"static inline F {name}(F v) {{",
                self.rng.choice(["#ifdef __AVX__", "#if defined(__AVX__) && !defined(OTHER)"]),
                f"  return _mm_permute_ps(v, {order});",
                *["#elif defined(OTHER)",
                  f"  return _mm_shuffle_ps(v, v, {other if self.seldom() else order});"],
                "#else",
                f"  return _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(v), {order}));",
                "#endif", "}"]
            value = f"{name}({value})"
        self.name_value(value, "F")

    def half_loads(self) -> None:
        at = self.rng.randrange(24)
        for offset in (at, at + (self.rng.choice([4, 16]) if self.seldom() else 8)):
            self.name_value(f"_mm_loadl_epi64((const V *)((const char *)p + {offset}))")
            self.maybe_effect()
        self.name_value("_mm_unpacklo_epi64({}, {})".format(*self.values["V"][-2:]))

    def lane_stores(self) -> None:
        lanes = self.rng.sample(range(4), 4) if self.seldom() else range(4)
        base, value = self.rng.randrange(4), self.values["F"][-1]
        for index, lane in enumerate(lanes):
            moved = f"_mm_shuffle_ps({value}, {value}, {lane})"
            self.emit(self.rng.choice([f"y[{base + index}] = _mm_cvtss_f32({moved});",
                                       f"_mm_store_ss(y + {base + index}, {moved});"]))
            if self.rng.random() < 0.1:
                self.emit(self.rng.choice(["x[<K>] += 1;", "if (n == 4) return;", "++y;"]))

    def round_trip(self) -> None:
        line = self.fresh("line")
        self.emit(f"char {line}[32];")
        self.emit(f"_mm_storeu_si128((V *){line}, <V>);")
        self.emit(f"_mm_storeu_si128((V *)({line} + 16), <v>);")
        if self.seldom():
            self.emit(self.rng.choice([f"{line}[<N>] = (char)n;", f"{line}[n & 15] ^= 1;",
                                       f"if (n & 1) _mm_storel_epi64((V *)({line} + <N>), <v>);"]))
        self.name_value(f"_mm_loadu_si128((const V *)({line} + <N>))")

    def known_value(self) -> None:
        opening, closing = self.rng.choice([
            ("if (n == <K>) {", "}"), ("if (n != <K>) {} else {", "}"), ("if (n != <K>) {", "}"),
            ("if (n == <K> || n == 4) {", "}"), ("if (n == <K> && x[0] < 1) {", "}"),
            ("switch (n) { case <K>: {", "} }"), ("switch (n) { case 4: case <K>: {", "} }")])
        with self.scope(opening, closing):
            if self.seldom():
                self.emit("n ^= 1;")
            self.name_value(self.rng.choice(STEPS[self.dialect.level]["V"]))
            self.name_value(self.rng.choice(BY_COUNT))
            self.compute()
            self.emit("observe(<V>);")

    def foreign(self) -> None:
        self.compute()
        self.emit(self.rng.choice(FOREIGN[self.dialect.level]))
        self.compute()

    def flat_shapes(self) -> list[Callable[[], None]]:
        return [*super().flat_shapes(), self.stages, self.stages, self.several_results,
                self.wrappers, self.half_loads, self.lane_stores, self.round_trip,
                self.known_value, self.foreign]
