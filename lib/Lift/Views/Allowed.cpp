#include "Lift/Views/Allowed.h"
#include "Graph/Roles.h"
#include "Lift/LiftLimits.h"
#include "Lift/Views/Tallies.h"
#include "Source/CountedLoop.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace simdtidy::source {

std::vector<Carried> findCarried(const Timeline &Line, const Loop &In) {
  const Lifted &Unit = Line.unit();
  const ArrayRef<Definition> Defs = Unit.Places.definitions();
  std::map<uint32_t, SmallVector<DefId, 1>> Found;
  for (const auto *Def = partition_point(
           Defs,
           [&](const Definition &D) { return D.When < In.Repeats.Begin; });
       Def != Defs.end() && Def->When < In.Repeats.End; ++Def)
    if (Def->Found && Def->Region != Memory)
      Found[Line.variableOf(Def->Region)].push_back(Def - Defs.begin());
  std::vector<Carried> All;
  for (const auto &[Id, Tops] : Found) {
    if (Id == None || Tops.size() != 1)
      continue;
    const Variable &Var = Unit.Variables[Id];
    const Definition &Top = Defs[Tops.front()];
    const DefId Bottom =
        Unit.Places.heldAt(Top.Region, Top.Where, In.Repeats.End);
    if (!Var.Decl->getType()->isVectorType() || !Top.Where.Ty.isVector() ||
        Var.NamedElsewhere || Var.KeptForOtherBuilds || Top.Exposed ||
        Var.Visible.Begin > In.Repeats.Begin || Bottom == None ||
        Defs[Bottom].Found || Unit.Flow[Top.Holds.Node].Block != In.BodyBlock ||
        !Unit.Places.unchanged(Top.Region, In.Repeats.Begin, Top.When) ||
        Defs[Bottom].Holds.Node == NoNode ||
        any_of(during(Unit.Mentions, {Defs[Bottom].When, In.Repeats.End}),
               [&, Id = Id](const Mention &M) { return M.Variable == Id; }))
      continue;
    All.push_back(
        {Id, Tops.front(), Bottom, Top.Holds.Node, Defs[Bottom].Holds.Node});
  }
  return All;
}

static NodeConstraints constraintsOf(NodeId Id, const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const Provenance &From = Unit.Nodes[Id];
  // A value that is overwritten in time can still be saved in a temporary.
  const bool Nameable =
      Unit.Flow[Id].isKnown() || !From.Occurrences.empty() || From.Pass ||
      any_of(From.Definitions, [&](DefId Def) {
        return Line.variableOf(Unit.Places[Def].Where.At.Base) != None ||
               Line.nameOfPlace(Def, Unit.Places[Def].When);
      });
  // In a loop, the text that all passes share may be changed.
  const Node &N = Unit.Flow[Id];
  return {.Replaceable = N.isCall() && ((From.Pass && N.Ty.isVector()) ||
                                        Line.rootOccurrence(Id) != None),
          .Nameable = Nameable,
          .GivenConstant = From.GivenConstant,
          .HelperCall = From.HelperCall,
          .Pass = From.Pass,
          .InWrapper = From.InWrapper};
}

CallText textOfCall(const Lifted &Unit, NodeId Id) {
  const Provenance &From = Unit.Nodes[Id];
  CallText Text{{From.Used}, Unit.Flow[Id].Row};
  append_range(Text.first, make_second_range(From.Helpers));
  return Text;
}

/// Statements are alike if they have the same steps, and parallel if none reads
/// another's.
static void findRuns(const Timeline &Line, Constraints &Allowed) {
  const Lifted &Unit = Line.unit();
  std::map<uint32_t, SmallVector<NodeId, 2>> Steps;
  for (const Node *N : stepsOf(Unit.Flow)) {
    const NodeId Id = N - Unit.Flow.nodes().data();
    if (const uint32_t Part = Line.clauseAt(Unit.Nodes[Id].Made); Part != None)
      Steps[Allowed.Nodes[Id].Statement = Unit.Clauses[Part].Statement]
          .push_back(Id);
  }
  struct OpenRun {
    uint32_t Number = 0, Last = 0;
  };
  std::map<std::pair<uint32_t, SmallVector<const Intrinsic *, 2>>, OpenRun>
      Open;
  std::vector<uint32_t> Lengths = {0};
  for (const auto &[Statement, Ids] : Steps) {
    OpenRun &Run = Open[{
        Unit.Statements[Statement].Scope,
        map_to_vector<2>(Ids, [&](NodeId Id) { return Unit.Flow[Id].Row; })}];
    const auto ReadsRun = [&](NodeId Id) {
      return any_of(Unit.Flow[Id].Operands, [&](NodeId Operand) {
        return Allowed.Nodes[Operand].Run == Run.Number;
      });
    };
    if (!Run.Number || Statement - Run.Last > MaxRunStride ||
        any_of(Ids, ReadsRun)) {
      Run.Number = Lengths.size();
      Lengths.push_back(0);
    }
    Run.Last = Statement;
    ++Lengths[Run.Number];
    for (const NodeId Id : Ids)
      Allowed.Nodes[Id].Run = Run.Number;
  }
  for (NodeConstraints &Each : Allowed.Nodes)
    Each.RunLength = Lengths[Each.Run];
}

/// Numbers the statements that have steps, and the same tokens as others.
static void findRounds(const Timeline &Line, Constraints &Allowed) {
  std::map<std::string, std::set<uint32_t>> ByText;
  std::set<uint32_t> WithSteps;
  for (const NodeConstraints &Each : Allowed.Nodes)
    if (Each.Run)
      WithSteps.insert(Each.Statement);
  for (const uint32_t Id : WithSteps) {
    std::string Text;
    for (const RawToken &Tok :
         Line.file().tokensIn(Line.unit().Statements[Id].Text))
      Text += Line.file().lexeme(Tok).str() + " ";
    ByText[Text].insert(Id);
  }
  std::map<uint32_t, std::pair<uint32_t, uint32_t>> Rounds;
  for (const auto &[Text, Ids] : ByText)
    for (const uint32_t Id : Ids)
      if (Ids.size() > 1 && !Text.empty())
        Rounds[Id] = {*Ids.begin() + 1, Ids.size()};
  for (NodeConstraints &Each : Allowed.Nodes)
    if (Each.Run && Rounds.contains(Each.Statement))
      std::tie(Each.Round, Each.RoundCount) = Rounds[Each.Statement];
}

/// Whether some loop compares its counter with a constant.
static bool mayUnroll(const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  return any_of(Unit.Loops, [&](const Loop &Each) {
    const auto *For =
        dyn_cast<clang::ForStmt>(Unit.Statements[Each.Statement].Written);
    const auto *Test = dyn_cast_or_null<clang::BinaryOperator>(
        For && For->getCond() ? For->getCond()->IgnoreParenImpCasts()
                              : nullptr);
    return Test && !Test->isValueDependent() &&
           Test->getRHS()->isEvaluatable(Line.sources().context());
  });
}

static std::shared_ptr<const UnrolledFunction> unroll(const Timeline &Line,
                                                      FloatModes &Modes) {
  const Lifted &Unit = Line.unit();
  const std::unique_ptr<Lifted> Whole =
      !Unit.Source.Macro && mayUnroll(Line)
          ? lift(Unit.Source, Line.sources(), Modes,
                 {ViewOptions::AsClangUnrolls})
                .Unit
          : nullptr;
  if (!Whole || Whole->Flow.size() <= Unit.Flow.size())
    return nullptr;
  std::map<CallText, SmallVector<NodeId, 0>> ByText;
  for (const NodeId Id : seq(Whole->Flow.size()))
    if (Whole->Flow[Id].isCall())
      ByText[textOfCall(*Whole, Id)].push_back(Id);
  auto Unrolled = std::make_shared<UnrolledFunction>(std::move(Whole->Flow));
  for (const NodeId Id : seq(Unit.Flow.size()))
    Unrolled->Copies.push_back(ByText[textOfCall(Unit, Id)]);
  return Unrolled;
}

static NodeId firstNodeFrom(Time When, const Lifted &Unit) {
  return partition_point(
             Unit.Nodes,
             [&](const Provenance &From) { return From.Made < When; }) -
         Unit.Nodes.begin();
}

Constraints constraintsOf(const Timeline &Line, FloatModes &Modes,
                          bool IsWholeView) {
  const Lifted &Unit = Line.unit();
  Constraints Allowed;
  for (NodeId Id = 0; Id < Unit.Flow.size(); ++Id)
    Allowed.Nodes.push_back(constraintsOf(Id, Line));
  std::map<CallText, uint32_t> Texts;
  for (const auto [Id, Each] : enumerate(Allowed.Nodes))
    if (Each.Pass)
      Each.Text = Texts.try_emplace(textOfCall(Unit, Id), Texts.size() + 1)
                      .first->second;
  findRuns(Line, Allowed);
  findRounds(Line, Allowed);
  Allowed.IsWholeView = IsWholeView;
  if (!IsWholeView)
    Allowed.Unrolled = unroll(Line, Modes);
  traceVectorVariables(Line, Allowed);
  if (!IsWholeView)
    for (WrittenTally &Each : findTallies(Line))
      Allowed.Tallies.push_back(std::move(Each.Is));
  // A loop is listed after those inside it.
  for (const Loop &Each : reverse(Unit.Loops)) {
    const unsigned Passes = passesOf(*Unit.Statements[Each.Statement].Written,
                                     Line.sources().context())
                                .value_or(0);
    for (NodeId Id = firstNodeFrom(Each.Repeats.Begin, Unit),
                End = firstNodeFrom(Each.Repeats.End, Unit);
         Id < End; ++Id)
      Allowed.Nodes[Id].Passes = Passes;
  }
  for (const auto [Number, Each] : enumerate(Unit.Loops)) {
    if (Each.HasJumps || Unit.Source.Macro || IsWholeView)
      continue;
    CarryingLoop &New = Allowed.Loops.emplace_back(
        Number, Each.BodyBlock, firstNodeFrom(Each.Repeats.End, Unit));
    for (const Carried &Var : findCarried(Line, Each))
      New.Variables.push_back({Var.Head, Var.Joined});
  }
  return Allowed;
}

} // namespace simdtidy::source
