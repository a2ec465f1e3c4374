// Symbolic bytes. Equal terms have equal numbers, so comparing them is a proof.
#ifndef SIMD_TIDY_GRAPH_TERMS_H
#define SIMD_TIDY_GRAPH_TERMS_H

#include "Catalog/Catalog.h"
#include "Graph/Bounds.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <array>
#include <deque>
#include <map>
#include <vector>

namespace simdtidy {

/// A number below 256 is that constant; others index a Terms table.
using Byte = uint32_t;
constexpr Byte UndefinedByte = 256;
inline bool isConstant(Byte B) { return B < 256; }

/// A value, lowest byte first.
using Bytes = llvm::SmallVector<Byte, 16>;
using BytesRef = llvm::ArrayRef<Byte>;

bool allConstant(BytesRef Value);
/// Up to eight constant bytes as a number, and back.
uint64_t toInteger(BytesRef Value);
Bytes fromInteger(uint64_t Number, unsigned Size);

/// One bit for each byte of a value.
using ByteMask = uint64_t;
inline ByteMask allBytes(unsigned Size) {
  return Size >= 64 ? ~ByteMask(0) : (ByteMask(1) << Size) - 1;
}
inline bool hasByte(ByteMask Mask, unsigned Index) {
  return (Mask >> Index) & 1;
}

using LaneId = uint32_t;

/// One operation on one lane.
struct Lane {
  LaneOp Op = LaneOp::None;
  uint8_t Param = 0;
  llvm::SmallVector<Bytes, 2> Operands;
  Bytes Result;
  /// For the first two operands: bytes that cannot matter, and are held as
  /// zero.
  std::array<uint8_t, 2> Ignored = {};
};

struct Term {
  enum Kind : uint8_t {
    Constant,
    Undefined,
    Input,
    Sign,   ///< All ones if the byte `Of` has its top bit set, else zero.
    Result, ///< Byte `Index` of the lane `Of`.
  };
  Kind Is = Constant;
  uint8_t Index = 0;
  uint8_t KnownZero = 0;
  uint8_t KnownOne = 0;
  uint32_t Of = 0;
};

class Terms {
public:
  Terms();

  const Term &operator[](Byte B) const { return Table[B]; }
  const Lane &lane(LaneId Id) const { return Lanes[Id]; }
  /// Every term's number is below this, and above those of its parts.
  unsigned size() const { return Table.size(); }

  /// Visits the bytes that B is directly made from.
  void forEachPart(Byte B, llvm::function_ref<void(Byte)> Visit) const;

  /// Bytes about which nothing is known.
  Bytes makeInput(unsigned Size);
  Byte sign(Byte B);
  /// The simplest form of the operation's result. Shifts by whole bytes, masks
  /// that select bytes and packs that cannot saturate become plain bytes.
  /// Bitwise operations take lanes of one byte.
  Bytes apply(LaneOp Op, llvm::ArrayRef<BytesRef> Operands, unsigned ResultSize,
              unsigned Param = 0);

  /// The least and the greatest value, as signed numbers.
  struct Range {
    int64_t Least = 0, Greatest = 0;
    static Range of(const Bounds &Known) {
      return {static_cast<int64_t>(Known.Least),
              static_cast<int64_t>(Known.Greatest)};
    }
    friend bool operator==(Range, Range) = default;
  };
  /// For a lane of at most eight bytes. It can say more than known bits do: a
  /// difference of two bytes lies between -255 and 255.
  Range rangeOf(BytesRef Value);
  /// For a lane of at most eight bytes, read as signed.
  Bounds knownBitsOf(BytesRef Value) const;

private:
  Byte add(Term T);
  Bytes intern(Lane New, unsigned ResultSize);
  Bounds boundsOf(const Lane &L, unsigned ResultSize, bool UsesRanges);
  std::optional<Bytes> simplify(Lane &L, unsigned ResultSize);

  std::vector<Term> Table;
  std::vector<Byte> Signs;
  std::deque<Lane> Lanes;
  llvm::StringMap<LaneId> LaneIds;
  /// Of the first lanes, as far as has been asked.
  std::vector<Range> Ranges;
};

/// The operation on constant bytes; floats round to nearest.
Bytes compute(LaneOp Op, llvm::ArrayRef<BytesRef> Operands, unsigned ResultSize,
              unsigned Param);

using InputValues = std::map<Byte, uint8_t>;

/// Gives every input byte a value, and works out the terms built on them.
class Sample {
public:
  /// The values that are not chosen follow from the seed. Odd seeds favour edge
  /// values.
  Sample(const Terms &Table, uint64_t Seed, const InputValues &Chosen = {})
      : Table(Table), Seed(Seed), Known(Chosen.begin(), Chosen.end()) {}
  uint8_t valueOf(Byte B);
  /// Those that have been needed so far.
  InputValues inputs() const;

private:
  void settle(Byte B);

  const Terms &Table;
  uint64_t Seed;
  llvm::DenseMap<Byte, uint8_t> Known;
};

} // namespace simdtidy

#endif
