#include "Verify/Pairing.h"

using namespace llvm;

namespace simdtidy::exact {

int64_t SizeFormula::at(const InputShape &Shape) const {
  int64_t Sum = 0;
  for (auto [Sizes, Product] : Factors) {
    for (const Label Each : Sizes)
      Product *= Shape.Sizes.at(Each);
    Sum += Product;
  }
  return Sum;
}

ValueRange InputLimits::rangeOf(const InputElement &Element) const {
  ValueRange Range{Element.Class->Type->Least, Element.Class->Type->Greatest};
  if (const auto Found = OfClasses.find(Element.Class);
      Found != OfClasses.end())
    Range = Range.within(Found->second);
  if (const auto Found = OfElements.find(Element.At); Found != OfElements.end())
    Range = Range.within(Found->second);
  return Range;
}

bool InputLimits::allowsSize(const InputElement &Element, Wide Value) const {
  return rangeOf(Element).holds(Value) &&
         (!Multiples.contains(Element.At) ||
          Value % Multiples.at(Element.At) == 0) &&
         (!PowersOfTwo.contains(Element.At) || (Value & (Value - 1)) == 0);
}

} // namespace simdtidy::exact
