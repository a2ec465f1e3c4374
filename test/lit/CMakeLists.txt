find_program(LIT_PROGRAM lit REQUIRED HINTS ${LLVM_TOOLS_BINARY_DIR})
add_test(NAME lit COMMAND ${LIT_PROGRAM} --succinct --verbose ${CMAKE_CURRENT_SOURCE_DIR}
  --param build=${PROJECT_BINARY_DIR} --param llvm=${LLVM_TOOLS_BINARY_DIR})
