// Points each finding at its check's installed page. clangd's own link would
// lead to LLVM's site, which has no such page.
#ifndef SIMD_TIDY_CLANGD_LINKS_H
#define SIMD_TIDY_CLANGD_LINKS_H

#include "llvm/Support/JSON.h"

namespace simdtidy {

/// For a message to the editor. True if it has changed it.
bool addLinks(llvm::json::Object &Message, llvm::StringRef Manual);

} // namespace simdtidy

#endif
