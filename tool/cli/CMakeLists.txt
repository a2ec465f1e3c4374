# --explain prints the pages of docs/checks, which are built in.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/simd-*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(rows "")
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  file(READ ${page} text)
  string(APPEND rows "{\"${name}\", R\"page(${text})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT CheckPages.inc CONTENT "@rows@" @ONLY)

simd_tidy_library(CommandLine PRECOMPILED Support USES Config Confirm Interface LastCheck Measure Pairs Query Report Scan Support)
target_include_directories(SimdTidyCommandLine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
