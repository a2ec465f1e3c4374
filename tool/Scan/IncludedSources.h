// A test may include a source file to reach its static functions. It need not
// be scanned, nor in the compilation database, so the project's text is
// searched.
#ifndef SIMD_TIDY_SCAN_INCLUDEDSOURCES_H
#define SIMD_TIDY_SCAN_INCLUDEDSOURCES_H

#include "llvm/ADT/StringSet.h"
#include <map>

namespace simdtidy {

class IncludedSources {
public:
  /// Whether some C or C++ file of the project has the file's name in quotes.
  bool contains(llvm::StringRef Path);

private:
  /// By the project's root.
  std::map<std::string, llvm::StringSet<>> QuotedNames;
};

} // namespace simdtidy

#endif
