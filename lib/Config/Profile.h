// How often each line ran, from an lcov tracefile.

#ifndef SIMD_TIDY_CONFIG_PROFILE_H
#define SIMD_TIDY_CONFIG_PROFILE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <memory>

namespace simdtidy {

class Profile {
public:
  /// A file is read again only once it has changed.
  static llvm::Expected<std::shared_ptr<const Profile>>
  load(const std::string &Path);

  using Lines = std::map<unsigned, uint64_t>;
  /// Null if it says nothing of the file. A profile may come from another
  /// checkout, so the longest ending that only one of its paths has will do.
  const Lines *linesOf(llvm::StringRef CanonicalPath) const;

  std::string Path;
  uint64_t Digest = 0;
  /// Of any line.
  uint64_t GreatestCount = 0;

private:
  llvm::Error read(llvm::StringRef Text);

  std::map<std::string, Lines> ByFile;
};

} // namespace simdtidy

#endif
