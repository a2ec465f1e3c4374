// A finding as the reports need it.
#ifndef SIMD_TIDY_REPORT_ENTRY_H
#define SIMD_TIDY_REPORT_ENTRY_H

#include "Report/Confirmation.h"
#include "Scan/Scanner.h"

namespace simdtidy {

struct Measurement;

struct Entry {
  std::string Path;
  /// The path from the project's root.
  std::string ProjectPath;
  std::shared_ptr<const SourceText> Text;
  Finding Found;
  /// It stays the same when lines move or are reformatted, and differs between
  /// copies of one finding.
  std::string Fingerprint;
  /// Which of those copies it is.
  unsigned Copy = 0;
  /// Under --measure.
  std::shared_ptr<const Measurement> Measured;
  /// Under --confirm, one for each compiler.
  std::vector<Confirmation> Confirmed;
  /// Once its fix has had the last check.
  std::optional<FixVerdict> Checked;

  /// The same for findings with the same steps before and after.
  std::string group() const;
  /// What the fingerprint would be under each check.
  std::vector<std::string> fingerprints() const;
  /// For a format that holds only Unicode: all the edits, or none if one has
  /// other
  /// bytes, such as a comment in Latin-1.
  llvm::ArrayRef<TextEdit> editsAsUnicode() const;
  unsigned line() const { return Text->lineOf(Found.Place.Offset); }
  unsigned lastLine() const { return Text->lineOf(endOf(Found.Place)); }
  unsigned column() const { return Text->columnOf(Found.Place.Offset); }
};

/// By file and place.
std::vector<Entry> entriesOf(const ScanResult &Result, llvm::StringRef Root);

/// The entries are in order of their files.
Drafts withFixes(Drafts All, llvm::ArrayRef<Entry> Entries);

std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder);
/// From the current folder if the file is under it, else absolute.
std::string shownPath(llvm::StringRef Path);

} // namespace simdtidy

#endif
