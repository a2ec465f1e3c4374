// Proofs by algebra, for the sums and products that a SAT solver is slow at.
#ifndef SIMD_TIDY_PROVE_POLYNOMIAL_H
#define SIMD_TIDY_PROVE_POLYNOMIAL_H

#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/SmallVector.h"
#include <map>

namespace simdtidy {

using Integer = llvm::DynamicAPInt;

inline Integer powerOfTwo(unsigned Exponent) {
  return Exponent < 63 ? Integer(int64_t{1} << Exponent)
                       : powerOfTwo(32) * powerOfTwo(Exponent - 32);
}

/// An exact integer in terms of unknowns, and bounds on its value.
struct Polynomial {
  /// The numbers of the unknowns that are multiplied, in order.
  using Monomial = llvm::SmallVector<unsigned, 2>;
  using Sum = std::map<Monomial, Integer>;

  Polynomial() = default;
  explicit Polynomial(const Integer &Constant);
  explicit Polynomial(int64_t Constant) : Polynomial(Integer(Constant)) {}

  /// With bounds that are known by other means.
  Polynomial within(const Integer &Low, const Integer &High) const;
  /// Whether it is zero in every lane of that many bits.
  bool vanishesIn(unsigned Bits) const;

  Sum Addends;
  Integer Least, Greatest;
};

Polynomial operator+(Polynomial A, const Polynomial &B);
Polynomial operator-(const Polynomial &A, const Polynomial &B);
Polynomial operator*(const Polynomial &A, const Polynomial &B);

/// Numbers the unknowns. What is no polynomial becomes one more of them, in a
/// normal form, so that two ways to write it meet.
class Algebra {
public:
  /// A number that the key alone identifies.
  Polynomial unknown(uint32_t Key, int64_t Least, int64_t Greatest);
  /// P divided by two to that power, rounded down.
  Polynomial shiftedRight(const Polynomial &Given, unsigned Count);
  /// The greater of P and zero.
  Polynomial positivePart(const Polynomial &P);
  /// The bits that are set in a byte.
  Polynomial ones(const Polynomial &Byte);

private:
  enum class Form : uint8_t { Plain, Quotient, PositivePart, Ones };
  struct Definition {
    Form Is;
    uint32_t Number;
    Polynomial::Sum Of;
    bool operator<(const Definition &Other) const {
      return std::tie(Is, Number, Of) <
             std::tie(Other.Is, Other.Number, Other.Of);
    }
  };

  Polynomial::Sum define(Definition New);
  Polynomial::Sum quotient(Polynomial::Sum Dividend, unsigned Count);
  Polynomial tightened(const Polynomial &P) const;
  std::optional<Polynomial::Sum>
  quotientByBounds(const Polynomial::Sum &Dividend,
                   const Integer &Divisor) const;

  std::map<Definition, unsigned> Numbers;
  std::vector<const Definition *> Definitions;
  /// The bounds of the plain unknowns.
  std::map<unsigned, std::array<int64_t, 2>> Ends;
};

} // namespace simdtidy

#endif
