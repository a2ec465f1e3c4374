#include "Prove/Numbers.h"
#include "Prove/Polynomial.h"
#include "Prove/ProveLimits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// What an unknown says of a byte.
enum class Aspect : uint8_t { Value, Sign, Ones };
uint32_t keyOf(Byte B, Aspect Which) {
  return (4 * B) + static_cast<unsigned>(Which);
}

class NumberReader {
public:
  explicit NumberReader(const Terms &Table) : Table(Table) {}

  /// Some integer whose low bytes these are.
  Polynomial congruent(BytesRef Value);

private:
  Polynomial exact(BytesRef Value, bool Signed);
  Polynomial wrapped(const Polynomial &P, unsigned Bits, bool Signed);
  Polynomial ofByte(Byte B);
  Polynomial signBit(Byte B);
  bool isSignOf(Byte Sign, Byte B) const {
    return Table[Sign].Is == Term::Sign && Table[Sign].Of == B;
  }
  bool areOpposite(Byte A, Byte B) const;
  const std::optional<Polynomial> &ofLane(LaneId Id);
  std::optional<Polynomial> sums(const Lane &L);
  std::optional<Polynomial> clamps(const Lane &L);
  Polynomial products(BytesRef A, bool SignedA, BytesRef B, unsigned Part);
  Polynomial product(const Polynomial &A, const Polynomial &B);
  Polynomial clamped(const Polynomial &P, unsigned Bits, bool Signed);
  Polynomial magnitude(const Polynomial &P);

  const Terms &Table;
  Algebra Unknowns;
  std::map<LaneId, std::optional<Polynomial>> Lanes;
  unsigned Depth = 0;
  /// The lane that is being read is too large to be more than an unknown.
  bool IsTooLarge = false;
};

Polynomial NumberReader::signBit(Byte B) {
  const Term &T = Table[B];
  if ((T.KnownZero | T.KnownOne) & 0x80)
    return Polynomial(T.KnownOne >> 7);
  return Unknowns.unknown(keyOf(T.Is == Term::Sign ? T.Of : B, Aspect::Sign), 0,
                          1);
}

Polynomial NumberReader::ofByte(Byte B) {
  const Term &T = Table[B];
  if (isConstant(B))
    return Polynomial(B);
  if (T.Is == Term::Sign)
    return Polynomial(0xff) * signBit(B);
  return Unknowns.unknown(keyOf(B, Aspect::Value), T.KnownOne,
                          0xff & ~T.KnownZero);
}

Polynomial NumberReader::wrapped(const Polynomial &P, unsigned Bits,
                                 bool Signed) {
  const Integer Bias = Signed ? powerOfTwo(Bits - 1) : Integer(0);
  const Polynomial Carries = Unknowns.shiftedRight(P + Polynomial(Bias), Bits);
  Polynomial Own = P - (Polynomial(powerOfTwo(Bits)) * Carries);
  return Own.within(-Bias, powerOfTwo(Bits) - Bias - 1);
}

/// The bytes' own value.
Polynomial NumberReader::exact(BytesRef Value, bool Signed) {
  const unsigned Bits = Value.size() * 8;
  const Term &Top = Table[Value.back()];
  if (Signed && Value.size() > 1 && isSignOf(Value.back(), Value.end()[-2]))
    return exact(Value.drop_back(), true);
  if (Top.Is == Term::Result && ofLane(Top.Of))
    return wrapped(congruent(Value), Bits, Signed);
  // The top byte is an unknown of its own, and so is its sign.
  Polynomial High = ofByte(Value.back());
  if (Signed)
    High = (High - (Polynomial(256) * signBit(Value.back())))
               .within(Integer(Top.Is == Term::Sign ? -1 : INT8_MIN),
                       Integer(Top.Is == Term::Sign ? 0 : INT8_MAX));
  High = High * Polynomial(powerOfTwo(Bits - 8));
  return Value.size() == 1 ? High : High + exact(Value.drop_back(), false);
}

Polynomial NumberReader::congruent(BytesRef Value) {
  const Term &Top = Table[Value.back()];
  if (Top.Is != Term::Result || !ofLane(Top.Of))
    return exact(Value, true);
  // The bytes at the top that are neighbours in one lane's result.
  const BytesRef Result = Table.lane(Top.Of).Result;
  unsigned Count = 1;
  while (Count < Value.size() && Count <= Top.Index &&
         Value[Value.size() - 1 - Count] == Result[Top.Index - Count])
    ++Count;
  Polynomial High =
      Unknowns.shiftedRight(*ofLane(Top.Of), 8 * (Top.Index + 1 - Count));
  const BytesRef Low = Value.drop_back(Count);
  if (Low.empty())
    return High;
  return (High * Polynomial(powerOfTwo(8 * Low.size()))) + exact(Low, false);
}

Polynomial NumberReader::product(const Polynomial &A, const Polynomial &B) {
  IsTooLarge |= A.Addends.size() * B.Addends.size() > MaxAddends;
  return IsTooLarge ? Polynomial() : A * B;
}

/// The sum of the products of the parts. Those of B are signed.
Polynomial NumberReader::products(BytesRef A, bool SignedA, BytesRef B,
                                  unsigned Part) {
  Polynomial Sum;
  for (unsigned At = 0; At < A.size(); At += Part)
    Sum = Sum + product(exact(A.slice(At, Part), SignedA),
                        exact(B.slice(At, Part), true));
  return Sum;
}

Polynomial NumberReader::clamped(const Polynomial &P, unsigned Bits,
                                 bool Signed) {
  const Integer Low = Signed ? -powerOfTwo(Bits - 1) : Integer(0);
  const Integer High = Low + powerOfTwo(Bits) - 1;
  Polynomial Own = P + Unknowns.positivePart(Polynomial(Low) - P) -
                   Unknowns.positivePart(P - Polynomial(High));
  Own.Least = std::clamp(P.Least, Low, High);
  Own.Greatest = std::clamp(P.Greatest, Low, High);
  return Own;
}

Polynomial NumberReader::magnitude(const Polynomial &P) {
  return ((Polynomial(2) * Unknowns.positivePart(P)) - P)
      .within(Integer(0), std::max(-P.Least, P.Greatest));
}

std::optional<Polynomial> NumberReader::sums(const Lane &L) {
  const BytesRef A = L.Operands[0], B = L.Operands[L.Operands.size() > 1],
                 C = L.Operands.back();
  const unsigned Size = A.size(), Bits = Size * 8;
  Polynomial Sum;
  switch (L.Op) {
  case Add:
    return congruent(A) + congruent(B);
  case Sub:
    return congruent(A) - congruent(B);
  case Mul:
    return product(congruent(A), congruent(B));
  case ShiftLeft:
    return congruent(A) * Polynomial(powerOfTwo(L.Param));
  case ShiftRightU:
  case ShiftRightS:
    return Unknowns.shiftedRight(exact(A, L.Op == ShiftRightS), L.Param);
  case MulHighS:
    return Unknowns.shiftedRight(products(A, true, B, Size), Bits);
  case MulHighU:
    return Unknowns.shiftedRight(product(exact(A, false), exact(B, false)),
                                 Bits);
  case MulHighRound:
    return Unknowns.shiftedRight(
        products(A, true, B, Size) + Polynomial(0x4000), 15);
  case MulWideS:
    return products(A.take_front(4), true, B, 4);
  case MulWideU:
    return product(exact(A.take_front(4), false),
                   exact(B.take_front(4), false));
  case MulAddWords:
    return products(A, true, B, 2);
  case DotWords:
    return congruent(A) + products(B, true, C, 2);
  case DotBytes:
    return congruent(A) + products(B, false, C, 1);
  case Average:
    return Unknowns.shiftedRight(
        exact(A, false) + exact(B, false) + Polynomial(1), 1);
  case SumAbsDiff:
    for (const auto [X, Y] : zip(A, B))
      Sum = Sum + magnitude(exact(X, false) - exact(Y, false));
    return Sum;
  case CountOnes:
    for (const Byte B : A)
      Sum = Sum + (isConstant(B)
                       ? Polynomial(popcount(B))
                       : Unknowns.unknown(keyOf(B, Aspect::Ones), 0, 8));
    return Sum;
  default:
    return clamps(L);
  }
}

/// Of a - b and b - a, both cut off at zero, one is zero.
bool NumberReader::areOpposite(Byte A, Byte B) const {
  if (Table[A].Is != Term::Result || Table[B].Is != Term::Result)
    return false;
  const Lane &One = Table.lane(Table[A].Of), &Other = Table.lane(Table[B].Of);
  return One.Op == SubSatU && Other.Op == SubSatU &&
         equal(One.Operands, reverse(Other.Operands));
}

std::optional<Polynomial> NumberReader::clamps(const Lane &L) {
  const BytesRef A = L.Operands.front(), B = L.Operands.back();
  const unsigned Bits = L.Result.size() * 8;
  const bool Signed =
      !is_contained({AddSatU, SubSatU, MinU, MaxU, NarrowU}, L.Op);
  switch (L.Op) {
  case AddSatS:
  case AddSatU:
    return clamped(exact(A, Signed) + exact(B, Signed), Bits, Signed);
  case SubSatS:
  case SubSatU:
    return clamped(exact(A, Signed) - exact(B, Signed), Bits, Signed);
  case MulAddBytes:
    return clamped(products(A, false, B, 1), Bits, true);
  case NarrowS:
  case NarrowSU:
  case NarrowU:
    return clamped(exact(A, Signed), Bits, L.Op == NarrowS);
  case Or:
    if (!areOpposite(A.front(), B.front()))
      return std::nullopt;
    return (exact(A, false) + exact(B, false))
        .within(Integer(0), Integer(UINT8_MAX));
  case Abs:
    return magnitude(exact(A, true));
  case MinS:
  case MinU:
  case MaxS:
  case MaxU: {
    const Polynomial X = exact(A, Signed), Y = exact(B, Signed);
    const Polynomial Excess = Unknowns.positivePart(X - Y);
    if (L.Op == MinS || L.Op == MinU)
      return (X - Excess)
          .within(std::min(X.Least, Y.Least), std::min(X.Greatest, Y.Greatest));
    return (Y + Excess)
        .within(std::max(X.Least, Y.Least), std::max(X.Greatest, Y.Greatest));
  }
  default:
    return std::nullopt;
  }
}

/// Some integer whose low bytes are the lane's result.
const std::optional<Polynomial> &NumberReader::ofLane(LaneId Id) {
  const auto [Entry, IsNew] = Lanes.try_emplace(Id);
  if (IsNew && Depth < DepthLimit) {
    const bool WasTooLarge = std::exchange(IsTooLarge, false);
    ++Depth;
    std::optional<Polynomial> Value = sums(Table.lane(Id));
    --Depth;
    if (!std::exchange(IsTooLarge, WasTooLarge))
      Entry->second = std::move(Value);
  }
  return Entry->second;
}

} // namespace

bool algebraProvesEqual(BytesRef A, BytesRef B, const Terms &Table) {
  if (A.size() > 8 || is_contained(A, UndefinedByte) ||
      is_contained(B, UndefinedByte))
    return false;
  NumberReader Reader(Table);
  const Polynomial Left = Reader.congruent(A);
  return (Left - Reader.congruent(B)).vanishesIn(A.size() * 8);
}

} // namespace simdtidy
