// Which definition each name stands for, and what each variable starts as.
#ifndef SIMD_TIDY_EXECUTE_LINKAGE_H
#define SIMD_TIDY_EXECUTE_LINKAGE_H

#include "Execute/CodeUnit.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace simdtidy::exact {

/// Gives each declaration or definition of an external name in other files,
/// for the same processor as the unit first.
using GlobalFinder =
    llvm::function_ref<std::vector<const Global *>(const Global &Named)>;

struct LinkedGlobal {
  /// Null if the project has none.
  const Global *Definition = nullptr;
  /// The one function that sets it up, to be run before it is read.
  const Global *SetUp = nullptr;
  /// Function pointers that code has stored in it.
  std::vector<StoredPointer> Pointers;
  /// Other code may have left anything in it.
  bool IsInput = false;
};

/// All that one function can reach.
class Linkage {
public:
  /// Where a pointer is given several functions, the one that ranks
  /// highest is taken.
  Linkage(const Global &Root, GlobalFinder Find,
          llvm::function_ref<int(const Global &)> Rank);

  const LinkedGlobal &operator[](const Global *Named) const {
    return Links.find(Named)->second;
  }
  /// The definitions, the root first.
  llvm::ArrayRef<const Global *> reached() const { return Reached; }
  /// Of all of them, whatever they are called.
  uint64_t digest() const;
  bool hasVectors() const;

private:
  llvm::DenseMap<const Global *, LinkedGlobal> Links;
  std::vector<const Global *> Named, Reached;
};

} // namespace simdtidy::exact

#endif
