# shellcheck shell=bash
# A file that fails, or crashes the parser, does not stop the others.
source_with chain f >good.c
echo '#error no' >refuses.c
echo '#pragma clang __debug parser_crash' >crashes.c
{ printf 'int x = ' && head -c 200000 /dev/zero | tr '\0' '~' && echo '1;'; } >overflows.c
refuses '3 files failed' --fix -j2 --
has err 'could not analyse crashes.c'
has err 'could not analyse overflows.c'
has err 'refuses.c:1:2: error: no'
has good.c _MM_SHUFFLE
