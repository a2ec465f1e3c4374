#include "Edit/Rotation.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"
#include <set>

using namespace llvm;

namespace simdtidy::source {

NodeId copyCalls(const Graph &From, NodeId Id, Graph &To,
                 std::map<NodeId, NodeId> &Copies,
                 function_ref<bool(NodeId)> Repeats) {
  if (const auto Known = Copies.find(Id); Known != Copies.end())
    return Known->second;
  const Node &N = From[Id];
  if (!N.isCall() || N.isKnown() || !Repeats(Id))
    return Copies[Id] = To.addInputLike(N, Id);
  SmallVector<NodeId, 3> Operands;
  for (const NodeId Operand : N.Operands)
    Operands.push_back(copyCalls(From, Operand, To, Copies, Repeats));
  return Copies[Id] = *To.addCall(*N.Row, Operands);
}

/// Whether each byte of the call's result is a byte of an operand.
static bool onlyMoves(const Graph &Flow, NodeId Id, const Loop &In) {
  const Node &N = Flow[Id];
  if (!N.isCall() || N.Pinned || N.Block != In.BodyBlock || !N.Ty.isVector() ||
      N.isKnown() || N.Row->isLanguage())
    return false;
  return all_of(N.Value, [&](Byte B) {
    return isConstant(B) || B == UndefinedByte ||
           any_of(N.Operands, [&](NodeId Operand) {
             return Flow[Operand].Ty.isVector() &&
                    is_contained(Flow[Operand].Value, B);
           });
  });
}

static std::vector<Carried> findCarried(const Timeline &Line, const Loop &In) {
  const Lifted &Unit = Line.unit();
  const ArrayRef<Definition> Defs = Unit.Places.definitions();
  std::map<uint32_t, SmallVector<DefId, 1>> Found;
  for (const auto *Def = partition_point(
           Defs,
           [&](const Definition &D) { return D.When < In.Repeats.Begin; });
       Def != Defs.end() && Def->When < In.Repeats.End; ++Def)
    if (Def->Found && Def->Region != Memory)
      Found[Line.variableOf(Def->Region)].push_back(Def - Defs.begin());
  std::vector<Carried> All;
  for (const auto &[Id, Tops] : Found) {
    if (Id == None || Tops.size() != 1)
      continue;
    const Variable &Var = Unit.Variables[Id];
    const Definition &Top = Defs[Tops.front()];
    const DefId Bottom =
        Unit.Places.heldAt(Top.Region, Top.Where, In.Repeats.End);
    if (!Var.Decl->getType()->isVectorType() || !Top.Where.Ty.isVector() ||
        Var.NamedElsewhere || Var.KeptForOtherBuilds || Top.Exposed ||
        Var.Visible.Begin > In.Repeats.Begin || Bottom == None ||
        Defs[Bottom].Found || Unit.Flow[Top.Holds.Node].Block != In.BodyBlock ||
        !Unit.Places.unchanged(Top.Region, In.Repeats.Begin, Top.When) ||
        !onlyMoves(Unit.Flow, Defs[Bottom].Holds.Node, In) ||
        any_of(during(Unit.Mentions, {Defs[Bottom].When, In.Repeats.End}),
               [&, Id = Id](const Mention &M) { return M.Variable == Id; }))
      continue;
    All.push_back(
        {Id, Tops.front(), Bottom, Top.Holds.Node, Defs[Bottom].Holds.Node});
  }
  return All;
}

/// The calls that only move the variables' bytes, and those of them whose
/// results go on to something else.
static bool findSplit(const Lifted &Unit, Rotation &R) {
  const Graph &Flow = Unit.Flow;
  std::set<NodeId> Heads;
  for (const Carried &Each : R.Variables)
    Heads.insert(Each.Head);
  std::set<NodeId> Derived = Heads;
  std::set<NodeId> Parts;
  for (NodeId Id = *Heads.begin();
       Id < Flow.size() && Unit.Nodes[Id].Made < R.Around->Repeats.End; ++Id) {
    const auto &Operands = Flow[Id].Operands;
    if (onlyMoves(Flow, Id, *R.Around) && all_of(Operands, [&](NodeId Operand) {
          return Derived.contains(Operand) || Flow[Operand].isKnown();
        })) {
      Derived.insert(Id);
      R.Split.push_back(Id);
      continue;
    }
    for (const NodeId Operand : Operands)
      if (Derived.contains(Operand))
        Parts.insert(Operand);
  }
  for (const Result &Use : Flow.results())
    if (Derived.contains(Use.Id))
      Parts.insert(Use.Id);
  R.Parts.assign(Parts.begin(), Parts.end());
  return !Parts.empty() &&
         none_of(Parts, [&](NodeId Id) { return Heads.contains(Id); });
}

/// What the join is made from must be what the next turn would split off.
static bool findJoin(const Graph &Flow, Rotation &R) {
  DenseMap<Byte, Byte> Next;
  std::set<NodeId> Sources;
  for (const Carried &Each : R.Variables) {
    for (const auto [Now, Then] :
         zip(Flow[Each.Head].Value, Flow[Each.Joined].Value))
      Next[Now] = Then;
    Sources.insert(Each.Joined);
  }
  std::vector<Bytes> Wanted;
  for (const NodeId Part : R.Parts)
    Wanted.push_back(to_vector<16>(map_range(
        Flow[Part].Value, [&](Byte B) { return Next.lookup_or(B, B); })));
  R.NextParts.assign(R.Parts.size(), NoNode);
  while (!Sources.empty()) {
    const NodeId Id = *Sources.rbegin();
    Sources.erase(Id);
    const auto Match = find(Wanted, Flow[Id].Value);
    const size_t Index = Match - Wanted.begin();
    if (Match != Wanted.end() && Flow[R.Parts[Index]].Ty == Flow[Id].Ty &&
        none_of(R.Variables,
                [&](const Carried &C) { return C.Joined == Id; })) {
      if (std::exchange(R.NextParts[Index], Id) != NoNode)
        return false;
    } else if (onlyMoves(Flow, Id, *R.Around) && !is_contained(R.Split, Id)) {
      R.Join.insert(R.Join.begin(), Id);
      Sources.insert(Flow[Id].Operands.begin(), Flow[Id].Operands.end());
    } else if (!Flow[Id].isKnown()) {
      return false;
    }
  }
  return !is_contained(R.NextParts, NoNode);
}

std::vector<Rotation> findRotations(const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  std::vector<Rotation> All;
  for (const Loop &Each : Unit.Loops) {
    if (Each.HasJumps)
      continue;
    const std::vector<Carried> Variables = findCarried(Line, Each);
    std::vector<bool> Taken(Variables.size());
    const auto Try = [&](ArrayRef<size_t> Group) {
      Rotation R{&Each};
      for (const size_t I : Group)
        R.Variables.push_back(Variables[I]);
      if (any_of(Group, [&](size_t I) { return Taken[I]; }) ||
          !findSplit(Unit, R) || !findJoin(Unit.Flow, R))
        return;
      for (const size_t I : Group)
        Taken[I] = true;
      All.push_back(std::move(R));
    };
    // Each variable alone, then in pairs, then all that are left.
    constexpr size_t MaxPaired = 16;
    for (const size_t I : seq(Variables.size()))
      Try(I);
    for (const size_t I : seq(std::min(Variables.size(), MaxPaired)))
      for (const size_t Earlier : seq(I))
        Try({Earlier, I});
    const auto Rest = to_vector(make_filter_range(
        seq(Variables.size()), [&](size_t I) { return !Taken[I]; }));
    if (Rest.size() > 2)
      Try(Rest);
  }
  return All;
}

} // namespace simdtidy::source
