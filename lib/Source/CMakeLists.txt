simd_tidy_library(Source PRECOMPILED Clang USES Catalog Support)
