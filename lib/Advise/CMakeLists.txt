simd_tidy_library(Advise PRECOMPILED Support USES Combine Prove Search)
