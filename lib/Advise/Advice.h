// A proved, cheaper replacement for part of a graph.
#ifndef SIMD_TIDY_ADVISE_ADVICE_H
#define SIMD_TIDY_ADVISE_ADVICE_H

#include "Cost/Machine.h"
#include "Graph/Graph.h"

namespace simdtidy {

enum class CheckKind : uint8_t {
  RedundantShuffle,
  ShuffleChain,
  CheaperShuffle,
  ShuffleAcrossOp,
  HorizontalOp,
  SplitVector,
  LaneAccess,
  ShuffleNetwork,
  LoopCarriedShuffle,
};

struct CpuCosts {
  std::string Cpu;
  Figures Before, After;           ///< As written.
  Figures ClangBefore, ClangAfter; ///< Of the code around the fix too.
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

  std::vector<CpuCosts> Costs;
  bool ClangAlreadyDoesThis = false;
  bool InLoop = false;

  /// The mean fall in cost, as written.
  double gain() const;
};

/// "two shifts and an or are one _mm_alignr_epi8". Prefix goes before each
/// intrinsic's name.
std::string summarise(const Advice &A, llvm::StringRef Prefix);
/// "16-bit lanes, low first: a3 a4 a5 a6 a7 b0 b1 b2", one for each root.
/// NameOf gives the source's name for an origin, or an empty string.
std::vector<std::string>
describeLanes(const Advice &A, llvm::function_ref<std::string(NodeId)> NameOf);
/// "as written, 3 -> 1 uops on skylake and znver3; Clang already does this"
std::string describeCosts(const Advice &A);

} // namespace simdtidy

#endif
