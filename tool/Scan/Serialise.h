// A parse's result to bytes and back.
#ifndef SIMD_TIDY_SCAN_SERIALISE_H
#define SIMD_TIDY_SCAN_SERIALISE_H

#include "Scan/FileView.h"

namespace simdtidy {

std::string serialise(const FileView &View);
/// All that is cached, under a checksum.
std::string serialise(const UnitResult &Result);
/// Nothing if the bytes are damaged.
std::optional<UnitResult> deserialise(llvm::StringRef Bytes);

} // namespace simdtidy

#endif
