// The domain of ranges and known bits; see Formulas.h.
#ifndef SIMD_TIDY_GRAPH_BOUNDS_H
#define SIMD_TIDY_GRAPH_BOUNDS_H

#include "Graph/Formulas.h"

namespace simdtidy {

/// What is known of an integer. Its range and its bits each narrow the other.
struct Bounds {
  /// Every value that a number of so many bits can have.
  static Bounds ofSize(unsigned Bits, bool Signed);
  static Bounds between(Wide Least, Wide Greatest, WideBits Ones = 0,
                        WideBits Unknown = ~WideBits{0});

  /// Of the number in its low bits.
  Bounds wrapped(unsigned Bits, bool Signed) const;
  /// The bits that it takes as a signed number.
  unsigned width() const;
  bool isConstant() const { return Least == Greatest; }

  Wide Least = 0, Greatest = 0;
  /// The bits that are surely set, and those that may be either.
  WideBits Ones = 0, Unknown = 0;
};

/// The primitives that do not read an operand.
struct BoundsArithmetic {
  using Value = Bounds;

  static Bounds constant(Wide Number) {
    return {Number, Number, static_cast<WideBits>(Number), 0};
  }
  static Bounds add(const Bounds &A, const Bounds &B);
  static Bounds subtract(const Bounds &A, const Bounds &B);
  static Bounds multiply(const Bounds &A, const Bounds &B);
  static Bounds divide(const Bounds &A, const Bounds &B);
  static Bounds remainder(const Bounds &A, const Bounds &B);
  static Bounds bitAnd(const Bounds &A, const Bounds &B);
  static Bounds bitOr(const Bounds &A, const Bounds &B);
  static Bounds bitXor(const Bounds &A, const Bounds &B);
  static Bounds shiftLeft(const Bounds &A, const Bounds &Count);
  static Bounds shiftRight(const Bounds &A, const Bounds &Count);
  static Bounds less(const Bounds &A, const Bounds &B);
  static Bounds equal(const Bounds &A, const Bounds &B);
  static Bounds ifNegative(const Bounds &Test, const Bounds &Then,
                           const Bounds &Else);
  static Bounds min(const Bounds &A, const Bounds &B);
  static Bounds max(const Bounds &A, const Bounds &B);
  static Bounds clamp(const Bounds &A, Wide Low, Wide High);
  static Bounds abs(const Bounds &A);
  static Bounds ones(const Bounds &Byte);
};

} // namespace simdtidy

#endif
