// The llvm.x86.* calls that Clang keeps. Selecting one that the subtarget lacks
// ends the process, so each is used only at a width that the subtarget has.
#include "Combine/Emitter.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

using namespace llvm::Intrinsic;
using enum Family;
using enum LaneOp;

struct TargetCall {
  ID Id = not_intrinsic;
  ExtensionSet Needs;
};

ID callOf(const Intrinsic &Row) {
  return lookupIntrinsicID("llvm.x86." + Row.Call);
}

/// For 128, 256 and 512 bits.
std::array<TargetCall, 3> callsFor(const Intrinsic &Row) {
  const auto KeyOf = [](const Intrinsic &Each) {
    return std::tuple(Each.Meaning, Each.Op,
                      Each.Op == Ternary ? Each.namedElement() : Each.Element);
  };
  static const auto Calls = [&] {
    std::map<decltype(KeyOf(Row)), std::array<TargetCall, 3>> Index;
    for (const Intrinsic &Each : catalog())
      if (!Each.Call.empty())
        Index[KeyOf(Each)][Each.width() / 32] = {callOf(Each), Each.Needs};
    return Index;
  }();
  const auto Found = Calls.find(KeyOf(Row));
  return Found == Calls.end() ? std::array<TargetCall, 3>() : Found->second;
}

bool hasAvx512Form(const Intrinsic &Row, ExtensionSet Has) {
  return Has.contains(Row.Needs) && Has.has(Extension::AVX512F);
}

} // namespace

/// Parameters after the operands get the immediate, no masking and the current
/// rounding mode.
Value *Emitter::callPadded(llvm::Intrinsic::ID Id, Values In, unsigned Param) {
  constexpr unsigned CurrentRounding = 4;
  Function *Callee = getOrInsertDeclaration(GetInsertBlock()->getModule(), Id);
  SmallVector<Value *, 4> Operands;
  for (const auto [Index, Ty] :
       enumerate(Callee->getFunctionType()->params())) {
    if (Index < In.size())
      Operands.push_back(CreateBitCast(In[Index], Ty));
    else if (Ty->isVectorTy())
      Operands.push_back(Constant::getNullValue(Ty));
    else if (!Callee->hasParamAttribute(Index, Attribute::ImmArg))
      Operands.push_back(Constant::getAllOnesValue(Ty));
    else
      Operands.push_back(
          ConstantInt::get(Ty, Ty->isIntegerTy(8) ? Param : CurrentRounding));
  }
  return CreateCall(Callee, Operands);
}

Value *Emitter::targetCall(const Intrinsic &Row, Values In, unsigned Param) {
  // Predicates from 8 up have only a VEX encoding.
  if (Row.isLanguage() || Row.Result.Kind == TypeKind::Mask ||
      (Row.Op == FCompare && Param >= 8 && !Extensions.has(Extension::AVX)))
    return nullptr;
  const std::array<TargetCall, 3> Calls = callsFor(Row);
  for (unsigned Width = (Row.width() / 32) + 1; Width-- > 0;) {
    if (Calls[Width].Id == not_intrinsic ||
        !Extensions.contains(Calls[Width].Needs))
      continue;
    const unsigned PieceCount = Row.width() / (16U << Width);
    if (PieceCount > 1 && !Row.Result.isVector())
      break;
    const unsigned Count = countOf(In[0]) / PieceCount;
    SmallVector<Value *, 4> Pieces;
    for (unsigned Piece = 0; Piece < PieceCount; ++Piece) {
      SmallVector<Value *, 3> Operands;
      for (Value *Operand : In)
        Operands.push_back(slice(Operand, Piece * Count, Count));
      if (Row.Op == Ternary)
        Operands.push_back(getInt32(Param));
      Pieces.push_back(callPadded(Calls[Width].Id, Operands, Param));
    }
    return concatenate(Pieces);
  }
  return nullptr;
}

Value *Emitter::truncatingCall(const Intrinsic &Row, Values In) {
  if (!hasAvx512Form(Row, Extensions))
    return nullptr;
  const auto Letter = [](unsigned Size) { return "bwdq"[Log2_32(Size)]; };
  const char *Saturation = Row.Op == NarrowS   ? "s"
                           : Row.Op == NarrowU ? "us"
                                               : "";
  const ID Id = lookupIntrinsicID(
      formatv("llvm.x86.avx512.mask.pmov{0}.{1}{2}{3}.{4}", Saturation,
              Letter(Row.Element), Letter(Row.To), Row.isStore() ? ".mem" : "",
              Row.Operands.back().Size * 8)
          .str());
  return Id == not_intrinsic ? nullptr : callPadded(Id, In, 0);
}

Value *Emitter::unalignedLoadCall(const Intrinsic &Row, Value *Address) {
  return Row.Call.empty() || !Extensions.contains(Row.Needs)
             ? nullptr
             : callPadded(callOf(Row), Address, 0);
}

Value *Emitter::compressOrExpand(const Intrinsic &Row, Value *V, Value *Rest,
                                 uint64_t Mask) {
  if (!hasAvx512Form(Row, Extensions))
    return nullptr;
  return CreateIntrinsic(Row.Meaning == Compress ? x86_avx512_mask_compress
                                                 : x86_avx512_mask_expand,
                         V->getType(), {V, Rest, maskVector(Mask, countOf(V))});
}

} // namespace simdtidy
