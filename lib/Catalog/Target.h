// What a fix may use, and the machines that it is priced for.
#ifndef SIMD_TIDY_CATALOG_TARGET_H
#define SIMD_TIDY_CATALOG_TARGET_H

#include "Catalog/Catalog.h"
#include <set>
#include <vector>

namespace simdtidy {

enum class Effort : uint8_t { Default, High };

/// Whose code must get better for a finding to be shown.
enum class Compiler : uint8_t { Any, Clang, Gcc };

struct Target {
  /// The extensions whose intrinsics a fix may name.
  ExtensionSet Allowed;
  /// The extensions that this build's compiler may emit. Only SIMDe code can
  /// name more than these.
  ExtensionSet Native;
  /// The CPU that Clang tunes for.
  std::string Tune = "generic";
  /// The CPUs to price for; empty for the defaults.
  std::vector<std::string> Cpus;

  /// The code calls SIMDe, by either name, so a fix needs rows that SIMDe has.
  bool Simde = false;
  /// With Simde, the headers under simde/x86/ that are included; empty for all.
  std::set<std::string> SimdeHeaders;
  /// A fix must not lengthen the NEON code.
  bool Neon = false;
  /// Those besides the processor's own that some build of the code uses.
  Implementations Through = Implementations::None;
  /// The flags let the compiler fuse float multiplies with adds.
  bool MayContract = true;
  /// They let it disregard denormals and NaNs.
  bool FastMath = false;
  bool Allow512Bit = false;
  bool Allow64BitOnly = false;
  /// "_mm" names that no fix may use.
  std::set<std::string> Avoid;

  Effort SearchEffort = Effort::Default;
  Compiler ForCompiler = Compiler::Any;
  /// Replaces the score of what is worth a diff.
  std::optional<double> MinGain;

  /// Whether a fix may name the row.
  bool allows(const Intrinsic &Row) const;
  /// Equal for targets that get equal advice.
  std::string key() const;
};

} // namespace simdtidy

#endif
