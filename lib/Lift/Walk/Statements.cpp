#include "Lift/Walk/Statements.h"
#include "Lift/Syntax/Prefix.h"
#include "Lift/Walk/Control.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Initialisers.h"
#include "Lift/Walk/OpenCode.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void closeScope(WalkState &W) {
  if (!W.recordsText())
    return;
  std::erase_if(W.Control.KnownValues, [&](const KnownValue &Each) {
    return Each.Scope == W.Here.Scope;
  });
  W.Map.closeScope([&](const Variable &Var) {
    if (W.isPlain(*Var.Decl))
      return;
    W.Effects.runUnknownCode();
    W.Control.Destructors -= Var.Clause != None;
  });
}

static void walkDeclarations(WalkState &W, const DeclStmt &S) {
  for (const Decl *D : S.decls()) {
    const auto *Var = dyn_cast<VarDecl>(D);
    if (!W.recordsText()) {
      Var ? declare(W, *Var) : declareOther(W, *D);
      continue;
    }
    // Any other declaration is a clause too, so its statement is not deleted.
    const size_t FirstOccurrence = W.Out.Occurrences.size();
    const uint32_t Id = W.Map.beginClause(
        Var ? W.Map.declaratorText(*Var, D == *S.decl_begin()) : TextRange());
    W.Out.Clauses[Id].Declares = Var;
    if (Var) {
      const uint32_t Declared = W.Map.addVariable(*Var);
      W.Out.Variables[Declared].Clause = Id;
      declare(W, *Var);
      if (!W.isPlain(*Var)) {
        W.Out.Variables[Declared].NamedElsewhere = true;
        ++W.Control.Destructors;
        W.Map.addEffect(0);
      }
      if (!Var->getType()->isReferenceType())
        W.Out.Variables[Declared].Object =
            W.Here.Frames.back().Bindings.lookup(Var).Base;
    } else {
      declareOther(W, *D);
    }
    W.Effects.destroyTemporaries();
    W.Out.Clauses[Id].During.End = W.tick();
    W.Map.endFullExpression(FirstOccurrence);
  }
}

static void walkClauses(WalkState &W, const Expr &E) {
  if (!W.recordsText()) {
    const SaveAndRestore Outer(W.Discarded, W.inUnit() ? &E : W.Discarded);
    evaluate(W, E);
    return;
  }
  if (const auto *Comma = dyn_cast<BinaryOperator>(&E);
      Comma && Comma->isCommaOp()) {
    walkClauses(W, *Comma->getLHS());
    walkClauses(W, *Comma->getRHS());
    return;
  }
  const size_t FirstOccurrence = W.Out.Occurrences.size();
  const uint32_t Id =
      W.Map.beginClause(W.Src.textIn(W.Source.space(), E.getSourceRange()));
  W.Out.Clauses[Id].Evaluates = &E;
  // The last expression of a macro may be its value.
  const bool Used =
      W.Source.Macro &&
      W.Out.Statements[W.Here.Statement].Written == W.Source.Body.back();
  const SaveAndRestore Outer(W.Discarded, Used ? nullptr : &E);
  const Value V = evaluate(W, E);
  if (Used)
    W.Objects.consume(V);
  W.Out.Clauses[Id].During.End = W.tick();
  W.Map.endFullExpression(FirstOccurrence);
  if (isa<CallExpr>(E.IgnoreImplicit()) && E.getType()->isVoidType() &&
      !W.Source.Macro && !W.Here.Obscured)
    W.Map.addOutputs(Id);
}

static void walkReturn(WalkState &W, const ReturnStmt &S) {
  const size_t FirstOccurrence = W.Out.Occurrences.size();
  const Expr *Returned = S.getRetValue();
  if (Returned && W.inUnit() && W.Text.Template.returnsOpen())
    convertToOpen(W, *std::exchange(Returned, nullptr));
  const Value V = Returned ? evaluate(W, *Returned) : Value();
  if (!W.inUnit()) {
    W.Here.Frames.back().Result = V;
    return;
  }
  if (Returned && takesCategory(W.Source.Function->getReturnType()))
    W.Map.markBound(*Returned);
  if (V.Node != NoNode)
    W.Objects.consume(V, false);
  else if (Returned)
    W.Objects.consumeOperand(*Returned, V);
  W.Map.endFullExpression(FirstOccurrence);
  W.Places.expose(Memory);
  ++W.Control.Departures;
  W.Control.jumpTo(nullptr);
}

static void dispatch(WalkState &W, const Stmt &S) {
  if (const auto *List = dyn_cast<CompoundStmt>(&S))
    walkList(W, *List);
  else if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    walkDeclarations(W, *Declarations);
  else if (const auto *E = dyn_cast<Expr>(&S))
    walkClauses(W, *E);
  else if (const auto *Return = dyn_cast<ReturnStmt>(&S))
    walkReturn(W, *Return);
  else if (const auto *Attributed = dyn_cast<AttributedStmt>(&S))
    dispatch(W, *Attributed->getSubStmt());
  else if (!isa<NullStmt>(S) && !walkControl(W, S))
    W.Effects.walkUnknown(S);
}

static void walkGoverned(WalkState &W, const Stmt &S, Prefix Before) {
  // A declaration's names outlive it, so it has no scope of its own.
  if (isa<DeclStmt>(S) && Before.Is != Prefix::Nothing)
    Before.Is = Prefix::Unknown;
  switch (Before.Is) {
  case Prefix::Nothing:
    return dispatch(W, S);
  case Prefix::Condition:
    return branch(W, [&] { dispatch(W, S); }, [] {});
  case Prefix::Parallel:
    return walkParallel(W, S, Before.JoinsLoops, [&] { dispatch(W, S); });
  case Prefix::Unknown:
    W.Effects.forgetEverything();
    dispatch(W, S);
    return W.Effects.forgetEverything();
  }
}

void walk(WalkState &W, const Stmt *S, bool InList) {
  if (!S || W.failed())
    return;
  if (!W.recordsText())
    return dispatch(W, *S);
  const std::optional<unsigned> Begin =
      W.Src.offsetIn(W.Source.space(), S->getBeginLoc());
  W.Hazards.passHazards(W.offsetOf(S->getBeginLoc(), false));
  const VaryingUse *Head = Begin ? W.Text.varyingAt(*Begin) : nullptr;
  const bool IsOneMacro = !W.Source.Macro && S->getBeginLoc().isMacroID() &&
                          S->getEndLoc().isMacroID() &&
                          W.Src.manager().getExpansionLoc(S->getBeginLoc()) ==
                              W.Src.manager().getExpansionLoc(S->getEndLoc());
  // Where a statement has no parts of its own text, its hazards could be
  // anywhere in it.
  const bool IsWhole =
      isa<Expr, DeclStmt, ReturnStmt>(S) || IsOneMacro ||
      (Head && Head->Text.contains(W.offsetOf(S->getEndLoc(), true)));
  // A statement whose text is in another file has not been surveyed, so what
  // precedes it is unknown.
  const bool IsForeign =
      !Begin && S->getBeginLoc().isValid() && !W.Here.Obscured;
  Prefix Before;
  if (IsForeign || (Head && !IsWhole && !isa<OMPExecutableDirective>(S)))
    Before.Is = Prefix::Unknown;
  else if (Begin && !W.Here.Obscured && W.LastPrefixed != *Begin)
    Before = prefixOf(W.LastPrefixed = *Begin, InList, W.Source, W.Src);
  if (W.Control.InJoinedLoops && isa<ForStmt, CXXForRangeStmt>(S))
    Before = {std::max(Before.Is, Prefix::Parallel), true};

  const auto Walk = [&] {
    const uint32_t Id = W.Out.Statements.size();
    W.Out.Statements.push_back(
        {S,
         W.Here.Obscured || Before.Is != Prefix::Nothing || Before.HasPragma
             ? TextRange()
             : W.Map.statementText(*S, InList),
         {W.tick(), None},
         W.Here.Scope,
         W.Control.Block,
         W.Here.Loop,
         InList});
    W.Out.Scopes[W.Here.Scope].Statements.push_back(Id);
    const SaveAndRestore Outer(W.Here.Statement, Id);
    const SaveAndRestore OuterBegan(W.Here.Began, W.tick());
    walkGoverned(W, *S, Before);
    W.Out.Statements[Id].During.End = W.tick();
  };
  const SaveAndRestore WasObscured(W.Here.Obscured,
                                   W.Here.Obscured || IsForeign);
  if (IsWhole)
    W.Hazards.passHazardsAround({W.offsetOf(S->getBeginLoc(), false),
                                 W.offsetOf(S->getEndLoc(), true) + 1},
                                Walk);
  else
    Walk();
}

void walkList(WalkState &W, const CompoundStmt &List, Value *Last) {
  const auto IsOwn = [&](SourceLocation Loc) {
    return Loc.isValid() && W.Src.manager().getFileID(Loc) == W.Source.space();
  };
  const bool OwnBraces = IsOwn(List.getLBracLoc()) && IsOwn(List.getRBracLoc());
  const bool HasCases =
      any_of(List.body(), [](const Stmt *S) { return isa<SwitchCase>(S); });
  W.Map.openScope(OwnBraces && !HasCases ? &List : nullptr);
  for (const Stmt *S : List.body()) {
    if (Last && S == List.body_back() && isa<Expr>(S))
      *Last = evaluate(W, *cast<Expr>(S));
    else
      walk(W, S, true);
  }
  if (W.inUnit() && OwnBraces)
    W.Hazards.passHazards(W.offsetOf(List.getRBracLoc(), false));
  closeScope(W);
}

void test(WalkState &W, const Stmt *Condition) {
  const auto *E = dyn_cast_or_null<Expr>(Condition);
  if (!E)
    return;
  const size_t FirstOccurrence = W.Out.Occurrences.size();
  const auto Evaluate = [&] { W.Objects.consumeOperand(*E, evaluate(W, *E)); };
  if (W.inUnit())
    W.Hazards.passHazardsAround({W.offsetOf(E->getBeginLoc(), false),
                                 W.offsetOf(E->getEndLoc(), true) + 1},
                                Evaluate);
  else
    Evaluate();
  W.Map.endFullExpression(FirstOccurrence);
}

} // namespace simdtidy::source
