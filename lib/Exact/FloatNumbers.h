// Floats, as the numbers that their bits are. Compares and conversions to
// integers are spelt out on those bits. The rest are steps that proofs do not
// look into. Which NaN an operation gives is no part of its meaning.
#ifndef SIMD_TIDY_EXACT_FLOATNUMBERS_H
#define SIMD_TIDY_EXACT_FLOATNUMBERS_H

#include "Exact/Number.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace simdtidy::exact {

/// The first four are in the order of x86's _MM_FROUND_ constants.
enum class Rounding : uint8_t { Nearest, Down, Up, TowardZero, NearestAway };

/// The bits of a float of 16, 32 or 64 bits.
struct FloatNumber {
  Number Bits;
  unsigned Size;

  static FloatNumber of(double Value, unsigned Size);
  double toDouble() const;

  Number isNegative() const;
  Number isNaN() const;
  FloatNumber absolute() const;
  FloatNumber operator-() const;
  /// The float that this is the negation of, if it is written so.
  std::optional<FloatNumber> withoutMinus() const;
  /// The same bits, or one chosen NaN.
  FloatNumber withOneNaN() const;
  FloatNumber resized(unsigned NewSize) const;
  FloatNumber rounded(Rounding Mode) const;
  FloatNumber root() const;
  /// A whole number. What lies past 64 bits, and a NaN, gives one that does
  /// too.
  Number toInteger(Rounding Mode) const;
};

FloatNumber operator+(const FloatNumber &A, const FloatNumber &B);
FloatNumber operator*(const FloatNumber &A, const FloatNumber &B);
FloatNumber operator/(const FloatNumber &A, const FloatNumber &B);
inline FloatNumber operator-(const FloatNumber &A, const FloatNumber &B) {
  return A + -B;
}
FloatNumber fusedMultiplyAdd(const FloatNumber &A, const FloatNumber &B,
                             const FloatNumber &C);
FloatNumber toFloat(const Number &Integer, unsigned Size);
inline FloatNumber choose(const Number &Test, const FloatNumber &Then,
                          const FloatNumber &Else) {
  return {choose(Test, Then.Bits, Else.Bits), Then.Size};
}

/// The bits of LLVM's fcmp predicates.
enum FloatOutcome : uint8_t {
  IfEqual = 1,
  IfGreater = 2,
  IfLess = 4,
  IfUnordered = 8
};
Number compareFloats(const FloatNumber &A, const FloatNumber &B,
                     unsigned Outcomes);
/// With -0 below +0. A NaN wins if it spreads, and else loses.
FloatNumber pickFloat(const FloatNumber &A, const FloatNumber &B, bool Greatest,
                      bool NaNSpreads);

/// A function of which proofs know only that it is one.
struct LibraryFunction {
  llvm::StringRef Name;
  double (*Value)(double, double);
};
llvm::ArrayRef<LibraryFunction> libraryFunctions();
/// The name is that of a row.
FloatNumber callLibrary(llvm::StringRef Name, const FloatNumber &A,
                        const Number &Second = {});

/// On constants too.
Number applyFloat(FloatStep Step, std::array<Number, 3> Operands);
Wide calculateFloat(FloatStep Step, Wide A, Wide B, Wide C);

} // namespace simdtidy::exact

#endif
