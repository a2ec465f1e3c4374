// The parts of a function's graph that are worth searching.
#ifndef SIMD_TIDY_ADVISE_CUTS_H
#define SIMD_TIDY_ADVISE_CUTS_H

#include "Advise/Flow.h"
#include "Search/Search.h"

namespace simdtidy {

/// Calls that would all go if the roots were computed some other way.
struct Cut {
  NodeList Roots;
  NodeList Calls;
  /// Not if a larger cut of the same roots and kind is tried too.
  bool AskLLVM = true;
  /// For a cut around a loop, which has no roots.
  std::optional<Rotation> Rotates;
  /// It holds so much arithmetic that no lesser gain is worth its rewriting.
  bool MustHalveShuffles = false;
  /// It goes to synthesis, and not to the rules of the search.
  bool ForIdioms = false;
};

/// Takes rival cuts for one place, the larger first. It may record advice in
/// the flow before it returns.
using CutVisitor = llvm::function_ref<void(llvm::ArrayRef<Cut>)>;

struct RegionKind {
  llvm::StringLiteral Name;
  void (*ForEach)(const Flow &, CutVisitor);
  /// Its roots could also be advised one by one.
  bool IsNetwork = false;
};

/// In the order in which they claim calls.
llvm::ArrayRef<RegionKind> regionKinds();

/// The cuts of one root that hold no arithmetic.
std::vector<Cut> chainCutsAt(NodeId Root, const Flow &F);
/// The cut less the calls that read only its inputs, while more than roots is
/// left.
std::optional<Cut> withoutFirstLayer(const Cut &C, const Flow &F);

} // namespace simdtidy

#endif
