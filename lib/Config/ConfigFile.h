// One .simd-tidy.yaml.
#ifndef SIMD_TIDY_CONFIG_CONFIGFILE_H
#define SIMD_TIDY_CONFIG_CONFIGFILE_H

#include "Config/PathPattern.h"
#include "Config/Setting.h"

namespace simdtidy {

/// Settings for the paths that match a pattern, or for all if there is none.
struct ConfigSection {
  std::vector<PathPattern> Paths;
  std::vector<Setting> Settings;
};

/// The sections in the order in which they apply. An error starts with
/// "file:line:column: ".
llvm::Expected<std::vector<ConfigSection>> readConfigFile(llvm::StringRef Path);

} // namespace simdtidy

#endif
