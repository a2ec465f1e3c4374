// Works out the formulas of LaneOps.def in a domain: concrete values, bounds,
// polynomials or bit-vectors.
//
// A domain has a type Value, which stands for an exact integer, and these
// primitives:
//
//   part(Operand, At, Bits, Signed)    the number in some bits of an operand
//   whole(Operand, Bits)               any number with the operand's low bits
//   constant(Wide)
//   add, subtract, multiply, bitAnd, bitOr, bitXor, min, max
//   divide, remainder                  as in C; x / 0 is 0, and x % 0 is x
//   shiftLeft, shiftRight              by 0 to 64 bits; rounds down
//   less, equal                        -1 or 0
//   ifNegative(Test, Then, Else), clamp(Value, Wide, Wide), abs
//   ones(Byte)                         how many of its bits are set
#ifndef SIMD_TIDY_GRAPH_FORMULAS_H
#define SIMD_TIDY_GRAPH_FORMULAS_H

#include "Catalog/LaneOp.h"
#include <algorithm>

namespace simdtidy {

/// It holds the product of any two signed lanes.
using Wide = __int128;
using WideBits = unsigned __int128;

struct LaneShape {
  /// Of each operand, and of the result.
  unsigned Bits = 0, ResultBits = 0;
  unsigned Param = 0;
};

template <class Domain> class Formulas : LaneShape {
public:
  using Value = Domain::Value;

  Formulas(Domain &In, LaneShape Shape) : LaneShape(Shape), In(In) {}

  /// For an integer operation.
  Value of(LaneOp Op) {
    switch (Op) {
#define LANE_OP(Name, ...)                                                     \
  case LaneOp::Name:                                                           \
    return of<LaneOp::Name>();
#define FLOAT_OP(...)
#include "Catalog/LaneOps.def"
    default:
      return In.constant(0);
    }
  }

  /// With the operation and the shape fixed, this compiles to a few
  /// instructions.
  template <LaneOp Op> Value of() { return formula(Tag<Op>()).Is; }

private:
  template <LaneOp> struct Tag {};

  /// A value with C's operators.
  struct Number {
    Domain *In;
    Value Is;

#define OPERATOR(Symbol, Primitive)                                            \
  Number operator Symbol(const Number &Other) const {                          \
    return {In, In->Primitive(Is, Other.Is)};                                  \
  }                                                                            \
  Number operator Symbol(int64_t Other) const {                                \
    return {In, In->Primitive(Is, In->constant(Other))};                       \
  }
    OPERATOR(+, add)
    OPERATOR(-, subtract)
    OPERATOR(*, multiply)
    OPERATOR(/, divide)
    OPERATOR(%, remainder)
    OPERATOR(&, bitAnd)
    OPERATOR(|, bitOr)
    OPERATOR(^, bitXor)
    OPERATOR(<<, shiftLeft)
    OPERATOR(>>, shiftRight)
    OPERATOR(<, less)
    OPERATOR(==, equal)
#undef OPERATOR
    Number operator~() const { return *this ^ -1; }
  };

#define LANE_OP(Name, Operands, Sizes, Traits, ...)                            \
  Number formula(Tag<LaneOp::Name>) { return __VA_ARGS__; }
#define FLOAT_OP(...)
#include "Catalog/LaneOps.def"

  Number wrap(Value Is) { return {&In, std::move(Is)}; }
  Number number(int64_t Constant) { return wrap(In.constant(Constant)); }
  Number any(unsigned Operand) { return wrap(In.whole(Operand, Bits)); }
  Number s(unsigned Operand) { return s(Operand, Bits, 0); }
  Number u(unsigned Operand) { return u(Operand, Bits, 0); }
  Number s(unsigned Operand, unsigned Size, unsigned Index) {
    return wrap(In.part(Operand, Size * Index, Size, true));
  }
  Number u(unsigned Operand, unsigned Size, unsigned Index) {
    return wrap(In.part(Operand, Size * Index, Size, false));
  }

  Number min(const Number &A, const Number &B) {
    return wrap(In.min(A.Is, B.Is));
  }
  Number max(const Number &A, const Number &B) {
    return wrap(In.max(A.Is, B.Is));
  }
  Number abs(const Number &A) { return wrap(In.abs(A.Is)); }
  Number ones(const Number &Byte) { return wrap(In.ones(Byte.Is)); }
  Number ifNegative(const Number &Test, const Number &Then,
                    const Number &Else) {
    return wrap(In.ifNegative(Test.Is, Then.Is, Else.Is));
  }
  Number saturateS(const Number &A) {
    const Wide Limit = Wide{1} << (ResultBits - 1);
    return wrap(In.clamp(A.Is, -Limit, Limit - 1));
  }
  Number saturateU(const Number &A) {
    return wrap(In.clamp(A.Is, 0, (Wide{1} << ResultBits) - 1));
  }

  template <class Function> Number sum(unsigned Count, Function Addend) {
    Number Sum = Addend(0);
    for (unsigned K = 1; K < Count; ++K)
      Sum = Sum + Addend(K);
    return Sum;
  }

  /// Shifted right, to the nearest integer.
  Number rounded(const Number &A, unsigned Count) {
    return (A + (int64_t{1} << (Count - 1))) >> Count;
  }

  Number wordProducts(unsigned A, unsigned B) {
    return sum(Bits / 16,
               [&](unsigned K) { return s(A, 16, K) * s(B, 16, K); });
  }

  /// The bytes of the first operand are unsigned.
  Number byteProducts(unsigned A, unsigned B) {
    return sum(Bits / 8, [&](unsigned K) { return u(A, 8, K) * s(B, 8, K); });
  }

  /// Shifts one operand, and fills it with bits of the other.
  Number funnelLeft(unsigned Shifted, unsigned Filler, const Number &By) {
    const Number Count = By & (Bits - 1);
    return (any(Shifted) << Count) | (u(Filler) >> (number(Bits) - Count));
  }
  Number funnelRight(unsigned Shifted, unsigned Filler, const Number &By) {
    const Number Count = By & (Bits - 1);
    return (u(Shifted) >> Count) | (any(Filler) << (number(Bits) - Count));
  }

  /// Param is a _MM_CMPINT_ constant.
  Number byPredicate(const Number &A, const Number &B) {
    const unsigned Relation = Param % 4;
    const Number Holds = Relation == 0   ? A == B
                         : Relation == 1 ? A < B
                         : Relation == 2 ? ~(B < A)
                                         : number(0);
    return Param & 4 ? ~Holds : Holds;
  }

  /// Param has the result for each of the eight cases of three bits.
  Number truthTable(const Number &A, const Number &B, const Number &C) {
    Number Result = number(0);
    for (unsigned Case = 0; Case < 8; ++Case)
      if ((Param >> Case) & 1)
        Result = Result | ((Case & 4 ? A : ~A) & (Case & 2 ? B : ~B) &
                           (Case & 1 ? C : ~C));
    return Result;
  }

  /// phminposuw. The position below each word breaks ties.
  Number leastWordAndPosition() {
    Number Least = u(0, 16, 0) << 3;
    for (unsigned K = 1; K < 8; ++K)
      Least = min(Least, (u(0, 16, K) << 3) | K);
    return (Least >> 3) | ((Least & 7) << 16);
  }

  /// gf2p8affineqb. Bit K of each byte is the parity of that byte and row 7 - K
  /// of the matrix, which is the second operand. Param is xored in.
  Number affineMap() {
    Number Result = number(0);
    for (unsigned At = 0; At < Bits; ++At) {
      const Number Parity = ones(u(0, 8, At / 8) & u(1, 8, 7 - (At % 8)));
      Result = Result | (((Parity ^ (Param >> (At % 8))) & 1) << At);
    }
    return Result;
  }

  /// pshufb. An index with its top bit set gives zero.
  Number lookUp(const Number &Index) {
    const Number Wanted = Index & 0x8f;
    Number Entry = number(0);
    for (unsigned K = 0; K < Bits / 8; ++K)
      Entry = ifNegative(Wanted == K, u(0, 8, K), Entry);
    return Entry;
  }

  Domain &In;
};

} // namespace simdtidy

#endif
