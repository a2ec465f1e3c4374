// What is compared: the result, the memory written, and the memory read.
#include "Verify/PairRun.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy::exact {

bool PairRun::isReadable(uint64_t Address) {
  // No padding excuses a loop that runs away, or one that runs for a count of
  // zero.
  const auto IsEmpty = [&](const SizeVariable &Each) {
    return Each.Is == SizeVariable::Count && Shape.Sizes.at(Each.At) == 0;
  };
  if ((Limits.AllIsReadable && Other.Ends == Execution::Returned &&
       none_of(Pair.Sizes, IsEmpty)) ||
      any_of(Readable, [&](const auto &Range) {
        return Range.first <= Address && Address < Range.second;
      }))
    return true;
  // A struct or a complex number is there whole, but a pointer to a vector is
  // often a cast.
  const InputRegion &In = *Pair.Model.region(areaOf(Address));
  const int64_t Size = In.Type->Size, Offset = offsetOf(labelOf(Address));
  const int64_t Index = divideFloorSigned(Offset, Size);
  if (Index == 0 && (In.Type->Is == CType::Record || In.IsReference ||
                     In.Is == InputRegion::Variable))
    return true;
  if (In.Type->Is < CType::Array || In.Type->IsVector)
    return false;
  const uint64_t First = Address - (Offset - (Index * Size));
  return any_of(seq(First, First + Size), [&](uint64_t At) {
    return Reference.cellAt(At) && Reference.cellAt(At)->Touched != Never;
  });
}

const DenseSet<uint64_t> &PairRun::footprint() {
  const auto [Known, IsNew] = Pair.Footprints.try_emplace(Shape);
  if (!IsNew)
    return Known->second;
  // Both arms of each branch are run, and each step also makes expressions.
  const uint64_t MostSteps = std::min(
      (16 * Reference.Steps) + (4 * StepsOfAProbe), StepsOfASymbolicRun);
  PairRun Symbolic(Pair, Pair.Given, Shape, std::nullopt);
  Symbolic.narrowToShape();
  const Execution Ran =
      Symbolic.runOne(Pair.Reference, MostSteps, /*IsStrict=*/true);
  for (const auto &[First, Page] : Ran.Pages)
    for (const auto [At, Cell] : enumerate(Page))
      if (Cell.Touched != Never && Ran.Ends == Execution::Returned)
        Known->second.insert(First + At);
  return Known->second;
}

void PairRun::compareValues(ByteRefs Wanted, ByteRefs Found, const CType &Type,
                            Discrepancy Blank, std::vector<Discrepancy> &Into) {
  for (auto [Left, Right] : zip(Wanted, Found))
    if (Left == UndefinedRef ||
        (Left > UndefinedRef &&
         sourceOf(Left, Table).first.op() == Operator::Input &&
         sourceOf(Left, Table).first.dependsOn() == OnJunk))
      Left = Right = 0;
  if (Wanted == Found)
    return;
  const Register A(*this, Wanted, 8 * Type.Size),
      B(*this, Found, 8 * Type.Size);
  if (Type.Is == CType::Pointer &&
      std::max(areaOf(A.u().least()), areaOf(B.u().least())) >= FirstOwnArea) {
    refuse("the address of its own data, which it gives out");
    return;
  }
  // Bytes are compared in the lanes that they were made in.
  ByteRefs Unused(Wanted.size());
  Register(*this, Unused, A.Bits)
      .setBitwise(
          A, B, [&](const Number &Left, const Number &Right, unsigned Bits) {
            Blank.Wanted = {Left, Right, Bits, Type.Is == CType::Float};
            const bool AreConstant = Left.isConstant() && Right.isConstant();
            if (AreConstant ? !Blank.Wanted.holdsOn(Left.value(), Right.value())
                            : Left != Right)
              Into.push_back(Blank);
            Blank.At += Bits / 8;
            return 0;
          });
}

void PairRun::compareMemory(std::vector<Discrepancy> &Into) {
  std::vector<uint64_t> Written;
  for (const Execution *Side : {&Reference, &Other}) {
    const size_t Before = Written.size();
    for (const auto &[First, Page] : Side->Pages)
      for (const auto [At, Cell] : enumerate(Page))
        if (Cell.Written != Never)
          Written.push_back(First + At);
    std::ranges::inplace_merge(Written, Written.begin() + Before);
  }
  Written.erase(unique(Written), Written.end());

  for (ArrayRef<uint64_t> Rest = Written; !Rest.empty();) {
    const InputElement First = Pair.Model.elementAt(labelOf(Rest[0]));
    const uint64_t Start = addressOfLabel(First.At);
    unsigned Size = First.Size;
    while (!Data && First.Size == 1 && Size < Rest.size() &&
           Rest[Size] == Start + Size &&
           Pair.Model.elementAt(First.At + Size).Class == First.Class)
      ++Size;
    Discrepancy Blank{.At = First.At};
    const auto BytesOf = [&](const Execution &Side, CodePlace &Stored) {
      ByteRefs Bytes;
      for (uint64_t At = Start; At < Start + Size; ++At) {
        const MemoryCell *Cell = Side.cellAt(At);
        const bool IsWritten = Cell && Cell->Written != Never;
        const std::optional<Element> Old =
            IsWritten ? std::nullopt : elementAt(At);
        Bytes.push_back(IsWritten ? Cell->Value
                                  : byteOf(Old->Value, At - Old->Address));
        if (IsWritten)
          Stored = *Cell->Place;
      }
      return Bytes;
    };
    const ByteRefs Wanted = BytesOf(Reference, Blank.OfReference),
                   Found = BytesOf(Other, Blank.Place);
    if (!StringRef(First.Class->Name).ends_with(".padding[*]"))
      compareValues(Wanted, Found, *First.Class->Type, Blank, Into);
    Rest = Rest.drop_while([&](uint64_t At) { return At < Start + Size; });
  }
}

void PairRun::compareAccesses(std::vector<Discrepancy> &Into) {
  SmallDenseSet<std::pair<uint32_t, unsigned>> Seen;
  for (const auto &[First, Page] : Other.Pages) {
    const auto Same = Reference.Pages.find(First);
    for (const auto [At, Cell] : enumerate(Page)) {
      const bool Writes = Cell.Written != Never;
      if (Cell.Touched == Never ||
          (Same != Reference.Pages.end() &&
           Same->second[At].Touched != Never) ||
          (!Writes && isReadable(First + At)) ||
          (Data && footprint().contains(First + At)))
        continue;
      // On constants one of each kind will do, for each pointer.
      if (Data && !Seen.insert({areaOf(First), Writes}).second)
        continue;
      Into.push_back(
          {Writes ? Discrepancy::WritesOutside : Discrepancy::ReadsOutside,
           {0, Guards.truthOf(Writes ? Cell.Written : Cell.Touched), 1},
           labelOf(First + At),
           false,
           *Cell.Place});
    }
  }
}

std::vector<Discrepancy> PairRun::discrepancies() {
  std::vector<Discrepancy> All;
  All.reserve(Other.Faults.size());
  for (const RunFault &Each : Other.Faults)
    All.push_back({.Is = Each.Is == RunFault::Misaligned
                             ? Discrepancy::Misaligned
                             : Discrepancy::Fault,
                   .Wanted = {0, Each.When, 1},
                   .At = labelOf(Each.Address),
                   .Place = Each.Place,
                   .What = Each.What,
                   .Alignment = Each.Alignment});
  compareAccesses(All);
  if (Other.Ends == Execution::Returned &&
      (!Data || none_of(All, [](const Discrepancy &Each) {
        return Each.Is < Discrepancy::Value;
      }))) {
    const CType &Gives = *Pair.Reference.Function.Takes->Result.Type;
    for (uint64_t At = 0, Size = 0; At < Gives.Size; At += Size) {
      const ScalarPart Part = partAt(Gives, At);
      Size = !Data && Gives.Is == CType::Array && Part.Type->Size == 1
                 ? Gives.Size
                 : Part.Offset + Part.Type->Size - At;
      if (!Part.IsPadding)
        compareValues(ByteRefs(ArrayRef(Reference.Result).slice(At, Size)),
                      ByteRefs(ArrayRef(Other.Result).slice(At, Size)),
                      *Part.Type,
                      {.At = At,
                       .IsOfResult = true,
                       .Place = Other.Place,
                       .OfReference = Reference.Place},
                      All);
    }
    compareMemory(All);
  }
  std::ranges::stable_sort(All, {}, &Discrepancy::Is);
  return All;
}

} // namespace simdtidy::exact
