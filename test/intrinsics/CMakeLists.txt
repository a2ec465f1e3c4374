# The executor's meaning of each intrinsic, against the processor or qemu.
add_executable(RunWrappers RunWrappers.cpp)
set_target_properties(RunWrappers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(RunWrappers PRIVATE SimdTidyCompile SimdTidyScan clang-cpp LLVM)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(set x86 avx512 neon)
  add_test(NAME intrinsics/${set}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_intrinsics.py ${set}
      $<TARGET_FILE:RunWrappers> ${LLVM_TOOLS_BINARY_DIR}/clang)
endforeach()
