#include "Search/ShuffleSolver.h"
#include "Search/Decompose.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Runs moves backwards from one goal.
class Inverter {
public:
  Inverter(const Pattern &Goal, unsigned Grain)
      : Goal(Goal), Wanted(Goal.defined()), NonZero(Goal.nonZero()),
        Grain(Grain) {}

  /// A quick test that rules out most moves.
  bool admits(const Move &M) const {
    if (M.Grain < Grain || (NonZero & M.Unfilled) ||
        !(Wanted & M.InputParts[0].Places) ||
        !(Wanted & M.InputParts[M.Inputs.size() - 1].Places))
      return false;
    return all_of(M.Twins, [&](std::pair<uint8_t, uint8_t> Twin) {
      const ByteSymbol A = Goal.At[Twin.first], B = Goal.At[Twin.second];
      return A == B || A == Any || B == Any;
    });
  }

  /// What the move's inputs must hold; empty unless it would do some of the
  /// work on the way to the goal. Valid until the next call.
  ArrayRef<Pattern> inputsOf(const Move &M) {
    if (!M.invert(Goal, Needed))
      return {};
    const auto Inputs = MutableArrayRef(Needed).take_front(M.Inputs.size());
    for (Pattern &Input : Inputs) {
      if (Goal.isMetBy(Input))
        return {};
      // The inputs are best made in the goal's own domain.
      if (Goal.Ty.isVector() && Input.Ty.isVector())
        Input.Ty.Kind = Goal.Ty.Kind;
    }
    return Inputs;
  }

private:
  const Pattern &Goal;
  ByteMask Wanted, NonZero;
  unsigned Grain;
  std::array<Pattern, 2> Needed;
};

/// What the input parts of last steps were found to cost, for one goal.
class InputPartCosts {
public:
  InputPartCosts(unsigned RouteCount, ByteMask Wanted)
      : ByRoute(RouteCount), Wanted(Wanted) {}

  double atLeast(const InputPart &L) const {
    if (L.Route != InputPart::InPlace)
      return ByRoute[L.Route];
    double Most = 0;
    for (const auto &[Places, Cost] : InPlace)
      Most = std::max(Most, Places & ~L.Places ? 0 : Cost);
    return Most;
  }

  void note(const InputPart &L, double Cost) {
    if (Cost <= atLeast(L))
      return;
    if (L.Route == InputPart::InPlace)
      InPlace.emplace_back(L.Places & Wanted, Cost);
    else
      ByRoute[L.Route] = Cost;
  }

private:
  std::vector<double> ByRoute;
  SmallVector<std::pair<ByteMask, double>, 32> InPlace;
  ByteMask Wanted;
};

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
  const double Best = Plans.front()->Cost;
  Bound = std::min(Bound, Best + (Slack * std::max(1.0, Best / 3)) - 1e-6);
  while (Plans.size() > MaxPlans ||
         (Plans.size() > 1 && Plans.back()->Cost >= Bound))
    Plans.pop_back();
}

void ShuffleSolver::addSource(const Pattern &Holds, PlanRef Made) {
  if (!Sources.add(Holds))
    return;
  HasScalar |= Holds.Ty.isScalar();
  HasExtended |= any_of(Holds.symbols(), [](ByteSymbol S) {
    return S == 0 || (S & (SignFlag | NonNegativeFlag));
  });
  SourcePlans.push_back(std::move(Made));
}

const MoveTable &ShuffleSolver::tableFor(Type Result) {
  for (const auto &[Ty, Table] : Tables)
    if (Ty == Result)
      return *Table;
  return *Tables.emplace_back(Result, &Available.movesFor(Result)).second;
}

PlanRef ShuffleSolver::withoutSteps(const Pattern &Goal) const {
  if (Goal.isConstant()) {
    const Bytes Value(Goal.symbols().begin(), Goal.symbols().end());
    return Plan::constant(Value, Available.estimate(Goal.Ty, completed(Value)));
  }
  for (const auto [From, Made] : zip(Sources.all(), SourcePlans))
    if (Goal.isMetBy(From.pattern()))
      return Made;
  return nullptr;
}

/// The sources that alone hold some byte of the goal.
unsigned ShuffleSolver::sourcesNeeded(const Pattern &Goal) const {
  SourceMask Needed = 0;
  for (const ByteSymbol S : Goal.symbols())
    if (S > Any && has_single_bit(Sources.holdersOf(S)))
      Needed |= Sources.holdersOf(S);
  return popcount(Needed);
}

/// A wider instruction can help only if it reaches bytes that the goal wants.
unsigned ShuffleSolver::widestRead(const Pattern &Goal) const {
  ByteMask Read = 0;
  for (const Source &From : Sources.all())
    if (Goal.Ty.isVector() && From.pattern().size() > Goal.size())
      for (const ByteSymbol S : Goal.symbols())
        Read |= S > Any ? From.placesOf(S & ~SignFlag) : 0;
  return std::max(Goal.size(), bit_ceil<unsigned>(bit_width(Read)));
}

PlanRef ShuffleSolver::cheapest(const Pattern &Goal, unsigned Height,
                                double Bound) {
  const auto Solve = [&] {
    Ranking Found(Bound);
    for (unsigned Limit = std::min(Height, 1U); Limit <= Height; ++Limit)
      solve(Goal, Limit, Found, false);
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
                          Ranking &Found, bool IsWholeGoal) {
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
      if (const std::optional<MatchedMove> Only =
              tableFor(Goal.Ty).match(Goal, Sources, Found.bound()))
        Found.offer(Only->plan(SourcePlans[Only->Sources[0]],
                               SourcePlans[Only->Sources[1]]));
    } else if (Goal.Ty.isVector()) {
      tryGathering(Goal, Height, Found);
      trySplits(Goal, Height, Found);
    }
    tryIndirect(Goal, Height, Found);
    if (Height == 2) {
      tryEveryLastJoin(Goal, Found);
      if (IsWholeGoal || !gatheringCovers(Goal))
        tryEveryLastPermute(Goal, Found);
    } else if (Height > 2) {
      tryPromisingLastSteps(Goal, Height, Found);
    }
  }
}

void ShuffleSolver::finish(const MatchedMove &Last, ArrayRef<Pattern> Needed,
                           unsigned Height, Ranking &Found) {
  double Left = Found.bound() - Last.Cost;
  if (Needed.empty() || Left <= 0 || (Height > 1 && Work.exhausted()))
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
  SourceSet Parts;
  for (const Pattern &Middle : Middles)
    Parts.add(Middle);
  const std::optional<MatchedMove> Last =
      tableFor(Goal.Ty).match(Goal, Parts, Found.bound());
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
               : any_of(Sources.all(), [&](const Source &From) {
                   return From.pattern().Ty == M.Inputs.back();
                 });
  };
  Inverter Back(Goal, Grain);
  const Intrinsic *Refused = nullptr;
  for (const Move &M : tableFor(Goal.Ty).indirectMoves()) {
    if (M.Cost >= Found.bound())
      return;
    if (M.Row == Refused || !Offered(M))
      Refused = M.Row;
    else if (Back.admits(M))
      finish(MatchedMove::of(M), Back.inputsOf(M), Height, Found);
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
  if (const std::optional<Pattern> Blended = From.leftInPlace())
    finishFrom(Goal, *Blended, Height, Found);
  for (const unsigned Element : {4, 8})
    for (const std::optional<Pattern> &Middle :
         {From.gatheredByBlock(Element), From.leftInBlock(Element)})
      if (Middle && Goal.size() > 16)
        finishFrom(Goal, *Middle, Height, Found);

  const Intrinsic *Or = Available.find([&](const Intrinsic &Row) {
    return Row.Op == LaneOp::Or && Row.Result == Goal.Ty;
  });
  static constexpr Argument Both[] = {Argument::First, Argument::Second};
  for (const ByteMask Part : From.parts()) {
    if (Or)
      finish({Or, Both, {}, {}, Available.estimate(*Or)},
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
          if (M.Grain < Grain)
            return true;
          if (Left-- == 0 || Work.exhausted() ||
              M.Cost + ((Height - 1) * LeastStepCost) >= Found.bound())
            return false;
          ShuffleSolver Rest(Available, Work, Grain);
          Rest.Tables = Tables;
          Rest.addSource(
              M.apply(Sources[First].pattern(), Sources[Second].pattern()),
              MatchedMove::of(M).plan(SourcePlans[First], SourcePlans[Second]));
          // The gathered value is charged once for each read, so the estimate
          // may be too high.
          Found.offer(Rest.cheapest(Goal, Height - 1, Found.bound()));
          return true;
        });
  };
  for (unsigned First = 0; First < Sources.all().size(); ++First)
    for (unsigned Second = 0; Second < Sources.all().size(); ++Second) {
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

void ShuffleSolver::tryEveryLastJoin(const Pattern &Goal, Ranking &Found) {
  const MoveTable &Table = tableFor(Goal.Ty);
  Inverter Back(Goal, Grain);
  InputPartCosts Known(Table.routeCount(), Goal.defined());
  for (const Move &M : Table.moves(2)) {
    if (M.Cost + LeastStepCost >= Found.bound() || Work.exhausted())
      return;
    double Left = Found.bound() - M.Cost;
    if (!Back.admits(M) ||
        Known.atLeast(M.InputParts[0]) + Known.atLeast(M.InputParts[1]) >= Left)
      continue;
    const ArrayRef<Pattern> Needed = Back.inputsOf(M);
    if (Needed.empty())
      continue;
    // The shorter part is tried first. If it fails, it rules out the most other
    // moves.
    const bool Short =
        popcount(M.InputParts[1].Places) < popcount(M.InputParts[0].Places);
    std::array<PlanRef, 2> Inputs;
    for (const bool Input : {Short, !Short}) {
      Inputs[Input] = cheapest(Needed[Input], 1, Left);
      Known.note(M.InputParts[Input],
                 Inputs[Input] ? Inputs[Input]->Cost : Left);
      if (!Inputs[Input])
        break;
      Left -= Inputs[Input]->Cost;
    }
    if (Inputs[0] && Inputs[1])
      Found.offer(MatchedMove::of(M).plan(Inputs[0], Inputs[1]));
  }
}

/// Whether tryGathering finds nearly every plan that ends in a permute: those
/// in which a plain move joins two sources.
bool ShuffleSolver::gatheringCovers(const Pattern &Goal) const {
  return !HasExtended && !HasScalar && sourcesNeeded(Goal) == 2;
}

void ShuffleSolver::tryEveryLastPermute(const Pattern &Goal, Ranking &Found) {
  // The step before it must join all the sources.
  if (sourcesNeeded(Goal) > 2)
    return;
  Inverter Back(Goal, Grain);
  for (const Move &M : tableFor(Goal.Ty).moves(1)) {
    if (M.Cost + LeastStepCost >= Found.bound() || Work.exhausted())
      return;
    if (Back.admits(M))
      finish(MatchedMove::of(M), Back.inputsOf(M), 2, Found);
  }
}

/// Follows the last steps that leave the least to do, one for each row.
void ShuffleSolver::tryPromisingLastSteps(const Pattern &Goal, unsigned Height,
                                          Ranking &Found) {
  SmallVector<std::pair<const Move *, double>, 32> Promising;
  Inverter Back(Goal, Grain);
  const ByteMask Wanted = Goal.defined();
  const auto DifficultyOf = [&](const Pattern &Input) {
    ++Work.Spent;
    return withoutSteps(Input) ? 0 : Homes(Input, Sources).difficulty();
  };
  DenseMap<std::pair<unsigned, ByteMask>, double> Rated;
  const auto OfPart = [&](const InputPart &L, const Pattern &Input) {
    const auto [Entry, IsNew] = Rated.try_emplace({L.Route, L.Places & Wanted});
    return IsNew ? Entry->second = DifficultyOf(Input) : Entry->second;
  };
  for (const unsigned InputCount : {2, 1})
    for (const Move &M : tableFor(Goal.Ty).moves(InputCount)) {
      if (M.Cost + ((Height - 1) * LeastStepCost) >= Found.bound() ||
          Work.exhausted())
        break;
      const auto Needed =
          Back.admits(M) ? Back.inputsOf(M) : ArrayRef<Pattern>();
      if (Needed.empty())
        continue;
      const double Score =
          (2 * M.Cost) + (InputCount == 1
                              ? DifficultyOf(Needed[0])
                              : OfPart(M.InputParts[0], Needed[0]) +
                                    OfPart(M.InputParts[1], Needed[1]));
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
  for (const auto &[M, Score] : ArrayRef(Promising).take_front(Work.Beam))
    finish(MatchedMove::of(*M), Back.inputsOf(*M), Height, Found);
}

} // namespace simdtidy
