simd_tidy_library(Catalog PRECOMPILED Support)

# The rows become one string literal.
file(GLOB row_files CONFIGURE_DEPENDS rows/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${row_files})
set(rows "")
foreach(row_file ${row_files})
  file(READ ${row_file} text)
  string(APPEND rows "${text}")
endforeach()
file(CONFIGURE OUTPUT Rows.inc CONTENT "R\"yaml(@rows@)yaml\"\n" @ONLY)
target_include_directories(SimdTidyCatalog PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
