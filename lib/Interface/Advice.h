// A proved, cheaper replacement for part of a graph.
#ifndef SIMD_TIDY_INTERFACE_ADVICE_H
#define SIMD_TIDY_INTERFACE_ADVICE_H

#include "Catalog/Target.h"
#include "Interface/Checks.h"
#include "Interface/Constraints.h"
#include "Interface/Figures.h"

namespace simdtidy {

/// A loop takes vectors apart at its top and puts them together again at its
/// bottom. It could carry the parts instead.
struct Rotation {
  uint32_t Loop = 0;
  llvm::SmallVector<CarriedValue, 2> Variables;
  /// Each part as it is split off, and as the join takes it.
  llvm::SmallVector<NodeId, 2> Parts, NextParts;
  /// The calls of the split and of the join, in order.
  std::vector<NodeId> Split, Join;
};

/// The ways in which a whole loop is rewritten.
enum class LoopChange : uint8_t { None, Total, Narrow, Invariant, Pair, Loads };

/// Each pass combines its lanes into a new accumulator, and the tally gets them
/// after the loop.
struct Deferral {
  /// Its index among the constraints' tallies.
  uint32_t Tally = 0;
  LaneOp Op = LaneOp::Add;
  unsigned Lane = 0;
  /// From the accumulator, which is its first node, to what the tally gets.
  Graph Finish;
  Bytes Start;
};

/// What is known of each lane of an input.
struct InputFact {
  NodeId Origin = NoNode;
  /// "is between 0 and 255"
  std::string Predicate;
  unsigned LaneSize = 1;
};

/// The score by which a fix is reported, or left out as slight.
struct FixWorth {
  /// Once constants are set up, and less what compilers get by themselves.
  double Gain = 0;
  /// See NodeConstraints::Runs.
  uint32_t Runs = 1;
  /// What it costs a reader, in units of cost.
  double Reading = 0;
};

struct Advice {
  CheckKind Check = CheckKind::ShuffleChain;
  /// The nodes of the function's graph whose expressions are replaced, in
  /// order. Result I of Before and of After belongs to root I.
  llvm::SmallVector<NodeId, 1> Roots;
  /// The calls that are no longer computed, in order, with the roots.
  std::vector<NodeId> Removed;
  /// Each input has an origin. So has a constant of After that the function
  /// already holds; a constant without one is new.
  Graph Before, After;
  /// If set, the graphs run from the loop's bottom to its top, and the calls
  /// move out of it. There are then no roots.
  std::optional<Rotation> Rotates;
  LoopChange Change = LoopChange::None;
  /// If set, After gives the accumulator, which is its first node, its next
  /// value.
  std::optional<Deferral> Defers;
  /// If not zero, the graphs agree only in the sum of their lanes of this size.
  unsigned TotalLane = 0;
  /// The origins of After's inputs that the loop does not change.
  std::set<NodeId> Invariant;
  /// The loop must make this many passes for the fix to pay.
  unsigned BreaksEvenAt = 1;

  /// What is known of the inputs, and which the fix relies on.
  std::vector<InputFact> RestsOn;

  std::vector<CpuCosts> Costs;
  bool ClangAlreadyDoesThis = false;
  bool InLoop = false;
  FixWorth Worth;
  /// If set, it holds but is not to be made, for this reason.
  llvm::StringRef Withheld;

  /// A least gain replaces the score. Slight advice is counted, and not
  /// reported.
  bool isWorthADiff(std::optional<double> MinGain) const;
  /// For each node of After, whether it is a call that can be made before the
  /// loop.
  std::vector<bool> setUpSteps() const;
  bool hasSetUp() const { return llvm::is_contained(setUpSteps(), true); }
  /// The mean fall in cost, as written.
  double gain() const;
  /// Equal for advice that makes the same change to one function.
  std::string identity() const;
};

struct Sequences {
  Graph Before, After;
  Target For;
};

/// Rival advice for one place, the best first.
using RankedAdvice = std::vector<Advice>;

} // namespace simdtidy

#endif
