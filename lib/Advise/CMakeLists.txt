simd_tidy_library(Advise PRECOMPILED Support USES Catalog Checks Combine Cost Graph Interface Propose Prove Search)
