simd_tidy_library(Query PRECOMPILED Clang USES Catalog Cost Edit Graph Propose Prove)
