# shellcheck shell=bash
# Floats, loops, branches, aliases, macros, helpers, #if and destructors, mixed at
# random, do the same after --fix. "./dev bench random_programs" runs many more.
exits 0 python3 -B "$SOURCE/test/bench/random_programs.py" --tool "$(command -v simd-tidy)" \
  --files 4 --per-file 40 --seed 2
[ "$(sed -n 's/^changed: //p' out)" -ge 80 ]
# The analysis cannot foresee each warning of each other build.
[ "$(grep 'left out [0-9]' out | grep -vc 'adds a warning.*in the build of')" -eq 0 ]
