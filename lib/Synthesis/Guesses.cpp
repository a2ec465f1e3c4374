#include "Synthesis/Guesses.h"
#include "Graph/Concrete.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;
using Guesses = SmallVector<uint64_t, 8>;

/// The first few different values, since some lanes may have saturated.
Guesses fewOf(ArrayRef<LanePair> Pairs, unsigned Bits,
              function_ref<std::optional<uint64_t>(const LanePair &)> Formula) {
  Guesses Found;
  for (const LanePair &Each : Pairs)
    if (const std::optional<uint64_t> Value = Formula(Each);
        Value && Found.size() < 4 &&
        !is_contained(Found, *Value & maxUIntN(Bits)))
      Found.push_back(*Value & maxUIntN(Bits));
  return Found;
}

/// By Newton's method, which doubles the right bits of an odd number's inverse.
uint64_t inverseOf(uint64_t Odd) {
  uint64_t Inverse = Odd;
  for (unsigned Right = 3; Right < 64; Right *= 2)
    Inverse *= 2 - (Odd * Inverse);
  return Inverse;
}

/// Each positive lane bounds the multiplier from both sides.
Guesses highMultipliers(LaneOp Op, ArrayRef<LanePair> Pairs) {
  const bool Signed = Op != MulHighU;
  const int64_t Scale = Op == MulHighRound ? 0x8000 : 0x10000,
                Bias = Op == MulHighRound ? 0x4000 : 0;
  int64_t Low = Signed ? INT16_MIN : 0, High = Signed ? INT16_MAX : UINT16_MAX;
  for (const auto &[Known, Wanted, Mask] : Pairs) {
    const int64_t X = Signed ? SignExtend64<16>(Known) : Known,
                  G = Signed ? SignExtend64<16>(Wanted) : Wanted;
    if (X == 0 || Mask != UINT16_MAX)
      continue;
    const int64_t Least = (G * Scale) - Bias, Most = Least + Scale - 1;
    Low = std::max(Low, divideCeilSigned(X > 0 ? Least : Most, X));
    High = std::min(High, divideFloorSigned(X > 0 ? Most : Least, X));
    if (Low > High)
      return {};
  }
  // The roundest number is the likeliest.
  const int64_t Roundest =
      Low == High
          ? Low
          : High & (-int64_t{1} << std::min(Log2_64((Low - 1) ^ High), 16U));
  Guesses Found = {static_cast<uint16_t>(Roundest)};
  for (int64_t Each = Low; Each <= High && Each < Low + 6; ++Each)
    Found.push_back(static_cast<uint16_t>(Each));
  return Found;
}

/// Two lanes give two equations for the two weights.
Guesses weights(unsigned Bits, bool AreKnownSigned, ArrayRef<LanePair> Pairs) {
  const unsigned Half = Bits / 2;
  const auto Part = [&](const LanePair &Each, unsigned At) {
    return SmallNumbers{{Each.Known}}.part(0, At, Half, AreKnownSigned);
  };
  Guesses Found;
  for (const auto [One, Two] : zip(Pairs.take_front(4), Pairs.drop_front())) {
    const int64_t P = Part(One, 0), Q = Part(One, Half), R = Part(Two, 0),
                  S = Part(Two, Half);
    const int64_t G = SignExtend64(One.Wanted, Bits),
                  H = SignExtend64(Two.Wanted, Bits);
    const int64_t Determinant = (P * S) - (Q * R);
    if (Determinant && ((G * S) - (H * Q)) % Determinant)
      continue;
    const int64_t Low = Determinant ? ((G * S) - (H * Q)) / Determinant
                        : P         ? G / P
                                    : 0;
    const int64_t High = Determinant ? ((P * H) - (R * G)) / Determinant
                         : !P && Q   ? G / Q
                                     : 0;
    Found.push_back((Low & maxUIntN(Half)) | ((High & maxUIntN(Half)) << Half));
  }
  return Found;
}

/// The known lane nearest to the threshold of those that fail the comparison.
Guesses threshold(unsigned Bits, unsigned Hole, ArrayRef<LanePair> Pairs) {
  std::optional<int64_t> Nearest;
  for (const LanePair &Each : Pairs)
    if (const int64_t X = SignExtend64(Each.Known, Bits);
        !Each.Wanted && (!Nearest || (X > *Nearest) == (Hole == 1)))
      Nearest = X;
  return Nearest ? Guesses{static_cast<uint64_t>(*Nearest)} : Guesses{};
}

Guesses shiftCounts(LaneOp Op, unsigned Bits, ArrayRef<LanePair> Pairs) {
  Guesses Found;
  for (unsigned Count = 0; Count <= Bits && Found.size() < 4; ++Count)
    if (all_of(Pairs.take_front(2), [&](const LanePair &Each) {
          return (computeLane(Op, {{Each.Known, Count}}, {Bits, Bits}) &
                  Each.Mask) == Each.Wanted;
        }))
      Found.push_back(Count);
  return Found;
}

/// An and keeps each bit that it is not seen to clear; an or, the reverse.
Guesses bitMask(LaneOp Op, ArrayRef<LanePair> Pairs) {
  uint64_t Set = 0, Cleared = 0;
  for (const auto &[Known, Wanted, Mask] : Pairs) {
    Set |= Wanted;
    Cleared |= ~Wanted & Mask;
  }
  return {Op == Or ? ~Cleared : Set};
}

} // namespace

bool hasGuesses(LaneOp Op, unsigned Hole) {
  if (Hole == 0)
    return is_contained(
        {Sub, SubSatU, SubSatS, MulAddBytes, GreaterS, ApplySign}, Op);
  return (has(Op, trait::Direct | trait::Multiplies | trait::ShiftsBy) &&
          !is_contained({Sub, Average, MulWideS, MulWideU, DotWords, DotBytes,
                         RotateRightBy},
                        Op)) ||
         is_contained({Equal, GreaterS, Affine}, Op);
}

Guesses guessConstant(LaneOp Op, unsigned Size, unsigned Hole,
                      ArrayRef<LanePair> Pairs) {
  using Guess = std::optional<uint64_t>;
  const unsigned Bits = 8 * Size;
  const auto Few = [&](function_ref<Guess(const LanePair &)> Formula) {
    return fewOf(Pairs, Bits, Formula);
  };
  switch (Op) {
  case And:
  case AndNot:
  case Or:
    return bitMask(Op, Pairs);
  case Xor:
    return Few([](const LanePair &P) { return P.Wanted ^ (P.Known & P.Mask); });
  case Add:
  case AddSatS:
  case AddSatU:
    return Few([](const LanePair &P) { return P.Wanted - P.Known; });
  case Sub:
  case SubSatS:
  case SubSatU:
    return Few([&](const LanePair &P) {
      return Op == SubSatU && !P.Wanted ? Guess()
             : Hole                     ? P.Known - P.Wanted
                                        : P.Known + P.Wanted;
    });
  case Mul:
    return Few([](const LanePair &P) {
      return P.Known % 2 ? (P.Wanted * inverseOf(P.Known)) & P.Mask : Guess();
    });
  case MulHighS:
  case MulHighU:
  case MulHighRound:
    return highMultipliers(Op, Pairs);
  case MulAddWords:
  case MulAddBytes:
    return weights(Bits, Op == MulAddWords || Hole == 0, Pairs);
  case Equal:
    return Few([](const LanePair &P) { return P.Wanted ? P.Known : Guess(); });
  case GreaterS:
    return threshold(Bits, Hole, Pairs);
  case ApplySign:
    if (Hole == 1)
      return {1, maxUIntN(Bits), 0};
    return Few([&](const LanePair &P) {
      return SignExtend64(P.Known, Bits) > 0 ? P.Wanted : Guess();
    });
  case MinS:
  case MinU:
  case MaxS:
  case MaxU:
    return Few([](const LanePair &P) {
      return P.Wanted != P.Known ? P.Wanted : Guess();
    });
  default:
    return shiftCounts(Op, Bits, Pairs);
  }
}

std::optional<std::pair<uint64_t, unsigned>>
guessAffineMap(ArrayRef<LanePair> Pairs) {
  // Gaussian elimination. An equation has the known byte in bits 1 to 8, a one
  // for the immediate in bit 0, and the wanted byte above.
  constexpr unsigned Unknowns = 9;
  std::array<unsigned, Unknowns> ByTopBit{};
  for (const LanePair &Each : Pairs) {
    unsigned Equation = (Each.Wanted << Unknowns) | (Each.Known << 1) | 1;
    for (unsigned Bit = Unknowns; Bit-- > 0;)
      if ((Equation >> Bit) & 1)
        Equation ^= ByTopBit[Bit] ? ByTopBit[Bit] : ByTopBit[Bit] = Equation;
    if (Equation)
      return std::nullopt;
  }
  std::array<unsigned, Unknowns> Images{};
  uint64_t Matrix = 0;
  for (unsigned Bit = 0; Bit < Unknowns; ++Bit) {
    Images[Bit] = ByTopBit[Bit] >> Unknowns;
    for (unsigned Lower = 0; Lower < Bit; ++Lower)
      Images[Bit] ^= (ByTopBit[Bit] >> Lower) & 1 ? Images[Lower] : 0;
    for (unsigned To = 0; Bit > 0 && To < 8; ++To)
      Matrix |= uint64_t{(Images[Bit] >> To) & 1} << ((8 * (7 - To)) + Bit - 1);
  }
  return std::pair(Matrix, Images[0]);
}

} // namespace simdtidy
