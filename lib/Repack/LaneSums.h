// What a lane holds as an exact number, whatever the size of the lanes that it
// was worked out in: a sum of atoms, each with a constant factor.

#ifndef SIMD_TIDY_REPACK_LANESUMS_H
#define SIMD_TIDY_REPACK_LANESUMS_H

#include "Graph/Graph.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>
#include <map>
#include <set>

namespace simdtidy {

struct LaneSum {
  LaneSum(Wide Constant = 0) : Constant(Constant) {}
  bool isConstant() const { return Factors.empty(); }
  /// This plus Other times the factor.
  LaneSum plus(const LaneSum &Other, Wide Factor = 1) const;
  auto operator<=>(const LaneSum &) const = default;

  /// By the atom's number.
  std::map<uint32_t, Wide> Factors;
  Wide Constant;
};

struct Extent {
  static Extent ofLane(unsigned Size, bool IsSigned);
  bool holds(Extent Other) const {
    return Least <= Other.Least && Other.Greatest <= Greatest;
  }
  auto operator<=>(const Extent &) const = default;

  Wide Least = 0, Greatest = 0;
};

struct LaneAtom {
  enum Kind : uint8_t {
    Bits, ///< The bytes in Value, which have no simpler meaning.
    /// If only one of A and B is invariant, that is B, and both are single
    /// atoms.
    Product,
    Shift, ///< A, shifted right by the constant B.
    Clamp, ///< A, within Limits.
    Lesser,
    Greater,
    Magnitude,
  };
  Kind Is = Bits;
  LaneSum A, B;
  Extent Limits;
  std::vector<Byte> Value;
  bool IsSigned = false;

  Extent Within;
  bool IsInvariant = false;
  /// Equal for atoms that do the same to other lanes.
  uint64_t Shape = 0;
  /// Terms are numbered in the order of their lanes, so this orders like atoms.
  Byte First = 0;
};

class LaneSums {
public:
  /// It looks into the calls of the graph, but not into its inputs.
  LaneSums(const Graph &Code, const std::set<NodeId> &InvariantOrigins);

  const LaneAtom &operator[](uint32_t Id) const { return Atoms[Id]; }
  /// The number that the bytes are.
  LaneSum exact(BytesRef Value, bool IsSigned);
  /// Some number with those low bits.
  LaneSum low(BytesRef Value);

  Extent extentOf(const LaneSum &Of) const;
  bool fits(const LaneSum &Of, unsigned Size, bool IsSigned) const {
    return Extent::ofLane(Size, IsSigned).holds(extentOf(Of));
  }
  bool isInvariant(const LaneSum &Of) const;
  /// The atom that it is; null if it has several, or a factor.
  const LaneAtom *atomOf(const LaneSum &Of) const;
  /// Its atoms, by their shape and then by their lane.
  llvm::SmallVector<uint32_t, 8> ordered(const LaneSum &Of) const;
  static LaneSum single(uint32_t Atom);

  LaneSum product(const LaneSum &A, const LaneSum &B);
  LaneSum clamped(const LaneSum &Of, Extent Limits);
  LaneSum make(LaneAtom New);

private:
  std::optional<LaneSum> opened(BytesRef Value);
  std::optional<LaneSum> ofLane(LaneId Id);
  Extent extentOfAtom(const LaneAtom &Of) const;
  std::optional<Extent> extentAtCorners(const LaneSum &Of) const;

  const Graph &Code;
  Terms &Table;
  llvm::DenseSet<Byte> Given, InvariantBytes;
  std::deque<LaneAtom> Atoms;
  std::map<std::tuple<LaneAtom::Kind, LaneSum, LaneSum, Extent,
                      std::vector<Byte>, bool>,
           uint32_t>
      Numbers;
  std::map<LaneId, std::optional<LaneSum>> OfLanes;
};

} // namespace simdtidy

#endif
