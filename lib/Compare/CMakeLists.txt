simd_tidy_library(Compare PRECOMPILED Support USES Equate Exact Execute)
