#include "Edit/Print/Layout.h"
#include "Edit/EditLimits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace simdtidy::source {

Code Code::atom(std::string Text, bool Primary) {
  return {std::move(Text), {}, {}, Primary};
}

Code Code::call(const Twine &Name, std::vector<Code> Arguments) {
  const std::string Head = Name.str() + "(";
  std::string Flat =
      Head + join(map_range(Arguments, std::mem_fn(&Code::Flat)), ", ") + ")";
  return {std::move(Flat), Head, std::move(Arguments)};
}

Code Code::parse(StringRef Text, bool Primary) {
  Code Parsed = atom(Text.str(), Primary);
  const size_t Open = Text.find('(');
  if (Open == 0 || Open == StringRef::npos || !Text.ends_with(")") ||
      Text.find_first_of("\"'{") != StringRef::npos)
    return Parsed;
  std::vector<Code> Arguments;
  size_t Start = Open + 1;
  int Depth = 0;
  for (size_t I = Open; I < Text.size(); ++I) {
    Depth += (Text[I] == '(') - (Text[I] == ')');
    if (Depth == 0 && I + 1 < Text.size())
      return Parsed;
    if (Depth == 0 || (Depth == 1 && Text[I] == ',')) {
      Arguments.push_back(parse(Text.slice(Start, I).trim(), true));
      Start = I + 1;
    }
  }
  Parsed.Head = Text.take_front(Open + 1);
  Parsed.Arguments = std::move(Arguments);
  return Parsed;
}

Code Code::parenthesised() const {
  return Primary ? *this : atom("(" + Flat + ")");
}

Code Code::after(const Twine &Prefix) const {
  Code Result = parenthesised();
  Result.Flat = Prefix.str() + Result.Flat;
  Result.Head = Prefix.str() + Result.Head;
  Result.Primary = false;
  return Result;
}

Style::Style(const FileText &File) {
  const StringRef Text = File.text();
  if (Text.substr(File.lineEnd(0)).starts_with("\r"))
    Newline = Text.slice(File.lineEnd(0), File.nextLine(0));
  std::vector<unsigned> Widths;
  for (unsigned Start = 0; Start < Text.size(); Start = File.nextLine(Start))
    Widths.push_back(width(Text.slice(Start, File.lineEnd(Start))));
  sort(Widths, std::greater());
  if (!Widths.empty())
    ColumnLimit =
        std::clamp(Widths[Widths.size() / 100], ColumnLimit, WidestUsualLine);
}

unsigned Style::width(StringRef Text) const {
  Text.consume_front("\xEF\xBB\xBF");
  unsigned Column = 0;
  for (const char C : Text)
    Column += C == '\t' ? TabWidth - (Column % TabWidth) : 1;
  return Column;
}

namespace {

struct Text {
  std::string Written;
  unsigned Column = 0;
  unsigned Lines = 1;
  unsigned Overflow = 0;
  /// The arguments that are themselves broken.
  unsigned Broken = 0;
};

struct Printer {
  Text print(const Code &C, unsigned Column, unsigned Margin,
             unsigned Reserved) const;
  Text printArguments(const Code &C, Text Out, unsigned Margin,
                      unsigned Reserved) const;
  void breakLine(Text &Out, unsigned Column) const;
  std::string head(const Code &C) const;
  std::string flat(const Code &C) const;
  unsigned excess(unsigned Column) const {
    return Column > With.ColumnLimit ? Column - With.ColumnLimit : 0;
  }

  StringRef Indent;
  const Style &With;
};

} // namespace

std::string Printer::head(const Code &C) const {
  std::string Head = StringRef(C.Head).drop_back().rtrim().str();
  Head += With.SpaceBeforeParenthesis ? " (" : "(";
  return With.SpaceInParentheses ? Head + " " : Head;
}

std::string Printer::flat(const Code &C) const {
  if (C.Arguments.empty() ||
      !(With.SpaceBeforeParenthesis || With.SpaceInParentheses))
    return C.Flat;
  const auto Each = [&](const Code &Argument) { return flat(Argument); };
  return head(C) + join(map_range(C.Arguments, Each), ", ") +
         (With.SpaceInParentheses ? " )" : ")");
}

void Printer::breakLine(Text &Out, unsigned Column) const {
  Out.Written += With.Newline + Indent.str();
  Out.Written.append(Column - With.width(Indent), ' ');
  Out.Column = Column;
  ++Out.Lines;
}

/// How many of a table's numbers go on a line: a power of two, as lanes do.
static unsigned rowLength(const Code &C, unsigned Room) {
  if (C.Arguments.size() < 8 ||
      any_of(C.Arguments, [](const Code &A) { return !A.Arguments.empty(); }))
    return 0;
  unsigned Length = bit_floor(C.Arguments.size());
  const auto Fits = [&] {
    unsigned Used = 0;
    for (const auto [I, Argument] : enumerate(C.Arguments)) {
      Used = (I % Length ? Used : 0) + Argument.Flat.size() + 2;
      if (Used > Room)
        return false;
    }
    return true;
  };
  while (Length > 2 && !Fits())
    Length /= 2;
  return Length;
}

Text Printer::printArguments(const Code &C, Text Out, unsigned Margin,
                             unsigned Reserved) const {
  const StringRef Close = With.SpaceInParentheses ? " )" : ")";
  const unsigned Row =
      rowLength(C, With.ColumnLimit - std::min(Margin, With.ColumnLimit));
  const auto Each = [&](const Code &Argument) { return flat(Argument); };
  const bool OnOneLine =
      !excess(Margin + join(map_range(C.Arguments, Each), ", ").size() +
              Close.size() + Reserved);
  bool AfterBroken = false;
  for (const auto [I, Argument] : enumerate(C.Arguments)) {
    const bool Last = I + 1 == C.Arguments.size();
    const unsigned After = Last ? Reserved + Close.size() : 1;
    if (I != 0) {
      const bool Shares =
          OnOneLine ||
          (Row ? I % Row != 0
               : With.PacksArguments && !AfterBroken &&
                     !excess(Out.Column + 1 + flat(Argument).size() + After));
      if (Shares) {
        Out.Written += ' ';
        ++Out.Column;
      } else {
        breakLine(Out, Margin);
      }
    }
    const Text Part = print(Argument, Out.Column, Margin, After);
    AfterBroken = Part.Lines > 1;
    Out.Written += Part.Written + (Last ? Close.str() : ",");
    Out.Column = Part.Column + (Last ? Close.size() : 1);
    Out.Lines += Part.Lines - 1;
    Out.Overflow += Part.Overflow;
    Out.Broken += AfterBroken;
  }
  return Out;
}

/// Margin is the column from which a line that hangs is indented.
Text Printer::print(const Code &C, unsigned Column, unsigned Margin,
                    unsigned Reserved) const {
  const std::string Flat = flat(C);
  const unsigned End = Column + Flat.size();
  if (!excess(End + Reserved) || C.Arguments.empty())
    return {Flat, End, 1, excess(End + Reserved)};
  const std::string Head = head(C);
  const unsigned Inside = Column + Head.size();
  Text Hanging{StringRef(Head).rtrim().str(), Inside, 1, excess(Inside)};
  breakLine(Hanging, Margin + With.Continuation);
  Hanging = printArguments(C, std::move(Hanging), Margin + With.Continuation,
                           Reserved);
  if (!With.AlignsArguments || excess(Inside + 8) ||
      Inside > Margin + DeepestAlignment)
    return Hanging;
  const Text Aligned = printArguments(C, {Head, Inside}, Inside, Reserved);
  return std::tie(Aligned.Overflow, Aligned.Lines, Aligned.Broken) <=
                 std::tie(Hanging.Overflow, Hanging.Lines, Hanging.Broken)
             ? Aligned
             : Hanging;
}

static StringRef indentOf(StringRef Line) { return Line.take_while(isSpace); }

std::string layOut(const Code &C, StringRef Before, unsigned Reserved,
                   const Style &With) {
  const StringRef Indent = indentOf(Before);
  return Printer{Indent, With}
      .print(C, With.width(Before), With.width(Indent), Reserved)
      .Written;
}

std::optional<std::string> onNextLine(const Code &C, StringRef Before,
                                      unsigned Reserved, const Style &With) {
  const Printer Lines{indentOf(Before), With};
  const std::string Flat = Lines.flat(C);
  const unsigned Margin = With.width(Lines.Indent) + With.Continuation;
  if (!Before.ends_with(" = ") ||
      !Lines.excess(With.width(Before) + Flat.size() + Reserved) ||
      Lines.excess(Margin + Flat.size() + Reserved))
    return std::nullopt;
  Text Out;
  Lines.breakLine(Out, Margin);
  return Out.Written + Flat;
}

} // namespace simdtidy::source
