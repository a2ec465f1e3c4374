// The block that a walk is in, and where its jumps lead.
#ifndef SIMD_TIDY_LIFT_STATE_CONTROLSTATE_H
#define SIMD_TIDY_LIFT_STATE_CONTROLSTATE_H

#include "Lift/Lift.h"

namespace clang {
class SwitchStmt;
} // namespace clang

namespace simdtidy::source {

/// The states with which control leaves for one place.
struct Arrivals : std::vector<Store::State> {
  /// How many variables with destructors are in scope there.
  unsigned Destructors = 0;
};

struct OpenSwitch {
  Store::State Entry;
  size_t LoopDepth = 0;
  const clang::SwitchStmt *Written = nullptr;
};

/// While the variable holds the symbol, that is the number. It is known to the
/// end of the scope.
struct KnownValue {
  ObjectId Variable = 0;
  Symbol Holds;
  int64_t Number = 0;
  uint32_t Scope = 0;
};

class ControlState {
public:
  explicit ControlState(Store &Places) : Places(Places) {}

  void newBlock() { Block = ++Blocks; }
  /// Null for a jump out of the unit, or to a label.
  void jumpTo(Arrivals *Target);
  void arrive(llvm::ArrayRef<Store::State> From);

  uint32_t Block = 0;
  bool Reachable = true;
  std::vector<const clang::Stmt *> OpenLoops;
  std::vector<OpenSwitch> OpenSwitches;
  std::vector<KnownValue> KnownValues;
  Arrivals *Breaks = nullptr;
  Arrivals *Continues = nullptr;
  Arrivals *Throws = nullptr;
  /// Counts what ends a block for good: returns, gotos, labels and #ifs.
  unsigned Departures = 0;
  unsigned LoopJumps = 0;
  /// The variables in scope that run code at its end.
  unsigned Destructors = 0;
  /// The loops here are joined to one outside by an OpenMP directive.
  bool InJoinedLoops = false;

private:
  Store &Places;
  uint32_t Blocks = 0;
};

} // namespace simdtidy::source

#endif
