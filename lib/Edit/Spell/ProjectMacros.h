// Writes a call through the project's own macro, where the function does.
#ifndef SIMD_TIDY_EDIT_SPELL_PROJECTMACROS_H
#define SIMD_TIDY_EDIT_SPELL_PROJECTMACROS_H

#include "Edit/Print/Layout.h"
#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

class ProjectMacros {
public:
  /// Finds the macros that the unit uses for one call of an intrinsic, and that
  /// mean the same in every build and all through the unit.
  explicit ProjectMacros(const Timeline &Line);

  /// The call as a use of one of those, or else as it is.
  Code wrap(Code Call) const;

private:
  struct ProjectMacro {
    llvm::StringRef Name;
    llvm::SmallVector<llvm::StringRef, 4> Parameters;
    Code Body;
  };
  std::vector<ProjectMacro> All;
};

} // namespace simdtidy::source

#endif
