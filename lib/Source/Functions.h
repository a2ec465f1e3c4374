// The functions of a translation unit that are the project's.
#ifndef SIMD_TIDY_SOURCE_FUNCTIONS_H
#define SIMD_TIDY_SOURCE_FUNCTIONS_H

#include "Source/SettledPreamble.h"
#include "Source/Sources.h"
#include "clang/Basic/SourceManager.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace simdtidy::source {

/// The functions, lambdas and instantiations that have a body, in the order of
/// their text. They are those of the context's traversal scope, and those of a
/// preamble that are not settled.
std::vector<const clang::FunctionDecl *> projectFunctions(Sources &Src);

BodyPlace placeOfBody(const clang::FunctionDecl &Function);

/// Orders things as their text stands in the translation unit. That is the same
/// with a preamble and without, which the order of the AST is not.
template <typename Thing, typename Locator>
void sortByText(std::vector<Thing> &All, const clang::SourceManager &SM,
                Locator LocationOf) {
  std::ranges::stable_sort(All, [&](const Thing &A, const Thing &B) {
    return SM.isBeforeInTranslationUnit(SM.getExpansionLoc(LocationOf(A)),
                                        SM.getExpansionLoc(LocationOf(B)));
  });
}

} // namespace simdtidy::source

#endif
