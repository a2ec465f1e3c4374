// What a check that reports advice must say: which advice, and in what words.
#ifndef SIMD_TIDY_CHECK_H
#define SIMD_TIDY_CHECK_H

#include "Graph/Roles.h"
#include "Interface/Advice.h"
#include "Interface/Finding.h"

namespace simdtidy {

/// Advice, with its calls sorted.
struct Rewrite {
  Rewrite(const Advice &A, bool IsSynthesised);

  const Advice &A;
  bool IsSynthesised;
  llvm::SmallVector<const Node *, 8> OldOps, NewOps, OldShuffles, NewShuffles;
};

struct SourceNames {
  /// What goes before each intrinsic's name.
  llvm::StringRef Prefix;
  /// The name of the input with that origin; empty if it has none.
  llvm::function_ref<std::string(NodeId)> Of;
};

struct Description {
  std::string Message;
  std::vector<std::string> Notes;
};

/// "two shifts and an or are one _mm_alignr_epi8", and a lane map for each
/// root.
Description describeSteps(const Advice &A, const SourceNames &Names);

struct FixCheck {
  /// It need not rule out what a check of lower precedence covers.
  bool (*Covers)(const Rewrite &);
  Description (*Describe)(const Advice &, const SourceNames &) = describeSteps;
};

#define CHECK(...)
#define FIX_CHECK(Kind, ...) extern const FixCheck Kind##Check;
#include "Interface/Checks.def"

CheckKind classify(const Rewrite &R);

/// All of its finding but the file, the function and the edits.
Finding findingOf(Advice A, const Target &For, FileRange Place,
                  const SourceNames &Names);

} // namespace simdtidy

#endif
