// Applies what other builds' code may do, as the walk passes its place.
#ifndef SIMD_TIDY_LIFT_STATE_HAZARDS_H
#define SIMD_TIDY_LIFT_STATE_HAZARDS_H

#include "Lift/State/SideEffects.h"

namespace simdtidy::source {

class HazardQueue : WalkContext {
public:
  HazardQueue(const WalkContext &Context, ControlState &Control,
              const SourceMap &Map, ObjectTable &Objects, SideEffects &Effects)
      : WalkContext(Context), Control(Control), Map(Map), Objects(Objects),
        Effects(Effects) {}

  void passHazards(unsigned UpTo);
  /// For code in which the order of its hazards is not known: they act both
  /// before and after it.
  void passHazardsAround(TextRange Extent, llvm::function_ref<void()> Walk);

private:
  void applyHazard(const Hazard &H);
  llvm::SmallVector<RegionId> regionsOnlyOf(const Hazard &End);

  ControlState &Control;
  const SourceMap &Map;
  ObjectTable &Objects;
  SideEffects &Effects;
  size_t NextHazard = 0;
  /// For each open #if, the state, the block and the count of jumps at its
  /// start.
  std::vector<std::tuple<Store::State, uint32_t, unsigned>> OpenConditionals;
};

} // namespace simdtidy::source

#endif
