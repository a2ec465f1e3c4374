// A type that depends on a template's arguments is *open*. Another
// instantiation may make it a reference, a narrower number, or a class with any
// constructors, conversions and operators. So what this instantiation does with
// it says nothing.
#ifndef SIMD_TIDY_LIFT_SYNTAX_OPENTYPES_H
#define SIMD_TIDY_LIFT_SYNTAX_OPENTYPES_H

#include "Lift/Lift.h"
#include "clang/AST/Type.h"

namespace simdtidy::source {

/// The expression as it is written, without the conversions, constructors and
/// temporaries that the compiler puts around it.
const clang::Expr &withoutConversions(const clang::Expr &E);

/// Nothing is open in a unit that is no instantiation.
class OpenTypes {
public:
  OpenTypes(const Unit &Source, Sources &Src);

  /// Whether its type is open, or it hands an operand to code that a template
  /// argument chooses.
  bool isOpen(const clang::Expr &E) const {
    return !Kinds.empty() && Kinds.lookup(&withoutConversions(E)) == Open;
  }
  bool isOpen(const clang::VarDecl &Var) const {
    return OpenVariables.contains(&Var);
  }
  /// Whether it is a plain pointer to an open type.
  bool pointsToOpen(const clang::Expr &E) const {
    return !Kinds.empty() && Kinds.lookup(&withoutConversions(E)) == Pointer;
  }
  bool returnsOpen() const { return ReturnsOpen; }

private:
  /// Ordered from the most that is known about the type to the least.
  enum Kind : uint8_t { Closed, Pointer, Open };

  static Kind kindOf(clang::QualType InPattern);
  void readPattern(const clang::Stmt &S);
  Kind classify(const clang::Stmt &S);
  Kind classify(const clang::Expr &E, Kind OfOperands);
  void classify(const clang::VarDecl &Var);

  Sources &Src;
  /// The template's own dependent expressions, and its variables' types.
  llvm::DenseMap<clang::SourceRange, const clang::Expr *> Patterns;
  llvm::DenseMap<clang::SourceLocation, clang::QualType> DeclaredTypes;
  llvm::DenseMap<const clang::Expr *, Kind> Kinds;
  /// For variables that are declared with `auto`.
  llvm::DenseMap<const clang::ValueDecl *, Kind> Deduced;
  llvm::DenseSet<const clang::VarDecl *> OpenVariables;
  bool ReturnsOpen = false;
};

} // namespace simdtidy::source

#endif
