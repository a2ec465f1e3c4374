#include "Source/Equalities.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static Equalities equate(const Expr &Name, const Expr &Constant,
                         const ASTContext &Ctx) {
  const auto *Ref = dyn_cast<DeclRefExpr>(Name.IgnoreParenImpCasts());
  const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  if (!Var || !Var->hasLocalStorage() ||
      Ref->refersToEnclosingVariableOrCapture() ||
      !Var->getType()->isIntegralOrEnumerationType() ||
      Var->getType()->isBooleanType() || Var->getType().isVolatileQualified() ||
      Constant.isValueDependent())
    return {};
  const std::optional<APSInt> Number = Constant.getIntegerConstantExpr(Ctx);
  if (!Number || *Number < 0 || *Number > INT8_MAX)
    return {};
  return {{Var, &Constant, Number->getExtValue()}};
}

Equalities equalitiesWhen(const Expr &Condition, bool Holds,
                          const ASTContext &Ctx) {
  const Expr *Bare = Condition.IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Bare);
      Not && Not->getOpcode() == UO_LNot)
    return equalitiesWhen(*Not->getSubExpr(), !Holds, Ctx);
  const auto *Test = dyn_cast<BinaryOperator>(Bare);
  if (!Test || Test->HasSideEffects(Ctx))
    return {};
  const Expr &Left = *Test->getLHS(), &Right = *Test->getRHS();
  Equalities Found;
  if (Test->getOpcode() == (Holds ? BO_LAnd : BO_LOr)) {
    Found = equalitiesWhen(Left, Holds, Ctx);
    append_range(Found, equalitiesWhen(Right, Holds, Ctx));
  } else if (Test->getOpcode() == (Holds ? BO_EQ : BO_NE)) {
    Found = equate(Left, Right, Ctx);
    append_range(Found, equate(Right, Left, Ctx));
  }
  return Found;
}

Equalities equalitiesAt(const SwitchCase &Label, const Expr &Chosen,
                        const ASTContext &Ctx) {
  const auto *Case = dyn_cast<CaseStmt>(&Label);
  return Case && !Case->caseStmtIsGNURange()
             ? equate(Chosen, *Case->getLHS(), Ctx)
             : Equalities();
}

} // namespace simdtidy::source
