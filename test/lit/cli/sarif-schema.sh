# shellcheck shell=bash
# The SARIF report is valid, with findings, with failures and with neither.
# REQUIRES: sarif-schema
valid() {
  exits "$1" simd-tidy --format=sarif --
  /usr/bin/python3 -m jsonschema --instance out "$BUILD/sarif-schema.json"
}
valid 0
source_with chain f >'a b.c'
valid 1
echo 'int x = {;' >bad.c
valid 2
