#include "Lift/Walk/Helpers.h"
#include "Lift/LiftLimits.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Initialisers.h"
#include "Lift/Walk/Operators.h"
#include "Lift/Walk/ScalarLoads.h"
#include "Lift/Walk/Statements.h"
#include "Source/CountedLoop.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool hasControlFlow(const Stmt &S, WalkState &W, bool MayCount) {
  if (!isa<Expr, DeclStmt, NullStmt, CompoundStmt>(S) &&
      !(MayCount && passesOf(S, W.Ctx)))
    return true;
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    for (const Decl *D : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D);
          Var ? !isPlainVariable(*Var) ||
                    (Var->hasLocalStorage() &&
                     (W.variesInHelpers().ofStorage(*Var) ||
                      W.Text.Template.isOpen(*Var)))
              : !onlyNames(*D))
        return true;
  return !isa<LambdaExpr>(S) && any_of(S.children(), [&](const Stmt *Child) {
    return Child && hasControlFlow(*Child, W, MayCount);
  });
}

static bool runsStraightThrough(const FunctionDecl &Function, WalkState &W) {
  const auto *Body = dyn_cast<CompoundStmt>(Function.getBody());
  if (!Body || Body->size() > MaxHelperStatements)
    return false;
  const bool MayCount = W.Facts.View.Has == ViewOptions::Unrolled &&
                        !W.Facts.Rolled.contains(Body);
  return all_of(Body->body(), [&](const Stmt *S) {
    const auto *Return = dyn_cast<ReturnStmt>(S);
    if (!Return)
      return !hasControlFlow(*S, W, MayCount);
    return S == Body->body_back() &&
           !(Return->getRetValue() &&
             hasControlFlow(*Return->getRetValue(), W, false));
  });
}

bool handlesVectors(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return involvesVector(Function.getReturnType()) ||
         any_of(Function.parameters(),
                [](const ParmVarDecl *P) {
                  return involvesVector(P->getType());
                }) ||
         (Method && Method->isImplicitObjectMemberFunction() &&
          involvesVector(Method->getThisType()));
}

/// What a lambda copies when it is made is not traced to its calls.
static bool capturesOnlyReferences(const CXXRecordDecl &Class) {
  return all_of(Class.captures(), [](const LambdaCapture &Capture) {
    return Capture.getCaptureKind() == LCK_ByRef &&
           !Capture.getCapturedVar()->isInitCapture();
  });
}

static bool hasOtherBody(const FunctionDecl &Helper, SourceLocation Use,
                         Variation &Varies) {
  return Varies.ofMeaning(Helper, Use) ||
         Varies.ofText({Helper.getLocation(), Helper.getEndLoc()});
}

/// Whether another build may call another function here.
static bool mayBeAnother(const FunctionDecl &Helper, const Expr &Call,
                         Variation &Varies) {
  if (!Helper.getASTContext().getLangOpts().CPlusPlus)
    return false;
  // Types choose among overloads and instantiations. A vector's is settled by
  // the intrinsics that take it.
  const auto Chooses = [&](const Stmt *Part) {
    const auto *E = dyn_cast_or_null<Expr>(Part);
    const Expr *Bare = E ? E->IgnoreParenImpCasts() : nullptr;
    if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Bare);
        Name && isa<FunctionDecl>(Name->getDecl()))
      return Varies.ofQualifiers(*Name);
    const auto *Default = dyn_cast_or_null<CXXDefaultArgExpr>(Bare);
    if (Default)
      return Varies.ofValue(*Default->getExpr()) ||
             Varies.ofText(Default->getExpr()->getSourceRange());
    return Bare && !involvesVector(Bare->getType()) &&
           (Helper.isTemplateInstantiation() ||
            !Helper.getDeclContext()
                 ->getRedeclContext()
                 ->lookup(Helper.getDeclName())
                 .isSingleResult()) &&
           Varies.ofTypeOf(*Bare);
  };
  return any_of(Call.children(), Chooses);
}

bool canLookInto(WalkState &W, const FunctionDecl &Callee, SourceLocation Use) {
  const FunctionDecl *Definition = nullptr;
  if (!Callee.hasBody(Definition) || !Definition->getBody() ||
      Definition->isVariadic() || Definition->isInvalidDecl() ||
      Definition->isWeak() || Definition->hasAttr<NoInlineAttr>() ||
      Definition->isMultiVersion() ||
      (!Definition->isInlined() && Definition->isExternallyVisible() &&
       !Definition->isTemplateInstantiation()) ||
      !handlesVectors(*Definition))
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(Definition);
  if (Method &&
      (Method->isVirtual() || Method->isExplicitObjectMemberFunction() ||
       (Method->getParent()->isLambda() &&
        !capturesOnlyReferences(*Method->getParent()))))
    return false;
  Variation &Varies = W.variesInHelpers();
  return W.Src.roleAt(W.Src.manager().getExpansionLoc(
             Definition->getLocation())) == FileRole::Project &&
         runsStraightThrough(*Definition, W) &&
         none_of(Definition->parameters(),
                 [&](const ParmVarDecl *P) { return Varies.ofStorage(*P); }) &&
         !hasOtherBody(*Definition, Use, Varies) &&
         none_of(W.Here.Frames,
                 [&](const CallFrame &F) { return F.Function == Definition; });
}

bool canInline(WalkState &W, const FunctionDecl *Callee, const Expr &Call) {
  if (W.inUnit())
    W.HelperSteps = 0;
  if (!Callee || W.Source.Macro || W.Here.Frames.size() > MaxHelperDepth ||
      W.HelperSteps > MaxHelperSteps)
    return false;
  return !W.isDependent(Call) && canLookInto(W, *Callee, Call.getExprLoc()) &&
         !mayBeAnother(*Callee->getDefinition(), Call, W.variesInHelpers());
}

static bool isOnlyRead(const VarDecl &Var, const Stmt &S) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&S);
  if (Cast && Cast->getCastKind() == CK_LValueToRValue &&
      isa<DeclRefExpr>(Cast->getSubExpr()->IgnoreParens()))
    return true;
  const auto *Ref = dyn_cast<DeclRefExpr>(&S);
  return (!Ref || Ref->getDecl() != &Var) &&
         all_of(S.children(), [&](const Stmt *Child) {
           return !Child || isOnlyRead(Var, *Child);
         });
}

/// The address that the parameter names inside the helper.
static Symbol passArgument(WalkState &W, const ParmVarDecl &Parameter,
                           const Expr &Argument, bool &IsConstant) {
  const QualType T = Parameter.getType().getNonReferenceType();
  const Time Begin = W.tick();
  const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Argument);
  const Value Passed = evaluate(W, Default ? *Default->getExpr() : Argument);

  if (T->isRecordType())
    return Passed.Sym;
  // A fix may join such a helper's loads, and needs a name for the address.
  if (const Intrinsic *Load =
          W.recordsText() && !W.Control.OpenLoops.empty()
              ? loadDoneBy(*cast<FunctionDecl>(Parameter.getDeclContext()),
                           W.Src)
              : nullptr;
      Load && !Default && !Passed.Sym.Base) {
    W.Map.addOccurrence(W.Accesses.pointerTo({Passed.Sym, Load->Operands[0]}),
                        *Argument.IgnoreParenImpCasts(), Begin);
    W.Accesses.AddressGivenToHelper = &Argument;
  }
  const bool ByReference = Parameter.getType()->isReferenceType();
  if (ByReference && !(T.isConstQualified() && graphType(T, W.Ctx)))
    return Passed.Sym;

  // The argument's text is the caller's name for what the helper reads.
  const Value V = ByReference ? W.Objects.read(Passed.Sym, T) : Passed;
  const bool Known =
      V.Node == NoNode ? V.Sym.isConstant() : W.Flow[V.Node].isKnown();
  IsConstant |= Known;
  if (const std::optional<Type> Ty = graphType(T, W.Ctx);
      Ty && !Default && W.inUnit() && (V.Node != NoNode || !Known))
    W.Map.addOccurrence(V.Node == NoNode ? W.Nodes.scalarNode(V, *Ty) : V.Node,
                        Argument, Begin);
  if (ByReference)
    return Passed.Sym;
  const Symbol At = W.Objects.newObject(&Parameter, T, &Parameter);
  if (T->isPointerType() &&
      isOnlyRead(Parameter,
                 *cast<FunctionDecl>(Parameter.getDeclContext())->getBody())) {
    W.Objects.writeOnce(At, T, V);
    return At;
  }
  W.Objects.write(At, T,
                  throughType(W, V, T,
                              T->isArithmeticType() &&
                                  W.variesInHelpers().ofWrittenType(Parameter),
                              Parameter.getLocation()));
  return At;
}

Value inlineCall(WalkState &W, const FunctionDecl &Callee, const Expr &Call,
                 Symbol This, ArrayRef<const Expr *> Arguments) {
  const FunctionDecl &Definition = *Callee.getDefinition();
  CallFrame New{&Definition};
  New.This = This;
  New.Call = Call.getExprLoc();
  New.CallBegan = W.tick();
  New.Dependent = W.hidesSteps(New.Call);
  New.IsWrapper = W.Here.Frames.back().IsWrapper ||
                  (W.Facts.View.OpensWrappers &&
                   hasOtherBody(Definition, New.Call, W.Src.varies())) ||
                  any_of(Definition.getBody()->children(), IsaPred<ForStmt>);
  if (const TemplateArgumentList *Given =
          Definition.getTemplateSpecializationArgs())
    New.HasConstantArgument =
        any_of(Given->asArray(), [](const TemplateArgument &A) {
          return A.getKind() == TemplateArgument::Integral ||
                 A.getKind() == TemplateArgument::Pack;
        });
  W.failIf(Arguments.size() != Definition.getNumParams(),
           "it calls a function with the wrong number of arguments");
  for (const auto [Parameter, Argument] :
       zip(Definition.parameters(), Arguments))
    New.Bindings[Parameter] =
        passArgument(W, *Parameter, *Argument, New.HasConstantArgument);
  New.Result.Sym = W.Symbols.freshSymbol();
  if (W.inUnit())
    W.HelperSteps = 0;
  W.Here.Frames.push_back(std::move(New));
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    initialiseMembers(W, *Constructor);
  walk(W, Definition.getBody());
  const Value Result = W.Here.Frames.back().Result;
  W.Here.Frames.pop_back();
  return Call.isPRValue() ? throughType(W, Result, Call) : Result;
}

} // namespace simdtidy::source
