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
    const auto Ran = runPasses(W, Loop, [&] {
      Enter();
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
