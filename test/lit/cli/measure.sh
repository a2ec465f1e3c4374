# shellcheck shell=bash
# --measure adds figures to the reports, and keeps a slower fix out of --fix.
source_with chain 'users_name' >'a|b.c'
cp 'a|b.c' original
finds 1 --measure --keep=kept/here 'a|b.c' -- -O2
grep -E 'note: measured .* with gcc: throughput [0-9.]+ -> [0-9.]+ ns \(.*\), latency ' out
grep -E 'note: measured .* with clang(-22)?: throughput ' out
has kept/here/summary.md '| a\|b.c:4 |'
lacks kept/here/fix-1.c users_name
finds 0 kept -- -O2
(cd kept/here && sh -c "$(sed -n '1s|^// ||p' fix-1.c)") >out
has out 'latency: '

refuses '--keep needs --measure' --keep=kept 'a|b.c' -- -O2

# From here on the only compiler is one whose programs print set figures.
mkdir bin
with_figures() {
  cat >bin/gcc <<END
#!/bin/sh
for output; do :; done
printf '#!/bin/sh\necho "$1"\n' >"\$output"
$(command -v chmod) +x "\$output"
END
  chmod +x bin/gcc
}
tool=$(command -v simd-tidy)
measure() { exits "$1" env PATH="$PWD/bin" "$tool" --measure "${@:2}" 'a|b.c' -- -O2; }

measure 1
has out 'note: not measured: neither gcc nor clang is in PATH'
measure 2 --keep=original
has err original

with_figures 'throughput: 1.000 -> 1.500 ns, ratio 1.250 to 1.750'
measure 1
has out 'note: measured slower with gcc: throughput 1.00 -> 1.50 ns (+25% to +75%)'
measure 1 --format=json
jq -e '.findings[0].measured.trials == [{compiler: "gcc", verdict: "slower", failure: null,
  latency: null, throughput: {before_ns: 1, after_ns: 1.5, ratio_low: 1.25, ratio_high: 1.75}}]' out
measure 0 --fix
has err 'a|b.c:4: this fix is left out'
cmp original 'a|b.c'

with_figures 'results differ on sample 3'
measure 0 --fix
has err 'results differ with gcc'
cmp original 'a|b.c'

with_figures 'throughput: 1.000 -> 1.100 ns, ratio 0.900 to 1.300'
measure 0 --fix
has err 'measured a tie with gcc'
has 'a|b.c' '_MM_SHUFFLE(0, 1, 2, 3)'
