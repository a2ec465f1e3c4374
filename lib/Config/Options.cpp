#include "Config/Options.h"

using namespace llvm;

namespace simdtidy {

std::set<CheckKind> optInChecks() {
  std::set<CheckKind> Kinds;
  for (const CheckInfo &Check : allChecks())
    if (Check.IsOptIn)
      Kinds.insert(Check.Kind);
  return Kinds;
}

StringRef nameOf(CheckKind Kind) {
  return allChecks()[static_cast<unsigned>(Kind)].Name;
}

std::optional<CheckKind> parseCheck(StringRef Name) {
  for (const CheckInfo &Check : allChecks())
    if (Check.Name == Name)
      return Check.Kind;
  return std::nullopt;
}

} // namespace simdtidy
