// Calls of single rows, as C functions whose results can be checked.
#ifndef SIMD_TIDY_TEST_CATALOG_CASES_H
#define SIMD_TIDY_TEST_CATALOG_CASES_H

#include "Samples.h"

namespace simdtidy::test {

struct Case {
  const Intrinsic *Row;
  Graph G;
  std::string Name;
};

/// More cases for a row whose controls can vary.
std::vector<Case> casesFor(llvm::function_ref<bool(const Intrinsic &)> Wanted,
                           llvm::ArrayRef<Intrinsic> Rows = catalog());

/// Each takes buffers of 64 bytes: one for the result, then one for each input.
std::string functionsFor(llvm::ArrayRef<Case> Cases, bool Simde = false);

/// Which NaN an operation gives is no part of its meaning.
bool agrees(const Intrinsic &Row, BytesRef Value,
            llvm::function_ref<uint8_t(Byte)> ValueOf,
            llvm::ArrayRef<uint8_t> Actual);

} // namespace simdtidy::test

#endif
