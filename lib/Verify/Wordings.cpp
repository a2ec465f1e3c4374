#include "Verify/Wordings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <charconv>
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Past so many, a list ends in a count.
constexpr size_t MostShown = 12;

/// "0 to 68, 80 to 128 by 16, 255"
std::string listOf(const std::set<Wide> &Set) {
  const std::vector<Wide> Values(Set.begin(), Set.end());
  std::vector<std::string> Parts;
  for (size_t First = 0, End = 0; First < Values.size(); First = End) {
    const auto StepAt = [&](size_t At) { return Values[At] - Values[At - 1]; };
    for (End = First + 1;
         End < Values.size() && StepAt(End) == StepAt(First + 1);)
      ++End;
    End = End - First < 4 ? First + 1 : End;
    Parts.push_back(decimal(Values[First]));
    if (End > First + 1)
      Parts.back() +=
          " to " + decimal(Values[End - 1]) +
          (StepAt(End - 1) == 1 ? "" : " by " + decimal(StepAt(End - 1)));
  }
  return join(Parts, ", ");
}

std::string describeShapes(Pairing &Pair, const std::set<InputShape> &Shapes) {
  std::map<std::string, std::set<Wide>> Offsets;
  std::vector<std::string> Parts;
  for (const SizeVariable &Size : Pair.Sizes) {
    std::set<Wide> Values;
    for (const InputShape &Each : Shapes)
      Values.insert(Each.Sizes.at(Size.At));
    Parts.push_back(Pair.Model.nameOf(Size.At) + " = " + listOf(Values));
  }
  for (const InputShape &Each : Shapes)
    for (const auto &[Area, Offset] : Each.Offsets)
      Offsets[Pair.Model.Regions.at(Area).Name].insert({0, Offset});
  for (const auto &[Name, Values] : Offsets)
    Parts.push_back(Name + " % 64 = " + listOf(Values));
  if (Parts.empty())
    return "with pointers that are multiples of 64";
  return (Parts.size() > 1 && Shapes.size() > 1
              ? formatv("at {0} combinations of ", Shapes.size()).str()
              : "at ") +
         join(Parts, "; ");
}

} // namespace

std::string decimal(Wide Value) {
  return Value < 0 ? itostr(Value) : utostr(Value);
}

std::string valueText(const CType &Type, Wide Bits, InputModel &Model) {
  const unsigned Size = 8 * Type.Size;
  const Wide Value = wrapped(Bits, Size, Type.Least < 0).value();
  if (Type.Is == CType::Pointer && Model.region(areaOf(Value)))
    return formatv("{0} + {1} bytes", Model.region(areaOf(Value))->Name,
                   offsetOf(Value));
  if (Type.Is != CType::Float)
    return decimal(Value);
  const double Real = FloatNumber{Value, Size}.toDouble();
  std::array<char, 32> Text = {};
  Size == 64
      ? std::to_chars(Text.begin(), Text.end(), Real)
      : std::to_chars(Text.begin(), Text.end(), static_cast<float>(Real));
  return std::isnan(Real) ? "NaN" : Text.data();
}

std::string describeShape(Pairing &Pair, const InputShape &Shape) {
  std::vector<std::string> Parts;
  Parts.reserve(Shape.Sizes.size());
  for (const auto &[At, Value] : Shape.Sizes)
    Parts.push_back(Pair.Model.nameOf(At) + " = " + decimal(Value));
  for (const auto &[Area, Offset] : Shape.Offsets)
    if (Offset)
      Parts.push_back(
          formatv("{0} % 64 = {1}", Pair.Model.Regions.at(Area).Name, Offset));
  return join(Parts, ", ");
}

std::string describeDecision(Pairing &Pair, const Decision &Made) {
  const std::string Where =
      Made.AreAll ? "for every allowed input"
                  : "for all data, " + describeShapes(Pair, Made.Shapes);
  switch (Made.Is) {
  case PairVerdict::Proved:
  case PairVerdict::Bounded:
    return "equal " + Where;
  case PairVerdict::Rounding:
    return "equal but for the order or fusing of float adds and multiplies, " +
           Where;
  case PairVerdict::Tested:
    return formatv("no difference on {0} inputs, but no proof: {1}",
                   Made.Inputs,
                   Made.Why.What.empty() ? "it is too long" : Made.Why.What);
  default:
    return Made.Why.What;
  }
}

std::string describeDifference(Pairing &Pair, const Witness &Found,
                               StringRef Reference) {
  const Discrepancy &Shown = Found.Shown;
  const bool IsOfInput =
      !Shown.IsOfResult && Pair.Model.region(areaOf(Shown.At));
  const std::string Element =
      IsOfInput ? Pair.Model.nameOf(Shown.At) : "its own data";
  switch (Shown.Is) {
  case Discrepancy::Fault:
    return "it " + Shown.What;
  case Discrepancy::Misaligned:
    return formatv("it {0} {1} as if that were aligned to {2} bytes",
                   Shown.What, Element, Shown.Alignment);
  case Discrepancy::WritesOutside:
  case Discrepancy::ReadsOutside:
    return formatv("it {0} {1}, which {2} does not touch",
                   Shown.Is == Discrepancy::ReadsOutside ? "reads" : "writes",
                   Element, Reference);
  default:
    break;
  }
  const ScalarPart Part =
      Shown.IsOfResult
          ? partAt(*Pair.Reference.Function.Takes->Result.Type, Shown.At)
          : ScalarPart{.Type = Pair.Model.elementAt(Shown.At).Class->Type};
  const std::string Name = !Shown.IsOfResult   ? Element
                           : Part.Path.empty() ? "the result"
                                               : "result" + Part.Path;
  const auto TextOf = [&](const Number &Value) {
    return valueText(*Part.Type, Value.value(), Pair.Model);
  };
  return formatv("{0} {1}, where {2} gives {3}", Name,
                 Found.IsOfJunk ? "depends on an undefined value and can be " +
                                      TextOf(Shown.Wanted.Other)
                                : "is " + TextOf(Shown.Wanted.Other),
                 Reference, TextOf(Shown.Wanted.Reference));
}

std::string describeInput(Pairing &Pair, const Witness &Found) {
  std::vector<std::string> Parts;
  size_t Unshown = 0;
  const auto &Chosen = Found.Data.Chosen;
  for (auto First = Chosen.lower_bound(addressOf(1)), End = First;
       First != Chosen.end(); First = End) {
    const InputElement Element = Pair.Model.elementAt(First->first);
    size_t Count = 0;
    for (; End != Chosen.end() && End->second == First->second &&
           End->first == First->first + (Count * Element.Size) &&
           Pair.Model.elementAt(End->first).Class == Element.Class;
         ++End)
      ++Count;
    if (Parts.size() == MostShown)
      Unshown += Count;
    else
      Parts.push_back(
          Pair.Model.nameOf(First->first) +
          (Count > 1 ? " to " + Pair.Model.nameOf(std::prev(End)->first) : "") +
          " = " + valueText(*Element.Class->Type, First->second, Pair.Model));
  }
  if (Unshown)
    Parts.push_back(formatv("{0} more that are not 0", Unshown));
  const bool HasOtherPlain =
      any_of(Pair.Given.OfClasses,
             [](const auto &Each) { return !Each.second.holds(0); }) ||
      any_of(Pair.Given.OfElements, [&](const auto &Each) {
        return !Each.second.holds(0) && !Pair.hasSize(Each.first);
      });
  Parts.push_back(formatv("{0} {1}", Parts.empty() ? "all data" : "the rest",
                          HasOtherPlain ? "as near 0 as is allowed" : "0"));
  if (std::string Shape = describeShape(Pair, Found.Shape); !Shape.empty())
    Parts.insert(Parts.begin(), std::move(Shape));
  return join(Parts, ", ");
}

} // namespace simdtidy::exact
