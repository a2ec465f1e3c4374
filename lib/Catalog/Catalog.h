// Intrinsics as data. The rows are in the YAML files under rows/.
#ifndef SIMD_TIDY_CATALOG_CATALOG_H
#define SIMD_TIDY_CATALOG_CATALOG_H

#include "Catalog/Extension.h"
#include "Catalog/Implementation.h"
#include "Catalog/LaneOp.h"
#include "Catalog/Type.h"
#include "llvm/ADT/SmallVector.h"

namespace simdtidy {

enum class Family : uint8_t {
#define FAMILY(Name) Name,
#include "Catalog/Families.def"
};

/// How an AVX-512 mask form treats the elements that its mask leaves out.
enum class Masking : uint8_t {
  None,
  Merge,       ///< (src, k, operands...), or (p, k, a) for a store.
  Zero,        ///< (k, operands...)
  MergeFirst,  ///< (a, k, operands after a...): mask_permutex2var.
  MergeSecond, ///< (a, b, k, operands after b...): mask2_permutex2var.
  /// (p, m) or (p, m, a), with the top bit of each element of m for a mask.
  /// A load zeroes: maskload and maskstore.
  BySigns,
};

struct Intrinsic {
  /// "_mm_shuffle_epi32"; SIMDe puts "simde" in front. Empty for a languageRow.
  std::string Name;
  Type Result;
  llvm::SmallVector<Type, 4> Operands;

  Family Meaning = Family::Cast;
  LaneOp Op = LaneOp::None;
  uint8_t Element = 0; ///< Bytes in an element of the operands.
  uint8_t To = 0;      ///< Bytes in an element of the result.
  uint8_t Param = 0;
  bool Swapped = false; ///< The op takes the operands reversed: cmplt.
  Masking Mask = Masking::None;
  uint8_t MaskElement = 0; ///< Bytes that one bit of the mask governs.

  /// What the pointer operand points to in C, without const: "__m128i".
  std::string Pointee;
  uint8_t Alignment = 1; ///< What the pointer operand must have.

  ExtensionSet Needs;
  /// What a call proves that the build has: less than Needs, if the name also
  /// stands for another extension's instruction.
  ExtensionSet Shows;
  /// LLVM's names for the instructions that it stands for, in order. None for
  /// what is free, and for the Set families, whose cost depends on the
  /// operands.
  llvm::SmallVector<std::string, 1> Instructions;
  /// The llvm.x86 intrinsic that Clang calls for it, less that prefix. It
  /// serves for all rows that differ from this one only in width, masking or
  /// name.
  std::string Call;
  /// False for an alias, and for what a supported compiler lacks or gets wrong.
  bool InFixes = true;
  bool Only64Bit = false;
  /// It has a meaning, but no price and no IR: no fix removes or writes it.
  bool IsForeign = false;
  /// What a foreign row needs besides, by LLVM's name.
  std::string Feature;
  /// The header under simde/x86/ that declares it; empty if SIMDe lacks it.
  std::string SimdeHeader;
  /// Instructions that SIMDe's version takes on AArch64.
  uint16_t NeonCost = 0;
  /// Where it does not do what the processor does, for some operands.
  Implementations WrongIn = Implementations::None;

  /// It stands for the call of a helper, and has no meaning of its own.
  bool IsHelper = false;
  /// It stands for a gather at constant indices, and takes the loaded elements.
  bool IsGather = false;
  /// For a windowRow: the load or store that is written.
  const Intrinsic *StandsFor = nullptr;

  bool isRightIn(Implementations Used) const {
    return (WrongIn & Used) == Implementations::None;
  }
  bool isLanguage() const { return Name.empty(); }
  bool isStore() const { return Result.Kind == TypeKind::Void; }
  /// The size of the widest vector that it takes or gives.
  unsigned width() const;
  /// For a bitwise row: the size of the elements that its name speaks of.
  unsigned namedElement() const;
  /// What C gives the type of Pointee.
  unsigned alignmentOfPointee() const;
  /// The compiler header that declares it, such as "tmmintrin.h".
  llvm::StringRef header() const;
};

llvm::ArrayRef<Intrinsic> catalog();
/// Arm's intrinsics. These rows have a meaning, but no price.
llvm::ArrayRef<Intrinsic> neonCatalog();
/// By its "_mm" name; null if there is no such row.
const Intrinsic *findIntrinsic(llvm::StringRef Name);

/// The cast from one vector type to another, which may differ in kind or in
/// size but not in both.
const Intrinsic &castRow(Type From, Type To);

/// The row for something that C or a GNU extension says without an intrinsic:
///   v[i]                     Extract, with (vector, imm)
///   x + y, -x on scalars     Lanewise
///   x == 1, x != 1           Comparison
///   (int)x between integers  ZeroExtend, SignExtend or Truncate
///   (T)v between vectors     Cast
///   __builtin_shufflevector  ShuffleVector
///   p[i], p[i] = x           LoadElement, StoreElement
/// Operators on whole vectors have the rows of their intrinsics instead.
const Intrinsic &languageRow(Family Meaning, Type Result,
                             llvm::ArrayRef<Type> Operands, unsigned Element,
                             LaneOp Op = LaneOp::None);
/// A row that selects bytes like a ShuffleVector, but costs as much as the load
/// or store.
const Intrinsic &windowRow(Type Ty, const Intrinsic &Access);

} // namespace simdtidy

#endif
