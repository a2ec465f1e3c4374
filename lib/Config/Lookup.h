// From a file's path to its options, the same for every front end.
#ifndef SIMD_TIDY_CONFIG_LOOKUP_H
#define SIMD_TIDY_CONFIG_LOOKUP_H

#include "Config/ConfigFile.h"
#include <mutex>

namespace simdtidy {

/// Reads each .simd-tidy.yaml once. Safe to use from several threads.
class ConfigLookup {
public:
  /// The overrides win over every file.
  explicit ConfigLookup(std::vector<Setting> Overrides = {})
      : Overrides(std::move(Overrides)) {}

  /// By the nearest .simd-tidy.yaml above a path, which is absolute and
  /// free of symbolic links. An error starts with "file:line:column: ".
  llvm::Expected<Options> optionsFor(llvm::StringRef Path);

private:
  struct Found {
    std::string Folder;
    std::vector<ConfigSection> Sections;
    std::string Mistake;
  };
  std::shared_ptr<const Found> nearest(llvm::StringRef Folder);

  std::vector<Setting> Overrides;
  std::mutex Lock;
  std::map<std::string, std::shared_ptr<const Found>, std::less<>> ByFolder;
};

/// The absolute path without symbolic links; of a missing file, as far as that
/// can be told.
std::string canonicalPath(llvm::StringRef Path);

} // namespace simdtidy

#endif
