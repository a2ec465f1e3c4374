// Before:                        After:
//                                  __m128i sum_lanes = _mm_setzero_si128();
//   for (...)                      for (...)
//     sum += total(work(i));         sum_lanes = _mm_add_epi32(sum_lanes,
//     work(i));
//                                  sum += total(sum_lanes);
//
// A vector that starts at zero is its own accumulator.

#include "Catalog/Names.h"
#include "Edit/Decide/Semantics.h"
#include "Edit/Editor.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Lift/Views/Tallies.h"
#include "Prove/Prove.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

/// Writes what stands before and after the loop.
class TallyWriter {
public:
  TallyWriter(const Deferral &How, const WrittenTally &Of, const Dialect &In,
              PlanBuilder &Text, std::string Lanes)
      : How(How), Of(Of), In(In), Text(Text), Unit(Text.Unit),
        Own(*Unit.Variables[Of.Variable].Decl), Name(Own.getName()),
        Lanes(std::move(Lanes)), Ty(How.Finish[0].Ty) {}

  bool start() {
    std::optional<Code> First = spellConstant(
        {.Kind = NodeKind::Constant, .Ty = Ty, .Value = How.Start},
        {findByStem("add", Ty, How.Lane), 0}, In);
    if (startsInLanes()) {
      const Intrinsic *Set = findByStem("set", Ty, How.Lane);
      std::vector<Code> Arguments(Set->Operands.size() - 1, Code::atom("0"));
      Arguments.push_back(Code::atom(Name));
      First = Code::call(In.nameOf(*Set), std::move(Arguments));
    }
    return First && (Lanes == Name ||
                     declare(Text, {Of.Loop, In.nameOf(Ty), Lanes, *First},
                             /*Mutable=*/true));
  }

  bool finishVector(Removal &C) {
    // Its invariants must have names that the loop leaves alone.
    std::map<NodeId, std::string> Names = {{0, Lanes}};
    const Spot At = Spot::before(Of.Loop, Text.Line, C);
    for (const auto [Id, N] : drop_begin(enumerate(How.Finish.nodes()))) {
      const std::optional<SourceOperand> Found =
          N.isCall() || N.Origin == NoNode
              ? std::nullopt
              : findOperand(N.Origin, At, Text.Line, C);
      if (Found && Found->Variable != None && Found->Element.empty() &&
          C.holds(Found->Holds, Unit.Statements[Of.Loop].During.End)) {
        rely(*Found, Text.Line, C);
        Names[Id] = textOf(*Found, Text.Line);
      } else if (N.Kind == NodeKind::Input) {
        return false;
      }
    }
    std::optional<Code> Value =
        spellOver(How.Finish, How.Finish.results().front().Id, Names, In);
    if (Value && Lanes != Name)
      Value = Code::call(In.nameOf(*findByStem("add", Of.Is.Ty, How.Lane)),
                         {Code::atom(Name), *Value});
    return Value && (say(Name + " = ", *Value), true);
  }

  bool finishScalar(ArrayRef<CallableHelper> Helpers,
                    function_ref<std::string(StringRef)> FreshName) {
    const std::optional<Code> Total = totalOfLanes(Helpers);
    if (!Total)
      return false;
    if (!has(Of.Is.Op, trait::Picks)) {
      const StringRef Sign = startsInLanes()           ? ""
                             : Of.Is.Op == LaneOp::Add ? "+"
                             : Of.Is.Op == LaneOp::Xor ? "^"
                             : Of.Is.Op == LaneOp::Or  ? "|"
                                                       : "&";
      say(Name + " " + Sign.str() + "= ", *Total);
      return true;
    }
    const std::string Last = FreshName("of_loop");
    const bool IsLeast = Of.Is.Op == LaneOp::MinS || Of.Is.Op == LaneOp::MinU;
    say("const " + typeName() + " " + Last + " = ", *Total);
    After.push_back("if (" + Last + (IsLeast ? " < " : " > ") + Name + ")");
    After.push_back(Text.indentStep() + Name + " = " + Last + ";");
    return Text.Line.canDeclareAfter(Of.Loop);
  }

  /// The statements that follow the loop.
  std::vector<std::string> After;

private:
  /// Adding the whole loop's total to a signed variable could overflow where no
  /// pass did.
  bool startsInLanes() const {
    return Of.Is.Op == LaneOp::Add && Own.getType()->isSignedIntegerType() &&
           Of.Is.Start != Bytes(Of.Is.Ty.Size, 0);
  }

  std::string typeName() const {
    return Own.getType().getUnqualifiedType().getAsString(
        Own.getASTContext().getPrintingPolicy());
  }

  void say(const std::string &Start, const Code &Value) {
    After.push_back(Text.statement(Start, Value, Of.Loop));
  }

  Code asTally(const Code &Value, QualType Has) const {
    return ASTContext::hasSameUnqualifiedType(Has, Own.getType())
               ? Value
               : In.cast(Value, typeName());
  }

  std::optional<Code> totalOfLanes(ArrayRef<CallableHelper> Helpers) {
    const Graph &Finish = How.Finish;
    const NodeId Last = Finish.results().front().Id;
    const bool IsSigned = How.Op == LaneOp::MinS || How.Op == LaneOp::MaxS;
    Bytes Wanted(BytesRef(Finish[Last].Value).take_front(How.Lane));
    Wanted.resize(Of.Is.Ty.Size,
                  IsSigned ? Finish.terms().sign(Wanted.back()) : 0);
    for (const CallableHelper &Each : Helpers) {
      if (Each.Row.Operands.size() != 1 || Each.Row.Operands[0] != Ty ||
          Each.Row.Result != Of.Is.Ty)
        continue;
      Graph Called = Finish.sibling();
      std::vector<NodeId> Copies;
      for (const Node &N : Each.Code.nodes())
        Copies.push_back(
            N.Kind == NodeKind::Input ? Called.addInputLike(Finish[0], NoNode)
            : !N.isCall()
                ? Called.addConstant(N.Ty, N.Value)
                : *Called.addCall(*N.Row,
                                  map_to_vector(N.Operands, [&](NodeId Id) {
                                    return Copies[Id];
                                  })));
      if (proveEqual(Wanted,
                     Called[Copies[Each.Code.results().front().Id]].Value,
                     Finish.terms())
              .isEqual())
        return asTally(Code::call(Each.Row.Name, {Code::atom(Lanes)}),
                       Each.Function->getReturnType());
    }

    // Each halving is a statement.
    std::map<NodeId, std::string> Names = {{0, Lanes}};
    for (const auto [Id, N] : enumerate(Finish.nodes()))
      if (N.isCall() && N.Row->Op == How.Op) {
        say(Lanes + " = ", *spellOver(Finish, Id, Names, In));
        Names[Id] = Lanes;
      }
    std::optional<Code> Lane = spellOver(Finish, Last, Names, In);
    const ASTContext &Ctx = Own.getASTContext();
    QualType Has = How.Lane == 8 ? Ctx.LongLongTy : Ctx.IntTy;
    if (Lane && How.Lane < Of.Is.Ty.Size && (How.Lane < 4 || !IsSigned)) {
      Has = Ctx.getIntTypeForBitwidth(8 * How.Lane, IsSigned);
      Lane = In.cast(*Lane, Has.getAsString());
      Lane->Primary = true;
      // Any wider type holds its values.
      if (!IsSigned || Own.getType()->isSignedIntegerType())
        return Lane;
    }
    return Lane ? std::optional(asTally(*Lane, Has)) : std::nullopt;
  }

  const Deferral &How;
  const WrittenTally &Of;
  const Dialect &In;
  PlanBuilder &Text;
  const Lifted &Unit;
  const VarDecl &Own;
  const std::string Name, Lanes;
  const Type Ty;
};

} // namespace

bool Editor::deferWork(const Advice &A) {
  const WrittenTally Of = findTallies(Line)[A.Defers->Tally];
  const std::optional<unsigned> End = Line.endOfStatement(Of.Loop);
  Advice Edits = A;
  Edits.Roots.clear();
  Removal C(Line, Edits);
  if (!End || !Line.canPrecede(Of.Loop) ||
      !C.beginWith(Of.LastAddend, Of.Updates))
    return false;
  C.name(Of.Variable);

  FreshNames::Chosen Chosen;
  const std::string Own = Unit.Variables[Of.Variable].Decl->getName().str();
  const auto NameWith = [&](StringRef Ending) {
    return NewNames.choose(
        Usual.Names.spell(partsOfName(Own + "_" + Ending.str()), false), None,
        Chosen);
  };
  const std::string Lanes = C.GivenNames[0] =
      Of.Is.Start == A.Defers->Start && Of.Is.Ty.isVector() ? Own
                                                            : NameWith("lanes");
  const Dialect In = dialectFor(A);
  const std::optional<Schedule> Plan = schedule(Edits, Line, C);
  std::optional<NewCode> New =
      Plan && keepsOrderOfEffects(Edits, C, *Plan, Line)
          ? spellNewCode(Edits, *Plan, Line, C, In, Usual,
                         [&](ArrayRef<std::string> Hints, uint32_t) {
                           return NewNames.choose(Hints, None, Chosen);
                         })
          : std::nullopt;
  PlanBuilder Text(Line, With, Claimed);
  TallyWriter Writer(*A.Defers, Of, In, Text, Lanes);
  if (!New ||
      !(Of.Is.Ty.isVector() ? Writer.finishVector(C)
                            : Writer.finishScalar(May.Helpers, NameWith)) ||
      !C.complete())
    return false;
  New->Idle.front() = true;
  if (!planFix(Text, C, *New) || !Writer.start())
    return false;

  // The text of an if lacks its last semicolon.
  const auto TextOf = [&](uint32_t Id) {
    return TextRange{
        Unit.Statements[Id].Text.Begin,
        Line.endOfStatement(Id).value_or(Unit.Statements[Id].Text.End)};
  };
  const TextRange Last = TextOf(Of.Updates.back());
  for (const uint32_t Id : drop_end(Of.Updates))
    Text.remove(TextOf(Id));
  Text.Plan.Changes.push_back(
      {Last,
       Text.statement(Lanes + " = ", New->Roots.front(), Of.Updates.back())});
  Text.Plan.Changed.push_back(Last);
  Text.noteCommentAbove(Last.Begin);
  Text.insertAfter(Of.Loop, *End, join(Writer.After, Text.separator(Of.Loop)));
  return Line.file().commentsIn(Last).empty() &&
         commit({A,
                 Unit.Occurrences[Of.LastAddend].Text,
                 New->Roots.front().Flat,
                 {},
                 {},
                 New->InputNames,
                 In.Prefix},
                C, Text) != Outcome::Refused &&
         (NewNames.keep(Chosen), true);
}

} // namespace simdtidy::source
