// The text of an #if suggests flags that would open it. Only a parse can tell:
// a header may define the macro anyway, or the code may be for another system.
#include "Scan/Merge.h"
#include "Scan/ScanLimits.h"
#include "Scan/Scanner.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy {

/// Whether the file names a macro that the flags define or undefine.
static bool testsMacroOf(const std::string &Path, ArrayRef<std::string> Flags) {
  const auto File = MemoryBuffer::getFile(Path);
  return File && any_of(Flags, [&](StringRef Flag) {
           return !Flag.starts_with("-m") &&
                  (*File)->getBuffer().contains(
                      Flag.drop_front(2).split('=').first);
         });
}

static size_t bytesOf(ArrayRef<std::shared_ptr<const FileView>> Views) {
  return sum_of(map_range(Views, [](const auto &View) { return View->Size; }),
                size_t(0));
}

/// A variant applies to every file, so each that the flags may change is tried,
/// through one task that has it.
bool Scanner::opens(ArrayRef<std::string> Variant,
                    const std::set<std::string> &Hiding,
                    Proposals &Into) const {
  const ViewsByPath Before = views();
  std::deque<std::string> Untried(Hiding.begin(), Hiding.end());
  for (const auto &[Path, Views] : Before)
    if (!Hiding.contains(Path) && testsMacroOf(Path, Variant))
      Untried.push_back(Path);

  bool Opens = false;
  for (size_t Count = 0; Count < MostTrialsOfEach && !Untried.empty() &&
                         (Opens || Hiding.contains(Untried.front()));
       ++Count) {
    const std::string Path = Untried.front();
    const Task &Holder =
        *find_if(Tasks, [&](const Task &One) { return One.hasParsed(Path); });
    if (bytesOf(Holder.Views) > Into.BytesLeft) {
      Into.AreCutShort = true;
      return false;
    }
    Into.BytesLeft -= bytesOf(Holder.Views);
    const UnitResult Result = run(withFlags(Holder.Work, Variant),
                                  How.Parsing.forPass(Pass::Parse), false);
    if (!Result.Errors.empty())
      return false;
    Untried.pop_front();
    for (const FileView &View : Result.Views) {
      std::erase(Untried, View.Path);
      if (!Hiding.contains(View.Path))
        continue;
      std::vector<const FileView *> Views = Before.at(View.Path);
      const size_t Hidden = hiddenFromAll(Views).size();
      Views.push_back(&View);
      Opens |= hiddenFromAll(Views).size() < Hidden;
    }
  }
  return Opens;
}

std::optional<Scanner::HigherLevel> Scanner::higherLevel() const {
  static const Regex HasChosen("^(-mavx|-march=|[-/]arch:)");
  std::vector<const Task *> Tried;
  size_t BytesLeft = FreeTrialBytes;
  for (const Task &One : Tasks) {
    // Flags say nothing of what a header may use.
    const bool HasCalls = any_of(One.Views, [&](const auto &View) {
      return View->Path == One.Work.File && View->Calls > View->Hidden.size();
    });
    if (HasCalls && One.Errors.empty() && hasSourceExtension(One.Work.File) &&
        !Settings.of(One.Work.File).Own.Isa &&
        bytesOf(One.Views) <= BytesLeft &&
        none_of(One.Work.Attempts.front().CommandLine,
                [](StringRef Word) { return HasChosen.match(Word); })) {
      BytesLeft -= bytesOf(One.Views);
      Tried.push_back(&One);
    }
  }
  std::optional<HigherLevel> Least;
  for (const std::string Flag : {"-mavx2", "-msse4.1", "-mssse3"}) {
    size_t Count = 0;
    for (const Task *One : Tried)
      for (const FileView &View : run(withFlags(One->Work, Flag),
                                      How.Parsing.forPass(Pass::Analyse), false)
                                      .Views)
        if (View.Path == One->Work.File)
          Count += count_if(View.Findings, std::mem_fn(&Finding::changesCode));
    if (Count == 0)
      break;
    Least = {Flag, Count};
  }
  return Least;
}

Scanner::Proposals Scanner::variants(size_t Most, bool AtAnyCost) const {
  struct Candidate {
    unsigned Calls = 0;
    std::set<std::string> Hiding;
  };
  std::map<std::vector<std::string>, Candidate> ByFlags;
  for (const auto &[Path, Views] : views())
    for (const HiddenCall *Call : hiddenFromAll(Views))
      if (!Call->Flags.empty()) {
        ++ByFlags[Call->Flags].Calls;
        ByFlags[Call->Flags].Hiding.insert(Path);
      }
  auto Ranked = to_vector(make_pointer_range(ByFlags));
  std::ranges::stable_sort(Ranked, std::greater(),
                           [](const auto *Each) { return Each->second.Calls; });
  size_t Scanned = 0;
  for (const Task &One : Tasks)
    Scanned += bytesOf(One.Views);
  Proposals Found{.BytesLeft = AtAnyCost
                                   ? SIZE_MAX
                                   : FreeTrialBytes +
                                         (Scanned / ScannedBytesPerTrialByte)};
  for (const auto *Each : ArrayRef(Ranked).take_front(MostCandidates))
    if (Found.Working.size() < Most &&
        opens(Each->first, Each->second.Hiding, Found))
      Found.Working.push_back(Each->first);
  return Found;
}

} // namespace simdtidy
