cmake_minimum_required(VERSION 3.20)
# Clang 22 is the compiler that the project is tested with.
find_program(CLANG_22 clang++-22)
if(CLANG_22 AND NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_CXX_COMPILER ${CLANG_22})
endif()
# Most of the time goes in LLVM's own libraries, and -O1 builds much sooner.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "Flags of a release build")
project(simd-tidy VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(Clang 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
include(cmake/Libraries.cmake)

add_subdirectory(lib)
add_subdirectory(tool)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(test)
endif()
