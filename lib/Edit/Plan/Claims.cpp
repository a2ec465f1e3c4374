#include "Edit/Plan/Claims.h"

using namespace llvm;

namespace simdtidy::source {

void Claims::add(const Change &New) {
  Ranges.insert(New.Range);
  for (const StringRef Lexeme : namesIn(New.Text))
    Lexemes.emplace(Lexeme);
}

bool Claims::conflicts(TextRange Range) const {
  // Two edits at one offset have no order.
  const auto Next = Ranges.lower_bound({Range.Begin, 0});
  return (Next != Ranges.end() &&
          (Next->Begin < Range.End || Next->Begin == Range.Begin)) ||
         (Next != Ranges.begin() && std::prev(Next)->End > Range.Begin) ||
         (Outer && Outer->conflicts(Range));
}

bool Claims::covers(unsigned Offset) const {
  const auto Next = Ranges.upper_bound({Offset, ~0U});
  return (Next != Ranges.begin() && std::prev(Next)->contains(Offset)) ||
         (Outer && Outer->covers(Offset));
}

} // namespace simdtidy::source
