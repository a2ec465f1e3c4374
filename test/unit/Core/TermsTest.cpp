#include "Graph/Terms.h"
#include "GraphText.h"
#include <gtest/gtest.h>
#include <random>

namespace simdtidy::test {
namespace {

/// Operand bytes of every kind that a simplification looks for.
Bytes randomOperand(unsigned Size, Terms &Table, std::mt19937 &Random) {
  static constexpr Byte Constants[] = {0, 0, 0xff, 0x80, 8};
  const Bytes Inputs = Table.makeInput(Size);
  Bytes Value;
  for (const Byte Input : Inputs) {
    const Byte Choices[] = {
        Input, Input, Constants[Random() % std::size(Constants)],
        Table.sign(Value.empty() ? Input : Value.back()),
        Table.apply(LaneOp::And, {Input, Byte(Random() % 256)}, 1)[0]};
    Value.push_back(Choices[Random() % std::size(Choices)]);
  }
  return Value;
}

unsigned laneSizeFor(LaneOp Op, std::mt19937 &Random) {
  using enum LaneOp;
  if (isBitwise(Op))
    return 1;
  if (Op == Lookup)
    return 16;
  if (llvm::is_contained({MulWideS, MulWideU, SumAbsDiff, TopBits, Affine}, Op))
    return 8;
  if (Op == MulHighRound || Op == MulAddBytes)
    return 2;
  if (Op == MinPosition || Op == MulAddWords)
    return Op == MinPosition ? 16 : 4;
  if (Op == DotBytes || Op == DotWords)
    return 4;
  // No instruction does these on lanes of eight bytes.
  const bool IsNarrow = (Op >= AddSatS && Op <= SubSatU) || Op == MulHighS ||
                        Op == MulHighU || Op == Average;
  return 2U << (Random() % (IsNarrow ? 2 : 3));
}

TEST(Terms, SimplifyingAndKnownBitsKeepEveryValue) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (unsigned Trial = 0; Trial < 20'000; ++Trial) {
    const auto Op = static_cast<LaneOp>(
        1 + (Trial % static_cast<unsigned>(LaneOp::FlipSign)));
    const unsigned Size = laneSizeFor(Op, Random),
                   Param = Random() % (Size * 8 + 4);
    const bool Narrows = Op >= LaneOp::NarrowS && Op <= LaneOp::NarrowU;
    const unsigned ResultSize =
        Op == LaneOp::TopBits || Op == LaneOp::Lookup ? 1 : Size >> Narrows;
    Terms Table;
    llvm::SmallVector<Bytes, 3> Operands;
    while (Operands.size() < operandCount(Op))
      Operands.push_back(randomOperand(
          Op == LaneOp::Lookup && !Operands.empty() ? 1 : Size, Table, Random));
    const Bytes Result = Table.apply(Op, llvm::to_vector_of<BytesRef>(Operands),
                                     ResultSize, Param);

    Sample Values(Table, Trial / 64);
    for (Bytes &Operand : Operands)
      for (Byte &B : Operand)
        B = Values.valueOf(B);
    const Bytes Expected =
        compute(Op, llvm::to_vector_of<BytesRef>(Operands), ResultSize, Param);
    for (const auto [B, Value] : llvm::zip_equal(Result, Expected)) {
      const Byte Sign = Table.sign(B);
      ASSERT_EQ(Values.valueOf(B), Value) << "trial " << Trial;
      ASSERT_EQ(Values.valueOf(Sign), Value & 0x80 ? 0xff : 0)
          << "trial " << Trial;
      ASSERT_EQ((Value & Table[B].KnownZero) | (~Value & Table[B].KnownOne), 0U)
          << "trial " << Trial;
    }
  }
}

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
