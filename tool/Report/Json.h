// What the reports in JSON share.
#ifndef SIMD_TIDY_REPORT_JSON_H
#define SIMD_TIDY_REPORT_JSON_H

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace simdtidy {

/// Source and paths need not be UTF-8, but JSON must be.
inline std::string asUtf8(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

inline void writeIndented(const llvm::json::Value &Document,
                          llvm::raw_ostream &Out) {
  Out << llvm::formatv("{0:2}\n", Document);
}

/// The result of the function for each item.
llvm::json::Array arrayOf(const auto &Items, auto Convert) {
  llvm::json::Array All;
  for (const auto &Item : Items)
    All.push_back(Convert(Item));
  return All;
}

} // namespace simdtidy

#endif
