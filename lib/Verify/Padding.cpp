#include "Verify/Padding.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// How far the function reaches before or past a pointer, at a shape.
using Reach = function_ref<std::optional<int64_t>(const InputShape &)>;

InputShape raised(InputShape Shape, Label Size, int64_t By) {
  Shape.Sizes[Size] += By;
  return Shape;
}

/// Rows times a stride, and counts times a size, from how the reach grows with
/// each.
SizeFormula slopesOf(const Pairing &Pair, const InputShape &Base, Reach At) {
  constexpr int64_t Longer = 64;
  const auto Slope = [&](const InputShape &From, Label Size,
                         int64_t By) -> int64_t {
    const auto Near = At(From), Far = At(raised(From, Size, By));
    return Near && Far ? divideCeilSigned(*Far - *Near, By) : 0;
  };
  SizeFormula Formula;
  for (const SizeVariable &Stride : Pair.Sizes)
    if (Stride.Is == SizeVariable::Stride)
      Formula.Factors[{Stride.At}] = Slope(Base, Stride.At, Longer);
  for (const SizeVariable &Count : Pair.Sizes) {
    if (Count.Is != SizeVariable::Count)
      continue;
    const int64_t Own = Base.Sizes.at(Count.At), By = Own ? Own : Longer;
    int64_t Alone = Slope(Base, Count.At, By);
    for (const SizeVariable &Stride : Pair.Sizes)
      if (const int64_t Rows = Stride.Is == SizeVariable::Stride
                                   ? Slope(Base, Stride.At, Longer)
                                   : 0) {
        const int64_t Each = std::max<int64_t>(
            0,
            (Slope(raised(Base, Count.At, By), Stride.At, Longer) - Rows) / By);
        Formula.Factors[{Count.At, Stride.At}] = Each;
        Formula.Factors[{Stride.At}] -= Each * Own;
        Alone -= Each * Base.Sizes.at(Stride.At);
      }
    Formula.Factors[{Count.At}] = std::max<int64_t>(Alone, 0);
  }
  return Formula;
}

std::string textOf(const SizeFormula &Formula, InputModel &Model) {
  std::vector<std::pair<std::vector<Label>, int64_t>> Terms(
      Formula.Factors.begin(), Formula.Factors.end());
  std::ranges::stable_sort(Terms, std::greater(),
                           [](const auto &Each) { return Each.first.size(); });
  std::string Text;
  for (const auto &[Sizes, Factor] : Terms) {
    std::vector<std::string> Parts;
    if (std::abs(Factor) != 1 || Sizes.empty())
      Parts.push_back(itostr(std::abs(Factor)));
    for (const Label Each : Sizes)
      Parts.push_back(Model.nameOf(Each));
    if (Factor)
      Text += (Text.empty() ? (Factor < 0 ? "-" : "")
               : Factor < 0 ? " - "
                            : " + ") +
              join(Parts, " * ");
  }
  return Text.empty() ? "0" : Text;
}

} // namespace

std::vector<std::string> allowPadding(Pairing &Pair, InputLimits &Limits,
                                      ArrayRef<Witness> Known) {
  InputLimits Open = Limits;
  Open.AllIsReadable = true;
  Tester Tests(Pair, Open);
  // Only the accesses matter here.
  Tests.HasRounding = true;
  std::map<InputShape, Extents> Seen;
  std::set<uint32_t> Strayed;
  Tests.Observe = [&](PairRun &Run) {
    Seen[Run.Shape] = extentsOf(Run, Run.Other);
    const SaveAndRestore Strictly(Open.AllIsReadable, false);
    for (const Discrepancy &Each : Run.discrepancies())
      if (Each.Is == Discrepancy::ReadsOutside)
        Strayed.insert(areaOf(Each.At));
  };
  std::set<InputShape> None;
  Tests.testNewShapes(4 * StepsOfQuickTests * Pair.Effort, None);
  for (const Witness &Each : Known)
    Tests.test(Each.Shape, {.RestIsZero = true});
  const std::optional<InputShape> Base = Tests.Maker.around({});

  std::vector<std::string> Texts;
  for (const uint32_t Area : Base ? std::set(Strayed) : std::set<uint32_t>()) {
    const auto Fit = [&](bool IsBefore) {
      const auto At = [&](const InputShape &Shape) -> std::optional<int64_t> {
        if (!Seen.contains(Shape))
          Tests.test(Shape, {.RestIsZero = true});
        if (!Seen[Shape].contains(Area))
          return std::nullopt;
        return IsBefore ? std::max<int64_t>(-Seen[Shape][Area].first, 0)
                        : Seen[Shape][Area].second;
      };
      SizeFormula Formula = slopesOf(Pair, *Base, At);
      int64_t Most = INT64_MIN;
      for (const InputShape &Shape : make_first_range(Seen))
        if (const std::optional<int64_t> Reached = At(Shape))
          Most = std::max(Most, *Reached - Formula.at(Shape));
      Formula.Factors[{}] = Most;
      return Formula;
    };
    const auto &[Before, After] =
        Limits.Readable[Area] = {Fit(true), Fit(false)};
    SizeFormula Whole = After;
    for (const auto &[Sizes, Factor] : Before.Factors)
      Whole.Factors[Sizes] += Factor;
    const std::string Pointer = Pair.Model.Regions.at(Area).Name,
                      Back = textOf(Before, Pair.Model);
    Texts.push_back("readable(" +
                    (Back == "0" ? Pointer
                                 : join_items("", "(const char *)", Pointer,
                                              " - (", Back, ")")) +
                    ", " + textOf(Whole, Pair.Model) + ")");
  }
  return Texts;
}

} // namespace simdtidy::exact
