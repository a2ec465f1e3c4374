// A thin layer between the editor and clangd, which sees each message of the
// protocol on its way.
#ifndef SIMD_TIDY_CLANGD_RELAY_H
#define SIMD_TIDY_CLANGD_RELAY_H

#include "llvm/Support/Error.h"

namespace simdtidy {

/// Each is called on a thread of its own.
struct MessageHooks {
  void (*FromEditor)(llvm::StringRef Message);
  /// True if it has changed the message. One that it empties is not sent.
  bool (*ToEditor)(std::string &Message);
  /// Returns once nothing more will be sent.
  void (*AtEnd)();
};

/// Puts pipes in the place of standard input and output, until the program
/// ends. What is no message, such as the text of --help, passes as it is.
llvm::Error startRelay(MessageHooks Hooks);

/// From any thread.
void sendToEditor(llvm::StringRef Message);

} // namespace simdtidy

#endif
