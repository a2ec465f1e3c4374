// Whether clangd's own configuration has inlay hints on.
#ifndef SIMD_TIDY_CLANGD_HINTSETTING_H
#define SIMD_TIDY_CLANGD_HINTSETTING_H

#include <string>

namespace simdtidy {

/// Called with a canonical path, before each reply with inlay hints.
inline void (*HintSettingListener)(const std::string &Path,
                                   bool AreOn) = nullptr;

} // namespace simdtidy

#endif
