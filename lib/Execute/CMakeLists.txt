simd_tidy_library(Execute PRECOMPILED Support USES Catalog Exact Graph)
