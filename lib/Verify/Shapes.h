// Chooses the sizes, strides and alignments that a pair is tried at.
#ifndef SIMD_TIDY_VERIFY_SHAPES_H
#define SIMD_TIDY_VERIFY_SHAPES_H

#include "Verify/Pairing.h"

namespace simdtidy::exact {

class ShapeMaker {
public:
  ShapeMaker(Pairing &Pair, const InputLimits &Limits);

  /// Sizes of a few vectors. Later tries are further from the usual.
  std::optional<InputShape> typical(unsigned Try);
  /// The allowed shape that keeps the pinned sizes, and is otherwise like the
  /// typical one. Its rows do not overlap if that is allowed.
  std::optional<InputShape> around(const std::map<Label, Wide> &Pinned,
                                   unsigned StrideChoice = 0);

  struct Chosen {
    /// Each with the smallest first.
    std::vector<InputShape> Small, Large;
    /// No other sizes are allowed.
    bool AreAll = false;
  };
  Chosen all();
  /// The same with one pointer at a time off its alignment.
  std::vector<InputShape> misaligned(const InputShape &Shape);

private:
  using Preferences = std::vector<std::vector<Wide>>;
  bool complete(InputShape &Shape, size_t Next, const Preferences &Among,
                unsigned StrideChoice);
  bool obeysRules(const InputShape &Shape, Label Newest);
  std::vector<Wide> valuesOf(const SizeVariable &Size);
  std::vector<Wide> stridesFor(const InputShape &Shape,
                               const SizeVariable &Size, unsigned Choice);
  bool enumerateAll(Chosen &Into);

  Pairing &Pair;
  const InputLimits &Limits;
  /// Strides come last, as they follow from the rest.
  std::vector<SizeVariable> Sizes;
  /// For each, in order.
  Preferences Values;
  unsigned TriesLeft = 0;
};

} // namespace simdtidy::exact

#endif
