if(NOT TARGET simd-clangd)
  return()
endif()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME install COMMAND Python3::Interpreter -B -m unittest --verbose test_install
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set(environment BUILD=${PROJECT_BINARY_DIR} LLVM_BIN=${LLVM_TOOLS_BINARY_DIR}
  VERSION=${PROJECT_VERSION} PYTHONPATH=${PROJECT_SOURCE_DIR}/test/editor)
set_tests_properties(install PROPERTIES ENVIRONMENT "${environment}" RUN_SERIAL ON)
