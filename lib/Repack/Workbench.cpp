#include "Repack/Workbench.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace simdtidy {

/// Set-up is done once, but someone has to read it.
constexpr double ShareOfSetUp = 0.1;
/// What lanes are gathered from, and by how much.
constexpr size_t MostSources = 4;
constexpr double MostGathering = 5;

Workbench::Workbench(CandidateBuilder &Builder)
    : Builder(Builder), Sources(Builder.inputs()) {
  for (const auto [Id, N] : enumerate(Builder.code().nodes())) {
    if (!N.isCall()) {
      Copies.push_back(Builder.leaf(Id));
      continue;
    }
    const auto Operands =
        map_to_vector<3>(N.Operands, [&](NodeId Each) { return Copies[Each]; });
    Copies.push_back(N.isStore() || is_contained(Operands, NoNode)
                         ? NoNode
                         : Builder.call(N.Row, Operands));
    if (Copies.back() != NoNode && N.Ty.isVector())
      addSource(Copies.back());
  }
}

bool Workbench::isInvariant(NodeId Id) {
  if (const auto Known = Invariant.find(Id); Known != Invariant.end())
    return Known->second;
  const Node &N = Builder[Id];
  const bool Is =
      N.Kind == NodeKind::Input
          ? Builder.region().Invariant.contains(N.Origin)
          : all_of(N.Operands, [&](NodeId Each) { return isInvariant(Each); });
  return Invariant[Id] = Is;
}

double Workbench::costOf(ArrayRef<NodeId> Ids) {
  SmallSetVector<NodeId, 32> Needed(Ids.begin(), Ids.end());
  double Sum = 0;
  for (size_t Next = 0; Next < Needed.size(); ++Next) {
    const Node &N = Builder[Needed[Next]];
    if (!N.isCall()) {
      Sum += ShareOfSetUp * (N.Ty.isVector() && N.Origin == NoNode);
      continue;
    }
    Sum += Builder.available().estimate(*N.Row) *
           (isInvariant(Needed[Next]) ? ShareOfSetUp : 1);
    Needed.insert_range(N.Operands);
  }
  return Sum;
}

void Workbench::prefer(NodeId &Best, NodeId Other) {
  if (Other != NoNode &&
      (Best == NoNode || costOf(Other) + 1e-6 < costOf(Best)))
    Best = Other;
}

NodeId Workbench::held(const TypedBytes &Goal) {
  if (all_of(Goal.Value, [](Byte B) { return B <= UndefinedByte; }))
    return Builder.constant(Goal.Ty, Goal.Value);
  NodeId Best = NoNode;
  for (const auto [Id, Holds] : zip(Sources.Nodes, Sources.Values))
    if (Holds.Ty.isVector() && Holds.Ty.Size >= Goal.Ty.Size &&
        isMetBy(Goal.Value, Holds.Value))
      prefer(Best, Builder.convert(Id, Goal.Ty));
  return Best;
}

NodeId Workbench::gathered(const TypedBytes &Goal) {
  NodeId Best = held(Goal);
  if (Best != NoNode && !Builder[Best].isCall())
    return Best;
  const Terms &Table = Builder.terms();
  SmallSetVector<Byte, 32> Missing;
  for (const Byte B : Goal.Value)
    if (B > UndefinedByte)
      Missing.insert(Table[B].Is == Term::Sign ? Table[B].Of : B);

  // The cheapest values that between them hold every byte, with all their
  // equals.
  SmallVector<std::pair<double, size_t>> ByCost;
  for (const auto [Index, Holds] : enumerate(Sources.Values))
    if (const long Has = count_if(
            Missing, [&](Byte B) { return is_contained(Holds.Value, B); }))
      ByCost.emplace_back(costOf(Sources.Nodes[Index]) - (1e-3 * Has), Index);
  sort(ByCost);
  SourceValues From;
  double Dearest = 0;
  for (const auto [Cost, Index] : ByCost) {
    const BytesRef Holds = Sources.Values[Index].Value;
    const bool Helps =
        Missing.remove_if([&](Byte B) { return is_contained(Holds, B); });
    if (Helps)
      Dearest = Cost;
    if (Helps ||
        (Cost < Dearest + ShareOfSetUp && From.Nodes.size() < MostSources &&
         isInvariant(Sources.Nodes[Index])))
      From.add(Sources.Nodes[Index], Sources.Values[Index]);
  }
  if (Missing.empty() && From.Nodes.size() <= 2 * MostSources)
    prefer(Best, Builder.shuffle(Goal, From, MostGathering));
  return Best;
}

const Intrinsic *Workbench::rowFor(LaneOp Op, unsigned Element, unsigned Size,
                                   Family Meaning) const {
  return Builder.available().find([&](const Intrinsic &Row) {
    return Row.Op == Op && Row.Meaning == Meaning &&
           (Row.Element == Element || isBitwise(Op)) &&
           Row.Result ==
               Type{TypeKind::IntVector, static_cast<uint8_t>(Size)} &&
           Row.Mask == Masking::None && !Row.Swapped;
  });
}

NodeId Workbench::apply(LaneOp Op, unsigned Element, unsigned Size,
                        ArrayRef<NodeId> Operands) {
  return Builder.call(rowFor(Op, Element, Size), Operands);
}

} // namespace simdtidy
