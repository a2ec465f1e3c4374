#include "Report/Text.h"
#include "Report/Formats.h"
#include "Report/Json.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace simdtidy {
namespace {

void writeHeading(const Entry &E, unsigned Offset, HighlightColor Colour,
                  StringRef Level, StringRef Message, raw_ostream &Out) {
  Out << formatv("{0}:{1}:{2}: ", printable(shownPath(E.Path)),
                 E.Text->lineOf(Offset), E.Text->columnOf(Offset));
  WithColor(Out, Colour) << Level << ": ";
  Out << printable(Message) << '\n';
}

/// The first line of the place, underlined, and the new code beneath it.
void writeExcerpt(const Entry &E, raw_ostream &Out) {
  const FileRange Place = E.Found.Place;
  const StringRef Lead = E.Text->leadOf(Place.Offset);
  const StringRef Rest = E.Text->bytes()
                             .drop_front(Place.Offset)
                             .take_until([](char C) { return C == '\n'; })
                             .rtrim();
  const std::string Line = (Lead + Rest).str();
  const unsigned Start = widthOf(Lead);
  const unsigned End =
      widthOf(StringRef(Line).take_front(Lead.size() + Place.Length));
  const std::string Number = formatv("{0,5}", E.line());
  const std::string Margin =
      std::string(Number.size(), ' ') + " | " + std::string(Start, ' ');
  Out << Number << " | " << shownSource(Line) << '\n' << Margin;
  WithColor(Out, HighlightColor::String)
      << '^' << std::string(std::max(End, Start + 1) - Start - 1, '~');
  Out << '\n';
  if (E.Found.Replacement.empty())
    return;
  Out << Margin;
  WithColor(Out, HighlightColor::String) << printable(E.Found.Replacement);
  Out << '\n';
}

} // namespace

std::string shownSource(StringRef Source) {
  constexpr unsigned TabStop = 8;
  std::string Expanded;
  for (const char C : Source)
    if (C == '\t')
      Expanded.append(TabStop - Expanded.size() % TabStop, ' ');
    else
      Expanded += C;
  return printable(Expanded);
}

unsigned widthOf(StringRef Source) {
  const std::string Shown = shownSource(Source);
  const int Width = sys::unicode::columnWidthUTF8(Shown);
  return Width < 0 ? Shown.size() : Width;
}

std::string printable(StringRef Text) {
  std::string Result = asUtf8(Text);
  std::ranges::replace_if(
      Result, [](unsigned char C) { return C < ' ' || C == '\x7f'; }, '?');
  return Result;
}

void writeText(const Report &R, raw_ostream &Out) {
  for (const VerifiedPair &Each : R.Verified)
    writeVerdict(Each, Out);
  std::set<uint64_t> Shown;
  for (const Entry &E : R.Entries) {
    writeHeading(
        E, E.Found.Place.Offset, HighlightColor::Warning, "warning",
        formatv("{0} [{1}]", E.Found.Message, nameOf(E.Found.Check)).str(),
        Out);
    // A repeat has only the notes that are about other places.
    const bool IsFirst = Shown.insert(E.Found.Group).second;
    if (IsFirst)
      writeExcerpt(E, Out);
    for (const Note &Remark : E.Found.Notes)
      if (IsFirst || Remark.Offset != E.Found.Place.Offset)
        writeHeading(E, Remark.Offset, HighlightColor::Remark, "note",
                     Remark.Message, Out);
    for (const Confirmation &Result : E.Confirmed)
      writeHeading(E, E.Found.Place.Offset, HighlightColor::Remark, "note",
                   describe(Result), Out);
  }
}

} // namespace simdtidy
