#include "Execute/Register.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr ByteRef FirstSymbolic = 512;

bool isSymbolic(ByteRef Ref) { return Ref >= FirstSymbolic; }

/// How many bytes from the first are neighbours in one number, and that number.
std::pair<unsigned, Number> runAt(ArrayRef<ByteRef> Bytes, ByteSource &From) {
  if (Bytes[0] == UndefinedRef)
    return {1, From.junkByte()};
  // Constants before an expression may be its own known bytes.
  const auto *Named = find_if(Bytes, isSymbolic);
  if (const unsigned Lead = Named - Bytes.begin(); Named != Bytes.end()) {
    const auto [Whole, Index] = sourceOf(*Named, From.Table);
    unsigned Count = 0;
    while (Index >= Lead && Count < Bytes.size() && Index - Lead + Count < 8 &&
           Bytes[Count] == byteOf(Whole, Index - Lead + Count))
      ++Count;
    if (Count > Lead)
      return {Count, Whole >> (8 * (Index - Lead))};
  }
  return {1, Bytes[0]};
}

/// It has the right low 64 bits, and is far enough from 2^127 to be added to.
Number shiftedLeft(const Number &Value, const Number &Count) {
  if (Value.isWithin(-twoTo(120 - Count.greatest()),
                     twoTo(120 - Count.greatest())))
    return Value << Count;
  return wrapped(Value << (Count >> 1), 64, true) << ((Count + 1) >> 1);
}

/// The domain of exact numbers; see Graph/Formulas.h.
struct ExactDomain {
  using Value = Number;
  using Ref = const Number &;

  Value part(unsigned Operand, unsigned At, unsigned Bits, bool Signed) const {
    return Operands[Operand].as(Bits).get(At / Bits, Signed);
  }
  Value whole(unsigned Operand, unsigned /*Bits*/) const {
    return Operands[Operand].any();
  }
  static Value constant(Wide Constant) { return Constant; }
  static Value add(Ref A, Ref B) { return A + B; }
  static Value subtract(Ref A, Ref B) { return A - B; }
  static Value multiply(Ref A, Ref B) { return A * B; }
  static Value divide(Ref A, Ref B) { return A / B; }
  static Value remainder(Ref A, Ref B) { return A % B; }
  static Value bitAnd(Ref A, Ref B) { return A & B; }
  static Value bitOr(Ref A, Ref B) { return A | B; }
  static Value bitXor(Ref A, Ref B) { return A ^ B; }
  static Value shiftLeft(Ref A, Ref Count) { return shiftedLeft(A, Count); }
  static Value shiftRight(Ref A, Ref Count) { return A >> Count; }
  static Value less(Ref A, Ref B) { return isLess(A, B); }
  static Value equal(Ref A, Ref B) { return isEqual(A, B); }
  static Value ifNegative(Ref Test, Ref Then, Ref Else) {
    return choose(Test, Then, Else);
  }
  static Value min(Ref A, Ref B) { return lesser(A, B); }
  static Value max(Ref A, Ref B) { return greater(A, B); }
  static Value clamp(Ref A, Wide Low, Wide High) {
    return lesser(greater(A, Low), High);
  }
  static Value abs(Ref A) { return magnitude(A); }
  static Value ones(Ref Byte) { return countOnes(Byte); }

  ArrayRef<Register> Operands;
};

} // namespace

ByteRef byteOf(const Number &Value, unsigned Index) {
  if (Value.isConstant())
    return static_cast<uint8_t>(Value.value() >> (8 * Index));
  const Bounds &Known = (*Value.table())[Value.id()].Known;
  if (!static_cast<uint8_t>(Known.Unknown >> (8 * Index)))
    return static_cast<uint8_t>(Known.Ones >> (8 * Index));
  // All bytes of a truth are alike.
  return FirstSymbolic + (8 * Value.id()) + (Value.isTruth() ? 0 : Index);
}

std::pair<Number, unsigned> sourceOf(ByteRef Ref, ExprTable &Table) {
  return {{Table, (Ref - FirstSymbolic) / 8}, Ref % 8};
}

/// The sign says only how the top bytes are best read.
Number Register::assembled(unsigned Lane, bool Signed) const {
  const ArrayRef<ByteRef> Own = lanes(Lane).Bytes;
  Number Sum;
  for (unsigned At = 0; At < Own.size();) {
    const auto [Count, Part] = runAt(Own.drop_front(At), *From);
    const bool IsTop = At + Count == Own.size();
    if (IsTop && At == 0)
      return Part;
    // An unpack with its own sign extends a number.
    if (IsTop && Part.isTruth() && !Part.isConstant())
      if (const Number Low =
              Register(*From, lanes(Lane).Bytes.take_front(At), 8 * At).s();
          isLess(Low, 0) == Part)
        return Low;
    Sum = Sum + (wrapped(Part, 8 * Count, Signed && IsTop) << (8 * At));
    At += Count;
  }
  return Sum;
}

void Register::copy(const Register &Other) const {
  const size_t Size = std::min(Bytes.size(), Other.Bytes.size());
  std::ranges::copy(Other.Bytes.take_front(Size), Bytes.begin());
  std::ranges::fill(Bytes.drop_front(Size), 0);
}

void Register::setBitwise(
    const Register &A, const Register &B,
    function_ref<Number(const Number &, const Number &, unsigned)> Combine)
    const {
  if (Bytes.size() == laneSize() && Bits <= 64)
    return set(0, Combine(A.as(Bits).any(), B.as(Bits).any(), Bits));
  const auto Continues = [&](unsigned At) {
    const auto Follows = [&](ArrayRef<ByteRef> Of) {
      return isSymbolic(Of[At]) && Of[At] % 8 != 0 &&
             (Of[At] == Of[At - 1] + 1 || Of[At - 1] < UndefinedRef);
    };
    return Follows(A.Bytes) || Follows(B.Bytes) ||
           (At % laneSize() != 0 &&
            (A.Bytes[At - 1] | A.Bytes[At] | B.Bytes[At - 1] | B.Bytes[At]) <
                UndefinedRef);
  };
  for (unsigned At = 0, Size = 0; At < Bytes.size(); At += Size) {
    for (Size = 1;
         Size < 8 && At + Size < Bytes.size() && Continues(At + Size);)
      ++Size;
    const auto Part = [&](const Register &Of) {
      return Register(*From, Of.Bytes.slice(At, Size), 8 * Size);
    };
    Part(*this).set(0, Combine(Part(A).any(), Part(B).any(), 8 * Size));
  }
}

void Register::setLogic(Operator Op, const Register &A,
                        const Register &B) const {
  const auto Combine = [&](const Number &X, const Number &Y, unsigned Size) {
    const auto &[Varying, Mask] =
        X.isConstant() ? std::tie(Y, X) : std::tie(X, Y);
    if (Op == Operator::Xor && Size > 1 && Mask == leastOf(Size, true) &&
        !Varying.isTruth())
      return Varying + Mask;
    return applied(Op, X, Y);
  };
  if (Bits >= 8)
    return setBitwise(A, B, Combine);
  setEach([&](unsigned Lane) { return applied(Op, A.s(Lane), B.s(Lane)); });
}

void Register::setChoice(const Number &Test, const Register &Then,
                         const Register &Else) const {
  if (Test.isConstant() || Then.Bytes == Else.Bytes)
    return copy(Test.value() < 0 ? Then : Else);
  if (Bits < 8)
    return setEach([&](unsigned Lane) {
      return choose(Test, Then.s(Lane), Else.s(Lane));
    });
  setBitwise(Then, Else, [&](const Number &X, const Number &Y, unsigned Size) {
    // A constant is read as the other arm is, so that the two have a tight
    // range.
    const auto Like = [&](const Number &Own, const Number &Other) {
      return Own.isConstant() && !Other.isConstant() && Other.least() >= 0 &&
                     Size <= 16
                 ? wrapped(Own, Size, false)
                 : Own;
    };
    return choose(Test, Like(X, Y), Like(Y, X));
  });
}

void Register::setLookedUp(const Register &Table, const Number &Index) const {
  const std::function<void(const Register &, unsigned, unsigned)> Search =
      [&](const Register &Into, unsigned First, unsigned Last) {
        if (First == Last)
          return Into.copy(Table.lanes(First));
        const unsigned Middle = (First + Last + 1) / 2;
        ByteRefs Bytes(Into.Bytes.size());
        const Register Upper(*From, Bytes, Into.Bits);
        Search(Into, First, Middle - 1);
        Search(Upper, Middle, Last);
        Into.setChoice(isLess(Index, Middle), Into, Upper);
      };
  if (Index.isConstant())
    return copy(Table.lanes(Index.value()));
  const Wide Last = Table.count() - 1;
  Search(*this, std::clamp<Wide>(Index.least(), 0, Last),
         std::clamp<Wide>(Index.greatest(), 0, Last));
}

void Register::setShifted(LaneOp ByCount, const Register &Value,
                          const Number &Count) const {
  const bool IsLeft = ByCount == LaneOp::ShiftLeftBy,
             IsSigned = ByCount == LaneOp::ShiftRightSBy;
  const Number By = lesser(Count, Bits);
  // A lane that holds several numbers keeps them apart if whole bytes move.
  if (By.isConstant() && By.value() % 8 == 0 && !IsSigned && Bits % 8 == 0 &&
      (Bits > 64 || (any_of(Value.Bytes, isSymbolic) &&
                     !is_contained(Value.Bytes, UndefinedRef) &&
                     runAt(Value.Bytes, *From).first < Bytes.size()))) {
    const unsigned Moved = By.value() / 8;
    clear();
    std::ranges::copy(IsLeft ? Value.Bytes.drop_back(Moved)
                             : Value.Bytes.drop_front(Moved),
                      Bytes.begin() + (IsLeft ? Moved : 0));
    return;
  }
  set(0, IsLeft ? shiftedLeft(Value.any(), By) : Value.get(0, IsSigned) >> By);
}

Number applyFormula(LaneOp Op, ArrayRef<Register> Operands, unsigned ResultBits,
                    unsigned Param) {
  ExactDomain In{Operands};
  return Formulas(In, {Operands[0].Bits, ResultBits, Param}).of(Op);
}

} // namespace simdtidy::exact
