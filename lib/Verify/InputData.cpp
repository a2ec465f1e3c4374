#include "Verify/InputData.h"
#include "Support/Mixing.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

enum class DataPattern : uint8_t {
  Random,
  Greatest,
  Least,
  Opposed,
  OpposedOtherWay,
  Edges,
  Ends,
  Smooth,
  Small,
  Ties,
  Magnitudes,
  Sparse,
  WideEdges,
  Count
};

DataPattern patternOf(unsigned Sample) {
  constexpr unsigned Count = static_cast<unsigned>(DataPattern::Count);
  const unsigned Varied = (Sample - Count) % (Count - ConstantSamples);
  return static_cast<DataPattern>(Sample < Count ? Sample
                                  : Varied       ? Varied + ConstantSamples
                                                 : 0);
}

Wide uniform(ValueRange In, uint64_t Random) {
  const Wide Span = In.Greatest - In.Least;
  return In.Least + (Span >= UINT64_MAX
                         ? Random
                         : Random % static_cast<uint64_t>(Span + 1));
}

Wide edgeOf(ValueRange In, uint64_t Random) {
  const Wide Middle = (In.Least + In.Greatest) >> 1;
  const Wide Power =
      twoTo((Random >> 8) % Bounds::between(In.Least, In.Greatest).width());
  const Wide Edges[] = {
      In.Least,        In.Least,   In.Greatest, In.Greatest, In.Least + 1,
      In.Greatest - 1, 0,          0,           1,           -1,
      Middle,          Middle + 1, Power,       Power - 1,   -Power,
      -Power - 1};
  return Edges[Random % std::size(Edges)];
}

/// Bytes may be read as lanes of any size.
Wide byteOfWideEdge(Label At, unsigned Sample) {
  const unsigned Size = 2 << (mixed(Sample, 0) % 3);
  return static_cast<uint8_t>(
      edgeOf({leastOf(8 * Size, true), greatestOf(8 * Size, true)},
             mixed(Sample, At / Size)) >>
      (8 * (At % Size)));
}

/// It may lie outside the range.
Wide drawFrom(const InputElement &Element, ValueRange In, Wide Zero,
              unsigned Sample) {
  const uint64_t Random = mixed(Sample, Element.At),
                 OfSample = mixed(Sample, 1);
  const DataPattern Pattern = patternOf(Sample);
  switch (Pattern) {
  case DataPattern::Greatest:
    return In.Greatest;
  case DataPattern::Least:
    return In.Least;
  case DataPattern::Opposed:
  case DataPattern::OpposedOtherWay:
    if (Element.Class->IsScalar)
      return Zero + (Random % 3);
    return (InputModel::undoubled(areaOf(Element.At)) % 2 == 0) ==
                   (Pattern == DataPattern::Opposed)
               ? In.Greatest
               : In.Least;
  case DataPattern::Ends:
    return Random % 2 ? In.Greatest : In.Least;
  case DataPattern::Smooth: {
    // One region in two has a level of its own.
    const uint64_t OfRegion = mixed(OfSample, areaOf(Element.At));
    return uniform(In, OfRegion % 2 ? OfSample : OfRegion >> 1) +
           (Random % (2 << (OfSample % 4)));
  }
  case DataPattern::Small:
    return Zero + (Random % 8) - (In.Least < Zero ? 4 : 0);
  case DataPattern::Ties:
    return uniform(In, mixed(OfSample, Random % (2 + (OfSample % 3))));
  case DataPattern::Magnitudes:
    return Zero + ((uniform(In, Random) - Zero) >>
                   (mixed(Random, 2) % (8 * Element.Size)));
  case DataPattern::Sparse:
    return Random % (4 << (OfSample % 4)) ? Zero : uniform(In, Random >> 8);
  case DataPattern::WideEdges:
    if (Element.Size == 1 && In.Greatest - In.Least == 255)
      return wrapped(byteOfWideEdge(Element.At, Sample), 8, In.Least < 0)
          .value();
    [[fallthrough]];
  case DataPattern::Edges:
    return edgeOf(In, Random);
  default:
    return uniform(In, Random);
  }
}

double realOf(const ElementClass &Class, Wide Value) {
  return Class.Type->Is == CType::Float
             ? FloatNumber{Value, static_cast<unsigned>(8 * Class.Type->Size)}
                   .toDouble()
             : static_cast<double>(Value);
}

size_t indexOfZero(const ElementClass &Class) {
  const auto First = partition_point(
      Class.Pool, [&](Wide Each) { return std::signbit(realOf(Class, Each)); });
  return std::min<size_t>(First - Class.Pool.begin(), Class.Pool.size() - 1);
}

} // namespace

Wide drawValue(const InputElement &Element, ValueRange Allowed,
               unsigned Sample) {
  ElementClass &Class = *Element.Class;
  if (Class.Type->Is == CType::Float && Class.Pool.empty())
    fillPool(Class, {}, [](Wide) { return true; });
  const bool HasPool = !Class.Pool.empty();
  const ValueRange In =
      HasPool ? ValueRange{0, Class.Pool.size() - 1} : Allowed;
  Wide Value = std::clamp(
      drawFrom(Element, In,
               HasPool ? indexOfZero(Class) : plainValue(Class, In), Sample),
      In.Least, In.Greatest);
  if (const DataPattern Pattern = patternOf(Sample);
      !Class.Edges.empty() &&
      (Pattern == DataPattern::Edges || Pattern == DataPattern::WideEdges))
    Value = Class.Edges[mixed(Sample, Element.At) % Class.Edges.size()];
  else if (HasPool)
    Value = Class.Pool[Value];
  return std::clamp(Value, Allowed.Least, Allowed.Greatest);
}

Wide drawJunk(unsigned Index, unsigned Junk) {
  static constexpr uint8_t Fixed[] = {0x7f, 0xff, 0, 0x80};
  return Junk % 8 < 4 ? static_cast<uint8_t>(mixed(Junk, Index))
                      : Fixed[Junk % 4];
}

Wide plainValue(const ElementClass &Class, ValueRange Allowed) {
  return std::clamp(Class.Pool.empty() ? 0 : Class.Pool[indexOfZero(Class)],
                    Allowed.Least, Allowed.Greatest);
}

void fillPool(ElementClass &Class, ArrayRef<Wide> Near,
              function_ref<bool(Wide)> IsAllowed) {
  constexpr unsigned Count = 1024;
  const ValueRange All{Class.Type->Least, Class.Type->Greatest};
  const unsigned Bits = 8 * Class.Type->Size;
  const bool IsFloat = Class.Type->Is == CType::Float;
  if (Class.Pool.empty())
    for (unsigned Index = 0; Index < Count; ++Index) {
      const uint64_t Random = mixed(Index, 0);
      // Most floats are of a size that people compute with, and some are whole.
      const double Real = std::ldexp(
          static_cast<int64_t>(Random),
          -63 + (Index % 2 ? 0 : static_cast<int>(Index / 2 % 25) - 8));
      Class.Pool.push_back(
          !IsFloat
              ? (Index < 256 ? Wide{Index} - 128
                             : uniform(All, Random) >> (Index % Bits))
              : FloatNumber::of(Index % 16 == 0 ? std::round(Real) : Real, Bits)
                    .Bits.value());
    }
  std::vector<Wide> Centres = Near;
  if (IsFloat && Class.Edges.empty())
    for (const double Each : {0.0, 0.5, 1.0, 1.5, 2.5, 127.5, 255.5, 32767.5,
                              0x1p23, 0x1p31, 0x1p32, HUGE_VAL})
      Centres.push_back(FloatNumber::of(Each, Bits).Bits.value());
  for (const Wide Centre : Centres)
    for (const Wide Each : {Centre, Centre, Centre - 1, Centre + 1})
      append_values(Class.Edges, Each,
                    IsFloat ? (Each < 0 ? -Each : Each) | twoTo(Bits - 1)
                            : -Each);
  for (std::vector<Wide> *Values : {&Class.Pool, &Class.Edges})
    erase_if(*Values,
             [&](Wide Each) { return !All.holds(Each) || !IsAllowed(Each); });
  // The ends of the pool are then the limits that the test sets.
  copy_if(Class.Edges, std::back_inserter(Class.Pool), [&](Wide Each) {
    return !Near.empty() ? std::fabs(realOf(Class, Each)) < 1e35 : Each == 0;
  });
  std::ranges::stable_sort(Class.Pool, {}, [&](Wide Each) {
    return std::pair(realOf(Class, Each), !std::signbit(realOf(Class, Each)));
  });
}

} // namespace simdtidy::exact
