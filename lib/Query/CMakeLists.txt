simd_tidy_library(Query PRECOMPILED Clang USES Edit)
