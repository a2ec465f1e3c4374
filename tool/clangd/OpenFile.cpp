#include "clangd/OpenFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace simdtidy {

OpenFile::OpenFile(std::string Text, std::string Encoding)
    : Text(std::move(Text)), Encoding(std::move(Encoding)) {
  findLines();
}

void OpenFile::findLines() {
  LineStarts = {0};
  for (const auto [Offset, C] : enumerate(Text))
    if (C == '\n')
      LineStarts.push_back(Offset + 1);
}

/// A character counts at its first byte.
unsigned OpenFile::unitsOf(char Byte) const {
  if (isASCII(Byte) || Encoding == "utf-8")
    return 1;
  const unsigned Length = getNumBytesForUTF8(Byte);
  return Length == 4 && Encoding == "utf-16"
             ? 2
             : static_cast<unsigned>(Length > 1);
}

void OpenFile::apply(const json::Object &Change) {
  const json::Object *Range = Change.getObject("range");
  const size_t Begin = Range ? offsetOf(Range->getObject("start")) : 0;
  const size_t End = Range ? offsetOf(Range->getObject("end")) : Text.size();
  Text.replace(Begin, std::max(Begin, End) - Begin,
               Change.getString("text").value_or(""));
  findLines();
}

unsigned OpenFile::offsetOf(const json::Object *Position) const {
  const uint64_t Line = Position ? Position->getInteger("line").value_or(0) : 0;
  if (!Position || Line >= LineStarts.size())
    return Text.size();
  unsigned Offset = LineStarts[Line];
  for (int64_t Left = Position->getInteger("character").value_or(0);
       Offset < Text.size() && Text[Offset] != '\n' &&
       (Left > 0 || unitsOf(Text[Offset]) == 0);
       ++Offset)
    Left -= unitsOf(Text[Offset]);
  return Offset;
}

json::Object OpenFile::positionOf(unsigned Offset) const {
  const auto Start = std::prev(upper_bound(LineStarts, Offset));
  unsigned Column = 0;
  for (const char C : text().slice(*Start, Offset))
    Column += unitsOf(C);
  return json::Object{{"line", Start - LineStarts.begin()},
                      {"character", Column}};
}

std::string pathOfUri(StringRef Uri) {
  Uri.consume_front("file://");
  std::string Path;
  for (std::string Byte; !Uri.empty();) {
    const bool IsEscape = Uri.size() > 2 && Uri.front() == '%' &&
                          tryGetFromHex(Uri.substr(1, 2), Byte);
    Path += IsEscape ? Byte.front() : Uri.front();
    Uri = Uri.drop_front(IsEscape ? 3 : 1);
  }
  return Path;
}

std::string uriOf(StringRef Path) {
  std::string Uri = "file://";
  for (const char C : Path)
    Uri += isAlnum(C) || StringRef("/-._~").contains(C)
               ? std::string(1, C)
               : "%" + toHex(StringRef(&C, 1));
  return Uri;
}

} // namespace simdtidy
