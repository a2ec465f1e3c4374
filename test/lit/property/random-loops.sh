# shellcheck shell=bash
# Random loops do the same after --fix, and stay within their buffers.
exits 0 python3 -B "$SOURCE/test/bench/random_loops.py" --tool "$BUILD/bin/simd-tidy" --files 2 --per-file 20
