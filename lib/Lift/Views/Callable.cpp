#include "Lift/Views/Callable.h"
#include "Graph/Roles.h"
#include "Lift/Walk/Helpers.h"
#include "Lift/Walk/Statements.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Runs the helper on vectors of its own. NoNode if it does more than give that
/// node.
static NodeId run(WalkState &W, const FunctionDecl &Function) {
  CallFrame Own{.Function = &Function, .Call = W.Source.Body[0]->getBeginLoc()};
  for (const ParmVarDecl *Parameter : Function.parameters()) {
    const QualType T = Parameter->getType().getNonReferenceType();
    const Symbol At = Own.Bindings[Parameter] =
        W.Objects.newObject(Parameter, T);
    W.Objects.write(At, T, {W.Nodes.addInput(*graphType(T, W.Ctx))});
  }
  const Time Begin = W.tick();
  W.Here.Frames.push_back(std::move(Own));
  walk(W, Function.getBody());
  // What it takes is constant or a copy, so only memory can be changed.
  const bool Acts = any_of(during(W.Out.Effects, {Begin, None}),
                           [](const Effect &E) { return E.Born == 0; });
  return Acts || W.failed() ? NoNode : W.Here.Frames.back().Result.Node;
}

/// With every operand, read or not.
static std::optional<Graph> codeOf(Graph Flow, NodeId Result, size_t Operands) {
  Flow.clearResults();
  Flow.addResult(Result);
  for (NodeId Id = 0; Id < Operands; ++Id)
    Flow.addResult(Id);
  Graph Code = pruned(Flow);
  const simdtidy::Result Own = Code.results().front();
  Code.clearResults();
  Code.addResult(Own);
  const auto IsInput = [](const Node &N) { return N.Kind == NodeKind::Input; };
  return static_cast<size_t>(count_if(Code.nodes(), IsInput)) == Operands
             ? std::optional(std::move(Code))
             : std::nullopt;
}

/// Whether it takes one or two vectors that it cannot change, and gives a
/// value.
static bool takesOnlyVectors(const FunctionDecl &Function) {
  const auto IsVector = [&](const ParmVarDecl *Parameter) {
    const QualType T = Parameter->getType(), Held = T.getNonReferenceType();
    return Held->isVectorType() && graphType(Held, Function.getASTContext()) &&
           (!T->isReferenceType() || Held.isConstQualified());
  };
  const QualType Gives = Function.getReturnType();
  return is_contained({1U, 2U}, Function.getNumParams()) &&
         all_of(Function.parameters(), IsVector) &&
         (Gives->isVectorType() || Gives->isArithmeticType());
}

static std::optional<CallableHelper> liftHelper(const FunctionDecl &Function,
                                                const Unit &Caller,
                                                Sources &Src,
                                                FloatModes &Modes) {
  const Survey Text(Caller, Src);
  Lifted Out(Caller);
  UnitFacts Facts({});
  Position Here{{{Caller.Function}}};
  WalkState W({Out, Text, Facts, Src, Modes, Here});
  const NodeId Result = canLookInto(W, Function, Caller.Body[0]->getBeginLoc())
                            ? run(W, Function)
                            : NoNode;
  std::optional<Graph> Code =
      Result == NoNode || Facts.Changed
          ? std::nullopt
          : codeOf(Out.Flow, Result, Function.getNumParams());
  if (!Code || stepsOf(*Code).size() < 2 ||
      any_of(Code->nodes(),
             [](const Node &N) { return N.isCall() && N.Row->IsForeign; }))
    return std::nullopt;
  CallableHelper New{&Function, std::move(*Code)};
  New.Row.Meaning = Family::ShuffleVector;
  New.Row.IsHelper = true;
  New.Row.Result = Out.Flow[Result].Ty;
  for (NodeId Id = 0; Id < Function.getNumParams(); ++Id)
    New.Row.Operands.push_back(Out.Flow[Id].Ty);
  return New;
}

/// Whether every build of the unit can call it by its name.
static bool isCallable(const FunctionDecl &Helper, const Timeline &Line) {
  Sources &Src = Line.sources();
  const SourceLocation Use = Line.unit().Source.Body[0]->getBeginLoc(),
                       Declared = Helper.getCanonicalDecl()->getLocation();
  const Branches Around = Src.branchesOf(Use);
  return Helper.getIdentifier() && !Helper.isDeprecated() &&
         !isa<CXXMethodDecl>(Helper) && !Helper.getPrimaryTemplate() &&
         Src.roleAt(Helper.getLocation()) == FileRole::Project &&
         !Line.declares(Helper.getName()) &&
         Src.manager().isBeforeInTranslationUnit(Declared, Use) &&
         all_of(Src.branchesOf(Declared),
                [&](const Branch *Each) { return implies(Around, *Each); });
}

using NamesOfHelpers = MapVector<const FunctionDecl *, const DeclRefExpr *>;

static void findHelpers(const Stmt &S, NamesOfHelpers &Found) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S))
    if (const auto *Function = dyn_cast<FunctionDecl>(Name->getDecl());
        Function && Function->getDefinition())
      Found[Function->getDefinition()] = Name;
  for (const Stmt *Child : S.children())
    if (Child)
      findHelpers(*Child, Found);
}

std::vector<CallableHelper> helpersCalledBy(const Timeline &Line,
                                            FloatModes &Modes) {
  const Unit &Caller = Line.unit().Source;
  NamesOfHelpers Named;
  for (const Stmt *S : Caller.Body)
    findHelpers(*S, Named);
  std::vector<CallableHelper> All;
  for (const auto &[Function, Name] : Named) {
    if (!takesOnlyVectors(*Function) || !isCallable(*Function, Line))
      continue;
    std::optional<CallableHelper> New =
        liftHelper(*Function, Caller, Line.sources(), Modes);
    if (!New)
      continue;
    const TextRange Scope = Line.sources().textIn(
        Caller.space(), Name->getQualifierLoc().getSourceRange());
    New->Row.Name = (Line.file().text(Scope) + Function->getName()).str();
    All.push_back(std::move(*New));
  }
  return All;
}

} // namespace simdtidy::source
