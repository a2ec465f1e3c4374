// simd-shuffle-across-op: the fix moves shuffles across arithmetic.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool covers(const Rewrite &R) { return !R.NewOps.empty(); }

const FixCheck ShuffleAcrossOpCheck{covers};

} // namespace simdtidy
