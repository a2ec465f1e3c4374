// A pattern for paths, written as in .gitignore.
#ifndef SIMD_TIDY_CONFIG_PATHPATTERN_H
#define SIMD_TIDY_CONFIG_PATHPATTERN_H

#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <vector>

namespace simdtidy {

class PathPattern {
public:
  static llvm::Expected<PathPattern> create(llvm::StringRef Text);

  /// Whether it matches the relative path or a folder above it.
  bool matches(llvm::StringRef Path) const;

private:
  /// The globs refer to it.
  std::shared_ptr<const std::string> Text;
  /// One for each part of a path; nothing stands for "**".
  std::vector<std::optional<llvm::GlobPattern>> Parts;
};

} // namespace simdtidy

#endif
