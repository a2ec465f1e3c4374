#include "Scan/Preamble.h"
#include "Scan/LaterHeaders.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

class PreambleWatcher : public PreambleCallbacks {
public:
  PreambleWatcher(SettingsTable &Settings, const ParserOptions &How,
                  Declared Which)
      : Settings(Settings), How(How), Which(Which) {}

  void BeforeExecute(CompilerInstance &Compiler) override {
    Watching = &Observer::attach(Compiler.getPreprocessor(), Settings);
    if (Which == Declared::Likely) {
      Later.leaveOutOf(Compiler, How.ShortNeonHeader);
      ignoreWarningPragmas(Compiler.getPreprocessor());
    }
  }
  bool shouldSkipFunctionBody(Decl *D) override {
    return !Watching->needsBodyOf(D->getLocation());
  }
  void AfterExecute(CompilerInstance & /*Compiler*/) override {
    Seen = Watching->takePreamble();
  }

  Observer::Seen Seen;

private:
  SettingsTable &Settings;
  const ParserOptions &How;
  Declared Which;
  LaterHeaders Later{How.Headers.ResourceFolder};
  Observer *Watching = nullptr;
};

} // namespace

std::shared_ptr<Preamble>
parsePreamble(ArrayRef<std::string> Lines, CompilerInvocation Invocation,
              StringRef Folder, Declared Which, const Workspace &Files,
              SettingsTable &Settings, const ParserOptions &How) {
  // It stands beside the file, but must not be taken for it.
  FrontendInputFile &Input = Invocation.getFrontendOpts().Inputs.front();
  Input = {Input.getFile().str() + "-start", Input.getKind()};
  Invocation.getFrontendOpts().SkipFunctionBodies = true;
  Invocation.getLangOpts().PCHInstantiateTemplates = true;
  // Clang cannot tell where a preamble's last macro expansion ends, so that is
  // one of no interest.
  const auto Text = MemoryBuffer::getMemBufferCopy(join(Lines, "\n") +
                                                   "\n#if __LINE__\n#endif\n");

  std::map<std::string, uint64_t> Stamps;
  const auto Disk = Files.open(Folder, Stamps);
  IgnoringDiagConsumer Unheard;
  const auto Diagnostics =
      CompilerInstance::createDiagnostics(*Disk, Invocation.getDiagnosticOpts(),
                                          &Unheard, /*ShouldOwnClient=*/false);
  PreambleWatcher Watcher(Settings, How, Which);
  ErrorOr<PrecompiledPreamble> Code = PrecompiledPreamble::Build(
      Invocation, Text.get(),
      PreambleBounds(Text->getBufferSize(), /*PreambleEndsAtStartOfLine=*/true),
      Diagnostics, Disk, std::make_shared<PCHContainerOperations>(),
      /*StoreInMemory=*/true, "", Watcher);
  if (!Code || Diagnostics->hasErrorOccurred())
    return nullptr;
  return std::make_shared<Preamble>(Preamble{
      std::move(*Code), std::move(Watcher.Seen), Which, std::move(Stamps)});
}

void Preamble::replaceStartOf(CompilerInvocation &Invocation, unsigned Length,
                              IntrusiveRefCntPtr<vfs::FileSystem> &Disk) const {
  const auto Unused = MemoryBuffer::getMemBuffer("");
  Code.AddImplicitPreamble(Invocation, Disk, Unused.get());
  PreprocessorOptions &Options = Invocation.getPreprocessorOpts();
  Options.clearRemappedFiles();
  Options.PrecompiledPreambleBytes = {Length, true};
}

} // namespace simdtidy
