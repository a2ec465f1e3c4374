#include "Verify/PairRun.h"
#include "Exact/Valuation.h"

using namespace llvm;

namespace simdtidy::exact {

/// A function may take this many times its reference's steps, and some more,
/// before it is taken to have run away.
constexpr uint64_t MostSlowdown = 200, StepsOfGrace = 50'000;

PairRun::PairRun(Pairing &Pair, const InputLimits &Limits, InputShape Shape,
                 std::optional<InputData> Data, ExprTable *In)
    : ByteSource(In ? *In : *new ExprTable), Pair(Pair), Limits(Limits),
      Shape(std::move(Shape)), Data(std::move(Data)),
      OwnTable(In ? nullptr : &Table), Guards(Table) {}

uint64_t PairRun::addressOfLabel(Label At) const {
  const uint32_t Area = areaOf(At), Pointer = InputModel::undoubled(Area);
  const auto Found = Shape.Offsets.find(Pointer);
  return Found == Shape.Offsets.end()
             ? At
             : At + (Found->second * static_cast<int>(Area / Pointer));
}

Label PairRun::labelOf(uint64_t Address) const {
  return Shape.Offsets.empty() || !areaOf(Address)
             ? Address
             : (2 * Address) - addressOfLabel(Address);
}

Wide PairRun::draw(const InputElement &Of, ValueRange Range,
                   unsigned Sample) const {
  const Wide Value = drawValue(Of, Range, Sample);
  const auto Limit = Limits.Magnitudes.find(Of.Class);
  if (Limit == Limits.Magnitudes.end())
    return Value;
  const Wide Sign = twoTo((8 * Of.Size) - 1);
  return (Value & Sign) | std::min(Value & ~Sign, Limit->second);
}

ValueRange PairRun::rangeOf(const InputElement &Of) const {
  const ValueRange Range = Limits.rangeOf(Of);
  const auto AtShape = OfShape.find(Of.Class);
  if (AtShape == OfShape.end())
    return Range;
  // With no value left, the assumption will exclude any run that reads it.
  const ValueRange Both = Range.within(AtShape->second);
  return Both.Least <= Both.Greatest ? Both : Range;
}

void PairRun::narrowToShape() {
  for (const PairAssumption &Each : Pair.Assumptions) {
    if (!Each.Is.Stars || Each.HasPool || Shape.Sizes.empty())
      continue;
    PairRun Symbolic(Pair, Pair.Given, Shape, std::nullopt);
    for (const ImpliedRange &Implied :
         rangesImpliedBy(Symbolic.test(Each, {1, 1}).value_or(0)))
      if (const Expression &Input = Symbolic.Table[Implied.Input];
          Input.DependsOn != OnJunk)
        if (const ElementClass *Class = Pair.Model.elementAt(Input.Label).Class;
            Each.TestedFor.contains(Class) &&
            Class->Type->Is == CType::Integer) {
          ValueRange &Range =
              OfShape.try_emplace(Class, Implied.Least, Implied.Greatest)
                  .first->second;
          Range = Range.within({Implied.Least, Implied.Greatest});
        }
  }
}

Number PairRun::valueOf(const InputElement &Of) {
  if (Of.Class->Type->Is == CType::Pointer) {
    const uint32_t Area = Pair.Model.targetOf(Of);
    if (const auto Alias = Pair.Aliases.find(Area); Alias != Pair.Aliases.end())
      return addressOfLabel(addressOf(Alias->second.first)) +
             Alias->second.second;
    return Area ? addressOfLabel(addressOf(Area)) : 1;
  }
  if (const auto Size =
          Of.Class->IsScalar ? Shape.Sizes.find(Of.At) : Shape.Sizes.end();
      Size != Shape.Sizes.end())
    return Size->second;
  const ValueRange Range = rangeOf(Of);
  if (Data) {
    if (const auto Found = Data->Chosen.find(Of.At);
        Found != Data->Chosen.end())
      return Found->second;
    if (const auto Picked = Data->Pick ? Data->Pick(Of) : std::nullopt)
      return std::clamp(*Picked, Range.Least, Range.Greatest);
    return Data->RestIsZero ? plainValue(*Of.Class, Range)
                            : draw(Of, Range, Data->Sample);
  }
  if (const ExprId Known = Symbols.lookup(Of.At))
    return {Table, Known};
  const Number New = Table.input(Range.Least, Range.Greatest,
                                 Of.Class->IsScalar ? OnScalar : OnData, Of.At);
  Symbols[Of.At] = New.id();
  if (const auto Limit = Limits.Magnitudes.find(Of.Class);
      Limit != Limits.Magnitudes.end())
    Given.push_back(
        ~isLess(Limit->second, FloatNumber{New, 8 * Of.Size}.absolute().Bits));
  return New;
}

std::optional<RunInputs::Element> PairRun::elementAt(uint64_t Address) {
  const InputRegion *In = Pair.Model.region(areaOf(Address));
  const Label At = labelOf(Address);
  // An index that has gone wrong could leave its area.
  constexpr int64_t Farthest = 1 << 30;
  if (!In || In->Is == InputRegion::Parameter ||
      std::abs(offsetOf(At)) > Farthest ||
      (In->Is == InputRegion::Variable &&
       static_cast<uint64_t>(offsetOf(At)) >= In->Type->Size))
    return std::nullopt;
  const InputElement Found = Pair.Model.elementAt(At);
  return Element{Found.At + (Address - At), Found.Size, valueOf(Found)};
}

/// The two functions share their undefined bytes in order. That is one way to
/// choose the reference's, and any way will do.
Number PairRun::junk(unsigned Index) {
  if (Data) {
    const auto Found = Data->Chosen.find(Index);
    return Found == Data->Chosen.end() ? drawJunk(Index, Data->Junk)
                                       : Found->second;
  }
  if (!Symbols.lookup(Index))
    Symbols[Index] = Table.input(0, UINT8_MAX, OnJunk, Index).id();
  return {Table, Symbols[Index]};
}

uint64_t PairRun::addressOfInput(const Global &Variable) {
  return addressOf(Pair.Model.areaOfVariable(Variable));
}

Execution PairRun::runOne(const PairSide &Side, uint64_t MostSteps,
                          bool IsStrict, ArrayRef<int64_t> Indices) {
  std::vector<ByteRefs> Arguments;
  const size_t Count = Pair.Other.Function.Takes->Parameters.size();
  for (const auto [Index, Parameter] :
       enumerate(Side.Function.Takes->Parameters)) {
    ByteRefs &Bytes = Arguments.emplace_back();
    while (Index < Count && Bytes.size() < Parameter.Type->Size) {
      const InputElement Next = Pair.Model.elementAt(
          addressOf(InputModel::areaOfParameter(Index)) + Bytes.size());
      const Number Value = valueOf(Next);
      for (unsigned At = Bytes.size() - offsetOf(Next.At); At < Next.Size; ++At)
        Bytes.push_back(byteOf(Value, At));
    }
    for (unsigned At = 0; Index >= Count && At < 8; ++At)
      Bytes.push_back(byteOf(
          Index - Count < Indices.size() ? Indices[Index - Count] : 0, At));
  }
  Executor Machine(Side.Links, *this, Table, Guards,
                   Pair.StepsAlone ? std::min(MostSteps, Pair.StepsAlone)
                                   : MostSteps,
                   IsStrict && !Pair.StepsAlone);
  Machine.Watcher = Watcher;
  Execution Ran = std::move(Machine).run(Side.Function, Arguments);
  // Setting a run up takes as long as this.
  constexpr unsigned StepsOfAStart = 100;
  Pair.Steps += Ran.Steps + StepsOfAStart;
  return Ran;
}

bool PairRun::goesOn(const Execution &Ran, bool IsReference) {
  append_range(Given, Ran.Conditions);
  if (IsReference)
    for (const RunFault &Each : Ran.Faults)
      Given.push_back(~Each.When);
  // On constants, what the function has done so far may be wrong already.
  if (Ran.Ends == Execution::Returned ||
      (!IsReference && (Ran.Ends == Execution::Faulted ||
                        (Ran.Ends == Execution::TooLong && Data))))
    return true;
  Ends = Ran.Ends == Execution::Faulted ? Execution::Excluded : Ran.Ends;
  Why = Ran.Ends == Execution::Faulted    ? "the reference " + Ran.Why
        : Ran.Ends == Execution::Excluded ? "an assertion fails"
                                          : Ran.Why;
  Place = Ran.Place;
  NeededSizes = Ran.Sizes;
  return false;
}

std::optional<Number> PairRun::test(const PairAssumption &Assumed,
                                    ArrayRef<int64_t> Indices) {
  Execution Ran = runOne({*Assumed.Is.Test, Assumed.Links}, StepsOfAProbe,
                         /*IsStrict=*/false, Indices);
  append_range(Readable, Ran.Readable);
  if (!goesOn(Ran, /*IsReference=*/true))
    return std::nullopt;
  return ~isEqual(Register(*this, Ran.Result, 32).s(), 0);
}

bool PairRun::assume(const PairAssumption &Assumed, ArrayRef<int64_t> Indices) {
  const std::optional<Number> Holds = test(Assumed, Indices);
  if (Holds == 0) {
    Ends = Execution::Excluded;
    Why = "'" + Assumed.Is.Text + "' does not hold";
    Place = Assumed.Is.Place;
  } else if (Holds && !Holds->isConstant()) {
    Given.push_back(*Holds);
  }
  return Ends == Execution::Returned;
}

std::vector<InputElement> PairRun::touchedBy(const Execution &Side) {
  std::vector<InputElement> Found;
  for (const auto &[First, Page] : Side.Pages)
    for (const auto [At, Cell] : enumerate(Page))
      if (const Label Byte = labelOf(First + At);
          Cell.Touched != Never &&
          (Found.empty() || Byte - Found.back().At >= Found.back().Size))
        Found.push_back(Pair.Model.elementAt(Byte));
  return Found;
}

std::vector<InputElement> PairRun::elements() {
  std::vector<InputElement> All = touchedBy(Reference);
  append_range(All, touchedBy(Other));
  for (const auto &[Area, Region] : Pair.Model.Regions)
    for (uint64_t At = 0;
         Region.Is == InputRegion::Parameter && At < Region.Type->Size; ++At)
      All.push_back(Pair.Model.elementAt(addressOf(Area) + At));
  std::ranges::sort(All, {}, &InputElement::At);
  All.erase(std::ranges::unique(All, {}, &InputElement::At).begin(), All.end());
  return All;
}

/// Tests each assumption with stars on each element that has been touched.
bool PairRun::assumeOfElements() {
  for (const PairAssumption &Each : Pair.Assumptions) {
    const bool IsDrawn = Data && Each.HasPool && Limits.Magnitudes.empty();
    if (!Each.Is.Stars || (IsDrawn && Data->Chosen.empty()))
      continue;
    for (const InputElement &Touched : elements()) {
      if (!Each.TestedFor.contains(Touched.Class) ||
          (IsDrawn && !Data->Chosen.contains(Touched.At)))
        continue;
      SmallVector<int64_t> Indices;
      Pair.Model.nameOf(Touched.At, &Indices);
      if (!assume(Each, ArrayRef(Indices).take_back(Each.Is.Stars)))
        return false;
    }
  }
  return true;
}

bool PairRun::refuse(std::string What) {
  Ends = Execution::Unsupported;
  Why = std::move(What);
  Place = Pair.Other.Function.Place;
  return false;
}

bool PairRun::assumeOfParameters() {
  for (const PairAssumption &Each : Pair.Assumptions)
    if (!Each.Is.Stars && !assume(Each, {}))
      return false;
  narrowToShape();
  return true;
}

bool PairRun::runAlone(uint64_t MostSteps, RunWatcher &By) {
  if (!assumeOfParameters())
    return false;
  Watcher = &By;
  Other = runOne(Pair.Other, MostSteps, /*IsStrict=*/false);
  Watcher = nullptr;
  return (Other.Ends == Execution::Returned ||
          Other.Ends == Execution::Faulted) &&
         assumeOfElements();
}

bool PairRun::run(uint64_t MostSteps) {
  if (!assumeOfParameters())
    return false;

  for (const auto &[Area, Extent] : Limits.Readable)
    Readable.emplace_back(
        addressOfLabel(addressOf(Area)) - Extent.first.at(Shape),
        addressOfLabel(addressOf(Area)) + Extent.second.at(Shape));
  Reference = runOne(Pair.Reference, MostSteps, /*IsStrict=*/true);
  if (!goesOn(Reference, /*IsReference=*/true))
    return false;
  FirstOfOther = Table.size();
  Other = runOne(Pair.Other,
                 Data ? std::min(MostSteps, (MostSlowdown * Reference.Steps) +
                                                StepsOfGrace)
                      : MostSteps + Guards.work(),
                 /*IsStrict=*/false);
  if (!goesOn(Other, /*IsReference=*/false))
    return false;
  // What only one of them reads may be a table that is filled at start-up.
  for (const auto &[Area, Region] : Pair.Model.Regions) {
    const auto Uses = [&](const Execution &Side) {
      const auto First = Side.Pages.lower_bound(addressOf(Area));
      return First != Side.Pages.end() && areaOf(First->first) == Area;
    };
    if (Region.Is == InputRegion::Variable && Uses(Reference) != Uses(Other))
      return refuse("the variable " + Region.Name +
                    ", which other code may change");
  }
  return assumeOfElements();
}

} // namespace simdtidy::exact
