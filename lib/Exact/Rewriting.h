// The rules that simplify an expression as it is made. They look only one or
// two steps down; lib/Equate has the normal form.
#ifndef SIMD_TIDY_EXACT_REWRITING_H
#define SIMD_TIDY_EXACT_REWRITING_H

#include "Exact/Number.h"
#include <optional>

namespace simdtidy::exact {

/// An operator that commutes has its constant second.
std::optional<Number> rewritten(Operator Op, const Number &A, const Number &B,
                                const Number &C);

/// The truth that this one denies, if it is written so.
std::optional<Number> deniedBy(const Number &Truth);

} // namespace simdtidy::exact

#endif
