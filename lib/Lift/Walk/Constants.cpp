#include "Lift/Walk/Constants.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool appendBytes(const APValue &Number, Bytes &Out) {
  if (Number.isVector()) {
    for (unsigned I = 0; I < Number.getVectorLength(); ++I)
      if (!appendBytes(Number.getVectorElt(I), Out))
        return false;
    return true;
  }
  if (!Number.isInt() && !Number.isFloat())
    return false;
  const APInt Bits = Number.isInt() ? APInt(Number.getInt())
                                    : Number.getFloat().bitcastToAPInt();
  if (Bits.getBitWidth() > 64)
    return false;
  append_range(
      Out, fromInteger(Bits.getZExtValue(), divideCeil(Bits.getBitWidth(), 8)));
  return true;
}

std::optional<Bytes> constantBytes(const Expr &E, const ASTContext &Ctx) {
  Expr::EvalResult Result;
  Bytes Out;
  if (E.isValueDependent() || !E.EvaluateAsRValue(Result, Ctx) ||
      Result.HasSideEffects || Result.HasUndefinedBehavior ||
      !appendBytes(Result.Val, Out))
    return std::nullopt;
  return Out;
}

static int64_t sizeOf(QualType T, const ASTContext &Ctx) {
  return Ctx.getTypeSizeInChars(T).getQuantity();
}

static std::optional<Byte> initialByte(const Expr &Init, int64_t Offset,
                                       const ASTContext &Ctx);

static std::optional<Byte> memberByte(const InitListExpr &List,
                                      const RecordDecl &Record, int64_t Offset,
                                      const ASTContext &Ctx) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  if (Class && (Class->getNumBases() || Class->hasMutableFields()))
    return std::nullopt;
  if (Record.isUnion())
    return List.getNumInits() == 1 ? initialByte(*List.getInit(0), Offset, Ctx)
                                   : std::nullopt;
  for (const auto [Field, Init] : zip(Record.fields(), List.inits())) {
    if (Field->isBitField() || Field->getType()->isIncompleteType())
      break;
    const int64_t Within = Offset - (Ctx.getFieldOffset(Field) / 8);
    if (Within >= 0 && Within < sizeOf(Field->getType(), Ctx))
      return initialByte(*Init, Within, Ctx);
  }
  return std::nullopt;
}

static std::optional<Byte> initialByte(const Expr &Init, int64_t Offset,
                                       const ASTContext &Ctx) {
  const Expr &E = *Init.IgnoreParens();
  const QualType T = E.getType();
  if (T->isIncompleteType() || !T->isConstantSizeType() || Offset < 0 ||
      Offset >= sizeOf(T, Ctx))
    return std::nullopt;
  if (isa<ImplicitValueInitExpr>(E))
    return 0;
  if (const auto *Text = dyn_cast<clang::StringLiteral>(&E)) {
    if (Text->getCharByteWidth() != 1)
      return std::nullopt;
    return Offset < Text->getLength() ? Text->getCodeUnit(Offset) : 0;
  }
  const auto *List = dyn_cast<InitListExpr>(&E);
  if (List && List->isStringLiteralInit())
    return initialByte(*List->getInit(0), Offset, Ctx);
  if (List && T->isRecordType())
    return memberByte(*List, *T->getAsRecordDecl(), Offset, Ctx);
  if (List && T->isArrayType()) {
    const int64_t Size = sizeOf(Ctx.getAsArrayType(T)->getElementType(), Ctx);
    const Expr *Element = Offset / Size < List->getNumInits()
                              ? List->getInit(Offset / Size)
                              : List->getArrayFiller();
    return Element ? initialByte(*Element, Offset % Size, Ctx) : std::nullopt;
  }
  const std::optional<Bytes> Value = constantBytes(E, Ctx);
  if (!Value || static_cast<size_t>(Offset) >= Value->size())
    return std::nullopt;
  return (*Value)[Offset];
}

std::optional<Bytes> initialBytes(const VarDecl &Var, int64_t Offset,
                                  unsigned Size, const ASTContext &Ctx) {
  const Expr *Init = Var.getAnyInitializer();
  if (!Init || isa<ParmVarDecl>(Var) || Var.isWeak() ||
      Init->isInstantiationDependent())
    return std::nullopt;
  Bytes Out;
  for (unsigned I = 0; I < Size; ++I) {
    const std::optional<Byte> Next = initialByte(*Init, Offset + I, Ctx);
    if (!Next)
      return std::nullopt;
    Out.push_back(*Next);
  }
  return Out;
}

int64_t wrapTo(QualType T, int64_t Number, const ASTContext &Ctx) {
  if (T->isBooleanType())
    return Number != 0;
  const unsigned Bits = std::min(64U, Ctx.getIntWidth(T));
  if (T->isSignedIntegerOrEnumerationType())
    return SignExtend64(Number, Bits);
  return Number & maskTrailingOnes<uint64_t>(Bits);
}

std::optional<int64_t> foldIntegers(BinaryOperatorKind Op, int64_t Left,
                                    int64_t Right, bool Signed) {
  const APSInt A(APInt(64, Left), !Signed);
  const APSInt B(APInt(64, Right), !Signed);
  const auto Bits = [](const APSInt &N) { return N.getSExtValue(); };
  if (((Op == BO_Div || Op == BO_Rem) && Right == 0) ||
      (BinaryOperator::isShiftOp(Op) && (Right < 0 || Right > 63)))
    return std::nullopt;
  switch (Op) {
  case BO_Add:
    return Bits(A + B);
  case BO_Sub:
    return Bits(A - B);
  case BO_Mul:
    return Bits(A * B);
  case BO_Div:
    return Bits(A / B);
  case BO_Rem:
    return Bits(A % B);
  case BO_Shl:
    return Bits(A << static_cast<unsigned>(Right));
  case BO_Shr:
    return Bits(A >> static_cast<unsigned>(Right));
  case BO_And:
    return Left & Right;
  case BO_Or:
    return Left | Right;
  case BO_Xor:
    return Left ^ Right;
  case BO_EQ:
  case BO_NE:
    return (Left == Right) == (Op == BO_EQ);
  case BO_LT:
  case BO_GE:
    return (A < B) == (Op == BO_LT);
  case BO_GT:
  case BO_LE:
    return (A > B) == (Op == BO_GT);
  default:
    return std::nullopt;
  }
}

} // namespace simdtidy::source
