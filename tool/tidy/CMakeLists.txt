# An object library, because nothing refers to the module that it registers.
add_library(SimdTidyModule OBJECT Module.cpp VisibleBuilds.cpp)
target_link_libraries(SimdTidyModule PUBLIC SimdTidyBase SimdTidyAnalysis SimdTidyLastCheck)
target_include_directories(SimdTidyModule PUBLIC .)
