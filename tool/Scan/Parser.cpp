#include "Scan/Parser.h"
#include "Scan/Actions.h"
#include "Scan/Threads.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"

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

void run(FrontendAction &Action, const CompilerInvocation &Invocation,
         IntrusiveRefCntPtr<vfs::FileSystem> Disk, ErrorCollector &Collector) {
  CompilerInstance Compiler(std::make_shared<CompilerInvocation>(Invocation));
  Compiler.createVirtualFileSystem(std::move(Disk), &Collector);
  Compiler.createDiagnostics(&Collector, /*ShouldOwnClient=*/false);
  Compiler.ExecuteAction(Action);
}

UnitResult parseAfresh(const CompilerInvocation &Invocation, StringRef Folder,
                       const Workspace &Files, SettingsTable &Settings,
                       const ParserOptions &How) {
  UnitResult Result;
  std::map<std::string, uint64_t> Stamps;
  const auto Disk = Files.open(Folder, Stamps);
  std::optional<Declared> FirstParse = Declared::All;
  ErrorCollector Unheard;
  run(*makePrescan(Settings, How.Does, Result, FirstParse), Invocation, Disk,
      Unheard);
  const auto Analyse = [&](Declared Which) {
    Result = {};
    ErrorCollector Heard;
    run(*makeAnalysis(Settings, How, Which, Result), Invocation, Disk, Heard);
    append_range(Result.Errors, Heard.Errors);
    Result.LacksModule = Heard.LacksModule;

    return Heard.Errors.empty();
  };
  if (FirstParse && !Analyse(*FirstParse) && FirstParse != Declared::All)
    Analyse(Declared::All);
  for (const auto &[Path, Stamp] : Stamps)
    Result.Dependencies.push_back({Path, Stamp});
  return Result;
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
      utostr(How.FlagsAreBorrowed), join(Command.CommandLine, Gap),
      join(Invocation.getCC1CommandLine(), Gap));
  if (How.Stored && !How.DumpIR && !How.KeepsCode)
    if (std::optional<UnitResult> Stored = How.Stored->load(Key))
      if (isCurrent(*Stored, Files, Settings))
        return std::move(*Stored);

  UnitResult Result;
  if (!survives([&] {
        Result =
            parseAfresh(Invocation, Command.Directory, Files, Settings, How);
      }))
    return failure("error: the parser or the analysis crashed");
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
