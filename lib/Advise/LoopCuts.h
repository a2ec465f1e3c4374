// Cuts that take in a whole expression of a loop, for lib/Repack.

#ifndef SIMD_TIDY_ADVISE_LOOPCUTS_H
#define SIMD_TIDY_ADVISE_LOOPCUTS_H

#include "Advise/Cuts.h"

namespace simdtidy {

void forEachTally(const Flow &F, CutVisitor Visit);
void forEachTotal(const Flow &F, CutVisitor Visit);
void forEachPair(const Flow &F, CutVisitor Visit);
void forEachScalarLoad(const Flow &F, CutVisitor Visit);
void forEachExpression(const Flow &F, CutVisitor Visit);

/// The last steps of a candidate are often those of the old code. This gives
/// the smaller cut that leaves them alone, and makes the candidate fit it.
Cut withoutRepeatedEnd(const Cut &C, Graph &Candidate, const Flow &F);

/// Says in the draft which kind of change it is, and which loop it is in.
void noteLoopChange(Advice &A, const Cut &C, const Flow &F);

} // namespace simdtidy

#endif
