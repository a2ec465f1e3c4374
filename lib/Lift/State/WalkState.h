// The state of the walk that runs a unit symbolically. The functions that take
// it give each statement and expression its effect.
#ifndef SIMD_TIDY_LIFT_STATE_WALKSTATE_H
#define SIMD_TIDY_LIFT_STATE_WALKSTATE_H

#include "Lift/State/Accesses.h"
#include "Lift/State/Hazards.h"
#include "Lift/Syntax/Intrinsics.h"

namespace simdtidy::source {

/// Each part uses only those above it.
struct WalkState : WalkContext {
  explicit WalkState(const WalkContext &Context) : WalkContext(Context) {}
  WalkState(const WalkState &) = delete;

  SymbolTable Symbols{*this};
  ControlState Control{Places};
  GraphBuilder Nodes{*this, Symbols, Control};
  SourceMap Map{*this, Control};
  ObjectTable Objects{*this, Symbols, Control, Nodes, Map};
  AccessTable Accesses{*this, Symbols, Nodes, Map, Objects};
  SideEffects Effects{*this, Control, Map, Objects};
  HazardQueue Hazards{*this, Control, Map, Objects, Effects};

  /// The expression whose value its statement drops.
  const clang::Expr *Discarded = nullptr;
  /// The statements of one macro share a place, and the first has its prefix.
  unsigned LastPrefixed = None;
  uint32_t Passes = 0;
  // What the limits count.
  unsigned Depth = 0;
  unsigned HelperSteps = 0;
};

} // namespace simdtidy::source

#endif
