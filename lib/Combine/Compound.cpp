// The operations that stand for several plainer ones: Clang's call where the
// subtarget has the instruction, and else those plainer ones.
#include "Combine/Emitter.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace simdtidy {
namespace {

using namespace llvm::Intrinsic;

/// For 128, 256 and 512 bits.
std::array<ID, 3> callsFor(const Intrinsic &Row, unsigned LaneBits) {
  if (Row.Meaning == Family::ShuffleBytes)
    return {x86_ssse3_pshuf_b_128, x86_avx2_pshuf_b, x86_avx512_pshuf_b_512};
  if (Row.Meaning == Family::TestZero && Row.Op == LaneOp::And)
    return {x86_sse41_ptestz, x86_avx_ptestz_256};
  if (Row.Meaning == Family::TestZero)
    return {x86_sse41_ptestc, x86_avx_ptestc_256};
  if (Row.Meaning == Family::FusedAddSub && LaneBits == 32)
    return {x86_fma_vfmaddsub_ps, x86_fma_vfmaddsub_ps_256,
            x86_avx512_vfmaddsub_ps_512};
  if (Row.Meaning == Family::FusedAddSub)
    return {x86_fma_vfmaddsub_pd, x86_fma_vfmaddsub_pd_256,
            x86_avx512_vfmaddsub_pd_512};
  switch (Row.Op) {
  case LaneOp::Ternary:
    if (LaneBits == 32)
      return {x86_avx512_pternlog_d_128, x86_avx512_pternlog_d_256,
              x86_avx512_pternlog_d_512};
    return {x86_avx512_pternlog_q_128, x86_avx512_pternlog_q_256,
            x86_avx512_pternlog_q_512};
  case LaneOp::DotBytes:
    return {x86_avx512_vpdpbusd_128, x86_avx512_vpdpbusd_256,
            x86_avx512_vpdpbusd_512};
  case LaneOp::DotWords:
    return {x86_avx512_vpdpwssd_128, x86_avx512_vpdpwssd_256,
            x86_avx512_vpdpwssd_512};
  case LaneOp::Affine:
    return {x86_vgf2p8affineqb_128, x86_vgf2p8affineqb_256,
            x86_vgf2p8affineqb_512};
  default:
    return {};
  }
}

} // namespace

Value *Emitter::compoundCall(const Intrinsic &Row, Values In, unsigned Param) {
  if (!Row.Operands[0].isVector() || !Extensions.contains(Row.Needs))
    return nullptr;
  const ID Id =
      callsFor(Row, In[0]->getType()->getScalarSizeInBits())[Row.width() / 32];
  if (Id == not_intrinsic)
    return nullptr;
  SmallVector<Value *, 4> Operands(In);
  if (Row.Op == LaneOp::Ternary)
    Operands.push_back(getInt32(Param));
  if (Row.Swapped)
    Operands[2] = CreateFNeg(Operands[2]);
  return callPadded(Id, Operands, Param);
}

Value *Emitter::affine(Value *V, Value *Matrix, unsigned Constant) {
  V = lanes(V, 1);
  Value *Result = ConstantInt::get(V->getType(), Constant);
  for (unsigned Bit = 0; Bit < 8; ++Bit) {
    SmallVector<int, 64> Rows;
    for (unsigned At = 0; At < countOf(V); ++At)
      Rows.push_back((At | 7) - Bit);
    Value *Ones = CreateUnaryIntrinsic(
        ctpop, CreateAnd(V, CreateShuffleVector(lanes(Matrix, 1), Rows)));
    Result = CreateXor(Result, CreateShl(CreateAnd(Ones, 1), Bit));
  }
  return Result;
}

Value *Emitter::lookUp(Value *Table, Value *Indices) {
  Value *Entries = PoisonValue::get(Table->getType());
  for (unsigned At = 0; At < countOf(Table); ++At) {
    Value *Index = CreateAnd(CreateExtractElement(Indices, At), 15);
    Entries = CreateInsertElement(
        Entries, CreateExtractElement(Table, CreateOr(Index, At & ~15U)), At);
  }
  return CreateSelect(CreateIsNeg(Indices), zeroLike(Table), Entries);
}

Value *Emitter::compound(const Intrinsic &Row, Values In, unsigned Param) {
  if (Value *Call = compoundCall(Row, In, Param))
    return Call;
  Value *A = In[0], *B = In[In.size() > 1], *C = In.back();
  llvm::Type *Ty = A->getType();
  switch (Row.Meaning) {
  case Family::ShuffleBytes:
    return lookUp(A, B);
  case Family::Comparison:
    return CreateZExt(Row.Op == LaneOp::Equal ? CreateICmpEQ(A, B)
                                              : CreateICmpNE(A, B),
                      getInt32Ty());
  case Family::TestZero:
    return CreateZExt(CreateIsNull(CreateOrReduce(laneOp(Row.Op, In, 0))),
                      getInt32Ty());
  case Family::FusedAddSub: {
    SmallVector<int, 16> Mask;
    for (unsigned At = 0; At < countOf(A); ++At)
      Mask.push_back(At + (At % 2 != Row.Swapped ? countOf(A) : 0));
    Value *Minus = laneOp(LaneOp::FMulSub, In, 0);
    return CreateShuffleVector(Minus, laneOp(LaneOp::FMulAdd, In, 0), Mask);
  }
  default:
    break;
  }
  Value *Count = In.size() > 2 || !Ty->isIntOrIntVectorTy()
                     ? C
                     : ConstantInt::get(Ty, Param);
  switch (Row.Op) {
  case LaneOp::Ternary: {
    Value *Result = zeroLike(A);
    for (unsigned Case = 0; Case < 8; ++Case)
      if ((Param >> Case) & 1)
        Result = CreateOr(Result, CreateAnd({Case & 4 ? A : CreateNot(A),
                                             Case & 2 ? B : CreateNot(B),
                                             Case & 1 ? C : CreateNot(C)}));
    return Result;
  }
  case LaneOp::DotWords:
    return CreateAdd(A, laneOp(LaneOp::MulAddWords, {B, C}, 0));
  case LaneOp::DotBytes: {
    llvm::Type *Wide = lanes(B, 1)->getType()->getWithNewBitWidth(32);
    Value *Unsigned = CreateZExt(lanes(B, 1), Wide);
    return CreateAdd(
        A, sumGroups(CreateMul(Unsigned, CreateSExt(lanes(C, 1), Wide)), 4));
  }
  case LaneOp::CountOnes:
    return CreateUnaryIntrinsic(ctpop, A);
  case LaneOp::Affine:
    return affine(A, B, Param);
  case LaneOp::FunnelLeft:
  case LaneOp::FunnelLeftBy:
    return CreateIntrinsic(fshl, Ty, {A, B, Count});
  case LaneOp::FunnelRight:
  case LaneOp::FunnelRightBy:
    return CreateIntrinsic(fshr, Ty, {B, A, Count});
  default:
    return nullptr;
  }
}

} // namespace simdtidy
