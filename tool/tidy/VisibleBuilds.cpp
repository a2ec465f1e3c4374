#include "VisibleBuilds.h"
#include "Compile/ParsedCode.h"
#include "Config/Lookup.h"
#include "Scan/Commands.h"
#include "Scan/IncludedSources.h"
#include "Scan/Invocation.h"
#include "Scan/Walk.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

/// If the database has no more files than this, each is tried as an includer.
constexpr size_t MostOtherFiles = 8;

HostBuild::HostBuild(const Preprocessor &PP, Options Settings)
    : Settings(std::move(Settings)) {
  const SourceManager &SM = PP.getSourceManager();
  SmallString<256> Path(SM.getFileEntryRefForID(SM.getMainFileID())->getName()),
      Folder(".");
  PP.getFileManager().makeAbsolutePath(Path);
  PP.getFileManager().makeAbsolutePath(Folder);
  MainFile = canonicalPath(Path);

  // A check is not given the invocation, but the preprocessor has its parts.
  auto Invocation = exact::invocationOf(PP);
  keepOnlyParsing(*Invocation);
  Own = {Invocation, canonicalPath(Folder)};
}

/// CMake compiles in the folder of its database, or in one below.
static Commands commandsOf(const HostBuild &Host) {
  StringRef Folder = Host.Own.Folder;
  while (!Folder.empty() && !sys::fs::exists(Folder + "/compile_commands.json"))
    Folder = sys::path::parent_path(Folder);
  return Commands(
      {.Database = Folder.str(), .ProjectRoot = projectRootOf(Host.MainFile)});
}

/// Adds the jobs of a file as builds.
static Error addBuilds(const HostBuild &Host, Commands &Flags,
                       const std::string &File,
                       std::vector<CheckedBuild> &Builds) {
  Expected<std::vector<Job>> Jobs = Flags.jobsFor(File, Host.Settings);
  if (!Jobs)
    return Jobs.takeError();
  // The only command of the main file is the host's own.
  if (File == Host.MainFile && Jobs->size() == 1 &&
      Host.Settings.FlagVariants.empty())
    return Error::success();
  for (const Job &Work : *Jobs) {
    std::set<std::string> Ignored;
    const tooling::CompileCommand &Command = Work.Attempts.front();
    if (auto Invocation = expectedToOptional(invocationFor(
            Command,
            {Host.Own.Invocation->getHeaderSearchOpts().ResourceDir,
             Command.Directory},
            std::nullopt, Ignored)))
      Builds.push_back(
          {*Invocation, Command.Directory, Work.InDatabase != Listing::Listed,
           File != Host.MainFile || Work.InDatabase != Listing::Listed});
  }
  return Error::success();
}

bool HostBuild::hasUnseenIncluders(const std::string &Header) const {
  if (hasSourceExtension(Header))
    return false;
  Commands Flags = commandsOf(*this);
  return errorToBool(Flags.jobsFor(MainFile, Settings).takeError()) ||
         Flags.listedFiles().size() > MostOtherFiles;
}

std::vector<FixVerdict> HostBuild::check(ArrayRef<ProposedFix> Fixes) const {
  Commands Flags = commandsOf(*this);
  std::vector<CheckedBuild> Builds = {Own};
  Error Bad = addBuilds(*this, Flags, MainFile, Builds);
  const bool SeesAll = Flags.listedFiles().size() <= MostOtherFiles;
  std::set<std::string> Others = Flags.listedFiles();
  Others.erase(MainFile);
  IncludedSources Included;
  const auto IsShared = [&](const ProposedFix &Fix) {
    return !Others.empty() &&
           (!hasSourceExtension(Fix.Path) || Fix.Path != MainFile ||
            Included.contains(Fix.Path));
  };
  if (SeesAll && any_of(Fixes, IsShared))
    for (const std::string &File : Others)
      Bad = joinErrors(std::move(Bad), addBuilds(*this, Flags, File, Builds));
  if (Bad)
    return std::vector(Fixes.size(), FixVerdict{FixVerdict::Unchecked,
                                                toString(std::move(Bad))});

  std::vector<FixVerdict> Verdicts =
      checkFixes(Fixes, std::move(Builds), Workspace()).Verdicts;
  for (auto [Fix, Verdict] : zip(Fixes, Verdicts))
    if (!SeesAll && Verdict.passes() && IsShared(Fix))
      Verdict = verdictOfUnseenIncluders();
  return Verdicts;
}

FixVerdict verdictOfUnseenIncluders() {
  return {FixVerdict::Unchecked, "other files may include this one; simd-tidy "
                                 "--fix checks it against those"};
}

} // namespace simdtidy
