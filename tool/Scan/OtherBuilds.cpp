// The parses that decide whether a fix may be written: those of a header's
// other includers, and those of the last check.
#include "Scan/Merge.h"
#include "Scan/ScanLimits.h"
#include "Scan/Scanner.h"

using namespace llvm;

namespace simdtidy {

Error Scanner::addIncluders() {
  std::set<std::string> Headers;
  for (const auto &[Path, Views] : views())
    if (any_of(agreedFindings(Views), std::mem_fn(&Finding::RestsOnIncluder)))
      Headers.insert(Path);
  if (Headers.empty())
    return Error::success();
  if (!Unasked) {
    Unasked.emplace();
    std::set<std::string> Others = Flags.listedFiles();
    for (const Task &One : Tasks)
      Others.erase(One.Work.File);
    for (const std::string &Path : Others)
      if (Error Bad =
              addTasks(Path, {.Chosen = std::set<std::string>()}, *Unasked))
        return Bad;
    forEachInParallel(Unasked->size(), [&](size_t Index) {
      Task &One = (*Unasked)[Index];
      One.IsIncluder = true;
      for (FileView &View :
           run(One.Work, How.Parsing.forPass(Pass::Includes), false).Views)
        One.Views.push_back(share({std::move(View.Path)}));
    });
  }
  std::vector<Task> Includers;
  erase_if(*Unasked, [&](const Task &One) {
    const bool Includes = any_of(One.Views, [&](const auto &View) {
      return Headers.contains(View->Path);
    });
    if (Includes)
      Includers.push_back(One);
    return Includes;
  });
  runNew(std::move(Includers));
  return Error::success();
}

std::vector<const Job *> Scanner::buildsOf(const std::string &Path) const {
  std::vector<const Job *> Builds;
  std::set<const FileView *> Seen;
  std::set<unsigned> Covered;
  for (const Task &One : Tasks) {
    bool IsWanted = false;
    for (const std::shared_ptr<const FileView> &View : One.Views) {
      if (!One.Errors.empty() || View->Path != Path ||
          !Seen.insert(View.get()).second)
        continue;
      IsWanted |=
          Builds.size() < BuildsWorthChecking && !View->Findings.empty();
      for (const Finding &Each : View->Findings)
        IsWanted |= Covered.insert(Each.Place.Offset).second;
    }
    if (IsWanted)
      Builds.push_back(&One.Work);
  }
  return Builds;
}

std::vector<const Job *> Scanner::includersOf(const std::string &Path) const {
  std::vector<const Job *> Builds;
  for (const Task &One : Tasks)
    if (One.Errors.empty() &&
        any_of(One.Views, [&](const auto &View) { return View->Path == Path; }))
      Builds.push_back(&One.Work);
  return Builds;
}

std::set<const Job *> Scanner::failedBuilds() const {
  std::set<const Job *> Failed;
  for (const Task &One : Tasks)
    if (!One.Errors.empty())
      Failed.insert(&One.Work);
  return Failed;
}

std::vector<UnitResult>
Scanner::check(ArrayRef<const Job *> Builds,
               const std::set<std::string> &Changed) const {
  ParserOptions Parsing = How.Parsing.forPass(Pass::Check);
  Parsing.Changed = Changed;
  std::vector<UnitResult> Results(Builds.size());
  forEachInParallel(Builds.size(), [&](size_t Index) {
    Results[Index] = run(*Builds[Index], Parsing, How.EachIsa);
    Results[Index].Dependencies = {};
  });
  return Results;
}

} // namespace simdtidy
