#include "Scan/Invocation.h"
#include "Scan/ForeignFlags.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Regex.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

/// The driver complains of the flags that only GCC knows, and goes on. This
/// keeps those that look like a misspelt extension.
class UnknownExtensions : public DiagnosticConsumer {
public:
  explicit UnknownExtensions(std::set<std::string> &Ignored)
      : Ignored(Ignored) {}

  void HandleDiagnostic(DiagnosticsEngine::Level /*Level*/,
                        const Diagnostic &Info) override {
    static const Regex Extension("^-m(s+e|avx|fma|arch)[^-]*$");
    if (is_contained<unsigned>({diag::err_drv_unknown_argument,
                                diag::err_drv_unknown_argument_with_suggestion},
                               Info.getID()) &&
        Extension.match(Info.getArgStdStr(0)))
      Ignored.insert(Info.getArgStdStr(0) + " (unknown flag)");
  }

private:
  std::set<std::string> &Ignored;
};

void adaptSearchPath(HeaderSearchOptions &Search, const OwnHeaders &Headers) {
  // Only the compiler that they come with can read its intrinsics.
  for (HeaderSearchOptions::Entry &Each : Search.UserEntries)
    if (const StringRef Path = Each.Path;
        (Path.contains("/gcc/") || Path.contains("/clang/")) &&
        sys::fs::exists(Path + "/x86intrin.h"))
      Each.Path = Headers.ResourceFolder + "/include";
  Search.AddPath(Headers.Fallbacks, frontend::After, /*IsFramework=*/false,
                 /*IgnoreSysRoot=*/true);
}

void adaptX86Target(clang::TargetOptions &Target,
                    std::optional<ExtensionSet> Level,
                    std::set<std::string> &Ignored) {
  // GCC knows values that Clang does not.
  Target.FPMath.clear();
  if (X86::parseArchX86(Target.CPU) == X86::CK_None)
    Ignored.insert("-march=" + std::exchange(Target.CPU, "x86-64") +
                   " (unknown CPU)");
  if (X86::parseTuneCPU(Target.TuneCPU) == X86::CK_None)
    Target.TuneCPU.clear();
  if (!Level)
    return;
  const std::string Features = Level->features();
  for (const StringRef Feature : split(Features, ','))
    Target.FeaturesAsWritten.push_back(Feature.str());
}

} // namespace

void keepOnlyParsing(CompilerInvocation &Invocation) {
  Invocation.getDependencyOutputOpts() = {};
  Invocation.getCodeGenOpts().ProfileInstrumentUsePath.clear();
  Invocation.getLangOpts().NoSanitizeFiles.clear();
  Invocation.getFrontendOpts().Plugins.clear();
  Invocation.getFrontendOpts().AddPluginActions.clear();
  Invocation.getFrontendOpts().DisableFree = false;
  Invocation.getFrontendOpts().StatsFile.clear();
  Invocation.getFrontendOpts().TimeTracePath.clear();
  Invocation.getCodeGenOpts().TimePasses = false;
  // Modules would be built into a cache.
  Invocation.getLangOpts().ImplicitModules = false;
  // A precompiled header is another compiler's; its source is included too.
  Invocation.getPreprocessorOpts().ImplicitPCHInclude.clear();
  Invocation.getPreprocessorOpts().PCHThroughHeader.clear();
  Invocation.getPreprocessorOpts().PCHWithHdrStop = false;
  // Some of Clang's warnings are errors by default, but not GCC's.
  DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
  Diagnostics.Warnings.emplace_back("no-everything");
  Diagnostics.IgnoreWarnings = true;
  Diagnostics.ShowCarets = false;
  Diagnostics.DiagnosticSerializationFile.clear();
  Diagnostics.DiagnosticLogFile.clear();
  Diagnostics.ErrorLimit = 20;
  Invocation.getLangOpts().SpellChecking = false;
  // GCC's limit is this much higher.
  LangOptions &Language = Invocation.getLangOpts();
  Language.ConstexprStepLimit =
      std::max<unsigned>(Language.ConstexprStepLimit, 1 << 25);
}

void enableWarnings(CompilerInvocation &Invocation) {
  DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
  std::vector<std::string> Warnings = {"all", "extra"};
  for (StringRef Each : ArrayRef(Diagnostics.Warnings).drop_back())
    if (Each != "error" && Each != "fatal-errors") {
      Each.consume_front("error=");
      Warnings.push_back(Each.str());
    }
  // These are errors to Clang alone.
  append_values(Warnings, "no-error=implicit-function-declaration",
                "no-error=implicit-int", "no-error=int-conversion",
                "no-error=incompatible-pointer-types",
                "no-error=c++11-narrowing", "no-error=register");
  Diagnostics.Warnings = std::move(Warnings);
  Diagnostics.Pedantic |= Diagnostics.PedanticErrors;
  Diagnostics.IgnoreWarnings = Diagnostics.PedanticErrors = false;
  Diagnostics.ErrorLimit = 0;
}

Expected<std::shared_ptr<CompilerInvocation>>
invocationFor(const tooling::CompileCommand &Command, const OwnHeaders &Headers,
              std::optional<ExtensionSet> Level,
              std::set<std::string> &Ignored) {
  std::vector<std::string> Items = translateFlags(Command.CommandLine);
  Items.insert(Items.begin() + 1, "-resource-dir=" + Headers.ResourceFolder);
  std::vector<const char *> Arguments;
  for (const std::string &Item : Items)
    // Those that could be read have been replaced by their contents. CMake's
    // module maps, which it writes as it builds, hold nothing of use here.
    if (!Item.starts_with('@') || Item == Command.Filename)
      Arguments.push_back(Item.c_str());
    else if (!Item.ends_with(".modmap"))
      Ignored.insert(Item + " (missing response file)");

  UnknownExtensions Complaints(Ignored);
  DiagnosticOptions Quiet;
  CreateInvocationOptions How;
  How.VFS = vfs::createPhysicalFileSystem();
  std::ignore = How.VFS->setCurrentWorkingDirectory(Command.Directory);
  How.Diags = CompilerInstance::createDiagnostics(*How.VFS, Quiet, &Complaints,
                                                  /*ShouldOwnClient=*/false);
  How.RecoverOnError = true;
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Arguments, How);
  if (!Invocation || Invocation->getFrontendOpts().Inputs.size() != 1)
    return createStringError(
        "error: its command does not compile one C or C++ file");

  keepOnlyParsing(*Invocation);
  adaptLanguage(Command.CommandLine, Invocation->getLangOpts());
  const Triple Machine(Invocation->getTargetOpts().Triple);
  if (Machine.isX86())
    adaptX86Target(Invocation->getTargetOpts(), Level, Ignored);
  // The driver finds Debian's C headers for another machine only beside a GCC.
  else
    Invocation->getHeaderSearchOpts().AddPath(
        formatv("/usr/{0}-{1}/include", Machine.getArchName(),
                Machine.getOSAndEnvironmentName())
            .str(),
        frontend::After, /*IsFramework=*/false, /*IgnoreSysRoot=*/false);
  adaptSearchPath(Invocation->getHeaderSearchOpts(), Headers);
  return Invocation;
}

} // namespace simdtidy
