// simd-redundant-shuffle: the fix only removes steps.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

/// Whether the same row is called with the same constants.
static bool occursIn(const Graph &Before, const Graph &After, const Node &New) {
  return any_of(Before.nodes(), [&](const Node &Old) {
    return Old.Row == New.Row &&
           equal(Old.Operands, New.Operands,
                 [&](NodeId A, NodeId B) {
                   return Before[A].isKnown()
                              ? Before[A].Value == After[B].Value
                              : !After[B].isKnown();
                 }) &&
           !New.Operands.empty() && After[New.Operands.back()].isKnown();
  });
}

static bool covers(const Rewrite &R) {
  return all_of(R.NewShuffles, [&](const Node *N) {
    return occursIn(R.A.Before, R.A.After, *N);
  });
}

const FixCheck RedundantShuffleCheck{covers};

} // namespace simdtidy
