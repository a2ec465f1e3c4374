#include "Equate/Equate.h"
#include "Equate/NormalForm.h"
#include "Exact/FloatNumbers.h"
#include "Exact/RandomNumbers.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Every sample is the same, so that each verdict falls to the proofs.
Equating equate(ExprTable &Table, const Equation &Wanted, uint64_t SolverWork,
                ArrayRef<Number> Given = {}) {
  return Equator(1'000'000, SolverWork)
      .equate(Table, Wanted, Given, Wanted.Reference.id() + 1,
              [](const Expression &Input, unsigned) {
                return std::clamp<Wide>(0, Input.Known.Least,
                                        Input.Known.Greatest);
              });
}

bool areEqualEverywhere(const RandomNumbers::Known &A,
                        const RandomNumbers::Known &B, unsigned Bits) {
  return llvm::equal(A.Values, B.Values, [&](Wide Left, Wide Right) {
    return (Left - Right) % twoTo(Bits) == 0;
  });
}

TEST(NormalForms, NeverJoinOrNarrowWrongly) {
  for (unsigned Seed = 1; Seed <= 1500; ++Seed) {
    RandomNumbers Made(Seed);
    while (Made.All.size() < 30)
      Made.grow();
    NormalForms Forms(Made.Table);
    std::vector<Number> Settled;
    for (const RandomNumbers::Known &Each : Made.All) {
      const Number Now =
          Each.Is.isConstant() ? Each.Is : Number(Made.Table, Each.Is.id());
      Forms.tightenThroughQuotients(Now);
      Settled.push_back(
          Forms.settle(Now.isConstant() ? Now : Number(Made.Table, Now.id())));
    }
    Valuation Values(Made.Table, Settled);
    for (unsigned Case = Seed % 3; Case < RandomNumbers::Cases; Case += 3) {
      Values.run([&](const Expression &Input) {
        return RandomNumbers::valueOf(Input.Label, Case);
      });
      for (const auto [Each, Now] : zip(Made.All, Settled))
        ASSERT_TRUE(Values.of(Now) == Each.Values[Case] &&
                    Now.least() <= Each.Values[Case] &&
                    Each.Values[Case] <= Now.greatest())
            << "seed " << Seed;
    }
    for (unsigned A = 0, Bits = 1 + (Seed % 4); A < Settled.size(); ++A)
      for (unsigned B = 0; B < A; ++B)
        ASSERT_TRUE(!Forms.areCongruent(Settled[A], Settled[B], Bits) ||
                    areEqualEverywhere(Made.All[A], Made.All[B], Bits))
            << "seed " << Seed;
  }
}

TEST(Equator, AgreesWithTryingEveryInput) {
  std::array<unsigned, 2> Counts = {};
  for (unsigned Seed = 1; Seed <= 250; ++Seed) {
    RandomNumbers Made(Seed);
    while (Made.All.size() < 24)
      Made.grow();
    const unsigned Bits = 1 + (Seed % 6);
    for (const RandomNumbers::Known &A : ArrayRef(Made.All).drop_back()) {
      const RandomNumbers::Known &B = Made.All.back();
      if ((A.Values[512 + 128] - B.Values[512 + 128]) % twoTo(Bits) != 0)
        continue;
      const bool AreEqual = areEqualEverywhere(A, B, Bits);
      ++Counts[AreEqual];
      ASSERT_EQ(equate(Made.Table, {A.Is, B.Is, Bits}, 100'000).Is,
                AreEqual ? Equating::Equal : Equating::Different)
          << "seed " << Seed;
    }
  }
  EXPECT_GT(std::min(Counts[0], Counts[1]), 100U);
}

TEST(Equator, NeedsNoSolverForAveragesAndRemainders) {
  ExprTable Table;
  const Number A = Table.input(0, 255, OnData, 0),
               B = Table.input(0, 255, OnData, 1),
               C = Table.input(0, 255, OnData, 2);
  const Number Filtered = (A + (B * 2) + C + 2) >> 2;
  EXPECT_EQ(equate(Table, {Filtered, (((A + C) >> 1) + B + 1) >> 1, 8}, 0).Is,
            Equating::Equal);
  EXPECT_EQ(equate(Table,
                   {((((A * 200) % 251) + (B * 200)) % 251),
                    ((A + B) * 200) % 251, 8},
                   0)
                .Is,
            Equating::Equal);
  EXPECT_EQ(
      equate(Table, {lesser(lesser(A, B), C), lesser(A, lesser(C, B)), 8}, 0)
          .Is,
      Equating::Equal);
  EXPECT_EQ(
      equate(Table, {Filtered, (((A + C + 1) >> 1) + B + 1) >> 1, 8}, 1000).Is,
      Equating::Different);
}

TEST(Equator, FindsOneValueInFourBillionUnlessItIsExcluded) {
  ExprTable Table;
  const Number X = Table.input(0, UINT32_MAX, OnData, 7),
               IsRare = isEqual(X * 3, 0x12345678 * 3);
  const Equation Wanted{X, choose(IsRare, 0, X), 32};
  const Equating Found = equate(Table, Wanted, 10'000);
  ASSERT_EQ(Found.Is, Equating::Different);
  EXPECT_TRUE(Found.Inputs.at(7) == 0x12345678);
  EXPECT_EQ(equate(Table, Wanted, 10'000, isBitSet(X, 0)).Is, Equating::Equal);
}

TEST(Equator, TellsReorderedFloatsFromOtherOnes) {
  ExprTable Table;
  const auto Input = [&](uint64_t Label) {
    return FloatNumber{Table.input(0, UINT32_MAX, OnData, Label), 32};
  };
  const FloatNumber A = Input(0), B = Input(1), C = Input(2),
                    Sum = (A * B) + C + A;
  const auto Compare = [&](const FloatNumber &Other) {
    return Equator(1'000'000, 10'000)
        .equate(Table, Equation{Sum.Bits, Other.Bits, 32, true}, {},
                Sum.Bits.id() + 1,
                [](const Expression &Each, unsigned Sample) {
                  return FloatNumber::of(0.37 * (Sample + 1) / (Each.Label + 3),
                                         32)
                      .Bits.value();
                })
        .Is;
  };
  EXPECT_EQ(Compare(A + (C - (-B * A))), Equating::Equal);
  EXPECT_EQ(Compare(fusedMultiplyAdd(A, B, A + C)), Equating::Reordered);
  EXPECT_EQ(Compare(fusedMultiplyAdd(A, B, A - C)), Equating::Different);
  EXPECT_EQ(Compare(fusedMultiplyAdd(A, C, A + C)), Equating::Different);
}

} // namespace

} // namespace simdtidy::exact
