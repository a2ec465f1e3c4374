#include "Compile/ParsedCode.h"
#include "Compile/PlainCode.h"
#include "Compile/Prototypes.h"
#include "Translate/Translate.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::exact {

namespace {

/// An error, such as an intrinsic that the flags lack, does not change what the
/// code means. So the generator is made to go on.
class Forgiver : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level /*Level*/,
                        const Diagnostic & /*Info*/) override {}
  Forgiver() { Engine.setSuppressAllDiagnostics(true); }

  DiagnosticOptions Defaults;
  DiagnosticsEngine Engine{DiagnosticIDs::create(), Defaults, this,
                           /*ShouldOwnClient=*/false};
};

} // namespace

ParsedCode compileParsed(ASTContext &Context, Preprocessor &PP,
                         ArrayRef<const FunctionDecl *> Wanted,
                         ArrayRef<const Decl *> Needed) {
  LLVMContext OfIR;
  OfIR.setDiscardValueNames(true);
  Forgiver Quiet;
  Quiet.Engine.setSourceManager(&PP.getSourceManager());
  const CodeGenOptions How = codeOptionsWithLines();
  // The context's options are the host's. Its checks would be in the way.
  auto &Language = const_cast<LangOptions &>(Context.getLangOpts());
  const SaveAndRestore Unchecked(Language.Sanitize, SanitizerSet());
  const std::unique_ptr<CodeGenerator> Generator = CreateLLVMCodeGen(
      Quiet.Engine, "", PP.getFileManager().getVirtualFileSystemPtr(),
      PP.getHeaderSearchInfo().getHeaderSearchOpts(), PP.getPreprocessorOpts(),
      How, OfIR);
  Generator->Initialize(Context);
  std::vector<std::string> Names;
  for (const FunctionDecl *Each : Wanted)
    Names.emplace_back(
        Generator->GetAddrOfGlobal(Each, /*isForDefinition=*/false)->getName());
  for (const Decl *Each : Needed)
    Generator->HandleTopLevelDecl(DeclGroupRef(const_cast<Decl *>(Each)));
  Generator->HandleTranslationUnit(Context);

  ParsedCode Made{std::make_unique<CodeUnit>(),
                  std::vector<const Global *>(Wanted.size())};
  llvm::Module *IR = Generator->GetModule();
  if (!IR)
    return Made;
  CodeUnit &Unit = *Made.Unit;
  Unit.IsArm = IR->getTargetTriple().isAArch64();
  const StringRef OfCompiler =
      PP.getHeaderSearchInfo().getHeaderSearchOpts().ResourceDir;
  translate(
      *IR, to_vector_of<StringRef>(Names),
      [&](StringRef Path) -> const std::string * {
        return Path.ends_with("intrin.h") || Path.ends_with("arm_neon.h") ||
                       (!OfCompiler.empty() && Path.starts_with(OfCompiler))
                   ? nullptr
                   : &*Unit.Strings.insert(Path.str()).first;
      },
      Unit);
  PrototypeReader Reader(Context, *Generator, IR->getDataLayout(), Unit);
  StringMap<Global *> ByName;
  for (Global &Each : Unit.Globals) {
    ByName[Each.Name] = &Each;
    Reader.describe(Each);
    // Code that is not compiled here may change it.
    if (Each.Type && !Each.IsInFunction &&
        (Each.Writers.empty() && Each.Contents.empty()))
      Each.Writers.push_back(nullptr);
  }
  for (const auto [Function, Name, Own] : zip(Wanted, Names, Made.Functions))
    if (Global *Code = ByName.lookup(Name); Code && Code->IsDefined) {
      Code->Takes = Reader.prototypeOf(*Function);
      Own = Code;
    }
  return Made;
}

std::shared_ptr<CompilerInvocation> invocationOf(const Preprocessor &PP) {
  const SourceManager &SM = PP.getSourceManager();
  SmallString<256> Path(SM.getFileEntryRefForID(SM.getMainFileID())->getName());
  PP.getFileManager().makeAbsolutePath(Path);
  auto Invocation = std::make_shared<CompilerInvocation>();
  Invocation->getLangOpts() = PP.getLangOpts();
  Invocation->getTargetOpts() = PP.getTargetInfo().getTargetOpts();
  Invocation->getTargetOpts().FeatureMap.clear();
  Invocation->getHeaderSearchOpts() =
      PP.getHeaderSearchInfo().getHeaderSearchOpts();
  Invocation->getDiagnosticOpts() = PP.getDiagnostics().getDiagnosticOptions();
  Invocation->getFrontendOpts().Inputs = {
      {Path, PP.getLangOpts().CPlusPlus ? Language::CXX : Language::C}};
  PreprocessorOptions &Defined = Invocation->getPreprocessorOpts();
  Defined.Macros = PP.getPreprocessorOpts().Macros;
  Defined.MacroIncludes = PP.getPreprocessorOpts().MacroIncludes;
  copy_if(
      PP.getPreprocessorOpts().Includes, std::back_inserter(Defined.Includes),
      [](StringRef File) { return !File.ends_with("__preamble_patch__.h"); });
  return Invocation;
}

CompiledFile compileAgain(const Preprocessor &PP, const CompileRequest &Asked) {
  const SourceManager &SM = PP.getSourceManager();
  const std::shared_ptr<CompilerInvocation> Invocation = invocationOf(PP);
  Invocation->getDiagnosticOpts().IgnoreWarnings = true;
  Invocation->getDiagnosticOpts().ShowCarets = false;
  Invocation->getDiagnosticOpts().Warnings.emplace_back("no-everything");
  // An editor's text is not the disk's.
  const auto Disk = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      PP.getFileManager().getVirtualFileSystemPtr());
  const auto Open = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  Disk->pushOverlay(Open);
  Open->addFile(
      Invocation->getFrontendOpts().Inputs.front().getFile(), 0,
      MemoryBuffer::getMemBufferCopy(SM.getBufferData(SM.getMainFileID())));
  return compileUnit(*Invocation, Disk, Asked);
}

} // namespace simdtidy::exact
