configure_file(Version.h.in Version.h @ONLY)
configure_file(include/omp.h ${PROJECT_BINARY_DIR}/share/simd-tidy/include/omp.h COPYONLY)

add_subdirectory(Scan)
add_subdirectory(Report)
add_subdirectory(Confirm)
add_subdirectory(Pairs)
add_subdirectory(cli)
add_subdirectory(tidy)
add_subdirectory(plugin)
add_subdirectory(clangd)

add_executable(simd-tidy Main.cpp)
target_link_libraries(simd-tidy PRIVATE SimdTidyCommandLine clang-cpp LLVM)
