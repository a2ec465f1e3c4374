// A graph as an LLVM function.
#ifndef SIMD_TIDY_COMBINE_LOWER_H
#define SIMD_TIDY_COMBINE_LOWER_H

#include "Combine/Combine.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace simdtidy {

enum class Purpose : uint8_t {
  /// All that Clang would compile.
  Prediction,
  /// What lies between the loads and the stores, for the demanded bytes only.
  Proposal,
};

struct Lowered {
  /// It ends by passing its results to a call of an unknown function.
  llvm::Function *Function = nullptr;
  /// The node that each argument stands for.
  std::vector<NodeId> Arguments;
};

/// The number of the operand that a store writes to memory.
unsigned storedOperand(const Intrinsic &Row);
/// The size of the graph's widest vector.
unsigned widestVector(const Graph &G);

/// The extensions must include SSE2 and all that they imply. Clang simplifies
/// what the macros of its headers give before it inlines their functions, which
/// can change the outcome. BeforeInlining, if given, runs at that point.
Lowered lower(const Graph &G, const Subtarget &For, Purpose Why,
              llvm::Module &Into,
              llvm::function_ref<void(llvm::Function &)> BeforeInlining);

/// Keeps any number of arguments and results in registers at no cost. Each
/// argument becomes a call of a function that is named by its number, and each
/// result goes to llvm.fake.use.
void pinToRegisters(llvm::Function &F);

} // namespace simdtidy

#endif
