#include "Scan/DirectiveScan.h"
#include "Scan/Workspace.h"
#include "Support/SharedMemo.h"

using namespace llvm;

namespace simdtidy {

std::shared_ptr<const ScannedFile> scanText(StringRef Text) {
  auto File = std::make_shared<ScannedFile>();
  return clang::scanSourceForDependencyDirectives(Text, File->Tokens,
                                                  File->Directives)
             ? nullptr
             : File;
}

std::shared_ptr<const ScannedFile> scanHeader(StringRef Text) {
  static auto &ByContents =
      *new SharedMemo<uint64_t, std::shared_ptr<const ScannedFile>>;
  return ByContents.get(hashOfContents(Text), [&] { return scanText(Text); });
}

} // namespace simdtidy
