simd_tidy_library(Exact PRECOMPILED Support USES Catalog Graph)
