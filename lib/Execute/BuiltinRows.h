// What the tables of builtins share.
#ifndef SIMD_TIDY_EXECUTE_BUILTINROWS_H
#define SIMD_TIDY_EXECUTE_BUILTINROWS_H

#include "Execute/Builtins.h"
#include "Execute/Executor.h"

namespace simdtidy::exact {

struct BuiltinRow {
  llvm::StringRef Name;
  void (*Run)(BuiltinCall &);
  int Variant = 0;
};

template <class Enum> constexpr int variantOf(Enum Value) {
  return static_cast<int>(Value);
}

inline Builtin findRow(llvm::ArrayRef<BuiltinRow> Rows, llvm::StringRef Name) {
  for (const BuiltinRow &Row : Rows)
    if (Row.Name == Name)
      return {Row.Run, Row.Variant};
  return {};
}

/// The variant is the operation.
inline void byFormula(BuiltinCall &C) {
  C.lanewise(static_cast<LaneOp>(C.Variant));
}
inline void doNothing(BuiltinCall &C) { C.Out.clear(); }

/// For a lane of more than 64 bits: add, sub, mul and shifts by a constant.
void calculateWide(BuiltinCall &C, Operator Op, bool Signed = false);
/// The product of polynomials over two elements. The result has twice the bits.
void setCarrylessProduct(const Register &Out, const Register &A,
                         const Register &B);
/// One step of a CRC, lowest bit first.
Number stepCrc(Number Crc, const Register &Data, uint32_t Polynomial);
Number countLeadingZeros(const Number &Value, unsigned Bits);
/// A NaN gives zero.
Number toSaturatedInteger(const FloatNumber &Value, Rounding Mode,
                          unsigned Bits, bool Signed);

constexpr uint32_t ZlibPolynomial = 0xedb88320,
                   CastagnoliPolynomial = 0x82f63b78;

} // namespace simdtidy::exact

#endif
