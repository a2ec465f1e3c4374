#include "cli/LastCheck.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {
namespace {

std::optional<std::string> whatIsWorse(const UnitResult &Before,
                                       const UnitResult &After) {
  if (After.Errors.size() > Before.Errors.size())
    return "it does not parse (" + After.Errors.front() + ")";
  if (After.RefusedLevels > Before.RefusedLevels)
    return "it does not parse at every ISA level";
  for (const auto &[Id, Messages] : After.Diagnostics) {
    // A fix may reword a warning that was there, so only their number counts.
    const auto Old = Before.Diagnostics.contains(Id)
                         ? Before.Diagnostics.at(Id)
                         : std::multiset<std::string>();
    if (Messages.size() > Old.size())
      return "it adds a " + *find_if(Messages, [&](const std::string &Each) {
               return Messages.count(Each) > Old.count(Each);
             });
  }
  if (const auto Difference =
          firstDifference(Before.Behaviour, After.Behaviour))
    return "it would change " + *Difference + "; please report this";
  return std::nullopt;
}

class Checker {
public:
  Checker(ArrayRef<Entry> Fixes, const std::set<const Job *> &Also,
          const Scanner &Scan, Workspace &Files)
      : Scan(Scan), Files(Files), Original(Files.drafts()) {
    for (const Entry &E : Fixes)
      if (Changed.insert(E.Path).second)
        append_range(BuildsOf[E.Path] = Scan.buildsOf(E.Path), Also);
    const std::vector<const Job *> All = buildsFor(Fixes);
    for (auto [Build, Result] : zip(All, Scan.check(All, Changed)))
      Before[Build] = std::move(Result);
  }
  Checker(const Checker &) = delete;
  ~Checker() { Files.setDrafts(std::move(Original)); }

  /// All together first, as nearly all pass, and then by halves.
  void sort(ArrayRef<Entry> Fixes) {
    std::optional<std::string> Why = whyNot(Fixes);
    if (!Why) {
      append_range(Result.Sound, Fixes);
    } else if (Fixes.size() == 1) {
      Result.Dropped.emplace_back(Fixes.front(), std::move(*Why));
    } else {
      sort(Fixes.take_front(Fixes.size() / 2));
      sort(Fixes.drop_front(Fixes.size() / 2));
    }
  }

  Checked Result;

private:
  std::vector<const Job *> buildsFor(ArrayRef<Entry> Fixes) {
    SetVector<const Job *> Builds;
    for (const Entry &E : Fixes)
      Builds.insert_range(BuildsOf[E.Path]);
    return {Builds.begin(), Builds.end()};
  }

  std::optional<std::string> whyNot(ArrayRef<Entry> Fixes) {
    std::vector<Entry> Tried = Result.Sound;
    append_range(Tried, Fixes);
    Files.setDrafts(withFixes(Original, Tried));
    const std::vector<const Job *> Builds = buildsFor(Fixes);
    for (const auto [Build, After] : zip(Builds, Scan.check(Builds, Changed)))
      if (std::optional<std::string> Why = whatIsWorse(Before[Build], After))
        return Why;
    return std::nullopt;
  }

  const Scanner &Scan;
  Workspace &Files;
  Drafts Original;
  std::set<std::string> Changed;
  std::map<std::string, std::vector<const Job *>> BuildsOf;
  std::map<const Job *, UnitResult> Before;
};

} // namespace

Checked checkFixes(ArrayRef<Entry> Fixes, const std::set<const Job *> &Also,
                   const Scanner &Scan, Workspace &Files) {
  Checker Check(Fixes, Also, Scan, Files);
  Check.sort(Fixes);
  return std::move(Check.Result);
}

} // namespace simdtidy
