// The project's helpers that a fix may call, each with its meaning.
#ifndef SIMD_TIDY_LIFT_VOCABULARY_H
#define SIMD_TIDY_LIFT_VOCABULARY_H

#include "Lift/Timeline.h"

namespace clang {
class Sema;
} // namespace clang

namespace simdtidy::source {

struct Word {
  const clang::FunctionDecl *Function = nullptr;
  /// See Graph/Words.h.
  Graph Code;
  /// Stands for a call of it in new code. Its name is how the unit spells it.
  Intrinsic Row;
  /// A member function's object comes first.
  llvm::SmallVector<clang::QualType, 2> Takes;
  MacroNames Assumes;
};

/// Nothing unless it only computes a vector or a scalar from one or two
/// vectors. The row has no name yet.
std::optional<Word> liftWord(const clang::FunctionDecl &Callee,
                             const Unit &Caller, Sources &Src,
                             FloatModes &Modes, ViewOptions View);

/// The helpers with several steps that the unit calls.
std::vector<Word> wordsCalledBy(const Timeline &Line, FloatModes &Modes);
/// The shuffles that are declared beside those which the unit calls, with the
/// instances of templates that might give one of its values.
std::vector<Word> vocabularyOf(const Timeline &Line, FloatModes &Modes,
                               clang::Sema &Semantics);

} // namespace simdtidy::source

#endif
