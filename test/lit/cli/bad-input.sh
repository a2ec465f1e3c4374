# shellcheck shell=bash
# Each mistake is named, with exit status 2, and no file changes.
source_with chain f >good.c
{ cat good.c && echo 'int broken = ;'; } >broken.c
cp good.c good.before
cp broken.c broken.before

refuses 'missing.c' --fix missing.c --
has err 'No such file'
refuses "'--fxi'" --fxi good.c --
refuses "unknown check 'simd-nothing'" --fix --checks=simd-nothing good.c --
refuses "unknown CPU 'skylak' (did you mean 'skylake'?)" --fix --cpu=skylak good.c --
refuses "unknown isa 'mmx'" --fix --isa=mmx good.c --
has err 'sse4.1, sse4.2'
refuses "unknown compiler 'icc'" --compiler=icc good.c --
refuses "unknown format 'xml'" --format=xml good.c --
refuses '--fix and --diff' --fix --diff good.c --
refuses 'not a regular expression' --header-filter='(' good.c --
refuses 'expected FILE:LINE' --only=good.c good.c --
refuses 'no/such/fixes.yaml' --export-fixes=no/such/fixes.yaml good.c --
refuses 'broken.c:6:14: error: expected expression' --fix broken.c --
has err '1 file failed'

echo 'int main( {' >plain.c
refuses 'could not analyse plain.c' plain.c --
echo '#include "absent.h"' >includes.c
refuses "'absent.h' file not found" includes.c --
echo 'not source' >notes.txt
refuses 'does not compile one C or C++ file' notes.txt --

chmod a-w good.c
refuses 'read-only' --fix good.c --
cmp good.c good.before
cmp broken.c broken.before

mkdir build
refuses 'holds no compile_commands.json' -p build good.c
refuses 'nowhere' -p nowhere good.c
echo '[{"directory": "/", "file": "a.c", "command": "cc a.c"}' >build/compile_commands.json
refuses 'compile_commands.json' good.c
echo '[{"directory": "/", "file": "a.c"}]' >build/compile_commands.json
refuses 'not a compilation database' -p build good.c
