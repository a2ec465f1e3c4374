// simd-horizontal-op: the fix rewrites a reduction, or adds or removes a
// horizontal operation.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool isHorizontal(const Node *N) {
  return N->Row->Meaning == Family::Horizontal ||
         N->Row->Meaning == Family::AddSub || N->Row->Op == LaneOp::MinPosition;
}

static bool covers(const Rewrite &R) {
  const ArrayRef<Result> Results = R.A.Before.results();
  // Several levels of arithmetic of which a single lane is read.
  const bool IsReduction =
      R.OldOps.size() > 1 && popcount(Results.front().Demanded) <= 8;
  return Results.size() == 1 && !R.NewOps.empty() &&
         (IsReduction || any_of(R.OldOps, isHorizontal) ||
          any_of(R.NewOps, isHorizontal));
}

const FixCheck HorizontalOpCheck{covers};

} // namespace simdtidy
