// Names for the two ends of a function that the linker wraps. CMakeLists.txt
// lists those functions.
#ifndef SIMD_TIDY_CLANGD_WRAP_H
#define SIMD_TIDY_CLANGD_WRAP_H

/// After a declaration: it is the function that clangd meant to call.
#define ORIGINAL(Name) asm("__real_" SYMBOL_##Name)
/// After a declaration: clangd calls it in that function's place.
#define IN_PLACE_OF(Name) asm("__wrap_" SYMBOL_##Name)

#endif
