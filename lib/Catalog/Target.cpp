#include "Catalog/Target.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {

bool Target::allows(const Intrinsic &Row) const {
  if (!Row.InFixes || !Allowed.contains(Row.Needs) ||
      Avoid.contains(Row.Name) || !Row.isRightIn(Through))
    return false;
  if ((Row.Only64Bit && !Allow64BitOnly) || (Row.width() == 64 && !Allow512Bit))
    return false;
  // Without SIMDe's version, what a row costs on NEON is not known.
  if (!(Simde || Neon) || Row.isLanguage())
    return true;
  return !Row.SimdeHeader.empty() &&
         (SimdeHeaders.empty() || SimdeHeaders.contains(Row.SimdeHeader));
}

std::string Target::key() const {
  std::string Key;
  for (const unsigned Number : std::initializer_list<unsigned>{
           Allowed.bits(), Native.bits(), Simde, Neon,
           static_cast<unsigned>(Through), MayContract, FastMath, Allow512Bit,
           Allow64BitOnly, static_cast<unsigned>(SearchEffort),
           static_cast<unsigned>(ForCompiler)})
    Key += utostr(Number) + ";";
  if (MinGain)
    Key += utostr(bit_cast<uint64_t>(*MinGain));
  return Key + ";" + Tune + ";" + join(Cpus, ",") + ";" +
         join(SimdeHeaders, ",") + ";" + join(Avoid, ",");
}

} // namespace simdtidy
