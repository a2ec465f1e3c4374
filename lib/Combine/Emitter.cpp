#include "Combine/Emitter.h"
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

Value *Emitter::maskVector(BytesRef Mask, unsigned Count) {
  SmallVector<Constant *, 64> Bits;
  for (unsigned I = 0; I < Count; ++I)
    Bits.push_back(getInt1((toInteger(Mask) >> I) & 1));
  return ConstantVector::get(Bits);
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
    return CreateSelect(maskVector(In[0].Known, Row.Result.Size / Row.Element),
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
  case Family::Horizontal:
  case Family::AddSub:
  case Family::CompareToMask:
  case Family::SignMask:
    return calculate(Row, In);
  case Family::Load:
  case Family::LoadBroadcast:
  case Family::LoadReversed:
  case Family::LoadHalf:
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
  const bool Zeroes = Row.Mask == Masking::Zero;
  const unsigned E = Row.MaskElement;
  const BytesRef Mask = In[Zeroes ? 0 : 1].Known;
  const auto Lanes = [&](Value *V) { return lanes(V, E, Row.Result.Kind); };
  if (Row.isStore()) {
    Value *Stored = lanes(In[2].IR, E, Row.Operands[2].Kind);
    CreateMaskedStore(Stored, In[0].IR, Align(Row.Alignment),
                      maskVector(Mask, countOf(Stored)));
    return nullptr;
  }
  Value *Rest =
      Lanes(Zeroes ? Constant::getNullValue(typeOf(Row.Result)) : In[0].IR);
  if (Row.Meaning == Family::Load)
    return CreateMaskedLoad(Rest->getType(), In.back().IR, Align(Row.Alignment),
                            maskVector(Mask, countOf(Rest)), Rest);
  if (Row.Meaning == Family::Compress || Row.Meaning == Family::Expand) {
    Value *Call = compressOrExpand(Row, Lanes(In.back().IR), Rest, Mask);
    return Call ? Call : shuffle(Row, In);
  }

  if (Row.Meaning == Family::Truncate)
    if (Value *Call =
            truncatingCall(Row, {In.back().IR, Rest, In[Zeroes ? 0 : 1].IR}))
      return Call;

  Intrinsic Plain = Row;
  Plain.Mask = Masking::None;
  SmallVector<Argument, 4> PlainIn(In);
  const unsigned From = Row.Mask == Masking::MergeFirst ? 1 : 0;
  const unsigned To = Zeroes ? 1 : 2;
  Plain.Operands.erase(Plain.Operands.begin() + From,
                       Plain.Operands.begin() + To);
  PlainIn.erase(PlainIn.begin() + From, PlainIn.begin() + To);
  Value *Result = Lanes(call(Plain, PlainIn));
  const unsigned Count = Row.Meaning == Family::Truncate
                             ? Row.Operands.back().Size / Row.Element
                             : countOf(Rest);
  return padWithZeros(CreateSelect(maskVector(Mask, Count),
                                   slice(Result, 0, Count),
                                   slice(Rest, 0, Count)),
                      Row.Result.Size);
}

} // namespace simdtidy
