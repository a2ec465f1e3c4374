// A temporary folder in which programs are written, built and run.
#ifndef SIMD_TIDY_MEASURE_SCRATCHFOLDER_H
#define SIMD_TIDY_MEASURE_SCRATCHFOLDER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace simdtidy {

class ScratchFolder {
public:
  static llvm::Expected<std::unique_ptr<ScratchFolder>> create();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  /// Removes the folder.
  ~ScratchFolder();

  std::string path(llvm::StringRef Name) const;
  llvm::Error write(llvm::StringRef Name, llvm::StringRef Text) const;
  /// Runs a program, found through PATH, and gives its standard output. If it
  /// fails, the error has what it wrote to standard error.
  llvm::Expected<std::string> run(llvm::ArrayRef<std::string> Command) const;

private:
  explicit ScratchFolder(std::string Folder) : Folder(std::move(Folder)) {}
  std::string Folder;
};

} // namespace simdtidy

#endif
