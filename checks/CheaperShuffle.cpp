// simd-cheaper-shuffle: the fix replaces one step.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool covers(const Rewrite &R) {
  return R.OldShuffles.size() + R.OldOps.size() <= 1;
}

const FixCheck CheaperShuffleCheck{covers};

} // namespace simdtidy
