#include "Lift/State/Symbols.h"
#include "Lift/Syntax/Intrinsics.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The same bits are one index as a signed type, and another as an unsigned
/// one.
Symbol SymbolTable::indexOf(Symbol Bits, const Expr &Index) {
  const QualType T = Index.getType();
  if (Bits.isConstant() || Ctx.getTypeSize(T) >= Ctx.getTypeSize(Ctx.VoidPtrTy))
    return Bits;
  const auto Widened = [&](Symbol Narrow) {
    return termOf(IndexTerm, T, Narrow);
  };
  const auto Sum = Sums.find(Bits.Term);
  if (Sum == Sums.end() || !T->isSignedIntegerType() ||
      Bits != Symbol{0, Bits.Term, 0})
    return Widened(Bits);
  const auto [Left, Right] = Sum->second;
  const Symbol Wide = Widened(Bits);
  Sums[Wide.Term] = {indexOf(Left, Index), Right};
  return Wide;
}

Symbol SymbolTable::elementOf(Symbol Pointer, Symbol Index, QualType Element,
                              const Expr *From) {
  if (Element->isIncompleteType() || Element->isFunctionType() ||
      !Element->isConstantSizeType())
    return {Pointer.Base, freshSymbol().Term};
  const uint64_t Size = Ctx.getTypeSizeInChars(Element).getQuantity();
  const bool IsOpen = From && inUnit() && Text.Template.pointsToOpen(*From);
  if (From && Index != Symbol() &&
      (IsOpen || typeVaries(*From) ||
       varies().ofType(Element, From->getExprLoc(), true))) {
    // Elements that are read whole stay apart whatever their size.
    if (IsOpen || (!involvesVector(Element) && !Element->isPointerType()))
      return {Pointer.Base,
              termOf(StrideTerm, QualType(), {0, Pointer.Term, Pointer.Offset},
                     termOf(StrideTerm, Element, Index))
                  .Term};
    VaryingStrides.insert(elementOf(Pointer, Index, Element).Term);
  }
  if (Index.isConstant())
    return Pointer + Index.Offset * Size;
  if (const auto Sum = Sums.find(Index.Term);
      Sum != Sums.end() && Index == Symbol{0, Index.Term, 0})
    return elementOf(elementOf(Pointer, Sum->second.first, Element),
                     Sum->second.second, Element);
  const Symbol Scaled =
      termOf(ElementTerm, QualType(),
             {0, Pointer.Term, static_cast<int64_t>(Size)}, Index);
  return {Pointer.Base, Scaled.Term, Pointer.Offset};
}

Symbol SymbolTable::termOf(unsigned Op, QualType T, Symbol A, Symbol B) {
  const void *Key = T.isNull() ? nullptr : T.getCanonicalType().getTypePtr();
  const auto [Known, IsNew] = TermIds.try_emplace({Op, Key, A, B});
  if (IsNew)
    Known->second = ++TermCount;
  return {0, Known->second, 0};
}

} // namespace simdtidy::source
