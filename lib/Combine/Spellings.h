// The ways in which the catalog can write one instruction.
#ifndef SIMD_TIDY_COMBINE_SPELLINGS_H
#define SIMD_TIDY_COMBINE_SPELLINGS_H

#include "Combine/Selection.h"

namespace simdtidy {

struct Spelling {
  const Intrinsic *Row = nullptr;
  /// In the order in which the row takes them.
  llvm::SmallVector<SelectedValue, 4> Operands;
};

/// A call that does what the instruction does, of a row that a fix may name
/// within Allowed. Where there is a choice, it works on vectors of kind Domain
/// and needs the oldest extensions.
std::optional<Spelling> spell(const SelectedInstruction &Step, TypeKind Domain,
                              ExtensionSet Allowed);

/// A bitwise instruction on two earlier values, by their numbers.
struct LogicStep {
  llvm::StringRef Name;
  unsigned A = 0, B = 0;
};

/// Up to three steps that give a vpternlog's truth table; none if it takes
/// more. Its operands are values 0 to 2, and each step gives the next.
llvm::SmallVector<LogicStep, 3> splitTernaryLogic(uint8_t Table);

} // namespace simdtidy

#endif
