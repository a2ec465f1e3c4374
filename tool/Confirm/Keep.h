// What --confirm --keep leaves behind.
#ifndef SIMD_TIDY_CONFIRM_KEEP_H
#define SIMD_TIDY_CONFIRM_KEEP_H

#include "Confirm/Confirm.h"

namespace simdtidy {

/// Gathers the verdicts of every round of fixes.
class KeptAssembly {
public:
  void add(llvm::ArrayRef<Entry> Entries,
           llvm::ArrayRef<AssemblyChange> Changes, llvm::StringRef Root);
  /// One diff for each function and compiler, and confirm.md.
  llvm::Error write(llvm::StringRef Folder) const;

private:
  /// By fingerprint, in the order in which they came.
  std::vector<Entry> Fixes;
  /// By file, symbol and compiler: the first code, and the latest.
  std::map<std::tuple<std::string, std::string, std::string>, AssemblyChange>
      Functions;
};

} // namespace simdtidy

#endif
