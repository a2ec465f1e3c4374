simd_tidy_library(Equate PRECOMPILED Support USES Exact)

find_library(CADICAL_LIBRARY cadical REQUIRED)
target_link_libraries(SimdTidyEquate PRIVATE ${CADICAL_LIBRARY})
