// From LLVM's IR, as Clang first makes it, to code that can be executed.
#ifndef SIMD_TIDY_TRANSLATE_TRANSLATE_H
#define SIMD_TIDY_TRANSLATE_TRANSLATE_H

#include "Execute/CodeUnit.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace simdtidy::exact {

/// For a path of the debug information: the project's name for the file, or
/// null if it is a system header.
using OwnFileFinder =
    llvm::function_ref<const std::string *(llvm::StringRef Path)>;

/// Inlines intrinsics' wrappers and puts variables in registers, but deletes no
/// access. Then adds each global to the unit. The kept functions stay even if
/// they have been inlined everywhere.
void translate(llvm::Module &IR, llvm::ArrayRef<llvm::StringRef> Kept,
               OwnFileFinder OwnFile, CodeUnit &Into);

/// The same for an open world. Only the named functions keep their bodies, each
/// with its helpers inlined.
void translateIsolated(llvm::Module &IR, llvm::ArrayRef<std::string> Names,
                       CodeUnit &Into);

} // namespace simdtidy::exact

#endif
