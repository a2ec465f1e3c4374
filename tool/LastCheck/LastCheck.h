// Before an edit leaves the tool, each function that it changes is compiled
// with and without it, in each build, and the two are compared. This shares no
// rule about C with the analysis that made the edit.

#ifndef SIMD_TIDY_LASTCHECK_LASTCHECK_H
#define SIMD_TIDY_LASTCHECK_LASTCHECK_H

#include "Interface/FixVerdict.h"
#include "LastCheck/BuiltVersion.h"
#include "Scan/Workspace.h"

namespace simdtidy {

struct CheckedBuild {
  /// It has been through keepOnlyParsing.
  std::shared_ptr<const clang::CompilerInvocation> Invocation;
  std::string Folder;
  /// Nobody said which extensions it has, so it may lack those that it needs.
  bool GuessesExtensions = false;
  /// If it does not compile before any fix, it is taken to be no real build.
  bool IsOptional = false;
  BuildChange Change;
};

struct CheckedFixes {
  /// One for each fix.
  std::vector<FixVerdict> Verdicts;
  /// The files that were looked for.
  std::map<std::string, uint64_t> Stamps;
};

/// The fixes do not overlap. Besides the given builds, it tries the other arms
/// of the #if lines that bear on the changed code. The sharer may be null.
CheckedFixes checkFixes(llvm::ArrayRef<ProposedFix> Fixes,
                        std::vector<CheckedBuild> Builds,
                        const Workspace &Files,
                        const WorkSharer &ShareOut = nullptr);

} // namespace simdtidy

#endif
