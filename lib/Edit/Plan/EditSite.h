// The text into which a fix goes: its lines, indents and comments.
#ifndef SIMD_TIDY_EDIT_PLAN_EDITSITE_H
#define SIMD_TIDY_EDIT_PLAN_EDITSITE_H

#include "Edit/Plan/Claims.h"
#include "Edit/Print/Layout.h"
#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

struct EditSite {
  EditSite(const Timeline &Line, const Style &With, const Claims &Earlier)
      : Line(Line), Unit(Line.unit()), File(Line.file()), With(With),
        Earlier(Earlier) {}

  /// Whether only blanks stand before, or after, the offset on its line.
  bool startsLine(unsigned Offset) const;
  bool endsLine(unsigned Offset) const;
  std::optional<TextRange> commentAbove(unsigned Offset) const;
  unsigned endOfTrailingComment(unsigned Offset) const;
  unsigned insertionPoint(uint32_t Id) const;
  std::string indentOf(uint32_t Id) const;
  std::string indentStep() const;
  std::string separator(uint32_t Id) const;
  /// A statement that ends in the code, laid out to stand beside another.
  std::string statement(llvm::StringRef Start, const Code &Value,
                        uint32_t Beside) const;

  const Timeline &Line;
  const Lifted &Unit;
  const FileText &File;
  const Style &With;
  const Claims &Earlier;
};

} // namespace simdtidy::source

#endif
