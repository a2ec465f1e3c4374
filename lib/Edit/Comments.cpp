// Which comments go with the code that a fix removes.
#include "Edit/Rewrite.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::source {

/// Whether a tool reads the comment.
static bool isDirective(StringRef Comment) {
  return Comment.contains("NOLINT") || Comment.contains("clang-format");
}

/// A comment speaks of the statements from it to the next blank line or
/// comment. It goes if they all do.
void Rewrite::removeCommentAbove(uint32_t Id) {
  const ArrayRef<uint32_t> List =
      Unit.Scopes[Unit.Statements[Id].Scope].Statements;
  const auto Follows = [&](const uint32_t *Each) {
    const TextRange Above = Unit.Statements[Each[-1]].Text,
                    Own = Unit.Statements[*Each].Text;
    return !Above.empty() && !Own.empty() &&
           File.lineStart(Own.Begin) <=
               File.nextLine(endOfTrailingComment(Above.End));
  };
  const uint32_t *First = lower_bound(List, Id), *End = First + 1;
  const auto Goes = [&](uint32_t Each) {
    return Removals.contains(Unit.Statements[Each].Text.Begin);
  };
  const auto WillBeGone = [&](uint32_t Each) {
    const TextRange Text = Unit.Statements[Each].Text;
    return Goes(Each) ||
           (Earlier.covers(Text.Begin) && Earlier.covers(Text.End - 1));
  };
  while (First != List.begin() && Follows(First) && WillBeGone(*First))
    --First;
  while (End != List.end() && Follows(End) && WillBeGone(End[-1]))
    ++End;
  const ArrayRef<uint32_t> Paragraph(First, End);
  const TextRange Comment{insertionPoint(*First),
                          Unit.Statements[*First].Text.Begin};
  if (Comment.empty() || !all_of(Paragraph, WillBeGone) ||
      isDirective(File.text(Comment)))
    return;
  if (!all_of(Paragraph, Goes)) {
    Waits = true;
    return;
  }
  // New steps in its place are what it speaks of now.
  const auto Inserted = Insertions.lower_bound({Comment.End, 0});
  if (Inserted != Insertions.end() &&
      Inserted->first.first < Unit.Statements[Paragraph.back()].Text.End)
    return;
  // It follows work that only moves.
  const bool IsDropped = any_of(
      Lanes.Dropped, [&](TextRange Row) { return Comment.contains(Row); });
  if (!IsDropped &&
      any_of(Paragraph, [&](uint32_t Each) { return Moved.contains(Each); })) {
    const Statement &To = Unit.Statements[MovedTo];
    if (!To.InList || !startsLine(To.Text.Begin) ||
        indentOf(MovedTo) != indentOf(*First))
      return;
    std::vector<std::string> &Lines = Insertions[{To.Text.Begin, MovedTo}];
    Lines.insert(Lines.begin(), File.text(Comment).rtrim().str());
  }
  dropComment(Comment);
}

/// The words for one kind of step, in prose and in intrinsics.
using StepWords = std::vector<StringRef>;

static size_t firstOf(const StepWords &Kind, StringRef Text) {
  return *min_element(map_range(
      Kind, [&](StringRef Stem) { return Text.find_insensitive(Stem); }));
}

/// The kind that the comment names first. Prose calls any move a shuffle, so
/// that is none.
static const StepWords &subjectOf(StringRef Comment) {
  static const StepWords Kinds[] = {
      {"permut"}, {"unpack", "interleav"},
      {"blend"},  {"shift", "sll", "srl", "sra", "alignr"},
      {"insert"}, {"broadcast", "splat", "set1"}};
  return *std::ranges::min_element(
      Kinds, {}, [&](const StepWords &Kind) { return firstOf(Kind, Comment); });
}

/// A comment above a statement that goes is outdated, if it speaks of a kind of
/// step that its paragraph had and has no longer.
void Rewrite::removeOutdatedComment(uint32_t Id) {
  const TextRange Own = Unit.Statements[Id].Text;
  const TextRange Comment{insertionPoint(Id), Own.Begin};
  const StepWords &Subject = subjectOf(File.text(Comment));
  const auto Names = [&](StringRef Text) {
    return firstOf(Subject, Text) != StringRef::npos;
  };
  if (!Names(File.text(Comment)) || Lanes.touches(Comment) ||
      isDirective(File.text(Comment)))
    return;
  TextRange Paragraph = Own;
  while (!endsLine(File.nextLine(Paragraph.End)) &&
         File.nextLine(Paragraph.End) < Unit.Source.Text.End)
    Paragraph.End = File.lineEnd(File.nextLine(Paragraph.End));
  const auto Stays = [&](const RawToken &Tok) {
    return File.word(Tok).contains("_mm") && Names(File.word(Tok)) &&
           none_of(Changed, [&](TextRange R) { return R.contains(Tok.Range); });
  };
  if (!Names(File.text(Paragraph)) || any_of(File.tokensIn(Paragraph), Stays) ||
      any_of(Changes, [&](const Change &Each) { return Names(Each.Text); }) ||
      any_of(Insertions,
             [&](const auto &Each) { return any_of(Each.second, Names); }))
    return;
  // New steps in its place start where the comment did.
  if (auto Added = Insertions.extract({Own.Begin, Id})) {
    Added.key().first = Comment.Begin;
    append_range(Insertions[Added.key()], Added.mapped());
  }
  dropComment(Comment);
}

/// For one that runs up to a statement that is removed.
void Rewrite::dropComment(TextRange Comment) {
  const unsigned CodeEnd = Removals.extract(Comment.End).mapped();
  Removals[Comment.Begin] = CodeEnd;
  StaleComments.erase(StaleComments.lower_bound(Comment.Begin),
                      StaleComments.lower_bound(Comment.End));
}

void Rewrite::removeComments() {
  for (const auto Remove :
       {&Rewrite::removeCommentAbove, &Rewrite::removeOutdatedComment})
    for (const uint32_t Id : reverse(RemovedStatements))
      if (Removals.contains(Unit.Statements[Id].Text.Begin))
        (this->*Remove)(Id);
}

/// A new step must not come between another statement and its lane comment.
void Rewrite::insertStep(const Temporary &T, uint32_t Id, std::string Text) {
  const auto Found = Lanes.Steps.find(&T);
  const unsigned Begin = Unit.Statements[Id].Text.Begin;
  if (Found == Lanes.Steps.end() || !startsLine(Begin) ||
      File.text({insertionPoint(Id), Begin}).contains("NOLINTNEXTLINE"))
    return insertBefore(Id, std::move(Text), T.IsConstant && !T.IsDeclared);
  const StepNote &Note = Found->second;
  const bool IsApart = Note.Is == StepNote::InBlock || Note.NextRow == None;
  std::vector<std::string> &Lines =
      Insertions[{IsApart ? Begin : Note.NextRow, Id}];
  Lines.push_back(std::move(Text));
  if (Note.Comment.empty())
    return;
  if (Note.Is == StepNote::Beside) {
    const std::string Whole = indentOf(Id) + Lines.back();
    const unsigned End =
        With.width(StringRef(Whole).substr(Whole.rfind('\n') + 1));
    Lines.back() +=
        std::string(std::max(Note.Column, End + Note.Gap) - End, ' ') +
        Note.Comment;
  } else if (Note.Is == StepNote::InBlock) {
    Insertions[{Note.NextRow, Id}].push_back(Note.Comment);
  } else {
    Lines.insert(Lines.end() - (Note.Is == StepNote::Above), Note.Comment);
  }
}

/// For the rows that have not gone with their statements.
void Rewrite::updateLaneComments() {
  const auto IsGone = [&](TextRange Row) {
    const auto Next = Removals.upper_bound(Row.Begin);
    return (Next != Removals.begin() && std::prev(Next)->second >= Row.End) ||
           Earlier.covers(Row.Begin);
  };
  for (const auto &[Row, Labels] : Lanes.Kept) {
    StaleComments.erase(File.commentsIn({0, Row.Begin}).back().Begin);
    if (!IsGone(Row) && File.text(Row) != Labels)
      Changes.push_back({Row, Labels});
  }
  for (const TextRange Row : Lanes.Dropped) {
    StaleComments.erase(Row.Begin);
    if (!IsGone(Row))
      Removals[Row.Begin] = Row.End;
  }
}

} // namespace simdtidy::source
