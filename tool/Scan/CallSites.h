// The intrinsic calls in a file's text, whether or not they are compiled.
#ifndef SIMD_TIDY_SCAN_CALLSITES_H
#define SIMD_TIDY_SCAN_CALLSITES_H

#include "Catalog/Names.h"
#include "Scan/FileView.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace simdtidy {

/// Visits the tokens of a text that ends in a null character, less comments.
void forEachToken(llvm::StringRef Text,
                  llvm::function_ref<void(llvm::StringRef)> Visit);

struct Calls {
  /// The offsets of the x86 and SIMDe calls, and of those of NEON.
  std::vector<unsigned> X86, Neon;
  /// Those whose macros, such as __AVX2__, are named.
  ExtensionSet Tested;
};

/// The text ends in a null character. It is read once, however many ask.
const Calls &callsIn(llvm::StringRef Text);

/// The extension for which the compiler defines the macro, as with __SSE4_1__.
std::optional<Extension> extensionOfMacro(llvm::StringRef Name);
/// Whether the macro opens code that does not parse for x86.
bool namesOtherArchitecture(llvm::StringRef Macro);

/// Says for each call which macros hide it, given the inactive range around it.
std::vector<HiddenCall>
explainHidden(llvm::StringRef Text,
              llvm::ArrayRef<std::pair<unsigned, FileRange>> Hidden,
              llvm::function_ref<bool(llvm::StringRef)> IsDefined);

} // namespace simdtidy

#endif
