// What rows do to bytes, decoded from their meaning so that a search can run
// them forwards and backwards.
#ifndef SIMD_TIDY_SEARCH_MOVES_H
#define SIMD_TIDY_SEARCH_MOVES_H

#include "Search/Pattern.h"
#include "llvm/ADT/STLExtras.h"

namespace simdtidy {

/// Where a byte of a move's result comes from: byte P % 64 of input P / 64,
/// perhaps with PickSign; or one of the other two.
using Pick = uint16_t;
constexpr Pick PickSign = 128;
constexpr Pick PickZero = 256;
constexpr Pick PickNothing = 257;

/// What a move passes for each of its row's operands.
enum class Argument : uint8_t { First, Second, Zeros, Control };

/// The bytes of a move's result that come from one input. Of two parts on the
/// same route, the one with more places constrains its input more.
struct InputPart {
  static constexpr unsigned InPlace = 0;
  unsigned Route = InPlace;
  ByteMask Places = 0;
};

/// A row with its immediate chosen, as a map from one or two inputs.
struct Move {
  const Intrinsic *Row = nullptr;
  llvm::SmallVector<Argument, 3> Arguments;
  llvm::SmallVector<Type, 2> Inputs;
  uint8_t Immediate = 0;
  llvm::SmallVector<Pick, 16> Picks;
  double Cost = 0;

  /// Some pairs of places that get the same byte, and the places that get none.
  llvm::SmallVector<std::pair<uint8_t, uint8_t>, 4> Twins;
  ByteMask Unfilled = 0;
  /// It gives only zeros and its inputs' bytes, each of those once.
  bool IsPlain = false;
  /// The size of the elements that it keeps whole and aligned.
  uint8_t Grain = 1;
  /// Routes are numbered by a table, for its moves of two vectors.
  std::array<InputPart, 2> InputParts;

  /// What the inputs must hold for the result to be Goal.
  bool invert(const Pattern &Goal, std::array<Pattern, 2> &Needed) const;
  Pattern apply(const Pattern &First, const Pattern &Second) const;
};

/// A row whose constant vector or mask chooses each element on its own.
struct Steered {
  const Intrinsic *Row = nullptr;
  llvm::SmallVector<Argument, 3> Arguments;
  Type ControlType;
  unsigned InputCount = 0;
  unsigned Element = 0;

  struct Choices {
    /// For each input, the first bytes of the elements within reach.
    std::array<ByteMask, 2> Reach = {};
    /// The control for each Pick of an element's first byte.
    std::array<uint8_t, 128> ControlFor = {};
    bool CanZero = false;
    uint8_t ControlForZero = 0;
  };
  std::vector<Choices> Elements;

  /// The control operand, from one byte for each element.
  Bytes control(llvm::ArrayRef<uint8_t> PerElement) const;
};

/// Every distinct move of the row, with its inputs also tied or zero.
llvm::ArrayRef<Move> movesOf(const Intrinsic &Row);
/// Null unless the row is steered.
const Steered *steeringOf(const Intrinsic &Row);

} // namespace simdtidy

#endif
