simd_tidy_library(Prove PRECOMPILED Support USES Graph)

find_path(Z3_INCLUDE_DIR z3++.h REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)
target_include_directories(SimdTidyProve SYSTEM PRIVATE ${Z3_INCLUDE_DIR})
target_link_libraries(SimdTidyProve PRIVATE ${Z3_LIBRARY})
