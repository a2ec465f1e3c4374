// How new code can refer to a value that the unit already has.
#ifndef SIMD_TIDY_EDIT_SPELL_OPERANDS_H
#define SIMD_TIDY_EDIT_SPELL_OPERANDS_H

#include "Edit/Decide/Removal.h"

namespace simdtidy::source {

/// Where new code goes: in place of a root, or before a statement.
struct Spot {
  /// It may be evaluated at any time from Early to Late.
  Time Early = 0;
  Time Late = 0;
  uint32_t Statement = None;
  uint32_t Block = 0;
  /// The expression that it replaces; empty before a statement.
  Span Replaces;
  /// Where its text goes.
  unsigned Offset = 0;

  static Spot inPlaceOf(const Occurrence &O, const Timeline &Line);
  static Spot before(uint32_t StatementId, const Timeline &Line,
                     const Removal &C);
  bool isRoot() const { return Replaces.End != 0; }
};

/// A variable that holds the value, or else an expression for it.
struct SourceOperand {
  uint32_t Variable = None;
  DefId Holds = None;
  uint32_t Occurrence = None;
  /// The expression is taken from text that goes, and must not be repeated.
  bool Moves = false;
  /// If it is an element that the variable holds or points to: its text, and
  /// what a pointer must hold.
  std::string Element;
  DefId Pointer = None;
};

/// Whether the variable's name is the variable at the spot, in every build.
bool canName(uint32_t Id, const Spot &At, const Timeline &Line);

std::optional<SourceOperand> findOperand(NodeId Value, const Spot &At,
                                         const Timeline &Line,
                                         const Removal &C);
/// The address of a store in a loop that goes, as one pass has it.
std::optional<SourceOperand> findAddressInPass(uint32_t Id, const Spot &At,
                                               const Timeline &Line,
                                               const Removal &C);
llvm::SmallVector<DefId> definitionsReadBy(const SourceOperand &N,
                                           const Timeline &Line);
/// Tells the removal what the name depends on.
void rely(const SourceOperand &On, const Timeline &Line, Removal &C);
/// Its text, on one line and without comments.
std::string textOf(const SourceOperand &N, const Timeline &Line);

} // namespace simdtidy::source

#endif
