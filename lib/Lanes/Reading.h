// The one reading that fits a function's lane comments best: what each row is
// about, in which order it lists the lanes, and what its labels stand for.
#ifndef SIMD_TIDY_LANES_READING_H
#define SIMD_TIDY_LANES_READING_H

#include "Lanes/Labels.h"
#include "Lanes/Subjects.h"

namespace simdtidy::source {

struct ReadRow {
  RowSubject About;
  Relation Is = Relation::Beside;
  /// The size of a lane; zero if the row could not be read. A row may list
  /// only the low lanes.
  unsigned Size = 0;
  /// Without wildcards.
  std::vector<LabelClaim> Claims;
  /// It shows one source as it is, and so only introduces labels.
  bool Defines = false;
};

class LaneComments {
public:
  /// Unless an order is given, it takes the one that fits better.
  explicit LaneComments(const Outline &Function,
                        std::optional<bool> HighFirst = std::nullopt);
  LaneComments(const LaneComments &) = delete;

  /// Whether a row is about one of the statement's results.
  bool describe(const OutlineStatement &S) const;
  /// The row as one about a value. Nothing if its lanes are not whole.
  std::optional<ReadRow> readAs(size_t Row, BytesRef Value,
                                unsigned Size) const;
  /// What the author would write for the lane; empty if that is not known.
  std::string labelOf(BytesRef Lane) const;
  /// Where the word's lane starts.
  unsigned offsetOf(size_t Row, unsigned Column, unsigned Size) const {
    return Size * (IsHighFirst ? Rows[Row].Labels.size() - 1 - Column : Column);
  }

  const Outline &Function;
  std::vector<CommentRow> Rows;
  std::vector<RowBlock> Blocks;
  /// One for each row.
  std::vector<ReadRow> Read;
  std::optional<Origins> Sources;
  std::optional<LabelVotes> Votes;
  bool IsHighFirst = false;
  /// The other order fits as well.
  bool IsOrderInDoubt = false;
  /// The author's word for a lane that does not matter.
  llvm::StringRef Wildcard = "_";

private:
  int readAll();
  int scoreOf(size_t Row, const ReadRow &As) const;
  std::vector<ReadRow> readingsOf(size_t Row, RowSubject About,
                                  Relation Is) const;
  bool spellsBytes(size_t Row, BytesRef Value) const;
  std::optional<SourceLane> labelledLane(BytesRef Lane) const;

  /// "x" is a lane's name here, as in "x y z w".
  bool NamesAxes = false;
};

} // namespace simdtidy::source

#endif
