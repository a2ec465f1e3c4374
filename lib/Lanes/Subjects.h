// Which values a row of a comment may be about, going by where it stands.
#ifndef SIMD_TIDY_LANES_SUBJECTS_H
#define SIMD_TIDY_LANES_SUBJECTS_H

#include "Lanes/CommentRows.h"
#include "Lanes/Outline.h"

namespace simdtidy::source {

struct RowSubject {
  NodeId Node = NoNode;
  /// The statement that gives it; null if it is only read.
  const OutlineStatement *Of = nullptr;
};

enum class Relation : uint8_t {
  Beside,   ///< The row trails its statement.
  Above,    ///< The rows give the next results, in order.
  Below,    ///< They give the last results.
  Operands, ///< They give what the next statements read.
  /// They give the results that end the paragraph below.
  Outcome,
};

struct Alignment {
  Relation Is = Relation::Beside;
  /// One for each row.
  std::vector<RowSubject> Subjects;
};

/// Rows that are read together: consecutive lines without names, or one row.
struct RowBlock {
  /// The indices of its rows.
  size_t Begin = 0, End = 0;
  /// The likeliest first.
  std::vector<Alignment> Alignments;
  /// Its place leaves no doubt of its subjects, if the function puts its
  /// comments above their statements.
  bool IsTight = false;
};

std::vector<RowBlock> findBlocks(const Outline &Function,
                                 llvm::ArrayRef<CommentRow> Rows);

} // namespace simdtidy::source

#endif
