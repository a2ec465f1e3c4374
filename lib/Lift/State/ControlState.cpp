#include "Lift/State/ControlState.h"

using namespace llvm;

namespace simdtidy::source {

void ControlState::jumpTo(Arrivals *Target) {
  if (Target)
    Target->push_back(Places.state());
  Reachable = false;
  newBlock();
}

void ControlState::arrive(ArrayRef<Store::State> From) {
  for (const Store::State Other : From) {
    if (std::exchange(Reachable, true))
      Places.join(Other);
    else
      Places.restore(Other);
  }
}

} // namespace simdtidy::source
