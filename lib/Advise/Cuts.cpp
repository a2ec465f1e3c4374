#include "Advise/Cuts.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Growing.h"
#include "Advise/LoopCuts.h"
#include "Advise/Rotations.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace simdtidy {
namespace {

/// Scalar arithmetic is the compiler's to arrange.
bool canBeRoot(NodeId Id, const Flow &F) {
  const Node &N = F.graph()[Id];
  const bool IsScalarMath = N.Row->isLanguage() && N.Ty.isScalar() &&
                            N.Row->Meaning != Family::Extract;
  return (F[Id].Is != Role::Load || N.Row->Meaning == Family::LoadHalf) &&
         !IsScalarMath;
}

/// Adds the cut if it is new, and some rule applies to it.
void add(std::vector<Cut> &Cuts, Cut New, const Flow &F) {
  RegionShape Shape{New.Roots.size() > 1};
  for (const NodeId Id : New.Calls)
    Shape.add(F.graph()[Id], F[Id].Is);
  if (isSearched(Shape) &&
      none_of(New.Roots,
              [&](NodeId Id) {
                return isOnlyForIdioms(F.graph(), F.graph()[Id]);
              }) &&
      none_of(Cuts, [&](const Cut &Other) { return Other.Calls == New.Calls; }))
    Cuts.push_back(std::move(New));
}

/// The members that something outside the set reads.
NodeList outputsOf(const NodeList &Members, const Flow &F) {
  NodeList Outputs;
  copy_if(Members, std::back_inserter(Outputs), [&](NodeId Id) {
    return F[Id].IsResult || any_of(F[Id].Users, [&](NodeId User) {
             return !has(Members, User);
           });
  });
  return Outputs;
}

bool isNetworkStep(NodeId Id, const Flow &F) {
  return movesBytes(F[Id].Is) && F.isOpen(Id) && F.graph()[Id].Ty.isVector();
}

/// Sets of shuffles that are joined by feeding one another, or by being passes
/// of one loop.
std::vector<NodeList> componentsOf(const Flow &F) {
  EquivalenceClasses<NodeId> Joined;
  for (NodeId Id = 0; Id < F.graph().size(); ++Id)
    for (const NodeId User :
         concat<const NodeId>(F[Id].Users, F.copiesOf(Id).take_front()))
      if (isNetworkStep(Id, F) && isNetworkStep(User, F) &&
          F.runTogether(Id, User))
        Joined.unionSets(Id, User);
  std::map<NodeId, NodeList> Members;
  for (NodeId Id = 0; Id < F.graph().size(); ++Id)
    if (Joined.contains(Id))
      Members[Joined.getLeaderValue(Id)].push_back(Id);
  const auto Lists = make_second_range(Members);
  return {Lists.begin(), Lists.end()};
}

/// Unions of components that shuffle the same vectors at length, and so might
/// come to share steps.
std::vector<NodeList> siblingsAmong(ArrayRef<NodeList> Components,
                                    const Flow &F) {
  std::map<std::pair<uint32_t, std::set<NodeId>>, SmallVector<NodeList, 1>>
      ByInputs;
  for (const NodeList &Members : Components) {
    std::set<NodeId> Inputs;
    for (const NodeId Id : Members)
      for (const NodeId Operand : F.graph()[Id].Operands)
        if (!has(Members, Operand) && !F.graph()[Operand].isKnown())
          Inputs.insert(Operand);
    if (Inputs.size() > 1 &&
        countOf(Role::Shuffle, {.Calls = Members}, F) >= MinSiblingSteps)
      ByInputs[{F.graph()[Members.front()].Block, Inputs}].push_back(Members);
  }
  std::vector<NodeList> Unions;
  for (const auto &Siblings : make_second_range(ByInputs)) {
    if (Siblings.size() < 2 || Siblings.size() > MaxPartRoots)
      continue;
    NodeList &All = Unions.emplace_back();
    for (const NodeList &Members : Siblings)
      append_range(All, Members);
    sort(All);
  }
  return Unions;
}

/// The operations that the outputs feed, if each feeds one and they are alike.
NodeList operationsOn(const NodeList &Outputs, const Flow &F) {
  std::set<NodeId> Found;
  for (const NodeId Id : Outputs) {
    if (F[Id].IsResult || F[Id].Users.size() != 1)
      return {};
    const NodeId User = F[Id].Users.front();
    if (F[User].Is != Role::Arithmetic || !F.isOpen(User) ||
        F.graph()[User].Row != F.graph()[F[Outputs[0]].Users.front()].Row)
      return {};
    Found.insert(User);
  }
  return {Found.begin(), Found.end()};
}

/// The shuffles among Members that depend on Shared, with Shared itself.
NodeList dependentsOf(NodeId Shared, const NodeList &Members, const Flow &F) {
  std::set<NodeId> Reached = {Shared};
  for (auto Next = Reached.begin();
       Next != Reached.end() && Reached.size() <= MaxShuffles; ++Next)
    for (const NodeId User : F[*Next].Users)
      if (has(Members, User))
        Reached.insert(User);
  return {Reached.begin(), Reached.end()};
}

/// Whether other arithmetic could be cheaper. Of float operations alone, only
/// two on the same operands could be one.
bool mayHoldAnIdiom(const Cut &C, const Flow &F) {
  const Graph &G = F.graph();
  std::set<NodeId> Inputs;
  std::set<SmallVector<NodeId, 3>> RoundedOperands;
  unsigned Steps = 0;
  bool CanChange = false;
  for (const NodeId Id : C.Calls) {
    const Node &N = G[Id];
    if (N.Row->StandsFor ||
        (N.Row->isLanguage() && N.Row->Meaning == Family::Lanewise))
      return false;
    // A multiplication of dwords is as dear as two steps.
    Steps += (F[Id].Is != Role::Cast) +
             (N.Row->Op == LaneOp::Mul && N.Row->Element > 2);
    if (F[Id].Is == Role::Arithmetic)
      CanChange |= !rounds(N) || !RoundedOperands.insert(N.Operands).second;
    for (const NodeId Operand : N.Operands)
      if (!has(C.Calls, Operand) && !G[Operand].isKnown())
        Inputs.insert(Operand);
  }
  return CanChange && Steps > 1 && Inputs.size() <= MaxIdiomInputs;
}

void addIdiomCuts(std::vector<Cut> &Cuts, NodeId Root, const Flow &F) {
  const Node &N = F.graph()[Root];
  // The vector behind an extract is a root of its own.
  if ((!N.Ty.isVector() && F[Root].Is != Role::Arithmetic) ||
      N.Ty.Kind == TypeKind::Mask || F[Root].Is == Role::Cast)
    return;
  for (const unsigned Levels : IdiomLevels) {
    Cut C = grow({Root},
                 {.Operations = MaxIdiomOperations,
                  .Levels = Levels,
                  .Takes = CutLimits::ForIdioms},
                 F);
    C.Asked = Proposers::Synthesis;
    if (mayHoldAnIdiom(C, F) &&
        (Cuts.empty() || !Cuts.back().isForSynthesis() ||
         Cuts.back().Calls != C.Calls))
      Cuts.push_back(std::move(C));
  }
}

std::vector<Cut> arithmeticCutsAt(NodeId Root, const Flow &F) {
  std::vector<Cut> Cuts;
  if (F[Root].Is == Role::Store || F[Root].Is == Role::Load)
    return Cuts;
  const bool MayReduce = popcount(F[Root].Demanded) <= 8;
  for (const unsigned Levels :
       {MayReduce ? MaxReductionLevels : MaxLevels, MaxLevels, 2U, 1U}) {
    Cut C = grow(
        {Root},
        {.Operations = std::max(MaxOperations, Levels), .Levels = Levels}, F);
    if (!Cuts.empty())
      C.Asked = Proposers::Search;
    if (canBeRoot(Root, F) && countOf(Role::Arithmetic, C, F))
      add(Cuts, std::move(C), F);
  }
  // Reductions of several vectors, without what makes those.
  const Node &N = F.graph()[Root];
  if (N.Operands.size() > 1 && (N.Ty.isVector() || folds(N)) &&
      all_of(N.Row->Operands, std::mem_fn(&Type::isScalar)))
    if (Cut C = grow({Root},
                     {.Shuffles = MaxNetworkCalls,
                      .Operations = MaxFolds,
                      .Levels = MaxReductionLevels,
                      .OnlyFolds = true},
                     F);
        countOf(Role::Arithmetic, C, F) > MaxLevels) {
      C.Asked = Proposers::Search;
      add(Cuts, std::move(C), F);
    }
  addIdiomCuts(Cuts, Root, F);
  return Cuts;
}

/// Cuts of a store and those just above it, as many as fill a vector.
std::vector<Cut> storeCutsAt(NodeId Low, const Flow &F) {
  std::vector<Cut> Cuts;
  NodeList Run;
  for (NodeId Id = Low; Id != NoNode && F[Id].Is == Role::Store &&
                        F.isOpen(Id) && F[Id].Source.Replaceable &&
                        F.runTogether(Low, Id) && Run.size() < MaxJoinedStores;
       Id = F.graph()[Id].Above)
    Run.push_back(Id);
  for (unsigned Count = bit_floor(Run.size()); Count > 1; Count /= 2) {
    if (Count * F.graph()[Low].Value.size() > 64)
      continue;
    NodeList Roots(Run.begin(), Run.begin() + Count);
    sort(Roots);
    const bool AreLanes = F.graph()[Low].Row->isLanguage();
    for (const unsigned Levels : {0U, AreLanes ? MaxReductionLevels : 1U}) {
      Cut C = grow(Roots,
                   {.Shuffles = MaxNetworkCalls,
                    .Operations = Count * Levels,
                    .Levels = Levels,
                    .OnlyFolds = AreLanes},
                   F);
      C.Asked = Proposers::Search;
      add(Cuts, std::move(C), F);
    }
  }
  return Cuts;
}

/// Cuts of several roots that share shuffles or inputs, largest first. The
/// roots are all shuffles, or all one operation.
std::vector<Cut> networksOf(const Flow &F) {
  std::vector<Cut> Networks;
  const auto AddAt = [&](const NodeList &Roots, CutLimits Within) {
    if (Roots.size() < 2 || Roots.size() > MaxNetworkRoots ||
        !all_of(Roots, [&](NodeId Id) {
          return F[Id].Demanded && F.runTogether(Id, Roots.back()) &&
                 F[Id].Source.Replaceable;
        }))
      return;
    Cut C = grow(Roots, Within, F);
    if (C.Calls.size() > Roots.size())
      add(Networks, std::move(C), F);
  };
  const auto Add = [&](const NodeList &Members) {
    const NodeList Outputs = outputsOf(Members, F);
    AddAt(Outputs, {.Shuffles = MaxNetworkCalls});
    if (Outputs.size() <= MaxPartRoots && Members.size() <= MaxShuffles)
      AddAt(operationsOn(Outputs, F), {.Levels = 1});
  };
  const std::vector<NodeList> Components = componentsOf(F);
  for_each(siblingsAmong(Components, F), Add);
  for (const NodeList &Members : Components) {
    if (Members.size() <= MaxNetworkCalls)
      Add(Members);
    for (const NodeId Id : Members)
      if (F[Id].Users.size() > 1 && !F[Id].IsResult)
        if (const NodeList Part = dependentsOf(Id, Members, F);
            Part.size() <= MaxShuffles &&
            outputsOf(Part, F).size() <= MaxPartRoots)
          Add(Part);
  }
  stable_sort(Networks, [](const Cut &A, const Cut &B) {
    return A.Calls.size() > B.Calls.size();
  });
  return Networks;
}

/// A network, one level of arithmetic before it and the network before that: a
/// transpose there and back.
void forEachRoundTrip(const Flow &F, CutVisitor Visit) {
  const std::vector<NodeList> Components = componentsOf(F),
                              Siblings = siblingsAmong(Components, F);
  for (const NodeList &Members : concat<const NodeList>(Siblings, Components)) {
    const NodeList Roots = outputsOf(Members, F);
    if (Roots.size() < 2 || Roots.size() > MaxNetworkRoots ||
        !all_of(Roots, [&](NodeId Id) {
          return F.isOpen(Id) && F[Id].Demanded && F[Id].Source.Replaceable;
        }))
      continue;
    Cut C = grow(Roots,
                 {.Shuffles = MaxNetworkCalls,
                  .Operations = static_cast<unsigned>(MaxLevels * Roots.size()),
                  .Levels = MaxLevels},
                 F);
    C.Asked = Proposers::Search;
    C.MustHalveShuffles = true;
    const unsigned After = countOf(Role::Shuffle, {.Calls = Members}, F);
    if (countOf(Role::Arithmetic, C, F) && After &&
        2 * countOf(Role::Shuffle, C, F) >= 3 * After)
      Visit(C);
  }
}

void forEachLoop(const Flow &F, CutVisitor Visit) {
  for (Rotation &R : findRotations(F))
    Visit(Cut{.Asked = Proposers::Search, .Rotates = std::move(R)});
}

void forEachStoreRun(const Flow &F, CutVisitor Visit) {
  for (NodeId Low = 0; Low < F.graph().size(); ++Low)
    Visit(storeCutsAt(Low, F));
}

template <bool Calculates>
void forEachNetwork(const Flow &F, CutVisitor Visit) {
  for (const Cut &Network : networksOf(F))
    if ((F[Network.Roots.front()].Is == Role::Arithmetic) == Calculates &&
        all_of(Network.Calls, [&](NodeId Id) { return F.isOpen(Id); }))
      Visit(Network);
}

/// Users come first, so that one fix takes a whole chain.
template <auto CutsAt> void forEachRoot(const Flow &F, CutVisitor Visit) {
  for (NodeId Root = F.graph().size(); Root-- > 0;)
    if (F.isOpen(Root) && F[Root].Demanded && F[Root].Source.Replaceable)
      Visit(CutsAt(Root, F));
}

} // namespace

/// Shuffles come before arithmetic, so that a fix rewrites no more than it
/// must.
ArrayRef<RegionKind> regionKinds() {
  static constexpr RegionKind Kinds[] = {
      {"loop", forEachLoop},
      {"tally", forEachTally},
      {"total", forEachTotal},
      {"pairs", forEachPair},
      {"scalar loads", forEachScalarLoad},
      {"expression", forEachExpression},
      {"stores", forEachStoreRun},
      {"round trip", forEachRoundTrip},
      {"network", forEachNetwork<false>, true},
      {"chain", forEachRoot<chainCutsAt>},
      {"arithmetic", forEachRoot<arithmeticCutsAt>},
      {"network with arithmetic", forEachNetwork<true>, true},
  };
  return Kinds;
}

std::vector<Cut> chainCutsAt(NodeId Root, const Flow &F) {
  std::vector<Cut> Cuts;
  const Role Is = F[Root].Is;
  if (!canBeRoot(Root, F) || Is == Role::Arithmetic)
    return Cuts;
  if (Cut C = grow({Root}, {.Loads = true}, F);
      Is == Role::Store || countOf(Role::Load, C, F))
    add(Cuts, std::move(C), F);
  if (Is == Role::Store)
    return Cuts;
  for (const unsigned Depth : {MaxShuffles, 4U, 3U, 2U, 1U}) {
    Cut C = grow({Root}, {.Depth = Depth}, F);
    if (Depth != MaxShuffles)
      C.Asked = Proposers::Search;
    add(Cuts, std::move(C), F);
  }
  return Cuts;
}

std::optional<Cut> withoutFirstLayer(const Cut &C, const Flow &F) {
  Cut Rest{.Roots = C.Roots, .Asked = Proposers::Search};
  copy_if(C.Calls, std::back_inserter(Rest.Calls), [&](NodeId Id) {
    return has(C.Roots, Id) ||
           any_of(F.graph()[Id].Operands,
                  [&](NodeId Operand) { return has(C.Calls, Operand); });
  });
  if (Rest.Calls.size() == C.Calls.size() ||
      Rest.Calls.size() == C.Roots.size())
    return std::nullopt;
  return Rest;
}

} // namespace simdtidy
