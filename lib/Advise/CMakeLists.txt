simd_tidy_library(Advise PRECOMPILED Support USES Catalog Combine Cost Graph Interface Prove Search Synthesis)
