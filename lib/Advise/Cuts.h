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
  /// LLVM is left out if a larger cut of the same roots and kind is tried too.
  Proposers Asked = Proposers::Search | Proposers::LLVM;
  /// For a cut around a loop, which has no roots.
  std::optional<Rotation> Rotates;
  /// The cut holds much arithmetic, so rewriting it must save half of its
  /// shuffles.
  bool MustHalveShuffles = false;
  /// See Region::TotalLane.
  unsigned TotalLane = 0;
  /// For a cut that is only the index of a tally.
  std::optional<uint32_t> Tally;

  bool isForRepacking() const {
    return any(Asked &
               (Proposers::Lanes | Proposers::Pairs | Proposers::Loads));
  }

  bool isForSynthesis() const { return Asked == Proposers::Synthesis; }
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
/// The cut without the calls that read only its inputs. Null if only the roots
/// would be left.
std::optional<Cut> withoutFirstLayer(const Cut &C, const Flow &F);

} // namespace simdtidy

#endif
