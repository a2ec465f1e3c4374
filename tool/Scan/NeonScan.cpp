// NEON code is read for bugs, even in a scan of an x86 build.
#include "Scan/ArmBuilds.h"
#include "Scan/CallSites.h"
#include "Scan/Merge.h"
#include "Scan/ScanLimits.h"
#include "Scan/Scanner.h"
#include "Scan/ShortNeonHeader.h"
#include "Source/FileRole.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {

std::unique_ptr<MemoryBuffer> Scanner::readIfNeon(const std::string &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  const StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  if (!mayNameNeonIntrinsic(Text) ||
      source::roleOf(Path, Text) != source::FileRole::Project ||
      callsIn(Text).Neon.empty())
    return nullptr;
  forEachToken(Text, [&](StringRef Token) {
    if (Token.starts_with('v'))
      NeonNames.insert(Token);
  });
  return std::move(*Buffer);
}

void Scanner::findNeonCalls(const std::string &Path) {
  NeonFiles.erase(Path);
  if (const auto File = readIfNeon(Path); File && Settings.of(Path).Reported)
    NeonFiles[Path] = {callsIn(File->getBuffer()).Neon,
                       neonSwitchesIn(File->getBuffer())};
}

void Scanner::makeShortNeonHeader() {
  if (const auto Header = MemoryBuffer::getFile(
          How.Parsing.Headers.ResourceFolder + "/include/arm_neon.h"))
    ShortNeonHeader = shortenNeonHeader((*Header)->getBuffer(), NeonNames);
}

/// The build may bring in headers that none for x86 has.
void Scanner::runForNeonHeader(Task &One) {
  const size_t Known = NeonNames.size();
  for (const FileView &View :
       run(One.Work, How.Parsing.forPass(Pass::Includes), false).Views)
    if (!NeonFiles.contains(View.Path))
      readIfNeon(View.Path);
  if (NeonNames.size() > Known)
    makeShortNeonHeader();
  run(&One);
}

bool Scanner::isTriedForArm(llvm::StringRef File) const {
  return any_of(ArmTasks,
                [&](const Task &One) { return One.Work.File == File; });
}

/// The build of the file itself if it is a source. Otherwise one that has most
/// of it active, no x86 calls of its own, most other NEON files that are
/// unread, and least else. Nothing if it has been read for Arm already.
std::optional<Job> Scanner::armJobFor(const std::string &Path, bool IsSource) {
  const auto HasParsed = [&](const Task &One) { return One.hasParsed(Path); };
  if (!IsSource && any_of(ArmTasks, HasParsed))
    return std::nullopt;
  StringSet<> Unread;
  Unread.insert_range(make_first_range(NeonFiles));
  for (const Task &One : ArmTasks)
    for (const std::shared_ptr<const FileView> &View : One.Views)
      if (One.Errors.empty())
        Unread.erase(View->Path);
  const auto RankOf = [&](const Task &One) {
    size_t Active = 0, Reads = 0;
    bool IsPortable = true;
    for (const std::shared_ptr<const FileView> &View : One.Views) {
      const size_t Calls = View->Calls - View->Hidden.size();
      if (View->Path == Path)
        Active = std::max(Active, Calls);
      Reads += Unread.contains(View->Path);
      IsPortable &= View->Path != One.Work.File || Calls == 0;
    }
    return std::tuple(One.Work.File == Path, Active, IsPortable, Reads,
                      -One.Views.size());
  };
  const Task *Best = nullptr;
  for (const Task &One : Tasks)
    if (One.includes(Path) && isForArm(One.Work))
      return std::nullopt;
    else if (HasParsed(One) && !isTriedForArm(One.Work.File) &&
             (!Best || RankOf(One) > RankOf(*Best)))
      Best = &One;
  std::optional<std::vector<Job>> Own =
      expectedToOptional(Flags.jobsFor(Path, Settings.of(Path).Own));
  // A header that has includers seldom parses without them.
  if (!Best && (!Own || (!IsSource && any_of(Tasks, HasParsed))))
    return std::nullopt;
  Job Plain = forArm(Best ? Best->Work : Own->front());
  Plain.Guessed = false;
  // The headers beside it may say what the compiler has.
  const std::vector<std::string> &Its = NeonFiles.at(Path).Switches;
  std::set<std::string> Around(Its.begin(), Its.end());
  for (const auto &[Other, File] : NeonFiles)
    if (!Its.empty() && source::hasHeaderExtension(Other) &&
        sys::path::parent_path(Other) == sys::path::parent_path(Path))
      Around.insert(File.Switches.begin(), File.Switches.end());
  Job Opened = withFlags(Plain, Its);
  if (Around.size() > std::set(Its.begin(), Its.end()).size())
    append_range(Opened.Attempts, withFlags(Plain, to_vector(Around)).Attempts);
  if (!Its.empty())
    append_range(Opened.Attempts, Plain.Attempts);
  return Opened;
}

void Scanner::scanNeon(const Inputs &Wanted) {
  std::set<std::string> Paths(Wanted.Sources.begin(), Wanted.Sources.end());
  Paths.insert(Wanted.Headers.begin(), Wanted.Headers.end());
  for (const std::string &Path : to_vector(make_first_range(views())))
    Paths.insert(Path);
  for (const std::string &Path : Paths)
    findNeonCalls(Path);
  if (NeonFiles.empty() || How.Parsing.Does != Pass::Analyse)
    return;
  makeShortNeonHeader();
  for (const bool AreSources : {true, false}) {
    std::vector<Task *> Batch;
    for (const std::string &Path : make_first_range(NeonFiles)) {
      if (Wanted.Sources.contains(Path) != AreSources ||
          !Settings.of(Path).Own.enablesBugChecks())
        continue;
      // A header's first includer may be for x86 alone.
      for (unsigned Left = AreSources ? 1 : MostArmTries; Left > 0; --Left) {
        std::optional<Job> Work = armJobFor(Path, AreSources);
        if (!Work || isTriedForArm(Work->File))
          break;
        Task &New = ArmTasks.emplace_back(
            Task{.Work = std::move(*Work), .IsForArm = true});
        // One build may bring in many headers.
        if (AreSources)
          Batch.push_back(&New);
        else
          runForNeonHeader(New);
      }
    }
    run(Batch);
  }
}

void Scanner::addNeon(ViewsByPath &Views, ScanResult &Result) const {
  for (const Task &One : ArmTasks) {
    if (Result.MissingForArm.empty())
      Result.MissingForArm = missingArmHeaders(One.Errors);
    if (!One.Errors.empty())
      continue;
    Result.SkippedFiles.erase(One.Work.File);
    if (One.Work.InDatabase != Listing::Listed)
      Result.Failures.erase(One.Work.File);
    for (const std::shared_ptr<const FileView> &View : One.Views)
      if (NeonFiles.contains(View->Path) || !View->Findings.empty()) {
        Views[View->Path].push_back(View.get());
      }
  }
  for (const auto &[Path, File] : NeonFiles)
    for (const unsigned Offset : File.Calls)
      ++(Views.contains(Path) && any_of(Views.at(Path),
                                        [&](const FileView *View) {
                                          return holds(View->Analysed, Offset);
                                        })
             ? Result.NeonCallsRead
             : Result.NeonCallsUnread);
}

} // namespace simdtidy
