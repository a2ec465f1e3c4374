#!/usr/bin/env bash
# Writes the man page, with the options as the program itself describes them:
#   manual_page.sh PROGRAM TEMPLATE PAGE
set -euo pipefail
program=$1 template=$2 page=$3

options() {
  "$program" --help | sed -n '/^OPTIONS:/,$p' | tail -n +2 |
    sed -E -e '/^$/d' -e 's/^([A-Z].*):$/.SS \1/' \
      -e 's/^  (-.*[^ ]) +- (.*)/.TP\n\\fB\1\\fR\n\2/' -e 's/-/\\-/g'
}

options | sed -e '/^@OPTIONS@$/{r /dev/stdin' -e 'd}' "$template" | gzip -9n >"$page"
