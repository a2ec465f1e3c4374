// Remembered advice must be what a search would give.
#include "Advise/Memo.h"
#include "GraphText.h"
#include <gtest/gtest.h>

namespace simdtidy::test {
namespace {

constexpr const char *TwoChains =
    "m128i a, b;"
    "first = _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));"
    "second = _mm_shuffle_epi32(_mm_shuffle_epi32(b, 177), 78);"
    "return first; return second;";

class Memo : public testing::Test {
protected:
  /// Refused names a root whose best advice Edit could not write.
  std::string adviceOn(GraphText Function, llvm::StringRef Level = "ssse3",
                       llvm::StringRef Refused = "") {
    const Graph &G = Function.graph();
    Constraints Allowed = unconstrained(G);
    if (!Refused.empty())
      for (const RankedAdvice &Place : advise(G, Allowed, targetAt(Level)))
        if (Place.front().Roots.front() == Function.id(Refused))
          Allowed.Refused.insert(Place.front().identity());
    std::string Taken;
    for (const RankedAdvice &Place :
         Remembered.advise(G, Allowed, targetAt(Level)))
      if (Place.front().Withheld.empty())
        Taken += callsOf(Place.front().After) + ";";
    return Taken;
  }

  AdviceMemo Remembered;
};

TEST_F(Memo, SearchesOnceForEqualGraphs) {
  for (unsigned Unit = 0; Unit < 3; ++Unit)
    EXPECT_EQ(adviceOn(GraphText(TwoChains)), "shuffle_epi32;alignr_epi8;");
  EXPECT_EQ(Remembered.searches(), 1U);
}

TEST_F(Memo, TellsTargetsAndPinsApart) {
  adviceOn(GraphText(TwoChains));
  EXPECT_EQ(adviceOn(GraphText(TwoChains), "sse2"), "shuffle_epi32;");
  GraphText Pinned(TwoChains);
  Pinned.graph()[Pinned.id("second")].Pinned = true;
  EXPECT_EQ(adviceOn(Pinned), "alignr_epi8;");
}

TEST_F(Memo, TellsConstraintsApart) {
  adviceOn(GraphText(TwoChains));
  EXPECT_EQ(adviceOn(GraphText(TwoChains), "ssse3", "first"), "shuffle_epi32;");
  EXPECT_EQ(adviceOn(GraphText(TwoChains)), "shuffle_epi32;alignr_epi8;");
  EXPECT_EQ(Remembered.searches(), 2U);
}

TEST(Advise, LeavesItsArgumentsAsTheyAre) {
  GraphText Function("m128i a b; return _mm_add_epi32(_mm_shuffle_epi32(a, "
                     "27), _mm_shuffle_epi32(b, 27));");
  const unsigned Terms = Function.graph().terms().size();
  const std::vector<Advice> All = adviceFor(Function.graph(), targetAt("sse2"));
  ASSERT_EQ(All.size(), 1U);
  All.front().After.terms().makeInput(16);
  EXPECT_EQ(Function.graph().terms().size(), Terms);
}

} // namespace
} // namespace simdtidy::test
