find_package(yaml-cpp REQUIRED)
simd_tidy_library(Config PRECOMPILED Support USES Cost)
target_link_libraries(SimdTidyConfig PRIVATE yaml-cpp)
