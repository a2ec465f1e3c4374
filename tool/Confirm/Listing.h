// The machine code of an object file, function by function.
#ifndef SIMD_TIDY_CONFIRM_LISTING_H
#define SIMD_TIDY_CONFIRM_LISTING_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace simdtidy {

struct MachineInstruction {
  enum Kind : uint8_t {
    Work,
    Copy, ///< From one vector register to another.
    Zero, ///< Clears a register, whatever it held.
    Ones, ///< Fills one.
    Call,
    Branch, ///< May also go on to the next instruction.
    Jump,
    Exit,
  };
  Kind Is = Work;
  unsigned Opcode = 0;
  /// Without addresses: a branch names a label, and data its symbol.
  std::string Text;
  /// The index of the instruction that it may go to.
  std::optional<unsigned> Target;
  /// One number for all the widths of a register.
  llvm::SmallVector<unsigned, 4> Reads, Writes;
  /// Its memory operand is in a section that is never written.
  bool ReadsConstant = false;
  bool TouchesMemory = false;
  bool WritesVector = false;
  /// It moves a vector to or from the stack.
  bool Spills = false;
  /// What it adds to a general register, if that is a constant.
  uint64_t Stride = 0;
};

struct MachineFunction {
  std::vector<MachineInstruction> Code;
  /// The functions of the source that it has code of, by their plain names.
  std::set<std::string> Sources;

  /// One line for each instruction and each label.
  std::vector<std::string> lines() const;
};

/// By symbol.
using ObjectListing = std::map<std::string, MachineFunction>;

llvm::Expected<ObjectListing> disassemble(llvm::StringRef Bytes);

} // namespace simdtidy

#endif
