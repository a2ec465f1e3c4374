// Reads the catalog's YAML. docs/architecture.md describes the keys.
#ifndef SIMD_TIDY_CATALOG_ROWS_H
#define SIMD_TIDY_CATALOG_ROWS_H

#include "Catalog/Catalog.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace simdtidy {

llvm::Expected<std::vector<Intrinsic>> parseRows(llvm::StringRef Yaml);

} // namespace simdtidy

#endif
