#include "Prove/Prove.h"
#include "Graph/Meaning.h"
#include "Graph/Roles.h"
#include "Prove/Numbers.h"
#include "Prove/ProveLimits.h"
#include "Prove/Reduction.h"
#include "Prove/Solver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <set>

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// Collects the bytes that must be equal for two values to be, and leaves to Z3
/// only those that are not the same term.
class Obligations {
public:
  explicit Obligations(Terms &Table) : Table(Table) {}

  void require(BytesRef A, BytesRef B) {
    for (unsigned At = 0; At < A.size();) {
      const unsigned Size = laneAt(A.drop_front(At));
      const BytesRef Left = A.slice(At, Size), Right = B.slice(At, Size);
      // Where B's lane is the wider, A's bytes may be one number too.
      if (const unsigned Wider = laneAt(B.drop_front(At));
          Wider > Size && A.slice(At, Wider) != B.slice(At, Wider) &&
          algebraProvesEqual(A.slice(At, Wider), B.slice(At, Wider), Table)) {
        At += Wider;
        continue;
      }
      if (Left != Right && Left[0] != UndefinedByte &&
          !algebraProvesEqual(Left, Right, Table) &&
          !matchReductions(Left, Right) && !matchOperands(Left, Right))
        Open.emplace_back(Left, Right);
      At += Size;
    }
  }

  /// The solver's first answer other than that they are equal.
  Proof settle(const ProofAssumptions &Given) const {
    for (const auto &[Left, Right] : Open)
      if (Proof Answer = askSolver(Left, Right, Table, Given);
          !Answer.isEqual())
        return Answer;
    return {};
  }

private:
  /// How many of the first bytes are neighbours in one lane's result.
  unsigned laneAt(BytesRef Value) const {
    const Term &First = Table[Value.front()];
    if (First.Is != Term::Result)
      return 1;
    const BytesRef Rest =
        BytesRef(Table.lane(First.Of).Result).drop_front(First.Index);
    return std::ranges::mismatch(Rest, Value).in1 - Rest.begin();
  }

  bool matchReductions(BytesRef A, BytesRef B) {
    const Lane *L = laneStarting(A, Table);
    if (!L || !is_contained({Add, MinS, MinU, MaxS, MaxU}, L->Op))
      return false;
    const std::vector<Bytes> Left = partsOf(L->Op, A, Table);
    std::vector<Bytes> Right = partsOf(L->Op, B, Table);
    if (Left.size() != Right.size() || Left.size() < 2)
      return false;
    for (const auto [Index, Part] : enumerate(Left)) {
      const auto Rest = drop_begin(Right, Index);
      auto Match = find(Rest, Part);
      if (Match == Right.end())
        Match = find_if(Rest, [&](const Bytes &Other) {
          return agreeOnSamples(Part, Other, Table);
        });
      if (Match == Right.end())
        return false;
      std::swap(Right[Index], *Match);
    }
    for (const auto [Part, Other] : zip(Left, Right))
      require(Part, Other);
    return true;
  }

  /// The same operation on equal operands is equal.
  bool matchOperands(BytesRef A, BytesRef B) {
    const Lane *L = laneStarting(A, Table), *R = laneStarting(B, Table);
    if (!L || !R || L->Op != R->Op || L->Param != R->Param ||
        L->Result.size() != R->Result.size() ||
        L->Operands[0].size() != R->Operands[0].size())
      return false;
    for (const auto [Left, Right] : zip(L->Operands, R->Operands))
      if (!agreeOnSamples(Left, Right, Table))
        return false;
    for (const auto [Left, Right] : zip(L->Operands, R->Operands))
      require(Left, Right);
    return true;
  }

  Terms &Table;
  std::vector<std::pair<Bytes, Bytes>> Open;
};

/// Each byte of memory that is touched, and whether it is written. A byte of a
/// constant table is known by its place too.
using Footprint = std::set<std::tuple<Byte, unsigned, bool>>;

Footprint footprintOf(const Graph &G) {
  Footprint Touched;
  for (const Node &N : G.nodes())
    for (const NodeId Operand : N.Operands)
      if (G[Operand].Ty.Kind == TypeKind::Pointer)
        for (const auto [At, B] : enumerate(G[Operand].Value))
          if (hasByte(touchedBytes(G, N), At))
            Touched.emplace(B, isConstant(B) ? At : 0, N.isStore());
  return Touched;
}

/// The part of New's value that stands for Old's: a store may cover more.
std::optional<BytesRef> counterpart(const Graph &Before, const Node &Old,
                                    const Graph &After, const Node &New) {
  if (Old.Ty != New.Ty)
    return std::nullopt;
  if (!Old.isStore())
    return New.Value;
  const std::optional<unsigned> Offset =
      offsetWithin(Before[Old.Operands[0]], After[New.Operands[0]]);
  if (!Offset)
    return std::nullopt;
  return BytesRef(New.Value).slice(*Offset, Old.Value.size());
}

} // namespace

ByteMask touchedBytes(const Graph &G, const Node &Access) {
  const Intrinsic &Row = *Access.Row;
  if (Row.Meaning == Family::LoadElement || Row.Meaning == Family::StoreElement)
    return allBytes(Row.Element)
           << (toInteger(G[Access.Operands.back()].Value) * Row.Element);
  const unsigned Size = find_if(Row.Operands, [](Type Ty) {
                          return Ty.Kind == TypeKind::Pointer;
                        })->Size;
  if (Row.Mask == Masking::None)
    return allBytes(Size);
  const unsigned E = Row.MaskElement;
  const uint64_t Kept =
      maskBits(Row, G[Access.Operands[MaskLayout(Row).Mask]].Value) &
      allBytes(Size / E);
  if (Row.Meaning == Family::LoadExpand || Row.Meaning == Family::StoreCompress)
    return allBytes(popcount(Kept) * E);
  ByteMask Touched = 0;
  for (unsigned At = 0; At < Size; At += E)
    if (hasByte(Kept, At / E))
      Touched |= allBytes(E) << At;
  return Touched;
}

static bool differOn(Sample &Values, BytesRef Before, BytesRef After,
                     BytesRef NonZero = {}) {
  return all_of(NonZero, [&](Byte B) { return Values.valueOf(B); }) &&
         any_of(zip(Before, After), [&](auto Pair) {
           const auto [A, B] = Pair;
           return A != B && A != UndefinedByte &&
                  (B == UndefinedByte ||
                   Values.valueOf(A) != Values.valueOf(B));
         });
}

bool agreeOnSamples(BytesRef Before, BytesRef After, const Terms &Table) {
  return none_of(seq(SampleCount), [&](unsigned Seed) {
    Sample Values(Table, Seed);
    return differOn(Values, Before, After);
  });
}

Proof proveEqual(BytesRef Before, BytesRef After, Terms &Table,
                 const ProofAssumptions &Given) {
  if (Before.size() != After.size())
    return {Proof::Different, "the sizes differ"};
  for (const unsigned Seed : seq(SampleCount))
    if (Sample Values(Table, Seed);
        differOn(Values, Before, After, Given.NonZero))
      return {Proof::Different, "a sample tells them apart", Values.inputs()};
  Obligations Needed(Table);
  Needed.require(Before, After);
  Proof Answer = Needed.settle(Given);
  if (Answer.Is != Proof::Different)
    return Answer;
  if (Sample Values(Table, 0, Answer.Counterexample);
      differOn(Values, Before, After, Given.NonZero))
    return {Proof::Different, "the solver tells them apart", Values.inputs()};
  return {Proof::Unknown,
          "the solver's counterexample does not hold when it is run"};
}

Proof proveEqual(const Graph &Before, const Graph &After,
                 const ProofAssumptions &Given) {
  if (&Before.terms() != &After.terms() ||
      Before.results().size() != After.results().size())
    return {Proof::Unknown, "the results do not correspond"};
  if (!std::ranges::includes(footprintOf(Before), footprintOf(After)))
    return {Proof::Different, "it touches other memory"};

  Bytes Wanted, Offered;
  for (const auto [Old, New] : zip(Before.results(), After.results())) {
    const std::optional<BytesRef> Value =
        counterpart(Before, Before[Old.Id], After, After[New.Id]);
    if (!Value)
      return {Proof::Different, "a result has another type or address"};
    for (const auto [Index, B] : enumerate(Before[Old.Id].Value))
      Wanted.push_back(hasByte(Old.Demanded, Index) ? B : UndefinedByte);
    append_range(Offered, *Value);
  }
  return proveEqual(Wanted, Offered, Before.terms(), Given);
}

} // namespace simdtidy
