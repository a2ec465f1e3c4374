# shellcheck shell=bash
# A folder is walked, less what git ignores, and a header is reported once.
git init -q .
mkdir -p src include/lib generated
echo generated/ >.gitignore
source_with chain generated >generated/a.c
source_with chain shared >include/lib/shared.h
source_with chain alone >include/lib/alone.h
{ echo 'namespace n {}' && source_with chain cxx; } >include/lib/cxx.h
echo 'needs something else first' >include/lib/fragment.h
for name in a b c d; do
  { echo '#include <lib/shared.h>' && chain $name; } >src/$name.c
done

finds 7 -j1 --no-cache
[ "$(grep -c 'shared.h.*warning' out)" -eq 1 ]
cat out err >serial
finds 7 -j 4 --no-cache
cat out err | cmp - serial
finds 1 generated
finds 5 --header-filter=alone
exits 0 simd-tidy --fix
has err 'fixed 7 findings'
finds 0
