// The order in which a function's blocks run, and which of them never return.
#ifndef SIMD_TIDY_TRANSLATE_BLOCKORDER_H
#define SIMD_TIDY_TRANSLATE_BLOCKORDER_H

#include "Execute/CodeUnit.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

namespace simdtidy::exact {

/// Each block comes after all that lead to it, except round a loop, and the
/// blocks of a loop stand together.
class BlockOrder {
public:
  explicit BlockOrder(llvm::Function &F);

  /// For CodeEdge::Turn.
  uint64_t turnOf(const llvm::BasicBlock *From,
                  const llvm::BasicBlock *To) const;
  CodeBlock::Ending endingOf(const llvm::BasicBlock *Block) const {
    return Endings.lookup(Block);
  }

  bool isLoopHeader(const llvm::BasicBlock *Block) const {
    return Loops.isLoopHeader(Block);
  }

  std::vector<llvm::BasicBlock *> Blocks;
  llvm::DenseMap<const llvm::BasicBlock *, uint32_t> Indices;
  bool IsIrreducible = false;

private:
  void add(const llvm::Loop *Within, llvm::ArrayRef<llvm::BasicBlock *> All);

  llvm::DominatorTree Dominators;
  llvm::LoopInfo Loops;
  llvm::DenseMap<const llvm::BasicBlock *, CodeBlock::Ending> Endings;
};

} // namespace simdtidy::exact

#endif
