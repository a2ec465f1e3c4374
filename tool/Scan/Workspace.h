// The files as a scan sees them: those on disk, under the fixes made so far.
#ifndef SIMD_TIDY_SCAN_WORKSPACE_H
#define SIMD_TIDY_SCAN_WORKSPACE_H

#include "Scan/FileView.h"
#include "Scan/SourceText.h"
#include "clang/Tooling/Core/Replacement.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <mutex>

namespace simdtidy {

uint64_t hashOfContents(llvm::StringRef Bytes);

/// A file with fixes that are not yet on disk.
struct Draft {
  std::shared_ptr<const SourceText> Original, Current;
  /// From Original to Current.
  clang::tooling::Replacements Changes;
};
using Drafts = std::map<std::string, Draft>;

/// The const members are safe to call from several threads.
class Workspace {
public:
  /// A file system for one parse, which notes each path that is asked for.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  open(llvm::StringRef WorkingDirectory,
       std::map<std::string, uint64_t> &Stamps) const;
  /// Whether a parse would find there what it found before.
  bool isCurrent(const Dependency &Before) const;
  /// Fails if the file no longer has the contents that were scanned.
  llvm::Expected<std::shared_ptr<const SourceText>>
  read(const std::string &Path, uint64_t Contents) const;

  const Drafts &drafts() const { return Drafted; }
  void setDrafts(Drafts New);

private:
  class FileSystem;

  Drafts Drafted;
  /// A file may be reached by many paths.
  std::map<llvm::sys::fs::UniqueID, llvm::StringRef> DraftedBytes;
  mutable std::mutex Lock;
  /// By path, and by whether the contents count.
  mutable std::map<std::pair<std::string, bool>, uint64_t> KnownStamps;

  /// Every file asks for the same headers, so the disk is asked only once.
  struct KnownPath {
    llvm::ErrorOr<llvm::vfs::Status> Stat;
    std::unique_ptr<llvm::MemoryBuffer> Contents;
    uint64_t Stamp = 0;
  };
  mutable std::mutex LockOfPaths;
  mutable llvm::StringMap<KnownPath> Paths;
};

/// The edits do not overlap.
clang::tooling::Replacements asReplacements(llvm::StringRef Path,
                                            std::vector<TextEdit> Edits);

/// Lays edits, made against Text, over the file's draft.
void addEdits(Draft &File, const std::shared_ptr<const SourceText> &Text,
              std::vector<TextEdit> Edits);

/// The file is left alone if it has changed since it was read.
llvm::Error save(const std::string &Path, const Draft &File);

} // namespace simdtidy

#endif
