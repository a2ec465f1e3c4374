#include "Advise/Regions.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Rotations.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {

bool isPlainLoad(const Node &N) {
  return N.isCall() && N.Row->Meaning == Family::Load &&
         N.Row->Operands.size() == 1 && N.Row->Operands[0].Size == N.Ty.Size;
}

Graph extract(const Cut &C, const Flow &F) {
  const Graph &Function = F.graph();
  Graph Part = Function.sibling();
  std::map<NodeId, NodeId> Copies;
  for (const NodeId Id : C.Calls)
    for (const NodeId Operand : Function[Id].Operands)
      if (!has(C.Calls, Operand))
        Copies[Operand] = NoNode;
  for (auto &[Id, Copy] : Copies) {
    Copy = Part.addInputLike(Function[Id], Id);
    Part[Copy].InMemory |=
        isPlainLoad(Function[Id]) && !F[Id].IsResult &&
        all_of(F[Id].Users, [&](NodeId User) { return has(C.Calls, User); });
  }
  for (const NodeId Id : C.Calls) {
    const NodeId Copy = Part.addCopy(
        Function[Id], [&](NodeId Operand) { return Copies[Operand]; });
    Part[Copy].Origin = Id;
    Copies[Id] = Copy;
  }
  for (const NodeId Root : C.Roots)
    Part.addResult({Copies[Root], F[Root].Demanded, F[Root].MayFuse});
  return Part;
}

Region regionOf(const Cut &C, const Flow &F) {
  if (C.Rotates) {
    Region R{.Code = aroundTheLoop(*C.Rotates, F.graph()),
             .CarriedByLoop = true};
    for (const Node &N : R.Code.nodes())
      R.Readable.push_back(allBytes(N.Value.size()));
    return R;
  }
  Region R{extract(C, F)};

  const Graph &Function = F.graph();
  // A shuffle that others keep alive can still be bypassed.
  SmallSetVector<NodeId, 16> Near;
  for (const Node &N : R.Code.nodes())
    if (N.Kind == NodeKind::Input)
      Near.insert(N.Origin);
  const size_t Limit = Near.size() + MaxAncestors;
  for (size_t Index = 0; Index < Near.size(); ++Index)
    for (const NodeId Operand : Function[Near[Index]].Operands)
      if (movesBytes(F[Near[Index]].Is) && Near.size() < Limit &&
          !Function[Operand].isKnown() && !has(C.Calls, Operand) &&
          Near.insert(Operand))
        R.Code.addInputLike(Function[Operand], Operand);

  // Other advice keeps only the demanded bytes of a call as they are.
  for (const Node &N : R.Code.nodes()) {
    const bool Readable = N.Kind == NodeKind::Input && F.survives(N.Origin) &&
                          F[N.Origin].Source.Nameable;
    const bool Fixed =
        Readable && (!Function[N.Origin].isCall() ||
                     (C.isForRepacking() && !F[N.Origin].IsChanged));
    R.Readable.push_back(Fixed ? allBytes(N.Value.size())
                               : F[N.Origin].Demanded * Readable);
  }
  R.TotalLane = C.TotalLane;
  for (const Node &N : R.Code.nodes())
    if (N.Kind == NodeKind::Input &&
        F[N.Origin].Depth < F[C.Roots.back()].Depth)
      R.Invariant.insert(N.Origin);
  return R;
}

Target targetFor(const NodeList &Calls, const Flow &F, Target T) {
  for (const NodeId Id : Calls)
    T.Allowed &= F.graph()[Id].Ceiling;
  return T;
}

} // namespace simdtidy
