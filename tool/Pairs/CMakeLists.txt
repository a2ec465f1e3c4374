simd_tidy_library(Pairs PRECOMPILED Clang
  USES Catalog Compile Config Confirm Cost Edit Execute Measure Report Scan Support Verify)
