# simd-tidy with a stopwatch around each call of advise(), for analysis_time.py.
set(advise _ZN8simdtidy6adviseERKNS_5GraphERKNS_11ConstraintsERKNS_6TargetEPN4llvm11raw_ostreamE)
add_executable(simd-tidy-timed EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tool/Main.cpp TimedAdvise.cpp)
target_compile_definitions(simd-tidy-timed PRIVATE ADVISE="${advise}")
target_link_options(simd-tidy-timed PRIVATE LINKER:--wrap=${advise})
target_link_libraries(simd-tidy-timed PRIVATE SimdTidyCommandLine clang-cpp LLVM)

# The last check by itself, for planted_errors.py.
add_executable(simd-tidy-check-edits CheckEdits.cpp)
target_link_libraries(simd-tidy-check-edits PRIVATE SimdTidyLastCheck clang-cpp LLVM)
