// Several byte maps at once: interleaves, deinterleaves and transposes.
#include "Catalog/Names.h"
#include "Search/Rules.h"
#include "Search/ShuffleSolver.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Two moves that between them take every byte of two inputs once, such as an
/// unpack's low and high forms. A stage of them turns n vectors into n others.
struct Butterfly {
  Move Low, High;
  /// For a pack: the steps that bring each element's low or high half into
  /// range.
  const Intrinsic *Mask = nullptr, *Shift = nullptr;

  double cost() const {
    return Low.Cost + High.Cost + (Mask ? 4 * LeastStepCost : 0);
  }
  PlanRef plan(bool IsHigh, PlanRef First, PlanRef Second) const {
    for (PlanRef *Input : {&First, &Second}) {
      if (!Mask)
        break;
      const unsigned Half = Shift->Element / 2;
      Bytes Constant = fromInteger(8 * Half, ImmediateType.Size);
      if (!IsHigh) {
        Constant.clear();
        for (unsigned At = 0; At < Low.Picks.size(); ++At)
          Constant.push_back(At & Half ? 0 : 0xff);
      }
      *Input = Plan::call(IsHigh ? *Shift : *Mask,
                          {*Input, Plan::constant(Constant)}, LeastStepCost);
    }
    return MatchedMove::of(IsHigh ? High : Low).plan(First, Second);
  }
};

/// The bit of a byte's place that is clear in all the bytes that a move takes,
/// each once and in their order; zero if there is no such bit.
unsigned halfTakenBy(const Move &M) {
  unsigned Used = 0;
  std::array<int, 2> Last = {-1, -1};
  for (const Pick P : M.Picks) {
    if (P >= PickSign || P % 64 <= Last[P / 64])
      return 0;
    Used |= Last[P / 64] = P % 64;
  }
  const unsigned Clear = (M.Picks.size() - 1) & ~Used;
  return M.Picks[0] == 0 && has_single_bit(Clear) ? Clear : 0;
}

/// The even elements by a mask and a pack, and the odd ones by a shift.
Butterfly packingButterfly(Move Pack, unsigned Element) {
  Pack.IsPlain = true;
  Butterfly Made{Pack, Pack, findByStem("and", Pack.Row->Result, 0),
                 findByStem("srli", Pack.Row->Result, 2 * Element)};
  for (Pick &Each : Made.High.Picks)
    Each |= Element;
  return Made;
}

std::vector<Butterfly> butterfliesOf(const MoveTable &Table, bool OfPacks) {
  std::vector<Butterfly> Found;
  for (const Move &Low : OfPacks ? Table.indirectMoves() : Table.moves(2)) {
    const unsigned Bit = Low.Inputs.size() == 2 ? halfTakenBy(Low) : 0;
    if (!Bit)
      continue;
    const auto *High = find_if(Table.moves(2), [&](const Move &M) {
      return equal(M.Picks,
                   map_range(Low.Picks, [&](Pick P) { return P | Bit; }));
    });
    if (High != Table.moves(2).end() && !OfPacks)
      Found.push_back({Low, *High});
    else if (OfPacks && Low.Row->Meaning == Family::Pack &&
             Low.Row->Op == LaneOp::NarrowSU)
      Found.push_back(packingButterfly(Low, Bit));
  }
  return Found;
}

/// Peels stages of butterflies off the goals until single steps make the rest.
class StageSearch {
public:
  /// Each value before the first stage takes steps up to that height.
  StageSearch(CandidateBuilder &Builder, unsigned FirstHeight)
      : Builder(Builder), FirstHeight(FirstHeight),
        Work{.Limit = Builder.budget()}, Solver(Builder.available(), Work),
        Bound(Builder.bound()) {}

  /// Stages of packs take more steps than those of unpacks, but fewer shuffles.
  void run(bool OfPacks = false) {
    Numbering Numbers(Builder.terms());
    std::vector<Pattern> Goals;
    for (const TypedBytes &Goal : Builder.goals())
      Goals.push_back(Numbers.want(Builder.goals().front().Ty, Goal.Value));
    for (const auto [Index, From] : enumerate(Builder.inputs().Values)) {
      const Pattern Holds = Numbers.offer(From.Ty, From.Value);
      Solver.addSource(Holds, Plan::source(Index));
      for (const auto [Place, S] : enumerate(Holds.symbols()))
        Addresses.try_emplace(S, (Index * 64) + Place);
    }
    Butterflies =
        butterfliesOf(Builder.available().movesFor(Goals.front().Ty), OfPacks);
    for (unsigned Stages = 1; Stages <= MaxStages; ++Stages) {
      Visited.clear();
      const std::vector<PlanRef> Plans = solve(Goals, Stages, 0);
      SmallVector<NodeId, 8> Results;
      for (const auto [Found, Goal] : zip(Plans, Builder.goals()))
        Results.push_back(
            Builder.build(*Found, Goal.Ty, Builder.inputs().Nodes));
      if (!Plans.empty())
        Builder.propose(Results);
    }
  }

private:
  using Pairs = SmallVector<std::pair<unsigned, unsigned>, 8>;

  /// Goals are paired if their first bytes lie a fixed distance apart.
  SmallVector<Pairs, 4> pairings(ArrayRef<Pattern> Goals) const {
    SmallVector<std::pair<unsigned, unsigned>, 16> Sorted;
    for (const auto [Index, Goal] : enumerate(Goals))
      Sorted.emplace_back(Addresses.lookup(Goal.At[0]), Index);
    sort(Sorted);
    SmallVector<Pairs, 4> All;
    for (unsigned Stride = 1; Goals.size() % (2 * Stride) == 0; Stride *= 2) {
      Pairs &Chosen = All.emplace_back();
      for (unsigned Index = 0; Index < Goals.size(); ++Index)
        if (!(Index & Stride))
          Chosen.emplace_back(Sorted[Index].second,
                              Sorted[Index + Stride].second);
    }
    return All;
  }

  static std::vector<Pattern> inputsOf(ArrayRef<Pattern> Goals,
                                       const Butterfly &Stage,
                                       const Pairs &Paired) {
    std::vector<Pattern> Inputs;
    for (const auto &[Low, High] : Paired) {
      std::array<Pattern, 2> Needed, Rest;
      Stage.Low.invert(Goals[Low], Needed);
      Stage.High.invert(Goals[High], Rest);
      for (const unsigned Input : {0, 1}) {
        Pattern &Both = Inputs.emplace_back(Goals[Low].Ty);
        for (unsigned At = 0; At < Both.size(); ++At)
          Both.At[At] = Needed[Input].At[At] == Any ? Rest[Input].At[At]
                                                    : Needed[Input].At[At];
      }
    }
    return Inputs;
  }

  /// With no byte moved out of its 32 bits, as a shift and a blend leave them.
  bool liesInTwoInputs(const Pattern &Goal) const {
    SmallSet<unsigned, 4> Inputs;
    for (const auto [Place, S] : enumerate(Goal.symbols())) {
      if (S <= Any)
        continue;
      if (Addresses.lookup(S) % 64 / 4 != Place / 4)
        return false;
      Inputs.insert(Addresses.lookup(S) / 64);
    }
    return Inputs.size() <= 2;
  }

  std::vector<PlanRef> solveEach(ArrayRef<Pattern> Goals, double Spent) {
    std::vector<PlanRef> Plans;
    if (FirstHeight > 1 && !all_of(Goals, [&](const Pattern &Goal) {
          return liesInTwoInputs(Goal);
        }))
      return {};
    for (const Pattern &Goal : Goals) {
      // Like values cost alike, so one that is too dear ends the search early.
      const double Share =
          (Bound - Spent) / (FirstHeight > 1 ? Goals.size() - Plans.size() : 1);
      if (!Plans.emplace_back(Solver.cheapest(Goal, FirstHeight, Share)))
        return {};
      Spent += Plans.back()->Cost;
    }
    Bound = Spent - 1e-6;
    return Plans;
  }

  /// Plans with exactly this many stages that beat all earlier ones.
  std::vector<PlanRef> solve(ArrayRef<Pattern> Goals, unsigned Stages,
                             double Spent) {
    if (Spent + (Stages * Goals.size() * LeastStepCost) >= Bound ||
        Work.exhausted())
      return {};
    if (Stages == 0)
      return solveEach(Goals, Spent);
    std::string Key = std::to_string(Stages);
    for (const Pattern &Goal : Goals)
      Key += Goal.key();
    if (!Visited.insert(Key).second)
      return {};

    std::vector<PlanRef> Best;
    for (const Pairs &Paired : pairings(Goals))
      for (const Butterfly &Stage : Butterflies) {
        Work.Spent += Paired.size();
        const std::vector<PlanRef> Inputs =
            solve(inputsOf(Goals, Stage, Paired), Stages - 1,
                  Spent + (Paired.size() * Stage.cost()));
        if (Inputs.empty())
          continue;
        Best.resize(Goals.size());
        for (const auto [Index, Pair] : enumerate(Paired)) {
          Best[Pair.first] =
              Stage.plan(false, Inputs[2 * Index], Inputs[(2 * Index) + 1]);
          Best[Pair.second] =
              Stage.plan(true, Inputs[2 * Index], Inputs[(2 * Index) + 1]);
        }
      }
    return Best;
  }

  CandidateBuilder &Builder;
  unsigned FirstHeight;
  Budget Work;
  ShuffleSolver Solver;
  double Bound;
  std::vector<Butterfly> Butterflies;
  DenseMap<ByteSymbol, unsigned> Addresses;
  StringSet<> Visited;
};

void addSteps(CandidateBuilder &Builder, NodeId Id, SourceValues &From) {
  if (!Builder[Id].isCall() || is_contained(From.Nodes, Id))
    return;
  for (const NodeId Operand : Builder[Id].Operands)
    addSteps(Builder, Operand, From);
  if (Builder[Id].Row->Meaning != Family::Cast)
    From.add(Id, Builder.valueOf(Id));
}

/// Solves one goal after another; each may read the steps of those before it.
void searchInTurn(CandidateBuilder &Builder, bool Backwards) {
  const size_t Count = Builder.goals().size();
  SmallVector<NodeId, 8> Results(Count);
  SourceValues From = Builder.inputs();
  double Left = Builder.bound();
  for (size_t Turn = 0; Turn < Count; ++Turn) {
    const size_t Index = Backwards ? Count - 1 - Turn : Turn;
    const TypedBytes &Goal = Builder.goals()[Index];
    const double Share =
        std::min(Left, MaxShareOfBound * Left / (Count - Turn));
    const ShuffleAnswer Answer = findShuffles(
        Goal, From.Values, Share,
        Count <= 2 ? std::optional(ByteMapBudget *
                                   effortFactor(Builder.available().target()))
                   : std::nullopt,
        Builder.terms(), Builder.available());
    if (Answer.Plans.empty())
      return;
    Left -= Answer.Plans.front()->Cost;
    Results[Index] = Builder.build(*Answer.Plans.front(), Goal.Ty, From.Nodes);
    if (Results[Index] == NoNode)
      return;
    addSteps(Builder, Results[Index], From);
  }
  Builder.propose(Results);
}

/// Permutes each input once, so that every result is a blend of them. That is
/// how three streams are interleaved, which no stage of pairs can do.
void permuteThenBlend(CandidateBuilder &Builder) {
  const Type Ty = Builder.goals().front().Ty;
  SourceValues Permuted;
  for (const auto [Id, Input] :
       zip(Builder.inputs().Nodes, Builder.inputs().Values)) {
    TypedBytes Placed{Ty, Bytes(Ty.Size, UndefinedByte)};
    for (const TypedBytes &Goal : Builder.goals())
      for (auto [Wanted, Held] : zip(Goal.Value, Placed.Value)) {
        if (Wanted <= UndefinedByte || !is_contained(Input.Value, Wanted))
          continue;
        if (Held != UndefinedByte && Held != Wanted)
          return;
        Held = Wanted;
      }
    if (all_equal(Placed.Value))
      continue;
    Permuted.add(Builder.shuffle(Placed, {{Id}, {Input}}, 3 * LeastStepCost),
                 Placed);
    if (Permuted.Nodes.back() == NoNode)
      return;
  }
  const double Share = Builder.bound() / Builder.goals().size();
  Builder.propose(
      to_vector(map_range(Builder.goals(), [&](const TypedBytes &Goal) {
        return Builder.shuffle(Goal, Permuted, Share);
      })));
}

} // namespace

void searchNetwork(CandidateBuilder &Builder) {
  const Type First = Builder.goals().front().Ty;
  if (all_of(Builder.goals(), [&](const TypedBytes &Goal) {
        return Goal.Ty.isVector() && Goal.Ty.Size == First.Size;
      })) {
    StageSearch(Builder, 1).run();
    if (First.Kind == TypeKind::IntVector)
      StageSearch(Builder, 1).run(/*OfPacks=*/true);
    if (Builder.inputs().Nodes.size() >= 2 * Builder.goals().size())
      StageSearch(Builder, 2).run();
    if (Builder.goals().size() > 2)
      permuteThenBlend(Builder);
    pairHalves(Builder);
  }
  searchInTurn(Builder, false);
  searchInTurn(Builder, true);
}

} // namespace simdtidy
