#include "Edit/Plan/EditSite.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// GCC takes a comment just before a label as permission to fall through.
static bool precedesLabel(TextRange Comment, const FileText &File) {
  const ArrayRef<RawToken> Next = File.tokensIn({Comment.End, ~0U});
  return Next.size() > 1 &&
         (File.lexeme(Next[0]) == "case" || Next[1].Kind == tok::colon);
}

bool EditSite::startsLine(unsigned Offset) const {
  return File.lineStart(Offset) + File.indentAt(Offset).size() == Offset;
}

bool EditSite::endsLine(unsigned Offset) const {
  const StringRef Rest = File.text({Offset, File.lineEnd(Offset)}).trim();
  return Rest.empty() || (Unit.Source.Macro && Rest == "\\");
}

/// The comment that has the line above the offset's to itself, if any.
std::optional<TextRange> EditSite::commentAbove(unsigned Offset) const {
  const unsigned Start = File.lineStart(Offset);
  const ArrayRef<TextRange> Before = File.commentsIn({0, Start});
  if (Before.empty() || !startsLine(Before.back().Begin) ||
      File.nextLine(Before.back().End - 1) != Start ||
      !endsLine(Before.back().End))
    return std::nullopt;
  return Before.back();
}

unsigned EditSite::endOfTrailingComment(unsigned Offset) const {
  const ArrayRef<TextRange> After = File.commentsIn({Offset, ~0U});
  if (After.empty() || After.front().Begin >= File.lineEnd(Offset) ||
      !File.text({Offset, After.front().Begin}).trim().empty() ||
      !endsLine(After.front().End) || precedesLabel(After.front(), File) ||
      File.text(After.front()).contains("NOLINT"))
    return Offset;
  const auto Column = [&](TextRange C) {
    return C.Begin - File.lineStart(C.Begin);
  };
  TextRange Last = After.front();
  for (const TextRange Next : After.drop_front()) {
    if (!startsLine(Next.Begin) || Column(Next) != Column(Last) ||
        File.lineStart(Next.Begin) != File.nextLine(Last.End - 1) ||
        !endsLine(Next.End) || File.text(Next).contains("NOLINT"))
      break;
    Last = Next;
  }
  return Last.Begin + File.text(Last).rtrim().size();
}

std::string EditSite::indentOf(uint32_t Id) const {
  // A label stands to the left of the code.
  if (isa<LabelStmt>(Unit.Statements[Id].Written) &&
      !Unit.Statements[Id + 1].Text.empty())
    ++Id;
  return File.indentAt(Unit.Statements[Id].Text.Begin).str();
}

/// How much further in than a function its statements stand.
std::string EditSite::indentStep() const {
  const auto Body = find_if(Unit.Scopes, [](const Scope &S) {
    return S.Braces && !S.Statements.empty();
  });
  const std::string Inner =
      Body == Unit.Scopes.end() ? "" : indentOf(Body->Statements.front());
  const size_t Outer = File.indentAt(Unit.Source.Text.End - 1).size();
  return Inner.size() > Outer ? Inner.substr(Outer) : "  ";
}

/// What stands between the statement and a new one beside it.
std::string EditSite::separator(uint32_t Id) const {
  return startsLine(Unit.Statements[Id].Text.Begin)
             ? With.Newline + indentOf(Id)
             : " ";
}

/// New code goes above the comments that introduce a statement.
unsigned EditSite::insertionPoint(uint32_t Id) const {
  unsigned Offset = Unit.Statements[Id].Text.Begin;
  while (startsLine(Offset) && !Unit.Source.Macro) {
    const std::optional<TextRange> Comment = commentAbove(Offset);
    if (!Comment || File.indentAt(Comment->Begin) != File.indentAt(Offset))
      break;
    Offset = Comment->Begin;
  }
  return Offset;
}

std::string EditSite::statement(StringRef Start, const Code &Value,
                                uint32_t Beside) const {
  const std::string Before = indentOf(Beside) + Start.str();
  if (const std::optional<std::string> Below =
          onNextLine(Value, Before, 1, With))
    return Start.rtrim().str() + *Below + ";";
  return Start.str() + layOut(Value, Before, 1, With) + ";";
}

} // namespace simdtidy::source
