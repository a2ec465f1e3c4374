#include "Combine/Emitter.h"
#include "Graph/Meaning.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;

namespace simdtidy {

llvm::Type *Emitter::elementType(unsigned Size, TypeKind Kind) {
  const bool Floats = Kind == TypeKind::FloatVector ||
                      Kind == TypeKind::DoubleVector ||
                      Kind == TypeKind::Float || Kind == TypeKind::Double;
  if (Floats && (Size == 4 || Size == 8))
    return Size == 4 ? getFloatTy() : getDoubleTy();
  return getIntNTy(Size * 8);
}

llvm::Type *Emitter::typeOf(Type Ty) {
  if (Ty.Kind == TypeKind::Pointer)
    return getPtrTy();
  if (!Ty.isVector())
    return elementType(Ty.Size, Ty.Kind);
  const unsigned Element = Ty.Kind == TypeKind::FloatVector ? 4 : 8;
  return FixedVectorType::get(elementType(Element, Ty.Kind), Ty.Size / Element);
}

Value *Emitter::constant(Type Ty, BytesRef Value) {
  SmallVector<Constant *, 64> Elements;
  for (const Byte B : Value) {
    if (!isConstant(B) && UndefinedIsFree)
      Elements.push_back(UndefValue::get(getInt8Ty()));
    else
      Elements.push_back(getInt8(isConstant(B) ? B : 0));
  }
  return ConstantFoldCastOperand(Instruction::BitCast,
                                 ConstantVector::get(Elements), typeOf(Ty),
                                 GetInsertBlock()->getDataLayout());
}

Value *Emitter::lanes(Value *V, unsigned Size, TypeKind Kind) {
  return CreateBitCast(
      V, FixedVectorType::get(elementType(Size, Kind), sizeOf(V) / Size));
}

Value *Emitter::slice(Value *V, unsigned First, unsigned Count) {
  if (First == 0 && Count == countOf(V))
    return V;
  const unsigned Present = std::min(Count, countOf(V) - First);
  return CreateShuffleVector(
      V, createSequentialMask(First, Present, Count - Present));
}

Value *Emitter::concatenate(Values Pieces) {
  return Pieces.size() == 1 ? Pieces[0] : concatenateVectors(*this, Pieces);
}

Value *Emitter::padWithZeros(Value *V, unsigned Size) {
  const unsigned Count = countOf(V);
  const unsigned Wanted = Size * 8 / V->getType()->getScalarSizeInBits();
  if (Count == Wanted)
    return V;
  SmallVector<int, 64> Mask;
  for (unsigned I = 0; I < Wanted; ++I)
    Mask.push_back(I < Count ? I : Count + (I % Count));
  return CreateShuffleVector(V, zeroLike(V), Mask);
}

Value *Emitter::maskVector(uint64_t Mask, unsigned Count) {
  SmallVector<Constant *, 64> Bits;
  for (unsigned I = 0; I < Count; ++I)
    Bits.push_back(getInt1((Mask >> I) & 1));
  return ConstantVector::get(Bits);
}

Value *Emitter::maskVector(const Intrinsic &Row, const CallOperand &Mask,
                           unsigned Count) {
  if (allConstant(Mask.Known))
    return maskVector(maskBits(Row, Mask.Known), Count);
  return slice(CreateBitCast(Mask.IR, FixedVectorType::get(
                                          getInt1Ty(), Mask.Known.size() * 8)),
               0, Count);
}

Value *Emitter::call(const Intrinsic &Row, Arguments In) {
  Value *Result =
      Row.Mask == Masking::None ? unmasked(Row, In) : masked(Row, In);
  return Result ? CreateBitCast(Result, typeOf(Row.Result)) : nullptr;
}

Value *Emitter::unmasked(const Intrinsic &Row, Arguments In) {
  switch (Row.Meaning) {
  case Family::Cast:
  case Family::KeepLow:
    return cast(Row, In[0].IR);
  case Family::Undefined:
    return constant(Row.Result, Bytes(Row.Result.Size, UndefinedByte));
  case Family::Set:
  case Family::SetReversed:
    return set(Row, In);
  case Family::BlendByMask:
    return CreateSelect(maskVector(Row, In[0], Row.Result.Size / Row.Element),
                        lanes(In[2].IR, Row.Element, Row.Result.Kind),
                        lanes(In[1].IR, Row.Element, Row.Result.Kind));
  case Family::Extract:
    return extract(Row, In);
  case Family::Insert:
    return insert(Row, In);
  case Family::ZeroExtend:
  case Family::SignExtend:
    return extend(Row, In[0].IR);
  case Family::Truncate:
    return truncate(Row, In[0].IR);
  case Family::Pack:
  case Family::Lanewise:
  case Family::LowLane:
  case Family::ShiftByCount:
  case Family::Horizontal:
  case Family::AddSub:
  case Family::CompareToMask:
  case Family::SignMask:
  case Family::FusedAddSub:
  case Family::TestZero:
  case Family::Comparison:
    return calculate(Row, In);
  case Family::ShuffleBytes:
    return allConstant(In[1].Known) ? shuffle(Row, In) : calculate(Row, In);
  case Family::Load:
  case Family::LoadBroadcast:
  case Family::LoadReversed:
  case Family::LoadHalf:
  case Family::LoadPair:
  case Family::LoadElement:
    return load(Row, In);
  case Family::Store:
  case Family::StoreBroadcast:
  case Family::StoreReversed:
  case Family::StoreElement:
    store(Row, In);
    return nullptr;
  case Family::InsertFloat:
    if (Value *Call =
            targetCall(Row, {In[0].IR, In[1].IR}, toInteger(In[2].Known)))
      return Call;
    [[fallthrough]];
  default:
    return shuffle(Row, In);
  }
}

/// Most mask forms are the plain form followed by a select.
Value *Emitter::masked(const Intrinsic &Row, Arguments In) {
  const MaskLayout Parts(Row);
  const uint64_t Mask = maskBits(Row, In[Parts.Mask].Known);
  if (Row.isStore()) {
    maskedStore(Row, In, Mask);
    return nullptr;
  }
  const auto Lanes = [&](Value *V) {
    return lanes(V, Row.MaskElement, Row.Result.Kind);
  };
  Value *Rest = Lanes(Parts.Rest ? In[*Parts.Rest].IR
                                 : Constant::getNullValue(typeOf(Row.Result)));
  Value *First = In[Parts.Plain[0]].IR;
  if (First->getType()->isPointerTy())
    return maskedLoad(Row, First, Rest, Mask);
  if (Row.Meaning == Family::Compress || Row.Meaning == Family::Expand) {
    Value *Call = compressOrExpand(Row, Lanes(First), Rest, Mask);
    return Call ? Call : shuffle(Row, In);
  }
  if (Row.Meaning == Family::Truncate)
    if (Value *Call = truncatingCall(Row, {First, Rest, In[Parts.Mask].IR}))
      return Call;

  Intrinsic Plain = Row;
  Plain.Mask = Masking::None;
  Plain.Operands.clear();
  SmallVector<CallOperand, 4> PlainIn;
  for (const unsigned Index : Parts.Plain) {
    Plain.Operands.push_back(Row.Operands[Index]);
    PlainIn.push_back(In[Index]);
  }
  Value *Result = Lanes(call(Plain, PlainIn));
  const unsigned Count = Row.Meaning == Family::Truncate
                             ? Row.Operands.back().Size / Row.Element
                             : countOf(Rest);
  Result = slice(Result, 0, Count);
  return padWithZeros(CreateSelect(maskVector(Row, In[Parts.Mask], Count),
                                   Result, slice(Rest, 0, Count)),
                      Row.Result.Size);
}

Value *Emitter::maskedLoad(const Intrinsic &Row, Value *Address, Value *Rest,
                           uint64_t Mask) {
  const unsigned Count = countOf(Rest);
  if (Row.Meaning == Family::LoadExpand)
    return CreateMaskedExpandLoad(Rest->getType(), Address, {},
                                  maskVector(Mask, Count), Rest);
  if (Row.Operands.back().Size == Row.MaskElement) {
    Rest = padWithZeros(slice(Rest, 0, 1), Row.Result.Size);
    Mask &= 1;
  }
  return CreateMaskedLoad(Rest->getType(), Address, Align(Row.Alignment),
                          maskVector(Mask, Count), Rest);
}

void Emitter::maskedStore(const Intrinsic &Row, Arguments In, uint64_t Mask) {
  Value *Address = In[0].IR;
  Value *Stored = In[2].IR;
  if (Row.Meaning != Family::StoreTruncate)
    Stored = lanes(Stored, Row.MaskElement, Row.Operands[2].Kind);
  else if (truncatingCall(Row, {Address, Stored, In[1].IR}))
    return;
  else
    Stored = narrow(Row.Op, lanes(Stored, Row.Element), Row.To);
  Value *Kept = maskVector(
      Mask & allBytes(Row.Operands[0].Size / Row.MaskElement), countOf(Stored));
  if (Row.Meaning == Family::StoreCompress)
    CreateMaskedCompressStore(Stored, Address, {}, Kept);
  else
    CreateMaskedStore(Stored, Address, Align(Row.Alignment), Kept);
}

} // namespace simdtidy
