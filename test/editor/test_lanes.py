"""Lane maps in simd-clangd's hovers and inlay hints."""

from __future__ import annotations

import subprocess

from lsp import CAPABILITIES, Document, Server
from workspace import LANES, SIMD_CLANGD, Workspace

LOW = "a0 b0 a1 b1"
REVERSED = "b1 a1 b0 a0"


def maps(file: Document, start: int = 0, end: int | None = None) -> dict[str, str]:
    """Each hint of ours, by the last word before it. clangd's own have a kind."""
    return {file.text[:file.offset(hint["position"])].split()[-1]:
            hint["label"].removeprefix("f32: ")
            for hint in file.hints(start, end) if "kind" not in hint}


class Hover(Workspace):
    def test_a_variable_has_its_map_after_clangds_own_text(self) -> None:
        text = self.open("a.c", LANES).hover("v = _mm_unpacklo_ps")
        self.assertRegex(text, r"(?s)^variable v.*__m128.*\n\n32-bit lanes, low first: " + LOW)

    def test_the_map_is_that_of_the_place(self) -> None:
        file = self.open("a.c", LANES)
        self.assertIn(LOW, file.hover("v, 0x1b"))
        self.assertIn(REVERSED, file.hover("v = _mm_shuffle_ps"))
        self.assertIn(REVERSED, file.hover("v, b);"))

    def test_a_call_has_the_map_of_its_result(self) -> None:
        file = self.open("a.c", LANES)
        self.assertIn(LOW, file.hover("_mm_unpacklo_ps"))
        self.assertIn(REVERSED, file.hover("_mm_shuffle_ps"))

    def test_unread_lanes(self) -> None:
        file = self.open("a.c", LANES)
        self.assertNotIn("nobody reads", file.hover("v, b);"))
        file.change(LANES.replace("_mm_storeu_ps", "_mm_store_ss"))
        self.assertIn("32-bit lanes that nobody reads: 1-3", file.hover("v, b);"))

    def test_a_map_that_says_nothing_is_not_shown(self) -> None:
        file = self.open("a.c", LANES)
        for place in ("out, sum", "sum = ", "b);\n  _mm_storeu"):
            self.assertIn("Type", file.hover(place))
            self.assertNotIn("lanes", file.hover(place))

    def test_markdown(self) -> None:
        able = {"textDocument": {**CAPABILITIES["textDocument"],
                                 "hover": {"contentFormat": ["markdown"]}}}
        server = self.enterContext(Server([SIMD_CLANGD], self.folder, able))
        text = Document(server, self.write("a.c", LANES)).hover("v, 0x1b")
        self.assertTrue(text.endswith(f"```text\n32-bit lanes, low first: {LOW}\n```"), text)


class Hints(Workspace):
    def test_each_statement_that_moves_lanes_has_one(self) -> None:
        file = self.open("a.c", LANES)
        self.assertEqual(maps(file), {"b);": LOW, "0x1b);": REVERSED})
        self.assertEqual(maps(file, LANES.index("v = _mm_shuffle")), {"0x1b);": REVERSED})
        self.assertEqual(maps(file, 0, LANES.index("v = _mm_shuffle")), {"b);": LOW})

    def test_clangds_own_stay(self) -> None:
        file = self.open("a.c", LANES + "int g(int count);\nint h(void) { return g(1); }\n")
        self.assertIn("count:", str(file.hints()))

    def test_replies_with_and_without_indents_and_hints_of_clangds_own(self) -> None:
        file = self.write("a.c", LANES)
        for pretty in ("--pretty=false", "--pretty"):
            for own in ("true", "false"):
                self.write(".clangd", f"InlayHints: {{ParameterNames: {own}}}\n")
                with Server([SIMD_CLANGD, pretty], self.folder) as server:
                    document = Document(server, file)
                    self.assertEqual(maps(document), {"b);": LOW, "0x1b);": REVERSED})
                    self.assertEqual(len(document.hints()) > 2, own == "true")

    def test_a_lane_comment_stands_for_it(self) -> None:
        file = self.open("a.c", LANES.replace("0x1b);", "0x1b); // y1 x1 y0 x0"))
        self.assertEqual(maps(file), {"b);": LOW})
        file.change(LANES.replace("  v = _mm_sh", "  // b1 a1 b0 a0\n  v = _mm_sh"))
        self.assertEqual(maps(file), {"b);": LOW})
        file.change(LANES.replace("0x1b);", "0x1b); // back to front"))
        self.assertEqual(maps(file), {"b);": LOW, "0x1b);": REVERSED})

    def test_the_key_turns_off_hints_alone(self) -> None:
        self.write(".simd-tidy.yaml", "lane-hints: false\n")
        file = self.open("a.c", LANES)
        self.assertEqual(maps(file), {})
        self.assertIn(LOW, file.hover("v, 0x1b"))

    def test_clangds_own_switch_turns_them_off(self) -> None:
        self.write(".clangd", "InlayHints: {Enabled: No}\n")
        self.assertEqual(self.open("a.c", LANES).hints(), [])

    def test_a_long_map_is_shortened(self) -> None:
        self.write("compile_flags.txt", "-mavx2\n")
        scattered = ", ".join(str(index * index * 7 % 13) for index in range(32))
        file = self.open("a.c", f"""#include <immintrin.h>
void f(__m256i a, __m256i b, __m256i *out) {{
  out[0] = _mm256_unpacklo_epi8(a, b);
  out[1] = _mm256_srli_si256(a, 5);
  out[2] = _mm256_shuffle_epi8(a, _mm256_setr_epi8({scattered}));
}}
""")
        zipped, shifted, other = [each for each in file.hints() if "kind" not in each]
        self.assertEqual(zipped["label"], "u8: a0 b0 .. a7 b7 | a16 b16 .. a23 b23")
        self.assertEqual(shifted["label"], "u8: a5..a15 0 x5 | a21..a31 0 x5")
        self.assertRegex(other["label"], r"^u8: a0 a7 a2 .{30,42} \.\.\.$")
        self.assertIn("a0 b0 a1 b1 a2 b2", zipped["tooltip"])

    def test_an_unchanged_function_moves_with_its_maps(self) -> None:
        file = self.open("a.c", LANES.replace("void sum", "void first(void) {}\nvoid sum"))
        file.replace("{}", "{\n  first();\n}")
        self.assertEqual(maps(file), {"b);": LOW, "0x1b);": REVERSED})
        self.assertIn(REVERSED, file.hover("v, b);"))

    def test_they_follow_edits_at_once(self) -> None:
        file = self.open("a.c", LANES.replace("\n", "\r\n"))
        file.replace("  v = _mm_sh", "  /* 🙂 é */ v = _mm_sh")
        file.replace("0x1b", "0x00")
        self.assertEqual(maps(file), {"b);": LOW, "0x00);": "a0 a0 a0 a0"})
        self.assertIn("a0 a0 a0 a0", file.hover("v = _mm_sh"))

    def test_code_that_does_not_parse_has_none(self) -> None:
        file = self.open("a.c", LANES)
        file.change(LANES.replace("0x1b", "missing"))
        self.assertEqual(maps(file), {})
        file.change(LANES)
        self.assertEqual(len(maps(file)), 2)

    def test_a_file_with_a_byte_order_mark_and_a_link(self) -> None:
        self.write("real/a.c", "\ufeff" + LANES)
        (self.folder / "link").symlink_to("real")
        server = self.enterContext(Server([SIMD_CLANGD], self.folder))
        self.assertEqual(len(maps(Document(server, self.folder / "link/a.c"))), 2)


class Comments(Workspace):
    WRONG = LANES.replace("(a, b);", f"(a, b); // {LOW}").replace(
        "0x1b);", "0x1b); // b1 a1 b0 a1")

    def test_off_unless_named(self) -> None:
        def corrections(file: Document) -> list[str]:
            return [file.fixed(each) for each in file.findings
                    if each["code"] == "simd-lane-comment"]

        self.write(".simd-tidy.yaml", "min-gain: 100\n")
        self.assertEqual(corrections(self.open("a.c", self.WRONG)), [])
        self.write("yaml/.simd-tidy.yaml", "checks: simd-lane-comment\n")
        self.write("tidy/.clang-tidy", "Checks: -*,simd-lane-comment\n")
        for folder in ("yaml", "tidy"):
            self.assertEqual(corrections(self.open(f"{folder}/a.c", self.WRONG)),
                             [self.WRONG.replace("b0 a1\n", "b0 a0\n")])


class Relay(Workspace):
    def test_output_that_is_no_message_passes(self) -> None:
        for option, text in (("--version", "clangd version 22"), ("--help", "--background-index")):
            run = subprocess.run([SIMD_CLANGD, option], capture_output=True, text=True, check=True)
            self.assertIn(text, run.stdout)

    def test_the_server_ends_with_its_input(self) -> None:
        for text in (b"", b"Content-Length: 50\r\n\r\n{", b"Content-Length: 2\r\n\r\n[]junk"):
            run = subprocess.run([SIMD_CLANGD], input=text, capture_output=True, timeout=300)
            self.assertEqual((run.returncode, run.stdout), (1, b""))
