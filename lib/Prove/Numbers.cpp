#include "Prove/Numbers.h"
#include "Prove/Polynomial.h"
#include "Prove/ProveLimits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// What an unknown says of a byte.
enum class Aspect : uint8_t { Value, Sign };
uint32_t keyOf(Byte B, Aspect Which) {
  return (2 * B) + static_cast<unsigned>(Which);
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
  struct LaneDomain;
  std::optional<Polynomial> byFormula(const Lane &L);

  const Terms &Table;
  Algebra Unknowns;
  std::map<LaneId, std::optional<Polynomial>> Lanes;
  unsigned Depth = 0;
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

/// The domain of polynomials; see Formulas.h.
struct NumberReader::LaneDomain {
  using Value = Polynomial;
  using Ref = const Polynomial &;

  Value part(unsigned Operand, unsigned At, unsigned Bits, bool Signed) const {
    return L ? Reader.exact(
                   BytesRef(L->Operands[Operand]).slice(At / 8, Bits / 8),
                   Signed)
             : Value();
  }
  Value whole(unsigned Operand, unsigned /*Bits*/) const {
    return L ? Reader.congruent(L->Operands[Operand]) : Value();
  }
  static Value constant(Wide Number) {
    return Value(
        (Integer(static_cast<int64_t>(Number >> 32)) * powerOfTwo(32)) +
        static_cast<uint32_t>(Number));
  }
  static Value add(Ref A, Ref B) { return A + B; }
  static Value subtract(Ref A, Ref B) { return A - B; }
  Value multiply(Ref A, Ref B) {
    return A.Addends.size() * B.Addends.size() > MaxAddends ? fail() : A * B;
  }
  Value shiftLeft(Ref A, Ref Count) {
    return Count.Least == Count.Greatest
               ? A * Value(powerOfTwo(int64_t{Count.Least}))
               : fail();
  }
  Value shiftRight(Ref A, Ref Count) {
    return Count.Least == Count.Greatest
               ? Reader.Unknowns.shiftedRight(A, int64_t{Count.Least})
               : fail();
  }
  Value min(Ref A, Ref B) const {
    return (A - positivePart(A - B))
        .within(std::min(A.Least, B.Least), std::min(A.Greatest, B.Greatest));
  }
  Value max(Ref A, Ref B) const {
    return (B + positivePart(A - B))
        .within(std::max(A.Least, B.Least), std::max(A.Greatest, B.Greatest));
  }
  Value clamp(Ref A, Wide From, Wide To) const {
    const Value Low = constant(From), High = constant(To);
    Value Own = A + positivePart(Low - A) - positivePart(A - High);
    Own.Least = std::clamp(A.Least, Low.Least, High.Least);
    Own.Greatest = std::clamp(A.Greatest, Low.Least, High.Least);
    return Own;
  }
  Value abs(Ref A) const {
    return ((Value(2) * positivePart(A)) - A)
        .within(Integer(0), std::max(-A.Least, A.Greatest));
  }
  Value ones(Ref Byte) const { return Reader.Unknowns.ones(Byte); }

  // These have no polynomial.
  Value divide(Ref, Ref) { return fail(); }
  Value remainder(Ref, Ref) { return fail(); }
  Value bitAnd(Ref, Ref) { return fail(); }
  Value bitOr(Ref, Ref) { return fail(); }
  Value bitXor(Ref, Ref) { return fail(); }
  Value less(Ref, Ref) { return fail(); }
  Value equal(Ref, Ref) { return fail(); }
  Value ifNegative(Ref, Ref, Ref) { return fail(); }

  Value positivePart(Ref A) const { return Reader.Unknowns.positivePart(A); }
  Value fail() {
    Failed = true;
    return {};
  }

  NumberReader &Reader;
  /// Null to try a formula on zeros.
  const Lane *L;
  bool Failed = false;
};

/// Of a - b and b - a, both cut off at zero, one is zero.
bool NumberReader::areOpposite(Byte A, Byte B) const {
  if (Table[A].Is != Term::Result || Table[B].Is != Term::Result)
    return false;
  const Lane &One = Table.lane(Table[A].Of), &Other = Table.lane(Table[B].Of);
  return One.Op == SubSatU && Other.Op == SubSatU &&
         equal(One.Operands, reverse(Other.Operands));
}

std::optional<Polynomial> NumberReader::byFormula(const Lane &L) {
  const BytesRef A = L.Operands.front(), B = L.Operands.back();
  if (L.Op == Or && areOpposite(A.front(), B.front()))
    return (exact(A, false) + exact(B, false))
        .within(Integer(0), Integer(UINT8_MAX));
  const LaneShape Shape{static_cast<unsigned>(8 * A.size()),
                        static_cast<unsigned>(8 * L.Result.size()), L.Param};
  // The trial saves reading the operands of what has no polynomial anyway.
  LaneDomain Trial{*this, nullptr}, Real{*this, &L};
  Formulas(Trial, Shape).of(L.Op);
  if (isFloat(L.Op) || Trial.Failed)
    return std::nullopt;
  Polynomial Value = Formulas(Real, Shape).of(L.Op);
  return Real.Failed ? std::nullopt : std::optional(std::move(Value));
}

/// Some integer whose low bytes are the lane's result.
const std::optional<Polynomial> &NumberReader::ofLane(LaneId Id) {
  const auto [Entry, IsNew] = Lanes.try_emplace(Id);
  if (IsNew && Depth < DepthLimit) {
    ++Depth;
    Entry->second = byFormula(Table.lane(Id));
    --Depth;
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
