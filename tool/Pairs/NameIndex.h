// Which of a project's files may define a name, by their text alone.
#ifndef SIMD_TIDY_PAIRS_NAMEINDEX_H
#define SIMD_TIDY_PAIRS_NAMEINDEX_H

#include "llvm/ADT/StringMap.h"
#include <set>
#include <string>
#include <vector>

namespace simdtidy::exact {

class NameIndex {
public:
  explicit NameIndex(const std::set<std::string> &Sources);

  /// The likeliest first: those that spell it where a definition would, then in
  /// a macro's arguments or in parts that a macro may paste. A name from C is
  /// not looked for in the macros of C++ files.
  std::vector<std::string> filesFor(llvm::StringRef Identifier,
                                    bool IsInCxx) const;
  /// Those that spell it anywhere.
  std::set<std::string> filesUsing(llvm::StringRef Identifier) const;
  /// Those that are called as the header is, but for the extension.
  std::set<std::string> filesBeside(llvm::StringRef Header) const;

private:
  std::vector<std::string> Files;
  llvm::StringMap<std::vector<unsigned>> Used, Whole, Arguments, Parts;
};

} // namespace simdtidy::exact

#endif
