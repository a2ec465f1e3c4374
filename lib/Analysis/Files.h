// What the analysis knows of each file that it may edit.
#ifndef SIMD_TIDY_ANALYSIS_FILES_H
#define SIMD_TIDY_ANALYSIS_FILES_H

#include "Analysis/Analysis.h"
#include "Edit/NoLint.h"
#include "Edit/Plan/EditPlan.h"

namespace simdtidy::source {

struct FileState {
  std::string Name;
  /// Null if the file is not to be reported on.
  const Options *Settings = nullptr;
  NoLint Declined;
  Claims Claimed;
  std::optional<Style> Layout;
};

class Files {
public:
  Files(Sources &Src, OptionsForFile OptionsFor)
      : Src(Src), OptionsFor(OptionsFor) {}

  /// The same for each inclusion of a file; null for text that is in none.
  FileState *stateOf(clang::FileID File);
  const Style &styleOf(clang::FileID File);

private:
  Sources &Src;
  OptionsForFile OptionsFor;
  std::map<unsigned, FileState> States;
};

} // namespace simdtidy::source

#endif
