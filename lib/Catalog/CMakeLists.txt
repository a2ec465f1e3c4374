simd_tidy_library(Catalog PRECOMPILED Support)
