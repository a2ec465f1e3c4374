#include "Search/Folding.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {

/// Empty if some variable byte belongs to no lane.
static SmallSetVector<LaneId, 8> lanesOf(BytesRef Goal, const Terms &Table) {
  SmallSetVector<LaneId, 8> Lanes;
  for (const Byte B : Goal) {
    if (B <= UndefinedByte)
      continue;
    if (Table[B].Is != Term::Result)
      return {};
    Lanes.insert(Table[B].Of);
  }
  return Lanes;
}

static std::optional<WantedFold> trace(const Lane &Wanted,
                                       const CandidateBuilder &Builder) {
  const Terms &Table = Builder.terms();
  const SourceValues &Inputs = Builder.inputs();
  SmallVector<ByteMask, 8> Read(Inputs.Nodes.size());
  DenseSet<Byte> Seen;
  Bytes Pending = Wanted.Result;
  while (!Pending.empty()) {
    const Byte B = Pending.pop_back_val();
    if (isConstant(B) || !Seen.insert(B).second)
      continue;
    const auto *Holder = find_if(Inputs.Values, [&](const TypedBytes &In) {
      return is_contained(In.Value, B);
    });
    if (Holder != Inputs.Values.end())
      Read[Holder - Inputs.Values.begin()] |=
          ByteMask(1) << (find(Holder->Value, B) - Holder->Value.begin());
    else if (Table[B].Is == Term::Input || Seen.size() > MaxTermsTraced)
      return std::nullopt;
    else
      Table.forEachPart(B, [&](Byte Part) { Pending.push_back(Part); });
  }

  WantedFold Found{&Wanted};
  for (const auto [Id, Mask] : zip(Inputs.Nodes, Read))
    if (Mask) {
      Found.Vectors.push_back(Id);
      Found.Size = std::max(Found.Size, bit_ceil<unsigned>(bit_width(Mask)));
    }
  const auto Fits = [&](NodeId Id) {
    return Builder[Id].Ty.isVector() && Builder[Id].Ty.Size >= Found.Size;
  };
  return !Found.Vectors.empty() && all_of(Found.Vectors, Fits)
             ? std::optional(Found)
             : std::nullopt;
}

std::vector<WantedFold> reductionsIn(const CandidateBuilder &Builder) {
  using enum LaneOp;
  std::vector<WantedFold> All;
  if (Builder.goals().size() != 1)
    return All;
  const Terms &Table = Builder.terms();
  const auto Lanes = lanesOf(Builder.goals().front().Value, Table);
  for (const LaneId Id : Lanes) {
    const Lane &Own = Table.lane(Id), &First = Table.lane(Lanes.front());
    const std::optional<WantedFold> Found =
        is_contained({Add, MinS, MinU, MaxS, MaxU}, Own.Op) &&
                Own.Op == First.Op && Own.Result.size() == First.Result.size()
            ? trace(Own, Builder)
            : std::nullopt;
    if (!Found)
      return {};
    All.push_back(*Found);
  }
  return All;
}

NodeId Folder::apply(LaneOp Op, unsigned LaneSize, unsigned Size,
                     ArrayRef<NodeId> Operands) {
  return Builder.call(Builder.available().find([&](const Intrinsic &Row) {
    return Row.Op == Op && Row.Meaning == Family::Lanewise &&
           Row.Element == LaneSize && Row.Result == vector(Size);
  }),
                      Operands);
}

NodeId Folder::halve(LaneOp Op, unsigned LaneSize, NodeId Id, unsigned Size,
                     unsigned Until) {
  for (; Size > Until && Id != NoNode; Size /= 2) {
    TypedBytes Upper{
        vector(Size / 2),
        Bytes(BytesRef(Builder[Id].Value).slice(Size / 2, Size / 2))};
    Upper.Value.resize(Upper.Ty.Size, UndefinedByte);
    Id = apply(Op, LaneSize, Size / 2,
               {Id, Builder.shuffle(Upper, {{Id}, {Builder.valueOf(Id)}},
                                    Builder.bound())});
  }
  return Id;
}

void Folder::offer(NodeId Guess) {
  if (Guess == NoNode)
    return;
  const Terms &Table = Builder.terms();
  const Bytes Given = Builder[Guess].Value;
  std::array Samples = {Sample(Table, 0), Sample(Table, 1), Sample(Table, 2),
                        Sample(Table, 3), Sample(Table, 4)};
  // Rewrites the goal with the guess's terms. A proof must later show that this
  // is still the goal.
  TypedBytes Goal = Builder.goals().front();
  for (const LaneId Id : lanesOf(Goal.Value, Table)) {
    const Bytes &Own = Table.lane(Id).Result;
    const auto IsAt = [&](size_t At) {
      return all_of(zip(Own, drop_begin(Given, At)), [&](const auto &Pair) {
        const auto [Old, New] = Pair;
        return !is_contained(Goal.Value, Old) ||
               all_of(Samples, [&](Sample &Values) {
                 return Values.valueOf(Old) == Values.valueOf(New);
               });
      });
    };
    size_t At = 0;
    while (At + Own.size() <= Given.size() && !IsAt(At))
      At += Own.size();
    if (At + Own.size() > Given.size())
      return;
    for (const auto [Old, New] : zip(Own, drop_begin(Given, At)))
      replace(Goal.Value, Old, New);
  }
  // Of equally cheap ways to take a lane out, the author's comes first.
  const Graph &Code = Builder.code();
  if (const Intrinsic *Last = Code[Code.results().front().Id].Row;
      Last && Last->Meaning == Family::Extract && Last->Operands.size() == 2 &&
      Last->Operands.front() == Builder[Guess].Ty)
    if (const NodeId Same = Builder.call(Last, {Guess, Builder.immediate(0)});
        Same != NoNode && isMetBy(Goal.Value, Builder[Same].Value))
      Builder.propose(Same);
  Builder.propose(Builder.shuffle(Goal, {{Guess}, {Builder.valueOf(Guess)}},
                                  Builder.bound()));
}

} // namespace simdtidy
