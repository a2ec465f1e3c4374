// One file of the build under one compiler, with any set of fixes.
#ifndef SIMD_TIDY_CONFIRM_COMPILATIONS_H
#define SIMD_TIDY_CONFIRM_COMPILATIONS_H

#include "Confirm/CompilerCall.h"
#include "Confirm/Listing.h"
#include "Scan/Cache.h"
#include "Scan/Workspace.h"

namespace simdtidy {

/// It writes only to temporary folders and to the cache.
class CompiledUnit {
public:
  /// Asks the compiler which files it reads, and drops the flags that it does
  /// not know.
  static llvm::Expected<CompiledUnit> prepare(CompilerCall Call,
                                              std::string Program);

  /// Safe to call from several threads.
  llvm::Expected<ObjectListing>
  compile(const Drafts &Changed, const std::optional<Cache> &Stored) const;

  llvm::Expected<std::string> objectFile(const Drafts &Changed) const;

private:
  std::string keyFor(const Drafts &Changed) const;

  CompilerCall Call;
  std::string Program, Version;
  /// Absolute, and otherwise as the compiler spells them.
  std::vector<std::string> Inputs;
};

} // namespace simdtidy

#endif
