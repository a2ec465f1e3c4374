// The families that calculate, in generic IR.
#include "Combine/Emitter.h"
#include "Graph/BitVectors.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace simdtidy {
namespace {

namespace Builtin = llvm::Intrinsic;

unsigned bitsOf(const Value *V) { return V->getType()->getScalarSizeInBits(); }
llvm::Type *withBits(const Value *V, unsigned Bits) {
  return V->getType()->getWithNewType(IntegerType::get(V->getContext(), Bits));
}
/// IR's side of BitVectors.h, on all lanes at once.
struct LaneBits {
  using Bits = Value *;

  static unsigned widthFor(unsigned Least) {
    return std::max(8U, bit_ceil(Least));
  }
  Bits constant(Wide Number, unsigned Width) const {
    const APInt Whole(128, {static_cast<uint64_t>(Number),
                            static_cast<uint64_t>(Number >> 64)});
    return ConstantInt::get(withBits(Operands[0], Width),
                            Whole.sextOrTrunc(Width));
  }
  Bits slice(unsigned Operand, unsigned At, unsigned Width) const {
    return resize(IR.CreateLShr(Operands[Operand], At), Width, false);
  }
  Bits resize(Bits A, unsigned Width, bool Signed) const {
    return IR.CreateIntCast(A, withBits(A, Width), Signed);
  }
  Bits apply(Primitive Op, Bits A, Bits B) const {
    using enum Instruction::BinaryOps;
    static constexpr std::array Opcodes = {Add, Sub, Mul, SDiv, SRem,
                                           And, Or,  Xor, Shl,  AShr};
    return IR.CreateBinOp(Opcodes[static_cast<unsigned>(Op)], A, B);
  }
  Bits less(Bits A, Bits B) const { return IR.CreateICmpSLT(A, B); }
  Bits equal(Bits A, Bits B) const { return IR.CreateICmpEQ(A, B); }
  Bits select(Bits Truth, Bits Then, Bits Else) const {
    return IR.CreateSelect(Truth, Then, Else);
  }

  IRBuilder<> &IR;
  Values Operands;
};

/// The operations that Clang writes as one of LLVM's generic intrinsics.
Builtin::ID builtinFor(LaneOp Op) {
  using enum LaneOp;
  static const std::map<LaneOp, Builtin::ID> Builtins = {
      {AddSatS, Builtin::sadd_sat}, {AddSatU, Builtin::uadd_sat},
      {SubSatS, Builtin::ssub_sat}, {SubSatU, Builtin::usub_sat},
      {MinS, Builtin::smin},        {MinU, Builtin::umin},
      {MaxS, Builtin::smax},        {MaxU, Builtin::umax},
      {CountOnes, Builtin::ctpop}};
  return Builtins.contains(Op) ? Builtins.at(Op) : Builtin::not_intrinsic;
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
  if (Row.Op == LaneOp::AndNot && Row.Result.Kind != TypeKind::FloatVector)
    return 8;
  return isBitwise(Row.Op) || Row.Op == LaneOp::Ternary ? Row.namedElement()
                                                        : Row.Element;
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

  Value *First = Operands[0];
  if (Row.Swapped && Row.Meaning == Family::FusedAddSub)
    Operands[2] = CreateFNeg(Operands[2]);
  else if (Row.Swapped)
    std::swap(Operands[0], Operands[1]);
  Value *Call = targetCall(Row, Operands, Param);
  if (Call && Row.Meaning == Family::LowLane && Row.Swapped)
    return CreateInsertElement(First, CreateExtractElement(Call, uint64_t{0}),
                               uint64_t{0});
  if (Call)
    return Call;
  if (Row.Meaning == Family::Comparison)
    return CreateZExt(CreateIsNeg(laneOp(Row.Op, Operands, 0)), getInt32Ty());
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
  if (Row.Meaning == Family::ShuffleBytes)
    return lookUp(In[0], In[1]);
  if (Row.Meaning == Family::TestZero)
    return CreateZExt(CreateIsNull(CreateOrReduce(laneOp(Row.Op, In, 0))),
                      getInt32Ty());
  SmallVector<int, 64> Mask;
  if (const bool Fused = Row.Meaning == Family::FusedAddSub;
      Fused || Row.Meaning == Family::AddSub) {
    for (unsigned I = 0; I < Count; ++I)
      Mask.push_back(I + (I % 2 * Count));
    Value *Difference = floatOp(Fused ? LaneOp::FMulSub : LaneOp::FSub, In, 0);
    return CreateShuffleVector(
        Difference, floatOp(Fused ? LaneOp::FMulAdd : LaneOp::FAdd, In, 0),
        Mask);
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

Value *Emitter::lookUp(Value *Table, Value *Indices) {
  Value *Entries = PoisonValue::get(Table->getType());
  for (unsigned At = 0; At < countOf(Table); ++At) {
    Value *Index = CreateAnd(CreateExtractElement(Indices, At), 15);
    Entries = CreateInsertElement(
        Entries, CreateExtractElement(Table, CreateOr(Index, At & ~15U)), At);
  }
  return CreateSelect(CreateIsNeg(Indices), zeroLike(Table), Entries);
}

Value *Emitter::laneOp(LaneOp Op, Values In, unsigned Param) {
  if (isFloat(Op) || Op == LaneOp::FlipSign)
    return floatOp(Op, In, Param);
  if (const Builtin::ID Id = builtinFor(Op))
    return CreateIntrinsic(In[0]->getType(), Id, In);
  if (Value *Native = asClangWritesIt(Op, In, Param))
    return Native;
  return byFormula(Op, In, Param, bitsOf(In[0]));
}

Value *Emitter::byFormula(LaneOp Op, Values In, unsigned Param,
                          unsigned ResultBits) {
  LaneBits Builder{*this, In};
  return BitVectors(Builder).resultOf(Op, {bitsOf(In[0]), ResultBits, Param});
}

/// The formula would mean the same, but Clang's code is priced from Clang's IR.
Value *Emitter::asClangWritesIt(LaneOp Op, Values In, unsigned Param) {
  using enum LaneOp;
  Value *A = In[0], *B = In[In.size() > 1];
  llvm::Type *Ty = A->getType();
  const auto Funnel = [&](Builtin::ID Id, Value *High, Value *Low,
                          bool ByOperand) {
    return CreateIntrinsic(
        Id, Ty,
        {High, Low, ByOperand ? In.back() : ConstantInt::get(Ty, Param)});
  };
  const auto Compare = [&](CmpInst::Predicate Holds) {
    return CreateSExt(CreateICmp(Holds, A, B), Ty);
  };
  switch (Op) {
  case Add:
    return CreateAdd(A, B);
  case Sub:
    return CreateSub(A, B);
  case Mul:
    return CreateMul(A, B);
  case Abs:
    return CreateBinaryIntrinsic(Builtin::abs, A, getFalse());
  case MulWideS:
    A = CreateAShr(CreateShl(A, 32), 32);
    return CreateMul(A, CreateAShr(CreateShl(B, 32), 32));
  case MulWideU:
    A = CreateAnd(A, UINT32_MAX);
    return CreateMul(A, CreateAnd(B, UINT32_MAX));
  case GreaterS:
    return Compare(CmpInst::ICMP_SGT);
  case GreaterU:
    return Compare(CmpInst::ICMP_UGT);
  case AtLeastS:
    return Compare(CmpInst::ICMP_SGE);
  case AtLeastU:
    return Compare(CmpInst::ICMP_UGE);
  case Equal:
    return Compare(CmpInst::ICMP_EQ);
  case NotEqual:
    return Compare(CmpInst::ICMP_NE);
  case ShiftLeft:
    return Param < bitsOf(A) ? CreateShl(A, Param) : zeroLike(A);
  case ShiftRightU:
    return Param < bitsOf(A) ? CreateLShr(A, Param) : zeroLike(A);
  case ShiftRightS:
    return CreateAShr(A, std::min(Param, bitsOf(A) - 1));
  case RotateLeft:
  case RotateLeftBy:
    return Funnel(Builtin::fshl, A, A, Op == RotateLeftBy);
  case RotateRight:
  case RotateRightBy:
    return Funnel(Builtin::fshr, A, A, Op == RotateRightBy);
  case FunnelLeft:
  case FunnelLeftBy:
    return Funnel(Builtin::fshl, A, B, Op == FunnelLeftBy);
  case FunnelRight:
  case FunnelRightBy:
    return Funnel(Builtin::fshr, B, A, Op == FunnelRightBy);
  default:
    return nullptr;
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
