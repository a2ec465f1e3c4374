simd_tidy_library(Report PRECOMPILED Support USES Measure Scan Support Verify)
