simd_tidy_library(Analysis PRECOMPILED Clang USES Advise Bugs Catalog Ceiling Checks Compile Config Cost Edit Graph Interface Lanes Lift Source Support)
