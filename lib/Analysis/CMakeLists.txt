simd_tidy_library(Analysis PRECOMPILED Clang USES Edit Ceiling)
