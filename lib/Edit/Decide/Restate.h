// The same change, in a form that reads better or that can be written at all.
// The graphs of what these give serve only to edit: they are not proved equal.
#ifndef SIMD_TIDY_EDIT_DECIDE_RESTATE_H
#define SIMD_TIDY_EDIT_DECIDE_RESTATE_H

#include "Interface/Advice.h"
#include "Lift/Views/Callable.h"

namespace simdtidy::source {

/// Those that fit the advice, the best first.
llvm::SmallVector<Advice, 0>
restatementsOf(const Advice &A, const Timeline &Line,
               llvm::ArrayRef<CallableHelper> Helpers);

/// As changes to single steps, which leave the steps between them as they are
/// written. The advice is on one view of a function, and the edits on its plain
/// view. Nothing unless each pass of an unrolled loop needs the same.
std::optional<Advice> inPlace(const Advice &A, const Lifted &Advised,
                              const Timeline &Plain);

} // namespace simdtidy::source

#endif
