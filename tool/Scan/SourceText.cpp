#include "Scan/SourceText.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

SourceText::SourceText(std::string Bytes)
    : Bytes(std::move(Bytes)), LineStarts{0} {
  for (const auto [Offset, C] : enumerate(this->Bytes))
    if (C == '\n')
      LineStarts.push_back(Offset + 1);
}

unsigned SourceText::lineOf(unsigned Offset) const {
  return upper_bound(LineStarts, Offset) - LineStarts.begin();
}

unsigned SourceText::startOf(unsigned Line) const {
  return Line <= LineStarts.size() ? LineStarts[Line - 1] : Bytes.size();
}

StringRef SourceText::leadOf(unsigned Offset) const {
  StringRef Lead = bytes().slice(startOf(lineOf(Offset)), Offset);
  Lead.consume_front("\xEF\xBB\xBF");
  return Lead;
}

} // namespace simdtidy
