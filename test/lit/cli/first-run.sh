# shellcheck shell=bash
# A first run says each cause once, and what to do next.
for index in $(seq 7); do printf '#include <Generated.h>\n' >"f$index.c"; done
refuses "'Generated.h' file not found"
[ "$(grep -c 'file not found' err)" -eq 1 ]
has err 'the same in 6 more files: f2.c, f3.c, f4.c, ... (--list-skipped names all)'
has err 'if the build generates a missing header, build once first'
refuses 'f6.c, f7.c' --list-skipped

# Later build files are preferred to earlier ones.
while read -r file command; do
  touch "$file"
  refuses 'there is no compile_commands.json'
  [ "$(tail -n 1 err)" = "  $command" ]
done <<'END'
Makefile bear -- make
configure ./configure && bear -- make
meson.build meson setup build
CMakeLists.txt cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
END
rm f?.c
source_with chain f | tee built.c >unbuilt.c
database built.c:
finds 2
lacks err 'there is no compile_commands.json'
has out 'unbuilt.c:4:10: note: this file is outside the build'
[ "$(grep -c 'outside the build' out)" -eq 1 ]

source_with window f >window.c
finds 0 window.c --
has err 'with -mssse3 there would be 1 finding'
finds 0 --isa=sse2 window.c --
lacks err 'there would be'

printf 'overrides:\n\t- paths: a\n' >.simd-tidy.yaml
refuses '.simd-tidy.yaml:2:1: this line is indented with a tab' window.c --
printf 'isa:\302\240sse2\n' >.simd-tidy.yaml
refuses '.simd-tidy.yaml:1:5: this is a no-break space' window.c --
printf '# a\302\240comment\nisa: sse9\n' >.simd-tidy.yaml
refuses "'sse9'" window.c --
