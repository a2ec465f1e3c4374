// Names for new variables that hide nothing, and that nothing hides.
#ifndef SIMD_TIDY_EDIT_NAMING_FRESHNAMES_H
#define SIMD_TIDY_EDIT_NAMING_FRESHNAMES_H

#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

class FreshNames {
public:
  /// One fix's names, each with the scope that it is visible in.
  using Chosen = std::map<std::string, uint32_t>;

  explicit FreshNames(const Timeline &Line) : Line(Line), Unit(Line.unit()) {}

  /// The first hint that is free, or else the first with a number. The variable
  /// is declared in the block of the statement; anywhere if that is None.
  std::string choose(llvm::ArrayRef<std::string> Hints, uint32_t Statement,
                     Chosen &Own);
  /// For a fix that is written.
  void keep(const Chosen &Own);

private:
  bool isFree(const std::string &Lexeme, uint32_t Scope) const;
  bool isFreeOutside(const std::string &Lexeme) const;
  Span timeOf(uint32_t Scope) const;

  const Timeline &Line;
  const Lifted &Unit;
  std::multimap<std::string, uint32_t> Kept;
  /// By hint, the number up to which its names are all taken.
  llvm::StringMap<unsigned> TakenNumbers;
};

/// The names that mean nothing in the unit once the variables are gone.
std::set<std::string> namesFreedBy(const std::set<uint32_t> &Dropped,
                                   const Timeline &Line);

} // namespace simdtidy::source

#endif
