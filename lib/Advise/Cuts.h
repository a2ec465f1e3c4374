// The parts of a function's graph that are worth searching.
#ifndef SIMD_TIDY_ADVISE_CUTS_H
#define SIMD_TIDY_ADVISE_CUTS_H

#include "Advise/Advise.h"
#include "Advise/Flow.h"
#include "Search/Search.h"

namespace simdtidy {

/// Calls that would all go if the roots were computed some other way.
struct Cut {
  NodeList Roots;
  NodeList Calls;
  /// Not if a larger cut of the same roots and kind is tried too.
  bool AskLLVM = true;
};

/// Cuts of one root, the larger first, so that an answer which cannot be
/// bettered makes the later ones needless.
std::vector<Cut> shuffleCutsAt(NodeId Root, const Flow &F);
std::vector<Cut> arithmeticCutsAt(NodeId Root, const Flow &F);
/// Cuts of a store and the one just above it.
std::vector<Cut> storeCutsAt(NodeId Low, const Flow &F, Site &Source);
/// Cuts of several roots that share shuffles or inputs, largest first. The
/// roots are all shuffles, or all one operation.
std::vector<Cut> networksOf(const Flow &F, Site &Source);
/// The cut less the calls that read only its inputs, while more than roots is
/// left.
std::optional<Cut> withoutFirstLayer(const Cut &C, const Flow &F);

/// A load of a whole vector, which its one user can take from memory itself.
bool isPlainLoad(const Node &N);

/// The calls as a graph of their own, in which every node has its origin.
Graph extract(const Cut &C, const Flow &F);
/// That, with the values nearby that a replacement could read.
Region regionOf(const Cut &C, const Flow &F, Site &Source);

/// What the ceilings of the calls leave of the target.
Target targetFor(const NodeList &Calls, const Flow &F, Target T);

} // namespace simdtidy

#endif
