// Programs grow from the seeds up, and the last step is found from the goal
// down. A program must read every input and cost less than the best so far,
// which rules out most before they are run.
#include "Synthesis/Guesses.h"
#include "Synthesis/Inverse.h"
#include "Synthesis/Methods.h"

using namespace llvm;

namespace simdtidy {
namespace {

using Operands = ArrayRef<const Program *>;
using Operations = ArrayRef<const ChunkOperation *>;

/// A last step that could give the goal.
struct Ending {
  OpenStep Open;
  double Cost;
  InputSet Reads;
};

class Enumerator {
public:
  explicit Enumerator(ProgramBank &Bank)
      : Bank(Bank), S(Bank.S), Goal(Bank.goal()),
        Effort(effortFactor(S.Builder.available().target())) {}

  void run();

private:
  /// Calls Visit with each step that has an operand from New and the others
  /// from Old.
  template <class Visitor>
  void forEachStep(Operations Among, Operands New, Operands Old, bool IsLast,
                   Visitor Visit);
  void tryLast(const Application &Step) {
    if (Bank.affords(Step.cost()) && Step.meets(Goal))
      Bank.offer(Bank.build(Bank.programOf(Step)));
  }
  /// Each stage has its own, so that none starves the next.
  void renewBudget() { Left = int64_t{StageBudget} * Effort; }
  void solveLast(Operations Among, Operands From, bool AreSeeds);
  void tryTriples(Operations Among, Operands New, Operands Old);
  void tryTriple(const ChunkOperation &Does, const Program *A, const Program *B,
                 const Program *C);
  void findEndings(Operands Known);
  void tryEndings(const Application &Before);
  std::vector<const Program *> grow(Operands From);

  ProgramBank &Bank;
  Subject &S;
  const Wish &Goal;
  unsigned Effort;
  int64_t Left = 0;
  std::vector<const Program *> Seeds;
  std::vector<Ending> Endings;
  /// The endings that need one particular first chunk. The key is that chunk
  /// without its low bit.
  DenseMap<uint64_t, SmallVector<Ending, 1>> EndingsByChunk;
};

/// Whether the operation means something on a value and itself.
bool takesOneValueTwice(LaneOp Op) {
  return Op == LaneOp::Add || (multiplies(Op) && operandCount(Op) == 2);
}

template <class Visitor>
void Enumerator::forEachStep(Operations Among, Operands New, Operands Old,
                             bool IsLast, Visitor Visit) {
  const bool IsFirstLevel = New.data() == Old.data();
  const auto IsWorthIt = [&](double Cost, InputSet Reads) {
    return Left > 0 &&
           (IsLast
                ? Reads == S.inputs() && Bank.affords(Cost + UnknownStepCost)
                : Reads && Bank.affordsToFinish(Cost + UnknownStepCost, Reads));
  };
  const auto VisitCounts = [&](Application Step) {
    const ChunkOperation &Does = *Step.Does;
    if (Does.Op == LaneOp::Affine)
      return;
    const bool TriesAll = Does.TakesImmediate && IsLast && IsFirstLevel;
    // Beyond half a lane, a rotation reads better the other way round.
    const bool Wraps = !has(Does.Op, trait::Shifts);
    for (Step.Param = 1;
         TriesAll && Step.Param < (Wraps ? (4 * Does.Size) + 1 : 8 * Does.Size);
         ++Step.Param)
      Visit(Step);
    Step.Param = 0;
    if (!Does.TakesImmediate)
      Visit(Step);
    else if (!TriesAll)
      for (const unsigned Count : Bank.likelyCounts(Does))
        Visit(Application{Step.Does, Step.Operands, Count});
    Left -= TriesAll ? 8 * Does.Size : 1 + (3 * Does.TakesImmediate);
  };
  for (const auto [Index, A] : enumerate(New)) {
    if (IsWorthIt(A->Cost, A->Reads))
      for (const ChunkOperation *Does : Among)
        if (Does->Arity == 1 ||
            (Does->Arity == 2 && takesOneValueTwice(Does->Op)))
          VisitCounts({Does, {A, A, A}});
    for (const Program *B : Old.drop_front(IsFirstLevel ? Index + 1 : 0))
      if (IsWorthIt(A->Cost + B->Cost, A->Reads | B->Reads))
        for (const ChunkOperation *Does : Among) {
          if (Does->Arity == 2)
            VisitCounts({Does, {A, B, A}});
          if (Does->Arity == 2 && !commutes(Does->Op))
            VisitCounts({Does, {B, A, B}});
        }
  }
}

void Enumerator::solveLast(Operations Among, Operands From, bool AreSeeds) {
  // Solving takes about as long as trying this many programs.
  constexpr unsigned Work = 8;
  for (const Program *X : From)
    for (const ChunkOperation *Does :
         X->Reads == S.inputs() ? Among : Operations())
      for (const unsigned Hole : {1, 0}) {
        if (Does->Arity != 2 || !hasGuesses(Does->Op, Hole) || Left <= 0 ||
            !Bank.affords(X->Cost + Does->Cost + ConstantCost))
          continue;
        Left -= Work;
        OpenStep Open{{Does, {X, X, X}}, Hole};
        if (std::optional<SolvedConstant> Found =
                solveForConstant(Open, Goal, AreSeeds)) {
          Open.Step.Param = Found->Param;
          const Program Constant{std::move(Found->Chunks), ConstantCost};
          tryLast(Open.with(Constant));
        }
      }
}

void Enumerator::tryTriple(const ChunkOperation &Does, const Program *A,
                           const Program *B, const Program *C) {
  std::array Order = {0U, 1U, 2U};
  const std::array Given = {A, B, C};
  do {
    Application Step{&Does,
                     {Given[Order[0]], Given[Order[1]], Given[Order[2]]}};
    --Left;
    if (Does.Op == LaneOp::Ternary) {
      // The truth table stands for every order.
      if (const std::optional<unsigned> Table = solveForTruthTable(Step, Goal))
        tryLast({&Does, Step.Operands, *Table});
      return;
    }
    // A constant choice is a blend, which the shuffle search knows.
    if (Does.Op != LaneOp::Select || !Step.Operands[2]->isConstant())
      tryLast(Step);
  } while (std::ranges::next_permutation(Order).found);
}

void Enumerator::tryTriples(Operations Among, Operands New, Operands Old) {
  SmallVector<const ChunkOperation *, 16> Takers;
  copy_if(Among, std::back_inserter(Takers),
          [](const ChunkOperation *Does) { return Does->Arity == 3; });
  for (const auto [First, A] : enumerate(New)) {
    const Operands Others =
        Old.drop_front(New.data() == Old.data() ? First + 1 : 0);
    for (const auto [Second, B] : enumerate(Others))
      for (const Program *C : Others.drop_front(Second + 1))
        if ((A->Reads | B->Reads | C->Reads) == S.inputs() && Left > 0)
          for (const ChunkOperation *Does : Takers)
            if (Bank.affords(A->Cost + B->Cost + C->Cost + Does->Cost))
              tryTriple(*Does, A, B, C);
  }
}

void Enumerator::findEndings(Operands Known) {
  constexpr unsigned Work = 4;
  Endings.clear();
  EndingsByChunk.clear();
  const auto Consider = [&](const OpenStep &Open, const Program *Other) {
    const Ending New{Open, Open.Step.Does->Cost + (Other ? Other->Cost : 0),
                     Other ? Other->Reads : 0};
    if (!Bank.affords(New.Cost + UnknownStepCost))
      return;
    const LaneOp Op = Open.Step.Does->Op;
    if (const std::optional<uint64_t> Chunk = firstChunkFor(Open, Goal)) {
      --Left;
      EndingsByChunk[(*Chunk & Goal.Mask[0]) >> 1].push_back(New);
    } else if (hasWitnesses(*Open.Step.Does, Goal)) {
      Left -= Work;
      if (mayMeet(Open, Goal))
        Endings.push_back(New);
    } else if (Other && Other->Start &&
               S.uses([&](LaneOp Own) { return Own == Op; })) {
      // A multiplication cannot be inverted, so the region's own is simply
      // tried as an ending.
      Endings.push_back(New);
    }
  };
  for (const ChunkOperation *Does : Bank.likelyOperations())
    if (Does->Arity == 1 && Known.front()->Start)
      for (const unsigned Count : Does->TakesImmediate
                                      ? Bank.likelyCounts(*Does)
                                      : SmallVector<unsigned, 8>{0})
        Consider({{Does, {}, Count}, 0}, nullptr);
  renewBudget();
  for (const Program *X : Known)
    for (const ChunkOperation *Does : Bank.likelyOperations())
      if (Does->Arity == 2 && !Does->TakesImmediate)
        for (unsigned Hole = commutes(Does->Op); Hole < 2 && Left > 0; ++Hole)
          Consider({{Does, {X, X, X}}, Hole}, X);
  renewBudget();
}

void Enumerator::tryEndings(const Application &Before) {
  const uint64_t Chunk = Before.chunk(0);
  const double Cost = Before.cost();
  const InputSet Reads = Before.reads();
  const auto Try = [&](const Ending &End) {
    if ((End.Reads | Reads) != S.inputs() || !Bank.affords(End.Cost + Cost))
      return;
    --Left;
    if (!Goal.isMet(0, End.Open.chunk(0, Chunk)))
      return;
    for (unsigned Index = 1; Index < Goal.Value.size(); ++Index, --Left)
      if (!Goal.isMet(Index, End.Open.chunk(Index, Before.chunk(Index))))
        return;
    const Program Filling = Bank.programOf(Before);
    tryLast(End.Open.with(Filling));
  };
  if (const auto Found = EndingsByChunk.find((Chunk & Goal.Mask[0]) >> 1);
      Found != EndingsByChunk.end())
    for_each(Found->second, Try);
  // These are only tried while more than half of the budget is left.
  if (2 * Left > int64_t{StageBudget} * Effort)
    for_each(Endings, Try);
}

/// Keeps the programs that are one step longer than these.
std::vector<const Program *> Enumerator::grow(Operands From) {
  const size_t Before = Bank.all().size();
  const size_t Limit = Before + (size_t{MaxKeptPrograms} *
                                 (From.data() == Seeds.data() ? 1 : Effort));
  // Steps on variables alone come first, as every later stage may be cut short.
  for (const bool WithConstant : {false, true})
    forEachStep(
        Bank.likelyOperations(), From, Seeds, false,
        [&](const Application &Step) {
          if (any_of(Step.Operands, std::mem_fn(&Program::isConstant)) ==
                  WithConstant &&
              Bank.all().size() < Limit &&
              Bank.affordsToFinish(Step.cost(), Step.reads())) {
            Left -= SignatureChunks / 2;
            Bank.keep(Step);
          }
        });
  return Bank.all().drop_front(Before).vec();
}

void Enumerator::run() {
  const auto TryLast = [&](const Application &Step) { tryLast(Step); };
  const auto TryEndings = [&](const Application &Step) { tryEndings(Step); };
  const std::vector<const Program *> AllSeeds = Bank.seeds().vec();
  for (const Program *Each : AllSeeds)
    if (Bank.affords(Each->Cost) &&
        all_of(enumerate(Each->Chunks), [&](const auto &Chunk) {
          return Goal.isMet(Chunk.index(), Chunk.value());
        }))
      Bank.offer(Bank.build(*Each));

  // One step may be any row at all.
  renewBudget();
  const Operations Every = Bank.operations();
  forEachStep(Every, AllSeeds, AllSeeds, true, TryLast);
  renewBudget();
  solveLast(Every, AllSeeds, true);
  tryTriples(Every, AllSeeds, AllSeeds);

  // Constants are many and cheap, and would crowd out the steps that are kept.
  unsigned Constants = 0;
  for (const Program *Each : AllSeeds)
    if (Seeds.size() < MaxSeeds &&
        (!Each->isConstant() || ++Constants <= MaxSeeds / 2))
      Seeds.push_back(Each);
  const Operations Likely = Bank.likelyOperations();
  // A last step that has no witnesses cannot be ruled out beforehand.
  SmallVector<const ChunkOperation *, 16> Opaque, Plain;
  for (const ChunkOperation *Does : Likely) {

    if (hasWitnesses(*Does, Goal))
      Plain.push_back(Does);
    else if (!isPlainComparison(Does->Op))
      Opaque.push_back(Does);
  }
  const auto TryEach = [&](Operands Programs) {
    for (const Program *Each : Programs)
      tryEndings(Each->Last);
  };
  std::vector<const Program *> From;
  for (unsigned Level = 0; Level < (Effort > 1 ? 2 : 1); ++Level) {
    renewBudget();
    From = grow(Level ? From : Seeds);
    if (From.empty())
      return;
    // One more step: on a seed, or on a constant that is solved for.
    findEndings(AllSeeds);
    TryEach(From);
    forEachStep(Opaque, From, AllSeeds, true, TryLast);
    renewBudget();
    solveLast(Opaque, From, false);
    renewBudget();
    solveLast(Plain, From, false);
    // Two more: side by side, or one after the other.
    findEndings(From);
    TryEach(Bank.all().drop_front(AllSeeds.size()));
    findEndings(Seeds);
    forEachStep(Likely, From, Seeds, false, TryEndings);
    tryTriples(Likely, From, Seeds);
  }
}

} // namespace

void enumeratePrograms(ProgramBank &Bank) { Enumerator(Bank).run(); }

} // namespace simdtidy
