// Two functions, and what is known of the inputs that they are compared on.
#ifndef SIMD_TIDY_VERIFY_PAIRING_H
#define SIMD_TIDY_VERIFY_PAIRING_H

#include "Verify/InputData.h"
#include "Verify/VerifyLimits.h"
#include "llvm/Support/SaveAndRestore.h"

namespace simdtidy::exact {

/// The inputs that are constants even in a proof.
struct InputShape {
  std::map<Label, Wide> Sizes;
  /// By area: how far a pointer is from a multiple of 64, if it is.
  std::map<uint32_t, int> Offsets;
  auto operator<=>(const InputShape &) const = default;
};

/// A sum of products of sizes.
struct SizeFormula {
  std::map<std::vector<Label>, int64_t> Factors;
  int64_t at(const InputShape &Shape) const;
};

/// Conditions in a form that tests and proofs use directly. A search for an
/// assumption to suggest tries many of these.
struct InputLimits {
  ValueRange rangeOf(const InputElement &Element) const;
  bool allowsSize(const InputElement &Element, Wide Value) const;

  llvm::SmallDenseMap<const ElementClass *, ValueRange, 8> OfClasses;
  std::map<Label, ValueRange> OfElements;
  /// The bits of the greatest magnitude of some floats.
  std::map<const ElementClass *, Wide> Magnitudes;
  /// What a size is a multiple of.
  std::map<Label, Wide> Multiples;
  std::set<Label> PowersOfTwo;
  /// By area.
  std::map<uint32_t, unsigned> Alignments;
  /// By area: the bytes before its pointer, and from it, that may be read.
  std::map<uint32_t, std::pair<SizeFormula, SizeFormula>> Readable;
  bool AllIsReadable = false;
};

struct PairSide {
  const Global &Function;
  const Linkage &Links;
};

struct PairAssumption {
  const Assumption &Is;
  const Linkage &Links;
  /// If it has stars: the classes of the elements that it is tested for.
  std::set<const ElementClass *> TestedFor;
  /// Each value in the pools of those has passed it.
  bool HasPool = false;
};

struct SizeVariable {
  enum Kind : uint8_t {
    Count,    ///< More of it takes more steps.
    Stride,   ///< It only spreads the accesses.
    Selector, ///< Such as a shift, or the phase of a filter.
  };
  Label At = 0;
  Kind Is = Count;
};

struct Pairing {
  Pairing(PairSide Reference, PairSide Other, unsigned Effort)
      : Reference(Reference), Other(Other), Effort(Effort),
        Model(*Reference.Function.Takes, *Other.Function.Takes) {}

  bool hasSize(Label At) const {
    return llvm::any_of(
        Sizes, [&](const SizeVariable &Each) { return Each.At == At; });
  }

  const PairSide Reference, Other;
  /// A factor on each budget.
  const unsigned Effort;
  InputModel Model;

  /// Less those that the limits say in full.
  std::vector<PairAssumption> Assumptions;
  InputLimits Given;
  /// By area: a pointer that is another's, plus some bytes.
  std::map<uint32_t, std::pair<uint32_t, int>> Aliases;

  std::vector<SizeVariable> Sizes;
  /// What assumptions and early assertions say of scalars, to choose sizes by.
  ExprTable OfRules;
  std::vector<Number> Rules;
  /// Constants that sizes may be compared with.
  std::set<int64_t> Landmarks;
  /// A shape on which the reference has run.
  InputShape Typical;

  /// See PairRun::footprint.
  std::map<InputShape, llvm::DenseSet<uint64_t>> Footprints;
  /// If the two sides are one function: the most steps that any run may take.
  uint64_t StepsAlone = 0;
  uint64_t stepsWithin(uint64_t Most) const {
    return StepsAlone ? std::min(StepsAlone, Most) : Most;
  }
  /// Steps that all runs have taken.
  uint64_t Steps = 0;
};

} // namespace simdtidy::exact

#endif
