#include "Scan/Actions.h"
#include "Analysis/Analysis.h"
#include "Catalog/Names.h"
#include "Scan/DirectiveScan.h"
#include "Scan/InputGuard.h"
#include "Scan/LaterHeaders.h"
#include "Scan/Observer.h"
#include "Scan/Preamble.h"
#include "Scan/Reparse.h"
#include "Scan/ScanLimits.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Serialization/ASTReader.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace simdtidy {
namespace {

class Prescan : public PreprocessorFrontendAction, DependencyDirectivesGetter {
public:
  Prescan(SettingsTable &Settings, Pass Does, UnitResult &Result,
          std::optional<Declared> &FirstParse)
      : Settings(Settings), Does(Does), Result(Result), FirstParse(FirstParse) {
  }

private:
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    Watching = &Observer::attach(PP, Settings);
    PP.setDependencyDirectivesGetter(*this);
    PP.EnterMainSourceFile();
    PP.LexTokensUntilEOF();
    if (Does == Pass::Includes ||
        (!Watching->sawSimd() && !PP.getDiagnostics().hasErrorOccurred() &&
         Watching->bytesEntered() >= BytesWorthRulingOut)) {
      Watching->finish(Result);
      FirstParse.reset();
      return;
    }
    const SourceManager &SM = PP.getSourceManager();
    if (!PP.isMacroDefined("__AVX512F__") &&
        !mayNameAvx512Intrinsic(SM.getBufferData(SM.getMainFileID())))
      FirstParse = Declared::Likely;
  }

  std::optional<ArrayRef<scan::Directive>>
  operator()(FileEntryRef File) override {
    // Once the answer is known, the remaining files are taken as empty.
    static const scan::Directive End(scan::pp_eof, {});
    if (Watching->sawSimd() && Does != Pass::Includes)
      return ArrayRef(End);
    const auto Buffer =
        getCompilerInstance().getSourceManager().getMemoryBufferForFileOrNone(
            File);
    if (!Buffer)
      return std::nullopt;
    InUse.push_back(
        (InUse.empty() ? scanText : scanHeader)(Buffer->getBuffer()));
    if (!InUse.back())
      return std::nullopt;
    return InUse.back()->Directives;
  }

  std::unique_ptr<DependencyDirectivesGetter>
  cloneFor(FileManager & /*Files*/) override {
    return nullptr;
  }

  SettingsTable &Settings;
  Pass Does;
  UnitResult &Result;
  std::optional<Declared> &FirstParse;
  Observer *Watching = nullptr;
  std::vector<std::shared_ptr<const ScannedFile>> InUse;
};

/// Marks the project's functions and templates.
class FunctionMarker : public DynamicRecursiveASTVisitor {
public:
  explicit FunctionMarker(Observer &Watching) : Watching(Watching) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *D) override {
    if (!D || (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) &&
               !Watching.isInProject(D->getLocation())))
      return true;
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (!Function)
      return DynamicRecursiveASTVisitor::TraverseDecl(D);
    if (Function->isDependentContext())
      Watching.markTemplate(Function->getSourceRange());
    else if (Function->doesThisDeclarationHaveABody())
      Watching.markAnalysed(Function->getSourceRange());
    return true;
  }

private:
  Observer &Watching;
};

class AnalysisConsumer : public ASTConsumer {
public:
  AnalysisConsumer(CompilerInstance &Compiler, Observer &Watching,
                   InputGuard &Guard, SettingsTable &Settings,
                   const ParserOptions &How, Declared Which, StartOfFile Start,
                   UnitResult &Result)
      : Compiler(Compiler), PP(Compiler.getPreprocessor()), Watching(Watching),
        Guard(Guard), Settings(Settings), How(How), Which(Which), Start(Start),
        Result(Result) {}

  /// With intrinsics left out, one error is enough to ask for a whole parse.
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Each : Group)
      if (const auto *Function = dyn_cast<FunctionDecl>(Each);
          Function && Function->isTemplateInstantiation())
        Instantiated.push_back(Each);
    return Which == Declared::All || !PP.getDiagnostics().hasErrorOccurred();
  }

  void HandleCXXStaticMemberVarInstantiation(VarDecl *Var) override {
    Instantiated.push_back(Var);
  }
  void HandleInterestingDecl(DeclGroupRef /*OfPreamble*/) override {}

  bool shouldSkipFunctionBody(Decl *D) override {
    Guard.startFunction();
    return !Watching.needsBodyOf(D->getLocation());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    const bool Analyses =
        Watching.sawSimd() && !Context.getDiagnostics().hasErrorOccurred();
    if (Analyses && Start.Parsed)
      narrowScope(Context);
    if (Analyses)
      FunctionMarker(Watching).TraverseAST(Context);
    if (Analyses && Start.IsAlone)
      Watching.handBack(Start.Parsed->Seen, *Compiler.getASTReader());
    Watching.finish(Result);
    if (Analyses && How.Does >= Pass::Analyse)
      addFindings(Context);
  }

private:
  /// A walk over the whole unit would read all the preamble's system headers.
  void narrowScope(ASTContext &Context) {
    const TranslationUnitDecl &Unit = *Context.getTranslationUnitDecl();
    std::vector<Decl *> Scope;
    if (Start.IsAlone) {
      copy_if(Unit.decls(), std::back_inserter(Scope), [&](const Decl *Each) {
        return Watching.isInProject(Each->getLocation());
      });
    } else if (Start.Parsed->Settled) {
      copy_if(Unit.noload_decls(), std::back_inserter(Scope),
              [](const Decl *Each) { return !Each->isFromASTFile(); });
      append_range(Scope, Instantiated);
    } else {
      return;
    }
    Context.setTraversalScope(Scope);
  }

  void addFindings(ASTContext &Context) {
    StringMap<FileView *> ByName;
    const auto ViewOf = [&](StringRef Name) {
      const auto [Slot, IsNew] = ByName.try_emplace(Name);
      if (IsNew) {
        const auto Found = std::ranges::find(
            Result.Views, Watching.pathOf(Name), &FileView::Path);
        Slot->second = Found == Result.Views.end() ? nullptr : &*Found;
      }
      return Slot->second;
    };
    const auto OptionsFor = [&](StringRef Name) -> const Options * {
      const FileView *View = ViewOf(Name);
      const FileSettings *File = View ? &Settings.of(View->Path) : nullptr;
      return File && File->Reported ? &File->Own : nullptr;
    };
    raw_string_ostream IR(Result.IR);
    Analysed Unit =
        analyse(Context, PP, OptionsFor,
                {.FlagsAreBorrowed = How.FlagsAreBorrowed,
                 .IRDump = How.DumpIR ? &IR : nullptr,
                 .ShareOut = How.ShareOut,
                 .Reparse = reparserFor(Compiler),
                 .ChecksIncluders = !How.KeepsDeclarations,
                 .OptimisesAtLinkTime = Compiler.getCodeGenOpts().PrepareForLTO,
                 .FindsFixes = How.Does == Pass::Analyse,
                 .FindsBugs = How.Does != Pass::Lanes,
                 .FindsWithheld = true,
                 .ShowsLanes = How.Does == Pass::Lanes,
                 .Settled = Start.Parsed && Start.Parsed->Settled
                                ? &*Start.Parsed->Settled
                                : nullptr,
                 .Settles = Start.IsAlone});
    if (Start.IsAlone)
      Start.Parsed->Settled = std::move(Unit.Settled);
    for (auto &[File, Functions] : Unit.Lanes)
      ViewOf(File)->Lanes = std::move(Functions);
    for (SkippedFunction &Each : Unit.Skipped)
      ViewOf(Each.File)->Skipped.push_back(std::move(Each));
    for (SlightFix &Each : Unit.Slight)
      if (OptionsFor(Each.File))
        ViewOf(Each.File)->Slight.push_back(std::move(Each));
    for (WithheldFix &Each : Unit.Withheld)
      if (OptionsFor(Each.File))
        ViewOf(Each.File)->Withheld.push_back(std::move(Each));
    for (Finding &Found : Unit.Findings) {
      if (!OptionsFor(Found.File))
        continue;
      if (!How.KeepsCode)
        Found.Code.reset();
      ViewOf(Found.File)->Findings.push_back(std::move(Found));
    }
  }

  CompilerInstance &Compiler;
  Preprocessor &PP;
  Observer &Watching;
  InputGuard &Guard;
  SettingsTable &Settings;
  const ParserOptions &How;
  Declared Which;
  StartOfFile Start;
  UnitResult &Result;
  /// The functions and variables that this parse made from templates.
  std::vector<Decl *> Instantiated;
};

class Analysis : public ASTFrontendAction {
public:
  Analysis(SettingsTable &Settings, const ParserOptions &How, Declared Which,
           StartOfFile Start, UnitResult &Result)
      : Settings(Settings), How(How), Which(Which), Start(Start),
        Result(Result) {}

private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef /*File*/) override {
    Compiler.getFrontendOpts().SkipFunctionBodies = true;
    if (Which == Declared::Likely) {
      Later.leaveOutOf(Compiler, How.ShortNeonHeader);
      ignoreWarningPragmas(Compiler.getPreprocessor());
    }
    Watching = &Observer::attach(Compiler.getPreprocessor(), Settings);
    Guard = &InputGuard::attach(Compiler.getPreprocessor());
    return std::make_unique<AnalysisConsumer>(
        Compiler, *Watching, *Guard, Settings, How, Which, Start, Result);
  }

  void ExecuteAction() override {
    if (Start.Parsed)
      Watching->adopt(Start.Parsed->Seen,
                      *getCompilerInstance().getASTReader());
    ASTFrontendAction::ExecuteAction();
    Result.IsPastALimit = Guard->hasRefused();
  }

  SettingsTable &Settings;
  const ParserOptions &How;
  Declared Which;
  StartOfFile Start;
  UnitResult &Result;
  LaterHeaders Later{How.Headers.ResourceFolder};
  Observer *Watching = nullptr;
  InputGuard *Guard = nullptr;
};

} // namespace

std::unique_ptr<FrontendAction>
makePrescan(SettingsTable &Settings, Pass Does, UnitResult &Result,
            std::optional<Declared> &FirstParse) {
  return std::make_unique<Prescan>(Settings, Does, Result, FirstParse);
}

std::unique_ptr<FrontendAction> makeAnalysis(SettingsTable &Settings,
                                             const ParserOptions &How,
                                             Declared Which, StartOfFile Start,
                                             UnitResult &Result) {
  return std::make_unique<Analysis>(Settings, How, Which, Start, Result);
}

} // namespace simdtidy
