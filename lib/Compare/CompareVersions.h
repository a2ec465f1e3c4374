// Whether a function does just what it did before an edit, whoever calls it and
// whatever its callees do. Pointers may overlap.

#ifndef SIMD_TIDY_COMPARE_COMPAREVERSIONS_H
#define SIMD_TIDY_COMPARE_COMPAREVERSIONS_H

#include "Execute/CodeUnit.h"

namespace simdtidy::exact {

struct VersionVerdict {
  /// From best to worst. docs/source.md says what each means.
  enum Kind : uint8_t { Proved, Bounded, Tested, Unchecked, Differs };
  Kind Is = Proved;
  /// What differs, or why it is unchecked.
  std::string Why;
};

/// Both come from translateIsolated. With fast math, floats may be added and
/// multiplied in another order.
VersionVerdict compareVersions(const Global &Old, const Global &New,
                               bool HasFastMath);

/// Equal for functions that have the same code, and name the same things.
uint64_t digestOfVersion(const Global &Function);

} // namespace simdtidy::exact

#endif
