# shellcheck shell=bash
# A folder that is named for an extension caps its files and vouches for its headers.
mkdir SSE2 ssse3 json-ssse3-demo
source_with window f | tee SSE2/a.c ssse3/a.h >json-ssse3-demo/a.h
finds 1 -- -mavx2
has out ssse3/a.h:3
lacks out demo
