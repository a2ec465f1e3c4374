// A region apart from the code above it. Equal shapes then ask equal questions,
// and a proof has little to wade through.
#ifndef SIMD_TIDY_GRAPH_GENERALISE_H
#define SIMD_TIDY_GRAPH_GENERALISE_H

#include "Graph/Graph.h"
#include "llvm/ADT/MapVector.h"

namespace simdtidy {

/// A lane that takes just the values of the range, made of free bytes.
Bytes limitedTo(Terms::Range Within, Bytes Value, Terms &Table);

/// Stands fresh bytes in for a graph's inputs. They can take every value that
/// the real ones can, and keep only these facts: which bytes are equal or one
/// another's signs, their known bits, and the ranges of their lanes.
class Generaliser {
public:
  /// Nothing is kept of the input that has the Forgotten origin.
  explicit Generaliser(const Graph &Region, NodeId Forgotten = NoNode);

  /// Equal for regions that are restated alike.
  std::string key() const;
  /// The region or a sibling, node for node, on the fresh bytes. The origin of
  /// each input and constant is its own number. The results are siblings.
  Graph restate(const Graph &G);

  /// Where a free byte of the restated graphs lies in its input.
  unsigned positionOf(Byte Free) const { return Positions.lookup(Free); }

private:
  struct BoundedLane {
    Bytes Value;
    Terms::Range Within;
  };

  Byte freshByte(unsigned Position);
  void bound(const BoundedLane &Each);
  Byte withKnownBits(Byte Fresh, Byte Real);
  Byte standIn(Byte Real);

  const Graph &Region;
  NodeId Forgotten;
  /// The inputs' variable bytes, and where each is first found.
  llvm::MapVector<Byte, unsigned> Variables;
  std::vector<BoundedLane> Bounded;

  std::optional<Graph> Empty;
  llvm::DenseMap<Byte, Byte> StandIns;
  llvm::DenseMap<Byte, unsigned> Positions;
  /// What the forgotten input holds.
  Bytes Unknown;
};

} // namespace simdtidy

#endif
