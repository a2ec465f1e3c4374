// The x86 extensions that the catalog knows, and sets of them.
#ifndef SIMD_TIDY_CATALOG_EXTENSION_H
#define SIMD_TIDY_CATALOG_EXTENSION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

namespace simdtidy {

enum class Extension : uint8_t {
  SSE,
  SSE2,
  SSE3,
  SSSE3,
  SSE41,
  SSE42,
  AVX,
  AVX2,
  FMA,
  AVX512F,
  AVX512VL,
  AVX512BW,
  AVX512DQ,
  AVX512VBMI,
  // The rest only add arithmetic. No name or guard speaks for them.
  AVX512VBMI2,
  AVX512VNNI,
  AVX512BITALG,
  AVX512VPOPCNTDQ,
  GFNI,
  AVXVNNI,
};

llvm::ArrayRef<Extension> allExtensions();
/// LLVM's feature name, such as "sse4.1".
llvm::StringRef nameOf(Extension E);
std::optional<Extension> parseExtension(llvm::StringRef Name);

class ExtensionSet {
public:
  constexpr ExtensionSet() = default;
  constexpr ExtensionSet(std::initializer_list<Extension> Members) {
    for (const Extension E : Members)
      Bits |= 1U << static_cast<unsigned>(E);
  }
  static ExtensionSet all();
  /// Those up to AVX512VBMI, which are all that move lanes.
  static ExtensionSet forShuffles();

  bool has(Extension E) const { return contains({E}); }
  bool contains(ExtensionSet Other) const { return (Other.Bits & ~Bits) == 0; }
  bool empty() const { return Bits == 0; }
  unsigned bits() const { return Bits; }
  ExtensionSet &operator|=(ExtensionSet Other) {
    Bits |= Other.Bits;
    return *this;
  }
  ExtensionSet &operator&=(ExtensionSet Other) {
    Bits &= Other.Bits;
    return *this;
  }
  friend ExtensionSet operator|(ExtensionSet A, ExtensionSet B) {
    return A |= B;
  }
  friend ExtensionSet operator&(ExtensionSet A, ExtensionSet B) {
    return A &= B;
  }
  friend bool operator==(ExtensionSet, ExtensionSet) = default;

  /// Adds every extension that a member implies.
  ExtensionSet withImplied() const;
  /// An LLVM feature string that turns the members on and the others off.
  std::string features() const;

private:
  unsigned Bits = 0;
};

/// The size of the widest vector register.
unsigned registerSize(ExtensionSet Extensions);

/// A value of --isa.
struct IsaLevel {
  llvm::StringRef Name;
  ExtensionSet Extensions;
};

/// From "sse" to "avx512icl"; each level contains the one before it.
llvm::ArrayRef<IsaLevel> isaLevels();

} // namespace simdtidy

#endif
