#!/usr/bin/env bash
# Runs a command that sees some files and folders as empty:
#   unshare --map-root-user --mount without.sh PATH... -- COMMAND...
# The mounts are the command's own, and end with it.
set -euo pipefail

for ((; $# > 0; )); do
  path=$1
  shift
  if [ "$path" = -- ]; then
    exec "$@"
  elif [ -d "$path" ]; then
    mount -t tmpfs none "$path"
  elif [ -f "$path" ]; then
    mount --bind /dev/null "$path"
  fi
done
