#include "Compile/CompileUnit.h"
#include "Compile/PlainCode.h"
#include "Compile/Prototypes.h"
#include "Compile/WantedFunctions.h"
#include "Translate/Translate.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::exact {
namespace {

/// It is added to the file, so that tests of assumptions can follow in the same
/// parse. The empty declarations are for the parser to look ahead at.
constexpr StringRef EndMark = "__simd_tidy_end";

/// What one compilation finds out.
struct Compiling : DiagnosticConsumer {
  Compiling(const CompileRequest &Asked, vfs::FileSystem &Disk)
      : Wanted(Asked), Disk(Disk) {
    OfGenerator.setSuppressAllDiagnostics(true);
  }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level < DiagnosticsEngine::Error)
      return;
    SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    if (Info.getLocation().isInvalid())
      return fail({}, Message);
    const SourceManager &SM = Info.getSourceManager();
    const SourceLocation At = SM.getExpansionLoc(Info.getLocation());
    if (SM.getFileID(At) == Tests)
      ErrorsOfTests.try_emplace(SM.getExpansionLineNumber(At), Message);
    else
      fail(SM.getPresumedLoc(At), Message);
  }

  void fail(PresumedLoc At, StringRef Message) {
    Result.Errors.push_back((At.isValid()
                                 ? formatv("{0}:{1}:{2}: ", At.getFilename(),
                                           At.getLine(), At.getColumn())
                                       .str()
                                 : "") +
                            "error: " + Message.str());
    OfGenerator.setSuppressAllDiagnostics(false);
    OfGenerator.Report(
        OfGenerator.getCustomDiagID(DiagnosticsEngine::Error, "stop"));
  }

  std::string canonical(StringRef Path) const {
    SmallString<256> Real;
    if (Disk.getRealPath(Path, Real)) {
      Real = Path;
      std::ignore = Disk.makeAbsolute(Real);
      sys::path::remove_dots(Real, /*remove_dot_dot=*/true);
    }
    return std::string(Real);
  }

  CompiledFile Result;
  WantedFunctions Wanted;
  vfs::FileSystem &Disk;
  FileID Tests;
  std::map<unsigned, std::string> ErrorsOfTests;

  LLVMContext OfIR;
  CodeGenOptions How;
  /// The generator hears only of errors in the file itself. Its own, such as an
  /// intrinsic that the flags lack, do not change what the code means.
  DiagnosticOptions Quiet;
  DiagnosticsEngine OfGenerator{DiagnosticIDs::create(), Quiet,
                                new IgnoringDiagConsumer};
};

class UnitWriter : public MultiplexConsumer {
public:
  UnitWriter(CompilerInstance &Compiler, Compiling &State,
             std::unique_ptr<CodeGenerator> Own)
      : MultiplexConsumer(std::move(Own)), Compiler(Compiler),
        SM(Compiler.getSourceManager()), State(State),
        Generator(static_cast<CodeGenerator &>(*Consumers.front())) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override;
  void HandleTranslationUnit(ASTContext &Context) override;

private:
  CodePlace placeOf(SourceLocation Location);
  void describe(Global &Each, PrototypeReader &Reader);
  void findTests(const Decl &In);

  CompilerInstance &Compiler;
  SourceManager &SM;
  Compiling &State;
  CodeGenerator &Generator;
  StringMap<const FunctionDecl *> Tests;
};

void UnitWriter::findTests(const Decl &In) {
  if (const auto *Test = dyn_cast<FunctionDecl>(&In))
    Tests[Test->getName()] = Test;
  else if (const auto *Space = dyn_cast<NamespaceDecl>(&In))
    for (const Decl *Each : Space->decls())
      findTests(*Each);
}

bool UnitWriter::HandleTopLevelDecl(DeclGroupRef Group) {
  for (const Decl *Each : Group) {
    const auto *Variable = dyn_cast<VarDecl>(Each);
    const FileID In = SM.getFileID(Each->getLocation());
    if (In.isValid() && In == State.Tests)
      findTests(*Each);
    if (!Variable || In != SM.getMainFileID() || !Variable->getIdentifier() ||
        Variable->getName() != EndMark || !State.Result.Errors.empty())
      continue;
    State.Tests = SM.createFileID(MemoryBuffer::getMemBufferCopy(
        State.Wanted.writeTests(Compiler.getSema())));
    Compiler.getPreprocessor().EnterSourceFile(State.Tests, nullptr,
                                               Each->getLocation());
  }
  return MultiplexConsumer::HandleTopLevelDecl(Group);
}

CodePlace UnitWriter::placeOf(SourceLocation Location) {
  const SourceLocation At = SM.getExpansionLoc(Location);
  const OptionalFileEntryRef File =
      At.isValid() ? SM.getFileEntryRefForID(SM.getFileID(At)) : std::nullopt;
  if (!File || SM.isInSystemHeader(At))
    return {};
  return {&*State.Result.Unit->Strings.insert(State.canonical(File->getName()))
                .first,
          SM.getExpansionLineNumber(At), SM.getExpansionColumnNumber(At)};
}

void UnitWriter::describe(Global &Each, PrototypeReader &Reader) {
  const ValueDecl *Declared = Reader.describe(Each);
  Each.Place = Declared ? placeOf(Declared->getLocation()) : CodePlace();
  Each.IsLocal |= !Each.Place && !Each.IsDefined;
  const auto *Function = dyn_cast_or_null<FunctionDecl>(Declared);
  if (Function && Each.IsDefined &&
      (Each.Place || SM.getFileID(Function->getLocation()) == State.Tests))
    Each.Takes = Reader.prototypeOf(*Function);
}

void UnitWriter::HandleTranslationUnit(ASTContext &Context) {
  for (const auto &[Location, Message] : State.Wanted.Mistakes)
    State.fail(SM.getPresumedLoc(Location), Message);
  if (!State.Result.Errors.empty())
    return;
  State.Wanted.findFunctions(Context);
  std::vector<std::pair<std::string, WantedFunction *>> Wanted;
  const auto TestOf = [&](const WantedAssumption &Each) {
    return State.ErrorsOfTests.contains(Each.Line)
               ? nullptr
               : Tests.lookup(WantedFunctions::nameOfTest(Each.Line));
  };

  const auto Emit = [&](const FunctionDecl *Function) {
    return Generator.GetAddrOfGlobal(Function, /*isForDefinition=*/false)
        ->getName()
        .str();
  };
  std::map<const WantedAssumption *, std::string> NamesOfTests;
  for (auto &[Function, Notes] : State.Wanted.Functions) {
    if (Function->hasBody() && !Function->isMultiVersion())
      Wanted.emplace_back(Emit(Function), &Notes);
    for (const WantedAssumption &Each : Notes.Assumes)
      if (TestOf(Each))
        NamesOfTests[&Each] = Emit(TestOf(Each));
  }
  MultiplexConsumer::HandleTranslationUnit(Context);

  llvm::Module &IR = *Generator.GetModule();
  CodeUnit &Unit = *(State.Result.Unit = std::make_unique<CodeUnit>());
  Unit.File = *placeOf(SM.getLocForStartOfFile(SM.getMainFileID())).File;
  Unit.IsArm = IR.getTargetTriple().isAArch64();
  Unit.IsCxx = Context.getLangOpts().CPlusPlus;
  std::set<std::string> &OwnFiles = Unit.OwnFiles;
  for (unsigned Index = 0; Index < SM.local_sloc_entry_size(); ++Index)
    if (const SrcMgr::SLocEntry &Each = SM.getLocalSLocEntry(Index);
        Each.isFile() &&
        !SrcMgr::isSystem(Each.getFile().getFileCharacteristic()))
      OwnFiles.insert(State.canonical(Each.getFile().getName()));
  translate(
      IR, to_vector_of<StringRef>(make_first_range(Wanted)),
      [&](StringRef Path) {
        const auto Own = OwnFiles.find(State.canonical(Path));
        return Own == OwnFiles.end() ? nullptr
                                     : &*Unit.Strings.insert(*Own).first;
      },
      Unit);

  PrototypeReader Reader(Context, Generator, IR.getDataLayout(), Unit);
  StringMap<Global *> ByName;
  for (Global &Each : Unit.Globals)
    describe(*(ByName[Each.Name] = &Each), Reader);
  for (const auto &[Name, Notes] : Wanted) {
    Global *Own = ByName.lookup(Name);
    if (!Own)
      continue;
    Own->Equals = Notes->Equals;
    for (const WantedAssumption &Each : Notes->Assumes) {
      Assumption &New = Own->Assumes.emplace_back(Each.Is);
      New.Place = placeOf(Each.Location);
      New.Test = ByName.lookup(NamesOfTests[&Each]);
      if (New.Error.empty() && !New.Test)
        New.Error = State.ErrorsOfTests[Each.Line];
    }
  }
}

class UnitAction : public ASTFrontendAction {
public:
  UnitAction(Compiling &State,
             function_ref<void(CompilerInstance &)> BeforeParse)
      : State(State), BeforeParse(BeforeParse) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef File) override {
    if (BeforeParse)
      BeforeParse(Compiler);
    Compiler.getPreprocessor().addCommentHandler(&State.Wanted);
    State.OfGenerator.setSourceManager(&Compiler.getSourceManager());
    CodeGenOptions &How = State.How = codeOptionsWithLines();
    How.MainFileName = sys::path::filename(File);
    How.DebugCompilationDir = State.canonical(".");
    State.OfIR.setDiscardValueNames(true);
    return std::make_unique<UnitWriter>(
        Compiler, State,
        CreateLLVMCodeGen(State.OfGenerator, File,
                          Compiler.getVirtualFileSystemPtr(),
                          Compiler.getHeaderSearchOpts(),
                          Compiler.getPreprocessorOpts(), How, State.OfIR));
  }

  Compiling &State;
  function_ref<void(CompilerInstance &)> BeforeParse;
};

void keepOnlyMeaning(CompilerInvocation &Invocation) {
  askForPlainCode(Invocation);
  LangOptions &Language = Invocation.getLangOpts();
  Language.AccessControl = false;
  Language.OpenMP = Language.OpenMPSimd = 0;
  Invocation.getPreprocessorOpts().addMacroUndef("NDEBUG");
  Invocation.getDiagnosticOpts().ErrorLimit = 0;
}

} // namespace

CompiledFile compileUnit(const CompilerInvocation &Invocation,
                         IntrusiveRefCntPtr<vfs::FileSystem> Disk,
                         const CompileRequest &Asked,
                         function_ref<void(CompilerInstance &)> BeforeParse) {
  const Triple Machine(Invocation.getTargetOpts().Triple);
  if ((!Machine.isX86() && !Machine.isAArch64()) || !Machine.isArch64Bit() ||
      !Machine.isLittleEndian())
    return {.Errors = {"error: only code for x86-64 and AArch64 can be "
                       "verified, and this is for " +
                       Machine.str()}};
  const StringRef File = Invocation.getFrontendOpts().Inputs.front().getFile();
  const auto Text = Disk->getBufferForFile(File);
  if (!Text)
    return {.Errors = {"error: " + Text.getError().message()}};

  Compiling State(Asked, *Disk);
  CompilerInstance Compiler(std::make_shared<CompilerInvocation>(Invocation));
  keepOnlyMeaning(Compiler.getInvocation());
  Compiler.getPreprocessorOpts().addRemappedFile(
      File,
      MemoryBuffer::getMemBufferCopy(
          ((*Text)->getBuffer() + "\n\nextern int " + EndMark + ";;;;\n").str(),
          File)
          .release());
  Compiler.createVirtualFileSystem(std::move(Disk), &State);
  Compiler.createDiagnostics(&State, /*ShouldOwnClient=*/false);
  UnitAction Action(State, BeforeParse);
  Compiler.ExecuteAction(Action);
  if (!State.Result.Errors.empty())
    State.Result.Unit.reset();
  return std::move(State.Result);
}

} // namespace simdtidy::exact
