// simd-shuffle-network: the fix has several results.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool covers(const Rewrite &R) {
  return R.A.Before.results().size() > 1 && !joinsStores(R.A.Before);
}

const FixCheck ShuffleNetworkCheck{covers};

} // namespace simdtidy
