# An object library, because nothing refers to the module that it registers.
add_library(SimdTidyModule OBJECT Module.cpp)
target_link_libraries(SimdTidyModule PUBLIC SimdTidyBase SimdTidyAnalysis)
target_include_directories(SimdTidyModule PUBLIC .)
