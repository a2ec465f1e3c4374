// Recognises intrinsics and their types in the AST.
#ifndef SIMD_TIDY_LIFT_SYNTAX_INTRINSICS_H
#define SIMD_TIDY_LIFT_SYNTAX_INTRINSICS_H

#include "Catalog/Catalog.h"
#include "Source/Sources.h"
#include "clang/AST/Type.h"

namespace clang {
class Expr;
class FunctionDecl;
class Stmt;
} // namespace clang

namespace simdtidy::source {

struct IntrinsicCall {
  /// Null for an intrinsic that the catalog lacks.
  const Intrinsic *Row = nullptr;
  /// As written, which for a macro is before it converts them.
  llvm::SmallVector<const clang::Expr *, 4> Arguments;
  /// For an argument of class type that a macro converts: the conversion.
  llvm::SmallVector<const clang::Expr *, 4> Conversions;
  clang::SourceLocation Name;
  /// It changes no value and no memory, as a prefetch does.
  bool IsHint = false;
  bool ThroughSimde = false;
  bool Prefixed = false; ///< Written with SIMDe's own name.
};

/// The call, if the expression is one of a function or macro that the
/// compiler's, SIMDe's or sse2neon's headers define.
std::optional<IntrinsicCall> recogniseIntrinsic(const clang::Expr &E,
                                                Sources &Src);

/// What stands before the intrinsic's own name in the token; nothing if that is
/// some other token, such as an operator.
std::optional<llvm::StringRef> prefixOfIntrinsicAt(clang::SourceLocation Loc,
                                                   Sources &Src);

/// The type of a vector or scalar that a graph can hold.
std::optional<Type> graphType(clang::QualType T, const clang::ASTContext &Ctx);
/// Whether every compiler takes the type for Ty without a cast.
bool isExactly(clang::QualType T, Type Ty, const clang::ASTContext &Ctx);
/// What a pointer points to, or an array's element; null for other types.
clang::QualType pointeeOf(clang::QualType T, const clang::ASTContext &Ctx);
/// The alignment in bytes of what it points to; zero if that has none, as void.
unsigned alignmentBehind(clang::QualType T, const clang::ASTContext &Ctx);
/// Whether the type is a vector, or holds or refers to one.
bool involvesVector(clang::QualType T);
/// The vector that the type is, or that a plain copy of it consists of; else
/// null.
clang::QualType soleVectorOf(clang::QualType T, const clang::ASTContext &Ctx);

/// Whether some expression in it is a vector.
bool hasVector(const clang::Stmt &Body);
/// Whether its result, a parameter or its object involves a vector. Only such a
/// helper is looked into, so simd-clangd keeps only those bodies in headers.
bool handlesVectors(const clang::FunctionDecl &Function);

} // namespace simdtidy::source

#endif
