#include "Lanes/CommentRows.h"
#include "Lanes/LaneLimits.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace simdtidy::source {

bool isWildcard(StringRef Label) {
  return Label.size() <= 3 && all_equal(Label) &&
         StringRef("xX_-?*.").contains(Label.front());
}

bool meansZero(StringRef Label) {
  return Label.size() <= 4 &&
         (Label.trim('0').empty() || Label.equals_insensitive("zero") ||
          Label.trim("zZ").empty());
}

static bool isLabel(StringRef Lexeme) {
  static const Regex Subscripted(R"(^[A-Za-z_][A-Za-z_0-9]*'*(\[[0-9]+\])+$)");
  const auto IsPart = [](char C) {
    return isAlnum(C) || C == '_' || C == '\'';
  };
  if (Lexeme.ends_with("]"))
    return Subscripted.match(Lexeme);
  return isWildcard(Lexeme) || meansZero(Lexeme) ||
         (all_of(Lexeme, IsPart) && Lexeme.size() <= LongestLabel &&
          !Lexeme.starts_with("0x") &&
          (Lexeme.size() == 1 || any_of(Lexeme, isDigit) ||
           (Lexeme.size() == 2 && all_of(Lexeme, isUpper))));
}

/// The words of one line of a comment; none unless all are labels.
static CommentRow parseLine(StringRef Line, const FileText &File) {
  const auto RangeOf = [&](StringRef Part) {
    const unsigned Begin = Part.data() - File.text().data();
    return TextRange{Begin, static_cast<unsigned>(Begin + Part.size())};
  };
  Line = Line.trim();
  Line.consume_back("*/");
  Line = Line.ltrim("/*!<").trim();
  CommentRow Row;
  if (const size_t End = Line.find_first_of(":="); End != StringRef::npos) {
    const StringRef Name = Line.take_front(End).rtrim();
    if (Name.empty() || Name.contains(' '))
      return {};
    Row.Name = RangeOf(Name);
    Line = Line.drop_front(End + 1).ltrim();
  }
  if (Line.starts_with("(") || Line.starts_with("[") || Line.starts_with("{"))
    Line = Line.drop_front().drop_back(StringRef(")]}").contains(Line.back()) &&
                                       Line.size() > 1);
  // A remark may follow.
  if (Line.ends_with(")"))
    Line = Line.split(" (").first;
  SmallVector<StringRef, 32> Lexemes;
  SplitString(Line, Lexemes, " \t,|");
  if (!all_of(Lexemes, isLabel))
    return {};
  append_range(Row.Labels, map_range(Lexemes, RangeOf));
  return Row;
}

static size_t countLabels(ArrayRef<CommentRow> Lines) {
  size_t Count = 0;
  for (const CommentRow &Line : Lines)
    Count += Line.Labels.size();
  return Count;
}

/// A formatter may have wrapped a long row, which then has a line that is no
/// row by itself. Gives the number of lines of the first row.
static size_t linesOfRow(ArrayRef<CommentRow> Lines, const FileText &File) {
  const auto IsWhole = [&](size_t Count) {
    return isPowerOf2_64(countLabels(Lines.take_front(Count)));
  };
  size_t Run = 1;
  while (Run < Lines.size() && Run < MaxLinesOfRow && Lines[Run].Name.empty() &&
         !Lines[Run].IsTrailing &&
         File.nextLine(Lines[Run - 1].labels().End) ==
             File.lineStart(Lines[Run].labels().Begin))
    ++Run;
  const bool IsWrapped = any_of(Lines.take_front(Run), [](const auto &Line) {
    return !isPowerOf2_64(Line.Labels.size());
  });
  if (!IsWrapped)
    return 1;
  for (size_t Count = 2; Count <= Run && !IsWhole(1); ++Count)
    if (IsWhole(Count))
      return Count;
  return IsWhole(Run) ? Run : 1;
}

std::vector<CommentRow> findRows(const FileText &File, TextRange Within) {
  std::vector<CommentRow> Lines;
  for (const TextRange Comment : File.commentsIn(Within)) {
    const StringRef Text = File.text(Comment).rtrim();
    const RawToken *Before = File.tokenBefore(Comment.Begin);
    const RawToken *After = File.tokenFrom(Comment.End);
    if (After && After->Range.Begin < File.lineEnd(Comment.End - 1))
      continue;
    for (const StringRef Line : split(Text, '\n')) {
      CommentRow Row = parseLine(Line, File);
      if (Row.Labels.empty())
        continue;
      Row.Comment = {Comment.Begin,
                     static_cast<unsigned>(Comment.Begin + Text.size())};
      Row.IsAlone = Line.size() == Text.size();
      Row.IsTrailing = Before && Before->Range.End >
                                     File.lineStart(Row.Labels.front().Begin);
      Lines.push_back(std::move(Row));
    }
  }
  std::vector<CommentRow> Rows;
  for (ArrayRef<CommentRow> Left = Lines; !Left.empty();) {
    const size_t Count = linesOfRow(Left, File);
    CommentRow Row = Left.front();
    for (const CommentRow &Next : Left.slice(1, Count - 1)) {
      append_range(Row.Labels, Next.Labels);
      Row.Comment.End = Next.Comment.End;
    }
    Left = Left.drop_front(Count);
    if (isPowerOf2_64(Row.Labels.size()) && Row.Labels.size() >= 2 &&
        Row.Labels.size() <= 64)
      Rows.push_back(std::move(Row));
  }
  return Rows;
}

} // namespace simdtidy::source
