// A fix that rests on one branch of a wrapper must come out the same with each
// of its other x86 branches. So it is proved and priced for them all.
#ifndef SIMD_TIDY_ANALYSIS_WRAPPERBRANCHES_H
#define SIMD_TIDY_ANALYSIS_WRAPPERBRANCHES_H

#include "Analysis/Analysis.h"
#include "Edit/Rewrite.h"

namespace simdtidy::source {

/// The file, the offset of the body, and the name with its template arguments.
using FunctionKey = std::tuple<std::string, unsigned, std::string>;

/// A fix as text, which is equal only for the same edits.
std::string digestOf(llvm::ArrayRef<Change> Changes);

struct FunctionFixes {
  std::set<std::string> Digests;
  MacroNames Assumes;
};
/// For each function that the build has.
using BuildFixes = std::map<FunctionKey, FunctionFixes>;

class OtherBuilds {
public:
  OtherBuilds(const Reparser &Reparse,
              std::function<BuildFixes(clang::Sema &)> Analyse)
      : Reparse(Reparse), Analyse(std::move(Analyse)) {}

  /// Those of the fixes that every build agrees on. Each is parsed once.
  std::set<std::string> agreed(const FunctionKey &Function, FunctionFixes Own,
                               const clang::Preprocessor &PP);

private:
  /// Null if it does not parse.
  const BuildFixes *fixesOf(const BuildChange &Build);

  const Reparser &Reparse;
  std::function<BuildFixes(clang::Sema &)> Analyse;
  std::map<BuildChange, std::optional<BuildFixes>> Parsed;
};

} // namespace simdtidy::source

#endif
