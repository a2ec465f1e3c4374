// The families that calculate, in generic IR.
#include "Combine/Emitter.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace simdtidy {
namespace {

namespace Builtin = llvm::Intrinsic;

unsigned bitsOf(const Value *V) { return V->getType()->getScalarSizeInBits(); }
llvm::Type *withBits(const Value *V, unsigned Bits) {
  return V->getType()->getWithNewType(IntegerType::get(V->getContext(), Bits));
}
Constant *number(const Value *Like, uint64_t Number) {
  return ConstantInt::get(Like->getType(), Number);
}

std::optional<CmpInst::Predicate> integerPredicate(LaneOp Op) {
  static constexpr CmpInst::Predicate Predicates[] = {
      CmpInst::ICMP_EQ,  CmpInst::ICMP_NE,  CmpInst::ICMP_SGT,
      CmpInst::ICMP_UGT, CmpInst::ICMP_SGE, CmpInst::ICMP_UGE};
  if (Op < LaneOp::Equal || Op > LaneOp::AtLeastU)
    return std::nullopt;
  return Predicates[unsigned(Op) - unsigned(LaneOp::Equal)];
}

/// For a _CMP_ constant, whose bit 4 only says which NaNs signal.
CmpInst::Predicate floatPredicate(unsigned Param) {
  using enum CmpInst::Predicate;
  static constexpr CmpInst::Predicate Predicates[] = {
      FCMP_OEQ, FCMP_OLT, FCMP_OLE, FCMP_UNO, FCMP_UNE, FCMP_UGE,
      FCMP_UGT, FCMP_ORD, FCMP_UEQ, FCMP_ULT, FCMP_ULE, FCMP_FALSE,
      FCMP_ONE, FCMP_OGE, FCMP_OGT, FCMP_TRUE};
  return Predicates[Param % 16];
}

/// The size of the elements that Clang's header works on.
unsigned laneSize(const Intrinsic &Row) {
  if (Row.Op == LaneOp::Ternary)
    return StringRef(Row.Name).ends_with("epi32") ? 4 : 8;
  if (!isBitwise(Row.Op))
    return Row.Element;
  return Row.Result.Kind == TypeKind::FloatVector ||
                 (StringRef(Row.Name).ends_with("epi32") &&
                  Row.Op != LaneOp::AndNot)
             ? 4
             : 8;
}

bool takesFloats(const Intrinsic &Row) {
  return Row.Meaning == Family::AddSub || Row.Meaning == Family::FusedAddSub ||
         Row.Op == LaneOp::FlipSign ||
         (isFloat(Row.Op) && Row.Op != LaneOp::IntToFloat &&
          Row.Op != LaneOp::IntToDouble);
}

} // namespace

Value *Emitter::calculate(const Intrinsic &Row, Arguments In) {
  unsigned Param = Row.Param;
  if (Row.Operands.back().Kind == TypeKind::Immediate) {
    Param += toInteger(In.back().Known);
    In = In.drop_back();
  } else if (Row.Meaning == Family::ShiftByCount) {
    Param = std::min<uint64_t>(toInteger(In.back().Known.take_front(8)), 255);
    In = In.drop_back();
  }
  const TypeKind Kind =
      takesFloats(Row) ? TypeKind::FloatVector : TypeKind::IntVector;
  SmallVector<Value *, 3> Operands;
  for (const CallOperand &A : In)
    Operands.push_back(
        Row.Operands[0].isVector()
            ? lanes(A.IR, laneSize(Row), Kind)
            : CreateBitCast(A.IR, elementType(sizeOf(A.IR), Kind)));
  if (Row.Meaning == Family::Lanewise && Row.To > Row.Element)
    Operands[0] = CreateShuffleVector(
        Operands[0], createSequentialMask(0, Row.Result.Size / Row.To, 0));
  if (Value *Result = compound(Row, Operands, Param))
    return Result;
  Value *First = Operands[0];
  if (Row.Swapped)
    std::swap(Operands[0], Operands[1]);
  Value *Call = targetCall(Row, Operands, Param);
  if (Call && Row.Meaning == Family::LowLane && Row.Swapped)
    return CreateInsertElement(First, CreateExtractElement(Call, uint64_t{0}),
                               uint64_t{0});
  if (Call)
    return Call;
  if (Row.Meaning == Family::Lanewise || Row.Meaning == Family::ShiftByCount)
    return laneOp(Row.Op, Operands, Param);
  if (Row.Meaning != Family::LowLane)
    return acrossLanes(Row, Operands, Param);
  for (Value *&Operand : Operands)
    Operand = CreateExtractElement(Operand, uint64_t{0});
  return CreateInsertElement(First,
                             CreateBitCast(laneOp(Row.Op, Operands, Param),
                                           First->getType()->getScalarType()),
                             uint64_t{0});
}

Value *Emitter::acrossLanes(const Intrinsic &Row, Values In, unsigned Param) {
  const unsigned Count = countOf(In[0]);
  if (Row.Meaning == Family::CompareToMask || Row.Meaning == Family::SignMask) {
    Value *Holds = Row.Op == LaneOp::None ? In[0] : laneOp(Row.Op, In, Param);
    Value *Bits = CreateIsNeg(Holds);
    if (Row.Result.Kind == TypeKind::Mask)
      return padWithZeros(Bits, Row.Result.Size);
    return CreateZExt(CreateBitCast(Bits, getIntNTy(Count)),
                      typeOf(Row.Result));
  }
  SmallVector<int, 64> Mask;
  if (Row.Meaning == Family::AddSub) {
    for (unsigned I = 0; I < Count; ++I)
      Mask.push_back(I + (I % 2 * Count));
    Value *Difference = CreateFSub(In[0], In[1]);
    return CreateShuffleVector(Difference, CreateFAdd(In[0], In[1]), Mask);
  }
  // A block of the first operand, then the same block of the second.
  const unsigned PerBlock = 16 / Row.Element;
  for (unsigned Block = 0; Block < Count; Block += PerBlock)
    for (const unsigned Base : {Block, Count + Block})
      append_range(Mask, seq<int>(Base, Base + PerBlock));
  Value *Both = CreateShuffleVector(In[0], In[1], Mask);
  if (Row.Meaning == Family::Pack)
    return narrow(Row.Op, Both, Row.To);
  return laneOp(Row.Op,
                {CreateShuffleVector(Both, createStrideMask(0, 2, Count)),
                 CreateShuffleVector(Both, createStrideMask(1, 2, Count))},
                0);
}

Value *Emitter::narrow(LaneOp Op, Value *V, unsigned To) {
  const auto Limit = [&](Builtin::ID Id, const APInt &Bound) {
    V = CreateBinaryIntrinsic(Id, V, ConstantInt::get(V->getType(), Bound));
  };
  const APInt Largest = APInt::getMaxValue(To * 8).zext(bitsOf(V));
  if (Op == LaneOp::NarrowU) {
    Limit(Builtin::umin, Largest);
  } else if (Op == LaneOp::NarrowS) {
    Limit(Builtin::smin, Largest.lshr(1));
    Limit(Builtin::smax, ~Largest.lshr(1));
  } else if (Op == LaneOp::NarrowSU) {
    Limit(Builtin::smin, Largest);
    Limit(Builtin::smax, APInt::getZero(bitsOf(V)));
  }
  return CreateTrunc(V, withBits(V, To * 8));
}

Value *Emitter::laneOp(LaneOp Op, Values In, unsigned Param) {
  if (isFloat(Op) || Op == LaneOp::FlipSign)
    return floatOp(Op, In, Param);
  if (Op >= LaneOp::ShiftLeft && Op <= LaneOp::RotateRightBy)
    return shiftOp(Op, In, Param);
  if (const auto Predicate = integerPredicate(Op))
    return CreateSExt(CreateICmp(*Predicate, In[0], In[1]), In[0]->getType());
  if (Op == LaneOp::SharesBits)
    return CreateSExt(CreateIsNotNull(CreateAnd(In[0], In[1])),
                      In[0]->getType());
  return integerOp(Op, In);
}

Value *Emitter::integerOp(LaneOp Op, Values In) {
  Value *A = In.front();
  Value *B = In.back();
  switch (Op) {
  case LaneOp::And:
    return CreateAnd(A, B);
  case LaneOp::AndNot:
    return CreateAnd(CreateNot(A), B);
  case LaneOp::Or:
    return CreateOr(A, B);
  case LaneOp::Xor:
    return CreateXor(A, B);
  case LaneOp::Select:
    return CreateSelect(CreateIsNeg(In[2]), In[1], In[0]);
  case LaneOp::Add:
    return CreateAdd(A, B);
  case LaneOp::Sub:
    return CreateSub(A, B);
  case LaneOp::Mul:
    return CreateMul(A, B);
  case LaneOp::AddSatS:
    return CreateBinaryIntrinsic(Builtin::sadd_sat, A, B);
  case LaneOp::AddSatU:
    return CreateBinaryIntrinsic(Builtin::uadd_sat, A, B);
  case LaneOp::SubSatS:
    return CreateBinaryIntrinsic(Builtin::ssub_sat, A, B);
  case LaneOp::SubSatU:
    return CreateBinaryIntrinsic(Builtin::usub_sat, A, B);
  case LaneOp::MinS:
    return CreateBinaryIntrinsic(Builtin::smin, A, B);
  case LaneOp::MinU:
    return CreateBinaryIntrinsic(Builtin::umin, A, B);
  case LaneOp::MaxS:
    return CreateBinaryIntrinsic(Builtin::smax, A, B);
  case LaneOp::MaxU:
    return CreateBinaryIntrinsic(Builtin::umax, A, B);
  case LaneOp::Abs:
    return CreateBinaryIntrinsic(Builtin::abs, A, getFalse());
  case LaneOp::ApplySign: {
    Value *Negative = CreateIsNeg(B);
    Value *Signed = CreateSelect(Negative, CreateNeg(A), A);
    return CreateSelect(CreateIsNull(B), zeroLike(A), Signed);
  }
  default:
    return wideningOp(Op, In);
  }
}

/// The sum of each Group neighbouring elements.
Value *Emitter::sumGroups(Value *V, unsigned Group) {
  const unsigned Count = countOf(V) / Group;
  Value *Sum = CreateShuffleVector(V, createStrideMask(0, Group, Count));
  for (unsigned I = 1; I < Group; ++I)
    Sum = CreateAdd(Sum,
                    CreateShuffleVector(V, createStrideMask(I, Group, Count)));
  return Sum;
}

/// Operations that work on wider or narrower numbers than their lanes.
Value *Emitter::wideningOp(LaneOp Op, Values In) {
  Value *A = In.front();
  Value *B = In.back();
  const unsigned Bits = bitsOf(A);
  const auto Product = [&](unsigned Size, bool SignedA, bool SignedB,
                           unsigned To) {
    Value *X = lanes(A, Size);
    X = CreateIntCast(X, withBits(X, To), SignedA);
    return CreateMul(X, CreateIntCast(lanes(B, Size), X->getType(), SignedB));
  };
  const auto Halve = [&](Value *V) {
    return CreateTrunc(CreateLShr(CreateAdd(V, number(V, 1)), 1), A->getType());
  };
  switch (Op) {
  case LaneOp::MulHighS:
  case LaneOp::MulHighU: {
    const bool Signed = Op == LaneOp::MulHighS;
    return CreateTrunc(
        CreateLShr(Product(Bits / 8, Signed, Signed, 2 * Bits), Bits),
        A->getType());
  }
  case LaneOp::MulHighRound:
    return Halve(CreateLShr(Product(2, true, true, 32), 14));
  case LaneOp::Average:
    B = CreateZExt(B, withBits(B, 2 * Bits));
    return Halve(CreateAdd(CreateZExt(A, B->getType()), B));
  case LaneOp::MulWideS:
    A = CreateAShr(CreateShl(A, 32), 32);
    return CreateMul(A, CreateAShr(CreateShl(B, 32), 32));
  case LaneOp::MulWideU:
    A = CreateAnd(A, UINT32_MAX);
    return CreateMul(A, CreateAnd(B, UINT32_MAX));
  case LaneOp::MulAddWords:
    return sumGroups(Product(2, true, true, 32), 2);
  case LaneOp::MulAddBytes:
    return narrow(LaneOp::NarrowS, sumGroups(Product(1, false, true, 32), 2),
                  2);
  case LaneOp::MinPosition: {
    // The position below the value breaks ties; a rotation puts it above.
    Value *Words = lanes(A, 2);
    Value *Keys = CreateShl(CreateZExt(Words, withBits(Words, 32)), 16);
    Value *Least = CreateIntMinReduce(
        CreateOr(Keys, CreateStepVector(Keys->getType())), false);
    return CreateInsertElement(lanes(zeroLike(A), 4),
                               shiftOp(LaneOp::RotateLeft, Least, 16),
                               uint64_t{0});
  }
  default:
    llvm_unreachable("SSE2 has a target call for every other operation");
  }
}

Value *Emitter::shiftOp(LaneOp Op, Values In, unsigned Param) {
  Value *A = In[0];
  const unsigned Bits = bitsOf(A);
  Value *By = In.size() > 1 ? In[1] : number(A, Param);
  switch (Op) {
  case LaneOp::RotateLeft:
  case LaneOp::RotateLeftBy:
    return CreateIntrinsic(Builtin::fshl, A->getType(), {A, A, By});
  case LaneOp::RotateRight:
  case LaneOp::RotateRightBy:
    return CreateIntrinsic(Builtin::fshr, A->getType(), {A, A, By});
  case LaneOp::ShiftRightS:
    return CreateAShr(A, std::min(Param, Bits - 1));
  case LaneOp::ShiftRightSBy:
    return CreateAShr(
        A, CreateBinaryIntrinsic(Builtin::umin, By, number(A, Bits - 1)));
  case LaneOp::ShiftLeft:
    return Param < Bits ? CreateShl(A, By) : zeroLike(A);
  case LaneOp::ShiftRightU:
    return Param < Bits ? CreateLShr(A, By) : zeroLike(A);
  default: {
    Value *Shifted =
        Op == LaneOp::ShiftLeftBy ? CreateShl(A, By) : CreateLShr(A, By);
    return CreateSelect(CreateICmpULT(By, number(A, Bits)), Shifted,
                        zeroLike(A));
  }
  }
}

Value *Emitter::floatOp(LaneOp Op, Values In, unsigned Param) {
  Value *A = In.front();
  Value *B = In.back();
  llvm::Type *Integers = withBits(A, bitsOf(A));
  switch (Op) {
  case LaneOp::FlipSign:
    return CreateFNeg(A);
  case LaneOp::FAdd:
    return CreateFAdd(A, B);
  case LaneOp::FSub:
    return CreateFSub(A, B);
  case LaneOp::FMul:
    return CreateFMul(A, B);
  case LaneOp::FDiv:
    return CreateFDiv(A, B);
  case LaneOp::FMin:
    return CreateSelect(CreateFCmpOLT(A, B), A, B);
  case LaneOp::FMax:
    return CreateSelect(CreateFCmpOGT(A, B), A, B);
  case LaneOp::FSqrt:
    return CreateUnaryIntrinsic(Builtin::sqrt, A);
  case LaneOp::FCompare:
    return CreateSExt(CreateFCmp(floatPredicate(Param), A, B), Integers);
  case LaneOp::IntToFloat:
    return CreateSIToFP(A, A->getType()->getWithNewType(
                               elementType(bitsOf(A) / 8, TypeKind::Float)));
  case LaneOp::IntToDouble:
    return CreateSIToFP(A, A->getType()->getWithNewType(getDoubleTy()));
  case LaneOp::FloatToDouble:
    return CreateFPExt(A, A->getType()->getWithNewType(getDoubleTy()));
  case LaneOp::FloatToInt:
    return CreateIntrinsic(Integers, Builtin::lrint, {A});
  case LaneOp::FloatToIntTruncate:
    return CreateFPToSI(A, Integers);
  default:
    if (Op == LaneOp::FNegMulAdd || Op == LaneOp::FNegMulSub)
      A = CreateFNeg(A);
    if (Op == LaneOp::FMulSub || Op == LaneOp::FNegMulSub)
      B = CreateFNeg(B);
    // Without FMA, SIMDe multiplies and adds.
    return Extensions.has(Extension::FMA) ? CreateFMA(A, In[1], B)
                                          : CreateFAdd(CreateFMul(A, In[1]), B);
  }
}

} // namespace simdtidy
