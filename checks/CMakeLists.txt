simd_tidy_library(Checks PRECOMPILED Support USES Catalog Graph Interface Lanes)
target_include_directories(SimdTidyChecks PUBLIC ${PROJECT_SOURCE_DIR})
