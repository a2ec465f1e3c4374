#include "Exact/Valuation.h"
#include "Verify/PairRun.h"
#include "Verify/Preparing.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Only an assumption lets two pointers meet, and it says how.
bool findAlias(Pairing &Pair, const PairAssumption &Assumed) {
  const auto Areas = to_vector(make_first_range(Pair.Model.Pointers));
  for (int Step = 0; Step <= 2 * static_cast<int>(WidestAlignment); ++Step)
    for (const uint32_t Moved : Areas)
      for (const uint32_t Fixed : Areas) {
        if (Moved == Fixed || Pair.Aliases.contains(Moved) ||
            Pair.Aliases.contains(Fixed) ||
            any_of(Pair.Aliases, [&](const auto &Each) {
              return Each.second.first == Moved;
            }))
          continue;
        Pair.Aliases[Moved] = {Fixed, Step % 2 ? (Step + 1) / 2 : -Step / 2};
        if (PairRun(Pair, Pair.Given, {}, std::nullopt)
                .test(Assumed)
                .value_or(0) != 0)
          return true;
        Pair.Aliases.erase(Moved);
      }
  return false;
}

std::vector<Wide> constantsIn(const Number &Truth) {
  std::vector<Wide> Found;
  for (const ExprId Id : Truth.table()->coneOf({Truth.id()}))
    if (const Bounds &Known = (*Truth.table())[Id].Known; Known.isConstant())
      Found.push_back(Known.Least);
  return Found;
}

/// Of one that has stars. Says whether ranges now hold all that it says.
bool readOfElements(Pairing &Pair, PairAssumption &Assumed, PairRun &Run) {
  const Number First = Run.test(Assumed, {0, 0}).value_or(0),
               Second = Run.test(Assumed, {1, 1}).value_or(0);
  if (First == -1 && Second == -1)
    return true;
  bool IsExact = !First.isConstant();
  Assumed.HasPool = true;
  for (const auto &[Own, Other] :
       {std::pair(First, Second), std::pair(Second, First)}) {
    const std::vector<ExprId> Inputs = inputsOf(Own);
    const std::vector<ImpliedRange> Ranges = rangesImpliedBy(Own);
    IsExact &= Ranges.size() == 1 && Ranges[0].IsExact;
    Assumed.HasPool &= Inputs.size() == 1;
    for (const auto [Index, Input] : enumerate(Inputs)) {
      if (is_contained(inputsOf(Other), Input) ||
          Run.Table[Input].DependsOn == OnJunk)
        continue;
      const InputElement Element = Pair.Model.elementAt(Run.Table[Input].Label);
      const bool IsNew = Assumed.TestedFor.insert(Element.Class).second;
      if (!Ranges.empty() && Element.Class->Type->Is == CType::Integer) {
        const ValueRange Implied{Ranges[Index].Least, Ranges[Index].Greatest};
        ValueRange &Range =
            Pair.Given.OfClasses.try_emplace(Element.Class, Implied)
                .first->second;
        Range = Range.within(Implied);
      }
      IsExact &= Element.Class->Type->Is == CType::Integer;
      if (IsExact || !IsNew || Inputs.size() > 1)
        continue;
      Valuation Values(Run.Table, Own);
      fillPool(*Element.Class, constantsIn(Own), [&](Wide Value) {
        Values.run([&](const Expression &) { return Value; });
        return Values.of(Own) < 0;
      });
      Assumed.HasPool &= !Element.Class->Pool.empty();
    }
  }
  return IsExact;
}

} // namespace

std::optional<Obstacle> readAssumptions(Pairing &Pair) {
  std::vector<PairAssumption> All = std::exchange(Pair.Assumptions, {});
  for (const PairAssumption &Each : All)
    if (!Each.Is.Stars &&
        PairRun(Pair, Pair.Given, {}, std::nullopt).test(Each) == 0)
      findAlias(Pair, Each);
  for (PairAssumption &Each : All) {
    // Each is read on whole ranges, so that a pool's test is the whole test.
    const InputLimits None;
    PairRun Run(Pair, None, {}, std::nullopt);
    if (!Each.Is.Stars || !readOfElements(Pair, Each, Run))
      Pair.Assumptions.push_back(Each);
    if (Run.Ends != Execution::Returned ||
        (Each.Is.Stars && Each.TestedFor.empty() && !Pair.Assumptions.empty() &&
         &Pair.Assumptions.back().Is == &Each.Is))
      return Obstacle{
          "the assumption '" + Each.Is.Text +
              "', which does not hold for any element or cannot be run",
          Each.Is.Place};
  }
  for (const auto &[Class, Range] : Pair.Given.OfClasses)
    if (Range.Least > Range.Greatest)
      return Obstacle{"assumptions that no value of " + Class->Name + " meets",
                      Pair.Other.Function.Place};
  return std::nullopt;
}

} // namespace simdtidy::exact
