// The table of checks.
#ifndef SIMD_TIDY_INTERFACE_CHECKS_H
#define SIMD_TIDY_INTERFACE_CHECKS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace simdtidy {

enum class CheckKind : uint8_t {
#define CHECK(Kind, ...) Kind,
#include "Interface/Checks.def"
};

struct CheckInfo {
  CheckKind Kind;
  llvm::StringRef Name;
  llvm::StringRef Summary;
  /// It is off unless asked for by name: no glob turns it on.
  bool IsOptIn = false;
  /// Its findings make code faster.
  bool ReportsAdvice = false;
  bool FindsBugs = false;
};

/// In the order of CheckKind.
inline llvm::ArrayRef<CheckInfo> allChecks() {
  static constexpr CheckInfo Checks[] = {
#define CHECK(Kind, ...) {CheckKind::Kind, __VA_ARGS__},
#define FIX_CHECK(Kind, Name, Summary, Precedence)                             \
  CHECK(Kind, Name, Summary, false, true)
#define BUG_CHECK(Kind, Name, Summary)                                         \
  CHECK(Kind, Name, Summary, false, false, true)
#include "Interface/Checks.def"
  };
  return Checks;
}

inline bool findsBugs(CheckKind Kind) {
  return allChecks()[static_cast<size_t>(Kind)].FindsBugs;
}

} // namespace simdtidy

#endif
