#include "Verify/Shapes.h"
#include "Exact/Valuation.h"
#include <random>

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Every count up to this is tried: two of the widest vectors of bytes, and
/// more.
constexpr Wide EveryCountTo = 68;
/// Counts above this are only tested, and mostly on constant data.
constexpr Wide LargestSmall = 300;
/// Enough bytes of 255 to overflow 24 bits.
constexpr Wide LargestCount = 70016;
constexpr unsigned RandomShapes = 40;

Wide sizeOf(const InputShape &Shape, ArrayRef<SizeVariable> Sizes) {
  Wide Product = 1;
  for (const SizeVariable &Each : Sizes)
    if (Each.Is == SizeVariable::Count)
      Product =
          std::min(Product * (1 + std::max<Wide>(Shape.Sizes.at(Each.At), 0)),
                   twoTo(60));
  return Product;
}

} // namespace

ShapeMaker::ShapeMaker(Pairing &Pair, const InputLimits &Limits)
    : Pair(Pair), Limits(Limits), Sizes(Pair.Sizes) {
  std::ranges::stable_partition(Sizes, [](const SizeVariable &Each) {
    return Each.Is != SizeVariable::Stride;
  });
  for (const SizeVariable &Each : Sizes)
    Values.push_back(valuesOf(Each));
}

/// Those that name the newest size, and no scalar that has no value yet.
bool ShapeMaker::obeysRules(const InputShape &Shape, Label Newest) {
  return all_of(Pair.Rules, [&](const Number &Rule) {
    Valuation Outcome(Pair.OfRules, Rule);
    bool IsOpen = false, IsAbout = false;
    Outcome.run([&](const Expression &Input) {
      IsAbout |= Input.Label == Newest;
      IsOpen |= !Shape.Sizes.contains(Input.Label);
      return IsOpen ? Input.Known.Least : Shape.Sizes.at(Input.Label);
    });
    return IsOpen || !IsAbout || Outcome.of(Rule) < 0;
  });
}

std::vector<Wide> ShapeMaker::valuesOf(const SizeVariable &Size) {
  const InputElement Element = Pair.Model.elementAt(Size.At);
  const ValueRange Range = Limits.rangeOf(Element);
  std::set<Wide> All;
  // A size is negative only where an assumption names a negative limit.
  const bool IsFew =
      Range.Greatest - Range.Least < MostCombinations &&
      (Range.Least >= 0 || Range.Least != Element.Class->Type->Least);
  const Wide First =
      IsFew || Range.Greatest < 0
          ? std::max(Range.Least, Range.Greatest - MostCombinations)
          : std::max<Wide>(Range.Least, 0);
  for (Wide Each = First;
       Each <=
       (IsFew
            ? Range.Greatest
            : First + (Size.Is == SizeVariable::Selector ? 33 : EveryCountTo));
       ++Each)
    All.insert(Each);
  std::vector<Wide> Centres = {Range.Greatest, 64, 128, 256};
  if (Size.Is != SizeVariable::Selector)
    append_values(Centres, 80, 96, 192, 512, 1024, 4096, 32768, LargestCount,
                  Range.Greatest & -64);
  for (const Wide Each : Pair.Landmarks)
    if (Each > EveryCountTo && (Size.Is == SizeVariable::Count || Each <= 256))
      append_values(Centres, Each,
                    Size.Is == SizeVariable::Count ? 2 * Each : Each);
  for (const Wide Centre : Centres)
    if (Centre > First &&
        (Centre <= LargestCount || Range.Least > LargestCount))
      All.insert({Centre - 1, Centre, Centre + 1});
  if (Range.Least < 0 && Range.Least != Element.Class->Type->Least)
    All.insert({Range.Least, -1, -16});
  std::vector<Wide> Allowed;
  copy_if(All, std::back_inserter(Allowed), [&](Wide Each) {
    return Limits.allowsSize(Element, Each) &&
           obeysRules({{{Size.At, Each}}}, Size.At);
  });
  return Allowed;
}

/// The choices are: aligned, odd, half aligned, and the least that is assumed.
std::vector<Wide> ShapeMaker::stridesFor(const InputShape &Shape,
                                         const SizeVariable &Size,
                                         unsigned Choice) {
  Wide Longest = 16;
  for (const SizeVariable &Each : Sizes)
    if (Each.Is == SizeVariable::Count)
      Longest = std::max(Longest, Shape.Sizes.at(Each.At));
  const InputElement Element = Pair.Model.elementAt(Size.At);
  const ValueRange Range = Limits.rangeOf(Element);
  // An element may take four bytes of a row. Two strides differ, or a mix-up of
  // them would not show.
  const Wide Apart = (((4 * Longest) + 191) & -64) + (64 * Shape.Sizes.size());
  const Wide Top = std::min(Apart, (Range.Greatest - 1) & -64);
  std::vector<Wide> Strides;
  if (Choice % 4 == 3 && Pair.Given.rangeOf(Element).Least > 0)
    Strides = {Range.Least};
  for (Wide Step = Choice % 4 == 2 ? 8 : 1; Choice % 4 != 0 && Step < 64;
       Step *= 2)
    Strides.push_back(Top + Step);
  append_values(Strides, Top,
                Range.Greatest <= LargestCount ? Range.Greatest : Top);
  for (const Wide Other : make_second_range(Shape.Sizes))
    append_values(Strides, Other, 2 * Other, 4 * Other);
  erase_if(Strides,
           [&](Wide Each) { return !Limits.allowsSize(Element, Each); });
  return Strides;
}

bool ShapeMaker::complete(InputShape &Shape, size_t Next,
                          const Preferences &Among, unsigned StrideChoice) {
  if (Next == Sizes.size())
    return true;
  const SizeVariable &Size = Sizes[Next];
  std::vector<Wide> Tried =
      Size.Is == SizeVariable::Stride && Among[Next].size() != 1
          ? stridesFor(Shape, Size, StrideChoice)
          : std::vector<Wide>();
  append_range(Tried, Among[Next]);
  for (const Wide Value : Tried) {
    if (TriesLeft == 0)
      break;
    --TriesLeft;
    Shape.Sizes[Size.At] = Value;
    if (obeysRules(Shape, Size.At) &&
        complete(Shape, Next + 1, Among, StrideChoice))
      return true;
  }
  Shape.Sizes.erase(Size.At);
  return false;
}

std::optional<InputShape> ShapeMaker::typical(unsigned Try) {
  static constexpr Wide Usual[] = {16, 8, 4, 1, 32, 0, 64, 2};
  std::minstd_rand Random(Try + 1);
  std::map<Label, Wide> Near;
  for (const SizeVariable &Each : Sizes)
    Near[Each.At] = Usual[(Try < std::size(Usual) ? Try : Random() >> 8) %
                          std::size(Usual)];
  const SaveAndRestore Wanted(Pair.Typical.Sizes, Near);
  return around({});
}

std::optional<InputShape>
ShapeMaker::around(const std::map<Label, Wide> &Pinned, unsigned StrideChoice) {
  Preferences Among = Values;
  for (const auto [Size, Own] : zip(Sizes, Among)) {
    const Wide Wanted = Size.Is == SizeVariable::Stride
                            ? LargestSmall
                            : Pair.Typical.Sizes.at(Size.At);
    std::ranges::stable_sort(Own, {}, [&](Wide Each) {
      return Each < Wanted ? Wanted - Each : Each - Wanted;
    });
    if (Pinned.contains(Size.At))
      Own.assign(
          Limits.allowsSize(Pair.Model.elementAt(Size.At), Pinned.at(Size.At)),
          Pinned.at(Size.At));
  }
  TriesLeft = 2000;
  InputShape Shape;
  return complete(Shape, 0, Among, StrideChoice) ? std::optional(Shape)
                                                 : std::nullopt;
}

/// Each combination of the sizes other than strides, if there are few.
bool ShapeMaker::enumerateAll(Chosen &Into) {
  std::vector<std::map<Label, Wide>> All(1);
  Into.AreAll = true;
  for (const auto [Size, Own] : zip(Sizes, Values)) {
    const ValueRange Range = Limits.rangeOf(Pair.Model.elementAt(Size.At));
    Into.AreAll &=
        Size.Is != SizeVariable::Stride &&
        Range.Greatest - Range.Least < MostCombinations &&
        (Range.Least >= 0 ||
         Range.Least != Pair.Model.elementAt(Size.At).Class->Type->Least);
    if (Size.Is == SizeVariable::Stride)
      continue;
    if (All.size() * Own.size() > MostCombinations)
      return Into.AreAll = false;
    for (const std::map<Label, Wide> &Before : std::exchange(All, {}))
      for (const Wide Value : Own)
        All.emplace_back(Before)[Size.At] = Value;
  }
  for (const auto [Index, Pinned] : enumerate(All))
    if (const auto Shape = around(Pinned, Index + 1))
      Into.Small.push_back(*Shape);
  return true;
}

ShapeMaker::Chosen ShapeMaker::all() {
  Chosen Found;
  std::vector<InputShape> &All = Found.Small;
  const auto Add = [&](const std::map<Label, Wide> &Pinned,
                       unsigned StrideChoice) {
    if (const auto Shape = around(Pinned, StrideChoice))
      All.push_back(*Shape);
  };
  const bool HasEach = enumerateAll(Found);
  for (const unsigned Choice : {1, 0, 2, 3})
    Add({}, Choice);
  std::minstd_rand Random(1);
  std::map<Wide, std::map<Label, Wide>> Diagonal;
  std::vector<std::map<Label, Wide>> Mixed(RandomShapes);
  for (const auto [Size, Own] : zip(Sizes, Values)) {
    if (HasEach || Size.Is == SizeVariable::Stride || Own.empty())
      continue;
    for (const Wide Value : Own) {
      Add({{Size.At, Value}}, All.size());
      if (Size.Is == SizeVariable::Count &&
          (Value <= 4 || Value % 4 == 0 || Value == Own.back()))
        Diagonal[Value][Size.At] = Value;
    }
    const size_t Small = std::max<size_t>(
        1,
        upper_bound(Own, Size.Is == SizeVariable::Count ? EveryCountTo : 16) -
            Own.begin());
    for (std::map<Label, Wide> &Pinned : Mixed)
      Pinned[Size.At] = Own[(Random() >> 8) % Small];
    Mixed.back()[Size.At] =
        *std::prev(upper_bound(Own, std::max(LargestSmall, Own[0])));
  }
  for (const std::map<Label, Wide> &Pinned :
       concat<std::map<Label, Wide>>(make_second_range(Diagonal), Mixed))
    Add(Pinned, All.size());

  std::set<InputShape> Seen;
  erase_if(All,
           [&](const InputShape &Each) { return !Seen.insert(Each).second; });
  std::ranges::stable_sort(
      All, {}, [&](const InputShape &Each) { return sizeOf(Each, Sizes); });
  const auto FirstLarge =
      find_if(drop_begin(All, !All.empty()), [&](const InputShape &Each) {
        return !Found.AreAll && sizeOf(Each, Sizes) > 2 * LargestSmall;
      });
  Found.Large.assign(FirstLarge, All.end());
  All.erase(FirstLarge, All.end());
  erase_if(Found.Large, [&](const InputShape &Each) {
    return sizeOf(Each, Sizes) > 2 * LargestCount;
  });
  return Found;
}

std::vector<InputShape> ShapeMaker::misaligned(const InputShape &Shape) {
  std::vector<InputShape> All;
  for (const uint32_t Area : make_first_range(Pair.Model.Pointers)) {
    const unsigned Least = std::max(
        Pair.Model.Regions.at(Area).Alignment,
        Limits.Alignments.contains(Area) ? Limits.Alignments.at(Area) : 1);
    for (unsigned Offset = Least;
         Offset < WidestAlignment && !Pair.Aliases.contains(Area); Offset *= 2)
      All.emplace_back(Shape).Offsets[Area] = Offset;
  }
  return All;
}

} // namespace simdtidy::exact
