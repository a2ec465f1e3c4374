#include "Lift/State/GraphBuilder.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Notes where the graph's newest nodes come from.
NodeId GraphBuilder::track(NodeId Id, SourceLocation Loc) {
  while (Out.Nodes.size() < Flow.size()) {
    Node &New = Flow[Out.Nodes.size()];
    New.Block = Control.Block;
    New.LoopDepth = std::min<size_t>(Control.OpenLoops.size(), UINT8_MAX);
    Provenance &From = Out.Nodes.emplace_back();
    From.Made = tick();
    if (!New.isCall())
      continue;
    From.Spelled = Loc;
    From.Pass = Here.Pass;
    From.InWrapper = Here.Frames.back().IsWrapper;
    From.Used = inUnit() ? Loc : Here.Frames[1].Call;
    for (size_t I = 1; I < Here.Frames.size(); ++I)
      From.Helpers.emplace_back(
          Here.Frames[I].Function,
          I + 1 < Here.Frames.size() ? Here.Frames[I + 1].Call : Loc);
    if (!inUnit()) {
      From.HelperCall = Here.Frames[1].CallBegan;
      From.GivenConstant = Here.Frames[1].HasConstantArgument;
    }
    New.Pinned = New.Row->IsForeign || Src.roleAt(Loc) != FileRole::Project;
  }
  return Id;
}

NodeId GraphBuilder::addInput(Type Ty) { return track(Flow.addInput(Ty)); }

NodeId GraphBuilder::addConstant(Type Ty, BytesRef Bytes) {
  return track(Flow.addConstant(Ty, Bytes));
}

NodeId GraphBuilder::addCall(const Intrinsic &Row, ArrayRef<NodeId> Operands,
                             SourceLocation Loc) {
  Here.LastComputed = tick();
  if (is_contained(Operands, NoNode) || hidesSteps(Loc))
    return NoNode;
  // A macro that uses an argument twice still has only one text for it.
  NodeId *Earlier = nullptr;
  if (Loc.isMacroID() && recordsText() && !Row.isStore()) {
    const SourceManager &SM = Src.manager();
    const std::pair Key(SM.getSpellingLoc(Loc), SM.getExpansionLoc(Loc));
    Earlier = &CallsInMacros.try_emplace(Key, NoNode).first->second;
    const auto Same = [&](NodeId A, NodeId B) {
      return A == B || (Flow[A].isKnown() && Flow[A].Value == Flow[B].Value);
    };
    if (*Earlier != NoNode && Flow[*Earlier].Row == &Row &&
        Flow[*Earlier].Block == Control.Block &&
        llvm::equal(Flow[*Earlier].Operands, Operands, Same))
      return *Earlier;
  }
  const NodeId Id = track(Flow.addCall(Row, Operands).value_or(NoNode), Loc);
  if (Id != NoNode &&
      (isFloat(Row.Op) ||
       is_contained({Family::FusedAddSub, Family::FloatDot}, Row.Meaning))) {
    noteRounding();
    // The graph merges equal operations. Two float operations under different
    // rounding modes are not equal, so this one must not be merged.
    const size_t Mode = Out.ModeChanges.size();
    if (any_of(Flow[Id].Value, [&](Byte B) {
          return Flow.terms()[B].Is == Term::Result &&
                 none_of(Operands,
                         [&](NodeId Operand) {
                           return is_contained(Flow[Operand].Value, B);
                         }) &&
                 RoundedIn.try_emplace(B, Mode).first->second != Mode;
        }))
      return NoNode;
  }
  if (Earlier)
    *Earlier = Id;
  return Id;
}

NodeId GraphBuilder::scalarNode(Value V, Type Ty) {
  if (V.Node != NoNode)
    return Flow[V.Node].Ty == Ty ? V.Node : NoNode;
  if (V.Sym.isConstant())
    return addConstant(Ty, fromInteger(V.Sym.Offset, Ty.Size));
  if (!Ty.isScalar() || V.Sym.Base)
    return NoNode;
  const auto [Known, IsNew] =
      ScalarInputs.try_emplace({V.Sym, Ty.Kind, Ty.Size});
  if (IsNew) {
    Known->second = addInput(Ty);

    Flow[Known->second].InMemory = Symbols.isLoaded(V.Sym);
  }
  return Known->second;
}

NodeId GraphBuilder::splat(Type Ty, unsigned Element, uint64_t Bits) {
  Bytes All;
  while (All.size() < Ty.Size)
    append_range(All, fromInteger(Bits, Element));
  return addConstant(Ty, All);
}

} // namespace simdtidy::source
