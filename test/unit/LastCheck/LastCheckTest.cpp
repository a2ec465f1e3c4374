#include "LastCheck/LastCheck.h"
#include "Scan/Invocation.h"
#include "llvm/Support/FileUtilities.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace simdtidy;

namespace {

/// Of the fix that puts New in the place of Old, as a function's body.
std::string verdictOf(StringRef Old, StringRef New, StringRef Above = "",
                      StringRef Flag = "-msse2") {
  const std::string Head =
      ("#include <tmmintrin.h>\n"
       "#define SWAP(v) _mm_shuffle_epi32(v, 0xb1)\n"
       "void touch(); void see(__m128i); void keep(__m128i *);\n"
       "struct Guard { __m128i &V; ~Guard() { see(V); } };\n" +
       Above +
       "\n__m128i f([[maybe_unused]] __m128i a, [[maybe_unused]] __m128i *p, "
       "[[maybe_unused]] __m128i *q, [[maybe_unused]] int n) {\n")
          .str();
  SmallString<128> Path;
  EXPECT_FALSE(sys::fs::createTemporaryFile("fix", "cpp", Path));
  const FileRemover AtEnd(Path);
  const ProposedFix Fix{
      std::string(Path),
      std::make_shared<SourceText>(Head + Old.str() + "\n}\n"),
      {{{static_cast<unsigned>(Head.size()), static_cast<unsigned>(Old.size())},
        New.str()}}};
  std::set<std::string> Ignored;
  const CheckedBuild Build{
      cantFail(invocationFor({".", Path, {"clang", Flag.str(), Fix.Path}, ""},
                             {CLANG_RESOURCE_DIR, "."}, std::nullopt, Ignored)),
      "."};
  return checkFixes(Fix, {Build}, Workspace()).Verdicts.front().name().str();
}

/// The right rewrite must be proved, and the wrong one differ.
void expectToTell(StringRef Original, StringRef Right, StringRef Wrong,
                  StringRef Above = "") {
  EXPECT_EQ(verdictOf(Original, Right, Above), "proved");
  EXPECT_EQ(verdictOf(Original, Wrong, Above), "differs");
}

TEST(LastCheck, Results) {
  expectToTell("return SWAP(SWAP(a));", "return a;", "return SWAP(a);");
}

TEST(LastCheck, ADifferenceOnOneInput) {
  expectToTell("return _mm_add_epi32(a, a);", "return _mm_slli_epi32(a, 1);",
               "return _mm_slli_epi32(a, 1) ^ _mm_cmpeq_epi32(a, "
               "_mm_set1_epi32(0x13579bdf));");
}

TEST(LastCheck, Stores) {
  expectToTell("p[n] = SWAP(SWAP(a)); return a;", "p[n] = a; return a;",
               "p[n + 1] = a; return a;");
}

TEST(LastCheck, ArgumentsOfCalls) {
  expectToTell("see(SWAP(SWAP(a))); return a;", "see(a); return a;",
               "see(SWAP(a)); return a;");
}

TEST(LastCheck, OrderOfCalls) {
  expectToTell("see(SWAP(SWAP(a))); touch(); return a;",
               "see(a); touch(); return a;", "touch(); see(a); return a;");
}

TEST(LastCheck, CallsMayWriteMemory) {
  expectToTell("__m128i t = SWAP(*p); touch(); return SWAP(t);",
               "__m128i t = *p; touch(); return t;", "touch(); return *p;");
}

TEST(LastCheck, PointersMayOverlap) {
  expectToTell("__m128i t = SWAP(*p); *q = a; return SWAP(t);",
               "__m128i t = *p; *q = a; return t;", "*q = a; return *p;");
}

TEST(LastCheck, VolatileReadsCount) {
  expectToTell("volatile __m128i *v = p; a = *v; a = *v; return SWAP(SWAP(a));",
               "volatile __m128i *v = p; a = *v; a = *v; return a;",
               "volatile __m128i *v = p; a = *v; return a;");
}

TEST(LastCheck, NoOtherByteIsRead) {
  expectToTell("return SWAP(SWAP(_mm_loadl_epi64(p)));",
               "return _mm_loadl_epi64(p);",
               "return _mm_move_epi64(_mm_loadu_si128(p));");
}

TEST(LastCheck, NoOtherByteIsWritten) {
  expectToTell("*p = _mm_insert_epi16(*p, n, 0); return a;",
               "*(short *)p = n; return a;",
               "*(short *)p = n; p[1] = p[1]; return a;");
}

TEST(LastCheck, NoMoreAlignmentIsNeeded) {
  expectToTell("return SWAP(SWAP(_mm_loadu_si128(p)));",
               "return _mm_loadu_si128(p);", "return _mm_load_si128(p);");
}

TEST(LastCheck, RareArms) {
  expectToTell("if (n == 12345) return SWAP(SWAP(a)); return *p;",
               "if (n == 12345) return a; return *p;",
               "if (n == 12345) return SWAP(a); return *p;");
}

TEST(LastCheck, LatePassesOfALoop) {
  expectToTell(
      "for (int i = 0; i < n; ++i) a += i == 900 ? SWAP(SWAP(p[i])) : a; "
      "return a;",
      "for (int i = 0; i < n; ++i) a += i == 900 ? p[i] : a; return a;",
      "for (int i = 0; i < n; ++i) a += i == 900 ? SWAP(p[i]) : a; return a;");
}

TEST(LastCheck, ALoopThatIsFolded) {
  expectToTell("for (int i = 0; i < 3; ++i) a = SWAP(a); return a;",
               "return SWAP(a);", "return a;");
}

TEST(LastCheck, WithoutInductionItIsBounded) {
  const StringRef Old =
      "for (int i = 0; i < n; ++i) a = _mm_add_epi32(a, p[i]); return a;";
  EXPECT_EQ(verdictOf(Old, "a = SWAP(a); for (int i = 0; i < n; ++i) a = "
                           "_mm_add_epi32(a, SWAP(p[i])); return SWAP(a);"),
            "bounded");
  EXPECT_EQ(
      verdictOf(Old,
                "a = SWAP(a); for (int i = 0; i < n; ++i) a = _mm_add_epi32(a, "
                "i == 2 ? p[i] : SWAP(p[i])); return SWAP(a);"),
      "differs");
}

TEST(LastCheck, Destructors) {
  expectToTell("{ Guard G{a}; a = SWAP(SWAP(SWAP(a))); } return *p;",
               "{ Guard G{a}; a = SWAP(a); } return *p;",
               "{ Guard G{a}; } return *p;");
}

TEST(LastCheck, Exceptions) {
  expectToTell(
      "a = SWAP(a); try { touch(); a = SWAP(SWAP(SWAP(a))); } catch (...) {} "
      "return a;",
      "a = SWAP(a); try { touch(); a = SWAP(a); } catch (...) {} return a;",
      "try { touch(); } catch (...) {} return a;");
}

TEST(LastCheck, VariablesThatEscape) {
  expectToTell("keep(&a); a = SWAP(SWAP(a)); touch(); return *p;",
               "keep(&a); touch(); return *p;",
               "keep(&a); a = SWAP(a); touch(); return *p;");
}

TEST(LastCheck, OtherArmsOfAnIf) {
  expectToTell("return SWAP(SWAP(_mm_srli_si128(a, STEP)));",
               "return _mm_srli_si128(a, STEP);",
               "return _mm_srli_si128(a, 4);",
               "#if defined(WIDE) && DEPTH > 8\n#define STEP 8\n#else\n#define "
               "STEP 4\n#endif");
}

TEST(LastCheck, Extensions) {
  const StringRef Old = "return _mm_srli_si128(a, 6) | _mm_slli_si128(*p, 10);",
                  New = "return _mm_alignr_epi8(*p, a, 6);";
  EXPECT_EQ(verdictOf(Old, New, "", "-mssse3"), "proved");
  EXPECT_EQ(verdictOf(Old, New), "broken");
}

TEST(LastCheck, Warnings) {
  const StringRef Old = "__m128i t = SWAP(a); return SWAP(t);";
  EXPECT_EQ(verdictOf(Old, "return a;"), "proved");
  EXPECT_EQ(verdictOf(Old, "__m128i t = SWAP(a); return a;"), "warns");
}

TEST(LastCheck, WhatItCannotRunDoesNotPass) {
  EXPECT_EQ(verdictOf("static void *to[] = {&&x, &&y}; goto *to[n]; x: return "
                      "*p; y: return SWAP(SWAP(a));",
                      "static void *to[] = {&&x, &&y}; goto *to[n]; x: return "
                      "*p; y: return SWAP(a);"),
            "unchecked");
}

} // namespace
