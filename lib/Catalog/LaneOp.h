// The operations of LaneOps.def, and what its columns say of them.
#ifndef SIMD_TIDY_CATALOG_LANEOP_H
#define SIMD_TIDY_CATALOG_LANEOP_H

#include <cstdint>

namespace simdtidy {

enum class LaneOp : uint8_t {
#define LANE_OP(Name, ...) Name,
#include "Catalog/LaneOps.def"
};

namespace trait {

enum Set : uint16_t {
  Plain = 0,
  /// Its first two operands can change places.
  Commutes = 1 << 0,
  /// It is C's &, | or ^, perhaps with a ~.
  Bitwise = 1 << 1,
  /// It gives all ones or zero.
  Compares = 1 << 2,
  /// It multiplies its last two operands, as integers.
  Multiplies = 1 << 3,
  /// It gives the lesser or the greater operand.
  Picks = 1 << 4,
  /// By its parameter.
  Shifts = 1 << 5,
  Rotates = 1 << 6,
  /// It shifts or rotates by its second operand.
  ShiftsBy = 1 << 7,
  /// It saturates to a smaller lane.
  Narrows = 1 << 8,
  GivesAByte = 1 << 9,
  /// It reads each lane as several numbers of 8 or 16 bits.
  OfBytes = 1 << 10,
  OfWords = 1 << 11,
  /// Given one operand and the result, a few guesses find the other operand.
  /// Synthesis relies on that.
  Direct = 1 << 12,
  /// It does the work of several plainer operations. Only synthesis proposes
  /// it.
  Compound = 1 << 13,
  OfFloats = 1 << 14,
  /// It rounds to an integer, or changes a number's format.
  Converts = 1 << 15,
};

struct Columns {
  uint8_t Operands, Sizes;
  uint16_t Traits;
};

constexpr uint8_t AnySize = 1 | 2 | 4 | 8;
constexpr Columns Table[] = {
#define LANE_OP(Name, Operands, Sizes, Traits, ...) {Operands, Sizes, Traits},
#include "Catalog/LaneOps.def"
};

} // namespace trait

constexpr unsigned LaneOpCount = sizeof trait::Table / sizeof trait::Table[0];

constexpr const trait::Columns &columnsOf(LaneOp Op) {
  return trait::Table[static_cast<unsigned>(Op)];
}

/// Whether it has any of the traits.
constexpr bool has(LaneOp Op, unsigned Traits) {
  return columnsOf(Op).Traits & Traits;
}

constexpr unsigned operandCount(LaneOp Op) { return columnsOf(Op).Operands; }
constexpr bool commutes(LaneOp Op) { return has(Op, trait::Commutes); }
constexpr bool isFloat(LaneOp Op) { return has(Op, trait::OfFloats); }
constexpr bool isBitwise(LaneOp Op) { return has(Op, trait::Bitwise); }
constexpr bool multiplies(LaneOp Op) { return has(Op, trait::Multiplies); }

/// It is C's ==, !=, > or >= on integers.
constexpr bool isPlainComparison(LaneOp Op) {
  return has(Op, trait::Compares) &&
         !has(Op, trait::Compound | trait::OfFloats);
}

/// The bytes in each number that the operation reads from a lane of that size.
constexpr unsigned partSize(LaneOp Op, unsigned LaneSize) {
  return has(Op, trait::OfBytes) ? 1 : has(Op, trait::OfWords) ? 2 : LaneSize;
}

} // namespace simdtidy

#endif
