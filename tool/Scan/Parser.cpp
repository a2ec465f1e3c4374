#include "Scan/Parser.h"
#include "Catalog/Names.h"
#include "Scan/Actions.h"
#include "Scan/Preamble.h"
#include "Scan/SharedStart.h"
#include "Scan/Threads.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

class ErrorCollector : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error)
      return;
    LacksModule |=
        Errors.empty() &&
        is_contained<unsigned>({diag::err_module_not_found,
                                diag::err_module_not_defined,
                                diag::err_header_import_not_header_unit},
                               Info.getID());
    SmallString<128> Line;
    if (Info.getLocation().isValid()) {
      const SourceManager &SM = Info.getSourceManager();
      const PresumedLoc At =
          SM.getPresumedLoc(SM.getFileLoc(Info.getLocation()));
      if (At.isValid())
        Line = formatv("{0}:{1}:{2}: ", At.getFilename(), At.getLine(),
                       At.getColumn());
    }
    Line += "error: ";
    Info.FormatDiagnostic(Line);
    Errors.emplace_back(Line);
  }

  std::vector<std::string> Errors;
  bool LacksModule = false;
};

void execute(FrontendAction &Action, const CompilerInvocation &Invocation,
             IntrusiveRefCntPtr<vfs::FileSystem> Disk,
             ErrorCollector &Collector) {
  CompilerInstance Compiler(std::make_shared<CompilerInvocation>(Invocation));
  Compiler.createVirtualFileSystem(std::move(Disk), &Collector);
  Compiler.createDiagnostics(&Collector, /*ShouldOwnClient=*/false);
  Compiler.ExecuteAction(Action);
}

/// The compiler's arguments, without the file's name.
std::string argumentsOf(CompilerInvocation Invocation) {
  FrontendInputFile &Input = Invocation.getFrontendOpts().Inputs.front();
  Input = {"file", Input.getKind()};
  Invocation.getFrontendOpts().OutputFile.clear();
  // Static, as its constructor leaves some members unset.
  static const CodeGenOptions Defaults;
  Invocation.getCodeGenOpts() = Defaults;
  return join(Invocation.getCC1CommandLine(), StringRef("\0", 1));
}

/// Tries the cheapest way to parse the file first.
class FreshParse {
public:
  FreshParse(const CompilerInvocation &Invocation, StringRef Folder,
             const Workspace &Files, SettingsTable &Settings,
             const ParserOptions &How)
      : Invocation(Invocation), Folder(Folder), Files(Files),
        Settings(Settings), How(How), Disk(Files.open(Folder, Stamps)) {}

  UnitResult run() &&;

private:
  void parse();
  bool mayLackIntrinsic() const;
  /// These say whether it ended without an error.
  bool analyse(const CompilerInvocation &With, Declared Which,
               IntrusiveRefCntPtr<vfs::FileSystem> From,
               StartOfFile Start = {});
  /// If IsAlone, the rest of the file is left out.
  bool analyseAfter(Preamble &Start, bool IsAlone = false);
  /// It is parsed now if no other file has needed it, and Which is given.
  std::shared_ptr<Preamble> preamble(std::optional<Declared> Which);

  const CompilerInvocation &Invocation;
  StringRef Folder;
  const Workspace &Files;
  SettingsTable &Settings;
  const ParserOptions &How;
  std::map<std::string, uint64_t> Stamps;
  IntrusiveRefCntPtr<vfs::FileSystem> Disk;
  UnitResult Result;
};

bool FreshParse::analyse(const CompilerInvocation &With, Declared Which,
                         IntrusiveRefCntPtr<vfs::FileSystem> From,
                         StartOfFile Start) {
  Result = {};
  ErrorCollector Heard;
  execute(*makeAnalysis(Settings, How, Which, Start, Result), With,
          std::move(From), Heard);
  append_range(Result.Errors, Heard.Errors);
  Result.LacksModule = Heard.LacksModule;
  return Heard.Errors.empty();
}

std::shared_ptr<Preamble> FreshParse::preamble(std::optional<Declared> Which) {
  if (!How.Start)
    return nullptr;
  const std::string Key = argumentsOf(Invocation);
  const std::scoped_lock Held(How.Start->Lock);
  auto &Parsed = How.Start->Parsed;
  if (Parsed.contains(Key))
    return Parsed[Key];
  if (!Which || How.Start->IsCached)
    return nullptr;
  std::shared_ptr<Preamble> &New = Parsed[Key];
  // A crash must not leave the lock held.
  for (const Declared Each : {Declared::Likely, Declared::All})
    if (!New && (Each == Which || Each == Declared::All))
      survives([&] {
        New = parsePreamble(How.Start->Lines, Invocation, Folder, Each, Files,
                            Settings, How);
      });
  if (New && New->Seen.SawSimd &&
      is_contained({Pass::Analyse, Pass::Bugs}, How.Does) && !How.DumpIR)
    analyseAfter(*New, /*IsAlone=*/true);
  return New;
}

bool FreshParse::analyseAfter(Preamble &Start, bool IsAlone) {
  const StringRef Name = Invocation.getFrontendOpts().Inputs.front().getFile();
  const auto File = Disk->getBufferForFile(Name);
  const StringRef Text = File ? (*File)->getBuffer() : "";
  const std::optional<unsigned> Length = How.Start->lengthIn(Text);
  if (!Length || (!IsAlone && Start.Which == Declared::Likely &&
                  mayNameAvx512Intrinsic(Text)))
    return false;
  CompilerInvocation After(Invocation);
  IntrusiveRefCntPtr<vfs::FileSystem> WithPreamble = Disk;
  Start.replaceStartOf(After, *Length, WithPreamble);
  if (IsAlone)
    After.getPreprocessorOpts().addRemappedFile(
        Name,
        MemoryBuffer::getMemBufferCopy(Text.take_front(*Length)).release());
  bool IsClean = false;
  survives([&] {
    IsClean = analyse(After, Start.Which, WithPreamble, {&Start, IsAlone});
  });
  if (!IsClean)
    return false;
  for (const auto &[Path, Stamp] : Start.Stamps)
    if (uint64_t &Own = Stamps[Path]; Own < Dependency::FirstHash)
      Own = Stamp;
  return true;
}

/// A build for Arm that the scan makes up often fails, and then for good.
bool FreshParse::mayLackIntrinsic() const {
  if (Result.IsPastALimit)
    return false;
  return How.Does != Pass::Bugs || any_of(Result.Errors, [](StringRef Line) {
           return Line.contains("undeclared") && Line.contains(" 'v");
         });
}

void FreshParse::parse() {
  // With SIMD code in its start, a file cannot be ruled out.
  std::shared_ptr<Preamble> Start = preamble(std::nullopt);
  const bool IsTried = Start && Start->Seen.SawSimd;
  if (IsTried && analyseAfter(*Start))
    return;
  Result = {};
  std::optional<Declared> FirstParse = Declared::All;
  ErrorCollector Unheard;
  execute(*makePrescan(Settings, How.Does, Result, FirstParse), Invocation,
          Disk, Unheard);
  if (!FirstParse)
    return;
  // Errors are always told of the file as it is.
  Start = IsTried ? nullptr : preamble(FirstParse);
  if (!(Start && analyseAfter(*Start)) &&
      !analyse(Invocation, *FirstParse, Disk) && FirstParse != Declared::All &&
      mayLackIntrinsic())
    analyse(Invocation, Declared::All, Disk);
}

UnitResult FreshParse::run() && {
  parse();
  for (const auto &[Path, Stamp] : Stamps)
    Result.Dependencies.push_back({Path, Stamp});
  return std::move(Result);
}

bool isCurrent(const UnitResult &Stored, const Workspace &Files,
               SettingsTable &Settings) {
  return all_of(Stored.Dependencies,
                [&](const Dependency &D) { return Files.isCurrent(D); }) &&
         all_of(Stored.Views, [&](const FileView &View) {
           return Settings.of(View.Path).Digest == View.Settings;
         });
}

UnitResult failure(std::string Why) { return {.Errors = {std::move(Why)}}; }

UnitResult parseOrRecall(const CompilerInvocation &Invocation,
                         const tooling::CompileCommand &Command,
                         const Workspace &Files, SettingsTable &Settings,
                         const ParserOptions &How) {
  // The driver's output also holds what the environment adds to the command.
  const StringRef Gap("\0", 1);
  const std::string Key = join_items(
      Gap, Command.Directory, utostr(static_cast<unsigned>(How.Does)),
      utostr(How.FlagsAreBorrowed), utostr(How.KeepsDeclarations),
      join(Command.CommandLine, Gap),
      join(Invocation.getCC1CommandLine(), Gap));
  if (How.Stored && !How.DumpIR && !How.KeepsCode)
    if (std::optional<UnitResult> Stored = How.Stored->load(Key))
      if (isCurrent(*Stored, Files, Settings)) {
        if (How.Start)
          How.Start->IsCached = true;
        return std::move(*Stored);
      }

  UnitResult Result;
  if (!survives([&] {
        Result = FreshParse(Invocation, Command.Directory, Files, Settings, How)
                     .run();
      }))
    return failure("error: " + causeOfCrash());
  if (How.Stored)
    How.Stored->store(Key, Result);
  return Result;
}

} // namespace

UnitResult parse(const tooling::CompileCommand &Command,
                 std::optional<ExtensionSet> Level, const Workspace &Files,
                 SettingsTable &Settings, const ParserOptions &How) {
  std::set<std::string> Ignored;
  auto Invocation = invocationFor(Command, How.Headers, Level, Ignored);

  UnitResult Result =
      Invocation ? parseOrRecall(**Invocation, Command, Files, Settings, How)
                 : failure(toString(Invocation.takeError()));
  Result.IgnoredFlags = std::move(Ignored);
  Result.Commands = {{Command, Level}};
  return Result;
}

} // namespace simdtidy
