#include "Pairs/PairNames.h"
#include "Pairs/PairSource.h"
#include "Report/ChangedLines.h"
#include "Scan/ArmBuilds.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// The files that each of the inputs reads, in any of its builds.
using FilesRead = std::map<std::string, std::set<std::string>>;

FilesRead filesReadBy(const PairQuery &Query,
                      const std::set<std::string> &Files) {
  const std::vector<std::string> List(Files.begin(), Files.end());
  FilesRead All;
  for (const std::string &File : List)
    All[File] = {File};
  const Workspace OnDisk;
  Query.Threads.forEachInParallel(List.size(), [&](size_t Index) {
    // A bad database is reported when the file is compiled.
    const auto Builds = expectedToOptional(Query.Project.buildsOf(List[Index]));
    for (const BuiltUnit &Each :
         Builds ? ArrayRef(*Builds) : ArrayRef<BuiltUnit>())
      for (const FileView &View :
           parse(Each.Build.Attempts.back(), std::nullopt, OnDisk,
                 Query.Project.Settings,
                 Query.Project.Parsing.forPass(Pass::Includes))
               .Views)
        All.at(List[Index]).insert(View.Path);
  });
  return All;
}

std::string textOf(const std::string &File) {
  const auto Buffer = MemoryBuffer::getFile(File);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

/// In the same file and build if it is there, and else wherever it has moved
/// from.
const Global *earlierSelfOf(const Global &Function, UnitStore &Present,
                            UnitStore &Earlier) {
  const BuiltUnit &Own = Present.builtOf(*Function.Unit);
  const auto FindIn = [&](const BuiltUnit &Unit) -> const Global * {
    if (!Unit.Made.Unit || Unit.Made.Unit->IsArm != Function.Unit->IsArm)
      return nullptr;
    const Global *Old = Unit.ByName.lookup(Function.Name);
    return Old && Old->IsDefined && Old->IsFunction ? Old : nullptr;
  };
  const size_t Index = &Own - Present.unitsOf(Own.Build.File).data();
  if (const std::vector<BuiltUnit> &Same = Earlier.unitsOf(Own.Build.File);
      Index < Same.size() && FindIn(Same[Index]))
    return FindIn(Same[Index]);
  for (const std::string &File : Earlier.Roots)
    for (const BuiltUnit &Each : Earlier.unitsOf(File))
      if (const Global *Old = FindIn(Each); Old && !Old->IsLocal)
        return Old;
  return nullptr;
}

/// Gives the stores their roots, and the earlier one its files.
Error findRoots(const PairQuery &Query, ChangedLines &Changes,
                UnitStore &Present, UnitStore &Earlier) {
  const Inputs &Wanted = Query.Project.Wanted;
  FilesRead Read = filesReadBy(Query, Wanted.Sources);
  std::set<std::string> All, Alone;
  for (const std::set<std::string> &Each : make_second_range(Read))
    All.insert(Each.begin(), Each.end());
  std::ranges::set_difference(Wanted.Headers, All,
                              std::inserter(Alone, Alone.end()));
  Read.merge(filesReadBy(Query, Alone));
  for (const std::set<std::string> &Each : make_second_range(Read))
    All.insert(Each.begin(), Each.end());

  ChangedLines::Versions Old;
  if (Error Bad = Changes.earlierVersionsOf(All).moveInto(Old))
    return Bad;
  Drafts AsTheyWere;
  std::set<std::string> WithNeon;
  for (const auto &[Path, Text] : Old) {
    if (!sys::fs::exists(Path)) {
      Earlier.Gone[Path] = Text.value_or("");
      continue;
    }
    if (Text)
      AsTheyWere[Path].Current = std::make_shared<const SourceText>(*Text);
    if (mayHaveNeon(Path, textOf(Path)))
      WithNeon.insert(Path);
  }
  Earlier.Files.setDrafts(std::move(AsTheyWere));
  for (const auto &[File, Parts] : Read) {
    if (none_of(Parts,
                [&](const std::string &Each) { return Old.contains(Each); }))
      continue;
    Present.Roots.insert(File);
    if (!Old.contains(File) || Old.at(File))
      Earlier.Roots.insert(File);
    if (any_of(Parts, [&](const std::string &Each) {
          return WithNeon.contains(Each);
        }))
      Present.AlsoForArm.insert(File);
  }
  for (const std::string &File : make_first_range(Earlier.Gone))
    if (hasSourceExtension(File))
      Earlier.Roots.insert(File);
  Earlier.AlsoForArm = Present.AlsoForArm;
  return Error::success();
}

} // namespace

Expected<FoundPairs> findChangedPairs(const PairQuery &Query,
                                      StringRef Revision) {
  Expected<ChangedLines> Changes =
      ChangedLines::since(Revision, Query.Project.Root);
  if (!Changes)
    return Changes.takeError();
  const CompileRequest Asked{[](StringRef) { return true; }, Query.Assumes};
  FoundPairs Found{.Present = std::make_unique<UnitStore>(Query.Project, Asked),
                   .Earlier =
                       std::make_unique<UnitStore>(Query.Project, Asked)};
  UnitStore &Present = *Found.Present, &Earlier = *Found.Earlier;
  if (Error Bad = findRoots(Query, *Changes, Present, Earlier))
    return Bad;
  Query.compile(Present);
  Query.compile(Earlier);

  const std::vector<const Global *> Functions = functionsOf(Present);
  std::vector<FunctionPair> Pairs(Functions.size());
  Query.Threads.forEachInParallel(
      Functions.size(),
      [&](size_t Index) {
        const Global &Function = *Functions[Index];
        if (!Function.Takes ||
            !Query.Project.Settings.of(*Function.Place.File).Reported)
          return;
        const Linkage Now = Present.link(Function);
        const Global *Old = earlierSelfOf(Function, Present, Earlier);
        const auto Before =
            Old ? std::optional(Earlier.link(*Old)) : std::nullopt;
        if ((Now.hasVectors() || (Before && Before->hasVectors())) &&
            (!Before || Before->digest() != Now.digest()))
          Pairs[Index] = {Old, &Function, Function.SourceName};
      },
      "comparing");
  copy_if(Pairs, std::back_inserter(Found.Pairs),
          std::mem_fn(&FunctionPair::Function));
  dropRepeats(Found);
  Found.New = std::erase_if(
      Found.Pairs, [](const FunctionPair &Each) { return !Each.Reference; });
  return Found;
}

} // namespace simdtidy::exact
