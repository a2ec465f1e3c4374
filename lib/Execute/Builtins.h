// The meanings of LLVM's instructions and intrinsics, and of the C library, by
// name. One with no function is not supported.
#ifndef SIMD_TIDY_EXECUTE_BUILTINS_H
#define SIMD_TIDY_EXECUTE_BUILTINS_H

#include "Execute/CodeUnit.h"
#include "llvm/ADT/StringRef.h"

namespace simdtidy::exact {

/// By LLVM's opcode: "add", "fptosi". These are our own:
///   concat   its operands, one after another
///   global   the address of its target
///   cpuid    a question to the processor
///   add.nsw   also sub and mul: signed overflow is undefined
///   pack     a vector of bits as an integer; unpack is the reverse
Builtin findInstruction(llvm::StringRef Opcode);
/// By the name less its types: "llvm.smax", "memcpy".
Builtin findFunction(llvm::StringRef Name);
/// By the name less "llvm.x86." or "llvm.aarch64.".
Builtin findX86Intrinsic(llvm::StringRef Name);
Builtin findArmIntrinsic(llvm::StringRef Name);

/// Does nothing but end the run, with the step's name for the reason.
Builtin unsupportedStep();

} // namespace simdtidy::exact

#endif
