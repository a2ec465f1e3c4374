// simd-split-vector: the fix joins stores, or changes the width of the
// arithmetic.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static unsigned widestOf(ArrayRef<const Node *> Calls) {
  unsigned Widest = 0;
  for (const Node *N : Calls)
    Widest = std::max(Widest, N->Row->width());
  return Widest;
}

static bool covers(const Rewrite &R) {
  return joinsStores(R.A.Before) ||
         (!R.NewOps.empty() && widestOf(R.OldOps) != widestOf(R.NewOps));
}

const FixCheck SplitVectorCheck{covers};

} // namespace simdtidy
