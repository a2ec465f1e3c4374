// The lines of the working tree that differ from a git commit.
#ifndef SIMD_TIDY_REPORT_CHANGEDLINES_H
#define SIMD_TIDY_REPORT_CHANGEDLINES_H

#include "Report/Entry.h"

namespace simdtidy {

class ChangedLines {
public:
  static llvm::Expected<ChangedLines> since(llvm::StringRef Ref,
                                            llvm::StringRef Root);

  /// Whether the finding's place or one of its edits is on a changed line. The
  /// finding may be one in a draft.
  llvm::Expected<bool> touch(const Entry &E, const Drafts &Drafted);

private:
  /// Count lines from First; a count of zero is a deletion after that line.
  struct Hunk {
    unsigned First = 0, Count = 0;
  };
  llvm::Expected<llvm::ArrayRef<Hunk>> hunksOf(const std::string &Path);

  std::string Root, Commit;
  /// The tracked files that changed, each with its name in the commit.
  std::map<std::string, std::string> OldNames;
  std::map<std::string, std::vector<Hunk>> Hunks;
  std::set<std::string> Untracked;
};

} // namespace simdtidy

#endif
