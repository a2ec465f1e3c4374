// Text for a terminal.
#ifndef SIMD_TIDY_REPORT_TEXT_H
#define SIMD_TIDY_REPORT_TEXT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace simdtidy {

/// The text on one line, in UTF-8, with '?' for each control character.
std::string printable(llvm::StringRef Text);
/// The same for a line of source, with tabs as spaces; and its columns.
std::string shownSource(llvm::StringRef Source);
unsigned widthOf(llvm::StringRef Source);

} // namespace simdtidy

#endif
