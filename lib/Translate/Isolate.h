// Makes a function stand alone, so that it can be run without its callees.

#ifndef SIMD_TIDY_TRANSLATE_ISOLATE_H
#define SIMD_TIDY_TRANSLATE_ISOLATE_H

#include "Execute/CodeUnit.h"

namespace llvm {
class DataLayout;
class Module;
class Value;
} // namespace llvm

namespace simdtidy::exact {

/// Inlines vector helpers and short accessors into the named functions, and
/// deletes all other bodies. Each way out of a function becomes a return, and
/// an exception becomes a branch on an unknown call.
void isolate(llvm::Module &IR, llvm::ArrayRef<std::string> Names);

/// Of a local or a parameter.
ObjectFacts factsOfPointee(const llvm::Value &Pointer,
                           const llvm::DataLayout &Sizes);

} // namespace simdtidy::exact

#endif
