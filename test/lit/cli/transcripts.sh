# shellcheck shell=bash
# The README and the tutorial show what their commands print.
follow() { python3 "$SOURCE/test/lit/cli/Inputs/follow.py" "$@"; }

cp -r "$SOURCE/docs" .
cat >dev <<'END'
#!/bin/sh
[ "$1" != run ] || { shift && exec simd-tidy "$@" 2>/dev/null; }
END
chmod +x dev
follow "$SOURCE/README.md"

cd docs/tutorial || exit
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.com
follow "$SOURCE/docs/tutorial.md"
