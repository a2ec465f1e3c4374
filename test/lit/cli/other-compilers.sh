# shellcheck shell=bash
# Commands written for GCC and for clang-cl.
source_with window f >a.c
echo 'int g(void) { int *p = 1; return undeclared(p); }' >>a.c
echo '-mssse3' >flags.rsp
database() {
  printf '[{"directory": "%s", "file": "a.c", "command": "%s"}]' "$PWD" "$1" >compile_commands.json
}

database 'ccache gcc @flags.rsp -Werror -Wall -Wlogical-op -fipa-pta -mfpmath=both -flto=4 -MD -MF a.d -Wp,-MD,b.d -save-temps -o a.o -c a.c'
finds 1
[ -z "$(find . -name '*.d' -o -name '*.o' -o -name '*.i')" ]
database 'gcc -march=nano-3000 -mtune=intel -mssse3 -c a.c'
finds 1

# Without Microsoft's headers, only a freestanding file parses.
database 'clang-cl.exe /nologo /W4 /WX /arch:AVX2 /clang:-ffreestanding /Foa.obj /c a.c'
finds 1

rm compile_commands.json
printf -- '-mssse3\r\n' >compile_flags.txt
finds 1
