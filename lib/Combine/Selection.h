// Selected x86 instructions, free of LLVM's machine classes and register
// copies.
#ifndef SIMD_TIDY_COMBINE_SELECTION_H
#define SIMD_TIDY_COMBINE_SELECTION_H

#include "Graph/Terms.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace simdtidy {

struct SelectedValue {
  enum Kind : uint8_t {
    Undefined,
    Argument,
    Instruction,
    Immediate,
    Constant,
    Node, ///< Of the graph that is being read back.
  };
  Kind Is = Undefined;
  /// Which argument, instruction or node, or the immediate.
  int64_t Number = 0;
  /// Bytes in the register that it is read from; 0 if it is in none.
  unsigned Size = 0;
  bool InMaskRegister = false;
  /// A constant's bytes, which repeat or else are followed by zeros.
  Bytes Value;
  bool Repeats = false;
  /// If not 0, the register is wider than what wrote it and zero from this
  /// byte.
  unsigned ZeroFrom = 0;
};

struct SelectedInstruction {
  /// Of the register form, if the memory operand is a constant.
  unsigned Opcode = 0;
  llvm::StringRef Name;
  unsigned Size = 0; ///< Bytes in the register that it writes.
  llvm::SmallVector<SelectedValue, 3> Operands;
};

struct Selection {
  std::vector<SelectedInstruction> Instructions;
  std::vector<SelectedValue> Results;
  unsigned Constants = 0;
};

/// The parts of an opcode's name: V, PSHUFB, Z256, rmk and no suffix.
struct OpcodeName {
  explicit OpcodeName(llvm::StringRef Name);
  llvm::StringRef Head;     ///< All before the form.
  llvm::StringRef Mnemonic; ///< The same for SSE, VEX and EVEX, at any width.
  llvm::StringRef Form;
  llvm::StringRef Suffix;

  /// "k", "kz" or nothing.
  llvm::StringRef masking() const {
    return Form.drop_until([](char C) { return C == 'k'; });
  }
};

/// For a function that went through pinToRegisters. Nothing if it needs a
/// library call.
std::optional<Selection> describeSelection(const llvm::MachineFunction &MF);

} // namespace simdtidy

#endif
