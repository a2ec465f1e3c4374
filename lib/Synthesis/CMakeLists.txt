simd_tidy_library(Synthesis PRECOMPILED Hot USES Catalog Graph Search)
target_compile_options(SimdTidySynthesis PRIVATE $<$<CONFIG:Release>:-O2>)
