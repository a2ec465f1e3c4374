#include "Report/LaneListing.h"
#include "Report/Json.h"
#include "Report/Text.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// One long statement must not push every map off the screen.
constexpr unsigned WidestCode = 72;

/// As --lanes takes it.
std::string typeOf(const ShownValue &Value) {
  return (Value.IsFloat ? "f" : "u") + utostr(Value.Map.Size * 8);
}

struct ListedLine {
  /// Zero for a line that only holds another map.
  unsigned Number = 0;
  std::string Code, Map;
};

/// A statement's maps start at its last line.
void addLines(const ShownStatement &S, const SourceText &Text,
              std::vector<ListedLine> &Lines) {
  const unsigned Indent = widthOf(Text.leadOf(S.Text.Begin));
  unsigned Number = Text.lineOf(S.Text.Begin);
  for (const StringRef Each :
       split(Text.bytes().slice(S.Text.Begin, S.Text.End), '\n')) {
    const std::string Line = shownSource(Each.rtrim());
    const size_t Blanks = Line.size() - StringRef(Line).ltrim().size();
    Lines.push_back({Number++, Line.substr(std::min<size_t>(Blanks, Indent))});
  }
  for (const ShownValue &Value : S.Results) {
    if (Value.Map.Lanes.empty())
      continue;
    if (!Lines.back().Map.empty())
      Lines.emplace_back();
    const bool IsNamed = S.Results.size() > 1 && !Value.Name.empty();
    Lines.back().Map = printable((IsNamed ? Value.Name + " = " : "") +
                                 typeOf(Value) + ": " + Value.Map.str());
  }
}

void writeFunction(const ShownFunction &Function, const FileFindings &File,
                   raw_ostream &Out) {
  std::vector<ListedLine> Lines;
  // What each letter stands for, as far as has been said.
  std::map<StringRef, StringRef> Letters;
  for (const ShownStatement &S : Function.Statements) {
    addLines(S, *File.Text, Lines);
    for (const ShownValue &Value : S.Results)
      for (const StringRef Meaning : Value.Legend)
        if (std::exchange(Letters[Meaning.split(' ').first], Meaning) !=
            Meaning)
          Lines.push_back({.Map = "  " + printable(Meaning)});
  }
  unsigned Column = 0;
  for (const ListedLine &Line : Lines)
    if (!Line.Map.empty() && widthOf(Line.Code) <= WidestCode)
      Column = std::max(Column, widthOf(Line.Code));
  Out << formatv("{0}:{1}: {2}\n", printable(shownPath(File.Path)),
                 File.Text->lineOf(Function.Text.Begin),
                 printable(Function.Name));
  for (auto &[Number, Code, Map] : Lines) {
    Out << formatv("{0,5} | ", Number ? utostr(Number) : "") << Code;
    if (!Map.empty() && widthOf(Code) > Column)
      Out << "\n      | " << std::string(Column + 2, ' ') << Map;
    else if (!Map.empty())
      Out << std::string(Column + 2 - widthOf(Code), ' ') << Map;
    Out << '\n';
  }
}

json::Object valueOf(const ShownValue &Value) {
  json::Object Fields{{"name", asUtf8(Value.Name)}};
  if (!Value.Map.Lanes.empty()) {
    Fields["type"] = typeOf(Value);
    Fields["lanes"] = arrayOf(Value.Map.Lanes, asUtf8);
    Fields["map"] = asUtf8(Value.Map.str());
    Fields["legend"] = arrayOf(Value.Legend, asUtf8);
  }
  if (!Value.Unread.empty())
    Fields["unread"] =
        json::Object{{"bits", Value.UnreadSize * 8}, {"lanes", Value.Unread}};
  return Fields;
}

} // namespace

void writeLanesAsText(const Report &R, raw_ostream &Out) {
  ListSeparator Gap("\n");
  for (const FileFindings &File : R.Scan.Files)
    for (const ShownFunction &Function : File.Lanes)
      writeFunction(Function, File, Out << Gap);
}

void writeLanesAsJson(const Report &R, raw_ostream &Out) {
  json::Array Functions;
  for (const FileFindings &File : R.Scan.Files) {
    const SourceText &Text = *File.Text;
    const auto StatementOf = [&](const ShownStatement &S) {
      return json::Object{{"line", Text.lineOf(S.Text.Begin)},
                          {"column", Text.columnOf(S.Text.Begin)},
                          {"end_line", Text.lineOf(S.Text.End)},
                          {"end_column", Text.columnOf(S.Text.End)},
                          {"moves_lanes", S.MovesLanes},
                          {"results", arrayOf(S.Results, valueOf)}};
    };
    for (const ShownFunction &Each : File.Lanes)
      Functions.push_back(
          json::Object{{"file", asUtf8(relativePath(File.Path, R.Root))},
                       {"line", Text.lineOf(Each.Text.Begin)},
                       {"function", asUtf8(Each.Name)},
                       {"statements", arrayOf(Each.Statements, StatementOf)}});
  }
  writeIndented(
      json::Object{{"version", 1}, {"functions", std::move(Functions)}}, Out);
}

} // namespace simdtidy
