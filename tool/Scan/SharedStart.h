// Files that have the same flags and start with the same #include lines parse
// those lines once, as a preamble.
#ifndef SIMD_TIDY_SCAN_SHAREDSTART_H
#define SIMD_TIDY_SCAN_SHAREDSTART_H

#include "Scan/Commands.h"
#include "Scan/Workspace.h"
#include <atomic>

namespace simdtidy {

struct Preamble;

struct SharedStart {
  /// How many bytes of a file they take; nothing if it starts in another way.
  std::optional<unsigned> lengthIn(llvm::StringRef Text) const;

  /// The directives, without comments.
  std::vector<std::string> Lines;
  /// If the cache answers for some files, the rest are too few to gain.
  std::atomic<bool> IsCached = false;

  std::mutex Lock;
  /// By the compiler's arguments. Null if those lines do not parse alone.
  std::map<std::string, std::shared_ptr<Preamble>> Parsed;
};

/// For each job, the longest start that enough others share, or null.
std::vector<std::shared_ptr<SharedStart>>
findSharedStarts(llvm::ArrayRef<const Job *> Jobs, const Workspace &Files);

} // namespace simdtidy

#endif
