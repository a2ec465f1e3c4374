// The catalog's integer rows, as functions on chunks of eight bytes.
#ifndef SIMD_TIDY_SYNTHESIS_OPERATIONS_H
#define SIMD_TIDY_SYNTHESIS_OPERATIONS_H

#include "Search/AvailableRows.h"

namespace simdtidy {

/// One operation on every lane of a chunk.
using Kernel = uint64_t (*)(uint64_t A, uint64_t B, uint64_t C, unsigned Param);
/// Null for floats, and for lanes of more than eight bytes.
Kernel kernelFor(LaneOp Op, unsigned LaneSize);

struct ChunkOperation {
  const Intrinsic *Row = nullptr;
  Kernel Run = nullptr;
  LaneOp Op = LaneOp::None;
  /// Of a lane; zero for an operation that treats all bits alike.
  unsigned Size = 0;
  unsigned Arity = 0;
  bool TakesImmediate = false;
  double Cost = 0;
};

/// One row of the family for each operation and size, on vectors of this size.
/// Those of its kind are preferred.
llvm::ArrayRef<ChunkOperation> operationsOn(Type Vector, Family Meaning,
                                            const AvailableRows &Available);

/// Whether the operations above hold the row, or its like.
bool worksOnChunks(const Intrinsic &Row);

/// The lane in every lane of a chunk.
inline uint64_t splatOf(uint64_t Lane, unsigned Size) {
  const uint64_t Ones = llvm::maxUIntN(8 * Size);
  return (Lane & Ones) * (~uint64_t{0} / Ones);
}

} // namespace simdtidy

#endif
