#include "Edit/Print/Print.h"
#include "Edit/EditLimits.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::source {

namespace {

struct Printout : EditSite {
  const EditPlan &Plan;
  /// Those that no insertion has taken the place of.
  std::map<unsigned, unsigned> Removals;
  std::vector<Change> Changes;
};

} // namespace

/// A comment that stood in a column after the edited statement stays in it, or
/// as near as the new code allows.
static void alignCommentAfter(const EditSite &B, Change &Edit,
                              unsigned CodeEnd) {
  const StringRef Rest =
      B.File.text({CodeEnd, B.endOfTrailingComment(CodeEnd)});
  const StringRef Gap = Rest.take_while([](char C) { return C == ' '; });
  const StringRef Tail = B.File.text({Edit.Range.End, CodeEnd});
  if (Gap.size() <= CommentGap || Tail != ";" || B.Unit.Source.Macro)
    return;
  const std::string New =
      B.File.text({B.File.lineStart(Edit.Range.Begin), Edit.Range.Begin})
          .str() +
      Edit.Text + ";";
  const unsigned End = B.With.width(StringRef(New).substr(New.rfind('\n') + 1));
  const unsigned Column =
      B.With.width(B.File.text({B.File.lineStart(CodeEnd), CodeEnd})) +
      Gap.size();
  Edit.Range.End = CodeEnd + Gap.size();
  Edit.Text += ";" + std::string(std::max(Column, End + CommentGap) - End, ' ');
}

/// A call around the edit that was broken just after it is joined again, if it
/// fits now.
static void joinLastLine(const EditSite &B, Change &Edit,
                         const Occurrence &Old) {
  const TextRange Whole = B.Unit.Statements[Old.Statement].Text;
  const unsigned End = Edit.Range.End, Next = B.File.nextLine(End);
  if (Whole.empty() || B.Unit.Source.Macro || Whole.End <= Next ||
      Whole.End > B.File.lineEnd(Next) ||
      B.File.text({End, B.File.lineEnd(End)}) != "," ||
      B.File.lineStart(Whole.Begin) != B.File.lineStart(Edit.Range.Begin) ||
      StringRef(Edit.Text).contains('\n'))
    return;
  const StringRef Rest = B.File.text({Next, B.File.lineEnd(Next)}).ltrim();
  const StringRef Start =
      B.File.text({B.File.lineStart(Whole.Begin), Edit.Range.Begin});
  // One with more calls in it was broken on purpose, or has a fix of its own.
  if (Rest.contains('(') ||
      B.With.width((Start + Edit.Text + ", " + Rest).str()) >
          B.With.ColumnLimit)
    return;
  Edit.Range.End = B.File.lineEnd(Next) - Rest.size();
  Edit.Text += ", ";
}

static void placeReplacement(Printout &B, const Occurrence &O,
                             const Code &New) {
  unsigned End = O.Text.End;
  for (const RawToken &Tok : B.File.tokensIn({End, B.File.lineEnd(End)}))
    End = Tok.Range.End;
  const StringRef Before =
      B.File.text({B.File.lineStart(O.Text.Begin), O.Text.Begin});
  // A comment after the code needs room too, if it had some.
  const unsigned LineEnd =
      B.Unit.Source.Macro
          ? End
          : std::min(B.endOfTrailingComment(End), B.File.lineEnd(End));
  const bool Fitted =
      B.With.Format &&
      B.With.width(B.File.text({B.File.lineStart(End), LineEnd})) <=
          B.With.ColumnLimit;
  const unsigned Reserved =
      End - O.Text.End +
      (Fitted && LineEnd > End ? 1 + B.File.text({End, LineEnd}).ltrim().size()
                               : 0);
  if (const std::optional<std::string> Below =
          onNextLine(New, Before, Reserved, B.With))
    B.Changes.push_back({{O.Text.Begin - 1, O.Text.End}, *Below});
  else
    B.Changes.push_back({O.Text, layOut(New, Before, Reserved, B.With)});
  alignCommentAfter(B, B.Changes.back(), End);
  joinLastLine(B, B.Changes.back(), O);
}

static void addBraces(Printout &B, uint32_t Id) {
  const TextRange Text = B.Unit.Statements[Id].Text;
  const unsigned Open = B.File.tokenBefore(Text.Begin)->Range.End;
  B.Changes.push_back({{Open, Open}, " {"});
  if (!B.startsLine(Text.Begin)) {
    B.Changes.push_back({{Text.End, Text.End}, " }"});
    return;
  }
  const unsigned Close = B.endOfTrailingComment(Text.End);
  B.Changes.push_back(
      {{Close, Close}, B.With.Newline + B.File.indentAt(Open).str() + "}"});
}

static void placeInsertions(Printout &B) {
  std::set<uint32_t> Braced;
  for (const auto &[Where, Lines] : B.Plan.Insertions) {
    const auto [Offset, Id] = Where;
    if (!B.Unit.Statements[Id].InList && Braced.insert(Id).second)
      addBraces(B, Id);
    const std::string Text = join(Lines, B.separator(Id));
    if (const auto Old = B.Removals.find(Offset); Old != B.Removals.end()) {
      B.Changes.push_back({{Old->first, Old->second}, Text});
      B.Removals.erase(Old);
    } else {
      const StringRef Own = B.File.indentAt(Offset);
      B.Changes.push_back(
          {{Offset, Offset},
           B.startsLine(Offset)
               ? StringRef(B.indentOf(Id)).substr(Own.size()).str() + Text +
                     B.With.Newline + Own.str()
               : Text + " "});
    }
  }
}

/// clang-tidy's clean-up disturbs the next line's indent when an edit ends at
/// the start of a line, so this one runs from token to token where it can.
static Change removeLines(const EditSite &B, TextRange Code) {
  const unsigned Start = B.File.lineStart(Code.Begin);
  const unsigned Next = B.File.nextLine(Code.End);
  const StringRef Indent = B.File.indentAt(Code.Begin);
  if (B.File.indentAt(Next) == Indent && !B.endsLine(Next))
    return {{Code.Begin, static_cast<unsigned>(Next + Indent.size())}, ""};
  if (Start == 0 || B.Unit.Source.Macro)
    return {{Start, Next}, ""};
  const unsigned Break =
      Start - (B.File.text().take_front(Start).ends_with("\r\n") ? 2 : 1);
  return {{Break, B.File.lineEnd(Code.End)}, ""};
}

static void placeRemovals(Printout &B) {
  const auto IsBlank = [&](unsigned Begin, unsigned End) {
    return B.File.text({Begin, End})
        .trim(B.Unit.Source.Macro ? " \t\r\n\\" : " \t\r\n")
        .empty();
  };
  for (auto Each = B.Removals.begin(); Each != B.Removals.end();) {
    TextRange Run{Each->first, Each->second};
    for (++Each; Each != B.Removals.end() && IsBlank(Run.End, Each->first);
         ++Each)
      Run.End = Each->second;
    if (!B.endsLine(Run.End)) {
      Run.End += B.File.text().substr(Run.End).find_first_not_of(" \t");
      B.Changes.push_back({Run, ""});
      continue;
    }
    if (!B.startsLine(Run.Begin)) {
      Run.Begin = B.File.text({0, Run.Begin}).rtrim(" \t").size();
      B.Changes.push_back({Run, ""});
      continue;
    }
    // No blank line is left beside another, or at the top of a block.
    const StringRef Above = B.File.text({0, B.File.lineStart(Run.Begin)});
    const StringRef Gap = Above.drop_front(Above.rtrim().size());
    const unsigned Next = B.File.nextLine(Run.End);
    if (Next < B.File.text().size() && B.endsLine(Next) &&
        (Gap.count('\n') > 1 || Above.rtrim().ends_with("{")))
      Run.End = B.File.lineEnd(Next);
    B.Changes.push_back(removeLines(B, Run));
  }
}

/// Where a macro's backslashes stand in a column, those of a change do too.
static void alignBackslashes(const EditSite &B, Change &Edit) {
  const auto LineAt = [&](unsigned Offset) {
    return B.File.text({B.File.lineStart(Offset), B.File.lineEnd(Offset)});
  };
  const unsigned Start = B.File.lineStart(Edit.Range.Begin);
  StringRef Model = LineAt(Start);
  if (!Model.ends_with("\\") && Start > 1)
    Model = LineAt(Start - 2);
  if (!Model.ends_with("  \\") || Edit.Text.empty())
    return;
  const StringRef Before = B.File.text({Start, Edit.Range.Begin});
  if (LineAt(Edit.Range.End).ends_with("\\")) {
    Edit.Text += B.File.text({Edit.Range.End, B.File.lineEnd(Edit.Range.End)});
    Edit.Range.End = B.File.lineEnd(Edit.Range.End);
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
        B.With.width((First ? Before.str() : "") + Code.str()) + 1;
    Aligned += Code;
    Aligned.append(std::max(B.With.width(Model), Used + 1) - Used, ' ');
    Aligned += Each.ends_with("\r") ? "\\\r" : "\\";
  }
  Edit.Text = Aligned;
}

/// A line that outgrows a macro's backslashes moves them all. So if the macro
/// was as clang-format leaves it, clang-format lays it out again.
static void reformatMacro(const EditSite &B, std::vector<Change> &Changes) {
  const Directive &Definition =
      B.File.directives().in({0, B.Unit.Source.Text.Begin}).back();
  const StringRef Old = B.File.text(Definition.Range).rtrim();
  const TextRange Whole{Definition.Range.Begin,
                        Definition.Range.Begin +
                            static_cast<unsigned>(Old.size())};
  std::string New = Old.str();
  for (const Change &Each : reverse(Changes)) {
    if (!Whole.contains(Each.Range))
      return;
    New.replace(Each.Range.Begin - Whole.Begin,
                Each.Range.End - Each.Range.Begin, Each.Text);
  }
  const auto Widest = [&](StringRef Text) {
    return *max_element(map_to_vector(
        split(Text, '\n'), [&](StringRef Line) { return B.With.width(Line); }));
  };
  const auto Formatted = [&](StringRef Text) {
    return expectedToOptional(
               applyAllReplacements(Text,
                                    clang::format::reformat(
                                        *B.With.Format, Text,
                                        clang::tooling::Range(0, Text.size()))))
        .value_or(Text.str());
  };
  if (Widest(New) > Widest(Old) && Formatted(Old) == Old)
    Changes = {{Whole, Formatted(New)}};
}

std::optional<std::vector<Change>> printPlan(const EditSite &Site,
                                             const EditPlan &Plan) {
  Printout B{Site, Plan, Plan.Removals, Plan.Changes};
  for (const auto &[Old, New] : B.Plan.Replacements)
    placeReplacement(B, *Old, New);
  placeInsertions(B);
  placeRemovals(B);
  std::multimap<TextRange, Change> Ordered;
  for (Change &Each : B.Changes)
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
  for (size_t I = 0; B.Unit.Source.Macro && I < Merged.size(); ++I) {
    const TextRange Range = Merged[I].Range;
    if ((I == 0 ||
         Merged[I - 1].Range.End <= B.File.lineStart(Range.Begin) +
                                        B.File.indentAt(Range.Begin).size()) &&
        (I + 1 == Merged.size() ||
         Merged[I + 1].Range.Begin >= B.File.lineEnd(Range.End)))
      alignBackslashes(B, Merged[I]);
  }
  if (B.Unit.Source.Macro && B.With.Format)
    reformatMacro(B, Merged);
  return Merged;
}

} // namespace simdtidy::source
