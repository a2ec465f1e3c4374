simd_tidy_library(Analysis PRECOMPILED Clang USES Advise Catalog Ceiling Checks Config Cost Edit Graph Interface Lanes Lift Source)
