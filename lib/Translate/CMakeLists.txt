simd_tidy_library(Translate PRECOMPILED IR USES Execute)
