#include "cli/CheckedEntries.h"
#include "LastCheck/LastCheck.h"
#include "clang/Frontend/CompilerInvocation.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// All that decides the verdicts, but for the files that the builds read.
std::string cacheKeyOf(ArrayRef<ProposedFix> Fixes,
                       ArrayRef<CheckedBuild> Builds) {
  std::vector<std::string> Parts = {"last check"};
  for (const ProposedFix &Fix : Fixes) {
    append_values(Parts, Fix.Path, utostr(hashOfContents(Fix.Text->bytes())));
    for (const auto &[Range, Text] : Fix.Edits)
      append_values(Parts, utostr(Range.Offset), utostr(Range.Length), Text);
  }
  for (const CheckedBuild &Each : Builds) {
    append_values(Parts, Each.Folder, utostr(Each.GuessesExtensions),
                  utostr(Each.IsOptional));
    append_range(Parts, Each.Invocation->getCC1CommandLine());
  }
  return join(Parts, StringRef("\0", 1));
}

std::vector<FixVerdict> checkOrRecall(ArrayRef<ProposedFix> Fixes,
                                      std::vector<CheckedBuild> Builds,
                                      const Scanner &Scan,
                                      const Workspace &Files) {
  const std::string Key = Scan.cache() ? cacheKeyOf(Fixes, Builds) : "";
  if (const std::optional<UnitResult> Stored =
          Scan.cache() ? Scan.cache()->load(Key) : std::nullopt;
      Stored && all_of(Stored->Dependencies, [&](const Dependency &Each) {
        return Files.isCurrent(Each);
      }))
    return Stored->Verdicts;
  CheckedFixes Checked =
      checkFixes(Fixes, std::move(Builds), Files,
                 [&](size_t Count, function_ref<void(size_t)> Work) {
                   Scan.forEachInParallel(Count, Work, "checking");
                 });
  UnitResult ToStore{.Verdicts = Checked.Verdicts};
  for (const auto &[Path, Stamp] : Checked.Stamps)
    ToStore.Dependencies.push_back({Path, Stamp});
  if (Scan.cache())
    Scan.cache()->store(Key, ToStore);
  return std::move(Checked.Verdicts);
}

} // namespace

void setCheck(Entry &E, const FixVerdict &Verdict) {
  E.Checked = Verdict;
  if (Verdict.passes())
    return;
  E.Found.Edits.clear();
  E.Found.Notes.push_back({E.Found.Place.Offset, Verdict.note()});
}

Error checkEntries(MutableArrayRef<Entry> Entries, const ScanResult &Result,
                   Scanner &Scan, const Workspace &Files) {
  std::vector<Entry *> Open;
  std::vector<ProposedFix> Fixes;
  std::set<std::string> Paths;
  for (Entry &E : Entries) {
    if (E.Checked || E.Found.Edits.empty())
      continue;
    if (Result.Failures.contains(E.Path) ||
        Result.SkippedFiles.contains(E.Path)) {
      setCheck(E,
               {FixVerdict::Unchecked, "a build of this file does not parse"});
    } else if (E.Found.RestsOnIncluder &&
               Result.SeenByFailures.contains(E.Path)) {
      setCheck(E, {FixVerdict::Unchecked,
                   "a file that includes this header does not parse"});
    } else {
      Open.push_back(&E);
      Fixes.push_back({E.Path, E.Text, E.Found.Edits});
      Paths.insert(E.Path);
    }
  }
  if (Open.empty())
    return Error::success();
  Expected<std::vector<Scanner::KnownBuild>> Known = Scan.buildsOf(Paths);
  if (!Known)
    return Known.takeError();
  std::vector<CheckedBuild> Builds;
  for (const auto &[Work, Parsed, IsScanned] : *Known) {
    std::set<std::string> Ignored;
    if (auto Invocation = expectedToOptional(invocationFor(
            Parsed.first, Scan.headers(), Parsed.second, Ignored)))
      Builds.push_back({*Invocation, Parsed.first.Directory,
                        Work.Guessed || Work.InDatabase == Listing::Unlisted,
                        !IsScanned});
  }
  for (const auto [E, Verdict] :
       zip_equal(Open, checkOrRecall(Fixes, std::move(Builds), Scan, Files)))
    setCheck(*E, Verdict);
  return Error::success();
}

} // namespace simdtidy
