// simd-shuffle-chain: the fix replaces several steps.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool covers(const Rewrite &R) {
  return R.OldShuffles.size() + R.OldOps.size() > 1;
}

const FixCheck ShuffleChainCheck{covers};

} // namespace simdtidy
