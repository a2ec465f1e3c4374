#include "Lift/Syntax/FloatCallers.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/References.h"
#include "Source/Variation.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// An attribute from a macro may be missing in another build.
static bool isNeverInlined(const FunctionDecl &Function) {
  const auto *Says = Function.getAttr<NoInlineAttr>();
  return Says && Says->getLocation().isFileID();
}

/// A division by a power of two becomes a multiply.
static FloatWork workOf(const IntrinsicCall &Call) {
  if (!Call.Row)
    return {};
  const LaneOp Op = Call.Row->Op;
  return {Op == LaneOp::FMul || Op == LaneOp::FDiv,
          Op == LaneOp::FAdd || Op == LaneOp::FSub};
}

static FloatWork workOf(const BinaryOperator &E) {
  if (!E.getLHS()->getType()->hasFloatingRepresentation() &&
      !E.getRHS()->getType()->hasFloatingRepresentation())
    return {};
  return {
      is_contained({BO_Mul, BO_MulAssign, BO_Div, BO_DivAssign}, E.getOpcode()),
      is_contained({BO_Add, BO_AddAssign, BO_Sub, BO_SubAssign},
                   E.getOpcode())};
}

FloatWork FloatCallers::within(const Stmt &S, bool WithIntrinsics,
                               const FunctionDecl *Without) {
  FloatWork Found;
  const auto *E = dyn_cast<Expr>(&S);
  if (const std::optional<IntrinsicCall> Call =
          E ? recogniseIntrinsic(*E, Src) : std::nullopt) {
    if (WithIntrinsics)
      Found = workOf(*Call);
    for (const Expr *Argument : Call->Arguments)
      Found |= within(*Argument, WithIntrinsics, Without);
    return Found;
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S)) {
    Found = workOf(*Binary);
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(&S)) {
    Found = within(*Made->getConstructor());
  } else if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    if (!Callee)
      return AnyFloatWork;
    if (Callee->getCanonicalDecl() != Without)
      Found = within(*Callee);
  } else if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S)) {
    // One call in a loop may read what the last one gave.
    Without = nullptr;
  }
  for (const Stmt *Child : S.children())
    if (Child)
      Found |= within(*Child, WithIntrinsics, Without);
  return Found;
}

FloatWork FloatCallers::within(const FunctionDecl &Function) {
  // A function that calls itself meets the answer that is put here first.
  if (const auto [Slot, IsNew] = Within.try_emplace(&Function); !IsNew)
    return Slot->second;
  const Stmt *Body = Function.getBody();
  FloatWork Found;
  if (isNeverInlined(Function) || Function.isTrivial())
    return Found;
  if (Body) {
    Found = Src.varies().ofText(Body->getSourceRange()) ? AnyFloatWork
                                                        : within(*Body);
    if (const auto *Constructor =
            dyn_cast_or_null<CXXConstructorDecl>(Function.getDefinition()))
      for (const CXXCtorInitializer *Init : Constructor->inits())
        Found |= within(*Init->getInit());
  } else if (InlinesAcrossFiles || Function.isDefined() ||
             (Function.getBuiltinID() &&
              Function.getReturnType()->hasFloatingRepresentation())) {
    // The parser skips some bodies, and pow(x, 2) is x * x.
    Found = AnyFloatWork;
  }
  return Within[&Function] = Found;
}

FloatWork FloatCallers::findAround(const FunctionDecl &Function) {
  if (isNeverInlined(Function))
    return {};
  const References &Named = Src.references();
  if (InlinesAcrossFiles || isa<CXXMethodDecl>(Function) ||
      Function.isTemplateInstantiation() || !Named.areAllSeen(Function))
    return AnyFloatWork;
  FloatWork Found;
  const ArrayRef<DeclUse> Uses = Named.to(Function);
  for (const DeclUse &Each : Uses) {
    if (!Each.IsCall || !Each.From || !Each.From->getBody() ||
        Src.varies().ofText(Each.From->getBody()->getSourceRange()))
      return AnyFloatWork;
    Found |= within(*Each.From->getBody(), true,
                    Uses.size() == 1 ? Function.getCanonicalDecl() : nullptr);
    Found |= around(*Each.From);
  }
  return Found;
}

FloatWork FloatCallers::around(const FunctionDecl &Function) {
  if (const auto [Slot, IsNew] = Around.try_emplace(&Function, AnyFloatWork);
      !IsNew)
    return Slot->second;
  const FloatWork Found = findAround(Function);
  return Around[&Function] = Found;
}

} // namespace simdtidy::source
