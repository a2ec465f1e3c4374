// Walks two like expressions side by side, and writes each pair of steps as
// one:
//
//   add(a0, b0), add(a1, b1)   ->   add(a0:a1, b0:b1)

#include "Catalog/Names.h"
#include "Repack/Repack.h"
#include "Repack/Workbench.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {

namespace {

class Pairer {
public:
  explicit Pairer(CandidateBuilder &Builder)
      : Bench(Builder), Builder(Builder), Code(Builder.code()),
        Demanded(Code.demandedBytes()) {}

  /// The first Part bytes of one node of the region, and then those of the
  /// other.
  NodeId join(NodeId Low, NodeId High, unsigned Part);
  /// The least power of two that covers the bytes that are read.
  unsigned partOf(NodeId Id) const {
    return bit_ceil<unsigned>(bit_width(Demanded[Id]));
  }
  NodeId upperPart(NodeId Both, Type Ty, unsigned Part);

  Workbench Bench;

private:
  NodeId behindCasts(NodeId Id, unsigned Part) const {
    while (Builder.role(Id) == Role::Cast &&
           Code[Code[Id].Operands[0]].Ty.Size >= Part)
      Id = Code[Id].Operands[0];
    return Id;
  }
  NodeId joinCalls(const Node &Low, const Node &High, unsigned Part);

  CandidateBuilder &Builder;
  const Graph &Code;
  std::vector<ByteMask> Demanded;
  std::map<std::tuple<NodeId, NodeId, unsigned>, NodeId> Joined;
};

NodeId Pairer::joinCalls(const Node &Low, const Node &High, unsigned Part) {
  const Intrinsic &Old = *Low.Row;
  if (roleOf(Code, Low) == Role::Load)
    return Low.Above == High.Origin
               ? loadOfRun(Builder, {&Low, &High}, Low.Ty.Kind)
               : NoNode;
  const Intrinsic *Row = Part < 16 ? &Old : findAtWidth(Old, 32);
  if (!Row || Old.isLanguage() || Row->Operands.size() != Old.Operands.size() ||
      !Builder.available().target().allows(*Row))
    return NoNode;
  // A pack has a place for each.
  if (Old.Meaning == Family::Pack && Part == 8)
    return Builder.call(
        Row, {Bench.old(Low.Operands[0]), Bench.old(High.Operands[0])});
  SmallVector<NodeId, 3> Operands;
  for (const auto [Index, First, Second] :
       enumerate(Low.Operands, High.Operands)) {
    const bool IsShared = !Code[First].Ty.isVector() ||
                          (Old.Meaning == Family::ShiftByCount && Index == 1);
    const bool Extends =
        is_contained({Family::ZeroExtend, Family::SignExtend}, Old.Meaning);
    const unsigned Own = Extends ? Part * Old.Element / Old.To
                         : Old.Meaning == Family::UnpackLow && Part < 16
                             ? Part / 2
                         : Old.Meaning == Family::Pack && Part < 16 ? 2 * Part
                                                                    : Part;
    Operands.push_back(IsShared ? Bench.old(First) : join(First, Second, Own));
  }
  return Builder.call(Row, Operands);
}

NodeId Pairer::join(NodeId Low, NodeId High, unsigned Part) {
  if (Part == 0 || Part > 16)
    return NoNode;
  if (const auto Known = Joined.find({Low, High, Part}); Known != Joined.end())
    return Known->second;
  TypedBytes Goal{Code[Low].Ty.withSize(std::max(16U, 2 * Part))};
  for (const NodeId Id : {Low, High})
    append_range(Goal.Value, BytesRef(Code[Id].Value).take_front(Part));
  Goal.Value.resize(Goal.Ty.Size, UndefinedByte);

  NodeId Best = Bench.held(Goal);
  const Node &First = Code[behindCasts(Low, Part)],
             &Second = Code[behindCasts(High, Part)];
  if (First.isCall() && First.Row == Second.Row) {
    const NodeId Both =
        Builder.convert(joinCalls(First, Second, Part), Goal.Ty);
    if (Both != NoNode && isMetBy(Goal.Value, Builder[Both].Value))
      Bench.prefer(Best, Both);
  }
  if (Best == NoNode || roleOf(Code, First) == Role::Shuffle)
    Bench.prefer(Best, Bench.gathered(Goal));
  return Joined[{Low, High, Part}] = Best;
}

NodeId Pairer::upperPart(NodeId Both, Type Ty, unsigned Part) {
  if (Both == NoNode)
    return NoNode;
  TypedBytes Goal{Ty, Bytes(BytesRef(Builder[Both].Value).slice(Part, Part))};
  Goal.Value.resize(Ty.Size, UndefinedByte);
  return Builder.shuffle(Goal, {{Both}, {Builder.valueOf(Both)}},
                         3 * LeastStepCost);
}

/// For a result whose two halves the old code works out apart.
void joinHalvesOfResult(CandidateBuilder &Builder) {
  const Graph &Code = Builder.code();
  const TypedBytes &Goal = Builder.goals().front();
  const unsigned Part =
      bit_ceil<unsigned>(
          count_if(Goal.Value, [](Byte B) { return B != UndefinedByte; })) /
      2;
  const auto Holder = [&](unsigned At) {
    return find_if(Code.nodes(),
                   [&](const Node &N) {
                     return N.Ty.isVector() && N.Ty.Size == 16 &&
                            isMetBy(BytesRef(Goal.Value).slice(At, Part),
                                    N.Value);
                   }) -
           Code.nodes().begin();
  };
  if (Part && Holder(0) < Code.size() && Holder(Part) < Code.size())
    Builder.propose(
        Builder.convert(Pairer(Builder).join(Holder(0), Holder(Part), Part),
                        Goal.Ty),
        true);
}

/// For a result that adds two like values, perhaps to a third.
void joinOperands(CandidateBuilder &Builder) {
  const Graph &Code = Builder.code();
  const Node &Root = Code[Code.results().front().Id];
  if (Root.Row->Meaning != Family::Lanewise || Root.Ty.Size != 16 ||
      Root.Operands.size() != 2)
    return;
  Pairer Pairs(Builder);
  SmallVector<NodeId, 3> Parts(Root.Operands);
  if (const Node &Inner = Code[Parts[0]]; Inner.Row == Root.Row &&
                                          Root.Row->Op == LaneOp::Add &&
                                          Code[Parts[1]].Row != Root.Row)
    Parts = {Inner.Operands[1], Parts[1], Inner.Operands[0]};
  if (!Code[Parts[0]].isCall() || Code[Parts[0]].Row != Code[Parts[1]].Row)
    return;
  const NodeId Both = Pairs.join(Parts[0], Parts[1], 16);
  const NodeId Folded =
      Builder.call(Root.Row, {Both, Pairs.upperPart(Both, Root.Ty, 16)});
  Builder.propose(
      Parts.size() == 2
          ? Folded
          : Builder.call(Root.Row, {Pairs.Bench.old(Parts[2]), Folded}),
      true);
}

} // namespace

void proposePairs(const Region &R, const Target &T, Candidates &Found) {
  CandidateBuilder Builder(R, T);
  const ArrayRef<Result> Results = R.Code.results();
  if (joinsStores(R.Code)) {
    proposeOneStore(Builder, joinHalvesOfResult);
  } else if (Results.size() == 2) {
    Pairer Pairs(Builder);
    const unsigned Part = Pairs.partOf(Results[0].Id);
    const NodeId Both = Pairs.join(Results[0].Id, Results[1].Id, Part);
    const Type Ty = R.Code[Results[0].Id].Ty;
    Builder.propose(
        {Builder.convert(Both, Ty), Pairs.upperPart(Both, Ty, Part)}, true);
  } else {
    joinHalvesOfResult(Builder);
    joinOperands(Builder);
  }
  append_range(Found.Graphs, Builder.takeProposals().Graphs);
}

} // namespace simdtidy
