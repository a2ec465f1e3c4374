// Advice on a function that has been met before, without the search. A header's
// functions come again in each file, and in the editor after each edit.
#ifndef SIMD_TIDY_ADVISE_MEMO_H
#define SIMD_TIDY_ADVISE_MEMO_H

#include "Advise/Advise.h"
#include "llvm/ADT/StringMap.h"
#include <atomic>
#include <mutex>

namespace simdtidy {

/// Safe to use from several threads.
class AdviceMemo {
public:
  static AdviceMemo &shared();

  /// What advise() gives.
  std::vector<RankedAdvice> advise(const Graph &Function,
                                   const Constraints &Allowed, const Target &T);

  /// How many times it had to search.
  unsigned searches() const { return Searches; }

private:
  using Answer = std::shared_ptr<const std::vector<RankedAdvice>>;
  Answer find(llvm::StringRef Key);
  void add(llvm::StringRef Key, Answer New);

  std::recursive_mutex Lock;
  /// A cache in two generations. An answer that is used again is copied to
  /// Newer. When Newer is full it replaces Older.
  llvm::StringMap<Answer> Newer, Older;
  size_t TermsHeld = 0;
  std::atomic<unsigned> Searches = 0;
};

} // namespace simdtidy

#endif
