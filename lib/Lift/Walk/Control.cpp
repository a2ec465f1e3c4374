#include "Lift/Walk/Control.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Statements.h"
#include "Lift/Walk/Unroll.h"
#include "Source/Equalities.h"
#include "clang/AST/StmtOpenMP.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

struct LoopParts {
  const Stmt *Test = nullptr;
  SmallVector<const Stmt *, 2> Body;
  const Expr *Next = nullptr;
  const Stmt *TestVariable = nullptr;
  bool TestsLast = false;
  /// For what only repeats like a loop: walks its body.
  function_ref<void()> Repeats = nullptr;
};

} // namespace

static void walkScoped(WalkState &W, const Stmt *S) {
  W.Map.openScope();
  walk(W, S);
  closeScope(W);
}

/// The equalities are assumed only if the text in Decides is the same in every
/// build.
static void assume(WalkState &W, const Equalities &All, SourceRange Decides) {
  if (All.empty() || !W.inUnit() || W.Source.Macro || W.Here.Obscured ||
      W.varies().ofText(Decides))
    return;
  for (const Equality &Each : All) {
    const Symbol At = W.Here.Frames.back().Bindings.lookup(Each.Variable);
    const std::optional<Type> Ty = W.placeType(Each.Variable->getType());
    const DefId Held = Ty && W.Objects.regionOf(At) != Memory
                           ? W.Places.heldAt(At.Base, {At, *Ty}, W.tick())
                           : None;
    if (Held != None && W.Places[Held].Holds.Node == NoNode &&
        !W.isDependent(*Each.Constant) && !W.varies().ofValue(*Each.Constant))
      W.Control.KnownValues.push_back(
          {At.Base, W.Places[Held].Holds.Sym, Each.Value, W.Here.Scope});
  }
}

static void walkIf(WalkState &W, const IfStmt &S) {
  const auto When = [&](bool Holds) {
    return S.getCond() ? equalitiesWhen(*S.getCond(), Holds, W.Ctx)
                       : Equalities();
  };
  const SourceRange Head(S.getIfLoc(), S.getRParenLoc());
  W.Map.openScope();
  walk(W, S.getInit());
  walk(W, S.getConditionVariableDeclStmt());
  test(W, S.getCond());
  bool ThenLeaves = false;
  branch(
      W,
      [&] {
        assume(W, When(true), Head);
        walk(W, S.getThen());
        ThenLeaves = !W.Control.Reachable;
      },
      [&] {
        assume(W, When(false), Head);
        walk(W, S.getElse());
      });
  closeScope(W);
  // if (n != 4) return;
  if (ThenLeaves && !S.getElse() && !W.Out.HasLabels)
    assume(W, When(false), S.getSourceRange());
}

static void walkLoop(WalkState &W, const Stmt &S, const LoopParts &Parts) {
  const uint32_t Outer = W.Control.Block;
  const unsigned Departed = W.Control.Departures;
  const SaveAndRestore Jumps(W.Control.LoopJumps, 0U);
  Arrivals Exits{{}, W.Control.Destructors};
  Arrivals Repeats{{}, W.Control.Destructors};
  const SaveAndRestore OuterBreaks(W.Control.Breaks, &Exits);
  const SaveAndRestore OuterContinues(W.Control.Continues, &Repeats);
  const auto *Literal = dyn_cast_or_null<Expr>(Parts.Test);
  bool Truth = true;
  if (Parts.TestsLast && Literal &&
      isa<IntegerLiteral, CXXBoolLiteralExpr>(Literal->IgnoreParenImpCasts()) &&
      Literal->EvaluateAsBooleanCondition(Truth, W.Ctx) && !Truth) {
    // do { } while (0) is a pair of braces that a break can leave.
    walkScoped(W, Parts.Body.front());
    W.Control.arrive(Repeats);
  } else {
    const SaveAndRestore OuterLoop(W.Here.Loop, W.Here.Statement);
    Loop Record{W.Here.Statement, W.tick()};
    SmallVector<std::pair<RegionId, uint32_t>> Written;
    for (const RegionId Region : W.Objects.regionsWrittenIn(S))
      Written.emplace_back(Region, W.Places.openLoop(Region));
    if (W.Facts.LoopsChangingMode.contains(&S))
      W.Effects.changeFloatMode();
    Record.Repeats.Begin = W.tick();
    W.Control.OpenLoops.push_back(&S);
    const auto Test = [&] {
      W.Control.newBlock();
      walk(W, Parts.TestVariable);
      test(W, Parts.Test);
      Exits.push_back(W.Places.state());
    };
    if (!Parts.TestsLast)
      Test();
    // The text of a for's last part comes before its body.
    if (Parts.Next && W.inUnit())
      W.Hazards.passHazards(W.offsetOf(Parts.Next->getEndLoc(), true) + 1);
    W.Control.newBlock();
    Record.BodyBlock = W.Control.Block;
    W.Map.openScope();
    for (const Stmt *Part : Parts.Body)
      walk(W, Part);
    if (Parts.Repeats)
      Parts.Repeats();
    closeScope(W);
    W.Control.arrive(Repeats);
    W.Control.newBlock();
    test(W, Parts.Next);
    if (Parts.TestsLast)
      Test();
    for (const auto &[Region, Opened] : Written)
      W.Places.closeLoop(Region, Opened);
    W.Control.OpenLoops.pop_back();
    Record.Repeats.End = W.tick();
    Record.HasJumps = Parts.Repeats || W.Control.LoopJumps != 0 ||
                      Departed != W.Control.Departures;
    W.Out.Loops.push_back(Record);
    W.Control.Reachable = false;
    W.Control.newBlock();
  }
  W.Control.arrive(Exits);
  if (Departed == W.Control.Departures)
    W.Control.Block = Outer;
}

static void walkSwitch(WalkState &W, const SwitchStmt &S) {
  walk(W, S.getInit());
  walk(W, S.getConditionVariableDeclStmt());
  test(W, S.getCond());
  Arrivals Exits{{W.Places.state()}, W.Control.Destructors};
  const SaveAndRestore OuterBreaks(W.Control.Breaks, &Exits);
  W.Control.OpenSwitches.push_back(
      {W.Places.state(), W.Control.OpenLoops.size(), &S});
  W.Control.jumpTo(nullptr);
  walkScoped(W, S.getBody());
  W.Control.OpenSwitches.pop_back();
  W.Control.arrive(Exits);
  W.Control.newBlock();
}

static void walkCase(WalkState &W, const SwitchCase &S) {
  if (W.Control.OpenSwitches.empty() ||
      W.Control.OpenSwitches.back().LoopDepth != W.Control.OpenLoops.size()) {
    return W.failIf(true, "a case label lies inside a loop (Duff's device)");
  }
  const OpenSwitch &Open = W.Control.OpenSwitches.back();
  const bool IsFallenInto = W.Control.Reachable;
  W.Control.arrive(Open.Entry);
  std::erase_if(W.Control.KnownValues, [&](const KnownValue &Each) {
    return W.Out.Scopes[Each.Scope].During.Begin >= Open.Entry;
  });
  if (!IsFallenInto && is_contained(Open.Written->getBody()->children(), &S))
    assume(W, equalitiesAt(S, *Open.Written->getCond(), W.Ctx),
           Open.Written->getSourceRange());
  ++W.Control.LoopJumps;
  W.Control.newBlock();
  walk(W, S.getSubStmt(), W.Out.Statements[W.Here.Statement].InList);
}

static void walkTry(WalkState &W, const CXXTryStmt &S) {
  Arrivals Thrown{{W.Places.state()}};
  Arrivals Exits;
  ++W.Control.Departures;
  W.Control.newBlock();
  {
    const SaveAndRestore OuterThrows(W.Control.Throws, &Thrown);
    walk(W, S.getTryBlock());
  }
  for (unsigned I = 0; I < S.getNumHandlers(); ++I) {
    W.Control.jumpTo(W.Control.Reachable ? &Exits : nullptr);
    W.Control.arrive(Thrown);
    W.Effects.runUnknownCode();
    walkScoped(W, S.getHandler(I)->getHandlerBlock());
  }
  W.Control.arrive(Exits);
  W.Control.newBlock();
}

bool walkControl(WalkState &W, const Stmt &S) {
  if (isa<BreakStmt, ContinueStmt>(S)) {
    Arrivals *Target =
        isa<BreakStmt>(S) ? W.Control.Breaks : W.Control.Continues;
    ++W.Control.LoopJumps;
    if (Target && Target->Destructors < W.Control.Destructors)
      W.Effects.runUnknownCode();
    W.Control.jumpTo(Target);
    return true;
  }
  if (isa<GotoStmt, IndirectGotoStmt>(S)) {
    if (const auto *Computed = dyn_cast<IndirectGotoStmt>(&S))
      test(W, Computed->getTarget());
    W.Places.exposeAll();
    ++W.Control.Departures;
    W.Control.jumpTo(nullptr);
    return true;
  }
  if (const auto *Label = dyn_cast<LabelStmt>(&S)) {
    W.Effects.label();
    walk(W, Label->getSubStmt(), W.Out.Statements[W.Here.Statement].InList);
    return true;
  }
  if (const auto *Case = dyn_cast<SwitchCase>(&S)) {
    walkCase(W, *Case);
    return true;
  }

  if (const auto *If = dyn_cast<IfStmt>(&S)) {
    walkIf(W, *If);
    return true;
  }

  if (walkCounted(W, S))
    return true;

  bool Understood = true;
  W.Map.openScope();
  if (const auto *For = dyn_cast<ForStmt>(&S)) {
    walk(W, For->getInit());
    if (!walkAsClangUnrolls(W, *For))
      walkLoop(W, S,
               {For->getCond(),
                {For->getBody()},
                For->getInc(),
                For->getConditionVariableDeclStmt()});
  } else if (const auto *While = dyn_cast<WhileStmt>(&S)) {
    walkLoop(W, S,
             {While->getCond(),
              {While->getBody()},
              nullptr,
              While->getConditionVariableDeclStmt()});
  } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
    walkLoop(W, S, {Do->getCond(), {Do->getBody()}, nullptr, nullptr, true});
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(&S)) {
    walk(W, Range->getInit());
    walk(W, Range->getRangeStmt());
    walk(W, Range->getBeginStmt());
    walk(W, Range->getEndStmt());
    walkLoop(W, S,
             {Range->getCond(),
              {Range->getLoopVarStmt(), Range->getBody()},
              Range->getInc()});
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S)) {
    walkSwitch(W, *Switch);
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(&S)) {
    walkTry(W, *Try);
  } else if (const auto *Parallel = dyn_cast<OMPExecutableDirective>(&S)) {
    walkParallel(W, S, false, [&] {
      if (Parallel->hasAssociatedStmt())
        walk(W, Parallel->getRawStmt());
    });
  } else {
    Understood = false;
  }
  closeScope(W);
  return Understood;
}

/// Each thread runs the statement, as each turn of a loop would.
void walkParallel(WalkState &W, const Stmt &S, bool JoinsLoops,
                  function_ref<void()> Body) {
  const SaveAndRestore Joined(W.Control.InJoinedLoops, JoinsLoops);
  W.Out.Statements[W.Here.Statement].IsParallel = true;
  W.Effects.runUnknownCode();
  W.Map.openScope();
  W.Out.Scopes[W.Here.Scope].IsParallel = true;
  walkLoop(W, S, {.Repeats = Body});
  closeScope(W);
  W.Places.exposeAll();
  W.Effects.runUnknownCode();
}

/// A local vector that both arms leave as the same constant is still that
/// constant. Compilers see this, and fold whatever is done to it.
static void keepAgreedConstants(Store &Places, Graph &Flow, size_t FirstWrite,
                                Time ThenEnd, Time ElseEnd, Time Now,
                                function_ref<NodeId(Type)> AddInput) {
  for (const size_t Index : seq(FirstWrite, Places.definitions().size())) {
    const RegionId Region = Places[Index].Region;
    const Place Where = Places[Index].Where;
    const auto NodeAt = [&](Time When) {
      const DefId Held = Places.heldAt(Region, Where, When);
      return Held == None ? NoNode : Places[Held].Holds.Node;
    };
    const NodeId Left = NodeAt(ThenEnd), Right = NodeAt(ElseEnd);
    if (Region == Memory || !Where.Ty.isVector() || Left == NoNode ||
        Right == NoNode || NodeAt(Now) != NoNode || !Flow[Left].isKnown() ||
        Flow[Left].Value != Flow[Right].Value ||
        Places.lookUp(Region, Where) != None)
      continue;
    const NodeId Joined = AddInput(Where.Ty);
    Flow[Joined].Value = Flow[Left].Value;
    Places.addFound(Region, Where, {Joined});
  }
}

void branch(WalkState &W, function_ref<void()> Then,
            function_ref<void()> Else) {
  const uint32_t Outer = W.Control.Block;
  const unsigned Jumps = W.Control.Departures + W.Control.LoopJumps;
  const Store::State Entry = W.Places.state();
  const auto Take = [&](function_ref<void()> Arm) {
    W.Control.Reachable = true;
    W.Control.newBlock();
    W.Map.openScope();
    Arm();
    closeScope(W);
  };
  const size_t FirstWrite = W.Places.definitions().size();
  Arrivals FromThen;
  Take(Then);
  const Time ThenEnd = W.tick();
  if (W.Control.Reachable)
    FromThen.push_back(W.Places.state());
  W.Places.restore(Entry);
  Take(Else);
  const Time ElseEnd = W.tick();
  const bool BothArrive = W.Control.Reachable && !FromThen.empty();
  W.Control.arrive(FromThen);
  if (BothArrive)
    keepAgreedConstants(W.Places, W.Flow, FirstWrite, ThenEnd, ElseEnd,
                        W.tick(),
                        [&](Type Ty) { return W.Nodes.addInput(Ty); });
  W.Control.newBlock();
  if (Jumps == W.Control.Departures + W.Control.LoopJumps)
    W.Control.Block = Outer;
}

} // namespace simdtidy::source
