// The builds that have a file in them, whether or not they were asked for.
#include "Scan/Merge.h"
#include "Scan/Scanner.h"

using namespace llvm;

namespace simdtidy {

Error Scanner::listUnasked() {
  if (Unasked)
    return Error::success();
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
    UnitResult Result =
        run(One.Work, How.Parsing.forPass(Pass::Includes), false);
    One.Commands = std::move(Result.Commands);
    for (FileView &View : Result.Views)
      One.Views.push_back(share({std::move(View.Path)}));
  });
  return Error::success();
}

Error Scanner::addIncluders() {
  std::set<std::string> Headers;
  for (const auto &[Path, Views] : views())
    if (any_of(agreedFindings(Views), std::mem_fn(&Finding::RestsOnIncluder)))
      Headers.insert(Path);
  if (Headers.empty())
    return Error::success();
  if (Error Bad = listUnasked())
    return Bad;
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

Error Scanner::heedIncluders() {
  if (Error Bad = addIncluders())
    return Bad;
  // Few fixes delete anything, so the project is searched only once one does.
  std::vector<Task *> Again;
  for (Task &One : Tasks)
    if (any_of(One.Views, [&](const auto &View) {
          return any_of(View->Findings,
                        std::mem_fn(&Finding::DeletesDeclaration)) &&
                 IncludedByOthers.contains(View->Path);
        })) {
      One.KeepsDeclarations = true;
      Again.push_back(&One);
    }
  run(Again);
  return Error::success();
}

Expected<std::vector<Scanner::KnownBuild>>
Scanner::buildsOf(const std::set<std::string> &Paths) {
  std::vector<KnownBuild> Builds;
  const auto Add = [&](const Task &One, bool IsScanned) {
    if (One.Errors.empty() && any_of(One.Views, [&](const auto &View) {
          return Paths.contains(View->Path);
        }))
      for (const ParsedCommand &Command : One.Commands)
        Builds.push_back({One.Work, Command, IsScanned});
  };
  std::set<std::string> Others = Flags.listedFiles();
  for (const Task &One : Tasks) {
    Add(One, true);
    Others.erase(One.Work.File);
  }
  if (Others.empty() || none_of(Paths, [&](const std::string &Path) {
        return !hasSourceExtension(Path) || IncludedByOthers.contains(Path);
      }))
    return Builds;
  if (Error Bad = listUnasked())
    return Bad;
  for (const Task &One : *Unasked)
    Add(One, false);
  return Builds;
}

std::vector<const Job *> Scanner::includersOf(const std::string &Path) const {
  std::vector<const Job *> Builds;
  for (const Task &One : Tasks)
    if (One.hasParsed(Path))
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

} // namespace simdtidy
