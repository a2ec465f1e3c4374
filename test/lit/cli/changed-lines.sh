# shellcheck shell=bash
# --changed-since and --only choose findings by their lines.
source_with chain in_header >'lib é.h'
{
  echo '#include "lib é.h"'
  chain first
  chain second
} >a.c
refuses 'not a git repository' --changed-since=HEAD --
git init -q .
commit
refuses "cannot find the commit 'nonesuch'" --changed-since=nonesuch --
finds 0 --changed-since=HEAD --

# A renamed file, and a change to a line that only the fix touches.
git mv a.c b.c
sed -i '7s/0xb1/0xB1/' b.c
finds 1 --changed-since=HEAD --
has out b.c:8:
sed -i '4s/0x4e/0x4E/' 'lib é.h'
source_with chain untracked >c.c
finds 3 --changed-since=HEAD --
exits 0 simd-tidy --fix --changed-since=HEAD --
finds 1 --
has out b.c:4:

git checkout -q HEAD -- a.c 'lib é.h'
finds 1 --only=a.c:8 a.c --
refuses 'no finding at a.c:1' --only=a.c:1 a.c --
exits 0 simd-tidy --fix --only=a.c:4 a.c --
finds 2 a.c --
