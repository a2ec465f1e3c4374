#include "Search/Search.h"
#include "GraphText.h"
#include "Prove/Prove.h"
#include "Search/AvailableRows.h"
#include <gtest/gtest.h>
#include <random>

namespace simdtidy::test {
namespace {

/// A chain of moves that the target allows, on two inputs.
Region randomChain(Type Ty, unsigned Length, const AvailableRows &Available,
                   std::mt19937 &Random) {
  Region R;
  Graph &G = R.Code;
  const NodeId Inputs[] = {G.addInput(Ty), G.addInput(Ty)};
  NodeId Last = Inputs[0];
  // Without the compound operations, so that a new one does not change the
  // draw.
  std::vector<const Intrinsic *> Rows = Available.rows();
  std::erase_if(Rows, [](const Intrinsic *Row) {
    return has(Row->Op, trait::Compound) || Row->Meaning == Family::TestZero ||
           Row->Meaning == Family::FusedAddSub;
  });
  while (Length > 0) {
    const Intrinsic &Row = *Rows[Random() % Rows.size()];
    if (Row.width() != Ty.Size || Row.Result.Size != Ty.Size ||
        Row.Meaning == Family::Pack || movesOf(Row).empty())
      continue;
    const Move &M = movesOf(Row)[Random() % movesOf(Row).size()];
    if (!M.Inputs.back().isVector())
      continue;
    llvm::SmallVector<NodeId> Operands;
    for (const auto [OperandType, Is] : llvm::zip(Row.Operands, M.Arguments)) {
      if (Is == Argument::Control || Is == Argument::Zeros)
        Operands.push_back(G.addConstant(
            OperandType, fromInteger(Is == Argument::Zeros ? 0 : M.Immediate,
                                     OperandType.Size)));
      else
        Operands.push_back(G.addCast(
            Is == Argument::First ? Last : Inputs[Random() % 2], OperandType));
    }
    Last = G.addCast(*G.addCall(Row, Operands), Ty);
    --Length;
  }
  G.addResult(Last);
  R.Readable.assign(G.size(), allBytes(Ty.Size));
  return R;
}

/// Each candidate is right; gives how many chains have one that is as cheap.
unsigned countMatched(llvm::StringRef Level, unsigned Size, unsigned Length,
                      unsigned Trials) {
  const Target T = targetAt(Level);
  const AvailableRows &Available = AvailableRows::of(T);
  std::mt19937 Random(Size + Length);
  unsigned Matched = 0;
  for (unsigned Trial = 0; Trial < Trials; ++Trial) {
    Region R = randomChain(Type{TypeKind::IntVector}.withSize(Size), Length,
                           Available, Random);
    R.Bound = Available.estimate(R.Code) + (0.15 * Length);
    Candidates Found;
    search(R, T, Found);
    Matched += !Found.Graphs.empty();
    for (const Graph &Candidate : Found.Graphs)
      EXPECT_TRUE(proveEqual(R.Code, Candidate).isEqual())
          << R.Code.str() << Candidate.str();
  }
  return Matched;
}

TEST(Search, FindsEverySequenceOfTwoMoves) {
  EXPECT_EQ(countMatched("sse2", 16, 2, 500), 500U);
  EXPECT_EQ(countMatched("sse4.1", 16, 2, 500), 500U);
  EXPECT_EQ(countMatched("avx2", 32, 2, 500), 500U);
  EXPECT_EQ(countMatched("avx512", 64, 2, 500), 500U);
}

TEST(Search, ATestOfBitsIsNoMove) {
  EXPECT_EQ(steeringOf(*findIntrinsic("_mm_testz_si128")), nullptr);
  EXPECT_NE(steeringOf(*findIntrinsic("_mm_and_si128")), nullptr);
}

TEST(Search, FindsMostLongerSequences) {
  EXPECT_GE(countMatched("sse2", 16, 3, 100), 95U);
  EXPECT_GE(countMatched("sse2", 16, 4, 100), 95U);
  EXPECT_GE(countMatched("avx2", 32, 4, 100), 95U);
  EXPECT_GE(countMatched("avx512", 64, 4, 100), 95U);
}

} // namespace
} // namespace simdtidy::test
