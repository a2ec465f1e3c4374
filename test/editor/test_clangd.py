"""simd-clangd, as an editor sees it."""

from __future__ import annotations

import re
from pathlib import Path
from urllib.parse import unquote, urlparse

from lsp import Document, Json
from workspace import CHAIN, FIXED_CHAIN, SOURCE, Workspace

DIVISION = "double half(int a) { return 1.0 + a / 2; }\n"
HELPER = """\
#include <tmmintrin.h>
static const char swap_bytes[16] = {1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14};
static inline __m128i swap16(__m128i a) {
  return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)swap_bytes));
}
"""
THROUGH_HELPER = """\
#include "helper.h"
__m128i swap32(__m128i a) {
  return _mm_shuffle_epi8(swap16(a), _mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5,
                                                   10, 11, 8, 9, 14, 15, 12, 13));
}
"""
MACRO = "#define REVERSE(a) _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e)\n"
MACRO_USE = "__m128i reverse(__m128i a) { return REVERSE(a); }\n"


def codes(document: Document) -> list[str]:
    return sorted(each["code"] for each in document.diagnostics)


def linked_page(diagnostic: Json) -> Path:
    link = urlparse(diagnostic["codeDescription"]["href"])
    assert link.scheme == "file", link
    return Path(unquote(link.path)).resolve()


SUM = """\
int sum(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x4e));
  return _mm_cvtsi128_si32(_mm_add_epi32(v, _mm_shuffle_epi32(v, Rest)));
}
"""


class Editing(Workspace):
    def test_open_fix_and_edit_again(self) -> None:
        file = self.open("a.c", CHAIN)
        self.assertEqual(codes(file), ["simd-shuffle-chain"])
        [finding] = file.findings
        self.assertEqual(file.text_at(finding), "_mm_shuffle_epi32(t, 0x4e)")
        self.assertEqual(linked_page(finding), SOURCE / "docs/checks/simd-shuffle-chain.md")

        file.change(file.fixed(finding))
        self.assertEqual((file.text, file.diagnostics), (FIXED_CHAIN, []))

        file.change(CHAIN.replace("0x4e", "0xb1"))
        self.assertEqual(codes(file), ["simd-redundant-shuffle"])
        self.assertIn("  return a;\n", file.fixed(*file.findings))

    def test_remembered_advice_follows_the_text(self) -> None:
        file = self.open("a.c", CHAIN)

        def renamed(text: str) -> str:
            return text.replace("i a)", "i /* 🙂 */ b)").replace("(a,", "(b,")

        file.change(renamed(CHAIN))
        self.assertEqual(file.fixed(*file.findings), renamed(FIXED_CHAIN))
        file.change(CHAIN.replace("0xb1);", "0xb1); // NOLINT(simd-shuffle-chain)"))
        self.assertEqual(file.findings, [])
        file.change(CHAIN.replace("\n", "\r\n"))
        self.assertEqual(file.fixed(*file.findings), FIXED_CHAIN.replace("\n", "\r\n"))

    def test_code_that_does_not_parse_gets_no_advice(self) -> None:
        file = self.open("a.c", CHAIN)
        statement = "t = _mm_mullo_epi16(t, t);"
        for typed in (1, 3, 9, 19, 20, 22, 24, 25):
            file.change(CHAIN.replace("  return", f"  {statement[:typed]}\n  return"))
            self.assertTrue(file.diagnostics)
            self.assertEqual(file.findings, [], statement[:typed])
        file.change(CHAIN)
        self.assertEqual(len(file.findings), 1)

    def test_header_with_no_configuration(self) -> None:
        def as_header(text: str) -> str:
            inline = text.replace("__m128i reverse", "inline __m128i reverse")
            return f"#ifndef A_H\n#define A_H\n{inline}#endif\n"

        file = self.open("a.h", as_header(CHAIN))
        self.assertEqual(file.fixed(*file.findings), as_header(FIXED_CHAIN))

    def test_the_rest_of_clangd_works(self) -> None:
        file = self.open("a.cpp", DIVISION + "auto number = half(1);\n")
        [division] = file.diagnostics
        self.assertEqual(division["code"], "bugprone-integer-division")
        self.assertIn("clang.llvm.org", division["codeDescription"]["href"])
        start = {"line": 1, "character": 1}
        actions = file.server.request("textDocument/codeAction", {
            "textDocument": {"uri": file.uri}, "range": {"start": start, "end": start},
            "context": {"diagnostics": []}})
        self.assertIn("Replace with deduced type", [action["title"] for action in actions])


class Headers(Workspace):
    def test_chain_through_a_helper_and_its_mask(self) -> None:
        self.write("compile_flags.txt", "-mssse3\n")
        self.write("helper.h", HELPER)
        file = self.open("a.c", THROUGH_HELPER)
        self.assertEqual(codes(file), ["simd-shuffle-chain"])
        self.assertNotIn("swap16", file.fixed(*file.findings))

    def test_helper_that_does_not_parse_is_not_trusted(self) -> None:
        self.write("compile_flags.txt", "-mssse3\n")
        self.write("helper.h", HELPER.replace("  return", "  a = _mm_abs_epi8(a;\n  return"))
        self.assertEqual(self.open("a.c", THROUGH_HELPER).findings, [])

    def test_new_name_avoids_those_in_headers(self) -> None:
        self.write("compile_flags.txt", "-mssse3\n")
        taken: list[str] = []
        for _ in range(5):
            self.write("helper.h", HELPER + "".join(f"extern int {name};\n" for name in taken))
            file = self.open("a.c", THROUGH_HELPER + "\n" * len(taken))
            [name] = re.findall(r"const __m128i (\w+) =", file.fixed(*file.findings))
            self.assertNotIn(name, taken)
            taken.append(name)

    def test_macro_in_the_open_file_is_fixed(self) -> None:
        file = self.open("a.c", "#include <emmintrin.h>\n" + MACRO + MACRO_USE)
        self.assertIn("#define REVERSE(a) _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3))\n",
                      file.fixed(*file.findings))

    def test_macro_among_the_includes_is_part_of_the_file(self) -> None:
        self.write("compile_flags.txt", "-mssse3\n")
        window = "#define WINDOW(a, b) _mm_or_si128(_mm_srli_si128(a, 4), _mm_slli_si128(b, 12))\n"
        use = "__m128i window(__m128i a, __m128i b) { return WINDOW(a, b); }\n"
        file = self.open("a.c", f"#include <tmmintrin.h>\n{window}{use}")
        self.assertIn("#define WINDOW(a, b) _mm_alignr_epi8(b, a, 4)\n", file.fixed(*file.findings))

        # Until it has read the new directives, clangd reports with the old ones.
        file.change(f"// A comment.\n#include <tmmintrin.h>\n{MACRO}{window}{use}")
        for finding in file.findings:
            self.assertTrue(file.text_at(finding).startswith(("_mm_or_si128", "WINDOW")))

    def test_macro_in_a_header_shows_its_replacement(self) -> None:
        header = self.write("macro.h", "#include <emmintrin.h>\n" + MACRO)
        file = self.open("a.c", '#include "macro.h"\n' + MACRO_USE)
        [finding] = file.findings
        self.assertEqual(file.text_at(finding), "REVERSE")
        self.assertIn("_mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3))", finding["message"])
        self.assertEqual(finding["relatedInformation"][0]["location"]["uri"], header.as_uri())
        self.assertEqual(file.quick_fixes(finding), [])


class Configuration(Workspace):
    def test_which_checks_run(self) -> None:
        chain, division = "simd-shuffle-chain", "bugprone-integer-division"
        remove = "Diagnostics:\n  ClangTidy:\n    Remove: "
        cases: list[tuple[dict[str, str], list[str]]] = [
            ({}, [division, chain]),
            ({".clang-tidy": f"Checks: '-*,{division}'"}, [division, chain]),
            ({".clang-tidy": "Checks: >\n  -*,\n  misc-unused-alias-decls\n"}, [chain]),
            ({".clang-tidy": f"Checks: '-*,{division},-simd-shuffle-*'"}, [division]),
            ({".clang-tidy": "Checks: '-*,simd-lane-access'"}, []),
            ({".clang-tidy": f"Checks: {division}", ".clangd": remove + "simd-*"}, [division]),
            ({".clang-tidy": "Checks: '-*,simd-*'", ".clangd": remove + "'*'"}, []),
            ({".clangd": f"Diagnostics:\n  Suppress: {chain}"}, [division]),
            ({".simd-tidy.yaml": f"checks: -{chain}"}, [division]),
            ({".simd-tidy.yaml": "exclude: a.c"}, [division])]
        server = self.open("empty.c", "").server
        for number, (files, expected) in enumerate(cases):
            with self.subTest(files):
                for name, text in files.items():
                    self.write(f"{number}/{name}", text)
                file = Document(server, self.write(f"{number}/a.c", CHAIN + DIVISION))
                self.assertEqual(codes(file), expected)

    def test_clangds_own_options(self) -> None:
        self.assertEqual(self.open("a.c", CHAIN, "--clang-tidy=false").diagnostics, [])
        self.assertEqual(len(self.open("a.c", CHAIN, "--enable-config=false").findings), 1)

    def test_mistake_is_a_diagnostic_until_it_is_mended(self) -> None:
        settings = self.write(".simd-tidy.yaml", "isa: sse2\neffort: hard\n")
        file = self.open("a.c", CHAIN)
        [mistake] = file.diagnostics
        self.assertEqual(mistake["severity"], 1)
        self.assertIn(f"{settings}:2:", mistake["message"])
        self.assertIn("high", mistake["message"])
        self.assertEqual(linked_page(mistake), SOURCE / "docs/configuration.md")

        settings.write_text("effort: high\n")
        file.change(CHAIN + "\n")
        self.assertEqual([each["severity"] for each in file.diagnostics], [2])


class Edits(Workspace):
    def test_a_quiet_function_is_analysed_again_when_its_meaning_changes(self) -> None:
        file = self.open("a.c", "#include <emmintrin.h>\nenum { Rest = 0xb1 };\n" + SUM)
        self.assertEqual(file.findings, [])
        file.change(file.text.replace("0xb1", "0x4e"))
        self.assertEqual([each["code"] for each in file.findings], ["simd-bug-reduction"])

    def test_a_fix_moves_with_a_function_that_an_edit_leaves_alone(self) -> None:
        def after(body: str, text: str) -> str:
            return text.replace("__m128i reverse", f"int f(void) {{{body}}}\n__m128i reverse")

        file = self.open("a.c", after("return 1;", CHAIN))
        longer = "\n  int sum = 1 + 2;\n  return sum;\n"
        file.change(after(longer, CHAIN))
        [finding] = file.findings
        self.assertEqual(file.text_at(finding), "_mm_shuffle_epi32(t, 0x4e)")
        self.assertEqual(file.fixed(finding), after(longer, FIXED_CHAIN))

    def test_a_function_is_analysed_again_when_a_comment_no_longer_declines_it(self) -> None:
        file = self.open("a.c", CHAIN.replace("__m128i reverse", "// NOLINTBEGIN\n__m128i reverse")
                         + "// NOLINTEND\n")
        self.assertEqual(file.findings, [])
        file.change(CHAIN)
        self.assertEqual(len(file.findings), 1)
