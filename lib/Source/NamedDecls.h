// What a declaration needs of others.

#ifndef SIMD_TIDY_SOURCE_NAMEDDECLS_H
#define SIMD_TIDY_SOURCE_NAMEDDECLS_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Decl;
class NamedDecl;
} // namespace clang

namespace simdtidy::source {

/// Each function, variable, field, enumerator and type alias that it names, or
/// calls unseen.
void forEachNamedIn(const clang::Decl &In,
                    llvm::function_ref<void(const clang::NamedDecl &)> Hear);

/// Of a function, or of a variable that lasts. Null if there is none here.
const clang::Decl *definitionOf(const clang::NamedDecl &Named);

} // namespace simdtidy::source

#endif
