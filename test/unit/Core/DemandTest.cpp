
#include "GraphText.h"
#include <gtest/gtest.h>

namespace simdtidy::test {
namespace {

TEST(Demand, FollowsShufflesAndWholeLanes) {
  GraphText Text(
      "m128i a b; return _mm_srli_si128(_mm_add_epi32(_mm_shuffle_epi32(a, "
      "27), b), 4) 1;");
  const std::vector<ByteMask> Demanded = Text.graph().demandedBytes();
  EXPECT_EQ(Demanded[Text.id("a")], 0x0f00U);
  EXPECT_EQ(Demanded[Text.id("b")], 0x00f0U);
}

TEST(Demand, IncludesZerosThatAnOrReliesOn) {
  GraphText Text("m128i a b; t = _mm_srli_si128(a, 8); return _mm_or_si128(t, "
                 "_mm_slli_si128(b, 8));");
  EXPECT_EQ(Text.graph().demandedBytes()[Text.id("t")], 0xffffU);
}

} // namespace
} // namespace simdtidy::test
