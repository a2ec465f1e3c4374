simd_tidy_library(Compile PRECOMPILED Clang USES Execute Translate)
