simd_tidy_library(Edit PRECOMPILED Clang USES Catalog Config Graph Interface Lanes Lift Prove Source)
