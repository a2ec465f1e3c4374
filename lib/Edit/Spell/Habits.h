// How a unit's author writes, as far as new code can follow it.
#ifndef SIMD_TIDY_EDIT_SPELL_HABITS_H
#define SIMD_TIDY_EDIT_SPELL_HABITS_H

#include "Edit/Decide/Removal.h"
#include "Edit/Spell/Literals.h"

namespace simdtidy::source {

using NameParts = llvm::SmallVector<std::string, 3>;
/// "row", "in0" for rowIn0 or row_in0.
NameParts partsOfName(llvm::StringRef Name);

class NameStyle {
public:
  explicit NameStyle(const Lifted &Unit);
  std::string spell(llvm::ArrayRef<std::string> Parts, bool IsConstant) const;
  /// Its names call float lanes x, y, z and w.
  bool hasSwizzles() const { return Swizzles; }

private:
  enum Case : uint8_t { Snake, Camel, Pascal };
  Case Usual = Snake;
  /// "k" for kEvenBytes, "k_" for k_even_bytes.
  llvm::StringRef ConstantPrefix;
  bool Swizzles = false;
};

/// From the unit's own tables if it has any, else from its file's.
TableStyle tableStyleOf(const Timeline &Line);

/// Whether most of the unit's intrinsic calls are written f( a ).
bool padsParentheses(const Timeline &Line);

/// Lines may be as long as those that they replace, and as several of their
/// neighbours.
Style styleAround(const Removal &C, const Style &With, const Timeline &Line);

} // namespace simdtidy::source

#endif
