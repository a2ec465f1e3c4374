# shellcheck shell=bash
# A file that the build does not compile may fail without failing the run.
mkdir -p src arm/neon fuzz
source_with chain listed >src/a.c
source_with chain borrowed >src/b.c
echo '#include <no_such_header.h>' | tee arm/neon/{x,y}.c >fuzz/z.c
{ echo 'sample first(void);' && source_with chain f; } >src/fragment.h
database src/a.c:-O2

finds 2
has err '4 files skipped'
has err 'arm/neon/ (2), fuzz/ (1), src/ (1); see --list-skipped'
lacks err no_such_header
finds 2 --list-skipped
has err 'the same in 2 more files: arm/neon/y.c, fuzz/z.c'
has err "'no_such_header.h' file not found"
exits 1 simd-tidy --format=json
jq -e '.failures == [] and (.skipped | length) == 4 and .skipped[0].file == "arm/neon/x.c" and
  (.skipped[0].errors[0] | contains("no_such_header"))' out
finds 0 fuzz
exits 0 simd-tidy --fix

# Many folders still take one line.
for n in $(seq 30); do mkdir -p "ports/$n" && cp fuzz/z.c "ports/$n"; done
finds 0
has err 'ports/ (30)'
[ "$(wc -l <err)" -eq 2 ]

refuses 'could not analyse fuzz/z.c' fuzz/z.c
database src/a.c:-O2 fuzz/z.c:-O2
refuses 'could not analyse fuzz/z.c'
rm compile_commands.json
echo -O2 >compile_flags.txt
refuses 'could not analyse arm/neon/x.c'
