#include "Equate/Cutting.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"
#include <queue>

using namespace llvm;

namespace simdtidy::exact {
namespace {

enum Side : uint8_t { LeftSide = 1, RightSide = 2, BothSides = 3 };

struct Reached {
  uint8_t Sides = 0;
  bool IsOpened = false;
  /// How many more shared steps may be opened, from this one down.
  unsigned Depth = 0;
  ExprId Index = 0;
};

} // namespace

std::pair<uint64_t, uint64_t> CutQuestion::key() const {
  SmallVector<Wide, 256> Words = {Asked.Left, Asked.Right, Asked.Bits};
  append_range(Words, Asked.Given);
  for (const Expression &E : Asked.Steps) {
    Wide Head = static_cast<unsigned>(E.Op) + (E.Step.Is << 8) +
                (E.Step.Bits << 16) + (uint32_t{E.Step.Param} << 24);
    for (const ExprId Operand : E.Operands)
      Head = (Head << 32) + Operand;
    append_values(Words, Head, E.Known.Least, E.Known.Greatest, E.Known.Ones,
                  E.Known.Unknown);
  }
  const XXH128_hash_t Hash = xxh3_128bits(
      {reinterpret_cast<const uint8_t *>(Words.data()), Words.size_in_bytes()});
  return {Hash.low64, Hash.high64};
}

CutQuestion cutOut(ExprTable &Table, const Number &Left, const Number &Right,
                   unsigned Bits, CutDepth Depth, ArrayRef<Number> Given) {
  SmallDenseMap<ExprId, Reached, 64> Seen;
  std::priority_queue<ExprId> Pending;
  const auto Reach = [&](ExprId Id, unsigned Sides, unsigned Below) {
    const auto [Entry, IsNew] = Seen.try_emplace(Id);
    Entry->second.Sides |= Sides;
    Entry->second.Depth = std::max(Entry->second.Depth, Below);
    if (IsNew)
      Pending.push(Id);
  };
  Reach(0, 0, 0);
  Reach(Table.idOf(Left), LeftSide, Depth.Shared);
  Reach(Table.idOf(Right), RightSide, Depth.Shared);
  for (const Number &Truth : Given)
    Reach(Truth.id(), LeftSide, Depth.Shared);

  // From the newest down, so that each step's users come before it.
  CutQuestion Cut;
  for (; !Pending.empty();) {
    const ExprId Id = Cut.Ids.emplace_back(Pending.top());
    Pending.pop();
    const Reached Own = Seen[Id];
    const bool IsShared = Own.Sides == BothSides;
    if (Table[Id].Op <= Operator::Input || Seen.size() > Depth.MostSteps ||
        (IsShared && Own.Depth == 0))
      continue;
    Seen[Id].IsOpened = true;
    for (const ExprId Operand : Table[Id].Operands)
      Reach(Operand, Own.Sides, IsShared ? Own.Depth - 1 : Depth.Shared);
  }

  std::ranges::reverse(Cut.Ids);
  for (const ExprId Id : Cut.Ids) {
    Seen[Id].Index = Cut.Asked.Steps.size();
    Expression &E = Cut.Asked.Steps.emplace_back(Table[Id]);
    // A step on what is there anyway adds no input, and keeps a relation.
    if (Seen[Id].IsOpened || all_of(E.Operands, [&](ExprId Operand) {
          return Seen.contains(Operand);
        })) {
      for (ExprId &Operand : E.Operands)
        Operand = Seen[Operand].Index;
    } else {
      E = {.Op = Operator::Input, .Known = E.Known};
      Cut.IsWhole = false;
    }
  }
  Cut.Asked.Left = Seen[Table.idOf(Left)].Index;
  Cut.Asked.Right = Seen[Table.idOf(Right)].Index;
  Cut.Asked.Bits = Bits;
  for (const Number &Truth : Given)
    Cut.Asked.Given.push_back(Seen[Truth.id()].Index);
  return Cut;
}

} // namespace simdtidy::exact
