// The parse of a shared start.
#ifndef SIMD_TIDY_SCAN_PREAMBLE_H
#define SIMD_TIDY_SCAN_PREAMBLE_H

#include "Scan/Actions.h"
#include "Scan/Observer.h"
#include "Source/SettledPreamble.h"
#include "clang/Frontend/PrecompiledPreamble.h"

namespace simdtidy {

struct Preamble {
  /// Makes a parse read this in place of the first bytes of its file.
  void
  replaceStartOf(clang::CompilerInvocation &Invocation, unsigned Length,
                 llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Disk) const;

  clang::PrecompiledPreamble Code;
  Observer::Seen Seen;
  Declared Which;
  std::map<std::string, uint64_t> Stamps;
  /// Nothing until it has been analysed alone.
  std::optional<source::SettledPreamble> Settled;
};

/// The invocation is that of any file that starts so. Null if there are errors.
std::shared_ptr<Preamble> parsePreamble(llvm::ArrayRef<std::string> Lines,
                                        clang::CompilerInvocation Invocation,
                                        llvm::StringRef Folder, Declared Which,
                                        const Workspace &Files,
                                        SettingsTable &Settings,
                                        const ParserOptions &How);

} // namespace simdtidy

#endif
