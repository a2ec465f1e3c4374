// The results of earlier parses, on disk.
#ifndef SIMD_TIDY_SCAN_CACHE_H
#define SIMD_TIDY_SCAN_CACHE_H

#include "Scan/FileView.h"

namespace simdtidy {

/// A failure to read or write is a miss, never an error. Each entry is written
/// in one step, so runs may share the folder.
class Cache {
public:
  /// The one in the user's cache folder, for this build of the program.
  static std::optional<Cache> open(llvm::StringRef Program);

  /// The last result for the command. The caller checks that it is current.
  std::optional<UnitResult> load(llvm::StringRef Command) const;
  void store(llvm::StringRef Command, const UnitResult &Result) const;
  /// The same for what a compiler made. The key holds all that decides it.
  std::optional<std::string> loadBytes(llvm::StringRef Key) const;
  void storeBytes(llvm::StringRef Key, llvm::StringRef Bytes) const;

private:
  std::string entryFor(llvm::StringRef Command) const;

  std::string Folder;
  std::string Build;
};

} // namespace simdtidy

#endif
