# An object library, because nothing refers to the module that it registers.
add_library(SimdTidyChecks OBJECT Checks.cpp)
target_link_libraries(SimdTidyChecks PUBLIC SimdTidyBase SimdTidyAnalysis)
target_include_directories(SimdTidyChecks PUBLIC .)
