// The state of one analysis, which takes each function through the stages.
#ifndef SIMD_TIDY_ANALYSIS_ANALYSER_H
#define SIMD_TIDY_ANALYSIS_ANALYSER_H

#include "Analysis/BugSearch.h"
#include "Analysis/Files.h"
#include "Analysis/Frequency.h"
#include "Analysis/Units.h"
#include "Analysis/WrapperBranches.h"
#include "Ceiling/Ceiling.h"
#include "Edit/Editor.h"
#include "Lift/Views/Allowed.h"
#include "Lift/Views/FloatUses.h"
#include "clang/AST/ASTContext.h"

namespace simdtidy::source {

/// Each refusal by Edit is learnt in one round, and may bring out the next.
/// After this many, the places that still have one go without a fix.
constexpr unsigned MaxRefusalRounds = 16;

/// A unit with all that Advise needs of it.
struct PreparedUnit {
  PreparedUnit(Lifted &Unit, Target For, Sources &Src, FloatModes &Modes,
               bool IsWholeView = false)
      : Unit(Unit), For(std::move(For)), Line(Unit, Src),
        Allowed(constraintsOf(Line, Modes, IsWholeView)) {}

  Lifted &Unit;
  Target For;
  Timeline Line;
  Constraints Allowed;
};

/// Whether the whole view may show more than the plain one.
bool mayHideSteps(const clang::Stmt &S, Sources &Src);

struct WholeFixes {
  std::vector<Fix> Fixes;
  /// They hold only if the builds with other values of these macros agree.
  MacroTests Assumes;
};

class Analyser {
public:
  Analyser(clang::ASTContext &Context, clang::Preprocessor &PP,
           OptionsForFile OptionsFor, const AnalysisOptions &How)
      : Src(Context, PP, How.Settled), SM(Context.getSourceManager()),
        Edited(Src, OptionsFor), Limits(Src, How.FlagsAreBorrowed), How(How),
        Others(Src, How.Reparse,
               [OptionsFor, this](const BuildChange &Build,
                                  clang::ASTContext &Other,
                                  clang::Preprocessor &ItsPP) {
                 return fixesOfBuild(Build, Other, ItsPP, OptionsFor);
               }) {}

  Analysed run();
  /// What another build needs of this one.
  BuildFixes wholeFixes(const std::set<FunctionKey> &Wanted);

private:
  const Options *settingsOf(const Unit &Source);
  bool wantsFixes(const Unit &Source);
  FunctionCeiling ceilingOf(const clang::FunctionDecl &Function,
                            llvm::ArrayRef<CalledIntrinsic> Calls,
                            const Options &Settings);
  const FunctionCeiling &helperCeiling(const clang::FunctionDecl &Helper,
                                       const Options &Settings);
  bool isPinned(clang::SourceLocation Loc, bool IfChanged);
  void pin(Lifted &Unit);
  Target prepareFunction(Lifted &Unit);
  Target prepareMacro(Lifted &Unit, const MacroBody &Body);
  bool isDeclinedAt(clang::SourceLocation Use, CheckKind Check);
  /// Macro is that of the unit, if it is a macro's body. Plain is the plain
  /// view, if the unit is a whole view.
  std::vector<Fix> findFixes(PreparedUnit &Asked,
                             const MacroBody *Macro = nullptr,
                             const PreparedUnit *Plain = nullptr);
  Editor editorFor(const PreparedUnit &Asked, const Permissions &May);
  Permissions permissionsFor(const PreparedUnit &Asked, const MacroBody *Macro);
  void analyseMacro(const MacroBody &Body);
  std::vector<PreparedUnit>
  prepareInstances(llvm::ArrayRef<Lifted *> Instances);
  void analyseInstances(llvm::MutableArrayRef<PreparedUnit> Instances);
  void analyseLevel(llvm::ArrayRef<llvm::ArrayRef<Lifted *>> Texts);
  bool restsOnIncluder(const Lifted &Unit, const Fix &Found);
  void report(const Lifted &Unit, const Target &For, Fix Found,
              const MacroBody *Macro = nullptr);
  Frequency frequencyOf(const Lifted &Unit, const MacroBody *Macro);
  /// Its constraints, with how often each step runs.
  Constraints weighed(const PreparedUnit &Asked,
                      const MacroBody *Macro = nullptr);
  void skip(const clang::FunctionDecl &Function, llvm::StringRef Reason);
  void liftFunctions();

  // Settling.cpp
  void settle();

  // Recalling.cpp
  /// Whether the function is as it was before an edit. It then has its findings
  /// and lane maps again.
  bool recall(const clang::FunctionDecl &Function);
  void remember();
  /// Whether the bodies of other functions have no bearing on its findings.
  bool standsAlone(const Unit &Source);

  // Withholding.cpp
  void withhold(const Lifted &Unit, const Advice &A, llvm::StringRef Reason);
  void withholdForOtherBuilds(const PreparedUnit &Plain,
                              llvm::ArrayRef<Fix> Made);

  // LaneViews.cpp
  void showLanes(llvm::ArrayRef<Lifted *> Instances);
  void checkLaneComments(llvm::ArrayRef<Lifted *> Instances);

  // WholeView.cpp
  std::unique_ptr<Lifted> liftWhole(const Lifted &Plain);
  /// The fixes that only the whole view shows.
  WholeFixes findWholeFixes(PreparedUnit &Plain);
  /// Loops stay loops if they can. That takes an edit of the plain view.
  std::optional<Fix> writeInLoops(llvm::ArrayRef<Advice> Ranked,
                                  const Lifted &Whole,
                                  const PreparedUnit &Plain,
                                  const Permissions &May);
  /// Those of them that the other x86 builds agree on.
  std::vector<Fix> agreedWholeFixes(PreparedUnit &Plain);
  BuildFixes fixesOfBuild(const BuildChange &Build, clang::ASTContext &Other,
                          clang::Preprocessor &PP, OptionsForFile OptionsFor);
  FunctionKey keyOf(const Lifted &Unit);
  /// Those that test no macro but the ones that the build sets.
  std::set<FunctionKey> functionsThatNeed(const BuildChange &Build);

  Sources Src;
  const clang::SourceManager &SM;
  Files Edited;
  Ceiling Limits;
  FloatModes Modes{Src};
  Punning Pointers{Src};
  const AnalysisOptions &How;
  FloatUses Floats{Src, How.OptimisesAtLinkTime};
  std::vector<std::unique_ptr<Lifted>> Functions;
  llvm::DenseMap<const clang::FunctionDecl *, const Lifted *> LiftedAs;
  std::map<std::pair<const clang::FunctionDecl *, const Options *>,
           FunctionCeiling>
      HelperCeilings;
  OtherBuilds Others;
  Meanings Means{Src};
  /// What each function's whole view rests on, once another build is parsed.
  std::optional<std::map<FunctionKey, MacroTests>> Assumed;
  /// A fix there could erase the evidence.
  llvm::DenseSet<const clang::FunctionDecl *> WithBugs;
  /// For each, the places in Out of the findings that came of it.
  llvm::DenseMap<const clang::FunctionDecl *, std::vector<size_t>> WithAdvice;
  /// Something else is said of them, or they bear on a macro or a helper.
  llvm::DenseSet<const clang::FunctionDecl *> Unsettled;
  /// For recall: a digest of the main file outside its functions, and those
  /// that were not known.
  std::optional<uint64_t> Surroundings;
  std::vector<std::pair<uint64_t, Unit>> Unknown;
  Analysed Out;
};

} // namespace simdtidy::source

#endif
