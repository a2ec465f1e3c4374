// The bits of a lane's result that follow from its operands' known bits.
#ifndef SIMD_TIDY_GRAPH_KNOWNBITS_H
#define SIMD_TIDY_GRAPH_KNOWNBITS_H

#include "Graph/Terms.h"
#include "llvm/Support/KnownBits.h"

namespace simdtidy {

llvm::KnownBits knownBits(BytesRef Value, const Terms &Table);
llvm::KnownBits knownBits(const Lane &L, unsigned ResultSize,
                          const Terms &Table);

} // namespace simdtidy

#endif
