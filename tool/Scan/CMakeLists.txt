simd_tidy_library(Scan PRECOMPILED Clang USES Analysis Catalog Ceiling Config Interface Lanes Source Support)
target_include_directories(SimdTidyScan PUBLIC .. ${CMAKE_CURRENT_BINARY_DIR}/..)
