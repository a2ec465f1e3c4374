// Every form that is derived from LaneOps.def, against the concrete one. The
// catalog's tests hold the concrete one against the processor.
#include "Combine/Emitter.h"
#include "Prove/Numbers.h"
#include "Prove/Solver.h"
#include "llvm/ADT/Sequence.h"
#include <gtest/gtest.h>
#include <random>

using namespace llvm;

namespace simdtidy::test {
namespace {

/// An operation on lanes of one size.
struct SizedOp {
  LaneOp Op;
  unsigned Size;

  unsigned resultSize() const {
    return has(Op, trait::GivesAByte) ? 1 : Size >> has(Op, trait::Narrows);
  }
  unsigned operandSize(unsigned Index) const {
    return Op == LaneOp::Lookup && Index ? 1 : Size;
  }
  unsigned randomParam(std::mt19937 &Random) const {
    return Random() % (has(Op, trait::Shifts) ? (Size * 8) + 4 : 256);
  }
  Bytes applyTo(ArrayRef<Bytes> In, unsigned Param, Terms &Table) const {
    return Table.apply(Op, to_vector_of<BytesRef>(In), resultSize(), Param);
  }
  Bytes computeOn(ArrayRef<Bytes> In, unsigned Param) const {
    return compute(Op, to_vector_of<BytesRef>(In), resultSize(), Param);
  }
};

std::vector<SizedOp> integerOps() {
  std::vector<SizedOp> All;
  for (const unsigned Number : seq(LaneOpCount))
    for (const unsigned Size : {1, 2, 4, 8, 16})
      if (const auto Op = static_cast<LaneOp>(Number);
          !isFloat(Op) && (columnsOf(Op).Sizes & Size))
        All.push_back({Op, Size});
  return All;
}

/// Runs the check some times for each of those, with a seed of its own.
void forEachOp(unsigned Times,
               function_ref<void(SizedOp, std::mt19937 &)> Check) {
  unsigned Seed = 0;
  for (const SizedOp Each : integerOps())
    for (unsigned Time = 0; Time < Times && !testing::Test::HasFailure();
         ++Time) {
      SCOPED_TRACE(testing::Message() << "operation " << int(Each.Op) << " on "
                                      << Each.Size << " bytes, seed " << Seed);
      std::mt19937 Random(Seed++);
      Check(Each, Random);
    }
}

/// Operand bytes of every kind that a simplification looks for.
Bytes mixedBytes(unsigned Size, Terms &Table, std::mt19937 &Random) {
  static constexpr Byte Constants[] = {0, 0, 0xff, 0x80, 8};
  Bytes Value;
  for (const Byte Input : Table.makeInput(Size)) {
    const Byte Choices[] = {
        Input, Input, Constants[Random() % std::size(Constants)],
        Table.sign(Value.empty() ? Input : Value.back()),
        Table.apply(LaneOp::And, {Input, Byte(Random() % 256)}, 1)[0]};
    Value.push_back(Choices[Random() % std::size(Choices)]);
  }
  return Value;
}

SmallVector<Bytes, 3> mixedOperands(SizedOp Each, Terms &Table,
                                    std::mt19937 &Random) {
  SmallVector<Bytes, 3> In;
  for (const unsigned Index : seq(operandCount(Each.Op)))
    In.push_back(mixedBytes(Each.operandSize(Index), Table, Random));
  return In;
}

Bytes valueOf(BytesRef Value, Sample &Values) {
  return Bytes(map_range(Value, [&](Byte B) { return Values.valueOf(B); }));
}

SmallVector<Bytes, 3> valuesOf(ArrayRef<Bytes> In, Sample &Values) {
  return SmallVector<Bytes, 3>(
      map_range(In, [&](BytesRef Each) { return valueOf(Each, Values); }));
}

SmallVector<Bytes, 3> constantOperands(SizedOp Each, std::mt19937 &Random) {
  Terms Table;
  const SmallVector<Bytes, 3> In = mixedOperands(Each, Table, Random);
  Sample Values(Table, Random());
  return valuesOf(In, Values);
}

int64_t signedValueOf(BytesRef Constant) {
  return SignExtend64(toInteger(Constant), 8 * Constant.size());
}

TEST(Formulas, SimplifiedTermsAndKnownBits) {
  forEachOp(150, [](SizedOp Each, std::mt19937 &Random) {
    Terms Table;
    const unsigned Param = Each.randomParam(Random);
    const SmallVector<Bytes, 3> In = mixedOperands(Each, Table, Random);
    const Bytes Result = Each.applyTo(In, Param, Table);
    Sample Values(Table, Random());
    const Bytes Expected = Each.computeOn(valuesOf(In, Values), Param);
    for (const auto [B, Value] : zip_equal(Result, Expected)) {
      const Byte Sign = Table.sign(B);
      EXPECT_EQ(Values.valueOf(B), Value);
      EXPECT_EQ(Values.valueOf(Sign), Value & 0x80 ? 0xff : 0);
      EXPECT_EQ((Value & Table[B].KnownZero) | (~Value & Table[B].KnownOne),
                0U);
    }
  });
}

TEST(Formulas, SolverTerms) {
  forEachOp(1, [](SizedOp Each, std::mt19937 &Random) {
    Terms Table;
    const unsigned Param = Each.randomParam(Random);
    const SmallVector<Bytes, 3> Constants = constantOperands(Each, Random);
    // The inputs are unknown to the terms, and fixed only for the solver.
    SmallVector<Bytes, 3> In;
    ProofAssumptions Given;
    for (const Bytes &Constant : Constants)
      for (const auto [B, Value] :
           zip(In.emplace_back(Table.makeInput(Constant.size())), Constant))
        Given.NonZero.push_back(Table.apply(LaneOp::Equal, {B, Value}, 1)[0]);
    const Bytes Result = Each.applyTo(In, Param, Table);
    Bytes Expected = Each.computeOn(Constants, Param);
    const bool IsSpoilt = Random() % 4 == 0;
    Expected.back() ^= IsSpoilt;
    EXPECT_EQ(askSolver(Result, Expected, Table, Given).Is,
              IsSpoilt ? Proof::Different : Proof::Equal);
  });
}

TEST(Formulas, PortableIR) {
  LLVMContext Context;
  Emitter IR(Context, {}, false);
  const auto LaneOf = [&](BytesRef Constant) -> Value * {
    APInt Number(8 * Constant.size(), 0);
    for (const auto [Index, B] : enumerate(Constant))
      Number.insertBits(B, 8 * Index, 8);
    return ConstantVector::get(ConstantInt::get(Context, Number));
  };
  // The builder folds instructions on constants.
  forEachOp(40, [&](SizedOp Each, std::mt19937 &Random) {
    const unsigned Param = Each.randomParam(Random);
    const SmallVector<Bytes, 3> In = constantOperands(Each, Random);
    EXPECT_EQ(IR.byFormula(Each.Op, to_vector(map_range(In, LaneOf)), Param,
                           8 * Each.resultSize()),
              LaneOf(Each.computeOn(In, Param)));
  });
}

/// Lanes that the operation and a few plain ones make from two inputs and from
/// each other, so that ranges are narrow and some lanes are equal.
std::vector<Bytes> relatedLanes(SizedOp Tested, Terms &Table,
                                std::mt19937 &Random) {
  using enum LaneOp;
  const unsigned Size = Tested.Size;
  const auto Padded = [&](Bytes Low, Byte Fill) {
    Low.resize(Size, Fill);
    return Low;
  };
  const Bytes Small = Table.makeInput(1);
  std::vector<Bytes> Lanes = {
      Table.makeInput(Size),
      Padded(Small, 0),
      Padded(Small, Table.sign(Small[0])),
      Padded({}, 0),
      Padded({1}, 0),
      Padded({}, 0xff),
      fromInteger(uint64_t{1} << ((8 * Size) - 1), Size)};
  while (Lanes.size() < 24) {
    static constexpr LaneOp Others[] = {Add,  Sub,       Mul,
                                        MinS, ShiftLeft, ShiftRightS};
    const SizedOp Next =
        Random() % 2 ? Tested
                     : SizedOp{Others[Random() % std::size(Others)], Size};
    SmallVector<Bytes, 3> In;
    while (In.size() < operandCount(Next.Op))
      In.push_back(Lanes[Random() % Lanes.size()]);
    Bytes New = Padded(Next.applyTo(In, Next.randomParam(Random), Table), 0);
    if (Random() % 6 == 0)
      New.back() = Lanes[Random() % Lanes.size()].back();
    Lanes.push_back(std::move(New));
  }
  return Lanes;
}

TEST(Formulas, RangesAndPolynomials) {
  unsigned NarrowRanges = 0, Proved = 0;
  forEachOp(2, [&](SizedOp Each, std::mt19937 &Random) {
    if (Each.Size > 8)
      return;
    Terms Table;
    const std::vector<Bytes> Lanes = relatedLanes(Each, Table, Random);
    std::vector<std::vector<int64_t>> Seen(Lanes.size());
    for (const unsigned Seed : seq(40U)) {
      Sample Values(Table, Seed);
      for (auto [Lane, Numbers] : zip(Lanes, Seen))
        Numbers.push_back(signedValueOf(valueOf(Lane, Values)));
    }
    for (const auto [Index, Lane] : enumerate(Lanes)) {
      const auto [Least, Greatest] = Table.rangeOf(Lane);
      NarrowRanges +=
          Least < 0 && Least > minIntN(8 * Each.Size) && Greatest >= 0;
      EXPECT_LE(Least, *min_element(Seen[Index]));
      EXPECT_GE(Greatest, *max_element(Seen[Index]));
      for (const size_t Other : seq(Index))
        if (Lane != Lanes[Other] &&
            algebraProvesEqual(Lane, Lanes[Other], Table)) {
          ++Proved;
          EXPECT_EQ(Seen[Index], Seen[Other]);
        }
    }
  });
  EXPECT_GT(NarrowRanges, 500U);
  EXPECT_GT(Proved, 500U);
}

} // namespace
} // namespace simdtidy::test
