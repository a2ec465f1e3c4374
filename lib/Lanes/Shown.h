// The lane maps of a function, as --show-lanes and the editor show them.
#ifndef SIMD_TIDY_LANES_SHOWN_H
#define SIMD_TIDY_LANES_SHOWN_H

#include "Graph/LaneWriter.h"
#include "Source/TextRange.h"

namespace simdtidy {

struct ShownValue {
  /// The variable, if there is one.
  std::string Name;
  /// It has no lanes if it is not known, or says nothing.
  LaneMap Map;
  bool IsFloat = false;
  /// "a = src + stride" for each letter in the map that is no variable.
  std::vector<std::string> Legend;
  /// The lanes that nobody reads, and their size.
  std::vector<unsigned> Unread;
  unsigned UnreadSize = 1;

  friend bool operator==(const ShownValue &, const ShownValue &) = default;
};

struct ShownStatement {
  source::TextRange Text;
  std::vector<ShownValue> Results;
  bool MovesLanes = false;
  bool HasLaneComment = false;
};

/// A vector variable, or the name of a call.
struct ShownSite {
  source::TextRange Text;
  ShownValue Value;
};

struct ShownFunction {
  std::string Name;
  source::TextRange Text;
  std::vector<ShownStatement> Statements;
  std::vector<ShownSite> Sites;
};

namespace source {
struct Outline;
} // namespace source

ShownFunction showLanes(const source::Outline &Function);

/// For another instantiation or build of the same text: adds what only that one
/// has, and drops the maps on which the two differ.
void mergeShown(ShownFunction &Into, const ShownFunction &Other);

} // namespace simdtidy

#endif
