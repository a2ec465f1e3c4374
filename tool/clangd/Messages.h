// The parts of the protocol's messages.

#ifndef SIMD_TIDY_CLANGD_MESSAGES_H
#define SIMD_TIDY_CLANGD_MESSAGES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"

namespace simdtidy {

/// Empty unless the text is a JSON object.
llvm::json::Object objectOf(llvm::StringRef Text);
/// Null unless each of the keys leads to an object.
const llvm::json::Object *objectAt(const llvm::json::Object &From,
                                   llvm::ArrayRef<llvm::StringRef> Keys);
/// Of the document that the parameters name; canonical.
std::string pathIn(const llvm::json::Object &Parameters);
/// As JSON.
std::string idOf(const llvm::json::Object &Message);

} // namespace simdtidy

#endif
