# shellcheck shell=bash
# Large files without SIMD code are not parsed, but no others are passed over.
printf '#include <vector>\nint unparsed = ;\n' >plain.cpp
finds 0 plain.cpp --

{ echo '#include <vector>' && source_with chain f; } >kernel.h
echo '#include "kernel.h"' >indirect.cpp
finds 1 indirect.cpp --

cat >builtin.cpp <<'END'
#include <vector>
typedef int Four __attribute__((vector_size(16)));
Four f(Four a) { return __builtin_shufflevector(a, a, 1, 0, 3, 2) }
END
refuses "expected ';'" builtin.cpp --

{ printf '#include <vector>\n#ifdef FAST\n' && source_with chain f && echo '#endif'; } >hidden.cpp
finds 0 hidden.cpp --
has err 'FAST (2)'
