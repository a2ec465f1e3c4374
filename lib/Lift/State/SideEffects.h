// Barriers: what code that is not understood may do to the rest.
#ifndef SIMD_TIDY_LIFT_STATE_SIDEEFFECTS_H
#define SIMD_TIDY_LIFT_STATE_SIDEEFFECTS_H

#include "Lift/State/Objects.h"

namespace simdtidy::source {

class SideEffects : WalkContext {
public:
  SideEffects(const WalkContext &Context, ControlState &Control, SourceMap &Map,
              ObjectTable &Objects)
      : WalkContext(Context), Control(Control), Map(Map), Objects(Objects) {}

  // From the narrowest barrier to the widest.
  void changeFloatMode();
  /// It may read and write memory, and throw.
  void runUnknownCode(bool KeepsFloatMode = false);
  void walkUnknown(const clang::Stmt &S);
  /// Control may arrive from anywhere in the unit.
  void label();
  void forgetEverything();

  /// One whose destructor runs at the end of the full expression.
  void addTemporary() { HasTemporariesToDestroy = true; }
  void destroyTemporaries();

private:
  ControlState &Control;
  SourceMap &Map;
  ObjectTable &Objects;
  bool HasTemporariesToDestroy = false;
};

} // namespace simdtidy::source

#endif
