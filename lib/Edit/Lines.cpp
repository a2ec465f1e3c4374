// The blanks, line breaks and comments around what a fix adds and removes.
#include "Edit/EditLimits.h"
#include "Edit/Rewrite.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool Rewrite::startsLine(unsigned Offset) const {
  return File.lineStart(Offset) + File.indentAt(Offset).size() == Offset;
}

bool Rewrite::endsLine(unsigned Offset) const {
  const StringRef Rest = File.text({Offset, File.lineEnd(Offset)}).trim();
  return Rest.empty() || (Unit.Source.Macro && Rest == "\\");
}

/// The comment that has the line above the offset's to itself, if any.
std::optional<TextRange> Rewrite::commentAbove(unsigned Offset) const {
  const unsigned Start = File.lineStart(Offset);
  const ArrayRef<TextRange> Before = File.commentsIn({0, Start});
  if (Before.empty() || !startsLine(Before.back().Begin) ||
      File.nextLine(Before.back().End - 1) != Start ||
      !endsLine(Before.back().End))
    return std::nullopt;
  return Before.back();
}

void Rewrite::noteCommentAbove(unsigned Offset) {
  // One that starts further right continues the comment of the line before.
  if (const std::optional<TextRange> Comment = commentAbove(Offset))
    if (File.indentAt(Comment->Begin).size() <= File.indentAt(Offset).size() &&
        !File.text(*Comment).contains("NOLINT"))
      StaleComments.insert(Comment->Begin);
}

/// GCC reads a comment just before a label as leave to fall through.
static bool precedesLabel(TextRange Comment, const FileText &File) {
  const ArrayRef<RawToken> Next = File.tokensIn({Comment.End, ~0U});
  return Next.size() > 1 &&
         (File.word(Next[0]) == "case" || Next[1].Kind == tok::colon);
}

unsigned Rewrite::endOfTrailingComment(unsigned Offset) const {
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

/// A comment that stood in a column after the edited statement stays in it, or
/// as near as the new code allows.
void Rewrite::alignCommentAfter(Change &Edit, unsigned CodeEnd) {
  const StringRef Rest = File.text({CodeEnd, endOfTrailingComment(CodeEnd)});
  const StringRef Gap = Rest.take_while([](char C) { return C == ' '; });
  const StringRef Tail = File.text({Edit.Range.End, CodeEnd});
  if (Gap.size() <= CommentGap || Tail != ";" || Unit.Source.Macro)
    return;
  const std::string New =
      File.text({File.lineStart(Edit.Range.Begin), Edit.Range.Begin}).str() +
      Edit.Text + ";";
  const unsigned End = With.width(StringRef(New).substr(New.rfind('\n') + 1));
  const unsigned Column =
      With.width(File.text({File.lineStart(CodeEnd), CodeEnd})) + Gap.size();
  Edit.Range.End = CodeEnd + Gap.size();
  Edit.Text += ";" + std::string(std::max(Column, End + CommentGap) - End, ' ');
}

/// A call around the edit that was broken just after it is joined again, if it
/// fits now.
void Rewrite::joinLastLine(Change &Edit, const Occurrence &Old) {
  const TextRange Whole = Unit.Statements[Old.Statement].Text;
  const unsigned End = Edit.Range.End, Next = File.nextLine(End);
  if (Whole.empty() || Unit.Source.Macro || Whole.End <= Next ||
      Whole.End > File.lineEnd(Next) ||
      File.text({End, File.lineEnd(End)}) != "," ||
      File.lineStart(Whole.Begin) != File.lineStart(Edit.Range.Begin) ||
      StringRef(Edit.Text).contains('\n'))
    return;
  const StringRef Rest = File.text({Next, File.lineEnd(Next)}).ltrim();
  const StringRef Start =
      File.text({File.lineStart(Whole.Begin), Edit.Range.Begin});
  // One with more calls in it was broken on purpose, or has a fix of its own.
  if (Rest.contains('(') ||
      With.width((Start + Edit.Text + ", " + Rest).str()) > With.ColumnLimit)
    return;
  Edit.Range.End = File.lineEnd(Next) - Rest.size();
  Edit.Text += ", ";
}

void Rewrite::remove(TextRange Whole, bool WithComment) {
  Changed.push_back(Whole);
  noteCommentAbove(Whole.Begin);
  // A comment after several statements is not this one's alone.
  if (WithComment && startsLine(Whole.Begin))
    Whole.End = endOfTrailingComment(Whole.End);
  Removals[Whole.Begin] = Whole.End;
}

std::string Rewrite::indentOf(uint32_t Id) const {
  // A label stands to the left of the code.
  if (isa<LabelStmt>(Unit.Statements[Id].Written) &&
      !Unit.Statements[Id + 1].Text.empty())
    ++Id;
  return File.indentAt(Unit.Statements[Id].Text.Begin).str();
}

/// How much further in than a function its statements stand.
std::string Rewrite::indentStep() const {
  const auto Body = find_if(Unit.Scopes, [](const Scope &S) {
    return S.Braces && !S.Statements.empty();
  });
  const std::string Inner =
      Body == Unit.Scopes.end() ? "" : indentOf(Body->Statements.front());
  const size_t Outer = File.indentAt(Unit.Source.Text.End - 1).size();
  return Inner.size() > Outer ? Inner.substr(Outer) : "  ";
}

/// What stands between the statement and a new one beside it.
std::string Rewrite::separator(uint32_t Id) const {
  return startsLine(Unit.Statements[Id].Text.Begin)
             ? With.Newline + indentOf(Id)
             : " ";
}

/// New code goes above the comments that introduce a statement.
unsigned Rewrite::insertionPoint(uint32_t Id) const {
  unsigned Offset = Unit.Statements[Id].Text.Begin;
  while (startsLine(Offset) && !Unit.Source.Macro) {
    const std::optional<TextRange> Comment = commentAbove(Offset);
    if (!Comment || File.indentAt(Comment->Begin) != File.indentAt(Offset))
      break;
    Offset = Comment->Begin;
  }
  return Offset;
}

void Rewrite::insertBefore(uint32_t Id, std::string Text, bool AboveComments) {
  // A comment that speaks for the next line must stay just above it.
  const unsigned Begin = Unit.Statements[Id].Text.Begin;
  AboveComments |=
      File.text({insertionPoint(Id), Begin}).contains("NOLINTNEXTLINE");
  Insertions[{AboveComments ? insertionPoint(Id) : Begin, Id}].push_back(
      std::move(Text));
}

void Rewrite::insertAfter(uint32_t Id, unsigned End, StringRef Text) {
  const unsigned At = startsLine(Unit.Statements[Id].Text.Begin)
                          ? endOfTrailingComment(End)
                          : End;
  Changes.push_back({{At, At}, separator(Id) + Text.str()});
}

void Rewrite::addBraces(uint32_t Id) {
  const TextRange Text = Unit.Statements[Id].Text;
  const unsigned Open = File.tokenBefore(Text.Begin)->Range.End;
  Changes.push_back({{Open, Open}, " {"});
  if (!startsLine(Text.Begin)) {
    Changes.push_back({{Text.End, Text.End}, " }"});
    return;
  }
  const unsigned Close = endOfTrailingComment(Text.End);
  Changes.push_back(
      {{Close, Close}, With.Newline + File.indentAt(Open).str() + "}"});
}

void Rewrite::placeInsertions() {
  std::set<uint32_t> Braced;
  for (const auto &[Where, Lines] : Insertions) {
    const auto [Offset, Id] = Where;
    if (!Unit.Statements[Id].InList && Braced.insert(Id).second)
      addBraces(Id);
    const std::string Text = join(Lines, separator(Id));
    if (const auto Old = Removals.find(Offset); Old != Removals.end()) {
      Changes.push_back({{Old->first, Old->second}, Text});
      Removals.erase(Old);
    } else {
      const StringRef Own = File.indentAt(Offset);
      Changes.push_back(
          {{Offset, Offset},
           startsLine(Offset)
               ? StringRef(indentOf(Id)).substr(Own.size()).str() + Text +
                     With.Newline + Own.str()
               : Text + " "});
    }
  }
}

/// clang-tidy's clean-up disturbs the next line's indent when an edit ends at
/// the start of a line, so this one runs from token to token where it can.
Change Rewrite::removeLines(TextRange Code) const {
  const unsigned Start = File.lineStart(Code.Begin);
  const unsigned Next = File.nextLine(Code.End);
  const StringRef Indent = File.indentAt(Code.Begin);
  if (File.indentAt(Next) == Indent && !endsLine(Next))
    return {{Code.Begin, static_cast<unsigned>(Next + Indent.size())}, ""};
  if (Start == 0 || Unit.Source.Macro)
    return {{Start, Next}, ""};
  const unsigned Break =
      Start - (File.text().take_front(Start).ends_with("\r\n") ? 2 : 1);
  return {{Break, File.lineEnd(Code.End)}, ""};
}

void Rewrite::placeRemovals() {
  const auto IsBlank = [&](unsigned Begin, unsigned End) {
    return File.text({Begin, End})
        .trim(Unit.Source.Macro ? " \t\r\n\\" : " \t\r\n")
        .empty();
  };
  for (auto Each = Removals.begin(); Each != Removals.end();) {
    TextRange Run{Each->first, Each->second};
    for (++Each; Each != Removals.end() && IsBlank(Run.End, Each->first);
         ++Each)
      Run.End = Each->second;
    if (!endsLine(Run.End)) {
      Run.End += File.text().substr(Run.End).find_first_not_of(" \t");
      Changes.push_back({Run, ""});
      continue;
    }
    if (!startsLine(Run.Begin)) {
      Run.Begin = File.text({0, Run.Begin}).rtrim(" \t").size();
      Changes.push_back({Run, ""});
      continue;
    }
    // No blank line is left beside another, or at the top of a block.
    const StringRef Above = File.text({0, File.lineStart(Run.Begin)});
    const StringRef Gap = Above.drop_front(Above.rtrim().size());
    const unsigned Next = File.nextLine(Run.End);
    if (Next < File.text().size() && endsLine(Next) &&
        (Gap.count('\n') > 1 || Above.rtrim().ends_with("{")))
      Run.End = File.lineEnd(Next);
    Changes.push_back(removeLines(Run));
  }
}

/// Where a macro's backslashes stand in a column, those of a change do too.
void Rewrite::alignBackslashes(Change &Edit) const {
  const auto LineAt = [&](unsigned Offset) {
    return File.text({File.lineStart(Offset), File.lineEnd(Offset)});
  };
  const unsigned Start = File.lineStart(Edit.Range.Begin);
  StringRef Model = LineAt(Start);
  if (!Model.ends_with("\\") && Start > 1)
    Model = LineAt(Start - 2);
  if (!Model.ends_with("  \\") || Edit.Text.empty())
    return;
  const StringRef Before = File.text({Start, Edit.Range.Begin});
  if (LineAt(Edit.Range.End).ends_with("\\")) {
    Edit.Text += File.text({Edit.Range.End, File.lineEnd(Edit.Range.End)});
    Edit.Range.End = File.lineEnd(Edit.Range.End);
  }
  std::string Aligned;
  for (const StringRef Each : split(Edit.Text, '\n')) {
    const bool First = Each.begin() == Edit.Text.data();
    StringRef Code = Each.rtrim('\r');
    Aligned += First ? "" : "\n";
    if (!Code.consume_back("\\")) {
      Aligned += Each;
      continue;
    }
    Code = Code.rtrim();
    const unsigned Used =
        With.width((First ? Before.str() : "") + Code.str()) + 1;
    Aligned += Code;
    Aligned.append(std::max(With.width(Model), Used + 1) - Used, ' ');
    Aligned += Each.ends_with("\r") ? "\\\r" : "\\";
  }
  Edit.Text = Aligned;
}

std::optional<std::vector<Change>> Rewrite::finish() {
  removeComments();
  updateLaneComments();
  placeInsertions();
  placeRemovals();
  std::multimap<TextRange, Change> Ordered;
  for (Change &Each : Changes)
    Ordered.emplace(Each.Range, std::move(Each));
  std::vector<Change> Merged;
  for (Change &Next : make_second_range(Ordered)) {
    if (Merged.empty() || Merged.back().Range.End < Next.Range.Begin) {
      Merged.push_back(std::move(Next));
      continue;
    }
    Change &Last = Merged.back();
    if (Last.Range.End > Next.Range.Begin)
      return std::nullopt;
    Last.Range.End = Next.Range.End;
    Last.Text += Next.Text;
  }
  for (size_t I = 0; Unit.Source.Macro && I < Merged.size(); ++I) {
    const TextRange Range = Merged[I].Range;
    if ((I == 0 ||
         Merged[I - 1].Range.End <=
             File.lineStart(Range.Begin) + File.indentAt(Range.Begin).size()) &&
        (I + 1 == Merged.size() ||
         Merged[I + 1].Range.Begin >= File.lineEnd(Range.End)))
      alignBackslashes(Merged[I]);
  }
  return Merged;
}

} // namespace simdtidy::source
