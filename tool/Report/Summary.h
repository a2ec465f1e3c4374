// What a run says on standard error when it ends.
#ifndef SIMD_TIDY_REPORT_SUMMARY_H
#define SIMD_TIDY_REPORT_SUMMARY_H

#include "Report/Formats.h"

namespace simdtidy {

struct RunTally {
  std::vector<Entry> Fixed;
  /// "fixed" or "would fix".
  llvm::StringRef Verb = "fixed";
  /// Findings that a baseline or a choice of lines left out.
  unsigned Filtered = 0;
  /// Fixes that --confirm left out.
  unsigned Worse = 0;
  unsigned ExcludedFiles = 0;
  bool HasVariants = false;
  bool HasUntriedVariants = false;
  /// Flags that would open hidden calls.
  std::vector<std::vector<std::string>> Variants;
  std::optional<Scanner::HigherLevel> Higher;
  bool ListSkipped = false;
};

/// The part of the summary that names the files which failed.
void writeFailures(const ScanResult &Scan, bool NamesAll,
                   llvm::raw_ostream &Out);
/// The part that --list-skipped adds, and the line that counts those files.
void writeSkipped(const ScanResult &Scan, llvm::raw_ostream &Out);
void writeSkippedFiles(const FileErrors &Files, bool AreListed,
                       llvm::raw_ostream &Out);
void writeSummary(const Report &R, const RunTally &Run, llvm::raw_ostream &Out);

} // namespace simdtidy

#endif
