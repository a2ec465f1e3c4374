// The values that tests give to elements.
#ifndef SIMD_TIDY_VERIFY_INPUTDATA_H
#define SIMD_TIDY_VERIFY_INPUTDATA_H

#include "Verify/InputModel.h"

namespace simdtidy::exact {

/// What a test's elements hold.
struct InputData {
  /// The first few are random, and constant at the ends of each range. The rest
  /// are rich in edges, ties and near neighbours.
  unsigned Sample = 0;
  std::map<Label, Wide> Chosen;
  /// Those that are not chosen are as near zero as they may be.
  bool RestIsZero = false;
  /// Decides what undefined bytes hold.
  unsigned Junk = 0;
  /// If it gives a value, the nearest that is allowed is taken for the
  /// sample's.
  std::function<std::optional<Wide>(const InputElement &)> Pick;
};

/// Samples 1 to this are the constant ones.
constexpr unsigned ConstantSamples = 4;

Wide drawValue(const InputElement &Element, ValueRange Allowed,
               unsigned Sample);
Wide drawJunk(unsigned Index, unsigned Junk);
/// The allowed value that is nearest to zero.
Wide plainValue(const ElementClass &Class, ValueRange Allowed);

/// Gives the class its pool and edges: those of many values that pass the test.
/// The neighbours of the given ones are among the edges.
void fillPool(ElementClass &Class, llvm::ArrayRef<Wide> Near,
              llvm::function_ref<bool(Wide)> IsAllowed);

} // namespace simdtidy::exact

#endif
