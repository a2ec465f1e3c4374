// Compiles the functions that some edits touch, in one build.

#ifndef SIMD_TIDY_LASTCHECK_BUILTVERSION_H
#define SIMD_TIDY_LASTCHECK_BUILTVERSION_H

#include "Analysis/Analysis.h"
#include "Execute/CodeUnit.h"
#include "LastCheck/EditedText.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace simdtidy {

struct BuiltFunction {
  /// Null if the build has no code for it.
  const exact::Global *Code = nullptr;
  FixSet Fixes;
  /// As a reader knows it, and the last word of that.
  std::string Name, PlainName;
  /// What the code generator says of it, such as that it needs an extension.
  std::string Error;
  /// No other file can need it, so a fix may delete it.
  bool IsDiscardable = false;
};

struct BuiltVersion {
  /// Why there is no code; empty if there is.
  std::string Error;
  /// By Clang's number for their kind.
  std::map<unsigned, std::multiset<std::string>> Warnings;
  /// The fixes whose files the build reads.
  FixSet Seen;
  /// Those that change what a variable starts as, which no function shows.
  FixSet OfVariables;
  /// By the linker's name.
  std::map<std::string, BuiltFunction> Functions;
  std::unique_ptr<exact::CodeUnit> Unit;
  bool HasFastMath = false;
  /// Its intrinsics from AVX-512 on are declared, which doubles the time of a
  /// short file.
  bool HasAvx512 = false;
  /// Only for the version before the edits.
  std::vector<BuildChange> Switches;
};

/// The invocation has been through keepOnlyParsing. Before is null for the
/// version before the edits. A crash comes back as an error.
BuiltVersion buildVersion(const clang::CompilerInvocation &Invocation,
                          const BuildChange &Change,
                          llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
                          const EditedTexts &Texts, const BuiltVersion *Before);

} // namespace simdtidy

#endif
