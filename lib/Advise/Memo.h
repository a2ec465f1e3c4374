// Advice on functions that have not changed, without the search.
#ifndef SIMD_TIDY_ADVISE_MEMO_H
#define SIMD_TIDY_ADVISE_MEMO_H

#include "Advise/Advise.h"
#include "llvm/ADT/StringMap.h"

namespace simdtidy {

/// What advise() does follows from the graph, the target and the site's
/// answers. So for a graph and target that it has met, the memo puts the same
/// questions to the new site, and searches only if an answer differs.
class AdviceMemo {
public:
  /// clangd gives each open file a thread, and so a memo, of its own.
  static AdviceMemo &forThisThread();

  /// Has the effect of advise(). The graphs of remembered advice are siblings
  /// of an earlier graph that is equal to Function.
  void advise(const Graph &Function, const Target &T, Site &Source,
              llvm::raw_ostream *IRDump = nullptr);

  /// Forgets the graphs that were not met since the last call.
  void forgetUnused();

  /// How many times advise() had to search.
  unsigned searches() const { return Searches; }

private:
  struct Exchange {
    enum Kind : uint8_t { CanReplace, CanRead, Accept };
    Kind Is = CanReplace;
    bool Answer = false;
    NodeId Root = NoNode;
    NodeId Value = NoNode;
    std::shared_ptr<const Advice> Offered;

    bool putTo(Site &Source) const;
  };
  using Dialogue = std::vector<Exchange>;
  class Recorder;

  llvm::StringMap<Dialogue> Used, Unused;
  unsigned Searches = 0;
};

} // namespace simdtidy

#endif
