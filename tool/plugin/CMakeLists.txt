# LLVM and Clang come from the clang-tidy that loads it. Loading is what
# registers the checks, so it has no symbol to offer.
add_library(simd-tidy-plugin MODULE)
set_target_properties(simd-tidy-plugin PROPERTIES PREFIX "")
target_link_libraries(simd-tidy-plugin PRIVATE SimdTidyModule)
target_link_options(simd-tidy-plugin PRIVATE LINKER:--exclude-libs,ALL)
