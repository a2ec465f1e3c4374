find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

set(suites plugin)
if(TARGET simd-clangd)
  list(APPEND suites clangd lanes neovim agreement safety)
endif()
foreach(suite IN LISTS suites)
  add_test(NAME editor/${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(editor/${suite} PROPERTIES
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};LLVM_BIN=${LLVM_TOOLS_BINARY_DIR}")
endforeach()
