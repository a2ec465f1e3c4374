#include "Scan/Invocation.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/TargetParser/X86TargetParser.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

/// Flags that would make the driver write a file, print, or ask the host.
bool isUnwanted(StringRef Flag) {
  return is_contained({"-mtune=native", "-v", "-###", "-E", "-S"}, Flag) ||
         Flag.starts_with("-save-temps") || Flag.starts_with("--save-temps") ||
         Flag.starts_with("/Yc") || Flag.starts_with("-Yc");
}

/// Keeps what decides the meaning of the source, and drops the rest.
void keepOnlyParsing(CompilerInvocation &Invocation) {
  Invocation.getDependencyOutputOpts() = {};
  Invocation.getCodeGenOpts().ProfileInstrumentUsePath.clear();
  Invocation.getLangOpts().NoSanitizeFiles.clear();
  Invocation.getFrontendOpts().Plugins.clear();
  Invocation.getFrontendOpts().AddPluginActions.clear();
  Invocation.getFrontendOpts().DisableFree = false;
  // A precompiled header is another compiler's; its source is included too.
  Invocation.getPreprocessorOpts().ImplicitPCHInclude.clear();
  Invocation.getPreprocessorOpts().PCHThroughHeader.clear();
  Invocation.getPreprocessorOpts().PCHWithHdrStop = false;
  // Some of Clang's warnings are errors by default, but not GCC's.
  DiagnosticOptions &Diagnostics = Invocation.getDiagnosticOpts();
  Diagnostics.Warnings = {"no-everything"};
  Diagnostics.IgnoreWarnings = true;
  Diagnostics.ShowCarets = false;
  Diagnostics.DiagnosticSerializationFile.clear();
  Diagnostics.ErrorLimit = 20;
  Invocation.getLangOpts().SpellChecking = false;
}

void adaptX86Target(clang::TargetOptions &Target,
                    std::optional<ExtensionSet> Level) {
  // GCC knows values that Clang does not.
  Target.FPMath.clear();
  if (X86::parseArchX86(Target.CPU) == X86::CK_None)
    Target.CPU = "x86-64";
  if (X86::parseTuneCPU(Target.TuneCPU) == X86::CK_None)
    Target.TuneCPU.clear();
  if (!Level)
    return;
  const std::string Features = Level->features();
  for (const StringRef Feature : split(Features, ','))
    Target.FeaturesAsWritten.push_back(Feature.str());
}

} // namespace

Expected<std::shared_ptr<CompilerInvocation>>
invocationFor(const tooling::CompileCommand &Command, StringRef ResourceFolder,
              std::optional<ExtensionSet> Level) {
  const std::string ResourceFlag = ("-resource-dir=" + ResourceFolder).str();
  std::vector<const char *> Arguments = {Command.CommandLine[0].c_str(),
                                         ResourceFlag.c_str()};
  for (const std::string &Flag : drop_begin(Command.CommandLine))
    if (!isUnwanted(Flag))
      Arguments.push_back(Flag.c_str());

  // The driver complains of the flags that only GCC knows, and goes on.
  IgnoringDiagConsumer Complaints;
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
  const Triple Machine(Invocation->getTargetOpts().Triple);
  if (Machine.isX86())
    adaptX86Target(Invocation->getTargetOpts(), Level);
  // The driver finds Debian's C headers for another machine only beside a GCC.
  else
    Invocation->getHeaderSearchOpts().AddPath(
        formatv("/usr/{0}-{1}/include", Machine.getArchName(),
                Machine.getOSAndEnvironmentName())
            .str(),
        frontend::After, /*IsFramework=*/false, /*IgnoreSysRoot=*/false);
  return Invocation;
}

} // namespace simdtidy
