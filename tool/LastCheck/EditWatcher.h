// Follows edited text through the preprocessor: into the uses of a macro, and
// out to the lines that include its file.

#ifndef SIMD_TIDY_LASTCHECK_EDITWATCHER_H
#define SIMD_TIDY_LASTCHECK_EDITWATCHER_H

#include "LastCheck/EditedText.h"
#include "Source/TextRange.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"

namespace simdtidy {

/// Of the text in which a range of tokens is written or expanded.
struct WrittenRange {
  clang::FileID File;
  source::TextRange Text;
};

class EditWatcher : public clang::PPCallbacks {
public:
  /// The preprocessor owns the result. The texts must outlive it.
  static EditWatcher &attach(clang::Preprocessor &PP, const EditedTexts &Texts);
  EditWatcher(clang::Preprocessor &PP, const EditedTexts &Texts);

  WrittenRange rangeOf(clang::SourceRange Tokens) const;
  /// The fixes that may change the text. An edit that only adjoins it counts
  /// unless IsStrict.
  FixSet fixesIn(clang::SourceRange Tokens, bool IsStrict = false) const;
  /// The definitions of the project's macros that are expanded there.
  std::vector<const clang::MacroInfo *>
  macrosIn(const WrittenRange &Range) const;

  /// Those whose files it has read.
  FixSet Seen;
  /// The macros whose definitions are edited.
  std::set<std::string> EditedMacros;
  /// For each of the project's files, what its #if lines leave out.
  std::map<clang::FileID, std::vector<source::TextRange>> Inactive;

private:
  void FileChanged(clang::SourceLocation Loc, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID Previous) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Line) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Arguments) override;
  void SourceRangeSkipped(clang::SourceRange Range,
                          clang::SourceLocation Endif) override;
  void reach(clang::SourceLocation At, const FixSet &Fixes);

  clang::SourceManager &SM;
  const clang::LangOptions &Language;
  llvm::DenseMap<const clang::FileEntry *, const EditedText *> ByEntry;
  llvm::DenseMap<clang::FileID, const EditedText *> ByFile;
  llvm::DenseMap<const clang::MacroInfo *, FixSet> FixesOfMacros;
  /// By offset: the fixes that reach a place from elsewhere.
  std::map<clang::FileID, std::map<unsigned, FixSet>> Reached;
  std::map<clang::FileID,
           std::set<std::pair<unsigned, const clang::MacroInfo *>>>
      Expansions;
};

} // namespace simdtidy

#endif
