simd_tidy_library(Repack PRECOMPILED Support USES Catalog Graph Search Support)
