// Each reason to reject a candidate has its name, and spares a near twin.
#include "Advise/Verdict.h"
#include "Advise/Drafts.h"
#include "GraphText.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::test {
namespace {

constexpr const char *Window =
    "m128i a b; low = _mm_srli_si128(a, 6); high = _mm_slli_si128(b, 10);"
    "root = _mm_or_si128(low, high); return root;";
constexpr const char *Right = "return _mm_alignr_epi8(b, a, 6);";

class Verdict : public testing::Test {
protected:
  /// Other code than the window. Its last call must be named root.
  void startFrom(StringRef Code, StringRef Level) {
    Old = GraphText(Code);
    Allowed = unconstrained(Old.graph());
    For = targetAt(Level);
  }

  /// Replaces every call.
  Advice adviceTo(StringRef Replacement, const Flow &F) const {
    NodeList Calls;
    for (const auto [Id, N] : enumerate(F.graph().nodes()))
      if (N.isCall())
        Calls.push_back(Id);
    Advice A =
        draft(Old.rival(Replacement).graph(), {{Old.id("root")}, Calls}, F)
            .value();
    A.Check = Check;
    return A;
  }

  std::string failureOf(StringRef Replacement) {
    const Flow F(Old.graph(), Allowed);
    Advice A = adviceTo(Replacement, F);
    const StringRef Quick = firstFailedTest(A, TestStage::Quick, F, For).Test;
    return (Quick.empty() ? firstFailedTest(A, TestStage::Full, F, For).Test
                          : Quick)
        .str();
  }

  GraphText Old{Window};
  Constraints Allowed = unconstrained(Old.graph());
  Target For = targetAt("ssse3");
  CheckKind Check = CheckKind::ShuffleChain;
};

TEST_F(Verdict, ACheaperButWrongCandidate) {
  EXPECT_EQ(failureOf(Right), "");
  EXPECT_EQ(failureOf("return _mm_alignr_epi8(b, a, 5);"), "proof");
  EXPECT_EQ(failureOf("return _mm_alignr_epi8(a, b, 6);"), "proof");
}

TEST_F(Verdict, AnInstructionAboveTheCeiling) {
  Old.graph()[Old.id("low")].Ceiling = targetAt("sse2").Allowed;
  EXPECT_EQ(failureOf(Right), "instructions");
}

TEST_F(Verdict, ASlowerCandidate) {
  EXPECT_EQ(failureOf("return _mm_alignr_epi8(_mm_alignr_epi8(_mm_alignr_epi8("
                      "_mm_alignr_epi8(b, a, 1), a, 2), a, 3), a, 4);"),
            "as written");
}

TEST_F(Verdict, AGainBelowTheLeastAskedFor) {
  For.MinGain = 2.8;
  EXPECT_EQ(failureOf(Right), "");
  For.MinGain = 2.9;
  EXPECT_EQ(failureOf(Right), "worth a diff");
}

TEST_F(Verdict, AChainInsideOneHelper) {
  for (const char *Step : {"low", "high"})
    Allowed.Nodes[Old.id(Step)].HelperCall = 1;
  EXPECT_EQ(failureOf(Right), "");
  Allowed.Nodes[Old.id("root")].HelperCall = 1;
  EXPECT_EQ(failureOf(Right), "helper");
}

TEST_F(Verdict, WhatEditRefused) {
  Allowed.Refused.insert(
      adviceTo(Right, Flow(Old.graph(), Allowed)).identity());
  EXPECT_EQ(failureOf(Right), "source");
}

TEST_F(Verdict, AVectorBuiltAnewFromScalars) {
  const char *Splat = "return _mm_set1_epi32(x);";
  startFrom("i32 x; root = _mm_set_epi32(x, x, x, x); return root;", "sse4.1");
  EXPECT_EQ(failureOf(Splat), "readability");
  startFrom("i32 x; v = _mm_cvtsi32_si128(x); w = _mm_unpacklo_epi32(v, v);"
            "root = _mm_unpacklo_epi64(w, w); return root;",
            "sse4.1");
  EXPECT_EQ(failureOf(Splat), "");
}

TEST_F(Verdict, LongerOnNeon) {
  startFrom("m128i a; root = _mm_unpacklo_epi64(a, a); return root;", "sse2");
  const char *Shuffle = "return _mm_shuffle_epi32(a, 68);";
  EXPECT_EQ(failureOf(Shuffle), "gain");
  For.Neon = true;
  EXPECT_EQ(failureOf(Shuffle), "NEON");
}

// Only prices matter in the next four, so their candidates need not be right.

TEST_F(Verdict, ASumThatALoopWaitsLongerFor) {
  startFrom("m128i sum a b; root = _mm_add_epi32(sum, "
            "_mm_mullo_epi32(_mm_mullo_epi32(a, b), b)); return root;",
            "sse4.1");
  Check = CheckKind::Idiom;
  const char *SumFirst = "return _mm_madd_epi16(_mm_add_epi32(sum, a), b);";
  EXPECT_EQ(failureOf(SumFirst), "proof");
  Allowed.Loops.push_back({.Variables = {{Old.id("sum"), Old.id("root")}}});
  EXPECT_EQ(failureOf(SumFirst), "carried latency");
}

TEST_F(Verdict, AConstantThatIsCheapWithFewerExtensions) {
  startFrom("m128i a b; root = _mm_mullo_epi16(_mm_add_epi16(a, b), "
            "_mm_set1_epi16(1234)); return root;",
            "avx2");
  const char *Complement =
      "return _mm_xor_si128(_mm_add_epi16(a, b), _mm_set1_epi16(-1));";
  For.Cpus = {"skylake"};
  EXPECT_NE(failureOf(Complement), "as written at the ceiling");
  For.Allowed = targetAt("sse2").Allowed;
  EXPECT_EQ(failureOf(Complement), "as written at the ceiling");
}

TEST_F(Verdict, ABusierPortOnALaterCpu) {
  startFrom("m128 a b c d; root = _mm_shuffle_ps(_mm_shuffle_ps(a, b, 27), "
            "_mm_shuffle_ps(c, d, 27), 216); return root;",
            "sse2");
  const char *Unpacks = "return _mm_unpacklo_ps(_mm_unpackhi_ps(a, b), c);";
  EXPECT_EQ(failureOf(Unpacks), "later CPU");
  For.Cpus = {"skylake"};
  EXPECT_EQ(failureOf(Unpacks), "proof");
}

TEST_F(Verdict, AStepWhereClangHasNone) {
  const std::string Twice = "m128i a; first = _mm_shuffle_epi32(a, 27); root = "
                            "_mm_shuffle_epi32(first, 177);";
  startFrom("m128i a; root = _mm_shuffle_epi32(_mm_shuffle_epi32(a, 27), 27); "
            "return root;",
            "sse2");
  const char *Once = "return _mm_shuffle_epi32(a, 57);";
  EXPECT_EQ(failureOf(Once), "Clang");
  For.ForCompiler = Compiler::Gcc;
  EXPECT_EQ(failureOf(Once), "proof");
  For.ForCompiler = Compiler::Any;
  startFrom(Twice + "return root;", "sse2");
  EXPECT_EQ(failureOf(Once), "proof");

  // Once the loop is unrolled, the next step undoes the old two.
  GraphText Unrolled(Twice + "return _mm_shuffle_epi32(root, 78);");
  UnrolledFunction Seen{Unrolled.graph()};
  for (NodeId Id = 0; Id < Old.graph().size(); ++Id)
    Seen.Copies.push_back({Id});
  Allowed.Unrolled = std::make_shared<UnrolledFunction>(std::move(Seen));
  EXPECT_EQ(failureOf(Once), "Clang, unrolled");
  EXPECT_EQ(failureOf("return _mm_shuffle_epi32(a, 78);"), "");
}

TEST_F(Verdict, WhatClangDoesItself) {
  For.ForCompiler = Compiler::Clang;
  EXPECT_EQ(failureOf(Right), "Clang already does this");
}

TEST_F(Verdict, AProductThatComesToFeedASum) {
  startFrom("m128 a b c; root = _mm_add_ps(_mm_permute_ps(_mm_mul_ps(a, b), "
            "27), _mm_permute_ps(c, 27)); return root;",
            "avx");
  const char *Joined =
      "return _mm_permute_ps(_mm_add_ps(_mm_mul_ps(a, b), c), 27);";
  EXPECT_EQ(failureOf(Joined), "fusing");
  For.MayContract = false;
  EXPECT_EQ(failureOf(Joined), "");
}

TEST_F(Verdict, AChoiceThatMayFlushADenormal) {
  startFrom(
      "m128 a b; less = _mm_cmplt_ps(a, b); root = _mm_or_ps(_mm_and_ps(less, "
      "a), _mm_andnot_ps(less, b)); return root;",
      "sse2");
  Check = CheckKind::Idiom;
  EXPECT_EQ(failureOf("return _mm_min_ps(a, b);"), "denormals");
  For.FastMath = true;
  EXPECT_EQ(failureOf("return _mm_min_ps(a, b);"), "");
}

TEST(Draft, NoRootReadsWhatIsMadeFromIt) {
  GraphText Old(
      "m128i a; first = _mm_shuffle_epi32(a, 27);"
      "later = _mm_shuffle_epi32(first, 177); return first; return later;");
  const Constraints Allowed = unconstrained(Old.graph());
  const Flow F(Old.graph(), Allowed);
  const auto CanDraft = [&](StringRef Root, StringRef From) {
    Graph New = Old.graph().sibling();
    New.addResult(New.addCall(*findIntrinsic("_mm_shuffle_epi32"),
                              {New.addInputLike(Old[From], Old.id(From)),
                               New.addImmediate(78)})
                      .value());
    return draft(New, {{Old.id(Root)}, {Old.id(Root)}}, F).has_value();
  };
  EXPECT_TRUE(CanDraft("later", "a"));
  EXPECT_FALSE(CanDraft("first", "later"));
}

} // namespace
} // namespace simdtidy::test
