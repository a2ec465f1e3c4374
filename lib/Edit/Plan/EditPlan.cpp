#include "Edit/Plan/EditPlan.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool EditPlan::writes(function_ref<bool(StringRef)> Test) const {
  return any_of(Replacements,
                [&](const auto &Each) { return Test(Each.second.Flat); }) ||
         any_of(Changes, [&](const Change &Each) { return Test(Each.Text); }) ||
         any_of(Insertions,
                [&](const auto &Each) { return any_of(Each.second, Test); });
}

bool EditPlan::names(StringRef Name) const {
  return writes(
      [&](StringRef Text) { return is_contained(namesIn(Text), Name); });
}

void PlanBuilder::noteCommentAbove(unsigned Offset) {
  // One that starts further right continues the comment of the line before.
  if (const std::optional<TextRange> Comment = commentAbove(Offset))
    if (File.indentAt(Comment->Begin).size() <= File.indentAt(Offset).size() &&
        !File.text(*Comment).contains("NOLINT"))
      Plan.StaleComments.insert(Comment->Begin);
}

void PlanBuilder::remove(TextRange Whole, bool WithComment) {
  Plan.Changed.push_back(Whole);
  noteCommentAbove(Whole.Begin);
  // A comment after several statements is not this one's alone.
  if (WithComment && startsLine(Whole.Begin))
    Whole.End = endOfTrailingComment(Whole.End);
  Plan.Removals[Whole.Begin] = Whole.End;
}

void PlanBuilder::insertBefore(uint32_t Id, std::string Text,
                               bool AboveComments) {
  // A comment that speaks for the next line must stay just above it.
  const unsigned Begin = Unit.Statements[Id].Text.Begin;
  AboveComments |=
      File.text({insertionPoint(Id), Begin}).contains("NOLINTNEXTLINE");
  Plan.Insertions[{AboveComments ? insertionPoint(Id) : Begin, Id}].push_back(
      std::move(Text));
}

void PlanBuilder::insertAfter(uint32_t Id, unsigned End, StringRef Text) {
  const unsigned At = startsLine(Unit.Statements[Id].Text.Begin)
                          ? endOfTrailingComment(End)
                          : End;
  Plan.Changes.push_back({{At, At}, separator(Id) + Text.str()});
}

} // namespace simdtidy::source
