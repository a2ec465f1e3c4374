// The keys that the command line and .simd-tidy.yaml share.
#ifndef SIMD_TIDY_CONFIG_SETTING_H
#define SIMD_TIDY_CONFIG_SETTING_H

#include "Config/Options.h"
#include "llvm/Support/Error.h"
#include <functional>

namespace simdtidy {

/// One key with its checked values, ready to be laid over other options.
using Setting = std::function<void(Options &)>;

/// checks, cpus, isa, compiler, neon, effort and avoid.
std::vector<llvm::StringRef> settingKeys();
/// The values of a list with commas or spaces between them.
std::vector<std::string> splitValues(llvm::StringRef List);
/// Key is one of settingKeys(). An error names the valid choices.
llvm::Expected<Setting> parseSetting(llvm::StringRef Key,
                                     llvm::ArrayRef<std::string> Values);

/// "unknown CPU 'skylak'; did you mean 'skylake'? The choices are: ..."
llvm::Error unknownChoice(llvm::StringRef What, llvm::StringRef Given,
                          llvm::ArrayRef<llvm::StringRef> Choices);

/// The options as the text of a .simd-tidy.yaml.
std::string toYaml(const Options &Settings);
/// `Key: [a, b]`, with quotes where YAML needs them.
std::string toYaml(llvm::StringRef Key, llvm::ArrayRef<std::string> Values);

/// Reads the profile. An empty path is for none.
llvm::Expected<Setting> profileSetting(const std::string &Path);

} // namespace simdtidy

#endif
