#include "LastCheck/BuiltVersion.h"
#include "Compile/PlainCode.h"
#include "Compile/Prototypes.h"
#include "LastCheck/Switches.h"
#include "Scan/Invocation.h"
#include "Scan/LaterHeaders.h"
#include "Scan/Reparse.h"
#include "Scan/Threads.h"
#include "Translate/Translate.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/IR/Module.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

namespace {

std::string messageOf(const Diagnostic &Info) {
  SmallString<128> Message;
  Info.FormatDiagnostic(Message);
  return std::string(Message);
}

class ParserListener : public DiagnosticConsumer {
public:
  explicit ParserListener(BuiltVersion &Into) : Into(Into) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level == DiagnosticsEngine::Warning)
      Into.Warnings[Info.getID()].insert(messageOf(Info));
    else if (Level >= DiagnosticsEngine::Error && Into.Error.empty())
      Into.Error = messageOf(Info);
  }

private:
  BuiltVersion &Into;
};

/// An error here is one function's, so the generator is made to go on.
class GeneratorListener : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error)
      return;
    Errors.emplace_back(Info.getLocation(), messageOf(Info));
    Engine.Reset(/*soft=*/true);
  }

  DiagnosticOptions Defaults;
  DiagnosticsEngine Engine{DiagnosticIDs::create(), Defaults, this,
                           /*ShouldOwnClient=*/false};
  std::vector<std::pair<SourceLocation, std::string>> Errors;
};

GlobalDecl variantOf(const FunctionDecl *Function) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
    return {Constructor, Ctor_Base};
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Function))
    return {Destructor, Dtor_Base};
  return Function;
}

class VersionWriter : public ASTConsumer {
public:
  VersionWriter(CompilerInstance &Compiler, const EditedTexts &Texts,
                const BuiltVersion *Before, BuiltVersion &Into)
      : Compiler(Compiler),
        Edits(EditWatcher::attach(Compiler.getPreprocessor(), Texts)),
        Before(Before), Into(Into) {}

  bool HandleTopLevelDecl(DeclGroupRef /*Group*/) override {
    return Into.Error.empty();
  }
  void HandleTranslationUnit(ASTContext &Context) override;

private:
  void generate(ASTContext &Context, const TouchedCode &Touched);
  BuiltFunction describe(const FunctionDecl &Function, const FixSet &Fixes,
                         const GeneratorListener &Heard) const;

  CompilerInstance &Compiler;
  const EditWatcher &Edits;
  const BuiltVersion *Before;
  BuiltVersion &Into;
};

BuiltFunction VersionWriter::describe(const FunctionDecl &Function,
                                      const FixSet &Fixes,
                                      const GeneratorListener &Heard) const {
  BuiltFunction Built{
      .Fixes = Fixes,
      .Name = exact::sourceNameOf(Function),
      .PlainName = Function.getNameAsString(),
      .IsDiscardable = isDiscardableGVALinkage(
          Function.getASTContext().GetGVALinkageForFunction(&Function))};
  // An inline function that nothing calls is not compiled.
  const WrittenRange Own = Edits.rangeOf(textOfFunction(Function));
  for (const auto &[Place, Message] : Heard.Errors)
    if (const WrittenRange At = Edits.rangeOf(Place);
        (Function.isUsed() || !Built.IsDiscardable) && At.File == Own.File &&
        Own.Text.contains(At.Text.Begin))
      Built.Error = Message;
  return Built;
}

void VersionWriter::generate(ASTContext &Context, const TouchedCode &Touched) {
  LLVMContext OfIR;
  GeneratorListener Heard;
  Heard.Engine.setSourceManager(&Compiler.getSourceManager());
  const CodeGenOptions How = exact::plainCodeOptions();
  const std::unique_ptr<CodeGenerator> Generator =
      CreateLLVMCodeGen(Heard.Engine, "", Compiler.getVirtualFileSystemPtr(),
                        Compiler.getHeaderSearchOpts(),
                        Compiler.getPreprocessorOpts(), How, OfIR);
  Generator->Initialize(Context);
  std::map<std::string, const FunctionDecl *> ByName;
  for (const FunctionDecl *Each : make_first_range(Touched.Functions))
    ByName[Generator
               ->GetAddrOfGlobal(variantOf(Each), /*isForDefinition=*/false)
               ->getName()
               .split('.')
               .first.str()] = Each;
  for (const Decl *Each : Touched.Needed)
    Generator->HandleTopLevelDecl(DeclGroupRef(const_cast<Decl *>(Each)));
  Generator->HandleTranslationUnit(Context);

  // OpenMP's regions and a function's clones have names that go on from a dot.
  std::vector<std::string> Names;
  for (const llvm::Function &Each : *Generator->GetModule())
    if (const auto Own = ByName.find(Each.getName().split('.').first.str());
        Own != ByName.end() && !Each.isDeclaration()) {
      Names.emplace_back(Each.getName());
      Into.Functions[Names.back()] =
          describe(*Own->second, Touched.Functions.lookup(Own->second), Heard);
    }
  Into.Unit = std::make_unique<exact::CodeUnit>();
  exact::translateIsolated(*Generator->GetModule(), Names, *Into.Unit);
  for (const exact::Global &Each : Into.Unit->Globals)
    if (Each.IsFunction && Each.IsDefined)
      Into.Functions.at(Each.Name).Code = &Each;
}

void VersionWriter::HandleTranslationUnit(ASTContext &Context) {
  Into.Seen = Edits.Seen;
  if (Into.Error.empty() && Context.getTargetInfo().isBigEndian())
    Into.Error = "its target is big-endian";
  if (!Into.Error.empty() || Into.Seen.empty())
    return;
  std::set<std::string> Also;
  if (Before)
    for (const BuiltFunction &Each : make_second_range(Before->Functions))
      Also.insert(Each.PlainName);
  const TouchedCode Touched(Context, Edits, Also);
  for (const auto &[Variable, Fixes] : Touched.Variables)
    if (!Variable->getType().isConstant(Context) ||
        Variable->isExternallyVisible())
      Into.OfVariables.insert(Fixes.begin(), Fixes.end());
  Into.HasFastMath = Context.getLangOpts().AllowFPReassoc;
  if (!Before)
    Into.Switches = switchesOf(Touched, Edits, Compiler.getPreprocessor());
  if (!Touched.Functions.empty())
    generate(Context, Touched);
}

class VersionAction : public ASTFrontendAction {
public:
  VersionAction(const BuildChange &Change, const EditedTexts &Texts,
                const BuiltVersion *Before, BuiltVersion &Into)
      : Change(Change), Texts(Texts), Before(Before), Into(Into) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    forceMacros(Compiler.getPreprocessor(), Change);
    if (!Into.HasAvx512)
      Later.emplace(Compiler.getHeaderSearchOpts().ResourceDir)
          .leaveOutOf(Compiler);
    return std::make_unique<VersionWriter>(Compiler, Texts, Before, Into);
  }

  const BuildChange &Change;
  const EditedTexts &Texts;
  const BuiltVersion *Before;
  BuiltVersion &Into;
  std::optional<LaterHeaders> Later;
};

BuiltVersion buildWith(bool HasAvx512, const CompilerInvocation &Invocation,
                       const BuildChange &Change,
                       IntrusiveRefCntPtr<vfs::FileSystem> Disk,
                       const EditedTexts &Texts, const BuiltVersion *Before) {
  BuiltVersion Built{.HasAvx512 = HasAvx512};
  const bool HasEnded = survives([&] {
    auto Own = std::make_shared<CompilerInvocation>(Invocation);
    enableWarnings(*Own);
    exact::askForPlainCode(*Own);
    changeBuild(*Own, Change);
    for (const auto &[Path, Text] : Texts)
      Own->getPreprocessorOpts().addRemappedFile(
          Path, MemoryBuffer::getMemBuffer(Text.Bytes, Path).release());
    CompilerInstance Compiler(std::move(Own));
    ParserListener Heard(Built);
    Compiler.createVirtualFileSystem(std::move(Disk), &Heard);
    Compiler.createDiagnostics(&Heard, /*ShouldOwnClient=*/false);
    VersionAction Action(Change, Texts, Before, Built);
    Compiler.ExecuteAction(Action);
  });
  if (!HasEnded)
    Built.Error = "the compiler crashed";
  return Built;
}

} // namespace

BuiltVersion buildVersion(const CompilerInvocation &Invocation,
                          const BuildChange &Change,
                          IntrusiveRefCntPtr<vfs::FileSystem> Disk,
                          const EditedTexts &Texts,
                          const BuiltVersion *Before) {
  BuiltVersion Built = buildWith(Before && Before->HasAvx512, Invocation,
                                 Change, Disk, Texts, Before);
  if (Built.HasAvx512 || Built.Error.empty())
    return Built;
  return buildWith(/*HasAvx512=*/true, Invocation, Change, std::move(Disk),
                   Texts, Before);
}

} // namespace simdtidy
