#include "Scan/Reparse.h"
#include "clang/AST/ASTConsumer.h"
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
    if (!Forced->second)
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

class Consumer : public ASTConsumer {
public:
  Consumer(CompilerInstance &Compiler, const BuildChange &Build,
           function_ref<void(Sema &)> Use)
      : Compiler(Compiler), Build(Build), Use(Use) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    return Compiler.getSourceManager().isInSystemHeader(D->getLocation());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    const auto IsForced = [&](const auto &Each) {
      return Compiler.getPreprocessor().isMacroDefined(Each.first) ==
             Each.second;
    };
    if (!Context.getDiagnostics().hasErrorOccurred() &&
        all_of(Build.Macros, IsForced))
      Use(Compiler.getSema());
  }

private:
  CompilerInstance &Compiler;
  const BuildChange &Build;
  function_ref<void(Sema &)> Use;
};

class Action : public ASTFrontendAction {
public:
  Action(const BuildChange &Build, function_ref<void(Sema &)> Use)
      : Build(Build), Use(Use) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    Preprocessor &PP = Compiler.getPreprocessor();
    PP.addPPCallbacks(std::make_unique<MacroForcer>(PP, Build));
    return std::make_unique<Consumer>(Compiler, Build, Use);
  }

  const BuildChange &Build;
  function_ref<void(Sema &)> Use;
};

} // namespace

Reparser reparserFor(CompilerInstance &Compiler) {
  return [&Compiler](const BuildChange &Build, function_ref<void(Sema &)> Use) {
    auto Invocation =
        std::make_shared<CompilerInvocation>(Compiler.getInvocation());
    for (const std::string &Feature : Build.Features)
      Invocation->getTargetOpts().FeaturesAsWritten.push_back("+" + Feature);
    Invocation->getTargetOpts().FeatureMap.clear();
    auto &Macros = Invocation->getPreprocessorOpts().Macros;
    for (const auto &[Name, IsOn] : Build.Macros)
      if (IsOn)
        Macros.emplace(Macros.begin(), Name, /*IsUndef=*/false);
    CompilerInstance Other(std::move(Invocation));
    IgnoringDiagConsumer Unheard;
    Other.createVirtualFileSystem(Compiler.getVirtualFileSystemPtr(), &Unheard);
    Other.createDiagnostics(&Unheard, /*ShouldOwnClient=*/false);
    Action Parse(Build, Use);
    Other.ExecuteAction(Parse);
  };
}

} // namespace simdtidy
