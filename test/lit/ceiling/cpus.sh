# shellcheck shell=bash
# The CPUs are those of --cpu, else of -mtune or a named -march, else the defaults.
source_with chain f >a.c
priced() {
  exits 1 simd-tidy --format=json a.c "${@:2}"
  [ "$(jq -r '[.findings[0].costs[].cpu] | join(",")' out)" = "$1" ]
}
priced skylake,znver3 -- -march=x86-64-v3
priced haswell -- -march=haswell
priced haswell -- -march=haswell -mtune=generic
priced znver2 -- -march=haswell -mtune=znver2
priced skylake,znver3 -- -mtune=native
priced btver2,skylake --cpu=btver2,skylake -- -march=haswell
