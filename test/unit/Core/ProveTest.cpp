#include "Prove/Prove.h"
#include "GraphText.h"
#include <gtest/gtest.h>

namespace simdtidy::test {
namespace {

bool proves(llvm::StringRef Before, llvm::StringRef After) {
  GraphText Old(Before);
  return proveEqual(Old.graph(), Old.rival(After).graph()).isEqual();
}

TEST(Prove, OnlyDemandedBytesCount) {
  EXPECT_TRUE(
      proves("m128i a; return _mm_shufflehi_epi16(a, 27) 0xff;", "return a;"));
  EXPECT_FALSE(
      proves("m128i a; return _mm_shufflehi_epi16(a, 27) 0x1ff;", "return a;"));
}

TEST(Prove, ADefinedLaneNeverBecomesUndefined) {
  EXPECT_TRUE(proves("m128i a; return _mm256_castsi128_si256(a);",
                     "return _mm256_zextsi128_si256(a);"));
  EXPECT_FALSE(proves("m128i a; return _mm256_zextsi128_si256(a);",
                      "return _mm256_castsi128_si256(a);"));
  EXPECT_FALSE(
      proves("m128i a; return _mm_srli_epi16(_mm_undefined_si128(), 3);",
             "return a;"));
}

TEST(Prove, IntegerSumsReorderAndFloatSumsDoNot) {
  EXPECT_TRUE(
      proves("m128i a b c; return _mm_add_epi32(_mm_add_epi32(a, b), c);",
             "return _mm_add_epi32(a, _mm_add_epi32(c, b));"));
  EXPECT_FALSE(proves("m128 a b c; return _mm_add_ps(_mm_add_ps(a, b), c);",
                      "return _mm_add_ps(a, _mm_add_ps(c, b));"));
  EXPECT_FALSE(
      proves("m128i a b c; return _mm_adds_epi8(_mm_adds_epi8(a, b), c);",
             "return _mm_adds_epi8(a, _mm_adds_epi8(c, b));"));
}

TEST(Prove, FloatAddCommutesAndMinDoesNot) {
  EXPECT_TRUE(
      proves("m128 a b; return _mm_add_ps(a, b);", "return _mm_add_ps(b, a);"));
  EXPECT_FALSE(
      proves("m128 a b; return _mm_min_ps(a, b);", "return _mm_min_ps(b, a);"));
}

TEST(Prove, TheSolverDecidesWhatTermsDoNot) {
  EXPECT_TRUE(proves("m128i a b; return _mm_sub_epi8(_mm_max_epu8(a, b), b);",
                     "return _mm_subs_epu8(a, b);"));
  // They differ for one value in four thousand million, which no sample meets.
  EXPECT_FALSE(
      proves("m128i a; return _mm_cmpeq_epi32(a, _mm_set1_epi32(0x12345678));",
             "return _mm_cmpeq_epi32(a, _mm_set1_epi32(0x12345679));"));
}

TEST(Prove, ADifferenceComesWithItsInput) {
  GraphText Old(
      "m128i a; return _mm_cmpeq_epi32(a, _mm_set1_epi32(0x12345678)) 0xf;");
  const Proof Found =
      proveEqual(Old.graph(), Old.rival("return _mm_setzero_si128();").graph());
  ASSERT_EQ(Found.Is, Proof::Different);
  for (const auto [B, Value] :
       llvm::zip(Old["a"].Value, fromInteger(0x12345678, 4)))
    EXPECT_EQ(Found.Counterexample.at(B), Value);
}

TEST(Prove, AnAssumptionNarrowsTheInputs) {
  Terms Table;
  const Bytes A = Table.makeInput(2), Limit = fromInteger(1000, 2);
  const Bytes Clamped = Table.apply(LaneOp::MinU, {A, Limit}, 2);
  const auto GivenAtMost = [&](unsigned Most) {
    const Byte Fact =
        Table.apply(LaneOp::AtLeastU, {fromInteger(Most, 2), A}, 2)[0];
    return proveEqual(A, Clamped, Table, {.NonZero = {Fact}});
  };
  EXPECT_EQ(GivenAtMost(1000).Is, Proof::Equal);
  const Proof Found = GivenAtMost(1001);
  ASSERT_EQ(Found.Is, Proof::Different);
  EXPECT_EQ(Found.Counterexample.at(A[0]) |
                (Found.Counterexample.at(A[1]) << 8),
            1001);
}

TEST(Prove, WhatItCannotTellIsUnknown) {
  GraphText Old("m128 a b; return _mm_min_ps(a, b);");
  GraphText New = Old.rival("return _mm_blendv_ps(b, a, _mm_cmplt_ps(a, b));");
  const Proof Found = proveEqual(Old.graph(), New.graph());
  EXPECT_EQ(Found.Is, Proof::Unknown);
  EXPECT_NE(Found.Why, "");
  EXPECT_TRUE(
      proveEqual(Old.graph(), New.graph(), {.MinIsAChoice = true}).isEqual());
}

TEST(Prove, NoMoreMemoryIsTouched) {
  EXPECT_TRUE(proves("ptr16 p; return _mm_loadu_si128(p) 0xff;",
                     "return _mm_loadl_epi64(p);"));
  EXPECT_FALSE(proves("ptr16 p; return _mm_loadl_epi64(p) 0xff;",
                      "return _mm_loadu_si128(p);"));
  EXPECT_FALSE(proves("ptr16 p; return _mm_maskz_loadu_epi32(3, p) 0xff;",
                      "return _mm_loadu_si128(p);"));
}

TEST(Prove, AProductStaysAsNearItsSumAsItWas) {
  GraphText Apart("m128 a b c; return _mm_add_ps(_mm_permute_ps(_mm_mul_ps(a, "
                  "b), 27), _mm_permute_ps(c, 27));");
  GraphText Joined = Apart.rival(
      "return _mm_permute_ps(_mm_add_ps(_mm_mul_ps(a, b), c), 27);");
  GraphText Moved =
      Apart.rival("return _mm_add_ps(_mm_mul_ps(_mm_permute_ps(a, 27), "
                  "_mm_permute_ps(b, 27)), _mm_permute_ps(c, 27));");
  EXPECT_TRUE(proveEqual(Apart.graph(), Joined.graph()).isEqual());
  EXPECT_FALSE(fusesAlike(Apart.graph(), Joined.graph()));
  EXPECT_FALSE(fusesAlike(Joined.graph(), Apart.graph()));
  EXPECT_TRUE(fusesAlike(Moved.graph(), Joined.graph()));
}

} // namespace
} // namespace simdtidy::test
