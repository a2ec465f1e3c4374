simd_tidy_library(Lift PRECOMPILED Clang USES Catalog Graph Interface Lanes Source)
