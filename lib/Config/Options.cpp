#include "Config/Options.h"

using namespace llvm;

namespace simdtidy {

ArrayRef<CheckInfo> allChecks() {
  using enum CheckKind;
  static constexpr CheckInfo Checks[] = {
      {RedundantShuffle, "simd-redundant-shuffle",
       "Shuffles that cancel, or move only lanes that nobody reads"},
      {ShuffleChain, "simd-shuffle-chain", "Several steps that fewer can do"},
      {CheaperShuffle, "simd-cheaper-shuffle",
       "One step that a cheaper instruction can do"},
      {ShuffleAcrossOp, "simd-shuffle-across-op",
       "Shuffles that merge or cancel once moved across arithmetic"},
      {HorizontalOp, "simd-horizontal-op",
       "Horizontal sums and reductions, whole or partial"},
      {SplitVector, "simd-split-vector",
       "Work on halves that the whole vector can do, and the reverse"},
      {LaneAccess, "simd-lane-access",
       "Inserts, extracts, loads and stores of single lanes"},
      {ShuffleNetwork, "simd-shuffle-network",
       "Several results that share steps: interleaves, transposes"},
      {LoopCarriedShuffle, "simd-loop-carried-shuffle",
       "Shuffles that cancel around a loop"},
      {Idiom, "simd-idiom",
       "Arithmetic that another operation does in fewer steps"},
      {LaneComment, "simd-lane-comment",
       "Comments whose lane map contradicts the code", /*IsOptIn=*/true},
  };
  return Checks;
}

std::set<CheckKind> optInChecks() {
  std::set<CheckKind> Kinds;
  for (const CheckInfo &Check : allChecks())
    if (Check.IsOptIn)
      Kinds.insert(Check.Kind);
  return Kinds;
}

StringRef nameOf(CheckKind Kind) {
  return allChecks()[static_cast<unsigned>(Kind)].Name;
}

std::optional<CheckKind> parseCheck(StringRef Name) {
  for (const CheckInfo &Check : allChecks())
    if (Check.Name == Name)
      return Check.Kind;
  return std::nullopt;
}

} // namespace simdtidy
