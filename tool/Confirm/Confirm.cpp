#include "Confirm/Confirm.h"
#include "Confirm/HotPart.h"
#include "Measure/Host.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy {
namespace {

using Verdict = Confirmation::Verdict;

SmallVector<const Cpu *, 2> cpusOf(const Entry &E) {
  return to_vector<2>(map_range(E.Found.Costs, [](const CpuCosts &Price) {
    return &Cpu::named(Price.Cpu);
  }));
}

/// A file that nobody gave flags for needs those of its fixes' instructions.
void addExtensions(CompilerCall &Call, ArrayRef<std::vector<Entry *>> Groups) {
  ExtensionSet Needed;
  for (const std::vector<Entry *> &Group : Groups)
    for (const Extension E : allExtensions())
      if (Group.front()->Found.Allowed & ExtensionSet{E}.bits())
        Needed |= {E};
  for (std::string &Flag : flagsFor(Needed))
    Call.Flags.push_back({std::move(Flag)});
}

/// A header may have hundreds of includers. For each set of flags, these are
/// the few that name the function most often, or else are longest.
std::vector<const Job *> likeliestUsers(std::vector<const Job *> Builds,
                                        StringRef Path, StringRef Function) {
  constexpr unsigned MostOfEachKind = 3;
  // The command that makes a precompiled header gives no machine code.
  std::erase_if(Builds, [&](const Job *Each) {
    return Each->File != Path &&
           any_of(Each->Attempts.front().CommandLine, [](StringRef Word) {
             return Word.ends_with("c-header") || Word.ends_with("c++-header");
           });
  });
  std::map<const Job *, std::tuple<bool, size_t, size_t>> Likelihood;
  for (const Job *Each : Builds)
    if (const auto File = MemoryBuffer::getFile(Each->File))
      Likelihood[Each] = {Each->File == Path,
                          (*File)->getBuffer().count(Function),
                          (*File)->getBufferSize()};
  std::vector<const Job *> Ranked = Builds;
  std::ranges::stable_sort(Ranked, std::greater(),
                           [&](const Job *Each) { return Likelihood[Each]; });
  std::map<std::string, unsigned> Taken;
  for (const Job *Each : Ranked) {
    CompilerCall Call = CompilerCall::of(*Each);
    Call.File = Path;
    if (++Taken[Call.Compiler + join(Call.arguments(""), " ")] > MostOfEachKind)
      std::erase(Builds, Each);
  }
  return Builds;
}

/// The verdict on one function of the source.
Confirmation verdictFor(const Entry &Fix, const ObjectListing &Before,
                        const ObjectListing &After,
                        const std::set<std::string> &Named,
                        std::vector<AssemblyChange> &Changes) {
  std::vector<Confirmation> Own, Unclaimed;
  std::vector<AssemblyChange> OwnChanges, UnclaimedChanges;
  for (const auto &[Symbol, Old] : Before) {
    const auto Found = After.find(Symbol);
    if (Found == After.end() || Old.Code.empty() || Found->second.Code.empty())
      continue;
    const MachineFunction &New = Found->second;
    const auto Holds = [&](const std::string &Name) {
      return Old.Sources.contains(Name) || New.Sources.contains(Name);
    };
    // A macro leaves no name behind, and a helper may leave none.
    const bool IsOwn = Holds(Fix.Found.Function);
    if (!IsOwn && any_of(Named, Holds))
      continue;
    AssemblyChange Change{
        .Symbol = Symbol, .Before = Old.lines(), .After = New.lines()};
    if (!IsOwn && Change.Before == Change.After)
      continue;
    Change.Result = compareFunctions(Old, New, cpusOf(Fix));
    (IsOwn ? Own : Unclaimed).push_back(Change.Result);
    if (Change.Before != Change.After)
      (IsOwn ? OwnChanges : UnclaimedChanges).push_back(std::move(Change));
  }
  append_range(Changes, Own.empty() ? UnclaimedChanges : OwnChanges);
  if (Own.empty() && Unclaimed.empty())
    return {.Reason = "no code was emitted for " + Fix.Found.Function};
  return combine(Own.empty() ? Unclaimed : Own);
}

/// One for each compiler, in the order in which they first come.
std::vector<Confirmation> byCompiler(ArrayRef<Confirmation> All) {
  MapVector<StringRef, std::vector<Confirmation>> Lists;
  for (const Confirmation &Each : All)
    Lists[Each.Compiler].push_back(Each);
  std::vector<Confirmation> Combined;
  append_range(Combined, map_range(make_second_range(Lists), combine));
  return Combined;
}

} // namespace

bool isWorse(const Entry &E) {
  return any_of(E.Confirmed, [](const Confirmation &Each) {
    return Each.Is == Verdict::Worse;
  });
}

Expected<std::vector<Confirmer::Attempt>>
Confirmer::attemptsFor(MutableArrayRef<Entry> Entries) {
  std::map<std::pair<std::string, std::string>, Group> ByFunction;
  for (Entry &E : Entries)
    if (E.Found.changesCode())
      ByFunction[{E.Path, E.Found.Function}].push_back(&E);
  MapVector<const Job *, std::vector<Group>> ByBuild;
  for (const auto &[Place, Fixes] : ByFunction)
    for (const Job *Build : likeliestUsers(Scan.includersOf(Place.first),
                                           Place.first, Place.second))
      ByBuild[Build].push_back(Fixes);

  std::vector<Attempt> Attempts;
  std::vector<std::tuple<Unit *, CompilerCall, std::string>> Unprepared;
  for (const auto &[Build, Groups] : ByBuild) {
    CompilerCall Call = CompilerCall::of(*Build);
    if (Build->Guessed || Build->InDatabase == Listing::Unlisted)
      addExtensions(Call, Groups);
    for (const std::string &Name :
         Compilers.empty() ? ArrayRef(Call.Compiler) : ArrayRef(Compilers)) {
      Expected<std::string> Program = findCompiler(
          Name, Compilers.empty() ? Call.Directory : canonicalPath("."));
      if (!Program)
        return Program.takeError();
      const auto [Known, IsNew] =
          Units.try_emplace({Build, Name}, Name, Build->File);
      if (IsNew)
        Unprepared.emplace_back(&Known->second, Call, *Program);
      Attempts.push_back({&Known->second, Groups});
    }
  }
  Scan.forEachInParallel(
      Unprepared.size(),
      [&](size_t Index) {
        auto &[New, Call, Program] = Unprepared[Index];
        if (Error Bad =
                CompiledUnit::prepare(Call, Program).moveInto(New->Ready))
          New->Reason = toString(std::move(Bad));
      },
      "preprocessing");
  return Attempts;
}

Error Confirmer::run(MutableArrayRef<Attempt> Attempts) const {
  struct Compiled {
    const Unit *Of;
    Drafts With;
    ObjectListing Code;
    std::string Reason;
  };
  std::vector<Compiled> All;
  std::map<const Unit *, size_t> Unchanged;
  for (const Attempt &Each : Attempts) {
    std::vector<Entry> Fixes;
    for (const Group &Own : Each.Groups)
      append_range(Fixes, make_pointee_range(Own));
    All.push_back({Each.In, withFixes(Files.drafts(), Fixes)});
  }
  for (const Attempt &Each : Attempts)
    if (Unchanged.try_emplace(Each.In, All.size()).second)
      All.push_back({Each.In, Files.drafts()});
  Scan.forEachInParallel(
      All.size(),
      [&](size_t Index) {
        auto &[Of, With, Code, Reason] = All[Index];
        if (!Of->Ready)
          Reason = Of->Reason;
        else if (Error Bad =
                     Of->Ready->compile(With, Scan.cache()).moveInto(Code))
          Reason = toString(std::move(Bad));
      },
      "compiling");

  for (auto [Each, After] : zip(Attempts, All)) {
    const Compiled &Before = All[Unchanged.at(Each.In)];
    if (!Before.Reason.empty())
      return createStringError(
          "--confirm: " + Each.In->Compiler + " cannot judge the fixes of " +
          shownPath(Each.In->File) + ": even without them, " + Before.Reason);
    std::set<std::string> Named;
    for (const Group &Own : Each.Groups)
      Named.insert(Own.front()->Found.Function);
    for (const Group &Own : Each.Groups) {
      // A fix that breaks this compiler's build is worse than none.
      Confirmation &Result = Each.Verdicts.emplace_back(
          !After.Reason.empty()
              ? Confirmation{.Is = Verdict::Worse, .Reason = After.Reason}
              : verdictFor(*Own.front(), Before.Code, After.Code, Named,
                           Each.Changes));
      Result.Compiler = Each.In->Compiler;
    }
  }
  return Error::success();
}

std::map<const Entry *, std::vector<Confirmation>>
Confirmer::verdictsOf(ArrayRef<Attempt> Attempts) {
  std::map<const Entry *, std::vector<Confirmation>> Found;
  for (const Attempt &Each : Attempts)
    for (const auto [Own, Result] : zip(Each.Groups, Each.Verdicts))
      for (const Entry *E : Own)
        Found[E].push_back(Result);
  for (std::vector<Confirmation> &List : make_second_range(Found))
    List = byCompiler(List);
  return Found;
}

/// Each fix of a function that got worse is made alone. Those that then pass
/// must also pass together.
void Confirmer::judgeSingly(ArrayRef<Attempt> Together) {
  const auto Judge = [&](const std::vector<Attempt> &Attempts,
                         bool OnlyIfWorse) {
    // The originals have compiled already.
    consumeError(run(Attempts));
    auto Verdicts = verdictsOf(Attempts);
    for (const Attempt &Each : Attempts)
      for (Entry *E : Each.Groups.front())
        if (!OnlyIfWorse || isWorse(Entry{.Confirmed = Verdicts[E]}))
          E->Confirmed = Verdicts[E];
  };
  std::vector<Attempt> Singles, Rest;
  for (const Attempt &Each : Together)
    for (const Group &Own : Each.Groups)
      if (isWorse(*Own.front()) && (Own.size() > 1 || Each.Groups.size() > 1)) {
        Rest.push_back({Each.In, {Own}});
        for (Entry *E : Own)
          Singles.push_back({Each.In, {{E}}});
      }
  Judge(Singles, false);
  for (Attempt &Each : Rest)
    erase_if(Each.Groups.front(), [](const Entry *E) { return isWorse(*E); });
  erase_if(Rest,
           [](const Attempt &Each) { return Each.Groups.front().size() < 2; });
  Judge(Rest, true);
}

Error Confirmer::confirm(MutableArrayRef<Entry> Entries) {
  for (const std::string &Name : Compilers)
    if (Error Missing = findCompiler(Name, canonicalPath(".")).takeError())
      return Missing;
  Expected<std::vector<Attempt>> Attempts = attemptsFor(Entries);
  if (!Attempts)
    return Attempts.takeError();
  if (Error Bad = run(*Attempts))
    return Bad;
  auto Verdicts = verdictsOf(*Attempts);
  for (Entry &E : Entries)
    E.Confirmed = std::move(Verdicts[&E]);
  Changes.clear();
  for (Attempt &Each : *Attempts)
    for (AssemblyChange &Change : Each.Changes) {
      Change.File = Each.In->File;
      Change.Result.Compiler = Each.In->Compiler;
      Changes.push_back(std::move(Change));
    }
  judgeSingly(*Attempts);
  return Error::success();
}

} // namespace simdtidy
