// The reports that go to standard output or to a file.
#ifndef SIMD_TIDY_REPORT_FORMATS_H
#define SIMD_TIDY_REPORT_FORMATS_H

#include "Report/Entry.h"
#include "Report/Verified.h"

namespace simdtidy {

struct Report {
  llvm::ArrayRef<Entry> Entries;
  /// The files that failed, and the calls that were not analysed.
  const ScanResult &Scan;
  llvm::StringRef Root;
  /// Under --verify. Those that differ are among the entries too.
  llvm::ArrayRef<VerifiedPair> Verified = {};
  bool IsOfVerify = false;
};

void writeText(const Report &R, llvm::raw_ostream &Out);
void writeJson(const Report &R, llvm::raw_ostream &Out);
/// SARIF 2.1.0.
void writeSarif(const Report &R, llvm::raw_ostream &Out);
/// Workflow commands that GitHub Actions turns into annotations.
void writeGithub(const Report &R, llvm::raw_ostream &Out);
/// GitLab's Code Quality report.
void writeGitlab(const Report &R, llvm::raw_ostream &Out);
/// The YAML that clang-apply-replacements reads.
void writeFixes(const Report &R, llvm::raw_ostream &Out);
bool holdsFixes(llvm::StringRef Text);

/// A patch that git applies at the project's root.
void writeDiff(const Drafts &Fixed, llvm::StringRef Root,
               llvm::raw_ostream &Out);

} // namespace simdtidy

#endif
