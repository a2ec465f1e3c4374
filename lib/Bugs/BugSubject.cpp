#include "Bugs/BugSubject.h"
#include "Bugs/BugLimits.h"
#include "Support/Mixing.h"
#include "Verify/Preparing.h"
#include "Verify/Wordings.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {

/// The value of the counts that are not being varied.
constexpr Wide FewRows = 4;
constexpr size_t MostLandmarks = 8;

BugSubject::BugSubject(const Linkage &Links)
    : Pair({*Links.reached().front(), Links}, {*Links.reached().front(), Links},
           1),
      MostSteps(StepsOfASubject) {
  Pair.StepsAlone = StepsOfATrial;
  for (const Assumption &Each : function().Assumes)
    if (Each.Test)
      Pair.Assumptions.push_back({Each, Links});
  HasFloats = any_of(Links.reached(),
                     [](const Global *Each) { return Each->Code.HasFloats; });
}

bool BugSubject::prepare() {
  if (readAssumptions(Pair) || findSizes(Pair, {}))
    return false;
  Maker.emplace(Pair, Pair.Given);
  runUsual();
  return !Usual.empty();
}

void BugSubject::runUsual() {
  DenseSet<const CodeBlock *> Covered;
  const auto Try = [&](const std::optional<InputShape> &Shape) {
    const auto IsLeft = [&](const CodeBlock &Block) {
      return Block.HasVectors && !Covered.contains(&Block);
    };
    if (!Shape || (!Usual.empty() && none_of(function().Code.Blocks, IsLeft)))
      return;
    TrialPtr New = run(*Shape, modest());
    const size_t Before = Covered.size();
    if (New && New->Counts)
      Covered.insert_range(New->ran().Covered);
    if (Covered.size() > Before)
      Usual.push_back(std::move(New));
  };
  Try(Pair.Typical);
  for (const SizeVariable &Each : Pair.Sizes)
    if (Each.Is == SizeVariable::Count)
      Try(withCount(Each.At, MostLanes));
  std::ranges::stable_sort(Usual, std::greater(), [](const TrialPtr &Each) {
    return Each->ran().Covered.size();
  });
}

TrialPtr BugSubject::run(const InputShape &Shape, std::optional<InputData> Data,
                         BugTrial::StepListener Listener) {
  if (Pair.Steps > MostSteps)
    return nullptr;
  return std::make_unique<BugTrial>(Pair, Shape, std::move(Data),
                                    std::move(Listener));
}

TrialPtr BugSubject::runToEnd(const InputShape &Shape,
                              std::optional<InputData> Data,
                              BugTrial::StepListener Listener) {
  TrialPtr Ran = run(Shape, std::move(Data), std::move(Listener));
  return Ran && Ran->Returned ? std::move(Ran) : nullptr;
}

void BugSubject::lookCloser() { MostSteps = StepsOfConfirming; }

InputData BugSubject::picked(
    unsigned Sample,
    std::function<std::optional<double>(const InputElement &)> Pick) const {
  return {.Sample = Sample,
          .Pick = [this, Pick = std::move(Pick)](
                      const InputElement &Each) -> std::optional<Wide> {
            // What is drawn for these has passed their assumptions.
            const std::optional<double> Value =
                any_of(Pair.Assumptions,
                       [&](const PairAssumption &Assumed) {
                         return Assumed.TestedFor.contains(Each.Class);
                       })
                    ? std::nullopt
                    : Pick(Each);
            if (!Value)
              return std::nullopt;
            return Each.Class->Type->Is == CType::Float
                       ? FloatNumber::of(*Value, 8 * Each.Size).Bits.value()
                       : static_cast<Wide>(*Value);
          }};
}

InputData BugSubject::modest(unsigned Sample) const {
  return picked(Sample, [=](const InputElement &Each) -> std::optional<double> {
    const uint64_t Random = mixed(Sample, Each.At);
    if (Each.Class->IsScalar)
      return 1 + (Random % 7);
    if (Each.Class->Type->Is == CType::Float)
      return static_cast<double>(1 + (Random % 64)) / 8;
    return Each.Size == 1 ? std::nullopt : std::optional(Random % 200);
  });
}

InputData BugSubject::level(int Value) const {
  return picked(0, [=](const InputElement &) { return Value; });
}

std::optional<InputShape> BugSubject::withCount(Label Count, Wide Value) {
  std::map<Label, Wide> Near = Pair.Typical.Sizes;
  for (const SizeVariable &Each : Pair.Sizes)
    if (Each.Is == SizeVariable::Count)
      Near[Each.At] = FewRows;
  const SaveAndRestore Wanted(Pair.Typical.Sizes, Near);
  return Maker->around({{Count, Value}});
}

std::vector<InputShape> BugSubject::likelyShapes() {
  std::set<InputShape> All = {Pair.Typical};
  const auto Add = [&](const std::optional<InputShape> &Shape) {
    if (Shape)
      All.insert(*Shape);
  };
  std::vector<Wide> Selected = {0, 1, 2, 3, 4, 8};
  for (const int64_t Each : Pair.Landmarks)
    if (Each > 4 && Each <= 256 && Selected.size() < 6 + MostLandmarks)
      Selected.push_back(Each);
  for (const SizeVariable &Each : Pair.Sizes)
    if (Each.Is == SizeVariable::Count)
      for (const Wide Value : {1, 2, 4, 8, 16, 32, 64})
        Add(withCount(Each.At, Value));
    else if (Each.Is == SizeVariable::Selector)
      for (const Wide Value : Selected)
        Add(Maker->around({{Each.At, Value}}));
  // Selectors may have to agree with each other.
  for (const Wide Value : Selected) {
    std::map<Label, Wide> Together;
    for (const SizeVariable &Each : Pair.Sizes)
      if (Each.Is != SizeVariable::Stride && Value)
        Together[Each.At] = Value;
      else if (Each.Is == SizeVariable::Selector)
        Together[Each.At] = 0;
    Add(Maker->around(Together));
  }
  return {All.begin(), All.end()};
}

bool BugSubject::has(SizeVariable::Kind Is) const {
  return is_contained(map_range(Pair.Sizes, std::mem_fn(&SizeVariable::Is)),
                      Is);
}

std::string BugSubject::nameOf(Label At) {
  if (areaOf(At))
    return Pair.Model.nameOf(At);
  const std::string Path = partAt(*function().Takes->Result.Type, At).Path;
  return Path.empty() ? "the result" : "result" + Path;
}

std::string BugSubject::textOf(const TrialOutput &Output) {
  return valueText(*Output.Type, Output.Value.value(), Pair.Model);
}

std::string BugSubject::when(const InputShape &Shape) {
  InputShape Shown = Shape;
  for (const SizeVariable &Each : Pair.Sizes)
    if (Each.Is == SizeVariable::Stride)
      Shown.Sizes.erase(Each.At);
  return Shown.Sizes.empty() ? "" : ", when " + describeShape(Pair, Shown);
}

double realOf(const TrialOutput &Output) {
  const unsigned Bits = 8 * Output.Type->Size;
  return Output.Type->Is == CType::Float
             ? FloatNumber{Output.Value, Bits}.toDouble()
             : static_cast<double>(Output.Value.value());
}

bool areFarApart(const TrialOutput &A, const TrialOutput &B, bool HasFloats) {
  if (!HasFloats || A.Value == B.Value)
    return A.Value != B.Value;
  // An estimate of a function may be off by this share.
  constexpr double Leeway = 0.05;
  const double X = realOf(A), Y = realOf(B);
  return std::isfinite(X) && std::isfinite(Y) &&
         std::fabs(X - Y) >
             (Leeway * std::max({std::fabs(X), std::fabs(Y), 1.0})) +
                 (A.Type->Is == CType::Integer);
}

} // namespace simdtidy::exact
