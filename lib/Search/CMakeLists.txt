simd_tidy_library(Search PRECOMPILED Support USES Cost)
