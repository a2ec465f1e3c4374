// A file as the editor has it, with the protocol's positions.
#ifndef SIMD_TIDY_CLANGD_OPENFILE_H
#define SIMD_TIDY_CLANGD_OPENFILE_H

#include "llvm/Support/JSON.h"

namespace simdtidy {

class OpenFile {
public:
  /// The encoding is the protocol's name for the unit of columns.
  OpenFile(std::string Text, std::string Encoding);

  llvm::StringRef text() const { return Text; }
  /// One item of a didChange notification.
  void apply(const llvm::json::Object &Change);
  /// A position past the end of its line, or of the file, stands for that end.
  unsigned offsetOf(const llvm::json::Object *Position) const;
  llvm::json::Object positionOf(unsigned Offset) const;

private:
  void findLines();
  unsigned unitsOf(char Byte) const;

  std::string Text, Encoding;
  std::vector<unsigned> LineStarts;
};

/// From and to a "file:" URI.
std::string pathOfUri(llvm::StringRef Uri);
std::string uriOf(llvm::StringRef Path);

} // namespace simdtidy

#endif
