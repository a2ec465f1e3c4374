simd_tidy_library(Scan PRECOMPILED Clang USES Analysis Ceiling)
target_include_directories(SimdTidyScan PUBLIC .. ${CMAKE_CURRENT_BINARY_DIR}/..)
