#include "Verify/Shrinking.h"
#include "Exact/Valuation.h"
#include "Verify/Proving.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Only so many elements are each made smaller.
constexpr size_t FewElements = 24;

class Shrinker {
public:
  Shrinker(Pairing &Pair, Witness Found)
      : Best(std::move(Found)), Pair(Pair), Tests(Pair, Pair.Given),
        End(Pair.Steps + (StepsOfShrinking * Pair.Effort)) {}

  void shrinkSizes();
  void nameElements();
  void zeroElements();
  void shrinkElements();

  Witness Best;

private:
  bool tryOut(const InputShape &Shape, const InputData &Data) {
    const std::optional<Witness> Found =
        Pair.Steps < End ? Tests.test(Shape, Data) : std::nullopt;
    if (!Found || Found->Shown.Is != Best.Shown.Is ||
        isFarApart(Found->Shown.Wanted) < isFarApart(Best.Shown.Wanted))
      return false;
    Best = *Found;
    return true;
  }

  Pairing &Pair;
  Tester Tests;
  uint64_t End;
};

void Shrinker::shrinkSizes() {
  tryOut(Best.Shape, {.RestIsZero = true, .Junk = Best.Data.Junk});
  const uint64_t Last = std::exchange(End, (Pair.Steps + End) / 2);
  for (const SizeVariable &Size : Pair.Sizes)
    for (Wide Cut = twoTo(17); Size.Is == SizeVariable::Count && Cut > 0;
         Cut /= 2) {
      InputShape Smaller = Best.Shape;
      Smaller.Sizes[Size.At] -= Cut;
      if (Smaller.Sizes[Size.At] >= 0 &&
          Pair.Given.allowsSize(Pair.Model.elementAt(Size.At),
                                Smaller.Sizes[Size.At]))
        tryOut(Smaller, Best.Data);
    }
  End = Last;
}

void Shrinker::nameElements() {
  PairRun Run(Pair, Pair.Given, Best.Shape, Best.Data);
  Run.run(StepsOfARun * Pair.Effort);
  InputData Named{.Junk = Best.Data.Junk};
  Named.Chosen.insert(Best.Data.Chosen.begin(),
                      Best.Data.Chosen.lower_bound(addressOf(1)));
  Named.RestIsZero = true;
  for (const InputElement &Each : Run.elements())
    if (const Wide Value = Run.valueOf(Each).value();
        Each.Class->Type->Is != CType::Pointer && !Pair.hasSize(Each.At) &&
        Value != plainValue(*Each.Class, Pair.Given.rangeOf(Each)))
      Named.Chosen[Each.At] = Value;
  Best.Data = Named;
}

void Shrinker::zeroElements() {
  for (size_t Piece = Best.Data.Chosen.size(); Piece > 0;
       Piece = Piece == 1 ? 0 : (Piece + 1) / 2)
    for (size_t First = 0;
         First < Best.Data.Chosen.size() && Pair.Steps < End;) {
      InputData Fewer = Best.Data;
      const auto From = std::next(Fewer.Chosen.begin(), First);
      Fewer.Chosen.erase(
          From, std::next(From, std::min(Piece, Fewer.Chosen.size() - First)));
      Pair.Steps += Fewer.Chosen.size();
      if (!tryOut(Best.Shape, Fewer))
        First += Piece;
    }
}

void Shrinker::shrinkElements() {
  if (Best.Data.Chosen.size() > FewElements)
    return;
  for (const Label At : to_vector(make_first_range(Best.Data.Chosen))) {
    if (!areaOf(At))
      continue;
    const InputElement Element = Pair.Model.elementAt(At);
    const auto Try = [&](Wide Value) {
      InputData Smaller = Best.Data;
      Smaller.Chosen[At] = Value;
      return Pair.Given.rangeOf(Element).holds(Value) &&
             tryOut(Best.Shape, Smaller);
    };
    if (Element.Class->Type->Is == CType::Float) {
      for (const double Plain : {1.0, -1.0, 2.0, 0.5, -0.5})
        if (Try(FloatNumber::of(Plain, 8 * Element.Size).Bits.value()))
          break;
      continue;
    }
    const Wide Sign = Best.Data.Chosen[At] < 0 ? -1 : 1;
    for (Wide Cut = Try(Sign) ? 0 : twoTo((8 * Element.Size) - 1); Cut > 0;
         Cut /= 2)
      if (Cut < Sign * Best.Data.Chosen[At])
        Try(Best.Data.Chosen[At] - (Sign * Cut));
  }
}

} // namespace

Witness shrunk(Pairing &Pair, const Witness &Found) {
  Shrinker Work(Pair, Found);
  Work.shrinkSizes();
  Work.nameElements();
  Work.zeroElements();
  Work.shrinkElements();
  Tester Last(Pair, Pair.Given);
  Last.ExplainsJunk = true;
  return Last.test(Work.Best.Shape, Work.Best.Data).value_or(Work.Best);
}

CodePlace whereTheyPart(Pairing &Pair, const Witness &Found) {
  constexpr unsigned Samples = 64, FewestThatAgree = 6;
  constexpr size_t MostExpressions = 100'000;
  PairRun Run(Pair, Pair.Given, Found.Shape, std::nullopt);
  if (Found.Shown.Is != Discrepancy::Value || !Run.run(StepsOfFurtherProofs) ||
      Run.Table.size() > MostExpressions)
    return {};
  const std::vector<Discrepancy> All = Run.discrepancies();
  const auto Same = find_if(All, [&](const Discrepancy &Each) {
    return Each.Is == Discrepancy::Value &&
           Each.IsOfResult == Found.Shown.IsOfResult &&
           Found.Shown.At - Each.At < Each.Wanted.Bits / 8;
  });
  if (Same == All.end())
    return {};
  const Equation &Wanted = Same->Wanted;
  Valuation Values(Run.Table, {Wanted.Reference, Wanted.Other});
  DenseMap<ExprId, std::vector<Wide>> Histories;
  unsigned Agree = 0;
  for (unsigned Sample = 0; Sample < Samples && Agree < 3 * FewestThatAgree;
       ++Sample) {
    Values.run(
        [&](const Expression &Input) { return sampleOf(Run, Input, Sample); });
    if (!Wanted.holdsOn(Values.of(Wanted.Reference), Values.of(Wanted.Other)))
      continue;
    ++Agree;
    for (const ExprId Id : Values.cone())
      Histories[Id].push_back(Values[Id]);
  }
  PairRun Concrete(Pair, Pair.Given, Found.Shape, Found.Data);
  Values.run([&](const Expression &Input) {
    return areaOf(Input.Label)
               ? Concrete.valueOf(Pair.Model.elementAt(Input.Label)).value()
               : drawJunk(Input.Label, Found.Data.Junk);
  });
  // What each history of the reference's comes to on the witness.
  std::map<std::vector<Wide>, std::set<Wide>> OfReference;
  for (const ExprId Id :
       Agree < FewestThatAgree ? ArrayRef<ExprId>() : Values.cone()) {
    const std::vector<Wide> &History = Histories[Id];
    if (Id < Run.FirstOfOther)
      OfReference[History].insert(Values[Id]);
    else if (const auto Like = OfReference.find(History);
             Like != OfReference.end() && !all_equal(History) &&
             !Like->second.contains(Values[Id])) {
      const auto After =
          partition_point(Run.Other.Origins,
                          [&](const auto &Each) { return Each.first <= Id; });
      return After == Run.Other.Origins.begin() ? CodePlace()
                                                : *std::prev(After)->second;
    }
  }
  return {};
}

std::optional<std::pair<Witness, Label>> atPageEdge(Pairing &Pair,
                                                    const Witness &Found) {
  PairRun Run(Pair, Pair.Given, Found.Shape, Found.Data);
  Run.run(StepsOfARun * Pair.Effort);
  Extents Allowed = extentsOf(Run, Run.Reference);
  for (const uint64_t Address : Run.footprint()) {
    const int64_t At = offsetOf(Run.labelOf(Address));
    auto &[First, End] =
        Allowed.try_emplace(areaOf(Address), At, At).first->second;
    First = std::min(First, At);
    End = std::max(End, At + 1);
  }
  Tester Tests(Pair, Pair.Given);
  for (const auto &[Area, Touched] : extentsOf(Run, Run.Other)) {
    if (!Allowed.contains(Area))
      continue;
    const uint32_t Pointer = InputModel::undoubled(Area);
    const int64_t Scale = Area / Pointer,
                  Step = Pair.Model.Regions.at(Pointer).Alignment * Scale;
    const auto [First, End] = Allowed.at(Area);
    std::vector<int64_t> Edges;
    for (int64_t By = 0; By < WidestAlignment; ++By) {
      if (End + By < Touched.second &&
          !Run.isReadable(Run.addressOfLabel(addressOf(Area) + End + By)))
        Edges.push_back(End + By);
      if (First - By > Touched.first &&
          !Run.isReadable(Run.addressOfLabel(addressOf(Area) + First - By - 1)))
        Edges.push_back(First - By);
    }
    // The best aligned edge is the likeliest to be allowed.
    std::ranges::stable_sort(Edges, std::greater(), [](int64_t Edge) {
      return countr_zero<uint64_t>(Edge);
    });
    for (const int64_t Edge : ArrayRef(Edges).take_front(4)) {
      InputShape Moved = Found.Shape;
      Moved.Offsets[Pointer] = (-Edge & (WidestAlignment - 1)) / Scale;
      if (const auto Again =
              Edge % Step == 0 ? Tests.test(Moved, Found.Data) : std::nullopt;
          Again && Again->Shown.Is == Found.Shown.Is)
        return std::pair(*Again, addressOf(Area) + Edge);
    }
  }
  return std::nullopt;
}

} // namespace simdtidy::exact
