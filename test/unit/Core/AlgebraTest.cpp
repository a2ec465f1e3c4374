#include "Graph/Generalise.h"
#include "Graph/Meaning.h"
#include "GraphText.h"
#include "Prove/Numbers.h"
#include "Prove/Prove.h"
#include "llvm/ADT/Sequence.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::test {
namespace {

using enum LaneOp;

/// Whether algebra alone proves the first lanes equal.
bool proves(unsigned Size, StringRef Before, StringRef After) {
  GraphText Old(Before);
  GraphText New = Old.rival(After);
  const auto FirstLane = [&](const Graph &G) {
    return BytesRef(G[G.results().front().Id].Value).take_front(Size);
  };
  return algebraProvesEqual(FirstLane(Old.graph()), FirstLane(New.graph()),
                            Old.graph().terms());
}

TEST(Algebra, JoinsTheHalvesOfAProduct) {
  const char *Pairs =
      "m128i a b; l = _mm_mullo_epi16(a, b); h = _mm_mulhi_epi16(a, b);"
      "p = _mm_unpacklo_epi16(l, h); return _mm_hadd_epi32(p, p);";
  EXPECT_TRUE(proves(4, Pairs, "return _mm_madd_epi16(b, a);"));
  EXPECT_FALSE(proves(4, Pairs, "return _mm_madd_epi16(a, a);"));
}

TEST(Algebra, TellsTheSignsOfAProduct) {
  const char *High = "m128i a b; p = _mm_mullo_epi32(_mm_cvtepu16_epi32(a), "
                     "_mm_cvtepu16_epi32(b));"
                     "return _mm_srli_epi32(p, 19);";
  EXPECT_TRUE(
      proves(2, High, "return _mm_srli_epi16(_mm_mulhi_epu16(a, b), 3);"));
  EXPECT_FALSE(
      proves(2, High, "return _mm_srli_epi16(_mm_mulhi_epi16(a, b), 3);"));
}

TEST(Algebra, SaturationMattersOnlyWhereItCanHappen) {
  EXPECT_TRUE(proves(
      2,
      "m128i a b; x = _mm_srai_epi16(a, 1); y = _mm_srai_epi16(b, 1); return "
      "_mm_add_epi16(x, y);",
      "return _mm_adds_epi16(_mm_srai_epi16(a, 1), _mm_srai_epi16(b, 1));"));
  EXPECT_FALSE(
      proves(2, "m128i a b; return _mm_add_epi16(_mm_srai_epi16(a, 1), b);",
             "return _mm_adds_epi16(_mm_srai_epi16(a, 1), b);"));
}

/// Whether a bound changes nothing on a stand-in for a difference of bytes.
bool isIdleOnADifference(LaneOp Op, int Bound) {
  GraphText Code("m128i a b; d = _mm_sub_epi16(_mm_cvtepu8_epi16(a), "
                 "_mm_cvtepu8_epi16(b));");
  Graph Region = Code.graph().sibling();
  Region.addInputLike(Code["d"], 0);
  const Graph General = Generaliser(Region).restate(Region);
  const BytesRef Lane = BytesRef(General[0].Value).take_front(2);
  return proveEqual(Lane,
                    General.terms().apply(Op, {Lane, fromInteger(Bound, 2)}, 2),
                    General.terms())
      .isEqual();
}

TEST(Generalise, KeepsARangeExactly) {
  EXPECT_TRUE(isIdleOnADifference(MinS, 255));
  EXPECT_FALSE(isIdleOnADifference(MinS, 254));
  EXPECT_TRUE(isIdleOnADifference(MaxS, -255));
  EXPECT_FALSE(isIdleOnADifference(MaxS, -254));
}

TEST(Meaning, AVariableControlDoesWhatItsValueWould) {
  unsigned Tried = 0;
  for (const Intrinsic &Row : catalog()) {
    const auto Varies = [&](unsigned Index) {
      return isControl(Row, Index) && mayVary(Row, Index);
    };
    if (none_of(seq<unsigned>(Row.Operands.size()), Varies))
      continue;
    Terms Table;
    Sample Values(Table, ++Tried);
    SmallVector<Bytes, 4> Variable, Constant;
    for (const auto [Index, Ty] : enumerate(Row.Operands)) {
      Variable.push_back(Ty == ImmediateType ? fromInteger(3, Ty.Size)
                                             : Table.makeInput(Ty.Size));
      Constant.push_back(Variable.back());
      if (Varies(Index))
        for (Byte &B : Constant.back())
          B = Values.valueOf(B);
    }
    const auto ResultOf = [&](ArrayRef<Bytes> Operands) {
      const Bytes Result =
          evaluate(Row, to_vector_of<BytesRef>(Operands), Table).value();
      return to_vector(
          map_range(Result, [&](Byte B) { return Values.valueOf(B); }));
    };
    EXPECT_TRUE(ResultOf(Variable) == ResultOf(Constant)) << Row.Name;
  }
  EXPECT_GT(Tried, 400U);
}

} // namespace
} // namespace simdtidy::test
