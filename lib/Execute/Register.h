// Bytes as numbers, and numbers as bytes. A byte that is not constant names an
// expression and its place in that, so a shuffle or a cast costs nothing.
#ifndef SIMD_TIDY_EXECUTE_REGISTER_H
#define SIMD_TIDY_EXECUTE_REGISTER_H

#include "Catalog/LaneOp.h"
#include "Exact/FloatNumbers.h"
#include "Execute/CodeUnit.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace simdtidy::exact {

using ByteRefs = llvm::SmallVector<ByteRef, 16>;

/// What registers need to read their bytes.
class ByteSource {
public:
  explicit ByteSource(ExprTable &Table) : Table(Table) {}
  virtual ~ByteSource() = default;
  /// What the next undefined byte that is read happens to hold.
  virtual Number junkByte() = 0;

  ExprTable &Table;
};

ByteRef byteOf(const Number &Value, unsigned Index);
/// The expression and the place that a byte names. It is neither constant nor
/// undefined.
std::pair<Number, unsigned> sourceOf(ByteRef Ref, ExprTable &Table);

/// A view of bytes as lanes.
class Register {
public:
  Register(ByteSource &From, llvm::MutableArrayRef<ByteRef> Bytes,
           unsigned Bits)
      : Bytes(Bytes), Bits(Bits), From(&From) {}

  unsigned laneSize() const { return (Bits + 7) / 8; }
  unsigned count() const { return Bytes.size() / laneSize(); }
  Register as(unsigned NewBits) const { return {*From, Bytes, NewBits}; }
  Register lanes(unsigned First, unsigned Count = 1) const {
    return {*From, Bytes.slice(First * laneSize(), Count * laneSize()), Bits};
  }

  /// A lane of up to 64 bits, as a signed or an unsigned number.
  [[gnu::always_inline]] Number get(unsigned Lane, bool Signed) const {
    uint64_t Value = 0;
    if (!isConstant(Lane, Value))
      return wrapped(assembled(Lane, Signed), Bits, Signed);
    Value <<= 64 - Bits;
    return Signed ? Wide{static_cast<int64_t>(Value) >> (64 - Bits)}
                  : Wide{Value >> (64 - Bits)};
  }
  Number s(unsigned Lane = 0) const { return get(Lane, true); }
  Number u(unsigned Lane = 0) const { return get(Lane, false); }
  FloatNumber f(unsigned Lane = 0) const { return {u(Lane), Bits}; }
  /// Some number of at most 64 signed bits with the lane's low bits.
  [[gnu::always_inline]] Number any(unsigned Lane = 0) const {
    uint64_t Value = 0;
    if (isConstant(Lane, Value))
      return static_cast<int64_t>(Value << (64 - Bits)) >> (64 - Bits);
    const Number Whole = assembled(Lane, false);
    return Whole.isWithin(INT64_MIN, INT64_MAX) ? Whole
                                                : wrapped(Whole, Bits, true);
  }

  [[gnu::always_inline]] void set(unsigned Lane, const Number &Value) const {
    ByteRef *Into = &Bytes[Lane * laneSize()];
    uint64_t Constant = Value.value();
    for (unsigned At = 0; At < laneSize(); ++At, Constant >>= 8)
      Into[At] = Value.isConstant() ? Constant & 0xff : byteOf(Value, At);
  }
  void set(unsigned Lane, const FloatNumber &Value) const {
    set(Lane, Value.Bits);
  }
  template <class Function> void setEach(Function ValueOf) const {
    for (unsigned Lane = 0, Count = count(); Lane < Count; ++Lane)
      set(Lane, ValueOf(Lane));
  }
  /// As much as fits, then zeros.
  void copy(const Register &Other) const;
  void clear() const { std::ranges::fill(Bytes, 0); }

  /// Combines the two where each bit of the result depends only on the same bit
  /// of each. It goes by the lanes that their bytes came from, whatever their
  /// type says.
  void setBitwise(
      const Register &A, const Register &B,
      llvm::function_ref<Number(const Number &, const Number &, unsigned Bits)>
          Combine) const;
  void setLogic(Operator Op, const Register &A, const Register &B) const;
  void setChoice(const Number &Test, const Register &Then,
                 const Register &Else) const;
  /// The lane of the table at an index that lies inside it.
  void setLookedUp(const Register &Table, const Number &Index) const;
  /// A count past the lane's bits shifts everything out.
  void setShifted(LaneOp ByCount, const Register &Value,
                  const Number &Count) const;

  llvm::MutableArrayRef<ByteRef> Bytes;
  unsigned Bits;

private:
  bool isConstant(unsigned Lane, uint64_t &Value) const {
    const ByteRef *First = &Bytes[Lane * laneSize()];
    ByteRef All = 0;
    for (unsigned At = laneSize(); At-- > 0;) {
      All |= First[At];
      Value = (Value << 8) | First[At];
    }
    return All < UndefinedRef;
  }
  Number assembled(unsigned Lane, bool Signed) const;

  ByteSource *From;
};

/// An integer operation of LaneOps.def. Each operand is one lane.
Number applyFormula(LaneOp Op, llvm::ArrayRef<Register> Operands,
                    unsigned ResultBits, unsigned Param = 0);

} // namespace simdtidy::exact

#endif
