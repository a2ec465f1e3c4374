// What a fix does to the lane comments of the steps that it replaces.
#ifndef SIMD_TIDY_EDIT_PLAN_LANEPLAN_H
#define SIMD_TIDY_EDIT_PLAN_LANEPLAN_H

#include "Edit/Spell/NewCode.h"

namespace simdtidy::source {

class LaneComments;

/// Where a new step goes, and its lane comment.
struct StepNote {
  enum Placement : uint8_t { Beside, Above, Below, InBlock };
  /// Empty for none.
  std::string Comment;
  Placement Is = Above;
  /// If set, the start of the next statement's own row. The comment goes before
  /// it; so does the step, unless the row is in a block.
  unsigned NextRow = None;
  /// For a trailing comment: the column and the least gap of those around.
  unsigned Column = 0, Gap = 1;
};

struct LanePlan {
  /// The comments on values that are gone.
  std::vector<TextRange> Dropped;
  /// The labels of the rows that stay, each with its true text.
  std::vector<std::pair<TextRange, std::string>> Kept;
  std::map<const Temporary *, StepNote> Steps;

  bool touches(TextRange Text) const;
};

LanePlan planLaneComments(const LaneComments &Comments, const Advice &A,
                          const Removal &C, const NewCode &New,
                          const Lifted &Unit);

} // namespace simdtidy::source

#endif
