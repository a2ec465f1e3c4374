// The three ways to say which functions are compared.
#ifndef SIMD_TIDY_PAIRS_PAIRSOURCE_H
#define SIMD_TIDY_PAIRS_PAIRSOURCE_H

#include "Pairs/UnitStore.h"

namespace simdtidy::exact {

struct FunctionPair {
  /// Null if the one that a comment names cannot be found.
  const Global *Reference = nullptr;
  const Global *Function = nullptr;
  std::string NameOfReference;
  /// By the user, who must then hear if it cannot be verified.
  bool IsNamed = false;
};

struct FoundPairs {
  std::vector<FunctionPair> Pairs;
  std::unique_ptr<UnitStore> Present;
  /// If set, it has the references.
  std::unique_ptr<UnitStore> Earlier;
  /// SIMD functions that have no earlier self.
  unsigned New = 0;
};

struct PairQuery {
  ProjectBuilds &Project;
  /// For its threads.
  const Scanner &Threads;
  std::vector<std::string> Assumes;

  /// Compiles the store's roots.
  void compile(UnitStore &Store) const;
};

/// From "REFERENCE,FUNCTION". If a file does not compile there may be no pair.
llvm::Expected<FoundPairs> findNamedPairs(const PairQuery &Query,
                                          llvm::StringRef Names);
/// By comments, and by names and signatures.
FoundPairs findProjectPairs(const PairQuery &Query);
/// Each SIMD function whose code has changed, and its earlier self.
llvm::Expected<FoundPairs> findChangedPairs(const PairQuery &Query,
                                            llvm::StringRef Revision);

/// The functions with bodies in the project's own source, of the store's roots.
std::vector<const Global *> functionsOf(UnitStore &Store);
/// Keeps one of the builds that give a pair the same code.
void dropRepeats(FoundPairs &Found);

} // namespace simdtidy::exact

#endif
