// Which comments go with the code that a fix removes.
#include "Catalog/Names.h"
#include "Edit/Plan/EditPlan.h"
#include "clang/AST/Stmt.h"

using namespace llvm;

namespace simdtidy::source {

/// Whether a tool reads the comment.
static bool isDirective(StringRef Comment) {
  return Comment.contains("NOLINT") || Comment.contains("clang-format");
}

/// The words for one kind of step, in prose and in intrinsics.
using Stems = std::vector<StringRef>;

static size_t firstOf(const Stems &Kind, StringRef Text) {
  return *min_element(map_range(
      Kind, [&](StringRef Stem) { return Text.find_insensitive(Stem); }));
}

/// The kind of shuffle that the comment mentions first. The word "shuffle" does
/// not count, because people use it for every kind.
static const Stems &subjectOf(StringRef Comment) {
  static const Stems Kinds[] = {
      {"permut"}, {"unpack", "interleav"},
      {"blend"},  {"shift", "sll", "srl", "sra", "alignr"},
      {"insert"}, {"broadcast", "splat", "set1"}};
  return *std::ranges::min_element(
      Kinds, {}, [&](const Stems &Kind) { return firstOf(Kind, Comment); });
}

/// For one that runs up to a statement that is removed.
static void dropComment(PlanBuilder &B, TextRange Comment) {
  const unsigned CodeEnd = B.Plan.Removals.extract(Comment.End).mapped();
  B.Plan.Removals[Comment.Begin] = CodeEnd;
  B.Plan.StaleComments.erase(B.Plan.StaleComments.lower_bound(Comment.Begin),
                             B.Plan.StaleComments.lower_bound(Comment.End));
}

/// New steps in the statement's place start where the comment did.
static void dropCommentBeforeNewSteps(PlanBuilder &B, TextRange Comment,
                                      uint32_t Id) {
  if (auto Added = B.Plan.Insertions.extract({Comment.End, Id})) {
    Added.key().first = Comment.Begin;
    append_range(B.Plan.Insertions[Added.key()], Added.mapped());
  }
  dropComment(B, Comment);
}

/// A comment speaks of the statements from it to the next blank line or
/// comment. It goes if they all do.
static void removeCommentAbove(PlanBuilder &B, uint32_t Id) {
  const ArrayRef<uint32_t> List =
      B.Unit.Scopes[B.Unit.Statements[Id].Scope].Statements;
  const auto Follows = [&](const uint32_t *Each) {
    const TextRange Above = B.Unit.Statements[Each[-1]].Text,
                    Own = B.Unit.Statements[*Each].Text;
    return !Above.empty() && !Own.empty() &&
           B.File.lineStart(Own.Begin) <=
               B.File.nextLine(B.endOfTrailingComment(Above.End));
  };
  const uint32_t *First = lower_bound(List, Id), *End = First + 1;
  const auto Goes = [&](uint32_t Each) {
    return B.Plan.Removals.contains(B.Unit.Statements[Each].Text.Begin);
  };
  const auto WillBeGone = [&](uint32_t Each) {
    const TextRange Text = B.Unit.Statements[Each].Text;
    return Goes(Each) ||
           (B.Earlier.covers(Text.Begin) && B.Earlier.covers(Text.End - 1));
  };
  while (First != List.begin() && Follows(First) && WillBeGone(*First))
    --First;
  while (End != List.end() && Follows(End) && WillBeGone(End[-1]))
    ++End;
  const ArrayRef<uint32_t> Paragraph(First, End);
  const TextRange Comment{B.insertionPoint(*First),
                          B.Unit.Statements[*First].Text.Begin};
  if (Comment.empty() || !all_of(Paragraph, WillBeGone) ||
      isDirective(B.File.text(Comment)))
    return;
  if (!all_of(Paragraph, Goes)) {
    B.Plan.Waits = true;
    return;
  }
  // New steps in its place are what it speaks of now, unless it told of just
  // one stage of those that they replace.
  const auto Inserted = B.Plan.Insertions.lower_bound({Comment.End, 0});
  const auto IsEarlierStage = [&](uint32_t Each) {
    return Each < *First &&
           B.insertionPoint(Each) != B.Unit.Statements[Each].Text.Begin &&
           !isa<clang::DeclStmt>(B.Unit.Statements[Each].Written);
  };
  const bool Moves = any_of(
      Paragraph, [&](uint32_t Each) { return B.Plan.Moved.contains(Each); });
  if (Inserted != B.Plan.Insertions.end() &&
      Inserted->first.first < B.Unit.Statements[Paragraph.back()].Text.End) {
    if (Moves || B.Plan.Lanes.touches(Comment) ||
        none_of(B.Plan.RemovedStatements, IsEarlierStage))
      return;
    return dropCommentBeforeNewSteps(B, Comment, *First);
  }
  // If the code under the comment is only moved, the comment moves with it.
  const bool IsDropped = any_of(B.Plan.Lanes.Dropped, [&](TextRange Row) {
    return Comment.contains(Row);
  });
  if (!IsDropped && Moves) {
    const Statement &To = B.Unit.Statements[B.Plan.MovedTo];
    if (!To.InList || !B.startsLine(To.Text.Begin) ||
        B.indentOf(B.Plan.MovedTo) != B.indentOf(*First))
      return;
    std::vector<std::string> &Lines =
        B.Plan.Insertions[{To.Text.Begin, B.Plan.MovedTo}];
    Lines.insert(Lines.begin(), B.File.text(Comment).rtrim().str());
  }
  dropComment(B, Comment);
}

/// A comment above a statement that goes is outdated, if it speaks of a kind of
/// step that its paragraph had and has no longer.
static void removeOutdatedComment(PlanBuilder &B, uint32_t Id) {
  const TextRange Own = B.Unit.Statements[Id].Text;
  const TextRange Comment{B.insertionPoint(Id), Own.Begin};
  const Stems &Subject = subjectOf(B.File.text(Comment));
  const auto Names = [&](StringRef Text) {
    return firstOf(Subject, Text) != StringRef::npos;
  };
  if (!Names(B.File.text(Comment)) || B.Plan.Lanes.touches(Comment) ||
      isDirective(B.File.text(Comment)))
    return;
  TextRange Paragraph = Own;
  while (!B.endsLine(B.File.nextLine(Paragraph.End)) &&
         B.File.nextLine(Paragraph.End) < B.Unit.Source.Text.End)
    Paragraph.End = B.File.lineEnd(B.File.nextLine(Paragraph.End));
  const auto Stays = [&](const RawToken &Tok) {
    return isIntrinsicName(withoutSimdePrefix(B.File.lexeme(Tok))) &&
           Names(B.File.lexeme(Tok)) &&
           none_of(B.Plan.Changed,
                   [&](TextRange R) { return R.contains(Tok.Range); });
  };
  if (!Names(B.File.text(Paragraph)) ||
      any_of(B.File.tokensIn(Paragraph), Stays) || B.Plan.writes(Names))
    return;
  dropCommentBeforeNewSteps(B, Comment, Id);
}

/// A new step must not come between another statement and its lane comment.
void insertStep(PlanBuilder &B, const Temporary &T, uint32_t Id,
                std::string Text) {
  const auto Found = B.Plan.Lanes.Steps.find(&T);
  const unsigned Begin = B.Unit.Statements[Id].Text.Begin;
  if (Found == B.Plan.Lanes.Steps.end() || !B.startsLine(Begin) ||
      B.File.text({B.insertionPoint(Id), Begin}).contains("NOLINTNEXTLINE"))
    return B.insertBefore(Id, std::move(Text), T.IsConstant && !T.IsDeclared);
  const StepNote &Note = Found->second;
  const bool IsApart = Note.Is == StepNote::InBlock || Note.NextRow == None;
  std::vector<std::string> &Lines =
      B.Plan.Insertions[{IsApart ? Begin : Note.NextRow, Id}];
  Lines.push_back(std::move(Text));
  if (Note.Comment.empty())
    return;
  if (Note.Is == StepNote::Beside) {
    const std::string Whole = B.indentOf(Id) + Lines.back();
    const unsigned End =
        B.With.width(StringRef(Whole).substr(Whole.rfind('\n') + 1));
    Lines.back() +=
        std::string(std::max(Note.Column, End + Note.Gap) - End, ' ') +
        Note.Comment;
  } else if (Note.Is == StepNote::InBlock) {
    B.Plan.Insertions[{Note.NextRow, Id}].push_back(Note.Comment);
  } else {
    Lines.insert(Lines.end() - (Note.Is == StepNote::Above), Note.Comment);
  }
}

/// For the rows that have not gone with their statements.
static void updateLaneComments(PlanBuilder &B) {
  const auto IsGone = [&](TextRange Row) {
    const auto Next = B.Plan.Removals.upper_bound(Row.Begin);
    return (Next != B.Plan.Removals.begin() &&
            std::prev(Next)->second >= Row.End) ||
           B.Earlier.covers(Row.Begin);
  };
  for (const auto &[Row, Labels] : B.Plan.Lanes.Kept) {
    B.Plan.StaleComments.erase(B.File.commentsIn({0, Row.Begin}).back().Begin);
    if (!IsGone(Row) && B.File.text(Row) != Labels)
      B.Plan.Changes.push_back({Row, Labels});
  }
  for (const TextRange Row : B.Plan.Lanes.Dropped) {
    B.Plan.StaleComments.erase(Row.Begin);
    if (!IsGone(Row))
      B.Plan.Removals[Row.Begin] = Row.End;
  }
}

void planComments(PlanBuilder &B) {
  for (const auto Remove : {removeCommentAbove, removeOutdatedComment})
    for (const uint32_t Id : reverse(B.Plan.RemovedStatements))
      if (B.Plan.Removals.contains(B.Unit.Statements[Id].Text.Begin))
        Remove(B, Id);
  updateLaneComments(B);
}

} // namespace simdtidy::source
