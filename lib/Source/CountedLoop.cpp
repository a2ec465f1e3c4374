#include "Source/CountedLoop.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Of the innermost body, in a nest of loops: a transpose of 8 by 8.
constexpr unsigned MaxNestedPasses = 64;

/// One that every integer type can hold.
static std::optional<int64_t> smallNumber(const Expr *E,
                                          const ASTContext &Ctx) {
  const std::optional<APSInt> Number = E && !E->isValueDependent()
                                           ? E->getIntegerConstantExpr(Ctx)
                                           : std::nullopt;
  return Number && *Number >= 0 && *Number <= INT8_MAX
             ? std::optional(Number->getExtValue())
             : std::nullopt;
}

static const ValueDecl *variableOf(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(E.IgnoreParenImpCasts());
  return Ref && Ref->getType()->isIntegerType() ? Ref->getDecl() : nullptr;
}

static const Expr *startOf(const ValueDecl &Counter, const Stmt *Init) {
  if (const auto *Declares = dyn_cast_or_null<DeclStmt>(Init))
    return Declares->isSingleDecl() && Declares->getSingleDecl() == &Counter
               ? cast<VarDecl>(Counter).getInit()
               : nullptr;
  const auto *Sets = dyn_cast_or_null<BinaryOperator>(Init);
  return Sets && Sets->getOpcode() == BO_Assign &&
                 variableOf(*Sets->getLHS()) == &Counter
             ? Sets->getRHS()
             : nullptr;
}

static int64_t strideOf(const ValueDecl &Counter, const Expr *Next,
                        const ASTContext &Ctx) {
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Next))
    return Unary->isIncrementOp() &&
           variableOf(*Unary->getSubExpr()) == &Counter;
  const auto *Adds = dyn_cast_or_null<BinaryOperator>(Next);
  return Adds && Adds->getOpcode() == BO_AddAssign &&
                 variableOf(*Adds->getLHS()) == &Counter
             ? smallNumber(Adds->getRHS(), Ctx).value_or(0)
             : 0;
}

static std::optional<unsigned> passesOfHead(const ForStmt &Loop,
                                            const ASTContext &Ctx) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Loop.getCond());
  const ValueDecl *Counter = Test ? variableOf(*Test->getLHS()) : nullptr;
  if (!Counter || !is_contained({BO_LT, BO_LE}, Test->getOpcode()))
    return std::nullopt;
  const auto Start = smallNumber(startOf(*Counter, Loop.getInit()), Ctx),
             End = smallNumber(Test->getRHS(), Ctx);
  const int64_t Stride = strideOf(*Counter, Loop.getInc(), Ctx);
  if (!Start || !End || !Stride || *End <= *Start)
    return std::nullopt;
  const unsigned Passes =
      divideCeilSigned(*End + (Test->getOpcode() == BO_LE) - *Start, Stride);
  return Passes <= MaxUnrolledPasses ? std::optional(Passes) : std::nullopt;
}

static bool runsStraightThrough(const Stmt &S, unsigned Times,
                                const ASTContext &Ctx) {
  if (const auto *Loop = dyn_cast<ForStmt>(&S)) {
    const std::optional<unsigned> Passes = passesOfHead(*Loop, Ctx);
    return Passes && Times * *Passes <= MaxNestedPasses &&
           runsStraightThrough(*Loop->getBody(), Times * *Passes, Ctx);
  }
  return isa<Expr, DeclStmt, NullStmt, CompoundStmt>(S) &&
         all_of(S.children(), [&](const Stmt *Child) {
           return !Child || runsStraightThrough(*Child, Times, Ctx);
         });
}

std::optional<unsigned> passesOf(const Stmt &Loop, const ASTContext &Ctx) {
  return isa<ForStmt>(Loop) && runsStraightThrough(Loop, 1, Ctx)
             ? passesOfHead(cast<ForStmt>(Loop), Ctx)
             : std::nullopt;
}

} // namespace simdtidy::source
