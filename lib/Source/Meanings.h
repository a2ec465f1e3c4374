// Digests of what definitions mean, which are equal in other translation units
// that give them the same meaning.

#ifndef SIMD_TIDY_SOURCE_MEANINGS_H
#define SIMD_TIDY_SOURCE_MEANINGS_H

#include "Source/Sources.h"
#include "llvm/ADT/SetVector.h"

namespace clang {
class Decl;
class QualType;
} // namespace clang

namespace simdtidy::source {

class Meanings {
public:
  explicit Meanings(Sources &Src) : Src(Src) {}

  struct OfDefinition {
    /// The definitions that it names.
    std::vector<const clang::Decl *> Uses;
    bool NamesIntrinsic = false;
    std::optional<uint64_t> Digest;
  };
  const OfDefinition &of(const clang::Decl &Definition) {
    return factsOf(Definition);
  }
  /// Adds all that those in the set need.
  void close(llvm::SetVector<const clang::Decl *> &Definitions);
  /// Of it and of all that it needs, after macros are expanded.
  uint64_t digestOf(const clang::Decl &Definition);

private:
  OfDefinition &factsOf(const clang::Decl &Definition);
  bool isIntrinsic(const clang::Decl &Declared);
  uint64_t ownDigestOf(const clang::Decl &Definition);
  uint64_t digestOf(clang::QualType Ty);

  Sources &Src;
  std::map<const clang::Decl *, OfDefinition> Known;
  llvm::DenseMap<const void *, uint64_t> OfTypes;
};

} // namespace simdtidy::source

#endif
