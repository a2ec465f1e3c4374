#include "Scan/Reparse.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

/// Undoes each definition of a macro that the build forces.
class MacroForcer : public PPCallbacks {
public:
  MacroForcer(Preprocessor &PP, const BuildChange &Build)
      : PP(PP), Build(Build) {}

  void MacroDefined(const Token &Name, const MacroDirective *Line) override {
    IdentifierInfo *Identifier = Name.getIdentifierInfo();
    const auto Forced = Build.Macros.find(Identifier->getName().str());
    if (Forced == Build.Macros.end())
      return;
    if (!Forced->second.has_value())
      return PP.appendMacroDirective(
          Identifier, new (PP.getPreprocessorAllocator())
                          UndefMacroDirective(Name.getLocation()));
    // The first is the compiler's or the command line's.
    const auto [First, IsNew] = Definitions.try_emplace(
        Identifier, const_cast<MacroInfo *>(Line->getMacroInfo()));
    if (!IsNew)
      PP.appendDefMacroDirective(Identifier, First->second, Name.getLocation());
  }

private:
  Preprocessor &PP;
  const BuildChange &Build;
  DenseMap<IdentifierInfo *, MacroInfo *> Definitions;
};

/// Notes whether the first error is that of a header for another processor:
/// those that the compiler brings refuse to be used on x86.
class FirstError : public DiagnosticConsumer {
public:
  explicit FirstError(StringRef CompilersFolder)
      : CompilersFolder(CompilersFolder) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error || std::exchange(HasCome, true) ||
        Info.getID() != diag::err_pp_hash_error)
      return;
    const StringRef File =
        Info.getSourceManager().getFilename(Info.getLocation());
    IsOfForeignHeader =
        File.starts_with(CompilersFolder) && !File.ends_with("intrin.h");
  }

  bool IsOfForeignHeader = false;

private:
  StringRef CompilersFolder;
  bool HasCome = false;
};

class Consumer : public ASTConsumer {
public:
  Consumer(Preprocessor &PP, const BuildChange &Build, BuildReader Use,
           Reparsed &Outcome)
      : PP(PP), Build(Build), Use(Use), Outcome(Outcome) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    return PP.getSourceManager().isInSystemHeader(D->getLocation());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    const auto IsForced = [&](const auto &Each) {
      return PP.isMacroDefined(Each.first) == Each.second.has_value();
    };
    // After a header that is missing, nothing can be told.
    if (PP.getDiagnostics().hasFatalErrorOccurred() ||
        !all_of(Build.Macros, IsForced))
      return;
    if (!PP.getDiagnostics().hasErrorOccurred()) {
      Outcome = Reparsed::Well;
      Use(Context, PP);
    } else if (!PP.isMacroDefined("__XMMINTRIN_H")) {
      Outcome = Reparsed::NotForX86;
    }
  }

private:
  Preprocessor &PP;
  const BuildChange &Build;
  BuildReader Use;
  Reparsed &Outcome;
};

class Action : public ASTFrontendAction {
public:
  Action(const BuildChange &Build, BuildReader Use) : Build(Build), Use(Use) {}

  Reparsed Outcome = Reparsed::WithErrors;

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    forceMacros(PP, Build);
    return std::make_unique<Consumer>(PP, Build, Use, Outcome);
  }

  const BuildChange &Build;
  BuildReader Use;
};

} // namespace

void changeBuild(CompilerInvocation &Invocation, const BuildChange &Build) {
  for (const std::string &Feature : Build.Lacks)
    Invocation.getTargetOpts().FeaturesAsWritten.push_back("-" + Feature);
  for (const std::string &Feature : Build.Features)
    Invocation.getTargetOpts().FeaturesAsWritten.push_back("+" + Feature);
  Invocation.getTargetOpts().FeatureMap.clear();
  auto &Macros = Invocation.getPreprocessorOpts().Macros;
  for (const auto &[Name, Value] : Build.Macros) {
    std::erase_if(Macros, [&](const auto &Each) {
      return StringRef(Each.first).split('=').first == Name;
    });
    if (Value.has_value())
      Macros.emplace_back(Name + "=" + itostr(*Value), /*IsUndef=*/false);
  }
}

void forceMacros(Preprocessor &PP, const BuildChange &Build) {
  PP.addPPCallbacks(std::make_unique<MacroForcer>(PP, Build));
}

Reparser reparserFor(CompilerInstance &Compiler) {
  return [&Compiler](const BuildChange &Build, BuildReader Use) {
    auto Invocation =
        std::make_shared<CompilerInvocation>(Compiler.getInvocation());
    changeBuild(*Invocation, Build);
    // A preamble is of this build only.
    PreprocessorOptions &Options = Invocation->getPreprocessorOpts();
    Options.ImplicitPCHInclude.clear();
    Options.PrecompiledPreambleBytes = {};
    Options.UsePredefines = true;
    // A cascade of errors must not count as a fatal one.
    Invocation->getDiagnosticOpts().ErrorLimit = 0;

    CompilerInstance Other(std::move(Invocation));
    FirstError Heard(Compiler.getHeaderSearchOpts().ResourceDir);
    Other.createVirtualFileSystem(Compiler.getVirtualFileSystemPtr(), &Heard);
    Other.createDiagnostics(&Heard, /*ShouldOwnClient=*/false);
    Action Parse(Build, Use);
    Other.ExecuteAction(Parse);
    return Heard.IsOfForeignHeader ? Reparsed::NotForX86 : Parse.Outcome;
  };
}

} // namespace simdtidy
