// Watches the preprocessor, and makes a view of each of the project's files.
#ifndef SIMD_TIDY_SCAN_OBSERVER_H
#define SIMD_TIDY_SCAN_OBSERVER_H

#include "Scan/FileSettings.h"
#include "Scan/FileView.h"
#include "clang/Lex/PPCallbacks.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class ASTReader;
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace simdtidy {

class Observer : public clang::PPCallbacks {
public:
  /// One inclusion of a file.
  struct Visit {
    std::string Path;
    llvm::StringRef Text;
    std::vector<FileRange> Inactive, Analysed, Templates;
  };
  struct Seen {
    std::map<clang::FileID, Visit> Visits;
    llvm::DenseSet<clang::FileID> OfIntrinsics;
    bool SawSimd = false;
  };

  /// The preprocessor owns the result.
  static Observer &attach(clang::Preprocessor &PP, SettingsTable &Settings);
  Observer(clang::Preprocessor &PP, SettingsTable &Settings)
      : PP(PP), Settings(Settings) {}

  /// Whether the location is in a file of the project, rather than one of the
  /// system's or an intrinsics header.
  bool isInProject(clang::SourceLocation Loc) const;
  /// Other functions' bodies are skipped.
  bool needsBodyOf(clang::SourceLocation Loc) const;
  /// Whether an intrinsics header, or a file that may name an intrinsic, was
  /// entered.
  bool sawSimd() const { return SawSimd; }
  size_t bytesEntered() const { return BytesEntered; }
  std::string pathOf(llvm::StringRef ClangsName) const;

  /// At the end of a preamble, and at the start of each parse that reads it.
  Seen takePreamble();
  void adopt(const Seen &Preamble, clang::ASTReader &From);
  /// Adds to the preamble what has been marked in its files since.
  void handBack(Seen &Preamble, clang::ASTReader &From) const;

  void markAnalysed(clang::SourceRange Range) { mark(Range, &Visit::Analysed); }
  void markTemplate(clang::SourceRange Range) {
    mark(Range, &Visit::Templates);
  }
  /// Fills in the views, without findings, and the configuration's mistakes.
  void finish(UnitResult &Result);

private:
  bool declaresIntrinsic(clang::SourceLocation Loc) const;
  void mark(clang::SourceRange Range, std::vector<FileRange> Visit::*List);
  void describe(llvm::ArrayRef<const Visit *> Inclusions, FileView &View);

  void FileChanged(clang::SourceLocation Loc, FileChangeReason Reason,
                   clang::SrcMgr::CharacteristicKind Kind,
                   clang::FileID Previous) override;
  void SourceRangeSkipped(clang::SourceRange Range,
                          clang::SourceLocation EndifLoc) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Arguments) override;

  clang::Preprocessor &PP;
  SettingsTable &Settings;
  std::map<clang::FileID, Visit> Visits;
  llvm::DenseSet<const clang::MacroInfo *> Expanded;
  llvm::DenseSet<clang::FileID> OfIntrinsics;
  bool SawSimd = false;
  size_t BytesEntered = 0;
};

} // namespace simdtidy

#endif
