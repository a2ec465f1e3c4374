#include "Catalog/Extension.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <vector>

using namespace llvm;

namespace simdtidy {
namespace {

using enum Extension;

struct ExtensionFacts {
  StringLiteral Name;
  ExtensionSet Implies;
};

// In the order of the enum, so that an extension implies only earlier ones.
constexpr ExtensionFacts Descriptions[] = {
    {"sse", {}},
    {"sse2", {SSE}},
    {"sse3", {SSE2}},
    {"ssse3", {SSE3}},
    {"sse4.1", {SSSE3}},
    {"sse4.2", {SSE41}},
    {"avx", {SSE42}},
    {"avx2", {AVX}},
    {"fma", {AVX}},
    {"avx512f", {AVX2, FMA}},
    {"avx512vl", {AVX512F}},
    {"avx512bw", {AVX512F}},
    {"avx512dq", {AVX512F}},
    {"avx512vbmi", {AVX512BW}},
    {"avx512vbmi2", {AVX512BW}},
    {"avx512vnni", {AVX512F}},
    {"avx512bitalg", {AVX512BW}},
    {"avx512vpopcntdq", {AVX512F}},
    {"gfni", {SSE2}},
    {"avxvnni", {AVX2}},
};

const ExtensionFacts &describe(Extension E) {
  return Descriptions[static_cast<unsigned>(E)];
}

} // namespace

ArrayRef<Extension> allExtensions() {
  static constexpr auto All = [] {
    std::array<Extension, std::size(Descriptions)> Members{};
    for (unsigned Index = 0; Index < Members.size(); ++Index)
      Members[Index] = static_cast<Extension>(Index);
    return Members;
  }();
  return All;
}

StringRef nameOf(Extension E) { return describe(E).Name; }

std::optional<Extension> parseExtension(StringRef Name) {
  for (const Extension E : allExtensions())
    if (nameOf(E) == Name)
      return E;
  return std::nullopt;
}

ExtensionSet ExtensionSet::all() {
  return isaLevels().back().Extensions | ExtensionSet{AVXVNNI};
}

ExtensionSet ExtensionSet::forShuffles() {
  return isaLevels().drop_back().back().Extensions;
}

ExtensionSet ExtensionSet::withImplied() const {
  ExtensionSet Result = *this;
  for (const Extension E : reverse(allExtensions()))
    if (Result.has(E))
      Result |= describe(E).Implies;
  return Result;
}

std::string ExtensionSet::features() const {
  std::vector<std::string> Features;
  for (const Extension E : allExtensions())
    Features.push_back(((has(E) ? "+" : "-") + nameOf(E)).str());
  return join(Features, ",");
}

unsigned registerSize(ExtensionSet Extensions) {
  if (Extensions.has(Extension::AVX512F))
    return 64;
  return Extensions.has(Extension::AVX) ? 32 : 16;
}

ArrayRef<IsaLevel> isaLevels() {
  static const auto Level = [](StringRef Name, ExtensionSet Top) {
    return IsaLevel{Name, Top.withImplied()};
  };
  static const IsaLevel Levels[] = {
      Level("sse", {SSE}),
      Level("sse2", {SSE2}),
      Level("sse3", {SSE3}),
      Level("ssse3", {SSSE3}),
      Level("sse4.1", {SSE41}),
      Level("sse4.2", {SSE42}),
      Level("avx", {AVX}),
      Level("avx2", {AVX2}),
      Level("avx512f", {AVX512F}),
      Level("avx512", {AVX512VL, AVX512BW, AVX512DQ}),
      Level("avx512vbmi", {AVX512VL, AVX512DQ, AVX512VBMI}),
      Level("avx512icl", {AVX512VL, AVX512DQ, AVX512VBMI, AVX512VBMI2,
                          AVX512VNNI, AVX512BITALG, AVX512VPOPCNTDQ, GFNI}),
  };
  return Levels;
}

} // namespace simdtidy
