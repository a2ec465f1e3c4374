#include "LastCheck/LastCheck.h"
#include "Compare/CompareVersions.h"
#include "LastCheck/Switches.h"
#include "Scan/Threads.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// Each takes two compilations. A fix that rests on more is not checked.
constexpr size_t MostSwitches = 64;

/// Builds that give the same code are compared once.
class Comparisons {
public:
  FixVerdict of(const BuiltFunction &Old, const BuiltFunction &New,
                bool HasFastMath) {
    const std::tuple Key(exact::digestOfVersion(*Old.Code),
                         exact::digestOfVersion(*New.Code), HasFastMath);
    std::unique_lock Held(Lock);
    auto &[Once, Found] = Known[Key];
    Held.unlock();
    std::call_once(Once, [&] {
      if (!survives([&] {
            Found = exact::compareVersions(*Old.Code, *New.Code, HasFastMath);
          }))
        Found = {exact::VersionVerdict::Unchecked, "the check crashed"};
    });
    if (Found.Is == exact::VersionVerdict::Differs)
      return {FixVerdict::Differs,
              "it may change " + Found.Why + " in " + Old.Name};
    if (Found.Is == exact::VersionVerdict::Unchecked)
      return {FixVerdict::Unchecked,
              Old.Name + " cannot be checked, as " + Found.Why};
    return {static_cast<FixVerdict::Kind>(Found.Is)};
  }

private:
  std::mutex Lock;
  std::map<std::tuple<uint64_t, uint64_t, bool>,
           std::pair<std::once_flag, exact::VersionVerdict>>
      Known;
};

void keepWorse(FixVerdict &Known, const FixVerdict &New) {
  if (New.Is > Known.Is)
    Known = New;
}

/// All fixes in one build.
class BuildCheck {
public:
  BuildCheck(ArrayRef<ProposedFix> Fixes, CheckedBuild Build)
      : Fixes(Fixes), Build(std::move(Build)) {}

  void run(const Workspace &Files, Comparisons &Compared);
  /// How to tell a reader which build this is.
  std::string name() const;

  ArrayRef<ProposedFix> Fixes;
  CheckedBuild Build;
  /// For the fixes that bear on this build.
  std::map<size_t, FixVerdict> Verdicts;
  /// The fixes that touch some function here.
  FixSet Compiled;
  /// Of that code before the fixes.
  std::vector<uint64_t> Digests;
  std::vector<BuildChange> Switches;
  std::map<std::string, uint64_t> Stamps;

private:
  FixSet judge(const FixSet &Tried, const BuiltVersion &Before,
               const BuiltVersion &After, Comparisons &Compared);
};

std::string BuildCheck::name() const {
  const std::string Flags = describe(Build.Change);
  return (sys::path::filename(
              Build.Invocation->getFrontendOpts().Inputs[0].getFile()) +
          (Flags.empty() ? "" : " with ") + Flags)
      .str();
}

FixVerdict checkDiagnostics(const BuiltVersion &Before,
                            const BuiltVersion &After) {
  if (!After.Error.empty())
    return {FixVerdict::Broken, "it does not compile (" + After.Error + ")"};
  for (const auto &[Id, Messages] : After.Warnings) {
    // A fix may reword a warning that was there, so only their number counts.
    const auto Old = Before.Warnings.contains(Id)
                         ? Before.Warnings.at(Id)
                         : std::multiset<std::string>();
    if (Messages.size() > Old.size())
      return {FixVerdict::Warns, "it adds a warning (" +
                                     *find_if(Messages,
                                              [&](const std::string &Each) {
                                                return Messages.count(Each) >
                                                       Old.count(Each);
                                              }) +
                                     ")"};
  }
  return {};
}

/// Gives the fixes that have a part in a failure, but may not be its cause.
FixSet BuildCheck::judge(const FixSet &Tried, const BuiltVersion &Before,
                         const BuiltVersion &After, Comparisons &Compared) {
  const FixVerdict OfAll = checkDiagnostics(Before, After);
  for (const size_t Fix : Tried)
    Verdicts[Fix] = !OfAll.passes() || !After.OfVariables.contains(Fix)
                        ? OfAll
                        : FixVerdict{FixVerdict::Unchecked,
                                     "it changes what a variable starts as"};
  if (!OfAll.passes())
    return Tried.size() > 1 ? Tried : FixSet();
  FixSet InDoubt;
  for (const auto &[Name, Old] : Before.Functions) {
    const FixSet Suspects = set_intersection(Old.Fixes, Tried);
    if (Suspects.empty())
      continue;
    const auto New = After.Functions.find(Name);
    FixVerdict Own;
    if (New == After.Functions.end() && !Old.IsDiscardable)
      Own = {FixVerdict::Differs, "it takes out " + Old.Name};
    else if (New == After.Functions.end())
      continue;
    else if (Old.Error.empty() && !New->second.Error.empty() &&
             !Build.GuessesExtensions)
      Own = {FixVerdict::Broken,
             "it does not compile (" + New->second.Error + ")"};
    else
      Own = Compared.of(Old, New->second, Before.HasFastMath);
    for (const size_t Fix : Suspects)
      keepWorse(Verdicts[Fix], Own);
    if (!Own.passes() && Suspects.size() > 1)
      set_union(InDoubt, Suspects);
  }
  return InDoubt;
}

void BuildCheck::run(const Workspace &Files, Comparisons &Compared) {
  const auto Compile = [&](const FixSet &Chosen, const BuiltVersion *Before) {
    return buildVersion(*Build.Invocation, Build.Change,
                        Files.open(Build.Folder, Stamps),
                        textsWith(Fixes, Chosen, Before), Before);
  };
  const auto Indices = seq(Fixes.size());
  const FixSet All(Indices.begin(), Indices.end());
  const BuiltVersion Before = Compile(All, nullptr);
  if (!Before.Error.empty()) {
    for (const size_t Fix : Build.IsOptional      ? FixSet()
                            : Before.Seen.empty() ? All
                                                  : Before.Seen)
      Verdicts[Fix] = {FixVerdict::Unchecked,
                       "the file cannot be checked (" + Before.Error + ")"};
    return;
  }
  Switches = Before.Switches;
  for (const BuiltFunction &Each : make_second_range(Before.Functions)) {
    set_union(Compiled, Each.Fixes);
    Digests.push_back(exact::digestOfVersion(*Each.Code));
  }

  // All together first, as nearly all pass, and then the suspects by halves.
  FixSet Sound;
  for (std::vector<FixSet> Pending = {Before.Seen};
       !Pending.empty() && !Before.Seen.empty();) {
    const FixSet Tried = std::move(Pending.back());
    Pending.pop_back();
    FixSet Applied = Sound;
    set_union(Applied, Tried);
    const FixSet Suspects =
        judge(Tried, Before, Compile(Applied, &Before), Compared);
    copy_if(Tried, std::inserter(Sound, Sound.end()),
            [&](size_t Fix) { return Verdicts[Fix].passes(); });
    const auto Middle = std::next(Suspects.begin(), Suspects.size() / 2);
    if (!Suspects.empty())
      append_values(Pending, FixSet(Middle, Suspects.end()),
                    FixSet(Suspects.begin(), Middle));
  }
}

} // namespace

CheckedFixes checkFixes(ArrayRef<ProposedFix> Fixes,
                        std::vector<CheckedBuild> Builds,
                        const Workspace &Files, const WorkSharer &ShareOut) {
  std::deque<BuildCheck> Checks;
  Comparisons Compared;
  const auto RunFrom = [&](size_t First) {
    const auto Work = [&](size_t Index) {
      Checks[First + Index].run(Files, Compared);
    };
    ShareOut ? ShareOut(Checks.size() - First, Work)
             : void(for_each(seq(Checks.size() - First), Work));
  };
  for (CheckedBuild &Each : Builds)
    Checks.emplace_back(Fixes, std::move(Each));
  RunFrom(0);

  std::set<std::pair<std::vector<uint64_t>, BuildChange>> Tried;
  for (const size_t Index : seq(Builds.size())) {
    BuildCheck &Given = Checks[Index];
    for (const BuildChange &Change :
         ArrayRef(Given.Switches).take_front(MostSwitches))
      if (Tried.emplace(Given.Digests, Change).second) {
        CheckedBuild &Other = Checks.emplace_back(Fixes, Given.Build).Build;
        Other.Change = Change;
        Other.IsOptional = true;
      }
    if (Given.Switches.size() > MostSwitches)
      for (FixVerdict &Each : make_second_range(Given.Verdicts))
        keepWorse(Each, {FixVerdict::Unchecked, "it rests on more than " +
                                                    utostr(MostSwitches) +
                                                    " arms of #if"});
  }
  RunFrom(Builds.size());

  CheckedFixes Result{std::vector<FixVerdict>(Fixes.size())};
  FixSet Compiled;
  for (BuildCheck &Each : Checks) {
    set_union(Compiled, Each.Compiled);
    Result.Stamps.merge(Each.Stamps);
    for (auto &[Fix, Verdict] : Each.Verdicts) {
      if (!Verdict.passes() && &Each != &Checks.front())
        Verdict.Reason += ", in the build of " + Each.name();
      keepWorse(Result.Verdicts[Fix], Verdict);
    }
  }
  for (const auto [Fix, Verdict] : enumerate(Result.Verdicts))
    if (!Compiled.contains(Fix))
      keepWorse(Verdict, {FixVerdict::Unchecked,
                          "no build compiles a function that it changes"});
  return Result;
}

} // namespace simdtidy
