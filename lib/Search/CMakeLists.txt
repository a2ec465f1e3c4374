# Only this and Synthesis are hot enough to be worth the longer build of -O2.
simd_tidy_precompile(Hot ${support_headers})
simd_tidy_library(Search PRECOMPILED Hot USES Catalog Cost Graph Support)
foreach(target PrecompiledHot SimdTidySearch)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
