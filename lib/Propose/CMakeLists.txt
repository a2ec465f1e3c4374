simd_tidy_library(Propose PRECOMPILED Support USES Catalog Combine Graph Repack Search Synthesis)
