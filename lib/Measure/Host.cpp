#include "Measure/Host.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace simdtidy {

ExtensionSet hostExtensions() {
  static const ExtensionSet Present = [] {
    const StringMap<bool> Features = sys::getHostCPUFeatures();
    ExtensionSet Found;
    for (const Extension E : allExtensions())
      if (Features.lookup(nameOf(E)))
        Found |= {E};
    return Found;
  }();
  return Present;
}

std::vector<std::string> flagsFor(ExtensionSet Extensions) {
  std::vector<std::string> Flags;
  for (const Extension E : allExtensions())
    if (Extensions.has(E))
      Flags.push_back("-m" + nameOf(E).str());
  return Flags;
}

} // namespace simdtidy
