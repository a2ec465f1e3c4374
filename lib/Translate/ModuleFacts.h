// What the translation of each function needs from that of the module.
#ifndef SIMD_TIDY_TRANSLATE_MODULEFACTS_H
#define SIMD_TIDY_TRANSLATE_MODULEFACTS_H

#include "Translate/Translate.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

namespace simdtidy::exact {

struct ModuleFacts {
  /// The innermost place that is in the project's own source.
  CodePlace placeOf(const llvm::DILocation *At);
  /// Writes the bytes of a constant, and adds the addresses in it to Pointers.
  /// False if it has no bytes that we know.
  bool layOut(const llvm::Constant &Value, llvm::MutableArrayRef<ByteRef> Into,
              std::vector<StoredPointer> &Pointers, uint64_t Offset = 0) const;
  /// A vector of bits takes a byte for each.
  ValueSlot shapeOf(llvm::Type *Ty) const;

  const llvm::DataLayout &Sizes;
  OwnFileFinder OwnFile;
  CodeUnit &Unit;
  llvm::TargetLibraryInfoImpl Library;
  /// See translateIsolated.
  bool IsIsolated = false;
  llvm::DenseMap<const llvm::Value *, Global *> Globals{};
  llvm::DenseMap<const llvm::DIFile *, const std::string *> Files{};
};

void translateFunction(llvm::Function &From, ModuleFacts &Facts, Global &Into);

} // namespace simdtidy::exact

#endif
