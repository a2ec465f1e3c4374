// Asks for a region's result in lanes of each size. If only the total of its
// lanes matters, the addends are first dealt out to the lanes in the order that
// needs the fewest shuffles.

#include "Repack/Rebuilder.h"
#include "Repack/Repack.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {

namespace {

void rebuildLanes(CandidateBuilder &Builder) {
  const TypedBytes &Goal = Builder.goals().front();
  if (Goal.Ty.Kind != TypeKind::IntVector)
    return;
  Workbench Bench(Builder);
  Rebuilder Lanes(Bench, Goal.Ty.Size);
  NodeId Best = NoNode;
  for (const unsigned Lane : {1, 2, 4, 8}) {
    WantedLanes Wanted;
    bool IsWhole = true;
    for (BytesRef Rest = Goal.Value; !Rest.empty() && IsWhole;
         Rest = Rest.drop_front(Lane)) {
      const size_t Unread = count(Rest.take_front(Lane), UndefinedByte);
      IsWhole = Unread % Lane == 0;
      Wanted.push_back(
          Unread ? std::nullopt
                 : std::optional(Lanes.Sums.low(Rest.take_front(Lane))));
    }
    if (IsWhole)
      Bench.prefer(Best, Lanes.build(Wanted));
  }
  Builder.propose(Best, /*AtAnyEstimate=*/true);
}

class TotalBuilder {
public:
  explicit TotalBuilder(CandidateBuilder &Builder)
      : Builder(Builder), Size(Builder.goals().front().Ty.Size),
        Lane(Builder.region().TotalLane), Bench(Builder), Lanes(Bench, Size) {}

  void run() {
    LaneSum Total;
    for (BytesRef Rest = Builder.goals().front().Value; !Rest.empty();
         Rest = Rest.drop_front(Lane))
      Total = Total.plus(Lanes.Sums.low(Rest.take_front(Lane)));
    // What is only added, as the accumulator is, has a kind for each vector.
    std::map<std::tuple<uint64_t, Wide, NodeId>, std::vector<LaneSum>> Kinds;
    for (const uint32_t Id : Lanes.Sums.ordered(Total)) {
      const LaneAtom &Atom = Lanes.Sums[Id];
      const Wide Factor = Total.Factors[Id];
      Kinds[{Atom.Shape, Factor < 0,
             Atom.Value.size() == Lane ? holderOf(Atom.First) : NoNode}]
          .push_back(LaneSum().plus(LaneSums::single(Id),
                                    Factor < 0 ? -Factor : Factor));
    }
    SmallVector<std::pair<NodeId, bool>> Parts;
    for (const auto &[Kind, Addends] : Kinds)
      if (Parts.emplace_back(ofKind(Addends), std::get<1>(Kind)).first ==
          NoNode)
        return;
    if (Total.Constant || Parts.empty())
      return;
    // The accumulator comes last, so that it waits for one add.
    std::ranges::stable_sort(Parts, {}, [&](const auto &Each) {
      return !Builder[Each.first].isCall();
    });
    auto [Sum, IsNegative] = Parts.front();
    for (const auto [Part, Subtracts] : drop_begin(Parts)) {
      Sum =
          Subtracts && !IsNegative
              ? Bench.apply(LaneOp::Sub, Lane, Size, {Sum, Part})
              : Bench.apply(Subtracts == IsNegative ? LaneOp::Add : LaneOp::Sub,
                            Lane, Size, {Part, Sum});
      IsNegative &= Subtracts;
    }
    if (!IsNegative)
      Builder.propose(Sum, /*AtAnyEstimate=*/true);
  }

private:
  NodeId holderOf(Byte B) const {
    const ArrayRef<Node> All = Builder.code().nodes();
    return find_if(All,
                   [&](const Node &N) { return is_contained(N.Value, B); }) -
           All.begin();
  }

  NodeId added(NodeId Sum, NodeId More) {
    return Bench.apply(LaneOp::Add, Lane, Size, {Sum, More});
  }

  /// Each Group neighbours make one lane of OwnLane bytes. InBlocks takes them
  /// in the order that unpacks leave in wide vectors.
  NodeId dealt(ArrayRef<LaneSum> Addends, unsigned Group, unsigned OwnLane,
               bool InBlocks) {
    const size_t Count = Size / OwnLane,
                 Vectors = Addends.size() / Group / Count,
                 PerBlock = 16 / OwnLane;
    if (Addends.size() != Vectors * Group * Count ||
        (InBlocks && (Size == 16 || Vectors % 2)))
      return NoNode;
    std::vector<WantedLanes> Wanted(Vectors);
    for (size_t At = 0; At * Group < Addends.size(); ++At) {
      LaneSum Own;
      for (const LaneSum &Each : Addends.slice(At * Group, Group))
        Own = Own.plus(Each);
      if (OwnLane != Lane &&
          !Lanes.Sums.fits(Own, std::min(Lane, OwnLane), false))
        return NoNode;
      Wanted[InBlocks ? (At / Count / 2 * 2) + (At / PerBlock % 2) : At / Count]
          .emplace_back(Own);
    }
    NodeId Sum = NoNode;
    for (const WantedLanes &Each : Wanted) {
      NodeId Own = Lanes.build(Each);
      if (OwnLane < Lane) {
        const NodeId Zero =
            Builder.constant(Builder.goals().front().Ty, Bytes(Size, 0));
        Own = added(Builder.call(Bench.rowFor(LaneOp::None, OwnLane, Size,
                                              Family::UnpackLow),
                                 {Own, Zero}),
                    Builder.call(Bench.rowFor(LaneOp::None, OwnLane, Size,
                                              Family::UnpackHigh),
                                 {Own, Zero}));
      }
      Sum = &Each == Wanted.data() ? Own : added(Sum, Own);
    }
    return Sum;
  }

  NodeId ofKind(ArrayRef<LaneSum> Addends) {
    NodeId Best = NoNode;
    for (const unsigned Group : {1, 2, 4, 8})
      for (const unsigned OwnLane : {Lane, Lane / 2, 8U})
        for (const bool InBlocks : {false, true})
          if (OwnLane && (OwnLane <= Lane || Group == 8))
            Bench.prefer(Best, dealt(Addends, Group, OwnLane, InBlocks));
    return Best;
  }

  CandidateBuilder &Builder;
  const unsigned Size, Lane;
  Workbench Bench;
  Rebuilder Lanes;
};

} // namespace

void proposeLanes(const Region &R, const Target &T, Candidates &Found) {
  CandidateBuilder Builder(R, T);
  if (R.TotalLane)
    TotalBuilder(Builder).run();
  else if (joinsStores(R.Code))
    proposeOneStore(Builder, rebuildLanes);
  else
    rebuildLanes(Builder);
  append_range(Found.Graphs, Builder.takeProposals().Graphs);
}

} // namespace simdtidy
