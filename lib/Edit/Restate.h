// The same change, in a form that reads better or that can be written at all.
// The graphs of what these give serve only to edit: they are not proved equal.
#ifndef SIMD_TIDY_EDIT_RESTATE_H
#define SIMD_TIDY_EDIT_RESTATE_H

#include "Interface/Advice.h"
#include "Lift/Callable.h"

namespace simdtidy::source {

/// For advice that would leave `T v = w; v = f(v);`, the same change with the
/// call of f as its root.
std::optional<Advice> withNextAssignment(const Advice &A, const Timeline &Line);

/// With calls of helpers in place of their steps. Nothing if none fits.
std::optional<Advice> withHelpers(const Advice &A,
                                  llvm::ArrayRef<CallableHelper> Helpers);
/// As changes to single steps, which leave the steps between them as they are
/// written. The advice is on one view of a function, and the edits on its plain
/// view. Nothing unless each pass of an unrolled loop needs the same.
std::optional<Advice> inPlace(const Advice &A, const Lifted &Advised,
                              const Timeline &Plain);

} // namespace simdtidy::source

#endif
