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

/// Takes all advice but that for one root.
class ChoosySite : public Site {
public:
  explicit ChoosySite(NodeId Refused) : Refused(Refused) {}
  bool canReplace(NodeId /*Root*/) override { return true; }
  bool canRead(NodeId /*Value*/, NodeId /*Root*/) override { return true; }
  bool accept(const Advice &A) override {
    if (A.Roots.front() == Refused)
      return false;
    Taken += callsOf(A.After) + ";";
    return true;
  }

  NodeId Refused;
  std::string Taken;
};

class Memo : public testing::Test {
protected:
  std::string adviceOn(GraphText Function, llvm::StringRef Level = "ssse3",
                       llvm::StringRef Refused = "") {
    ChoosySite Source(Refused.empty() ? NoNode : Function.id(Refused));
    Remembered.advise(Function.graph(), targetAt(Level), Source);
    return Source.Taken;
  }

  AdviceMemo Remembered;
};

TEST_F(Memo, SearchesOnceForEqualGraphs) {
  for (unsigned Unit = 0; Unit < 3; ++Unit) {
    EXPECT_EQ(adviceOn(GraphText(TwoChains)), "shuffle_epi32;alignr_epi8;");
    Remembered.forgetUnused();
  }
  EXPECT_EQ(Remembered.searches(), 1U);
}

TEST_F(Memo, ForgetsWhatAUnitDidNotUse) {
  adviceOn(GraphText(TwoChains));
  Remembered.forgetUnused();
  Remembered.forgetUnused();
  adviceOn(GraphText(TwoChains));
  EXPECT_EQ(Remembered.searches(), 2U);
}

TEST_F(Memo, TellsTargetsAndPinsApart) {
  adviceOn(GraphText(TwoChains));
  EXPECT_EQ(adviceOn(GraphText(TwoChains), "sse2"), "shuffle_epi32;");
  GraphText Pinned(TwoChains);
  Pinned.graph()[Pinned.id("second")].Pinned = true;
  EXPECT_EQ(adviceOn(Pinned), "alignr_epi8;");
}

TEST_F(Memo, SearchesOnFromAnAnswerThatDiffers) {
  adviceOn(GraphText(TwoChains));
  EXPECT_EQ(adviceOn(GraphText(TwoChains), "ssse3", "first"), "shuffle_epi32;");
  EXPECT_EQ(adviceOn(GraphText(TwoChains), "ssse3", "second"), "alignr_epi8;");
  EXPECT_EQ(adviceOn(GraphText(TwoChains)), "shuffle_epi32;alignr_epi8;");
}

} // namespace
} // namespace simdtidy::test
