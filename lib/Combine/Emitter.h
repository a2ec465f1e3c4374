// The IR that Clang's headers and code generator give for one call.
#ifndef SIMD_TIDY_COMBINE_EMITTER_H
#define SIMD_TIDY_COMBINE_EMITTER_H

#include "Graph/Terms.h"
#include "llvm/IR/IRBuilder.h"

namespace simdtidy {

/// An operand: its IR value, and its bytes, which matter if it is a control.
struct CallOperand {
  llvm::Value *IR = nullptr;
  BytesRef Known;
};
using Arguments = llvm::ArrayRef<CallOperand>;
using Values = llvm::ArrayRef<llvm::Value *>;

class Emitter : public llvm::IRBuilder<> {
public:
  /// Clang makes zeros of undefined bytes; with UndefinedIsFree they are undef.
  Emitter(llvm::LLVMContext &Context, ExtensionSet Extensions,
          bool UndefinedIsFree)
      : IRBuilder(Context), Extensions(Extensions),
        UndefinedIsFree(UndefinedIsFree) {}

  /// The type that Clang gives a C value: <2 x i64> for an __m128i.
  llvm::Type *typeOf(Type Ty);
  llvm::Value *constant(Type Ty, BytesRef Value);
  /// The result, as the row's type; null for a store.
  llvm::Value *call(const Intrinsic &Row, Arguments In);

  /// The vector as elements of Size bytes: floats if Kind is a float's and they
  /// can be, else integers.
  llvm::Value *lanes(llvm::Value *V, unsigned Size,
                     TypeKind Kind = TypeKind::IntVector);
  /// Count elements from First on; those past the end are poison.
  llvm::Value *slice(llvm::Value *V, unsigned First, unsigned Count);
  llvm::Value *concatenate(Values Pieces);
  /// An integer operation on each lane, as its formula in LaneOps.def has it.
  llvm::Value *byFormula(LaneOp Op, Values In, unsigned Param,
                         unsigned ResultBits);

private:
  // Emitter.cpp
  llvm::Type *elementType(unsigned Size, TypeKind Kind);
  llvm::Value *unmasked(const Intrinsic &Row, Arguments In);
  llvm::Value *masked(const Intrinsic &Row, Arguments In);
  llvm::Value *maskedLoad(const Intrinsic &Row, llvm::Value *Address,
                          llvm::Value *Rest, uint64_t Mask);
  void maskedStore(const Intrinsic &Row, Arguments In, uint64_t Mask);
  llvm::Value *maskVector(uint64_t Mask, unsigned Count);
  llvm::Value *maskVector(const Intrinsic &Row, const CallOperand &Mask,
                          unsigned Count);
  llvm::Value *padWithZeros(llvm::Value *V, unsigned Size);

  // Movement.cpp
  llvm::Value *shuffle(const Intrinsic &Row, Arguments In);
  llvm::Value *cast(const Intrinsic &Row, llvm::Value *V);
  llvm::Value *set(const Intrinsic &Row, Arguments In);
  llvm::Value *extract(const Intrinsic &Row, Arguments In);
  llvm::Value *insert(const Intrinsic &Row, Arguments In);
  llvm::Value *extend(const Intrinsic &Row, llvm::Value *V);
  llvm::Value *truncate(const Intrinsic &Row, llvm::Value *V);
  llvm::Value *load(const Intrinsic &Row, Arguments In);
  void store(const Intrinsic &Row, Arguments In);

  // Arithmetic.cpp
  llvm::Value *calculate(const Intrinsic &Row, Arguments In);
  llvm::Value *acrossLanes(const Intrinsic &Row, Values In, unsigned Param);
  llvm::Value *laneOp(LaneOp Op, Values In, unsigned Param);
  llvm::Value *asClangWritesIt(LaneOp Op, Values In, unsigned Param);
  llvm::Value *floatOp(LaneOp Op, Values In, unsigned Param);
  llvm::Value *narrow(LaneOp Op, llvm::Value *V, unsigned To);
  llvm::Value *lookUp(llvm::Value *Table, llvm::Value *Indices);

  // TargetCalls.cpp; each is null where Clang or the subtarget has no such
  // call.
  llvm::Value *targetCall(const Intrinsic &Row, Values In, unsigned Param);
  /// Takes the vector, then perhaps the value to merge into and the mask; for a
  /// store, the address, the vector and the mask.
  llvm::Value *truncatingCall(const Intrinsic &Row, Values In);
  llvm::Value *unalignedLoadCall(const Intrinsic &Row, llvm::Value *Address);
  llvm::Value *compressOrExpand(const Intrinsic &Row, llvm::Value *V,
                                llvm::Value *Rest, uint64_t Mask);
  llvm::Value *callPadded(llvm::Intrinsic::ID Id, Values In, unsigned Param);

  ExtensionSet Extensions;
  bool UndefinedIsFree;
};

inline unsigned sizeOf(const llvm::Value *V) {
  return V->getType()->getPrimitiveSizeInBits().getFixedValue() / 8;
}
inline unsigned countOf(const llvm::Value *V) {
  return llvm::cast<llvm::FixedVectorType>(V->getType())->getNumElements();
}
inline llvm::Constant *zeroLike(const llvm::Value *V) {
  return llvm::Constant::getNullValue(V->getType());
}

} // namespace simdtidy

#endif
