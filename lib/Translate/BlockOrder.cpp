#include "Translate/BlockOrder.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace simdtidy::exact {

/// Projects have asserts of their own, which say so in a name or a message.
static bool speaksOfAssertion(const CallBase &Call) {
  return any_of(Call.operands(), [](const Value *Operand) {
    StringRef Text = isa<Function>(Operand) ? Operand->getName() : "";
    if (Operand->getType()->isPointerTy() && Text.empty())
      getConstantStringInfo(Operand, Text);
    return Text.contains_insensitive("assert");
  });
}

/// Of a block that ends in "unreachable".
static CodeBlock::Ending deadEndOf(const BasicBlock &Block) {
  CodeBlock::Ending Ends = CodeBlock::FailsAssertion;
  for (const Instruction &I : Block)
    if (const auto *Call = dyn_cast<CallBase>(&I)) {
      if (speaksOfAssertion(*Call))
        return CodeBlock::FailsAssertion;
      Ends = CodeBlock::Aborts;
    }
  return Ends;
}

BlockOrder::BlockOrder(Function &F) : Dominators(F), Loops(Dominators) {
  std::vector<BasicBlock *> All;
  for (BasicBlock *Block : post_order(&F)) {
    All.push_back(Block);
    const auto EndsAs = [&](CodeBlock::Ending Ends) {
      return all_of(successors(Block), [&](const BasicBlock *Next) {
        return endingOf(Next) >= Ends;
      });
    };
    // What stands before a call of an assertion's handler is only its message.
    const CodeBlock::Ending Ends =
        isa<UnreachableInst>(Block->getTerminator()) ? deadEndOf(*Block)
        : succ_empty(Block)                          ? CodeBlock::Returns
        : !EndsAs(CodeBlock::FailsAssertion)         ? CodeBlock::Continues
        : Block->getSingleSuccessor() ? endingOf(Block->getSingleSuccessor())
                                      : CodeBlock::Continues;
    Endings[Block] = Ends;
  }
  std::ranges::reverse(All);
  add(nullptr, All);
  for (const BasicBlock *From : Blocks)
    for (const BasicBlock *To : successors(From))
      IsIrreducible |=
          Indices[To] <= Indices[From] && !Dominators.dominates(To, From);
}

void BlockOrder::add(const llvm::Loop *Within, ArrayRef<BasicBlock *> All) {
  for (const auto [At, Block] : enumerate(All)) {
    const llvm::Loop *Own = Loops.getLoopFor(Block);
    if (Own == Within) {
      Indices[Block] = Blocks.size();
      Blocks.push_back(Block);
    } else if (Own && Own->getParentLoop() == Within &&
               Own->getHeader() == Block) {
      add(Own, All.drop_front(At));
    }
  }
}

uint64_t BlockOrder::turnOf(const BasicBlock *From,
                            const BasicBlock *To) const {
  const uint64_t Index = Indices.lookup(To);
  if (!Loops.isLoopHeader(To) || Index > Indices.lookup(From))
    return Index << 32;
  // After the loop's last block, and before the next pass of a loop around it.
  const llvm::Loop *Round = Loops.getLoopFor(To);
  return ((Index + Round->getNumBlocks()) << 32) - Round->getLoopDepth();
}

} // namespace simdtidy::exact
