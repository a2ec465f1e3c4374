// The files of one compilation, with or without some fixes.

#ifndef SIMD_TIDY_LASTCHECK_EDITEDTEXT_H
#define SIMD_TIDY_LASTCHECK_EDITEDTEXT_H

#include "Interface/Finding.h"
#include "Scan/SourceText.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <set>

namespace simdtidy {

struct ProposedFix {
  std::string Path;
  /// The same for all fixes of a file.
  std::shared_ptr<const SourceText> Text;
  std::vector<TextEdit> Edits;
};

/// Indices of proposed fixes.
using FixSet = std::set<size_t>;

struct EditedText {
  /// The text that an edit replaces, or that it has put there.
  struct Mark {
    unsigned Begin = 0, End = 0;
    size_t Fix = 0;
    /// The line that its end had before any fix.
    unsigned OldLine = 0;
  };
  std::string Bytes;
  /// In order.
  std::vector<Mark> Marks;
};

/// By path.
using EditedTexts = std::map<std::string, EditedText>;

/// Each file of any fix, with marks for the chosen ones, which are applied or
/// not.
EditedTexts textsWith(llvm::ArrayRef<ProposedFix> Fixes, const FixSet &Chosen,
                      bool Applies);

} // namespace simdtidy

#endif
