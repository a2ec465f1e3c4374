// simd-lane-access: the fix has a scalar, a load or a store, or makes several
// shuffles one insert.
#include "checks/Check.h"

using namespace llvm;

namespace simdtidy {

static bool touchesSingleLanes(const Graph &G) {
  return any_of(G.nodes(), [&](const Node &N) {
    const Role Is = roleOf(G, N);
    return (N.Ty.isScalar() && !N.isKnown()) || Is == Role::Load ||
           Is == Role::Store || (N.isCall() && N.Row->StandsFor);
  });
}

static bool insertsOneLane(const Graph &G, const Node &N) {
  if (N.Row->Meaning == Family::Blend)
    return N.Row->Element >= 4 && N.Ty.Size == 16 &&
           N.Ty.Kind != TypeKind::IntVector &&
           popcount(toInteger(G[N.Operands[2]].Value)) == 1;
  return N.Row->Meaning == Family::MoveScalar ||
         N.Row->Meaning == Family::InsertFloat;
}

static bool covers(const Rewrite &R) {
  const Graph &Before = R.A.Before, &After = R.A.After;
  const bool BecomesAnInsert = R.NewOps.empty() && R.NewShuffles.size() == 1 &&
                               R.OldShuffles.size() > 1 &&
                               insertsOneLane(After, *R.NewShuffles.front());
  return !joinsStores(Before) &&
         (BecomesAnInsert || touchesSingleLanes(Before) ||
          touchesSingleLanes(After));
}

const FixCheck LaneAccessCheck{covers};

} // namespace simdtidy
