// The settings that apply to one file.
#ifndef SIMD_TIDY_CONFIG_OPTIONS_H
#define SIMD_TIDY_CONFIG_OPTIONS_H

#include "Catalog/Target.h"
#include "Config/Profile.h"
#include "Interface/Checks.h"
#include <map>
#include <set>

namespace simdtidy {

/// Such as "simd-shuffle-chain".
llvm::StringRef nameOf(CheckKind Kind);
std::optional<CheckKind> parseCheck(llvm::StringRef Name);

/// Compile flags that open other SIMD code in the same file.
using Variants = std::map<std::string, std::vector<std::string>>;

std::set<CheckKind> optInChecks();

struct Options {
  std::set<CheckKind> DisabledChecks = optInChecks();
  /// The CPUs to price for; empty for those of the compile flags.
  std::vector<std::string> Cpus;
  /// Overrides the guess at what a fix may use.
  std::optional<ExtensionSet> Isa;
  Compiler ForCompiler = Compiler::Any;
  /// Whether a fix must not lengthen the NEON code; unset to go by the file.
  std::optional<bool> Neon;
  Effort SearchEffort = Effort::Default;
  /// Unset for the score of what is worth a diff.
  std::optional<double> MinGain;
  /// Null to estimate how often code runs.
  std::shared_ptr<const Profile> Counts;
  /// "_mm" names that no fix may use.
  std::set<std::string> Avoid;
  /// Whether simd-clangd puts lane maps at the ends of lines.
  bool LaneHints = true;
  /// Nothing in the file is analysed or reported.
  bool Excluded = false;

  /// For the project scan: flags added to the file's command, and sets of
  /// flags with each of which it is parsed.
  std::vector<std::string> Flags;
  Variants FlagVariants;

  bool enablesBugChecks() const {
    return llvm::any_of(allChecks(), [&](const CheckInfo &Check) {
      return Check.FindsBugs && enables(Check.Kind);
    });
  }
  bool enablesNone() const {
    // Only --verify runs that check, and it does so whatever is set here.
    return DisabledChecks.size() + enables(CheckKind::Verify) ==
           allChecks().size();
  }
  bool enables(CheckKind Kind) const { return !DisabledChecks.contains(Kind); }
};

} // namespace simdtidy

#endif
