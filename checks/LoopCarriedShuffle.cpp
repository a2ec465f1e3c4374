// simd-loop-carried-shuffle: the fix moves a shuffle out of a loop.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool covers(const Rewrite &R) { return R.A.Rotates.has_value(); }

const FixCheck LoopCarriedShuffleCheck{covers};

} // namespace simdtidy
