# shellcheck shell=bash
# The last check catches errors that are planted in real fixes. "./dev bench
# planted_errors" plants many more.
exits 0 python3 -B "$SOURCE/test/bench/planted_errors.py" --tools "$BUILD/bin" --files 2 --per-file 20
[ "$(sed -n 's/^| all | \([0-9]*\) .*/\1/p' out)" -ge 20 ]
