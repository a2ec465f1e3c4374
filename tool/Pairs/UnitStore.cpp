#include "Pairs/UnitStore.h"
#include "Catalog/Names.h"
#include "Pairs/PairNames.h"
#include "Scan/ArmBuilds.h"
#include "Scan/LaterHeaders.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy::exact {

static std::string textOf(const std::string &File) {
  const auto Buffer = MemoryBuffer::getFile(File);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

Expected<std::vector<BuiltUnit>>
ProjectBuilds::buildsOf(const std::string &File, bool AlsoForArm) {
  const Options &Own = Settings.of(File).Own;
  const bool HasNeon = AlsoForArm || mayHaveNeon(File, textOf(File));
  const std::scoped_lock Held(Lock);
  Expected<std::vector<Job>> Jobs = Flags.jobsFor(File, Own);
  if (!Jobs)
    return Jobs.takeError();
  std::vector<BuiltUnit> Builds;
  for (const Job &Each : *Jobs)
    Builds.push_back({Each});
  if (HasNeon && none_of(*Jobs, isForArm))
    Builds.push_back({forArm(Jobs->front()), /*IsGuess=*/true});
  return Builds;
}

const NameIndex &ProjectBuilds::index() {
  std::call_once(Indexed, [&] {
    const std::scoped_lock Held(Lock);
    std::set<std::string> Sources = Flags.listedFiles();
    Sources.insert(Wanted.Sources.begin(), Wanted.Sources.end());
    if (const std::optional<Inputs> All =
            expectedToOptional(walk({Root}, Config)))
      Sources.insert(All->Sources.begin(), All->Sources.end());
    Index.emplace(Sources);
  });
  return *Index;
}

/// Without the headers of AVX-512, unless it turns out to need them.
static CompiledFile
compileQuickly(const clang::CompilerInvocation &Invocation,
               const IntrusiveRefCntPtr<vfs::FileSystem> &Disk,
               const CompileRequest &Asked, const OwnHeaders &Headers) {
  LaterHeaders Later(Headers.ResourceFolder);
  bool HasLeftOut = false;
  CompiledFile Made = compileUnit(
      Invocation, Disk, Asked, [&](clang::CompilerInstance &Parser) {
        const clang::SourceManager &SM = Parser.getSourceManager();
        HasLeftOut =
            Parser.getTarget().getTriple().isX86() &&
            !Parser.getTarget().hasFeature("avx512f") &&
            !mayNameAvx512Intrinsic(SM.getBufferData(SM.getMainFileID()));
        if (HasLeftOut)
          Later.leaveOutOf(Parser);
      });
  return Made.Unit || !HasLeftOut ? std::move(Made)
                                  : compileUnit(Invocation, Disk, Asked);
}

void UnitStore::compile(BuiltUnit &Unit) {
  std::vector<std::string> FirstErrors;
  for (const clang::tooling::CompileCommand &Command : Unit.Build.Attempts) {
    const auto Disk = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
        Files.open(Command.Directory, Unit.Stamps));
    const auto Restored = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    for (const auto &[Path, Text] : Gone)
      Restored->addFileNoOwn(Path, 0, {Text, Path});
    if (!Gone.empty())
      Disk->pushOverlay(Restored);
    std::set<std::string> Ignored;
    auto Invocation =
        invocationFor(Command, Project.Parsing.Headers, std::nullopt, Ignored);
    if (!Invocation)
      Unit.Made = {.Errors = {toString(Invocation.takeError())}};
    else if (!survives([&] {
               Unit.Made = compileQuickly(**Invocation, Disk, Asked,
                                          Project.Parsing.Headers);
             }))
      Unit.Made = {.Errors = {"error: the compiler crashed"}};
    if (Unit.Made.Unit) {
      Unit.Build.Attempts = {clang::tooling::CompileCommand(Command)};
      return;
    }
    if (FirstErrors.empty())
      FirstErrors = Unit.Made.Errors;
  }
  Unit.Made.Errors = FirstErrors;
  if (const std::string Advice =
          isForArm(Unit.Build) ? missingArmHeaders(FirstErrors) : "";
      !Advice.empty())
    Unit.Made.Errors.insert(Unit.Made.Errors.begin(), "error: " + Advice);
}

/// An Arm build would have set the project's own switches: those of the file if
/// it has no vector code without them, and those of a header that fails.
void UnitStore::turnSwitchesOn(BuiltUnit &Unit) {
  const auto Retry = [&](const std::string &File) {
    if (const std::vector<std::string> Switches = neonSwitchesIn(textOf(File));
        !Switches.empty()) {
      Unit.Build = withFlags(Unit.Build, Switches);
      compile(Unit);
    }
  };
  if (Unit.Made.Unit &&
      none_of(Unit.Made.Unit->Globals, std::mem_fn(&Global::hasVectors)))
    Retry(Unit.Build.File);
  if (Unit.Made.Unit)
    return;
  SmallString<256> Failing(
      StringRef(Unit.Made.Errors.front()).split(':').first);
  sys::path::make_absolute(Unit.Build.Attempts.front().Directory, Failing);
  Retry(std::string(Failing));
}

const std::vector<BuiltUnit> &UnitStore::unitsOf(const std::string &File) {
  FileUnits &Own = (std::scoped_lock(Lock), ByFile[File]);
  std::call_once(Own.Compiled, [&] {
    if (Error Bad = Project.buildsOf(File, AlsoForArm.contains(File))
                        .moveInto(Own.Units)) {
      Own.Units.push_back(
          {.Build = {File},
           .Made = {.Errors = {"error: " + toString(std::move(Bad))}}});
      return;
    }
    for (BuiltUnit &Unit : Own.Units) {
      compile(Unit);
      if (Unit.IsGuess)
        turnSwitchesOn(Unit);
      if (!Unit.Made.Unit)
        continue;
      for (const Global &Each : Unit.Made.Unit->Globals)
        Unit.ByName[Each.Name] = &Each;
      const std::scoped_lock Held(Lock);
      ByUnit[Unit.Made.Unit.get()] = &Unit;
    }
  });
  return Own.Units;
}

const BuiltUnit &UnitStore::builtOf(const CodeUnit &Unit) {
  const std::scoped_lock Held(Lock);
  return *ByUnit.at(&Unit);
}

void UnitStore::search(ArrayRef<std::string> Others,
                       function_ref<bool(const BuiltUnit &)> Finds) {
  bool HasFound = false;
  const auto Search = [&](const std::string &File) {
    for (const BuiltUnit &Each : unitsOf(File))
      HasFound |= Each.Made.Unit && Finds(Each);
  };
  for_each(Roots, Search);
  for (const std::string &File : Others)
    if (!HasFound && !Roots.contains(File))
      Search(File);
}

std::vector<std::string> UnitStore::filesFor(StringRef SourceName,
                                             bool IsInCxx) {
  return Project.index().filesFor(identifierOf(SourceName), IsInCxx);
}

Linkage UnitStore::link(const Global &Function) {
  const auto Find = [&](const Global &Named) {
    std::vector<std::string> Files =
        filesFor(Named.SourceName, Named.Unit->IsCxx);
    // Any file that has the name may change a variable.
    const bool MayChange =
        !Named.IsFunction && !Named.IsConstant && Named.Place;
    if (MayChange) {
      append_range(Files, Project.index().filesBeside(*Named.Place.File));
      append_range(Files,
                   Project.index().filesUsing(identifierOf(Named.SourceName)));
    }
    std::vector<const Global *> Copies;
    search(Files, [&](const BuiltUnit &Each) {
      const Global *Copy = Each.ByName.lookup(Named.Name);
      if (!Copy || Copy->IsLocal || Copy->IsFunction != Named.IsFunction)
        return false;
      Copies.push_back(Copy);
      return Copy->IsDefined && !MayChange;
    });
    std::ranges::stable_partition(Copies, [&](const Global *Each) {
      return Each->Unit->IsArm == Function.Unit->IsArm;
    });
    return Copies;
  };
  return {Function, Find, [&](const Global &Target) {
            return rankAsTarget(Target.SourceName, Function.SourceName);
          }};
}

} // namespace simdtidy::exact
