// The rows of labels in comments, such as "// lo: a0 b0 a1 b1".
#ifndef SIMD_TIDY_LANES_COMMENTROWS_H
#define SIMD_TIDY_LANES_COMMENTROWS_H

#include "Source/FileText.h"

namespace simdtidy::source {

struct CommentRow {
  /// The variable before a colon or an equals sign, if any.
  TextRange Name;
  /// Their number is a power of two.
  std::vector<TextRange> Labels;
  /// The comments that hold it.
  TextRange Comment;
  /// Code stands before it on its line.
  bool IsTrailing = false;
  /// Its comment holds no other line.
  bool IsAlone = true;

  TextRange labels() const { return {Labels.front().Begin, Labels.back().End}; }
};

/// In order. Anything with a word of prose in it is none.
std::vector<CommentRow> findRows(const FileText &File, TextRange Within);

/// "x", "_" and the like, which fit any lane.
bool isWildcard(llvm::StringRef Label);
bool meansZero(llvm::StringRef Label);

} // namespace simdtidy::source

#endif
