# shellcheck shell=bash
# A file that is saved while it is being scanned is not overwritten. The pipe
# holds the second parse back until the first has read the file.
source_with chain f >a.c
echo '#include "gate.h"' >b.c
mkfifo gate.h
simd-tidy --fix -j1 --no-cache a.c b.c -- >out 2>err &
tool=$!
exec 3>gate.h
echo '// saved meanwhile' >>a.c
cp a.c expected
rm gate.h
touch gate.h
exec 3>&-
status=0
wait $tool || status=$?
[ $status -eq 2 ]
has err 'changed since it was read'
cmp a.c expected
