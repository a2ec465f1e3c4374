#include "Search/ShuffleSolver.h"
#include "Search/Decompose.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned MaxPlans = 4;
/// How many first steps are tried for each pair of sources.
constexpr unsigned MaxGatherings = 32;

/// Whether the move would do some of the work on the way to Goal.
bool invertUsefully(const Move &M, const Pattern &Goal,
                    std::array<Pattern, 2> &Needed) {
  if (!M.invert(Goal, Needed))
    return false;
  for (unsigned Input = 0; Input < M.Inputs.size(); ++Input) {
    if (!Needed[Input].defined() || Goal.isMetBy(Needed[Input]))
      return false;
    // The inputs are best made in the goal's own domain.
    if (Goal.Ty.isVector() && Needed[Input].Ty.isVector())
      Needed[Input].Ty.Kind = Goal.Ty.Kind;
  }
  return true;
}

} // namespace

void Ranking::offer(PlanRef Found) {
  if (!Found || Found->Cost >= Bound)
    return;
  auto *Rival = find_if(
      Plans, [&](const PlanRef &Other) { return Other->Row == Found->Row; });
  if (Rival == Plans.end())
    Plans.push_back(std::move(Found));
  else if (Found->Cost < (*Rival)->Cost)
    *Rival = std::move(Found);
  stable_sort(Plans, [](const PlanRef &A, const PlanRef &B) {
    return A->Cost < B->Cost;
  });
  Bound = std::min(Bound, Plans.front()->Cost + Slack - 1e-6);
  while (Plans.size() > MaxPlans ||
         (Plans.size() > 1 && Plans.back()->Cost >= Bound))
    Plans.pop_back();
}

void ShuffleSolver::addSource(const Pattern &Holds, PlanRef Made) {
  Sources.emplace_back(Holds);
  HasScalar |= Holds.Ty.isScalar();
  HasExtended |= any_of(Holds.symbols(), [](Symbol S) {
    return S == 0 || (S & (SignFlag | NonNegativeFlag));
  });
  SourcePlans.push_back(std::move(Made));
}

const MoveTable &ShuffleSolver::tableFor(Type Result) {
  for (const auto &[Ty, Table] : Tables)
    if (Ty == Result)
      return *Table;
  return *Tables.emplace_back(Result, &Tools.movesFor(Result)).second;
}

PlanRef ShuffleSolver::withoutSteps(const Pattern &Goal) const {
  if (all_of(Goal.symbols(), [](Symbol S) { return S <= Any; })) {
    const Bytes Value(Goal.symbols().begin(), Goal.symbols().end());
    return Plan::constant(Value, Tools.estimate(Goal.Ty, completed(Value)));
  }
  for (const auto [From, Made] : zip(Sources, SourcePlans))
    if (Goal.isMetBy(From.pattern()))
      return Made;
  return nullptr;
}

/// The sources that alone hold some byte of the goal.
unsigned ShuffleSolver::sourcesNeeded(const Pattern &Goal) const {
  uint64_t Needed = 0;
  for (const Symbol S : Goal.symbols()) {
    uint64_t Holders = 0;
    for (unsigned Index = 0; S > Any && Index < Sources.size(); ++Index)
      if (Sources[Index].placesOf(S) || Sources[Index].placesOf(S & ~SignFlag))
        Holders |= uint64_t(1) << (Index % 64);
    Needed |= has_single_bit(Holders) ? Holders : 0;
  }
  return popcount(Needed);
}

/// A wider instruction can help only if it reaches bytes that the goal wants.
unsigned ShuffleSolver::widestRead(const Pattern &Goal) const {
  ByteMask Read = 0;
  for (const Source &From : Sources)
    if (Goal.Ty.isVector() && From.pattern().size() > Goal.size())
      for (const Symbol S : Goal.symbols())
        Read |= S > Any ? From.placesOf(S & ~SignFlag) : 0;
  return std::max(Goal.size(), bit_ceil<unsigned>(bit_width(Read)));
}

PlanRef ShuffleSolver::cheapest(const Pattern &Goal, unsigned Height,
                                double Bound) {
  const auto Solve = [&] {
    Ranking Found(Bound);
    for (unsigned Limit = std::min(Height, 1U); Limit <= Height; ++Limit)
      solve(Goal, Limit, Found);
    return Found.plans().empty() ? nullptr : Found.plans().front();
  };
  if (Height < 2)
    return Solve();
  const std::string Key = Goal.key();
  const Memo Known = Solved.lookup(Key);
  if (Known.Height >= Height && (Known.Best || Known.Bound >= Bound))
    return Known.Best && Known.Best->Cost < Bound ? Known.Best : nullptr;
  PlanRef Best = Solve();
  Solved[Key] = {Best, Height, Bound};
  return Best;
}

void ShuffleSolver::solve(const Pattern &Wanted, unsigned Height,
                          Ranking &Found) {
  if (PlanRef Ready = withoutSteps(Wanted))
    return Found.offer(std::move(Ready));
  const Pattern Narrow = Wanted.narrowed();
  // Taking the first float of a vector is a step that costs nothing.
  const unsigned PaidSteps = Height - (Height > 0 && !Narrow.Ty.isVector());
  if (Height == 0 || PaidSteps * LeastStepCost >= Found.bound())
    return;
  // Each step joins two values at most.
  if (const unsigned Needed = Height > 1 ? sourcesNeeded(Narrow) : 0;
      Needed > (1U << Height) ||
      Needed * LeastStepCost >= Found.bound() + LeastStepCost)
    return;
  for (unsigned Size = Narrow.size(), Widest = widestRead(Narrow);
       Size <= Widest; Size *= 2) {
    const Pattern Goal = Narrow.widened(Size);
    if (Height == 1) {
      ++Work.Spent;
      if (const std::optional<Step> Only =
              tableFor(Goal.Ty).match(Goal, Sources, Found.bound()))
        Found.offer(Only->plan(SourcePlans[Only->Sources[0]],
                               SourcePlans[Only->Sources[1]]));
    } else if (Goal.Ty.isVector()) {
      tryGathering(Goal, Height, Found);
      trySplits(Goal, Height, Found);
    }
    tryIndirect(Goal, Height, Found);
    if (Height == 2)
      tryEveryLastStep(Goal, Found);
    else if (Height > 2)
      tryPromisingLastSteps(Goal, Height, Found);
  }
}

void ShuffleSolver::finish(const Step &Last, ArrayRef<Pattern> Needed,
                           unsigned Height, Ranking &Found) {
  double Left = Found.bound() - Last.Cost;
  if (Left <= 0 || (Height > 1 && Work.exhausted()))
    return;
  const double Reserved =
      Needed.size() == 2 && !withoutSteps(Needed[1]) ? LeastStepCost : 0;
  const PlanRef First = cheapest(Needed[0], Height - 1, Left - Reserved);
  if (!First)
    return;
  const PlanRef Second =
      Needed.size() == 2 ? cheapest(Needed[1], Height - 1, Left - First->Cost)
                         : First;
  if (Second)
    Found.offer(Last.plan(First, Second));
}

/// Goal as one step from values that are yet to be made.
void ShuffleSolver::finishFrom(const Pattern &Goal, ArrayRef<Pattern> Middles,
                               unsigned Height, Ranking &Found) {
  ++Work.Spent;
  const std::optional<Step> Last = tableFor(Goal.Ty).match(
      Goal, to_vector_of<Source, 2>(Middles), Found.bound());
  if (!Last || any_of(Middles, [&](const Pattern &Middle) {
        return Goal.isMetBy(Middle);
      }))
    return;
  SmallVector<Pattern, 2> Needed = {Middles[Last->Sources[0]]};
  if (Last->Sources[1] != Last->Sources[0])
    Needed.push_back(Middles[Last->Sources[1]]);
  finish(*Last, Needed, Height, Found);
}

void ShuffleSolver::tryIndirect(const Pattern &Goal, unsigned Height,
                                Ranking &Found) {
  const bool Packs = Height > 1 || HasExtended;
  if (!Packs && !HasScalar)
    return;
  const auto Offered = [&](const Move &M) {
    return M.Row->Meaning == Family::Pack
               ? Packs
               : any_of(Sources, [&](const Source &From) {
                   return From.pattern().Ty == M.Inputs.back();
                 });
  };
  const ByteMask Variable = Goal.nonZero();
  std::array<Pattern, 2> Needed;
  const Intrinsic *Refused = nullptr;
  for (const Move &M : tableFor(Goal.Ty).indirectMoves()) {
    if (M.Cost >= Found.bound())
      return;
    if (M.Row == Refused || !Offered(M))
      Refused = M.Row;
    else if (M.mightGive(Goal, Variable) && invertUsefully(M, Goal, Needed))
      finish(Step::of(M), ArrayRef(Needed).take_front(M.Inputs.size()), Height,
             Found);
  }
}

/// Makes two parts and blends or ors them, or clears bytes in a last step, or
/// does the work within blocks and across them in separate steps.
void ShuffleSolver::trySplits(const Pattern &Goal, unsigned Height,
                              Ranking &Found) {
  const Homes From(Goal, Sources);
  ByteMask Zeros = 0;
  for (const auto [Index, S] : enumerate(Goal.symbols()))
    Zeros |= ByteMask(S == 0) << Index;
  if (Zeros)
    finishFrom(Goal, Goal.only(~Zeros), Height, Found);
  for (const unsigned Element : {4, 8})
    for (const std::optional<Pattern> &Middle :
         {From.gatheredByBlock(Element), From.leftInBlock(Element)})
      if (Middle && Goal.size() > 16)
        finishFrom(Goal, *Middle, Height, Found);

  const Intrinsic *Or = Tools.find([&](const Intrinsic &Row) {
    return Row.Op == LaneOp::Or && Row.Result == Goal.Ty;
  });
  static constexpr Argument Both[] = {Argument::First, Argument::Second};
  for (const ByteMask Part : From.parts()) {
    if (Or)
      finish({Or, Both, {}, {}, Tools.estimate(*Or)},
             {Goal.only(Part, 0), Goal.only(~Part, 0)}, Height, Found);
    finishFrom(Goal, {Goal.only(Part), Goal.only(~Part)}, Height, Found);
  }
}

/// Brings every wanted byte into one vector, then permutes that.
void ShuffleSolver::tryGathering(const Pattern &Goal, unsigned Height,
                                 Ranking &Found) {
  const MoveTable &Table = tableFor(Goal.Ty);
  const auto Gather = [&](unsigned First, unsigned Second, bool InBlock) {
    unsigned Left = Height == 2 ? MaxGatherings : (Work.Beam + 2) / 3;
    const Source *Other = First == Second ? nullptr : &Sources[Second];
    Table.forEachGathering(
        Goal, Sources[First], Other, InBlock, [&](const Move &M) {
          if (Left-- == 0 || Work.exhausted() ||
              M.Cost + ((Height - 1) * LeastStepCost) >= Found.bound())
            return false;
          ShuffleSolver Rest(Tools, Work);
          Rest.Tables = Tables;
          Rest.addSource(
              M.apply(Sources[First].pattern(), Sources[Second].pattern()),
              Step::of(M).plan(SourcePlans[First], SourcePlans[Second]));
          // Each read of the gathered value is charged for it, which errs high.
          Found.offer(Rest.cheapest(Goal, Height - 1, Found.bound()));
          return true;
        });
  };
  for (unsigned First = 0; First < Sources.size(); ++First)
    for (unsigned Second = 0; Second < Sources.size(); ++Second) {
      if (!Sources[First].pattern().Ty.isVector() ||
          !Sources[Second].pattern().Ty.isVector())
        continue;
      if (First != Second || Goal.size() > 16 ||
          Sources[First].pattern().size() > 16)
        Gather(First, Second, true);
      if (First != Second && Goal.size() > 16)
        Gather(First, Second, false);
    }
}

void ShuffleSolver::tryEveryLastStep(const Pattern &Goal, Ranking &Found) {
  std::array<Pattern, 2> Needed;
  const ByteMask Variable = Goal.nonZero();
  // A step of one input can follow only a step that joins all the sources.
  const unsigned FewestInputs = sourcesNeeded(Goal) > 2 ? 2 : 1;
  for (unsigned InputCount = 2; InputCount >= FewestInputs; --InputCount)
    for (const Move &M : tableFor(Goal.Ty).moves(InputCount)) {
      if (M.Cost + LeastStepCost >= Found.bound() || Work.exhausted())
        break;
      if (M.mightGive(Goal, Variable) && invertUsefully(M, Goal, Needed))
        finish(Step::of(M), ArrayRef(Needed).take_front(InputCount), 2, Found);
    }
}

/// Follows the last steps that leave the least to do, one for each row.
void ShuffleSolver::tryPromisingLastSteps(const Pattern &Goal, unsigned Height,
                                          Ranking &Found) {
  SmallVector<std::pair<const Move *, double>, 32> Promising;
  std::array<Pattern, 2> Needed;
  const ByteMask Variable = Goal.nonZero();
  for (const unsigned InputCount : {2, 1})
    for (const Move &M : tableFor(Goal.Ty).moves(InputCount)) {
      if (M.Cost + ((Height - 1) * LeastStepCost) >= Found.bound() ||
          Work.exhausted())
        break;
      if (!M.mightGive(Goal, Variable) || !invertUsefully(M, Goal, Needed))
        continue;
      ++Work.Spent;
      double Score = 2 * M.Cost;
      for (const Pattern &Input : ArrayRef(Needed).take_front(InputCount))
        Score += withoutSteps(Input) ? 0 : Homes(Input, Sources).difficulty();
      auto *Rival = find_if(Promising, [&](const auto &Entry) {
        return Entry.first->Row == M.Row &&
               Entry.first->Inputs.size() == InputCount;
      });
      if (Rival == Promising.end())
        Promising.emplace_back(&M, Score);
      else if (Score < Rival->second)
        *Rival = {&M, Score};
    }
  stable_sort(Promising, less_second());
  for (const auto &[M, Score] : ArrayRef(Promising).take_front(Work.Beam)) {
    invertUsefully(*M, Goal, Needed);
    finish(Step::of(*M), ArrayRef(Needed).take_front(M->Inputs.size()), Height,
           Found);
  }
}

} // namespace simdtidy
