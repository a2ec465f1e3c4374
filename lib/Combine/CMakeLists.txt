simd_tidy_library(Combine PRECOMPILED IR USES Catalog Cost Graph)
