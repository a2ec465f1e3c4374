# shellcheck shell=bash
# A CMake project that GCC builds, scanned from its root and as part of its build.
mkdir -p project/src project/include
cd project || exit
git init -q .
echo 'build*/' >.gitignore
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(kernels C CXX)
add_library(kernels src/a.c src/b.cpp)
target_include_directories(kernels PRIVATE include)
target_compile_options(kernels PRIVATE -mssse3 -Wall -Werror -fipa-pta)
target_precompile_headers(kernels PRIVATE <stddef.h>)
END
source_with chain shared >include/shared.h
{ echo '#include "shared.h"' && window in_c && echo 'size_t from_pch;'; } >src/a.c
{ echo '#include "shared.h"' && window in_cxx; } >src/b.cpp
{ echo '#include "shared.h"' && window unlisted; } >src/unlisted.c

export CC=gcc CXX=g++
for generator in Ninja 'Unix Makefiles'; do
  rm -rf build
  cmake -B build -G "$generator" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_{C,CXX}_CLANG_TIDY='simd-tidy;--exit-zero' >/dev/null
  cmake --build build >log 2>&1 || { cat log && false; }
  has log 'src/a.c:3:10: warning'
  has log 'src/b.cpp:3:10: warning'
done

finds 4
(cd src && finds 2 a.c)
mv build/compile_commands.json ..
finds 4 -p ..
mv ../compile_commands.json build
exits 0 simd-tidy --fix
cmake --build build >log 2>&1
lacks log warning
