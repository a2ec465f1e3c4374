// Kernels whose outputs come from their inputs in another order.
#include "Bugs/BugLimits.h"
#include "Bugs/Finders.h"
#include "Exact/Valuation.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

/// An element that takes more steps is no element-wise result.
constexpr size_t LargestCone = 400;

/// An element of the output, and the first of one input that it comes from.
struct ElementFlow {
  Label To = 0, From = 0;
};

/// By the areas of the output and the input. Outputs that follow each other and
/// share their input are one.
std::map<std::pair<uint32_t, uint32_t>, std::vector<ElementFlow>>
flowsOf(const BugTrial &Symbolic) {
  std::map<std::pair<uint32_t, uint32_t>, std::vector<ElementFlow>> All;
  std::map<uint32_t, int> Seen;
  for (const TrialOutput &Output : Symbolic.Outputs) {
    if (Output.isOfResult() || ++Seen[areaOf(Output.At)] > 2 * MostLanes)
      continue;
    std::map<uint32_t, Label> Firsts;
    for (const ExprId Id : inputsOf(Output.Value, LargestCone))
      if (const Expression &Input = Symbolic.Run.Table[Id];
          Input.DependsOn == OnData) {
        Label &First =
            Firsts.try_emplace(areaOf(Input.Label), Input.Label).first->second;
        First = std::min(First, Input.Label);
      }
    for (const auto [Area, First] : Firsts)
      if (std::vector<ElementFlow> &Flows = All[{areaOf(Output.At), Area}];
          Flows.empty() || Flows.back().From != First)
        Flows.push_back({Output.At, First});
  }
  return All;
}

/// The place of each among the inputs, up to where the order first closes.
/// Empty if it never does, or if the inputs are not evenly spaced.
std::vector<size_t> firstPeriodOf(ArrayRef<ElementFlow> Flows) {
  std::vector<Label> Sorted;
  for (const ElementFlow &Each : Flows)
    Sorted.push_back(Each.From);
  sort(Sorted);
  std::vector<size_t> Ranks;
  bool IsMoved = false;
  for (size_t Highest = 0; const ElementFlow &Each : Flows) {
    Ranks.push_back(lower_bound(Sorted, Each.From) - Sorted.begin());
    Highest = std::max(Highest, Ranks.back());
    IsMoved |= Ranks.back() + 1 != Ranks.size();
    if (!IsMoved || Highest + 1 != Ranks.size() || !isPowerOf2_64(Ranks.size()))
      continue;
    for (size_t At = 1; At < Ranks.size(); ++At)
      if (Sorted[At] - Sorted[At - 1] != Sorted[1] - Sorted[0] ||
          Sorted[At] == Sorted[At - 1])
        return {};
    return Ranks;
  }
  return {};
}

/// Whether runs of elements are dealt out over two or four halves, or gathered
/// from them.
bool isOrderOfHalves(ArrayRef<size_t> Ranks, size_t Halves) {
  size_t Run = 1;
  while (Ranks[Run] == Run)
    ++Run;
  const size_t Runs = Ranks.size() / Run;
  const auto IsDealt = [&](size_t Ways) {
    return all_of(seq(Ranks.size()), [&](size_t At) {
      const size_t Own = At / Run;
      return Ranks[At] ==
             (((Own % Ways * (Runs / Ways)) + (Own / Ways)) * Run) + (At % Run);
    });
  };
  return Run > 1 && Runs > Halves && Runs <= 4 * Halves &&
         (IsDealt(Halves) || IsDealt(Runs / Halves));
}

/// "0-7 16-23 8-15 24-31"
std::string textOf(ArrayRef<size_t> Ranks) {
  std::vector<std::string> Parts;
  for (size_t First = 0, End = 0; First < Ranks.size(); First = End) {
    for (End = First + 1;
         End < Ranks.size() && Ranks[End] == Ranks[End - 1] + 1;)
      ++End;
    Parts.push_back(utostr(Ranks[First]) +
                    (End > First + 1 ? "-" + utostr(Ranks[End - 1]) : ""));
  }
  return join(Parts, " ");
}

} // namespace

MaybeBug findWrongOrder(BugSubject &Subject, const BugTrial &Symbolic,
                        bool TailDiffers) {
  unsigned Widest = 0;
  for (const TrialAccess &Each : Symbolic.Accesses)
    Widest =
        std::max(Widest, Each.Alignment > 1 || Each.IsVector ? Each.Size : 0);
  const size_t Halves = std::min(std::max(Widest, Symbolic.Widest), 64U) / 16;
  if (!TailDiffers && (Subject.function().Unit->IsArm || Halves < 2))
    return std::nullopt;
  InputModel &Model = Subject.Pair.Model;
  for (const auto &[Areas, Flows] : flowsOf(Symbolic)) {
    const std::vector<size_t> Ranks = firstPeriodOf(Flows);
    const InputRegion &Out = *Model.region(Areas.first),
                      &In = *Model.region(Areas.second);
    if (Ranks.empty() || In.Is != InputRegion::Pointee)
      continue;
    // Code that keeps its vectors, or only moves them, may want that order.
    const bool IsPlainCopy =
        Flows[1].To - Flows[0].To == Flows[1].From - Flows[0].From &&
        Symbolic.outputAt(Flows[0].To)->Value.op() == Operator::Input &&
        In.Type->Size == Out.Type->Size;
    const bool IsOfHalves = !Out.Type->IsVector && !In.Type->IsVector &&
                            !IsPlainCopy && Halves >= 2 &&
                            isOrderOfHalves(Ranks, Halves);
    if (!IsOfHalves && !TailDiffers)
      continue;
    size_t At = 0;
    while (Ranks[At] == At)
      ++At;
    BugReport Found{
        CheckKind::BugLaneOrder, Symbolic.placeOf(Flows[At].To),
        formatv("this stores {0}[] in the order {1}: {2} comes from {3}",
                In.Name, textOf(Ranks), Subject.nameOf(Flows[At].To),
                Subject.nameOf(Flows[At].From))};
    Found.Notes.emplace_back(
        Found.Place, IsOfHalves ? "packs, unpacks and horizontal steps work "
                                  "within each 128 bits; a permute across them "
                                  "may be missing"
                                : "the tail keeps them in order");
    return Found;
  }
  return std::nullopt;
}

} // namespace simdtidy::exact
