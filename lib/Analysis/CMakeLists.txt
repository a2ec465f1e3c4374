simd_tidy_library(Analysis PRECOMPILED Clang USES Advise Catalog Ceiling Checks Config Edit Graph Interface Lanes Lift Source)
