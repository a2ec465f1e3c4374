#include "Compare/CompareVersions.h"
#include "Compare/CompareLimits.h"
#include "Compare/OpenRun.h"
#include "Exact/Valuation.h"
#include "llvm/ADT/SetOperations.h"
#include <deque>

using namespace llvm;

namespace simdtidy::exact {

namespace {

using enum VersionVerdict::Kind;

/// Both versions under one strategy.
class VersionPair {
public:
  VersionPair(const Global &Old, const Global &New, const Strategy &How,
              LoopEffects &Effects)
      : How(How), Before(Old, Ground, How, Effects) {
    Ground.beginNewVersion();
    if (Before.Ran.Ends == Execution::Returned)
      After.emplace(New, Ground, How, Effects);
  }

  bool hasEnded() const {
    return After && After->Ran.Ends == Execution::Returned;
  }
  VersionVerdict decide(bool HasFastMath);
  size_t decisions() const { return Ground.Ways.size(); }
  bool leavesInputsOut() const { return Before.IsBounded; }
  const DenseSet<const CodeBlock *> &covered() const {
    return After->Ran.Covered;
  }

private:
  std::string requireAlike(ArrayRef<Happening> Old, ArrayRef<Happening> New);
  std::string requireAll();
  std::optional<size_t>
  firstFailure(Valuation &Values, unsigned Sample,
               const std::map<uint64_t, Wide> &Chosen = {}) const;

  const Strategy How;
  ExprTable Table;
  CommonGround Ground{Table};
  OpenRun Before;
  std::optional<OpenRun> After;
};

/// Gives what differs in kind or in order, if anything does.
std::string VersionPair::requireAlike(ArrayRef<Happening> Old,
                                      ArrayRef<Happening> New) {
  GuardTable &Guards = Ground.Guards;
  for (const auto [Left, Right] : zip(Old, New)) {
    if (Left.Key != Right.Key ||
        !equal(make_first_range(Left.Stores), make_first_range(Right.Stores)))
      return Left.Stores.empty() ? Left.What : "where it stores";
    Ground.requireNever(
        Guards.truthOf(Guards.either(Guards.unless(Left.Under, Right.Under),
                                     Guards.unless(Right.Under, Left.Under))),
        Left.What);
    // Without the guard, each sample tests the values.
    const Guard Under = How.MostPasses ? Left.Under : Always;
    Ground.requireEqual(Left.Operands, Right.Operands, Under, Left.What);
    Ground.requireEqual(to_vector<16>(make_second_range(Left.Stores)),
                        to_vector<16>(make_second_range(Right.Stores)), Under,
                        Left.What);
  }
  return Old.size() == New.size()
             ? ""
             : (Old.size() > New.size() ? Old[New.size()] : New[Old.size()])
                   .What;
}

std::string VersionPair::requireAll() {
  std::string Unlike = requireAlike(Before.Passes, After->Passes);
  for (const OpenRun *Side : {&Before, &*After})
    for (const uint64_t Key : make_first_range(Side->Memory.Histories))
      Before.Memory.Histories[Key].Matters |=
          After->Memory.Histories[Key].Matters;
  for (const auto &[Key, Past] : Before.Memory.Histories)
    if (Past.Matters && Unlike.empty())
      Unlike = requireAlike(Past.List, After->Memory.Histories[Key].List);
  if (Before.Ran.Result.size() != After->Ran.Result.size())
    return "the result";
  Ground.requireEqual(Before.Ran.Result, After->Ran.Result, Always,
                      "the result");
  After->Memory.requireWithin(Before.Memory);
  for (const auto &[Id, Risk] : After->Risks)
    Ground.requireNever(Risk.first & Ground.Guards.truthOf(Ground.Guards.unless(
                                         Risk.second, Before.Risks[Id].second)),
                        "where it is undefined");
  return Unlike;
}

std::optional<size_t>
VersionPair::firstFailure(Valuation &Values, unsigned Sample,
                          const std::map<uint64_t, Wide> &Chosen) const {
  Values.run([&](const Expression &Input) {
    const auto Found = Chosen.find(Input.Label);
    return Found == Chosen.end() ? sampleOfUnknown(Input, Sample)
                                 : Found->second;
  });
  for (const auto [Index, Each] : enumerate(Ground.Required))
    if (!Each.holdsOn(Values.of(Each.Reference), Values.of(Each.Other)))
      return Index;
  return std::nullopt;
}

VersionVerdict VersionPair::decide(bool HasFastMath) {
  if (std::string Unlike = requireAll(); !Unlike.empty())
    return {Differs, std::move(Unlike)};
  std::vector<Number> Sides;
  for (const Equation &Each : Ground.Required)
    append_values(Sides, Each.Reference, Each.Other);
  Valuation Values(Table, Sides);
  const unsigned Samples =
      std::clamp<uint64_t>(MostSampledValues / (Values.cone().size() + 1),
                           FewestOpenSamples, OpenSamples);
  std::optional<size_t> Failing;
  for (unsigned Sample = 0; Sample < Samples && !Failing && !Sides.empty();
       ++Sample)
    Failing = firstFailure(Values, Sample);

  Equating Outcome{Equating::Unknown};
  if (!Failing || HasFastMath)
    Outcome = Equator(StepsOfAnOpenProof, SolverWorkOfAnOpenProof)
                  .equate(Table, Ground.Required, {}, Ground.FirstOfNew,
                          sampleOfUnknown);
  if (Outcome.Is == Equating::Equal ||
      (Outcome.Is == Equating::Reordered && HasFastMath))
    return {Before.IsBounded || After->IsBounded ? Bounded : Proved};
  // The solver cannot see into floats, so only a run shows a difference.
  if (!Failing && Outcome.Is == Equating::Different)
    Failing = firstFailure(Values, Outcome.Sample, Outcome.Inputs);
  return Failing ? VersionVerdict{Differs, Ground.Subjects[*Failing]}
                 : VersionVerdict{Tested};
}

/// Null if a run is too long.
std::unique_ptr<VersionPair> runBoth(const Global &Old, const Global &New,
                                     const Strategy &How) {
  for (LoopEffects Effects;;) {
    const size_t Known = Effects.size();
    auto Pair = std::make_unique<VersionPair>(Old, New, How, Effects);
    if (!Pair->hasEnded())
      return nullptr;
    if (Effects.size() == Known)
      return Pair;
  }
}

/// On one path a sum over passes is a plain sum, whatever a loop carries it in.
/// Nothing unless the paths that are tried are all equal, and reach all the
/// code.
std::optional<VersionVerdict>
compareByPaths(const Global &Old, const Global &New, bool HasFastMath,
               const DenseSet<const CodeBlock *> &Reachable) {
  std::deque<std::vector<bool>> Waiting(1);
  DenseSet<const CodeBlock *> Covered;
  VersionVerdict Worst{Bounded};
  for (unsigned Tried = 0; Tried < MostPaths && !Waiting.empty();
       ++Tried, Waiting.pop_front()) {
    const std::unique_ptr<VersionPair> Pair = runBoth(
        Old, New, {.MostPasses = PassesOfAPath, .Path = Waiting.front()});
    if (!Pair)
      return std::nullopt;
    for (std::vector<bool> Next = Waiting.front();
         Next.size() < Pair->decisions(); Next.push_back(false))
      Waiting.emplace_back(Next).push_back(true);
    if (Pair->leavesInputsOut())
      continue;
    Worst.Is = std::max(Worst.Is, Pair->decide(HasFastMath).Is);
    if (Worst.Is > Tested)
      return std::nullopt;
    Covered.insert_range(Pair->covered());
  }
  if (!Waiting.empty())
    Worst.Is = Tested;
  return set_is_subset(Reachable, Covered) ? std::optional(Worst)
                                           : std::nullopt;
}

bool hasLoop(const Global &Function) {
  return any_of(Function.Code.Blocks, std::mem_fn(&CodeBlock::IsLoopHeader));
}

} // namespace

uint64_t digestOfVersion(const Global &Function) {
  SmallVector<uint64_t> Parts = {Function.Digest};
  for (const Global *Used : Function.Uses)
    append_values(Parts, identityOf(*Used), Used->Alignment);
  for (const ObjectFacts &Each : Function.Code.Pointees)
    append_values(Parts, Each.Size, Each.Alignment, Each.IsPrivate);
  return keyOf(Parts);
}

VersionVerdict compareVersions(const Global &Old, const Global &New,
                               bool HasFastMath) {
  if (digestOfVersion(Old) == digestOfVersion(New))
    return {Proved};
  if (Old.Code.IsIrreducible || New.Code.IsIrreducible)
    return {Unchecked, "it has a computed goto"};

  // Induction takes in states that no input leads to, so a difference there
  // may be none.
  VersionVerdict Best{Unchecked, "it is too long"};
  DenseSet<const CodeBlock *> Reachable;
  for (const bool RunsConstantPasses : {false, true}) {
    if (RunsConstantPasses && !hasLoop(Old) && !hasLoop(New))
      break;
    const std::unique_ptr<VersionPair> Pair =
        runBoth(Old, New, {0, RunsConstantPasses});
    if (!Pair)
      break;
    Reachable = Pair->covered();
    Best = Pair->decide(HasFastMath);
    if (Best.Is == Proved)
      return Best;
    if (Best.Is == Tested)
      break;
  }

  std::unique_ptr<VersionPair> Real = runBoth(Old, New, {MostBoundedPasses});
  if (!Real)
    Real = runBoth(Old, New, {FewestBoundedPasses});
  if (!Real || Best.Is == Unchecked)
    return Best;
  VersionVerdict Found = Real->decide(HasFastMath);
  // It overrules induction only by a proof that has left no code out.
  const bool IsWhole =
      Found.Is == Proved ||
      (Found.Is == Bounded && set_is_subset(Reachable, Real->covered()));
  if (IsWhole || Found.Is == Differs)
    return Found;
  return Best.Is == Differs && hasLoop(Old)
             ? compareByPaths(Old, New, HasFastMath, Reachable).value_or(Best)
             : Best;
}

} // namespace simdtidy::exact
