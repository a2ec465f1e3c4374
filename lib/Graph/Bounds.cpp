#include "Graph/Bounds.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace simdtidy {

static WideBits lowBits(unsigned Count) {
  return Count >= 128 ? ~WideBits{0} : (WideBits{1} << Count) - 1;
}

static unsigned lengthOf(WideBits Bits) {
  const uint64_t High = Bits >> 64;
  return High ? 64 + bit_width(High) : bit_width(static_cast<uint64_t>(Bits));
}

/// At most 64, so that two counts can be added.
static unsigned trailingZeros(WideBits Bits) {
  return countr_zero(static_cast<uint64_t>(Bits));
}

Bounds Bounds::ofSize(unsigned Bits, bool Signed) {
  const Wide Greatest = lowBits(Bits - Signed);
  return between(Signed ? ~Greatest : 0, Greatest);
}

Bounds Bounds::between(Wide Least, Wide Greatest, WideBits Ones,
                       WideBits Unknown) {
  // All numbers of the range have the leading bits that its ends share.
  const WideBits Varies = lowBits(lengthOf(Least ^ Greatest));
  Unknown &= Varies;
  Ones = ((Ones & Varies) | (Least & ~Varies)) & ~Unknown;
  const WideBits Sign = Unknown & ~lowBits(127);
  return {std::max<Wide>(Least, Ones | Sign),
          std::min<Wide>(Greatest, (Ones | Unknown) & ~Sign), Ones, Unknown};
}

Bounds Bounds::wrapped(unsigned Bits, bool Signed) const {
  const auto Wrap = [&](WideBits Number) -> Wide {
    const WideBits AtTop = Number << (128 - Bits);
    return Signed ? static_cast<Wide>(AtTop) >> (128 - Bits)
                  : static_cast<Wide>(AtTop >> (128 - Bits));
  };
  const WideBits Span = static_cast<WideBits>(Greatest) - Least;
  const Wide Sign = Signed ? Wrap(Unknown & ~lowBits(Bits - 1)) : 0;
  if (Span <= lowBits(Bits) && Wrap(Least) <= Wrap(Greatest))
    return between(Wrap(Least), Wrap(Greatest), Wrap(Ones), Wrap(Unknown));
  return between(Wrap(Ones) | Sign, Wrap(Ones | Unknown) & ~Sign, Wrap(Ones),
                 Wrap(Unknown));
}

unsigned Bounds::width() const {
  return 1 + lengthOf(std::max<Wide>({~Least, Greatest, 0}));
}

/// A number that is one of the two, and lies in the range.
static Bounds eitherOf(const Bounds &A, const Bounds &B, Wide Least,
                       Wide Greatest) {
  return Bounds::between(Least, Greatest, A.Ones & B.Ones,
                         A.Unknown | B.Unknown | (A.Ones ^ B.Ones));
}

/// The result of a bitwise operation is no wider than its operands.
static Bounds withBits(const Bounds &A, const Bounds &B, WideBits Ones,
                       WideBits Unknown) {
  const Bounds All = Bounds::ofSize(std::max(A.width(), B.width()), true);
  return Bounds::between(All.Least, All.Greatest, Ones, Unknown);
}

Bounds BoundsArithmetic::add(const Bounds &A, const Bounds &B) {
  // A bit is known if the least and the most carries give it the same value.
  const WideBits Fewest = A.Ones + B.Ones,
                 Most = Fewest + A.Unknown + B.Unknown;
  return Bounds::between(A.Least + B.Least, A.Greatest + B.Greatest, Fewest,
                         (Fewest ^ Most) | A.Unknown | B.Unknown);
}

Bounds BoundsArithmetic::subtract(const Bounds &A, const Bounds &B) {
  const WideBits Known = A.Ones - B.Ones,
                 Borrows = (Known + A.Unknown) ^ (Known - B.Unknown);
  return Bounds::between(A.Least - B.Greatest, A.Greatest - B.Least, Known,
                         Borrows | A.Unknown | B.Unknown);
}

Bounds BoundsArithmetic::multiply(const Bounds &A, const Bounds &B) {
  const auto [Least, Greatest] =
      std::minmax({A.Least * B.Least, A.Least * B.Greatest,
                   A.Greatest * B.Least, A.Greatest * B.Greatest});
  // An unknown bit of one factor moves up by the other's trailing zeros.
  const unsigned Known =
      std::min(trailingZeros(A.Unknown) + trailingZeros(B.Ones | B.Unknown),
               trailingZeros(B.Unknown) + trailingZeros(A.Ones | A.Unknown));
  return Bounds::between(Least, Greatest, A.Ones * B.Ones,
                         ~lowBits(std::min(Known, 64U)));
}

Bounds BoundsArithmetic::divide(const Bounds &A, const Bounds &B) {
  const Wide Most = abs(A).Greatest / std::max<Wide>(abs(B).Least, 1);
  return Bounds::between(A.Least < 0 || B.Least < 0 ? -Most : 0, Most);
}

Bounds BoundsArithmetic::remainder(const Bounds &A, const Bounds &B) {
  const Wide Most = abs(B).Least > 0 ? abs(B).Greatest - 1 : abs(A).Greatest;
  return Bounds::between(std::clamp<Wide>(A.Least, -Most, 0),
                         std::clamp<Wide>(A.Greatest, 0, Most));
}

Bounds BoundsArithmetic::bitAnd(const Bounds &A, const Bounds &B) {
  const WideBits Ones = A.Ones & B.Ones;
  return withBits(A, B, Ones,
                  (A.Ones | A.Unknown) & (B.Ones | B.Unknown) & ~Ones);
}

Bounds BoundsArithmetic::bitOr(const Bounds &A, const Bounds &B) {
  const WideBits Ones = A.Ones | B.Ones;
  return withBits(A, B, Ones, (A.Unknown | B.Unknown) & ~Ones);
}

Bounds BoundsArithmetic::bitXor(const Bounds &A, const Bounds &B) {
  return withBits(A, B, A.Ones ^ B.Ones, A.Unknown | B.Unknown);
}

Bounds BoundsArithmetic::shiftLeft(const Bounds &A, const Bounds &Count) {
  const auto [Least, Greatest] =
      std::minmax({A.Least << Count.Least, A.Least << Count.Greatest,
                   A.Greatest << Count.Least, A.Greatest << Count.Greatest});
  return Count.isConstant()
             ? Bounds::between(Least, Greatest, A.Ones << Count.Least,
                               A.Unknown << Count.Least)
             : Bounds::between(Least, Greatest);
}

Bounds BoundsArithmetic::shiftRight(const Bounds &A, const Bounds &Count) {
  const auto [Least, Greatest] =
      std::minmax({A.Least >> Count.Least, A.Least >> Count.Greatest,
                   A.Greatest >> Count.Least, A.Greatest >> Count.Greatest});
  return Count.isConstant()
             ? Bounds::between(Least, Greatest,
                               static_cast<Wide>(A.Ones) >> Count.Least,
                               static_cast<Wide>(A.Unknown) >> Count.Least)
             : Bounds::between(Least, Greatest);
}

Bounds BoundsArithmetic::less(const Bounds &A, const Bounds &B) {
  return Bounds::between(-Wide{A.Least < B.Greatest},
                         -Wide{A.Greatest < B.Least});
}

Bounds BoundsArithmetic::equal(const Bounds &A, const Bounds &B) {
  const bool May = A.Least <= B.Greatest && B.Least <= A.Greatest &&
                   !((A.Ones ^ B.Ones) & ~(A.Unknown | B.Unknown));
  return Bounds::between(-Wide{May},
                         -Wide{May && A.isConstant() && B.isConstant()});
}

Bounds BoundsArithmetic::ifNegative(const Bounds &Test, const Bounds &Then,
                                    const Bounds &Else) {
  if (Test.Greatest < 0 || Test.Least >= 0)
    return Test.Least < 0 ? Then : Else;
  return eitherOf(Then, Else, std::min(Then.Least, Else.Least),
                  std::max(Then.Greatest, Else.Greatest));
}

Bounds BoundsArithmetic::min(const Bounds &A, const Bounds &B) {
  if (A.Greatest <= B.Least || B.Greatest <= A.Least)
    return A.Greatest <= B.Least ? A : B;
  return eitherOf(A, B, std::min(A.Least, B.Least),
                  std::min(A.Greatest, B.Greatest));
}

Bounds BoundsArithmetic::max(const Bounds &A, const Bounds &B) {
  if (A.Greatest <= B.Least || B.Greatest <= A.Least)
    return A.Greatest <= B.Least ? B : A;
  return eitherOf(A, B, std::max(A.Least, B.Least),
                  std::max(A.Greatest, B.Greatest));
}

Bounds BoundsArithmetic::clamp(const Bounds &A, Wide Low, Wide High) {
  return min(max(A, constant(Low)), constant(High));
}

Bounds BoundsArithmetic::abs(const Bounds &A) {
  const Bounds Negated = subtract(constant(0), A);
  if (A.Least >= 0 || A.Greatest <= 0)
    return A.Least >= 0 ? A : Negated;
  return eitherOf(A, Negated, 0, std::max(A.Greatest, Negated.Greatest));
}

Bounds BoundsArithmetic::ones(const Bounds &Byte) {
  return Bounds::between(popcount<uint8_t>(Byte.Ones),
                         popcount<uint8_t>(Byte.Ones | Byte.Unknown));
}

} // namespace simdtidy
