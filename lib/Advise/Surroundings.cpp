#include "Advise/Surroundings.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Passes.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {
namespace {

NodeList windowAround(const NodeList &Removed, const Flow &F) {
  SmallSetVector<NodeId, 32> Window(Removed.begin(), Removed.end());
  const size_t Limit = Window.size() + MaxNeighbours;
  const auto Add = [&](NodeId Id) {
    if (F[Id].Is != Role::Leaf && !F.graph()[Id].Row->IsForeign &&
        Window.size() < Limit)
      Window.insert(Id);
  };
  for (size_t Visited = 0; Visited < Window.size();) {
    const NodeId Id = Window[Visited++];
    for_each(F[Id].Users, Add);
    for_each(F.graph()[Id].Operands, Add);
    // Shuffles of one input share steps once they are lowered.
    for (const NodeId Operand : F.graph()[Id].Operands)
      if (F.graph()[Operand].Kind == NodeKind::Input)
        for (const NodeId Sibling :
             ArrayRef(F[Operand].Users).take_front(MaxNeighbours))
          if (F.graph()[Sibling].Block == F.graph()[Id].Block)
            Add(Sibling);
  }
  NodeList Sorted(Window.begin(), Window.end());
  sort(Sorted);
  return Sorted;
}

/// For a graph whose users are not known.
Graph feedingSums(Graph G) {
  for (Result &Use : G.results())
    Use.MayFuse = true;
  return G;
}

/// Copies a window of the function, with some advice applied.
class Splicer {
public:
  Splicer(const NodeList &Window, const Flow &F,
          ArrayRef<const Advice *> Applied)
      : Window(Window), F(F), Applied(Applied), Out(F.graph().sibling()) {}

  Graph run() {
    const auto IsGone = [&](NodeId Id) {
      return any_of(Applied, [&](const Advice *A) {
        return has(A->Removed, Id) && !is_contained(A->Roots, Id);
      });
    };
    SmallVector<Result, 8> Results;
    for (const NodeId Id : Window) {
      if (IsGone(Id))
        continue;
      Result Use{copy(Id), F[Id].Demanded, F[Id].MayFuse};
      // A joined store has the bytes of all.
      if (F[Id].Is == Role::Store)
        Use.Demanded = allBytes(Out[Use.Id].Value.size());
      bool Escapes = F[Id].IsResult;
      for (const NodeId User : F[Id].Users) {
        Escapes |= !has(Window, User);
        Use.MayFuse |= !has(Window, User) && F[User].Is != Role::Shuffle &&
                       F[User].Is != Role::Store;
      }
      if (Escapes)
        Results.push_back(Use);
    }
    Out.clearResults();
    for (const Result &Use : Results)
      Out.addResult(Use);
    return pruned(Out);
  }

private:
  NodeId copyCall(const Node &N, function_ref<NodeId(NodeId)> OperandFor) {
    const auto Operands = to_vector<4>(map_range(N.Operands, OperandFor));
    const NodeId Id = *Out.addCall(*N.Row, Operands);
    Out[Id].Block = N.Block;
    return Id;
  }

  NodeId copy(NodeId Id) {
    if (const auto Found = Copies.find({nullptr, Id}); Found != Copies.end())
      return Found->second;
    const Node &N = F.graph()[Id];
    const auto *Replacer = find_if(
        Applied, [&](const Advice *A) { return is_contained(A->Roots, Id); });
    NodeId Copy = NoNode;
    if (!has(Window, Id)) {
      Copy = Out.addInputLike(N, Id);
      Out[Copy].MayBeProduct |=
          mayBeProduct(F.graph(), N) || F[Id].Is == Role::Cast;
    } else if (Replacer != Applied.end()) {
      const Advice &A = **Replacer;
      Copy =
          copyNew(A, A.After.results()[find(A.Roots, Id) - A.Roots.begin()].Id);
    } else {
      Copy = copyCall(N, [&](NodeId Operand) { return copy(Operand); });
    }
    return Copies[{nullptr, Id}] = Copy;
  }

  NodeId copyNew(const Advice &A, NodeId Id) {
    const Node &N = A.After[Id];
    // The pointer of joined stores covers more than its origin.
    if (N.Kind == NodeKind::Input && N.Ty == F.graph()[N.Origin].Ty)
      return copy(N.Origin);
    if (const auto Found = Copies.find({&A, Id}); Found != Copies.end())
      return Found->second;
    const NodeId Copy =
        N.isCall()
            ? copyCall(N, [&](NodeId Operand) { return copyNew(A, Operand); })
            : Out.addInputLike(N, N.Origin);
    if (N.Kind == NodeKind::Input)
      Out[Copy].MayBeProduct = F.graph()[N.Origin].MayBeProduct;
    return Copies[{&A, Id}] = Copy;
  }

  const NodeList &Window;
  const Flow &F;
  ArrayRef<const Advice *> Applied;
  Graph Out;
  DenseMap<std::pair<const Advice *, NodeId>, NodeId> Copies;
};

} // namespace

SmallVector<Surroundings, 2> surroundingsOf(const Advice &A, const Flow &F,
                                            const Target &T) {
  if (A.Rotates)
    return {{feedingSums(A.Before), feedingSums(A.After)}};
  const NodeList Window = windowAround(A.Removed, F);
  SmallVector<Surroundings, 2> Pairs;
  Pairs.push_back({Splicer(Window, F, {}).run(), Splicer(Window, F, &A).run()});

  SmallSetVector<const Advice *, 4> Near;
  for (const NodeId Id : Window)
    if (const Advice *Other = F[Id].RemovedBy;
        Other && !Other->Defers &&
        all_of(Other->Removed, [&](NodeId X) { return has(Window, X); }))
      Near.insert(Other);
  if (Near.empty())
    return Pairs;
  // Pieces of code that are alike should get the same fix, so they are priced
  // together.
  Graph Before = T.ForCompiler == Compiler::Clang
                     ? Splicer(Window, F, Near.getArrayRef()).run()
                     : Pairs.front().Before;
  Near.insert(&A);
  Pairs.push_back(
      {std::move(Before), Splicer(Window, F, Near.getArrayRef()).run()});
  return Pairs;
}

std::optional<Surroundings> unrolledSurroundingsOf(const Advice &A,
                                                   const Flow &F) {
  std::vector<Advice> Passes = passesOf(A, F);
  if (Passes.empty())
    return std::nullopt;
  const Graph &Code = F.constraints().Unrolled->Code;
  const Constraints Anything{std::vector<NodeConstraints>(Code.size())};
  const Flow Whole(Code, Anything);
  NodeList Removed;
  for (const Advice &Pass : Passes)
    append_range(Removed, Pass.Removed);
  const NodeList Window = windowAround(Removed, Whole);
  const auto IsInWindow = [&](NodeId Id) { return has(Window, Id); };
  for (const Advice &Other : F.accepted())
    for (Advice &Pass :
         Other.Defers ? std::vector<Advice>() : passesOf(Other, F))
      if (all_of(Pass.Removed, IsInWindow))
        Passes.push_back(std::move(Pass));
  const auto Applied = to_vector_of<const Advice *>(make_pointer_range(Passes));
  return Surroundings{Splicer(Window, Whole, {}).run(),
                      Splicer(Window, Whole, Applied).run()};
}

} // namespace simdtidy
