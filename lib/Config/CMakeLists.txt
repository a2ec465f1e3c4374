simd_tidy_library(Config PRECOMPILED Support USES Catalog)
