// What each family of the catalog does to bytes.
#ifndef SIMD_TIDY_GRAPH_MEANING_H
#define SIMD_TIDY_GRAPH_MEANING_H

#include "Graph/Terms.h"

namespace simdtidy {

/// Whether the operand steers the row: an immediate, an AVX-512 mask or a
/// shuffle's indices.
bool isControl(const Intrinsic &Row, unsigned Operand);
/// Whether the row has a meaning even if that control is not constant.
bool mayVary(const Intrinsic &Row, unsigned Control);

/// The parts that the operands of a mask form play.
struct MaskLayout {
  explicit MaskLayout(const Intrinsic &Row);
  unsigned Mask = 0;
  /// What the elements that are left out come from; nothing for zero.
  std::optional<unsigned> Rest;
  /// Those that the plain form takes.
  llvm::SmallVector<unsigned, 3> Plain;
};

/// For a mask form, one bit for each element that is not left out.
uint64_t maskBits(const Intrinsic &Row, BytesRef Mask);

/// The row's result; for a store, the memory afterwards. The value of a pointer
/// is the memory behind it. Nothing if a control varies that may not, or if the
/// memory is shorter than the row needs.
std::optional<Bytes> evaluate(const Intrinsic &Row,
                              llvm::ArrayRef<BytesRef> Operands, Terms &Table);

} // namespace simdtidy

#endif
