# shellcheck shell=bash
# A file that fails, or crashes the parser, does not stop the others.
source_with chain f >good.c
echo '#error no' >refuses.c
echo '#pragma clang __debug parser_crash' >crashes.c
{ printf 'int x = ' && head -c 200000 /dev/zero | tr '\0' '~' && echo '1;'; } >overflows.c
refuses '3 files failed' --fix -j2 --
has err 'could not analyse crashes.c'
has err 'the same in 1 more file: overflows.c'
has err 'refuses.c:1:2: error: no'
has good.c _MM_SHUFFLE

# A file that is only ever included need not parse alone.
mkdir unity
chain part >unity/part.c
source_with echo '#include "part.c"' >unity/all.c
finds 1 unity --

# A file is reported on, but not fixed, while one of its builds fails.
{ source_with chain f && printf '#ifdef B\n#error no\n#endif\n'; } >unity/all.c
rm unity/part.c
echo 'variants: {a: -DA, b: -DB}' >unity/.simd-tidy.yaml
refuses '1 file failed' --fix unity
has out 'unity/all.c:4:10: warning'
lacks unity/all.c _MM_SHUFFLE
