// The notation of lane maps: "a0 b0 a1 b1", lowest lane first.
#ifndef SIMD_TIDY_GRAPH_LANEWRITER_H
#define SIMD_TIDY_GRAPH_LANEWRITER_H

#include "Graph/Terms.h"

namespace simdtidy {

struct LaneMap {
  /// Of a lane, in bytes.
  unsigned Size = 1;
  /// None if there is no map.
  std::vector<std::string> Lanes;

  /// With a bar between 128-bit blocks.
  std::string str() const;
  /// The same after "16-bit lanes, low first: ".
  std::string sentence() const;
  friend bool operator==(const LaneMap &, const LaneMap &) = default;
};

/// The widest lane that a map of such a vector has.
unsigned widestLaneOf(Type Ty);

/// "a3" or "row[3]" for the lane of a value that starts at the offset, or the
/// name alone if the lane is all of it.
std::string laneName(llvm::StringRef Value, unsigned ValueSize, unsigned Offset,
                     unsigned LaneSize);

/// Gives nothing unless the bytes are one lane of a named value.
using LaneNamer = llvm::function_ref<std::string(BytesRef)>;

/// With the widest lanes that can say it. Lanes without a name are spelt as
/// arithmetic, with "..." or "?" where that fails.
LaneMap writeLanes(BytesRef Value, unsigned Widest, const Terms &Table,
                   LaneNamer NameOf);

} // namespace simdtidy

#endif
