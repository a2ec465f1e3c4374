// Decides which values of a fix become temporaries, and where.
#include "Edit/EditLimits.h"
#include "Edit/Spell/NewCode.h"
#include "Graph/Roles.h"

using namespace llvm;

namespace simdtidy::source {
namespace {

class Scheduler {
public:
  Scheduler(const Advice &A, const Timeline &Line, const Removal &C);
  std::optional<Schedule> run();

private:
  bool placeCall(NodeId Id);
  bool placeInput(NodeId Id);
  void placeConstant(NodeId Id);
  /// The latest statement that comes before all of the node's uses, and at
  /// which the test holds.
  uint32_t findSlot(NodeId Id, function_ref<bool(const Spot &)> Test) const;
  bool isInputOrCast(NodeId Id) const;
  uint32_t statementOfOldStep(NodeId Id) const;
  bool canReadOperands(NodeId Id, const Spot &At) const;
  bool canReadInputs(NodeId Id, const Spot &At) const;
  void chooseNames();

  const Graph &After;
  ArrayRef<NodeId> Removed;
  const Timeline &Line;
  const Lifted &Unit;
  const Removal &C;

  /// The most calls that one expression may have.
  unsigned Nest = 1;
  /// The statements that the fix touches anyway, the last first.
  std::vector<Spot> Slots;
  std::vector<SmallVector<Spot, 2>> Uses;
  std::vector<bool> DeservesName;
  /// The calls that are made before the loop, if they can be.
  std::vector<bool> IsSetUp;
  std::optional<Spot> BeforeLoop;
  /// Its steps are the old ones, made wider.
  bool KeepsShape;
  Schedule Plan;
};

} // namespace

Scheduler::Scheduler(const Advice &A, const Timeline &Line, const Removal &C)
    : After(A.After), Removed(A.Removed), Line(Line), Unit(Line.unit()), C(C),
      Uses(After.size()), DeservesName(After.size()), IsSetUp(A.setUpSteps()),
      KeepsShape(A.Change == LoopChange::Pair), Plan(After.size(), None) {
  // The new code may nest calls as deeply as the old code did. It may go one
  // level deeper if that saves declaring a temporary.
  std::map<uint32_t, unsigned> OldSteps;
  for (const NodeId Id : A.Removed)
    if (roleOf(Unit.Flow, Unit.Flow[Id]) != Role::Cast)
      Nest = std::max(Nest, ++OldSteps[Line.clauseAt(Unit.Nodes[Id].Made)]);
  const bool CannotDeclare = any_of(C.Roots, [&](const Root &R) {
    return !Unit.Statements[Unit.Occurrences[R.Occurrence].Statement].InList ||
           !Line.wouldDeclareBefore(Unit.Occurrences[R.Occurrence].Statement);
  });
  Nest += CannotDeclare;
  // Steps inside a helper or a loop do not count as nested calls in this
  // function.
  Nest = std::min(Nest, any_of(A.Removed,
                               [&](NodeId Id) {
                                 return Unit.Nodes[Id].Pass ||
                                        Unit.Nodes[Id].Output != None;
                               })
                            ? 1
                            : MaxNest);
  if ((CannotDeclare || stepsOf(After).size() > MostUnnestedSteps) &&
      any_of(A.Removed, [&](NodeId Id) { return Unit.Nodes[Id].Pass; }))
    Nest = MaxNest;
  // Two steps that become one keep their statement.
  for (const auto [Id, N] : enumerate(After.nodes()))
    DeservesName[Id] =
        KeepsShape && N.isCall() && Id + 1 < After.size() &&
        N.Row->Meaning != Family::Cast && any_of(A.Removed, [&](NodeId Old) {
          return Unit.Flow[Old].Row->Op == N.Row->Op &&
                 !is_contained(A.Roots, Old) &&
                 any_of(Unit.Nodes[Old].Definitions,
                        [&](DefId Def) {
                          return Line.variableOf(Unit.Places[Def].Region) !=
                                 None;
                        }) &&
                 isMetBy(BytesRef(N.Value).take_front(N.Ty.Size / 2),
                         Unit.Flow[Old].Value);
        });
  std::set<uint32_t> Statements;
  for (const auto [R, Use] : zip(C.Roots, After.results())) {
    const Occurrence &O = Unit.Occurrences[R.Occurrence];
    Uses[Use.Id].push_back(Spot::inPlaceOf(O, Line));
    Statements.insert(O.Statement);
  }
  for (const uint32_t Id : C.Clauses)
    Statements.insert(Unit.Clauses[Id].Statement);
  for (const uint32_t Id : reverse(Statements))
    if (Line.canPrecede(Id))
      Slots.push_back(Spot::before(Id, Line, C));
  if (const uint32_t Loop = Unit.Statements[*Statements.rbegin()].Loop;
      A.hasSetUp() && Loop != None && Line.canPrecede(Loop))
    Slots.push_back(*(BeforeLoop = Spot::before(Loop, Line, C)));
}

static bool isCast(const Node &N) {
  return N.isCall() && N.Row->Meaning == Family::Cast;
}

bool Scheduler::isInputOrCast(NodeId Id) const {
  while (isCast(After[Id]))
    Id = After[Id].Operands.front();
  return !After[Id].isCall();
}

/// Parts of large nests get names, and so does an input that is cast
/// repeatedly.
void Scheduler::chooseNames() {
  std::vector<unsigned> Users(After.size());
  for (const Node &N : After.nodes())
    for (const NodeId Operand : N.Operands)
      ++Users[Operand];
  std::vector<unsigned> Calls(After.size());
  for (const auto [Id, N] : enumerate(After.nodes())) {
    DeservesName[Id] =
        DeservesName[Id] || (Users[Id] > 1 && isCast(N) && isInputOrCast(Id) &&
                             After[N.Operands[0]].Ty.Kind != N.Ty.Kind);
    const auto Count = [&] {
      Calls[Id] = N.isCall() && !isCast(N) && !N.Row->isLanguage() &&
                  (!N.Ty.isScalar() || Nest <= 1);
      for (const NodeId Operand : N.Operands)
        if (Users[Operand] == 1 && !DeservesName[Operand] &&
            IsSetUp[Operand] == IsSetUp[Id])
          Calls[Id] += Calls[Operand];
    };
    Count();
    if (Calls[Id] <= Nest)
      continue;
    for (const NodeId Operand : N.Operands)
      DeservesName[Operand] = DeservesName[Operand] || Calls[Operand] > 0;
    Count();
  }
}

uint32_t Scheduler::findSlot(NodeId Id,
                             function_ref<bool(const Spot &)> Test) const {
  for (const Spot &Slot : Slots) {
    const Span Visible =
        Unit.Scopes[Unit.Statements[Slot.Statement].Scope].During;
    const auto Reaches = [&](const Spot &Use) {
      return Slot.Early <= Use.Early && Visible.contains(Use.Early) &&
             Slot.Block == Use.Block;
    };
    if (all_of(Uses[Id], Reaches) && Test(Slot))
      return Slot.Statement;
  }
  return None;
}

bool Scheduler::canReadOperands(NodeId Id, const Spot &At) const {
  const Node &N = After[Id];
  if (N.Kind == NodeKind::Input)
    return C.GivenNames.contains(Id) || findOperand(N.Origin, At, Line, C);
  return all_of(N.Operands, [&](NodeId Operand) {
    return !isInputOrCast(Operand) || canReadOperands(Operand, At);
  });
}

bool Scheduler::canReadInputs(NodeId Id, const Spot &At) const {
  std::set<NodeId> Pending{Id};
  while (!Pending.empty()) {
    const NodeId Next = Pending.extract(std::prev(Pending.end())).value();
    if (After[Next].Kind == NodeKind::Input && !canReadOperands(Next, At))
      return false;
    Pending.insert(After[Next].Operands.begin(), After[Next].Operands.end());
  }
  return true;
}

/// Of the only removed step with the same intrinsic. The comments around it
/// still speak of that step.
uint32_t Scheduler::statementOfOldStep(NodeId Id) const {
  const auto Same = to_vector(make_filter_range(Removed, [&](NodeId Old) {
    return Unit.Flow[Old].Row == After[Id].Row;
  }));
  const uint32_t Part =
      Same.size() == 1 ? Line.clauseAt(Unit.Nodes[Same.front()].Made) : None;
  return Part == None ? None : Unit.Clauses[Part].Statement;
}

bool Scheduler::placeCall(NodeId Id) {
  const Node &N = After[Id];
  const auto Readable = [&](const Spot &At) { return canReadOperands(Id, At); };
  const bool Repeats = Uses[Id].size() > 1 && !isInputOrCast(Id);
  if (IsSetUp[Id] && BeforeLoop && !isInputOrCast(Id) &&
      canReadInputs(Id, *BeforeLoop) && any_of(Uses[Id], [&](const Spot &At) {
        return At.Statement != BeforeLoop->Statement;
      })) {
    Plan[Id] = BeforeLoop->Statement;
  } else if (!N.isStore()) {
    // A network's temporaries read best together, ahead of its results.
    if (C.Roots.size() > 1 && (Repeats || DeservesName[Id]))
      Plan[Id] = findSlot(Id, [&](const Spot &At) {
        const Occurrence &First = Unit.Occurrences[C.Roots.front().Occurrence];
        return At.Statement == First.Statement && canReadInputs(Id, At);
      });
    if (Plan[Id] == None && C.Roots.size() == 1 && DeservesName[Id])
      Plan[Id] = findSlot(Id, [&](const Spot &At) {
        return At.Statement == statementOfOldStep(Id) && canReadInputs(Id, At);
      });
    if (Plan[Id] == None && KeepsShape && (Repeats || DeservesName[Id]))
      Plan[Id] =
          findSlot(Id, [&](const Spot &At) { return canReadInputs(Id, At); });
    if (Plan[Id] == None && (Repeats || !all_of(Uses[Id], Readable)))
      Plan[Id] = findSlot(Id, Readable);
    if (Plan[Id] == None && (Repeats || DeservesName[Id]))
      Plan[Id] = findSlot(Id, [](const Spot &) { return true; });
  }
  if (Plan[Id] != None)
    Uses[Id] = {Spot::before(Plan[Id], Line, C)};
  else if (Repeats)
    return false;
  for (const NodeId Operand : N.Operands)
    append_range(Uses[Operand], Uses[Id]);
  return true;
}

bool Scheduler::placeInput(NodeId Id) {
  const NodeId Origin = After[Id].Origin;
  const auto InPlace = [&](const Spot &At) {
    const std::optional<SourceOperand> Found = findOperand(Origin, At, Line, C);
    return Found && (!Found->Moves || Uses[Id].size() == 1);
  };
  if (C.GivenNames.contains(Id) || all_of(Uses[Id], InPlace))
    return true;
  if (After[Id].Ty.Kind == TypeKind::Pointer)
    return false;
  Plan[Id] =
      findSlot(Id, [&](const Spot &At) { return canReadOperands(Id, At); });
  return Plan[Id] != None;
}

/// The name is only offered: a short constant with one use stays in place.
void Scheduler::placeConstant(NodeId Id) {
  // A macro's own names could capture those in its arguments.
  if (After[Id].Ty.isVector() && !Unit.Source.Macro)
    Plan[Id] = findSlot(Id, [](const Spot &) { return true; });
}

std::optional<Schedule> Scheduler::run() {
  if (!Unit.Source.Macro)
    chooseNames();
  // Loads that had statements of their own do not end up deep in another.
  if (const NodeId Root = After.results().front().Id;
      !Unit.Source.Macro && Nest == 1 &&
      roleOf(After, After[Root]) == Role::Load && C.Clauses.size() > 1)
    DeservesName[Root] =
        C.assignedBy(Unit.Occurrences[C.Roots.front().Occurrence]) == None &&
        Line.clauseAt(
            Unit.Occurrences[C.Roots.front().Occurrence].During.Begin) != None;
  for (const NodeId Id : reverse(seq(After.size()))) {
    const Node &N = After[Id];
    const bool Used = !Uses[Id].empty();
    // An operand with effects must be evaluated, whatever its value.
    if (!N.isCall() && N.Origin != NoNode && C.anchorOf(N.Origin) != None &&
        (!Used || N.Kind == NodeKind::Constant))
      return std::nullopt;
    if (Used && N.Kind == NodeKind::Constant)
      placeConstant(Id);
    else if (Used && !(N.isCall() ? placeCall(Id) : placeInput(Id)))
      return std::nullopt;
  }
  return Plan;
}

std::optional<Schedule> schedule(const Advice &A, const Timeline &Line,
                                 const Removal &C) {
  return Scheduler(A, Line, C).run();
}

} // namespace simdtidy::source
