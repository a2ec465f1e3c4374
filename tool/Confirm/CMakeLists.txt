simd_tidy_library(Confirm PRECOMPILED Support USES Catalog Config Cost Measure Report Scan Support)
