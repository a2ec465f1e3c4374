// A helper, run alone on vectors of its own.
#include "Graph/Roles.h"
#include "Lift/Helpers.h"
#include "Lift/Statements.h"
#include "Lift/Vocabulary.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static SmallVector<QualType, 2> operandTypesOf(const FunctionDecl &Function) {
  SmallVector<QualType, 2> Types;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Method && !Method->isStatic())
    Types.push_back(Method->getFunctionObjectParameterReferenceType());
  for (const ParmVarDecl *Parameter : Function.parameters())
    Types.push_back(Parameter->getType());
  return Types;
}

/// NoNode if it does more than give that node.
static NodeId run(WalkState &W, const FunctionDecl &Function,
                  ArrayRef<QualType> Takes) {
  CallFrame Own{.Function = &Function, .Call = W.Source.Body[0]->getBeginLoc()};
  const size_t Objects = Takes.size() - Function.getNumParams();
  for (const auto [Index, T] : enumerate(Takes)) {
    const QualType Vector = soleVectorOf(T, W.Ctx);
    const Symbol At = W.Objects.newObject(&T, T);
    W.Objects.write(At, Vector, {W.Nodes.addInput(*graphType(Vector, W.Ctx))});
    (Index < Objects ? Own.This
                     : Own.Bindings[Function.getParamDecl(Index - Objects)]) =
        At;
  }
  const Time Begin = W.tick();
  W.Here.Frames.push_back(std::move(Own));
  walk(W, Function.getBody());
  Value Result = W.Here.Frames.back().Result;
  const QualType Gives = Function.getReturnType();
  if (Gives->isRecordType())
    Result = W.Objects.read(Result.Sym, soleVectorOf(Gives, W.Ctx));
  // What it takes is constant or a copy, so only memory can be changed.
  const bool Acts = any_of(during(W.Out.Effects, {Begin, None}),
                           [](const Effect &E) { return E.Born == 0; });
  return Acts || W.failed() ? NoNode : Result.Node;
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

std::optional<Word> liftWord(const FunctionDecl &Callee, const Unit &Caller,
                             Sources &Src, FloatModes &Modes,
                             ViewOptions View) {
  const ASTContext &Ctx = Src.context();
  const FunctionDecl *Function = Callee.getDefinition();
  const auto IsVector = [&](QualType T) {
    const QualType Held = soleVectorOf(T.getNonReferenceType(), Ctx);
    return !Held.isNull() && graphType(Held, Ctx) &&
           (!T->isReferenceType() ||
            T.getNonReferenceType().isConstQualified());
  };
  if (!Function || !Function->getIdentifier() || Function->isDependentContext())
    return std::nullopt;
  Word New{.Function = Function, .Takes = operandTypesOf(*Function)};
  const QualType Gives = Function->getReturnType();
  if (New.Takes.empty() || New.Takes.size() > 2 ||
      !all_of(New.Takes, IsVector) || Gives->isReferenceType() ||
      !(IsVector(Gives) || Gives->isArithmeticType()))
    return std::nullopt;
  for (QualType &T : New.Takes)
    T = T.getNonReferenceType().getUnqualifiedType();

  const Survey Text(Caller, Src);
  Lifted Out(Caller);
  UnitFacts Facts(View);
  Position Here{{{Caller.Function}}};
  WalkState W({Out, Text, Facts, Src, Modes, Here});
  NodeId Result = NoNode;
  New.Assumes = W.variesInHelpers().assumptions().record([&] {
    if (canLookInto(W, *Function, Caller.Body[0]->getBeginLoc()))
      Result = run(W, *Function, New.Takes);
  });
  std::optional<Graph> Code = Result == NoNode || Facts.Changed
                                  ? std::nullopt
                                  : codeOf(Out.Flow, Result, New.Takes.size());
  if (!Code || any_of(Code->nodes(), [](const Node &N) {
        return N.isCall() && N.Row->IsForeign;
      }))
    return std::nullopt;
  New.Code = std::move(*Code);
  New.Row.Meaning = Family::ShuffleVector;
  New.Row.IsWord = true;
  New.Row.Result = Out.Flow[Result].Ty;
  for (NodeId Id = 0; Id < New.Takes.size(); ++Id)
    New.Row.Operands.push_back(Out.Flow[Id].Ty);
  return New;
}

} // namespace simdtidy::source
