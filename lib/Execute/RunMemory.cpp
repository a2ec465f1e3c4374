// Loads and stores.
#include "Exact/Valuation.h"
#include "Execute/Executor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace simdtidy::exact {

/// Own areas are even, so that a pointer survives being halved and doubled.
constexpr uint32_t FirstLastingArea = 0x1000000;
constexpr uint64_t LargestObject = 16 << 20;
/// The places that an address which depends on data may have.
constexpr Wide MostPlaces = 4096;
/// No processor faults on an access that asks for less.
constexpr unsigned LeastAlignmentThatFaults = 16;

uint64_t Executor::allocate(uint64_t Size, unsigned Alignment, bool IsOnStack) {
  if (Size > LargestObject) {
    stop(Execution::TooLong);
    Size = 0;
  }
  std::deque<OwnObject> &Among = IsOnStack ? Stack : Lasting;
  // It has only the alignment that it asks for.
  const uint64_t Address =
      addressOf((IsOnStack ? FirstOwnArea : FirstLastingArea) +
                (2 * Among.size())) +
      Alignment;
  Among.push_back({Address, Size, std::vector(Size, UndefinedRef), Current});
  charge(Size / 64);
  return Address;
}

uint64_t Executor::addressOfGlobal(const Global *Named) {
  if (const uint64_t Known = Addresses.lookup(Named))
    return Known;
  const LinkedGlobal &Link = Links[Named];
  if (Link.Definition && Link.Definition != Named)
    return addressOfGlobal(Link.Definition);
  if (Link.IsInput && Named->Type)
    return Addresses[Named] = Inputs.addressOfInput(*Named);
  const uint64_t Address = allocate(0, Named->Alignment, /*IsOnStack=*/false);
  Lasting.back() = {Address, Named->Size, {}, Always, Named};
  return Addresses[Named] = Address;
}

Executor::OwnObject *Executor::objectAt(uint64_t Address) {
  const uint32_t Area = areaOf(Address);
  const bool IsOnStack = Area < FirstLastingArea;
  std::deque<OwnObject> &Among = IsOnStack ? Stack : Lasting;
  const uint32_t Index =
      (Area - (IsOnStack ? FirstOwnArea : FirstLastingArea)) / 2;
  return Area % 2 == 0 && Index < Among.size() ? &Among[Index] : nullptr;
}

const Global *Executor::functionAt(uint64_t Address) {
  const OwnObject *Object = objectAt(Address);
  return Object && Object->Is && Object->Is->IsFunction ? Object->Is : nullptr;
}

void Executor::fillIn(OwnObject &Variable) {
  const Global &Is = *Variable.Is;
  const LinkedGlobal &Link = Links[&Is];
  if (!Link.Definition || Link.IsInput || Is.Size > LargestObject)
    return stop(Execution::Unsupported, "the variable " + Is.SourceName +
                                            ", whose contents are not known");
  Variable.Contents.assign(Is.Contents.begin(), Is.Contents.end());
  Variable.Contents.resize(Is.Size);
  charge(Is.Size / 64);
  const auto Put = [&](const StoredPointer &Each) {
    if (Each.Offset + 8 <= Is.Size)
      Register(*this, MutableArrayRef(Variable.Contents).slice(Each.Offset, 8),
               64)
          .set(0, addressOfGlobal(Each.To) + Each.Addend);
  };
  if (Link.Pointers.empty() || Is.Pointers.size() > Link.Pointers.size())
    for_each(Is.Pointers, Put);
  for_each(Link.Pointers, Put);
  if (Link.SetUp && HaveSetUp.insert(Link.SetUp).second) {
    const SaveAndRestore Unguarded(Current, Always);
    call(Link.SetUp, {}, {*this, {}, 8});
  }
}

/// Where the guard decides a choice that an earlier store left, takes its arm.
void Executor::resolveChoices(const Register &Loaded) {
  for (ByteRef &Byte : Loaded.Bytes)
    while (Byte > UndefinedRef) {
      const auto [Whole, Index] = sourceOf(Byte, Table);
      const Guard Picks =
          Whole.op() == Operator::Select && !Whole.isTruth()
              ? Guards.given(Guards.of(Whole.operand(0)), Current)
              : Always + 1;
      if (Picks > Always)
        break;
      Byte = byteOf(Whole.operand(Picks == Always ? 1 : 2), Index);
    }
}

void Executor::accessOwn(uint64_t Address, const Register &Value, bool Writes,
                         Guard Under) {
  OwnObject *Object = objectAt(Address);
  if (Object && Object->Is && Object->Contents.empty() &&
      !Object->Is->IsFunction)
    fillIn(*Object);
  if (hasStopped())
    return;
  const size_t Size = Value.Bytes.size();
  const int64_t Offset = Object ? Address - Object->Address : -1;
  if (Offset < 0 || Offset + Size > Object->Size) {
    const StringRef Verb = Writes ? "writes" : "reads";
    std::string What =
        !Object ? (Verb + " through a wild pointer").str()
                : formatv("{0} {1} bytes at offset {2} of {3}, which has {4}",
                          Verb, Size, Offset,
                          Object->Is ? Object->Is->SourceName
                                     : "a buffer of its own",
                          Object->Size)
                      .str();
    if (!Writes)
      Value.clear();
    return faultUnder(
        Under, {.Is = RunFault::OutOfBounds,
                .When = -1,
                .What = std::move(What),
                .IsAtEdge = Object && Offset + static_cast<int64_t>(Size) > 0 &&
                            std::cmp_less_equal(Offset, Object->Size)});
  }
  const Register Held(
      *this, MutableArrayRef(Object->Contents).slice(Offset, Size), Value.Bits);
  if (!Writes)
    Value.copy(Held);
  else
    Held.setChoice(Guards.truthOf(Guards.given(Under, Object->Since)), Value,
                   Held);
}

MemoryCell *Executor::cellAt(uint64_t Address) {
  const auto Raw = [&](uint64_t At) -> MemoryCell & {
    const uint64_t First = At - (At % Execution::PageSize);
    Execution::Page *&Page = PagesByAddress[First];
    if (!Page) {
      Page = &Outcome.Pages[First];
      charge(16);
    }
    return (*Page)[At - First];
  };
  MemoryCell &Cell = Raw(Address);
  if (Cell.Value != UndefinedRef || Cell.Written != Never)
    return &Cell;
  const std::optional<RunInputs::Element> Start = Inputs.elementAt(Address);
  if (!Start)
    return nullptr;
  charge(1);
  for (unsigned At = 0; At < Start->Size; ++At)
    if (MemoryCell &Part = Start->Size == 1 ? Cell : Raw(Start->Address + At);
        Part.Written == Never)
      Part.Value = byteOf(Start->Value, At);
  return &Cell;
}

void Executor::accessInput(uint64_t Address, const Register &Value, bool Writes,
                           Guard Under) {
  SmallVector<MemoryCell *, 64> Cells;
  ByteRefs Bytes;
  for (uint64_t At = 0; At < Value.Bytes.size(); ++At) {
    MemoryCell *Cell = Cells.emplace_back(cellAt(Address + At));
    if (!Cell)
      return accessOwn(0, Value, Writes, Under);
    Bytes.push_back(Cell->Value);
    Cell->Touched = Guards.either(Cell->Touched, Under);
    if (Writes || !Cell->Place)
      Cell->Place = Place;
  }
  const Register Held(*this, Bytes, Value.Bits);
  if (!Writes)
    return Value.copy(Held);
  Held.setChoice(Guards.truthOf(Under), Value, Held);
  for (const auto [Cell, Byte] : zip(Cells, Bytes)) {
    Cell->Value = Byte;
    Cell->Written = Guards.either(Cell->Written, Under);
  }
}

/// At each place that the address may have.
void Executor::accessEach(const Number &Address, const Register &Value,
                          unsigned Alignment, bool Writes, Guard Under) {
  const Wide Step = twoTo(countr_zero(
      static_cast<uint64_t>(Address.bounds().Unknown) | (uint64_t{1} << 63)));
  const Wide First =
      Address.least() +
      ((static_cast<Wide>(Address.bounds().Ones) - Address.least()) &
       (Step - 1));
  const Wide Count = ((Address.greatest() - First) / Step) + 1;
  const size_t Size = Value.Bytes.size();
  const OwnObject *Own = Count <= MostPlaces ? objectAt(First) : nullptr;
  const bool IsInTable = Own && !Writes && First >= Own->Address &&
                         Address.greatest() + Size <= Own->Address + Own->Size;
  // A scalar with few values, such as a filter's phase, is better taken in
  // turn.
  const auto IsWide = [&](ExprId Input) {
    return Table[Input].Known.Greatest - Table[Input].Known.Least >= 256;
  };
  if (Count > MostPlaces ||
      (Address.dependsOn() == OnScalar &&
       !(IsInTable && any_of(inputsOf(Address), IsWide)))) {
    constant(Address, "an address");
    return;
  }
  ByteRefs Entries(Writes ? 0 : Count * Size);
  for (unsigned Index = 0; Index < Count && !hasStopped(); ++Index) {
    const Wide At = First + (Index * Step);
    access(At,
           Writes ? Value
                  : Register(*this,
                             MutableArrayRef(Entries).slice(Index * Size, Size),
                             Value.Bits),
           Alignment, Writes,
           IsInTable && Alignment < LeastAlignmentThatFaults
               ? Under
               : Guards.both(Under, Guards.of(isEqual(Address, At))));
  }
  if (!Writes && !hasStopped())
    Value.setLookedUp({*this, Entries, static_cast<unsigned>(8 * Size)},
                      (Address - First) / Step);
}

void Executor::access(const Number &Address, const Register &Value,
                      unsigned Alignment, bool Writes, Guard Under) {
  // One step may make many accesses, each of which doubles the guards.
  if (Guards.work() > MostSteps)
    stop(Execution::TooLong);
  if (Under == Never || Value.Bytes.empty() || hasStopped()) {
    if (!Writes)
      Value.clear();
    return;
  }
  if (Open)
    return Open->access(Address, Value, Alignment, Writes, Under);
  if (Address.isConstant()) {
    const uint64_t At = Address.value();
    if (Watcher)
      Watcher->accessed(*this, At, Value, Alignment, Writes);
    if (Alignment >= LeastAlignmentThatFaults && !IsArm) {
      Outcome.NeedsAlignment = true;
      if (const OwnObject *Own =
              areaOf(At) < FirstOwnArea ? nullptr : objectAt(At);
          At % Alignment)
        faultUnder(Under, {RunFault::Misaligned,
                           -1,
                           Writes ? "writes" : "reads",
                           {},
                           At,
                           Alignment,
                           Own ? static_cast<unsigned>(Own->Address) : 0});
    }
    return areaOf(At) < FirstOwnArea ? accessInput(At, Value, Writes, Under)
                                     : accessOwn(At, Value, Writes, Under);
  }
  // A pointer to one object or another, perhaps with an offset.
  const bool HasOffset = Address.op() == Operator::Add;
  const Number Pointer = HasOffset ? Address.operand(0) : Address;
  if (Pointer.op() != Operator::Select ||
      areaOf(Pointer.least()) == areaOf(Pointer.greatest()))
    return accessEach(Address, Value, Alignment, Writes, Under);
  const Number Offset = HasOffset ? Address.operand(1) : 0;
  const Guard Holds = Guards.of(Pointer.operand(0));
  ByteRefs Bytes(Value.Bytes);
  const Register Else(*this, Bytes, Value.Bits);
  access(Pointer.operand(1) + Offset, Value, Alignment, Writes,
         Guards.both(Under, Holds));
  access(Pointer.operand(2) + Offset, Else, Alignment, Writes,
         Guards.unless(Under, Holds));
  if (!Writes && !hasStopped())
    Value.setChoice(Pointer.operand(0), Value, Else);
}

void Executor::load(const Number &Address, const Register &Into,
                    unsigned Alignment, const Number &When) {
  access(Address, Into, Alignment, /*Writes=*/false,
         Guards.both(Current, Guards.of(When)));
  if (Current != Always && !hasStopped() && !Open)
    resolveChoices(Into);
}

void Executor::store(const Number &Address, const Register &Value,
                     unsigned Alignment, const Number &When) {
  access(Address, Value, Alignment, /*Writes=*/true,
         Guards.both(Current, Guards.of(When)));
}

} // namespace simdtidy::exact
