#include "Scan/DirectiveScan.h"
#include "Scan/Workspace.h"
#include <map>
#include <mutex>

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
  static std::mutex Lock;
  static std::map<uint64_t, std::shared_ptr<const ScannedFile>> ByContents;
  const uint64_t Contents = hashOfContents(Text);
  const std::scoped_lock Held(Lock);
  const auto [Slot, IsNew] = ByContents.try_emplace(Contents);
  if (IsNew)
    Slot->second = scanText(Text);
  return Slot->second;
}

} // namespace simdtidy
