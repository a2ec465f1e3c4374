#include "Exact/FloatNumbers.h"
#include "Exact/RandomNumbers.h"
#include "Execute/GuardTable.h"
#include <cmath>
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::exact {
namespace {

TEST(Number, KeepsItsValueAndBoundsThroughRewriting) {
  for (unsigned Seed = 1; Seed <= 1500; ++Seed) {
    RandomNumbers Made(Seed);
    while (Made.All.size() < 24)
      Made.grow();
    std::vector<Number> Roots;
    Roots.reserve(Made.All.size());
    for (const RandomNumbers::Known &Each : Made.All)
      Roots.push_back(Each.Is);
    Valuation Values(Made.Table, Roots);
    for (unsigned Case = Seed % 3; Case < RandomNumbers::Cases; Case += 3) {
      Values.run([&](const Expression &Input) {
        return RandomNumbers::valueOf(Input.Label, Case);
      });
      for (const RandomNumbers::Known &Each : Made.All)
        ASSERT_TRUE(Values.of(Each.Is) == Each.Values[Case]) << "seed " << Seed;
      for (const ExprId Id : Values.cone()) {
        const Bounds &Known = Made.Table[Id].Known;
        ASSERT_TRUE(Known.Least <= Values[Id] && Values[Id] <= Known.Greatest &&
                    (Values[Id] & ~Known.Unknown) == Known.Ones)
            << "seed " << Seed;
      }
    }
  }
}

TEST(Number, GivesClampsOneForm) {
  ExprTable Table;
  const Number X = Table.input(-40000, 40000, OnData, 0);
  EXPECT_TRUE(choose(isLess(255, X), 255, choose(isLess(X, 0), 0, X)) ==
              saturated(saturated(X, 16, true), 8, false));
  EXPECT_FALSE(saturated(X, 8, true) == saturated(X, 8, false));
}

TEST(Number, FindsTheRangeThatAConditionLeaves) {
  ExprTable Table;
  const Number X = Table.input(INT32_MIN, INT32_MAX, OnScalar, 0);
  const ImpliedRange Unsigned =
      rangesImpliedBy(isLess(wrapped(X, 32, false), 4097)).at(0);
  EXPECT_TRUE(Unsigned.Least == 0 && Unsigned.Greatest == 4096 &&
              Unsigned.IsExact);
  const ImpliedRange Listed =
      rangesImpliedBy(isEqual(X, 8) | isEqual(X, 12)).at(0);
  EXPECT_TRUE(Listed.Least == 8 && Listed.Greatest == 12 && !Listed.IsExact);
}

TEST(FloatNumber, RoundsAndComparesAsTheHostDoes) {
  std::vector<float> Values = {
      0.0F,  -0.0F,  0.5F,    -0.5F,   0.49999997F, 1.5F,    2.5F,
      -2.5F, 1e-45F, -1e-45F, 0x1p23F, 0x1p31F,     0x1p62F, 8388607.5F};
  std::minstd_rand Random(1);
  while (Values.size() < 200)
    Values.push_back(std::ldexp(static_cast<int>(Random() % 2001) - 1000,
                                static_cast<int>(Random() % 30) - 12));
  for (const float Value : Values) {
    const FloatNumber A = FloatNumber::of(Value, 32);
    for (const auto &[Mode, Whole] :
         {std::pair(Rounding::Nearest, std::nearbyint(Value)),
          {Rounding::Down, std::floor(Value)},
          {Rounding::Up, std::ceil(Value)},
          {Rounding::TowardZero, std::trunc(Value)},
          {Rounding::NearestAway, std::round(Value)}})
      ASSERT_TRUE(A.toInteger(Mode) == static_cast<int64_t>(Whole)) << Value;
    for (const float Other : Values)
      ASSERT_EQ(
          compareFloats(A, FloatNumber::of(Other, 32), IfLess | IfEqual) != 0,
          Value <= Other);
    EXPECT_TRUE(compareFloats(A, FloatNumber::of(NAN, 32),
                              IfLess | IfEqual | IfGreater) == 0);
  }
}

TEST(GuardTable, JoinsTheArmsOfBranchesToWhatHeldBefore) {
  ExprTable Table;
  GuardTable Guards(Table);
  const Number X = Table.input(0, 255, OnData, 0);
  const Guard Outer = Guards.of(isLess(X, 100)),
              Inner = Guards.of(isEqual(X, 7));
  const Guard Then = Guards.both(Outer, Inner),
              Else = Guards.unless(Outer, Inner);
  EXPECT_EQ(Guards.either(Then, Else), Outer);
  EXPECT_EQ(Guards.both(Then, Else), Never);
  EXPECT_EQ(Guards.given(Then, Outer), Inner);
  EXPECT_EQ(Guards.of(Guards.truthOf(Else)), Else);
}

} // namespace

} // namespace simdtidy::exact
