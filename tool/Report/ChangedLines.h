// The lines of the working tree that differ from a git commit.
#ifndef SIMD_TIDY_REPORT_CHANGEDLINES_H
#define SIMD_TIDY_REPORT_CHANGEDLINES_H

#include "Report/Entry.h"

namespace simdtidy {

class ChangedLines {
public:
  /// The revision is a commit, or "A...B" for a merge base, as in git diff.
  static llvm::Expected<ChangedLines> since(llvm::StringRef Revision,
                                            llvm::StringRef Root);

  /// Whether the finding's place or one of its edits is on a changed line. The
  /// finding may be one in a draft.
  llvm::Expected<bool> touch(const Entry &E, const Drafts &Drafted);

  /// By canonical path. A file that is new has no text.
  using Versions = std::map<std::string, std::optional<std::string>>;
  /// Of those of the files that have changed, and of the files that are gone.
  llvm::Expected<Versions>
  earlierVersionsOf(const std::set<std::string> &Paths);

private:
  /// Count lines from First; a count of zero is a deletion after that line.
  struct Hunk {
    unsigned First = 0, Count = 0;
  };
  /// The project's working tree, or a submodule's.
  struct Tree {
    /// What it is compared with; empty if all of it is new.
    std::string Commit;
    /// The tracked files that changed, each with its name in the commit.
    std::map<std::string, std::string> OldNames;
    std::set<std::string> Added, Untracked;
  };
  llvm::Error addTree(const std::string &Top, std::string Commit);
  /// Null for a tree outside the project's.
  llvm::Expected<const Tree *> treeAt(const std::string &Top);
  llvm::Expected<std::vector<Hunk>> readHunks(const std::string &Path);

  /// By canonical path.
  std::map<std::string, Tree> Trees;
  std::map<std::string, std::vector<Hunk>> Hunks;
};

} // namespace simdtidy

#endif
