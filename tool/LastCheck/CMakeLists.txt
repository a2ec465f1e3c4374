simd_tidy_library(LastCheck PRECOMPILED Clang
  USES Analysis Catalog Compare Compile Execute Interface Scan Source Translate)
