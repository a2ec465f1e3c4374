# Every row of the catalog against the real compilers and the real intrinsics.
find_package(GTest REQUIRED)
find_program(SIMD_TIDY_CLANG clang HINTS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(CatalogRowTests ${sources})
set_target_properties(CatalogRowTests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(CatalogRowTests PRIVATE SIMD_TIDY_CLANG="${SIMD_TIDY_CLANG}"
  SIMD_TIDY_SSE2NEON="${PROJECT_BINARY_DIR}/sse2neon/include/sse2neon/sse2neon.h")
target_link_libraries(CatalogRowTests PRIVATE SimdTidyCombine SimdTidyMeasure LLVM GTest::gtest_main)

foreach(suite Meaning Lowering Compiles SimdePortable SimdeOnSse2 SimdeOnNeon Sse2neon
    Neon UnsignedChar)
  add_test(NAME catalog/${suite} COMMAND CatalogRowTests --gtest_filter=${suite}.*)
endforeach()
