simd_tidy_library(Bugs PRECOMPILED Support USES Exact Execute Interface Support Verify)
