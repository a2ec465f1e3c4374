#include "Core/GraphText.h"
#include "Measure/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::test {
namespace {

/// With one compiler, as each takes a while.
Measurement measured(const Graph &Before, const Graph &After,
                     const Target &For = targetAt("sse2")) {
  Bench Here = Bench::ofHost();
  Here.Compilers = {"gcc"};
  return measure(Before, After, For, Here);
}

Measurement measured(StringRef Before, StringRef After,
                     const Target &For = targetAt("sse2")) {
  GraphText Old(Before);
  return measured(Old.graph(), Old.rival(After).graph(), For);
}

/// What came of it, without the figures.
std::string outcome(const Measurement &Taken) {
  std::vector<std::string> Words;
  for (const Trial &Tried : Taken.Trials) {
    if (Tried.Throughput && Tried.Throughput->Before > 0 &&
        Tried.Throughput->After > 0)
      Words.emplace_back(Tried.Latency ? "throughput, latency" : "throughput");
    else
      Words.push_back(Tried.ResultsDiffer ? "differ" : Tried.Failure);
  }
  return Taken.NotMeasured + join(Words, "; ");
}

constexpr StringRef TwoShuffles =
    "m128i a; return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);";

TEST(Measure, TimesEqualSequencesWithBothCompilers) {
  GraphText Old(TwoShuffles);
  EXPECT_EQ(
      outcome(measure(Old.graph(),
                      Old.rival("return _mm_shuffle_epi32(a, 0x1b);").graph(),
                      targetAt("sse2"), Bench::ofHost())),
      "throughput, latency; throughput, latency");
}

TEST(Measure, NoticesOtherResults) {
  const Measurement Taken =
      measured(TwoShuffles, "return _mm_shuffle_epi32(a, 0x1a);");
  EXPECT_EQ(outcome(Taken), "differ");
  EXPECT_TRUE(Taken.resultsDiffer());
}

TEST(Measure, ComparesOnlyDemandedBytes) {
  EXPECT_EQ(outcome(measured("m128i a b; return _mm_unpacklo_epi32(a, b) 0xf;",
                             "return a 0xf;")),
            "throughput, latency");
}

TEST(Measure, ComparesMemory) {
  const StringRef Stores = "ptr16 p; m128i a; s = _mm_storel_epi64(p, a);";
  EXPECT_EQ(
      outcome(measured(Stores, "s = _mm_storel_epi64(p, _mm_move_epi64(a));")),
      "throughput");
  EXPECT_EQ(outcome(measured(Stores, "s = _mm_storeu_si128(p, a);")), "differ");
}

TEST(Measure, HonoursWhatIsKnownOfAnInput) {
  GraphText Function("m128i a; t = _mm_srli_epi16(a, 8);");
  Graph Before = Function.graph().sibling();
  Graph After = Before.sibling();
  const NodeId Words = Before.addInputLike(Function["t"], 0);
  const NodeId LowBytes =
      Before.addConstant(Function["t"].Ty, {255, 0, 255, 0, 255, 0, 255, 0, 255,
                                            0, 255, 0, 255, 0, 255, 0});
  Before.addResult(
      *Before.addCall(*findIntrinsic("_mm_and_si128"), {Words, LowBytes}));
  After.addResult(After.addInputLike(Function["t"], 0));
  EXPECT_EQ(outcome(measured(Before, After)), "throughput, latency");
}

TEST(Measure, WritesTheLanguagesOwnForms) {
  GraphText Old(
      "m128 a; return _mm_cvtss_f32(_mm_add_ss(_mm_movehl_ps(a, a), a));");
  GraphText New = Old.rival("");
  Graph &G = New.graph();
  const Type Float = parseType("f32").value();
  const auto Lane = [&](int Index) {
    return *G.addCall(
        languageRow(Family::Extract, Float, {New["a"].Ty, ImmediateType}, 4),
        {New.id("a"), G.addImmediate(Index)});
  };
  G.addResult(*G.addCall(
      languageRow(Family::Lanewise, Float, {Float, Float}, 4, LaneOp::FAdd),
      {Lane(0), Lane(2)}));
  EXPECT_EQ(outcome(measured(Old.graph(), G)), "throughput, latency");
}

TEST(Measure, LetsSimdeEmulateWhatTheBuildLacks) {
  Target Narrow = targetAt("sse2");
  Narrow.Simde = true;
  EXPECT_EQ(outcome(measured(
                "m256i a; return _mm256_shuffle_epi32(_mm256_shuffle_epi32(a, "
                "0xb1), 0x4e);",
                "return _mm256_shuffle_epi32(a, 0x1b);", Narrow)),
            "throughput, latency");
}

TEST(Measure, SaysWhyItCannot) {
  GraphText Code("m128i a; return _mm_alignr_epi8(a, a, 3);");
  const auto On = [&](StringRef Level, std::vector<std::string> Compilers) {
    return describe(measure(Code.graph(), Code.graph(), targetAt("ssse3"),
                            {targetAt(Level).Native, std::move(Compilers)}))[0];
  };
  EXPECT_EQ(On("sse3", {"gcc"}), "not measured: this CPU lacks ssse3");
  EXPECT_EQ(On("ssse3", {}), "not measured: neither gcc nor clang is in PATH");
  EXPECT_EQ(On("ssse3", {"false"}), "not measured with false: exit status 1");
}

TEST(Verdict, IsSlowerOnlyBeyondTheNoise) {
  const Timing Slower{1, 1.2, 1.1, 1.3};
  const Timing Noisy{1, 1.2, 0.9, 1.5};
  const Timing Faster{1, 0.5, 0.4, 0.6};
  const auto IsSlower = [](Timing Throughput, Timing Latency) {
    return Trial{.Throughput = Throughput, .Latency = Latency}.isSlower();
  };
  EXPECT_TRUE(IsSlower(Slower, Faster));
  EXPECT_TRUE(IsSlower(Noisy, Slower));
  EXPECT_FALSE(IsSlower(Noisy, Noisy));
  EXPECT_FALSE(IsSlower(Faster, Slower));
}

TEST(Markdown, KeepsAPathAsText) {
  const auto Taken = std::make_shared<Measurement>(
      Measurement{.Trials = {{.Command = {"gcc"},
                              .Throughput = Timing{1, 0.5, 0.4, 0.6}}}});
  const std::string Text =
      markdownFor({{"a|b\n<i>.c:3", "_mm_x", "fix-1.c", Taken}}, "znver3");
  EXPECT_EQ(StringRef(Text).rtrim().rsplit('\n').second,
            "| a\\|b \\<i\\>.c:3 | \\_mm\\_x | gcc | 1.00 -> 0.50 ns (-60% to "
            "-40%) |  | faster | fix-1.c |");
}

} // namespace
} // namespace simdtidy::test
