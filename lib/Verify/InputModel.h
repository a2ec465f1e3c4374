// The memory that a function's parameters lead to, as named elements.
#ifndef SIMD_TIDY_VERIFY_INPUTMODEL_H
#define SIMD_TIDY_VERIFY_INPUTMODEL_H

#include "Execute/Executor.h"

namespace simdtidy::exact {

/// Names an element: the start of its region's area, plus its offset. A label
/// below 2^32 numbers an undefined byte.
using Label = uint64_t;
inline int64_t offsetOf(Label Of) { return Of - addressOf(areaOf(Of)); }

struct ValueRange {
  Wide Least = 0, Greatest = 0;
  bool holds(Wide Value) const { return Least <= Value && Value <= Greatest; }
  ValueRange within(ValueRange Other) const {
    return {std::max(Least, Other.Least), std::min(Greatest, Other.Greatest)};
  }
  bool operator==(const ValueRange &) const = default;
};

/// The elements that one p[*] stands for.
struct ElementClass {
  std::string Name;
  const CType *Type = nullptr;
  /// It is an integer that is in no array, so it could be a size.
  bool IsScalar = false;
  /// If its range does not say which values are allowed, or it is a float: some
  /// that are, in order, and some that are unusual.
  std::vector<Wide> Pool, Edges;
};

struct InputElement {
  Label At = 0;
  unsigned Size = 1;
  ElementClass *Class = nullptr;
};

struct InputRegion {
  enum Kind : uint8_t {
    Parameter, ///< Its own bytes.
    Pointee,   ///< An array without ends.
    Variable,
  };
  Kind Is = Pointee;
  /// C for its pointer, or else for itself; and that with [*] for each index.
  std::string Name, StarName;
  const CType *Type = nullptr;
  bool IsReference = false;
  /// The pointer may stand this far from a multiple of 64, or multiples of it.
  unsigned Alignment = 1;
};

/// Regions are added as runs reach them.
class InputModel {
public:
  InputModel(const Prototype &Reference, const Prototype &Other);

  static uint32_t areaOfParameter(unsigned Index) { return FirstArea + Index; }
  /// Null if no region is there.
  const InputRegion *region(uint32_t Area);
  /// Some codecs pass 16-bit samples by half their address. This is the area of
  /// the pointer that was doubled, or else the same.
  static uint32_t undoubled(uint32_t Area) {
    return Area >= 2 * FirstArea ? Area / 2 : Area;
  }
  /// Of a pointer; zero if there are too many, or it is to a function.
  uint32_t targetOf(const InputElement &Pointer);
  uint32_t areaOfVariable(const Global &Variable);

  /// The one that holds that byte. Its region exists.
  InputElement elementAt(Label Byte);
  /// "rows[2][5]", and its indices.
  std::string nameOf(Label Element,
                     llvm::SmallVectorImpl<int64_t> *Indices = nullptr);

  std::map<uint32_t, InputRegion> Regions;
  /// The pointer that leads to each pointee.
  std::map<uint32_t, Label> Pointers;

private:
  static constexpr uint32_t FirstArea = 0x100;
  uint32_t add(InputRegion New);

  uint32_t NextArea = FirstArea;
  std::map<Label, uint32_t> Targets;
  std::map<std::string, ElementClass> Classes;
  /// Those of each region's first object.
  llvm::DenseMap<Label, InputElement> Elements;
};

/// A part of a value that is one number.
struct ScalarPart {
  uint64_t Offset = 0;
  const CType *Type = nullptr;
  /// ".rows[2]", and that with [*].
  std::string Path, StarPath;
  llvm::SmallVector<int64_t, 2> Indices;
  bool IsPadding = false;
};
ScalarPart partAt(const CType &Whole, uint64_t Offset);

} // namespace simdtidy::exact

#endif
