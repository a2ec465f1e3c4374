# What every target shares, and how a folder of lib/ becomes a library.

add_library(SimdTidyBase INTERFACE)
target_include_directories(SimdTidyBase INTERFACE ${PROJECT_SOURCE_DIR}/lib)
target_include_directories(SimdTidyBase SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(SimdTidyBase INTERFACE -Wall -Wextra -Wno-missing-field-initializers
  # Clang warns inside libstdc++ 12's stable_sort.
  $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
  $<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>)

# Each flavour of precompiled header is built once and reused.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Empty.cpp CONTENT "")
function(simd_tidy_precompile flavour)
  add_library(Precompiled${flavour} OBJECT ${PROJECT_BINARY_DIR}/Empty.cpp)
  set_target_properties(Precompiled${flavour} PROPERTIES EXCLUDE_FROM_ALL ON)
  target_link_libraries(Precompiled${flavour} PRIVATE SimdTidyBase)
  target_precompile_headers(Precompiled${flavour} PRIVATE ${ARGN})
endfunction()

set(support_headers <llvm/ADT/DenseMap.h> <llvm/ADT/STLExtras.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringMap.h> <llvm/Support/Error.h> <llvm/Support/FormatVariadic.h>
  <deque> <map> <mutex> <set>)
simd_tidy_precompile(Support ${support_headers})
simd_tidy_precompile(IR ${support_headers} <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicsX86.h>
  <llvm/IR/Module.h> <llvm/CodeGen/MachineFunction.h> <llvm/CodeGen/TargetInstrInfo.h>
  <llvm/Target/TargetMachine.h>)
simd_tidy_precompile(Clang ${support_headers} <clang/AST/ASTContext.h> <clang/AST/Attr.h>
  <clang/AST/DynamicRecursiveASTVisitor.h> <clang/AST/ExprCXX.h> <clang/AST/StmtCXX.h>
  <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h> <clang/Lex/Preprocessor.h>)

# Builds this folder's sources as SimdTidy<name>. It may include only the
# libraries after USES, which utils/check_layers.py checks. None links LLVM: the
# plugin must take it from the program that loads it.
function(simd_tidy_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PRECOMPILED" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(SimdTidy${name} STATIC ${sources})
  list(TRANSFORM arg_USES PREPEND SimdTidy)
  target_link_libraries(SimdTidy${name} PUBLIC SimdTidyBase ${arg_USES})
  target_precompile_headers(SimdTidy${name} REUSE_FROM Precompiled${arg_PRECOMPILED})
endfunction()
