// A build's command, cut down to what decides its machine code.
#ifndef SIMD_TIDY_CONFIRM_COMPILERCALL_H
#define SIMD_TIDY_CONFIRM_COMPILERCALL_H

#include "Scan/Commands.h"

namespace simdtidy {

struct CompilerFlag {
  std::string Option;
  /// The next word, if it takes one.
  std::optional<std::string> Value;
  bool IsPath = false;
};

/// It has no flag that writes a file, loads code or instruments the output.
struct CompilerCall {
  /// As the build names it, without a launcher such as ccache.
  std::string Compiler;
  std::string Directory, File;
  std::vector<CompilerFlag> Flags;

  static CompilerCall of(const Job &Build);

  /// The flags and the file, with absolute paths under Root.
  std::vector<std::string> arguments(llvm::StringRef Root) const;
  /// Drops the flags that a compiler's complaints quote. False if they quote
  /// none. Without its macros and its -march, it would be other code.
  bool dropFlagsIn(llvm::StringRef Complaints);
};

/// The compiler's path. A relative one starts from the directory.
llvm::Expected<std::string> findCompiler(llvm::StringRef Name,
                                         llvm::StringRef Directory);

} // namespace simdtidy

#endif
