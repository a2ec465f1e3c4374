#include "Lift/State/SideEffects.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void SideEffects::changeFloatMode() {
  Out.ModeChanges.push_back(tick());
  for (const Stmt *Loop : Control.OpenLoops)
    Facts.Changed |= Facts.LoopsChangingMode.insert(Loop).second;
}

void SideEffects::runUnknownCode(bool KeepsFloatMode) {
  Here.LastComputed = tick();
  Objects.forget(Memory);
  Map.addEffect(0);
  if (!KeepsFloatMode) {
    noteRounding();
    changeFloatMode();
  }
  if (!Control.Throws)
    return;
  Control.Throws->push_back(Places.state());
  // An exception leaves the loops inside the try as a goto would.
  ++Control.Departures;
}

void SideEffects::destroyTemporaries() {
  if (std::exchange(HasTemporariesToDestroy, false))
    runUnknownCode();
}

/// Code that is not understood may do anything with whatever it names.
void SideEffects::walkUnknown(const Stmt &S) {
  SmallVector<const Stmt *> Pending{&S};
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (const auto *Ref = dyn_cast<DeclRefExpr>(Next))
      Objects.escape(Objects.addressOf(*Ref));
    else if (isa<CXXThisExpr>(Next))
      Objects.escape(Here.Frames.back().This);
    const auto *Assembly = dyn_cast<GCCAsmStmt>(Next);
    failIf(isa<CoroutineBodyStmt>(Next), "it is a coroutine");
    failIf(isa<MSAsmStmt>(Next) || (Assembly && Assembly->isAsmGoto()),
           "its assembly may jump");
    failIf(isa<LabelStmt, GotoStmt, BreakStmt, ContinueStmt, SwitchCase>(Next),
           "it jumps inside a construct that is not understood");
    for (const Stmt *Child : Next->children())
      if (Child)
        Pending.push_back(Child);
  }
  runUnknownCode();
}

/// Unknown code that can name every variable may run here, or jump.
void SideEffects::forgetEverything() {
  // Its parameters may point to variables that have not escaped.
  failIf(!inUnit(), "a helper has a construct that is not understood");
  Places.exposeAll();
  Map.addEffect(0);
  for (const uint32_t Id : Map.visible())
    Out.Variables[Id].KeptForOtherBuilds = true;
  const SaveAndRestore HadLabels(Out.HasLabels);
  label();
}

void SideEffects::label() {
  Out.HasLabels = true;
  Control.Reachable = true;
  Control.KnownValues.clear();
  ++Control.Departures;
  Control.newBlock();
  Objects.forget(Memory);
  changeFloatMode();
  Objects.forgetVariables();
  // A label makes the walk forget what each declared variable holds. That would
  // miss a temporary that is bound to a reference.
  for (const auto &Binding : Here.Frames.back().Bindings)
    failIf(Objects.isTemporary(Binding.second) &&
               !Binding.first->getType().getNonReferenceType().isConstant(Ctx),
           "it has a label and a reference to a temporary");
}

} // namespace simdtidy::source
