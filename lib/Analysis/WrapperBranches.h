// A fix that rests on one branch of a wrapper must come out the same with each
// of the other branches that can be built with the caller. So it is proved and
// priced for them all.
#ifndef SIMD_TIDY_ANALYSIS_WRAPPERBRANCHES_H
#define SIMD_TIDY_ANALYSIS_WRAPPERBRANCHES_H

#include "Analysis/Analysis.h"
#include "Edit/Plan/EditPlan.h"

namespace simdtidy::source {

/// The file, the offset of the body, and the name with its template arguments.
using FunctionKey = std::tuple<std::string, unsigned, std::string>;

/// A fix as text, which is equal only for the same edits.
std::string digestOf(llvm::ArrayRef<Change> Changes);

struct FunctionFixes {
  std::set<std::string> Digests;
  MacroTests Assumes;
};
/// For each function that the build has.
using BuildFixes = std::map<FunctionKey, FunctionFixes>;

class OtherBuilds {
public:
  using Analysis = std::function<BuildFixes(
      const BuildChange &, clang::ASTContext &, clang::Preprocessor &)>;

  OtherBuilds(Sources &Src, const Reparser &Reparse, Analysis Analyse)
      : Src(Src), Reparse(Reparse), Analyse(std::move(Analyse)) {}

  /// Those of the fixes that every build agrees on. Each is parsed once.
  std::set<std::string> agreed(const FunctionKey &Function, FunctionFixes Own);

private:
  /// Null if it does not parse.
  const BuildFixes *fixesOf(const BuildChange &Build);

  Sources &Src;
  const Reparser &Reparse;
  Analysis Analyse;
  std::map<BuildChange, std::optional<BuildFixes>> Parsed;
};

} // namespace simdtidy::source

#endif
