// The builds that clang-tidy and clangd can check a fix in. Each of them parses
// one file with one command, so the others come from the compilation database.

#ifndef SIMD_TIDY_TIDY_VISIBLEBUILDS_H
#define SIMD_TIDY_TIDY_VISIBLEBUILDS_H

#include "Config/Options.h"
#include "LastCheck/LastCheck.h"

namespace simdtidy {

struct HostBuild {
  /// That of the parse which the preprocessor belongs to.
  HostBuild(const clang::Preprocessor &PP, Options Settings);

  /// Whether a fix in the header would reach too many builds to check here.
  bool hasUnseenIncluders(const std::string &Header) const;
  /// One verdict for each.
  std::vector<FixVerdict> check(llvm::ArrayRef<ProposedFix> Fixes) const;

  /// Canonical.
  std::string MainFile;
  CheckedBuild Own;
  Options Settings;
};

FixVerdict verdictOfUnseenIncluders();

} // namespace simdtidy

#endif
