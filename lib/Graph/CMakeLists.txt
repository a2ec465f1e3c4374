simd_tidy_library(Graph PRECOMPILED Support USES Catalog)
