// One thread's LLVM: a context, the X86 target machine and two pass pipelines.
#ifndef SIMD_TIDY_COMBINE_BACKEND_H
#define SIMD_TIDY_COMBINE_BACKEND_H

#include "Combine/Selection.h"
#include "llvm/Support/raw_ostream.h"
#include <memory>

namespace llvm {
class Function;
class Module;

} // namespace llvm

namespace simdtidy {

class Backend {
public:
  static Backend &forThisThread();
  virtual ~Backend() = default;

  virtual bool knowsCpu(llvm::StringRef Name) const = 0;
  virtual llvm::StringRef nameOf(unsigned Opcode) const = 0;
  /// The module made before this one must be gone.
  virtual std::unique_ptr<llvm::Module> makeModule() = 0;
  /// Runs the passes that Clang runs before it inlines.
  virtual void simplify(llvm::Function &F) = 0;
  /// Runs the later passes of Clang's -O2 that change straight-line vector
  /// code.
  virtual void optimise(llvm::Function &F) = 0;
  virtual std::optional<Selection> select(llvm::Function &F) = 0;
  /// Each instruction, with its reciprocal throughput in the X86 cost model.
  virtual void printWithCosts(const llvm::Function &F,
                              llvm::raw_ostream &Out) const = 0;
};

} // namespace simdtidy

#endif
