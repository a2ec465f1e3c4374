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

# Of many like includers, those that use the function are compiled.
mkdir "$HOME/many-$$" && cd "$HOME/many-$$" || exit
source_with chain helper >helper.h
for index in $(seq 8); do printf '#include "helper.h"\nint unrelated_and_rather_long_name%s(int x) { return x * x + 1; }\n' "$index" >"f$index.c"; done
printf '#include "helper.h"\n__m128i f(__m128i a) { return helper(a); }\n' >f5.c
printf '#!/bin/sh\necho "$@" >>"%s/calls"\nexec gcc "$@"\n' "$PWD" >logging-gcc
chmod +x logging-gcc
finds 1 --confirm=./logging-gcc -- -O2
has out 'logging-gcc: better'
[ "$(grep -o 'f[0-9]\.c' calls | sort -u | wc -l)" -eq 3 ]

# CMake lists the command for its precompiled header too.
echo '#include "helper.h"' >pch.c
database f5.c:-O2 'pch.c:-O1 -x c-header'
finds 1 --confirm
has out 'gcc: better'
