// The integer operations on lanes of up to eight bytes. They are inline so that
// a caller with a fixed operation and size gets a few instructions.
#ifndef SIMD_TIDY_GRAPH_LANEMATH_H
#define SIMD_TIDY_GRAPH_LANEMATH_H

#include "Catalog/Catalog.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>

namespace simdtidy {

/// The operands of one lane, extended with zeros.
struct LaneValues {
  uint64_t A = 0, B = 0, C = 0;
  unsigned Bits = 0, ResultBits = 0, Param = 0;

  int64_t asSigned(uint64_t X) const { return llvm::SignExtend64(X, Bits); }
};

namespace lanemath {

inline uint64_t truth(bool Holds) { return -uint64_t{Holds}; }
inline int64_t unsignedPart(uint64_t X, unsigned At, unsigned Bits) {
  return static_cast<int64_t>((X >> At) & llvm::maxUIntN(Bits));
}
inline int64_t signedPart(uint64_t X, unsigned At, unsigned Bits) {
  return llvm::SignExtend64(X >> At, Bits);
}
inline uint64_t clampSigned(int64_t X, unsigned Bits) {
  return std::clamp(X, llvm::minIntN(Bits), llvm::maxIntN(Bits));
}
inline uint64_t clampUnsigned(int64_t X, unsigned Bits) {
  return X < 0 ? 0 : std::min<uint64_t>(X, llvm::maxUIntN(Bits));
}
inline uint64_t wordProducts(uint64_t A, uint64_t B) {
  return (signedPart(A, 0, 16) * signedPart(B, 0, 16)) +
         (signedPart(A, 16, 16) * signedPart(B, 16, 16));
}
inline int64_t byteProducts(uint64_t A, uint64_t B, unsigned Bits) {
  int64_t Sum = 0;
  for (unsigned At = 0; At < Bits; At += 8)
    Sum += unsignedPart(A, At, 8) * signedPart(B, At, 8);
  return Sum;
}
/// The upper half of High:Low << Count.
inline uint64_t funnel(uint64_t High, uint64_t Low, uint64_t Count,
                       unsigned Bits) {
  Count %= Bits;
  return Count ? (High << Count) | (Low >> (Bits - Count)) : High;
}

/// Bit I of each byte is the parity of that byte and row 7 - I of the matrix.
inline uint64_t affine(uint64_t X, uint64_t Matrix, unsigned Constant) {
  constexpr uint64_t EachByte = 0x0101010101010101;
  uint64_t Result = Constant * EachByte;
  for (unsigned Bit = 0; Bit < 8; ++Bit) {
    uint64_t Picked = X & (unsignedPart(Matrix, 8 * (7 - Bit), 8) * EachByte);
    for (const unsigned Half : {4, 2, 1})
      Picked ^= Picked >> Half;
    Result ^= (Picked & EachByte) << Bit;
  }
  return Result;
}

/// Operations that see a lane as several smaller numbers, or as bits.
[[gnu::always_inline]] inline uint64_t acrossParts(LaneOp Op,
                                                   const LaneValues &In) {
  using enum LaneOp;
  const auto [A, B, C, Bits, ResultBits, Param] = In;
  uint64_t Result = 0;
  switch (Op) {
  case MulWideS:
    return signedPart(A, 0, 32) * signedPart(B, 0, 32);
  case MulWideU:
    return (A & UINT32_MAX) * (B & UINT32_MAX);
  case MulAddWords:
    return wordProducts(A, B);
  case DotWords:
    return A + wordProducts(B, C);
  case MulAddBytes:
    return clampSigned(byteProducts(A, B, Bits), Bits);
  case DotBytes:
    return A + byteProducts(B, C, Bits);
  case SumAbsDiff:
    for (unsigned At = 0; At < Bits; At += 8)
      Result += std::abs(unsignedPart(A, At, 8) - unsignedPart(B, At, 8));
    return Result;
  case TopBits:
    for (unsigned Index = 0; Index < 8; ++Index)
      Result |= unsignedPart(A, (Index * 8) + 7, 1) << Index;
    return Result;
  case Ternary:
    for (unsigned Row = 0; Row < 8; ++Row)
      Result |= truth((Param >> Row) & 1) & (Row & 4 ? A : ~A) &
                (Row & 2 ? B : ~B) & (Row & 1 ? C : ~C);
    return Result;
  case CountOnes:
    return llvm::popcount(A);
  case Affine:
    return affine(A, B, Param);
  default:
    return 0;
  }
}

[[gnu::always_inline]] inline uint64_t shift(LaneOp Op, const LaneValues &In) {
  using enum LaneOp;
  const auto [A, B, C, Bits, ResultBits, Param] = In;
  const uint64_t Count = Op >= ShiftLeftBy ? B : Param;
  const uint64_t Back = (Op == FunnelRightBy ? C : Count) % Bits;
  switch (Op) {
  case ShiftLeft:
  case ShiftLeftBy:
    return Count < Bits ? A << Count : 0;
  case ShiftRightU:
  case ShiftRightUBy:
    return Count < Bits ? A >> Count : 0;
  case ShiftRightS:
  case ShiftRightSBy:
    return In.asSigned(A) >> std::min<uint64_t>(Count, Bits - 1);
  case RotateLeft:
  case RotateLeftBy:
    return funnel(A, A, Count, Bits);
  case RotateRight:
  case RotateRightBy:
    return funnel(A, A, Bits - Back, Bits);
  case FunnelLeft:
    return funnel(A, B, Count, Bits);
  case FunnelLeftBy:
    return funnel(A, B, C, Bits);
  case FunnelRight:
  case FunnelRightBy:
    return Back ? funnel(B, A, Bits - Back, Bits) : A;
  default:
    return acrossParts(Op, In);
  }
}

[[gnu::always_inline]] inline uint64_t compare(LaneOp Op,
                                               const LaneValues &In) {
  using enum LaneOp;
  const uint64_t A = In.A, B = In.B;
  const int64_t X = In.asSigned(A), Y = In.asSigned(B);
  switch (Op) {
  case Equal:
    return truth(A == B);
  case NotEqual:
    return truth(A != B);
  case GreaterS:
    return truth(X > Y);
  case GreaterU:
    return truth(A > B);
  case AtLeastS:
    return truth(X >= Y);
  case AtLeastU:
    return truth(A >= B);
  case SharesBits:
    return truth(A & B);
  case CompareS:
  case CompareU: {
    const bool Less = Op == CompareS ? X < Y : A < B;
    const bool Holds[] = {A == B, Less, Less || A == B, false};
    return truth(Holds[In.Param % 4] != ((In.Param & 4) != 0));
  }
  case MinS:
    return std::min(X, Y);
  case MinU:
    return std::min(A, B);
  case MaxS:
    return std::max(X, Y);
  case MaxU:
    return std::max(A, B);
  default:
    return shift(Op, In);
  }
}

} // namespace lanemath

/// The bits above the result's may be anything. Not for MinPosition and Lookup,
/// whose lanes are wider. Saturation and high halves are for four bytes at
/// most.
[[gnu::always_inline]] inline uint64_t computeInteger(LaneOp Op,
                                                      const LaneValues &In) {
  using enum LaneOp;
  using namespace lanemath;
  const auto [A, B, C, Bits, ResultBits, Param] = In;
  const uint64_t X = In.asSigned(A), Y = In.asSigned(B);
  switch (Op) {
  case And:
    return A & B;
  case AndNot:
    return ~A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case Select:
    return In.asSigned(C) < 0 ? B : A;
  case Add:
    return A + B;
  case Sub:
    return A - B;
  case AddSatS:
    return clampSigned(X + Y, Bits);
  case AddSatU:
    return clampUnsigned(A + B, Bits);
  case SubSatS:
    return clampSigned(X - Y, Bits);
  case SubSatU:
    return clampUnsigned(A - B, Bits);
  case Mul:
    return A * B;
  case MulHighS:
    return (X * Y) >> (Bits % 64);
  case MulHighU:
    return (A * B) >> (Bits % 64);
  case MulHighRound:
    return ((X * Y) + 0x4000) >> 15;
  case Average:
    return (A + B + 1) >> 1;
  case Abs:
    return In.asSigned(A) < 0 ? -A : A;
  case ApplySign:
    return (In.asSigned(B) < 0 ? -A : A) & truth(B != 0);
  case NarrowS:
    return clampSigned(X, ResultBits);
  case NarrowSU:
    return clampUnsigned(X, ResultBits);
  case NarrowU:
    return std::min(A, llvm::maxUIntN(ResultBits));
  case FlipSign:
    return A ^ (uint64_t{1} << (Bits - 1));
  default:
    return compare(Op, In);
  }
}

/// The same for any operation, a float's too.
uint64_t computeLane(LaneOp Op, const LaneValues &In);

} // namespace simdtidy

#endif
