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
    return variableOf(*Unary->getSubExpr()) == &Counter
               ? Unary->isIncrementOp() - Unary->isDecrementOp()
               : 0;
  const auto *Adds = dyn_cast_or_null<BinaryOperator>(Next);
  if (!Adds || variableOf(*Adds->getLHS()) != &Counter)
    return 0;
  return smallNumber(Adds->getRHS(), Ctx).value_or(0) *
         ((Adds->getOpcode() == BO_AddAssign) -
          (Adds->getOpcode() == BO_SubAssign));
}

static bool holds(BinaryOperatorKind Test, int64_t Counter, int64_t End) {
  return Counter < End   ? is_contained({BO_LT, BO_LE, BO_NE}, Test)
         : Counter > End ? is_contained({BO_GT, BO_GE, BO_NE}, Test)
                         : is_contained({BO_LE, BO_GE}, Test);
}

static std::optional<unsigned> passesOfHead(const ForStmt &Loop,
                                            const ASTContext &Ctx) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Loop.getCond());
  const ValueDecl *Counter = Test ? variableOf(*Test->getLHS()) : nullptr;
  if (!Counter || (!Test->isRelationalOp() && Test->getOpcode() != BO_NE))
    return std::nullopt;
  const auto Start = smallNumber(startOf(*Counter, Loop.getInit()), Ctx),
             End = smallNumber(Test->getRHS(), Ctx);
  const int64_t Stride = strideOf(*Counter, Loop.getInc(), Ctx);
  if (!Start || !End)
    return std::nullopt;
  // Every type holds the values that the counter takes, or it may wrap.
  const int64_t Least = Counter->getType()->isSignedIntegerType() &&
                                !Counter->getType()->isCharType() &&
                                Test->getLHS()->getType()->isSignedIntegerType()
                            ? INT8_MIN
                            : 0;
  const int64_t Most =
      Ctx.getIntWidth(Counter->getType()) > 8 ? INT16_MAX : INT8_MAX;
  unsigned Passes = 0;
  for (int64_t Now = *Start;
       Passes <= MaxUnrolledPasses && Now >= Least && Now <= Most;
       Now += Stride, ++Passes)
    if (!holds(Test->getOpcode(), Now, *End))
      return Passes ? std::optional(Passes) : std::nullopt;
  return std::nullopt;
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
