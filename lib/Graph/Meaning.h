// What each family of the catalog does to bytes.
#ifndef SIMD_TIDY_GRAPH_MEANING_H
#define SIMD_TIDY_GRAPH_MEANING_H

#include "Graph/Terms.h"

namespace simdtidy {

/// Whether the row has a meaning only when this operand is constant: an
/// immediate, an AVX-512 mask or a shuffle's indices.
bool isControl(const Intrinsic &Row, unsigned Operand);

/// The row's result; for a store, the memory afterwards. The value of a pointer
/// is the memory behind it. Nothing if a control is not constant, or if the
/// memory is shorter than the row needs.
std::optional<Bytes> evaluate(const Intrinsic &Row,
                              llvm::ArrayRef<BytesRef> Operands, Terms &Table);

} // namespace simdtidy

#endif
