// A file's bytes, with its lines.
#ifndef SIMD_TIDY_SCAN_SOURCETEXT_H
#define SIMD_TIDY_SCAN_SOURCETEXT_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace simdtidy {

/// Lines and columns count from 1.
class SourceText {
public:
  explicit SourceText(std::string Bytes);

  llvm::StringRef bytes() const { return Bytes; }
  unsigned lineOf(unsigned Offset) const;
  /// The size of the file for a line past its end.
  unsigned startOf(unsigned Line) const;
  /// What stands before the offset on its line, less a byte order mark.
  llvm::StringRef leadOf(unsigned Offset) const;
  /// In bytes, as Clang counts.
  unsigned columnOf(unsigned Offset) const { return leadOf(Offset).size() + 1; }

private:
  std::string Bytes;
  std::vector<unsigned> LineStarts;
};

} // namespace simdtidy

#endif
