// The tests that every candidate must pass, whoever proposed it.
#ifndef SIMD_TIDY_ADVISE_VERDICT_H
#define SIMD_TIDY_ADVISE_VERDICT_H

#include "Advise/Rewrite.h"

namespace simdtidy {

/// Whether the advice is legal, and as written wins on one priced CPU and loses
/// on none. Fills in those costs. IsFree names what removing does not save.
bool winsAsWritten(Advice &A, const Target &T,
                   llvm::function_ref<bool(const Node &)> IsFree);

/// Whether, as written, it overloads a port of the target's later CPU.
bool slowsLaterCpu(const Advice &A, const Target &T,
                   llvm::function_ref<bool(const Node &)> IsFree);

/// Whether it is proved, and is no slower under Clang. Fills in the rest.
bool holdsInContext(Advice &A, const Target &T,
                    llvm::ArrayRef<Surroundings> Contexts);

/// The check that a rewrite belongs to, from its two graphs.
CheckKind classify(const Graph &Before, const Graph &After);

} // namespace simdtidy

#endif
