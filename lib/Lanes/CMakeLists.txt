simd_tidy_library(Lanes PRECOMPILED Support USES Graph Source)
