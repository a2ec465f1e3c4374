// A plan as changes to the text, with the blanks and line breaks around them.
#ifndef SIMD_TIDY_EDIT_PRINT_PRINT_H
#define SIMD_TIDY_EDIT_PRINT_PRINT_H

#include "Edit/Plan/EditPlan.h"

namespace simdtidy::source {

/// In order, and apart from each other. Nothing if they would overlap.
std::optional<std::vector<Change>> printPlan(const EditSite &Site,
                                             const EditPlan &Plan);

} // namespace simdtidy::source

#endif
