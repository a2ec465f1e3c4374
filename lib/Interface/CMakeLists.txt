simd_tidy_library(Interface PRECOMPILED Support USES Catalog Graph)
