// The values of constants.
#ifndef SIMD_TIDY_LIFT_WALK_CONSTANTS_H
#define SIMD_TIDY_LIFT_WALK_CONSTANTS_H

#include "Graph/Terms.h"
#include "clang/AST/OperationKinds.h"

namespace clang {
class ASTContext;
class Expr;
class QualType;
class VarDecl;
} // namespace clang

namespace simdtidy::source {

/// The bytes of a constant scalar or vector.
std::optional<Bytes> constantBytes(const clang::Expr &E,
                                   const clang::ASTContext &Ctx);
/// Some of the bytes that the variable starts with, if they are constant.
std::optional<Bytes> initialBytes(const clang::VarDecl &Var, int64_t Offset,
                                  unsigned Size, const clang::ASTContext &Ctx);

/// The number as the integer type holds it.
int64_t wrapTo(clang::QualType T, int64_t Number, const clang::ASTContext &Ctx);
/// An operator on wrapped integers; nothing where C leaves it undefined.
std::optional<int64_t> foldIntegers(clang::BinaryOperatorKind Op, int64_t Left,
                                    int64_t Right, bool Signed);

} // namespace simdtidy::source

#endif
