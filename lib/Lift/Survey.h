// What a unit's text says that its AST does not: the code of other
// configurations and of other instantiations.
#ifndef SIMD_TIDY_LIFT_SURVEY_H
#define SIMD_TIDY_LIFT_SURVEY_H

#include "Lift/Lift.h"
#include "llvm/ADT/DenseSet.h"

namespace simdtidy::source {

/// A place in the text where other builds may do something else.
struct Hazard {
  enum Kind : uint8_t {
    Enter,    ///< An #if.
    Switch,   ///< An #elif or #else.
    Leave,    ///< An #endif.
    Reads,    ///< Unseen code may read the variables called Name.
    Writes,   ///< It may also write them, or memory.
    Jumps,    ///< It may jump, to where any variable is read.
    Labelled, ///< It may be jumped to.
  };
  unsigned Offset = 0;
  Kind Is = Enter;
  llvm::StringRef Name;
};

struct Survey {
  Survey(const Unit &Source, Sources &Src);

  /// Whether the value or the meaning varies with a template's arguments.
  bool isDependent(const clang::Expr &E) const;

  /// In the order of the text.
  std::vector<Hazard> Hazards;
  /// Where the AST names each local variable.
  llvm::DenseMap<const clang::VarDecl *, llvm::DenseSet<clang::SourceLocation>>
      References;
  llvm::DenseSet<clang::SourceRange> Dependent;
  /// An #if opens or closes a block that its other branches do not.
  bool Unbalanced = false;
};

} // namespace simdtidy::source

#endif
