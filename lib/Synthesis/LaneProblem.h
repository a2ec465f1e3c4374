// The goal, laid out so that each lane is a function of the same lane of some
// vectors. A program for it needs no shuffle but at its ends.
#ifndef SIMD_TIDY_SYNTHESIS_LANEPROBLEM_H
#define SIMD_TIDY_SYNTHESIS_LANEPROBLEM_H

#include "Synthesis/Subject.h"

namespace simdtidy {

/// A vector that a program may start from.
struct Seed {
  /// Its Id is NoNode for a constant or a rearrangement that is not built yet.
  Ingredient Made;
  Bytes Value;
};

struct LaneProblem {
  TypedBytes Goal;
  unsigned LaneSize = 1;
  std::vector<Seed> Seeds;

  /// The region's result in terms of the program's, if they differ: for each
  /// byte, a constant, undefined, or one of the program's bytes or its sign.
  struct Origin {
    Byte Fixed = UndefinedByte;
    std::optional<unsigned> Position;
    bool IsSign = false;
  };
  std::vector<Origin> Result;
};

/// With the lanes where the region's result has them, and where its inputs do.
std::vector<LaneProblem> laneProblemsOf(Subject &S);

NodeId buildSeed(const Seed &Start, Type Ty, Subject &S);
/// The region's result from the program's.
NodeId finish(NodeId Program, const LaneProblem &Problem, Subject &S);

} // namespace simdtidy

#endif
