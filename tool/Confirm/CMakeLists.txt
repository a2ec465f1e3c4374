simd_tidy_library(Confirm PRECOMPILED Support USES Catalog Cost Measure Report Scan Support)
