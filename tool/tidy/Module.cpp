// The clang-tidy module: one check for each row of allChecks().
#include "Analysis/Analysis.h"
#include "Config/Lookup.h"
#include "Listeners.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace clang::tidy;

namespace simdtidy {
namespace {

SourceLocation startOfFile(StringRef Name, const SourceManager &SM) {
  const OptionalFileEntryRef File =
      SM.getFileManager().getOptionalFileRef(Name);
  return File ? SM.getLocForStartOfFile(SM.translateFile(*File))
              : SourceLocation();
}

/// The analysis of one translation unit, run by the first check that asks.
class SharedAnalysis {
public:
  /// The checks of a translation unit are made and run on one thread, and end
  /// with it.
  static std::shared_ptr<SharedAnalysis> of(Preprocessor &PP) {
    thread_local std::weak_ptr<SharedAnalysis> Latest;
    std::shared_ptr<SharedAnalysis> Shared = Latest.lock();
    if (!Shared || &Shared->PP != &PP || Shared->Findings)
      Latest = Shared = std::make_shared<SharedAnalysis>(PP);
    return Shared;
  }

  explicit SharedAnalysis(Preprocessor &PP) : PP(PP) {}

  void enable(CheckKind Kind, bool IsNamed) { Enabled[Kind] = IsNamed; }

  ArrayRef<Finding> findings(ASTContext &Context) {
    if (!Findings) {
      const SourceManager &SM = PP.getSourceManager();
      const auto Main = SM.getFileEntryRefForID(SM.getMainFileID());
      // A mistake in the configuration is shown even if there is no SIMD code.
      const Options *Settings = Main ? optionsFor(Main->getName()) : nullptr;
      // Code that does not parse may not mean what its AST says.
      Analysed Unit;
      if (!Context.getDiagnostics().hasUncompilableErrorOccurred())
        Unit = analyse(Context, PP,
                       [this](StringRef File) { return optionsFor(File); },
                       {.ShowsLanes = LaneListener != nullptr,
                        .IsEdited = LaneListener != nullptr});
      Findings = std::move(Unit.Findings);
      if (Main && llvm::any_of(*Findings, [](const Finding &Each) {
            return !Each.Edits.empty();
          }))
        withholdUnsound({PP, Settings ? *Settings : Options()});
      if (LaneListener && Main)
        LaneListener({pathOf(Main->getName()),
                      SM.getBufferData(SM.getMainFileID()).str(),
                      Settings && Settings->LaneHints,
                      std::move(Unit.Lanes[Main->getName().str()])});
    }
    return *Findings;
  }

  /// The mistakes in configuration files that no check has reported yet.
  std::set<std::string> takeMistakes() { return std::exchange(Mistakes, {}); }

private:
  std::string pathOf(StringRef File) const {
    SmallString<256> Path(File);
    PP.getFileManager().makeAbsolutePath(Path);
    return canonicalPath(Path);
  }

  /// Takes the edits from each finding whose fix does not pass the last check.
  void withholdUnsound(HostBuild Host) {
    const auto Withhold = [](Finding &Found, const FixVerdict &Verdict) {
      Found.Edits.clear();
      Found.Notes.push_back({Found.Place.Offset, Verdict.note()});
    };
    const SourceManager &SM = PP.getSourceManager();
    std::map<std::string, std::pair<std::shared_ptr<SourceText>, bool>> Files;
    std::vector<ProposedFix> Fixes;
    std::vector<Finding *> Owners;
    for (Finding &Found : *Findings) {
      if (Found.Edits.empty())
        continue;
      const std::string Path = pathOf(Found.File);
      auto &[Text, HasUnseenIncluders] = Files[Path];
      if (!Text) {
        Text = std::make_shared<SourceText>(
            SM.getBufferData(SM.getFileID(startOfFile(Found.File, SM))).str());
        HasUnseenIncluders = Host.hasUnseenIncluders(Path);
      }
      if (Found.RestsOnIncluder || HasUnseenIncluders) {
        Withhold(Found, verdictOfUnseenIncluders());
        continue;
      }
      Fixes.push_back({Path, Text, Found.Edits});
      Owners.push_back(&Found);
    }
    if (FixListener)
      return FixListener(std::move(Host));
    if (Fixes.empty())
      return;
    for (const auto [Found, Verdict] :
         llvm::zip_equal(Owners, Host.check(Fixes)))
      if (!Verdict.passes())
        Withhold(*Found, Verdict);
  }

  const Options *optionsFor(StringRef File) {
    const auto [Slot, IsNew] = ByFile.try_emplace(File);
    std::optional<Options> &Settings = Slot->second;
    if (IsNew) {
      if (auto Mistake = Config.optionsFor(pathOf(File)).moveInto(Settings))
        Mistakes.insert(toString(std::move(Mistake)));
      for (const CheckInfo &Check : allChecks())
        if (Settings && !Enabled.contains(Check.Kind))
          Settings->DisabledChecks.insert(Check.Kind);
        else if (Settings && Check.IsOptIn && Enabled[Check.Kind])
          Settings->DisabledChecks.erase(Check.Kind);
    }
    return Settings && !Settings->Excluded ? &*Settings : nullptr;
  }

  Preprocessor &PP;
  /// The checks that clang-tidy runs, and whether it was given their names.
  std::map<CheckKind, bool> Enabled;
  ConfigLookup Config;
  llvm::StringMap<std::optional<Options>> ByFile;
  std::set<std::string> Mistakes;
  std::optional<std::vector<Finding>> Findings;
};

class SimdCheck : public ClangTidyCheck {
public:
  SimdCheck(StringRef Name, ClangTidyContext *Context)
      : ClangTidyCheck(Name, Context), Kind(*parseCheck(Name)),
        IsNamed(StringRef(Context->getOptions().Checks.value_or(""))
                    .contains(Name)) {}

  void registerPPCallbacks(const SourceManager & /*SM*/, Preprocessor *PP,
                           Preprocessor * /*ModuleExpanderPP*/) override {
    Analysis = SharedAnalysis::of(*PP);
    Analysis->enable(Kind, IsNamed);
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    const SourceManager &SM = *Match.SourceManager;
    const SourceLocation Main = SM.getLocForStartOfFile(SM.getMainFileID());
    for (const Finding &Found : Analysis->findings(*Match.Context)) {
      if (Found.Check != Kind)
        continue;
      const SourceLocation Start = startOfFile(Found.File, SM);
      if (Start == Main || !inEditor())
        report(Found, Start);
      else if (Found.FirstUse)
        reportAtUse(Found, Main, Start);
    }
    for (const std::string &Mistake : Analysis->takeMistakes())
      diag(Main, "%0", DiagnosticIDs::Error) << Mistake;
  }

private:
  /// clangd shows and fixes only the open file.
  bool inEditor() const { return areDiagsSelfContained(); }

  void reportAtUse(const Finding &Found, SourceLocation Main,
                   SourceLocation Header) {
    const SourceLocation Use = Main.getLocWithOffset(*Found.FirstUse);
    diag(Use, "in the macro %0, %1: %2")
        << Found.Function << Found.Message << Found.Replacement;
    diag(Header.getLocWithOffset(Found.Place.Offset),
         "change it here, or run simd-tidy --fix", DiagnosticIDs::Note);
    addNotes(Found, Header);
  }

  void report(const Finding &Found, SourceLocation Start) {
    const auto RangeOf = [&](FileRange Bytes) {
      const SourceLocation Begin = Start.getLocWithOffset(Bytes.Offset);
      return CharSourceRange::getCharRange(
          Begin, Begin.getLocWithOffset(Bytes.Length));
    };
    const CharSourceRange Place = RangeOf(Found.Place);
    {
      const DiagnosticBuilder Warning = diag(Place.getBegin(), "%0");
      Warning << Found.Message << Place;
      for (const TextEdit &Edit : Found.Edits)
        Warning << FixItHint::CreateReplacement(RangeOf(Edit.Range), Edit.Text);
    }
    if (Found.Edits.empty() && !Found.Replacement.empty())
      diag(Place.getBegin(), "it could be %0", DiagnosticIDs::Note)
          << Found.Replacement;
    addNotes(Found, Start);
  }

  void addNotes(const Finding &Found, SourceLocation Start) {
    for (const Note &Remark : Found.Notes)
      diag(Start.getLocWithOffset(Remark.Offset), "%0", DiagnosticIDs::Note)
          << Remark.Message;
  }

  CheckKind Kind;
  bool IsNamed;
  std::shared_ptr<SharedAnalysis> Analysis;
};

class SimdModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Check : allChecks())
      Factories.registerCheck<SimdCheck>(Check.Name);
  }
};

const ClangTidyModuleRegistry::Add<SimdModule>
    Registration("simd-module",
                 "Finds bugs in SIMD code, and cheaper intrinsics.");

} // namespace
} // namespace simdtidy
