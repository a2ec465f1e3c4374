// Loops whose count of passes their head gives.
#ifndef SIMD_TIDY_SOURCE_COUNTEDLOOP_H
#define SIMD_TIDY_SOURCE_COUNTEDLOOP_H

#include <optional>

namespace clang {
class ASTContext;
class Stmt;
} // namespace clang

namespace simdtidy::source {

/// Clang unrolls a loop of this many short passes.
constexpr unsigned MaxUnrolledPasses = 16;

/// For `for (i = 0; i < 4; i++)` and its like, if the body runs straight
/// through but for other such loops. That it leaves the counter alone is not
/// checked.
std::optional<unsigned> passesOf(const clang::Stmt &Loop,
                                 const clang::ASTContext &Ctx);

} // namespace simdtidy::source

#endif
