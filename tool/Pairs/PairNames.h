// What a function's name says of its instruction set.
#ifndef SIMD_TIDY_PAIRS_PAIRNAMES_H
#define SIMD_TIDY_PAIRS_PAIRNAMES_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace simdtidy::exact {

/// The likeliest first; the last is the name with no suffix. None unless the
/// name ends in an instruction set's.
std::vector<std::string> referenceNamesOf(llvm::StringRef Name);
/// Whether it has either kind of suffix.
bool mayBeInAPair(llvm::StringRef Name);
/// How well a dispatcher's target suits the function that is verified: its own
/// instruction set best, then plain C.
int rankAsTarget(llvm::StringRef Target, llvm::StringRef Verified);
/// Whether the text has such a suffix anywhere.
bool mentionsInstructionSet(llvm::StringRef Text);

/// "scale" of "ns::scale<4>".
llvm::StringRef identifierOf(llvm::StringRef SourceName);
/// Whether what a user wrote names the function. It may leave out the
/// namespaces, and the template arguments.
bool namesFunction(llvm::StringRef Written, llvm::StringRef SourceName);

} // namespace simdtidy::exact

#endif
