#include "Equate/Equate.h"
#include "Equate/Cutting.h"
#include "Equate/NormalForm.h"
#include "Equate/Reordering.h"
#include "Exact/FloatNumbers.h"
#include "Exact/Valuation.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr unsigned SampleCount = 96;
/// So many expressions can be worked out on a sample in the time of one step.
constexpr unsigned ValuesPerStep = 16;
/// Values with the same samples that an intermediate value is compared with.
constexpr size_t MostCandidates = 3;
/// The solver's work on one pair of intermediate values.
constexpr int64_t WorkOnIntermediates = 25000;
constexpr CutDepth CutsOfIntermediates[] = {{0, 60}, {2, 150}, {5, 400}};
constexpr CutDepth CutsOfGoals[] = {{0, 4000}, {2, 4000}, {6, 4000}};
constexpr CutDepth Uncut = {UINT_MAX, 40000};
/// A longer condition is left out of the solver's question.
constexpr size_t MostStepsOfACondition = 300;

std::vector<Number> numbersOf(ArrayRef<Equation> Goals,
                              ArrayRef<Number> Also = {}) {
  std::vector<Number> All = Also;
  for (const Equation &Each : Goals)
    append_values(All, Each.Reference, Each.Other);
  return All;
}

/// A wrap or a clamp that acts, by the bounds so far, but only just.
bool mayBeIdle(Operator Op, const Number &Value, const Number &Limit) {
  constexpr Wide MostExcess = 64;
  const bool Wraps = Op == Operator::WrapSigned || Op == Operator::WrapUnsigned;
  if (!Limit.isConstant() ||
      (!Wraps && Op != Operator::Min && Op != Operator::Max))
    return false;
  const Wide Reach = Wraps
                         ? greatestOf(Limit.value(), Op == Operator::WrapSigned)
                         : magnitude(Limit).value();
  const Wide Size = std::max(-Value.least(), Value.greatest());
  return Reach > UINT8_MAX && Size > Reach && Size / MostExcess < Reach;
}

/// A copy of some expressions in which equal values are one.
struct MergedCopy {
  explicit MergedCopy(ExprTable &Old) : Old(Old), Copies(Old.size()) {}

  Number of(const Number &Original) {
    if (Original.isConstant())
      return Original;
    const Number &Copy = Copies[Original.id()];
    return Copy.isConstant() ? Copy : Number(Table, Copy.id());
  }

  ExprTable &Old;
  ExprTable Table;
  NormalForms Forms{Table};
  std::vector<Number> Copies;
};

} // namespace

bool Equation::holdsOn(Wide Left, Wide Right) const {
  const Number A = wrapped(Left, Bits, false), B = wrapped(Right, Bits, false);
  return A == B || (IsFloat && (FloatNumber{A, Bits}.isNaN() &
                                FloatNumber{B, Bits}.isNaN()) != 0);
}

class Equator::Attempt {
public:
  Attempt(Equator &Owner, ExprTable &Table, ArrayRef<Equation> Goals,
          ArrayRef<Number> Given, ExprId FirstOfOther, Sampler Draw)
      : Owner(Owner), Table(Table), Goals(Goals), Given(Given),
        FirstOfOther(FirstOfOther), Draw(Draw) {}

  Equating run();

private:
  bool copy(ArrayRef<Number> Roots, bool AsksSolver);
  Number merged(const Number &New, ExprId Original);
  void dropCongruentGoals();
  std::optional<unsigned> sample();
  bool areReordered();
  const SolverAnswer &ask(const CutQuestion &Cut, int64_t MostWork);
  SolverAnswer::Kind askCuts(const Number &A, const Number &B, unsigned Bits,
                             ArrayRef<CutDepth> Cuts, int64_t MostWork);
  Equating solveGoal(const Equation &Wanted);
  std::vector<Number> conditionsOn(const Number &A, const Number &B);

  Equator &Owner;
  ExprTable &Table;
  std::vector<Equation> Goals;
  ArrayRef<Number> Given;
  ExprId FirstOfOther;
  Sampler Draw;

  std::optional<MergedCopy> Copy;
  /// For each expression: a hash of its samples, and its one value if it has
  /// had no other.
  std::vector<uint64_t> Signatures;
  std::vector<std::optional<Wide>> OnlyValues;
  DenseMap<uint64_t, SmallVector<Number, 1>> BySignature;
  /// The solver's work that is kept back for the goals.
  int64_t Reserve = 0;
  /// The copies of the short conditions and their inputs, by their first input.
  std::optional<std::multimap<ExprId, std::pair<Number, std::vector<ExprId>>>>
      Conditions;
};

/// False if the budget runs out.
bool Equator::Attempt::copy(ArrayRef<Number> Roots, bool AsksSolver) {
  const std::vector<ExprId> Cone = Table.coneOf(idsOf(Roots));
  // A sum gets a form of its own only where something other than a sum reads
  // it.
  std::vector<bool> IsRead(Table.size());
  for (const ExprId Id : Cone)
    if (!isLinear({Table, Id})) {
      IsRead[Id] = true;
      for (const ExprId Operand : Table[Id].Operands)
        IsRead[Operand] = true;
    }
  for (const ExprId Id : Cone) {
    const Expression E = Table[Id];
    if (E.Known.isConstant() || Copy->Copies[Id] != 0)
      continue;
    const auto Part = [&](unsigned Index) {
      return Copy->of({Table, E.Operands[Index]});
    };
    const uint64_t WorkBefore = Copy->Forms.work();
    if (mayBeIdle(E.Op, Part(0), Part(1)))
      Copy->Forms.tightenThroughQuotients(Part(0));
    Number New = E.Op == Operator::Input
                     ? Copy->Table.input(E.Known.Least, E.Known.Greatest,
                                         Dependence(E.DependsOn), E.Label)
                 : E.Op == Operator::Float
                     ? applyFloat(E.Step, {Part(0), Part(1), Part(2)})
                     : applied(E.Op, Part(0), Part(1), Part(2));
    if (!New.isConstant())
      Copy->Table.tighten(New.id(), E.Known.Least, E.Known.Greatest);
    Copy->Copies[Id] = New;
    New = Copy->of({Table, Id});
    if (IsRead[Id])
      New = Copy->Forms.settle(New);
    Copy->Copies[Id] =
        AsksSolver && (IsRead[Id] || Id < FirstOfOther) ? merged(New, Id) : New;
    Owner.StepsLeft -= 2 + ((Copy->Forms.work() - WorkBefore) / 4);
    if (Owner.StepsLeft < 0)
      return false;
  }
  return true;
}

/// An older value that the solver shows to be the same, or else this one.
Number Equator::Attempt::merged(const Number &New, ExprId Original) {
  SmallVector<Number, 1> &Alike = BySignature[Signatures[Original] >> 1];
  if (New.isConstant() || is_contained(Alike, New))
    return New;
  SmallVector<Number> Candidates;
  if (OnlyValues[Original])
    Candidates.push_back(*OnlyValues[Original]);
  else if (Original >= FirstOfOther)
    Candidates.assign(Alike.rbegin(),
                      Alike.rbegin() + std::min(Alike.size(), MostCandidates));
  for (const Number &Older : Candidates) {
    const unsigned Bits =
        std::max(New.bounds().width(), Older.bounds().width());
    if (Owner.StepsLeft > 0 &&
        askCuts(
            Older, New, Bits,
            ArrayRef(CutsOfIntermediates)
                .take_front(Older.isConstant() ? 1 : 3),
            std::min(WorkOnIntermediates, Owner.SolverWorkLeft - Reserve)) ==
            SolverAnswer::Equal) {
      if (!Older.isConstant())
        Copy->Table.tighten(Older.id(), New.least(), New.greatest());
      return Older;
    }
  }
  Alike.push_back(New);
  return New;
}

void Equator::Attempt::dropCongruentGoals() {
  erase_if(Goals, [&](const Equation &Each) {
    return Copy->Forms.areCongruent(Copy->of(Each.Reference),
                                    Copy->of(Each.Other), Each.Bits);
  });
}

/// Gives the first allowed sample on which a goal fails.
std::optional<unsigned> Equator::Attempt::sample() {
  Valuation Values(Table, numbersOf(Goals, Given));
  Signatures.assign(Table.size(), 0);
  OnlyValues.assign(Table.size(), std::nullopt);
  for (unsigned Sample = 0; Sample < SampleCount && Owner.StepsLeft > 0;
       ++Sample) {
    Values.run([&](const Expression &Input) { return Draw(Input, Sample); });
    Owner.StepsLeft -= Values.cone().size() / ValuesPerStep;
    for (const ExprId Id : Values.cone()) {
      const Wide Value = Values[Id];
      Signatures[Id] = (rotl(Signatures[Id], 27) + Value + (Value >> 64)) *
                       0x9e3779b97f4a7c15;
      if (Sample == 0 || OnlyValues[Id] != Value)
        OnlyValues[Id] = Sample == 0 ? std::optional(Value) : std::nullopt;
    }
    if (all_of(Given,
               [&](const Number &Truth) { return Values.of(Truth) < 0; }) &&
        any_of(Goals, [&](const Equation &Each) {
          return !Each.holdsOn(Values.of(Each.Reference),
                               Values.of(Each.Other));
        }))
      return Sample;
  }
  return std::nullopt;
}

/// Drops the goals that differ only in rounding, and says whether there were
/// any.
bool Equator::Attempt::areReordered() {
  std::vector<Equation> Copies;
  Copies.reserve(Goals.size());
  for (const Equation &Each : Goals)
    Copies.push_back({wrapped(Copy->of(Each.Reference), Each.Bits, false),
                      wrapped(Copy->of(Each.Other), Each.Bits, false),
                      Each.Bits});
  const Residues Exact(Copy->Table, numbersOf(Copies));
  std::vector<Equation> Rest;
  for (const auto [Original, Each] : zip(Goals, Copies))
    if (Each.Reference.isConstant() || Each.Other.isConstant() ||
        Exact.of(Each.Reference, Each.Bits) != Exact.of(Each.Other, Each.Bits))
      Rest.push_back(Original);
  return std::exchange(Goals, Rest).size() != Rest.size();
}

const SolverAnswer &Equator::Attempt::ask(const CutQuestion &Cut,
                                          int64_t MostWork) {
  Owner.StepsLeft -= Cut.Ids.size() / 2;
  auto &[Answer, Allowed] = Owner.Answers[Cut.key()];
  if (Answer.Is == SolverAnswer::Unknown && MostWork > 2 * Allowed) {
    Answer = solve(Cut.Asked, Allowed = MostWork);
    Owner.SolverWorkLeft -= Answer.Work;
  }
  return Answer;
}

/// A difference in a cut may be one that no input gives, so the next is deeper.
SolverAnswer::Kind Equator::Attempt::askCuts(const Number &A, const Number &B,
                                             unsigned Bits,
                                             ArrayRef<CutDepth> Cuts,
                                             int64_t MostWork) {
  for (const CutDepth Depth : Cuts) {
    const CutQuestion Cut = cutOut(Copy->Table, A, B, Bits, Depth);
    const SolverAnswer::Kind Is = ask(Cut, MostWork).Is;
    if (Is != SolverAnswer::Different || Cut.IsWhole)
      return Is;
  }
  return SolverAnswer::Different;
}

/// The short conditions that read no other inputs than the two.
std::vector<Number> Equator::Attempt::conditionsOn(const Number &A,
                                                   const Number &B) {
  if (!Conditions) {
    Conditions.emplace();
    std::vector<Number> Short = Given;
    erase_if(Short, [](const Number &Truth) {
      return inputsOf(Truth, MostStepsOfACondition).empty();
    });
    if (copy(Short, /*AsksSolver=*/false))
      for (const Number &Truth : Short)
        if (const std::vector<ExprId> Inputs = inputsOf(Copy->of(Truth));
            !Inputs.empty())
          Conditions->emplace(Inputs.front(),
                              std::pair(Copy->of(Truth), Inputs));
  }
  const std::vector<ExprId> Cone =
      Copy->Table.coneOf({A.id(), B.id()}, Uncut.MostSteps);
  std::vector<Number> Found;
  for (const ExprId Id : Cone)
    for (const auto &[Truth, Inputs] :
         make_second_range(make_range(Conditions->equal_range(Id))))
      if (all_of(Inputs,
                 [&](ExprId Input) { return binary_search(Cone, Input); }))
        Found.push_back(Truth);
  return Found;
}

Equating Equator::Attempt::solveGoal(const Equation &Wanted) {
  const auto Side = [&](const Number &Original) {
    const Number Value = Copy->of(Original);
    return Wanted.IsFloat
               ? FloatNumber{wrapped(Value, Wanted.Bits, false), Wanted.Bits}
                     .withOneNaN()
                     .Bits
               : Value;
  };
  const Number A = Side(Wanted.Reference), B = Side(Wanted.Other);
  if (askCuts(A, B, Wanted.Bits, CutsOfGoals, Owner.SolverWorkLeft / 3) ==
      SolverAnswer::Equal)
    return {};
  const CutQuestion Whole =
      cutOut(Copy->Table, A, B, Wanted.Bits, Uncut, conditionsOn(A, B));
  const SolverAnswer &Answer = ask(Whole, Owner.SolverWorkLeft * 2 / 3);
  if (Answer.Is == SolverAnswer::Equal)
    return {};
  if (Answer.Is == SolverAnswer::Unknown || !Whole.IsWhole)
    return {Equating::Unknown};
  Equating Found{Equating::Different};
  for (const auto [Id, Value] : zip(Whole.Ids, Answer.Values))
    if (const Expression &E = Copy->Table[Id]; E.Op == Operator::Input)
      Found.Inputs[E.Label] =
          std::clamp(Value, E.Known.Least, E.Known.Greatest);
  return Found;
}

Equating Equator::Attempt::run() {
  erase_if(Goals,
           [](const Equation &Each) { return Each.Reference == Each.Other; });
  Copy.emplace(Table);
  if (copy(numbersOf(Goals), /*AsksSolver=*/false))
    dropCongruentGoals();
  else
    return {Equating::Unknown};
  if (Goals.empty())
    return {};

  Equating Success;
  std::optional<unsigned> Failing = sample();
  const bool HasFloats =
      any_of(Table.coneOf(idsOf(numbersOf(Goals))),
             [&](ExprId Id) { return Table[Id].Op == Operator::Float; });
  if (Failing && HasFloats && areReordered()) {
    Success.Is = Equating::Reordered;
    Failing = sample();
  }
  // Integer sums inside floats may have to be merged before those can match.
  const bool MayBeReordered = Failing && HasFloats;
  if (Failing && !MayBeReordered)
    return {Equating::Different, *Failing};

  Copy.emplace(Table);
  Reserve = Owner.SolverWorkLeft / 3;
  if (!copy(numbersOf(Goals), /*AsksSolver=*/true))
    return {Failing ? Equating::Different : Equating::Unknown,
            Failing.value_or(0)};
  dropCongruentGoals();
  if (MayBeReordered && areReordered()) {
    Success.Is = Equating::Reordered;
    Failing = sample();
  }
  if (Failing)
    return {Equating::Different, *Failing};
  for (const Equation &Each : Goals)
    if (Equating Found = solveGoal(Each); Found.Is != Equating::Equal)
      return Found;
  return Success;
}

Equating Equator::equate(ExprTable &Table, ArrayRef<Equation> Goals,
                         ArrayRef<Number> Given, ExprId FirstOfOther,
                         Sampler Draw) {
  return Attempt(*this, Table, Goals, Given, FirstOfOther, Draw).run();
}

} // namespace simdtidy::exact
