simd_tidy_library(Propose PRECOMPILED Support USES Catalog Combine Graph Search Synthesis)
