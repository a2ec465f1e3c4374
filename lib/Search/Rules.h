// The rules of the search. Each proposes what it finds; Search.cpp says when it
// runs.
#ifndef SIMD_TIDY_SEARCH_RULES_H
#define SIMD_TIDY_SEARCH_RULES_H

#include "Search/CandidateBuilder.h"

namespace simdtidy {

/// The cheapest shuffles for one result.
void searchByteMap(CandidateBuilder &Builder);
/// Moves shuffles across lane-wise and horizontal operations.
void searchAcrossOps(CandidateBuilder &Builder);
/// Runs the arithmetic without its permutes, and restores the order at the end.
void deferPermutes(CandidateBuilder &Builder);
/// Puts the inputs in an order that needs no permute later.
void advancePermutes(CandidateBuilder &Builder);
/// Sums, minima and maxima of a whole vector.
void searchReductions(CandidateBuilder &Builder);
/// The same for several vectors at once.
void shareReductions(CandidateBuilder &Builder);
/// Loads and stores that do a shuffle's work.
void searchMemory(CandidateBuilder &Builder);
/// Several results that may share steps.
void searchNetwork(CandidateBuilder &Builder);
/// A network of shufps, in which each first step serves two second ones.
void pairHalves(CandidateBuilder &Builder);

/// One load for several that lie side by side.
void joinLoads(CandidateBuilder &Builder);
/// One store for a region's several. It is every result of each candidate.
void joinStores(CandidateBuilder &Outer);
/// The same, with the rule that finds the vector to store.
void proposeOneStore(CandidateBuilder &Outer,
                     llvm::function_ref<void(CandidateBuilder &)> Rule,
                     bool MustHalve = false);
/// Accesses of the region, each just above the one before.
using AccessRun = llvm::SmallVector<const Node *, 4>;
/// One load of all their bytes; NoNode if there is none.
NodeId loadOfRun(CandidateBuilder &Builder, llvm::ArrayRef<const Node *> Run,
                 TypeKind Kind);
/// A loop's join and the next turn's split, which may undo each other.
void cancelAroundLoop(CandidateBuilder &Builder);

} // namespace simdtidy

#endif
