// What a unit's text says that its AST does not: the code of other
// configurations and of other instantiations.
#ifndef SIMD_TIDY_LIFT_SYNTAX_SURVEY_H
#define SIMD_TIDY_LIFT_SYNTAX_SURVEY_H

#include "Lift/Lift.h"
#include "Lift/Syntax/OpenTypes.h"
#include "llvm/ADT/DenseSet.h"

namespace simdtidy::source {

/// A place in the text where other builds may do something else.
struct Hazard {
  enum Kind : uint8_t {
    Enter,    ///< An #if.
    Switch,   ///< An #elif or #else.
    Leave,    ///< An #endif.
    Reads,    ///< Unseen code may read the variables called Name, or memory.
    Writes,   ///< It may also write them.
    Copies,   ///< It may also keep a pointer to them, if they are arrays.
    Points,   ///< It may keep one in any case.
    Jumps,    ///< It may jump, to where any variable is read.
    Labelled, ///< It may be jumped to, or do anything else.
  };
  unsigned Offset = 0;
  Kind Is = Enter;
  /// Empty for memory.
  llvm::StringRef Name;
};

/// The use of a macro that other builds define otherwise, with its arguments.
struct VaryingUse {
  TextRange Text;
  /// The expression that it is in this build, if it is just one.
  const clang::Expr *Is = nullptr;
  /// It is part of a type, which the types' own variation covers.
  bool IsType = false;
  /// Its text is a whole operand in every build.
  bool IsDelimited = false;
  /// In some build it reads a variable or memory, or does more.
  bool MustStay = false;
};

struct Survey {
  Survey(const Unit &Source, Sources &Src);

  /// Whether the value or the meaning varies with a template's arguments,
  /// or with a declaration that this build leaves out.
  bool isDependent(const clang::Expr &E) const;
  /// Null if the offset is in none.
  const VaryingUse *varyingAt(unsigned Offset) const;
  /// Whether other builds may have any tokens at all somewhere in the range.
  bool obscures(TextRange Range) const;

  OpenTypes Template;
  /// In the order of the text.
  std::vector<Hazard> Hazards;
  std::vector<VaryingUse> Varying;
  llvm::DenseMap<const clang::Expr *, const VaryingUse *> VaryingExpressions;
  /// Where the AST names each local variable.
  llvm::DenseMap<const clang::VarDecl *, llvm::DenseSet<clang::SourceLocation>>
      References;
  llvm::DenseSet<clang::SourceRange> Dependent;
  /// An #if opens or closes a block that its other branches do not.
  bool Unbalanced = false;
};

} // namespace simdtidy::source

#endif
