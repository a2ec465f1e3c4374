simd_tidy_library(Edit PRECOMPILED Clang USES Lift Advise Config)
