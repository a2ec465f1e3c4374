#include "Lift/Walk/Unroll.h"
#include "Lift/LiftLimits.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Helpers.h"
#include "Lift/Walk/Statements.h"
#include "Source/CountedLoop.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Gives the passes that it ran, and whether that was all of them.
static std::pair<unsigned, bool> runPasses(WalkState &W, const ForStmt &S,
                                           function_ref<void()> RunPass) {
  for (unsigned Pass = 0;; ++Pass) {
    const Value GoesOn = evaluate(W, *S.getCond());
    if (GoesOn.Node != NoNode || !GoesOn.Sym.isConstant() || W.failed() ||
        W.Control.LoopJumps)
      return {Pass, false};
    if (!GoesOn.Sym.Offset)
      return {Pass, true};
    if (Pass == MaxUnrolledPasses || W.Flow.size() > MaxUnrolledNodes)
      return {Pass, false};
    RunPass();
  }
}

/// Its statements are not walked as such, so nothing may hide among them.
static bool isPlainText(WalkState &W, const Stmt &S) {
  const TextRange Text = W.Src.textIn(W.Source.space(), S.getSourceRange());
  return !Text.empty() && !W.Here.Obscured && !W.Control.InJoinedLoops &&
         !W.Out.Statements[W.Here.Statement].IsParallel &&
         !W.varies().ofText(S.getSourceRange()) &&
         !hasControlFlow(S, W, /*MayCount=*/true) &&
         none_of(W.Text.Hazards,
                 [&](const Hazard &H) { return Text.contains(H.Offset); });
}

bool walkCounted(WalkState &W, const Stmt &S) {
  const std::optional<unsigned> Passes =
      W.Facts.View.Has == ViewOptions::Unrolled ? passesOf(S, W.Ctx)
                                                : std::nullopt;
  const bool IsOutermost = W.recordsText();
  if (!Passes ||
      (IsOutermost && (W.Facts.Rolled.contains(&S) || !isPlainText(W, S))))
    return false;
  const auto &Loop = cast<ForStmt>(S);
  const uint32_t Id = IsOutermost ? W.Map.beginClause(W.Src.textIn(
                                        W.Source.space(), S.getSourceRange()))
                                  : None;
  {
    const SaveAndRestore Jumps(W.Control.LoopJumps, 0U);
    const SaveAndRestore Outer(W.Here.Pass);
    const auto Enter = [&] {
      if (W.inUnit())
        W.Here.Pass = ++W.Passes;
    };
    Enter();
    walk(W, Loop.getInit());
    const SaveAndRestore OuterCounters(W.Here.Counters);
    const Expr &Counter = *cast<BinaryOperator>(Loop.getCond())->getLHS();
    const auto Ran = runPasses(W, Loop, [&] {
      Enter();
      const auto *Named = dyn_cast<DeclRefExpr>(Counter.IgnoreParenImpCasts());
      if (const Value Now = evaluate(W, Counter);
          Named && Now.Node == NoNode && Now.Sym.isConstant())
        W.Here.Counters[Named->getDecl()] = Now.Sym.Offset;

      walk(W, Loop.getBody());
      walk(W, Loop.getInc());
    });
    // The loop did not run as it was counted. The next walk leaves it rolled.
    if (Ran != std::pair(*Passes, true))
      W.Facts.Changed |=
          W.Facts.Rolled
              .insert(W.inUnit() ? W.Out.Statements[W.Here.Statement].Written
                                 : W.Here.Frames.back().Function->getBody())
              .second;
  }
  if (IsOutermost) {
    W.Out.Clauses[Id].Evaluates = Loop.getCond();
    W.Out.Clauses[Id].During.End = W.tick();
    W.Map.addOutputs(Id);
  }
  return true;
}

/// Of an expression that is made of counters and numbers.
static std::optional<int64_t> numberOf(const Expr &Whole, const WalkState &W) {
  const Expr *E = Whole.IgnoreParenImpCasts();
  if (const auto *Literal = dyn_cast<IntegerLiteral>(E);
      Literal && E->getBeginLoc().isFileID() &&
      E->getType()->isSpecificBuiltinType(BuiltinType::Int) &&
      Literal->getValue().ult(INT16_MAX))
    return Literal->getValue().getZExtValue();
  if (const auto *Named = dyn_cast<DeclRefExpr>(E);
      Named && W.Here.Counters.contains(Named->getDecl()))
    return W.Here.Counters.at(Named->getDecl());
  const auto *Both = dyn_cast<BinaryOperator>(E);
  const auto Left = Both ? numberOf(*Both->getLHS(), W) : std::nullopt,
             Right = Left ? numberOf(*Both->getRHS(), W) : std::nullopt;
  if (!Right || !is_contained({BO_Add, BO_Mul}, Both->getOpcode()) ||
      std::max(*Left, *Right) > INT16_MAX)
    return std::nullopt;
  return Both->getOpcode() == BO_Add ? *Left + *Right : *Left * *Right;
}

/// Notes the text to put in place of each part that counters decide. False if a
/// macro hides one, or if it names another of the loop's own variables.
static bool findNumbers(const Stmt &S, WalkState &W,
                        std::map<TextRange, std::string> &Numbers) {
  const auto RangeOf = [&](const Stmt &Part) {
    return W.Src.textIn(W.Source.space(), Part.getSourceRange());
  };
  const auto *E = dyn_cast<Expr>(&S);
  if (const auto Value = E && !isa<IntegerLiteral>(E->IgnoreImpCasts())
                             ? numberOf(*E, W)
                             : std::nullopt) {
    Numbers[RangeOf(S)] = itostr(*Value);
    return !RangeOf(S).empty() && *Value >= 0;
  }
  if (const auto *Named = dyn_cast<DeclRefExpr>(&S))
    return !isa<VarDecl>(Named->getDecl()) ||
           W.Src.manager().isBeforeInTranslationUnit(
               Named->getDecl()->getLocation(),
               W.Out.Statements[W.Here.Statement].Written->getBeginLoc());
  const auto *Sum = dyn_cast<BinaryOperator>(&S);
  if (Sum && Sum->getOpcode() == BO_Add && numberOf(*Sum->getRHS(), W) == 0 &&
      !RangeOf(*Sum->getLHS()).empty() && !RangeOf(S).empty()) {
    Numbers[{RangeOf(*Sum->getLHS()).End, RangeOf(S).End}] = "";
    return findNumbers(*Sum->getLHS(), W, Numbers);
  }
  return all_of(S.children(), [&](const Stmt *Child) {
    return !Child || findNumbers(*Child, W, Numbers);
  });
}

void noteAccessInPass(WalkState &W, NodeId Id, const Expr &Written,
                      Span During) {
  const TextRange Where =
      W.Src.textIn(W.Source.space(), Written.getSourceRange());
  std::map<TextRange, std::string> Numbers;
  if (W.Source.Macro || Where.empty() || W.File.text(Where).contains('\n') ||
      !findNumbers(Written, W, Numbers))
    return;
  std::string Text = W.File.text(Where).str();
  for (const auto &[Range, Number] : reverse(Numbers))
    Text.replace(Range.Begin - Where.Begin, Range.End - Range.Begin, Number);
  if (W.Flow[Id].isStore())
    W.Out.Nodes[Id].Stored = W.Places.definitions().size() - 1;
  W.Out.Nodes[Id].InPass = W.Out.Occurrences.size();
  W.Out.Occurrences.push_back(
      {.Node = Id,
       .Written = &Written,
       .Text = Where,
       .During = During,
       .FullEnd = During.End,
       .Statement = W.Here.Statement,
       .Scope = W.Out.Statements[W.Here.Statement].Scope,
       .Block = W.Control.Block,
       .Computes = true,
       .Primary = true,
       .InPass = Text,
       .Counters = to_vector<0>(make_first_range(W.Here.Counters))});
}

bool walkAsClangUnrolls(WalkState &W, const ForStmt &S) {
  if (W.Facts.View.Has != ViewOptions::AsClangUnrolls ||
      W.Facts.Rolled.contains(&S) || !S.getCond() || S.getConditionVariable())
    return false;
  const SaveAndRestore Jumps(W.Control.LoopJumps, 0U);
  const SaveAndRestore<Arrivals *> Breaks(W.Control.Breaks, nullptr),
      Continues(W.Control.Continues, nullptr);
  const auto [Passes, IsWhole] = runPasses(W, S, [&] {
    W.Map.openScope();
    walk(W, S.getBody());
    closeScope(W);
    test(W, S.getInc());
  });
  if (!IsWhole && Passes > 0)
    W.Facts.Changed |= W.Facts.Rolled.insert(&S).second;
  return IsWhole || Passes > 0;
}

} // namespace simdtidy::source
