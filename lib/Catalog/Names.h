// All that is known of how intrinsics and their types are spelt. It also
// answers for the intrinsics that have no row.
#ifndef SIMD_TIDY_CATALOG_NAMES_H
#define SIMD_TIDY_CATALOG_NAMES_H

#include "Catalog/Catalog.h"

namespace simdtidy {

/// What SIMDe puts before the name of an intrinsic or a type.
constexpr llvm::StringLiteral SimdePrefix = "simde";

llvm::StringRef withoutSimdePrefix(llvm::StringRef Name);

/// These three take no prefix.
bool isIntrinsicName(llvm::StringRef Name);
bool isVectorTypeName(llvm::StringRef Name);
/// In bytes: 32 for _mm256_add_ps. Zero if it is no intrinsic's.
unsigned widthInName(llvm::StringRef Name);

bool isNeonIntrinsicName(llvm::StringRef Name);
/// A quick test of a whole file.
bool mayNameNeonIntrinsic(llvm::StringRef Text);

/// Quick tests of a whole text. They may be wrong only by saying yes.
bool mayNameIntrinsic(llvm::StringRef Text);
bool mayNameAvx512Intrinsic(llvm::StringRef Text);
bool mayNameAvx512Type(llvm::StringRef Text);

/// It changes no value and no memory, as a prefetch does.
bool isHintName(llvm::StringRef Name);
/// An intrinsic, or a macro for its immediate, that only gives a value.
bool namesPureIntrinsic(llvm::StringRef Name);
/// A macro that sets a field of the control register.
bool namesModeSetter(llvm::StringRef Name);

/// The row that does something to vectors of the type: "add" on elements of two
/// bytes is _mm_add_epi16. For the whole vector, the element size is zero.
const Intrinsic *findByStem(llvm::StringRef Stem, Type Ty, unsigned Element);
/// The row of the same name for vectors of that size.
const Intrinsic *findAtWidth(const Intrinsic &Row, unsigned Width);
/// By the end of its name: "alignr_epi8" or "mm256_add_ps".
const Intrinsic *findByEnding(llvm::StringRef Ending);
/// The row that gives the first lane of a vector as a float or a double, and
/// the one that puts it there.
const Intrinsic &rowToScalar(Type Scalar);
const Intrinsic &rowFromScalar(Type Scalar);

/// GCC's prototype takes an enumeration for its immediate: that type's name.
llvm::StringRef enumOfImmediate(const Intrinsic &Row);
/// It takes integer vectors, but stands for an instruction on floats.
bool movesIntegersAsFloats(const Intrinsic &Row);

/// _MM_SHUFFLE(0, 1, 2, 3), and _CMP_LT_OS.
std::string spellShuffleOrder(unsigned Immediate);
std::string spellPredicate(unsigned Immediate);

} // namespace simdtidy

#endif
