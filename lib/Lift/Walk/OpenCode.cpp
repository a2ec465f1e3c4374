#include "Lift/Walk/OpenCode.h"
#include "Lift/Walk/Expressions.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static void passOperand(WalkState &W, const Expr &Operand);

static void passOperandsOf(WalkState &W, const Expr &Operation) {
  const auto *Binary = dyn_cast<BinaryOperator>(&Operation);
  if (const auto *Name = dyn_cast<DeclRefExpr>(&Operation))
    return W.Objects.escape(W.Objects.addressOf(*Name));
  // The others may leave an operand out, or do more than pass it on.
  if ((Binary && Binary->isLogicalOp()) ||
      !isa<CallExpr, CastExpr, MemberExpr, ArraySubscriptExpr, UnaryOperator,
           BinaryOperator, CXXConstructExpr, InitListExpr>(Operation))
    return W.Effects.walkUnknown(Operation);
  for (const Stmt *Child : Operation.children())
    if (Child)
      passOperand(W, *cast<Expr>(Child));
}

/// Any of its bytes may be read, and a reference may be bound to it.
static void passOperand(WalkState &W, const Expr &Operand) {
  const Expr &Written = withoutConversions(Operand);
  if (isa<CXXConstructExpr, InitListExpr>(Written))
    return passOperandsOf(W, Written);
  if (W.Text.Template.isOpen(Written)) {
    passOperandsOf(W, *Written.IgnoreParens());
    return W.Effects.runUnknownCode();
  }
  W.Objects.consume(evaluate(W, Written));
  if (W.recordsText())
    W.Map.markBound(Written);
}

static void runOpenCode(WalkState &W) {
  W.Effects.runUnknownCode();
  W.Effects.addTemporary();
}

void convertToOpen(WalkState &W, const Expr &E) {
  passOperand(W, E);
  runOpenCode(W);
}

/// The part of the lvalue that chooses its object, if no code runs to find it
/// in any instantiation: a variable, or the plain pointer and the index.
static SmallVector<const Expr *, 2> partsOfPlace(const Expr &Lvalue,
                                                 const OpenTypes &Types) {
  const Expr *Bare = Lvalue.IgnoreParenImpCasts();
  const auto *Unary = dyn_cast<UnaryOperator>(Bare);
  const auto *Member = dyn_cast<MemberExpr>(Bare);
  if (isa<DeclRefExpr>(Bare))
    return {Bare};
  if (Member && !Member->isArrow())
    return partsOfPlace(*Member->getBase(), Types);
  SmallVector<const Expr *, 2> Parts;
  if (Member || isa<ArraySubscriptExpr>(Bare) ||
      (Unary && Unary->getOpcode() == UO_Deref))
    append_range(Parts, map_range(Bare->children(), CastTo<Expr>));
  if (any_of(Parts, [&](const Expr *Part) { return Types.isOpen(*Part); }))
    Parts.clear();
  return Parts;
}

/// An object that is converted to a vector twice gives the same, unless memory
/// is written in between. Nothing if some conversion of the project may not.
static std::optional<Symbol> placeOfVector(WalkState &W, const Expr &Written) {
  const auto Parts = partsOfPlace(Written, W.Text.Template);
  const TextRange Text =
      W.Src.textIn(W.Source.space(), Written.IgnoreParens()->getSourceRange());
  if (Parts.empty() || Text.empty() || W.Src.varies().ofConversions())
    return std::nullopt;
  // Two members may share an address here, and not in another instantiation.
  Symbol At = Symbol() + static_cast<int64_t>(xxh3_64bits(W.File.text(Text)));
  for (const Expr *Part : Parts) {
    const auto *Name = dyn_cast<DeclRefExpr>(Part);
    const Symbol Own = Name && Name->isGLValue()
                           ? W.Objects.addressOf(*Name)
                           : W.Objects.symbolOf(evaluate(W, *Part));
    W.Objects.escape(Own);
    At = W.Symbols.termOf(MemberTerm, QualType(), At, Own);
  }
  W.Symbols.markReference(At);
  return At;
}

Value evaluateOpen(WalkState &W, const Expr &E) {
  const Expr &Written = withoutConversions(E);
  if (E.getType()->isVectorType())
    if (const std::optional<Symbol> At = placeOfVector(W, Written))
      return E.isGLValue() ? Value{NoNode, *At}
                           : W.Objects.read(*At, E.getType());
  passOperandsOf(W, *Written.IgnoreParens());
  runOpenCode(W);
  const Value Result = unknownValue(W, E);
  W.Objects.escape(Result.Sym);
  return Result;
}

} // namespace simdtidy::source
