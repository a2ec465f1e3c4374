# shellcheck shell=bash
# --confirm compiles what the build does, or says that it cannot.
source_with chain helper >helper.h
sed -i '1i #pragma once' helper.h
cat >a.c <<'END'
#include "helper.h"
#ifndef PASSED_ON
#error
#endif
void run(__m128i *p, int n) {
  for (int i = 0; i < n; ++i)
    p[i] = helper(p[i]);
}
END
figures() { grep -o 'note: .*: better; the loop has.*' out | cut -d';' -f2 | grep .; }
database 'a.c:-O2 -DPASSED_ON'
finds 1 --confirm .
alone=$(figures)

for launcher in 'ccache CCACHE_DIR=x gcc' 'env X=1 gcc' distcc; do
  COMPILER=$launcher database 'a.c:-O2 -Wp,-DPASSED_ON'
  finds 1 --confirm .
  [ "$(figures)" = "$alone" ]
done

# CMake's precompiled header names the project's by its absolute path.
mkdir pch
printf '#pragma GCC system_header\n#include "%s"\n' "$PWD/helper.h" >pch/cmake_pch.h
database "a.c:-O2 -DPASSED_ON -Winvalid-pch -include $PWD/pch/cmake_pch.h"
finds 1 --confirm a.c
[ "$(figures)" = "$alone" ]

database 'a.c:-O2 -DPASSED_ON -DONE' 'a.c:-O2 -DPASSED_ON -DTWO' 'a.c:-O2 -DPASSED_ON -DTHREE'
finds 1 --confirm a.c
[ "$(figures)" = "$alone" ]

printf '#ifndef __clang__\n#error not for this compiler\n#endif\n' >>a.c
refuses 'even without them' --confirm a.c

cp "$SOURCE"/test/lit/cli/Inputs/cheaper-path.c .
finds 1 --confirm=gcc cheaper-path.c -- -O3
has out 'gcc: better'
