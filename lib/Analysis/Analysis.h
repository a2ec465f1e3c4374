// The one analysis of a translation unit that every check and report reads.
#ifndef SIMD_TIDY_ANALYSIS_ANALYSIS_H
#define SIMD_TIDY_ANALYSIS_ANALYSIS_H

#include "Config/Options.h"
#include "Interface/Finding.h"
#include "Lanes/Shown.h"
#include "Source/SettledPreamble.h"
#include "Source/Sources.h"
#include "llvm/Support/raw_ostream.h"

namespace simdtidy {

/// The options for a file, as Clang names it; null if the file is not to be
/// reported on. The options must outlive the analysis.
using OptionsForFile = llvm::function_ref<const Options *(llvm::StringRef)>;

struct Analysed {
  /// By file and place.
  std::vector<Finding> Findings;
  /// In the files that are reported on.
  std::vector<SkippedFunction> Skipped;
  std::vector<SlightFix> Slight;
  std::vector<WithheldFix> Withheld;
  /// By file, if they were asked for.
  std::map<std::string, std::vector<ShownFunction>> Lanes;
  /// If they were asked for.
  source::SettledPreamble Settled;
};

/// Runs the work for each index below the count, on whatever threads are idle.
using WorkSharer =
    std::function<void(size_t Count, llvm::function_ref<void(size_t)> Work)>;

/// The same file as another build has it.
struct BuildChange {
  /// These have this value, or are undefined, whatever the file says.
  std::map<std::string, std::optional<int>> Macros;
  /// LLVM's names for the extensions that it has besides, and for those that it
  /// lacks.
  std::set<std::string> Features, Lacks;

  friend auto operator<=>(const BuildChange &, const BuildChange &) = default;
};

enum class Reparsed : uint8_t {
  Well,
  /// It lacks the x86 intrinsics, or includes those of another processor.
  NotForX86,
  WithErrors,
};

using BuildReader =
    llvm::function_ref<void(clang::ASTContext &, clang::Preprocessor &)>;
/// Parses the build, and calls the reader if that goes well.
using Reparser = std::function<Reparsed(const BuildChange &, BuildReader)>;

struct AnalysisOptions {
  /// The compile flags are another file's.
  bool FlagsAreBorrowed = false;
  /// Where each region's IR is printed, if anywhere.
  llvm::raw_ostream *IRDump = nullptr;
  /// Null to stay on this thread.
  WorkSharer ShareOut;
  /// Wrappers are looked into only with this.
  Reparser Reparse;
  /// The caller finds out whether other files include a source file, before it
  /// offers a fix that deletes a declaration there. Otherwise there is no such
  /// fix.
  bool ChecksIncluders = false;
  /// Calls between files are inlined too.
  bool OptimisesAtLinkTime = false;
  /// A limit on every ceiling.
  ExtensionSet MostAllowed = ExtensionSet::all();
  bool FindsFixes = true, FindsBugs = true;
  /// It also looks for the gains that other builds stand in the way of.
  bool FindsWithheld = false;
  bool ShowsLanes = false;
  /// What an analysis of the preamble alone has settled, and whether this is
  /// that analysis.
  const source::SettledPreamble *Settled = nullptr;
  bool Settles = false;
  /// The main file will come again after an edit.
  bool IsEdited = false;
};

/// Analyses a parsed translation unit. It needs no
/// preprocessor callbacks, and looks only at the context's traversal scope.
Analysed analyse(clang::ASTContext &Context, clang::Preprocessor &PP,
                 OptionsForFile OptionsFor, const AnalysisOptions &How = {});

} // namespace simdtidy

#endif
