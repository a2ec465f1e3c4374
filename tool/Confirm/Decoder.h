// Bytes of x86 code as instructions.
#ifndef SIMD_TIDY_CONFIRM_DECODER_H
#define SIMD_TIDY_CONFIRM_DECODER_H

#include "Confirm/Listing.h"

namespace llvm {
class Triple;
} // namespace llvm

namespace simdtidy {

/// What the linker will put into an instruction.
struct Reference {
  std::string Name;
  bool IsConstant = false;
};
/// By offset in the section.
using References = std::map<uint64_t, Reference>;

class Decoder {
public:
  explicit Decoder(const llvm::Triple &Platform);
  ~Decoder();

  /// Padding is left out. Start is the offset of the bytes in their section.
  std::vector<MachineInstruction> decode(llvm::StringRef Bytes, uint64_t Start,
                                         const References &Patches) const;

private:
  struct Tables;
  std::unique_ptr<Tables> X86;
};

/// The same instruction with a register in place of its memory operand; nothing
/// if it only loads.
std::optional<unsigned> registerFormOf(unsigned Opcode);

} // namespace simdtidy

#endif
