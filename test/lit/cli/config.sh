# shellcheck shell=bash
# .simd-tidy.yaml is found upward from each file, and the command line wins.
mkdir -p src/old/deep vendor own
for folder in src src/old/deep vendor own; do
  source_with window f >$folder/a.c
done
cat >.simd-tidy.yaml <<'END'
cpus: znver3
exclude: [vendor/]
flags: -mssse3
overrides:
  - paths: ["src/old", "*.inc"]
    isa: sse2
END
printf '\xef\xbb\xbfavoid: simde_mm_alignr_epi8\r\nflags: [-mssse3]\r\n' >own/.simd-tidy.yaml

finds 1
has out 'src/a.c:3'
has out 'on znver3'
finds 0 vendor/a.c
has err '1 file excluded'
finds 2 --isa=ssse3 --cpu=haswell src
has out 'on haswell'

exits 0 simd-tidy --dump-config src/old/deep/a.c --effort=high --neon --checks=simd-lane-access
diff - out <<'END'
checks: [simd-lane-access]
cpus: [znver3]
isa: sse2
compiler: any
neon: true
effort: high
avoid: []
min-gain: auto
profile: ""
lane-hints: true
exclude: []
flags: [-mssse3]
variants: {}
END
# What is printed reads back the same.
cp out own/.simd-tidy.yaml
simd-tidy --dump-config own | diff - out

: >own/.simd-tidy.yaml
finds 1 own -- -mssse3

# A header has its own settings, whichever file includes it.
source_with chain g >vendor/lib.h
echo '#include "../vendor/lib.h"' >own/a.c
finds 0 own
