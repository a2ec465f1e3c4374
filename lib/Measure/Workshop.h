// A temporary folder in which programs are written, built and run.
#ifndef SIMD_TIDY_MEASURE_WORKSHOP_H
#define SIMD_TIDY_MEASURE_WORKSHOP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace simdtidy {

class Workshop {
public:
  static llvm::Expected<std::unique_ptr<Workshop>> create();
  Workshop(const Workshop &) = delete;
  Workshop &operator=(const Workshop &) = delete;
  /// Removes the folder.
  ~Workshop();

  std::string path(llvm::StringRef Name) const;
  llvm::Error write(llvm::StringRef Name, llvm::StringRef Text) const;
  /// Runs a program, found through PATH, and gives its standard output. If it
  /// fails, the error has what it wrote to standard error.
  llvm::Expected<std::string> run(llvm::ArrayRef<std::string> Command) const;

private:
  explicit Workshop(std::string Folder) : Folder(std::move(Folder)) {}
  std::string Folder;
};

} // namespace simdtidy

#endif
