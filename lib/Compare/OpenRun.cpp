#include "Compare/OpenRun.h"
#include "Compare/CompareLimits.h"
#include "Exact/Valuation.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {
/// These keep the keys of different things apart.
enum KeyKind : uint8_t { OfParameter = 1, OfLocal, OfTest, OfPhi };
} // namespace

uint64_t identityOf(const Global &Named) {
  if (!Named.IsConstant || !Named.IsDefined)
    return xxh3_64bits(Named.Name);
  SmallVector<uint64_t> Parts = {xxh3_64bits(Named.Contents), Named.Size};
  for (const StoredPointer &Each : Named.Pointers)
    Parts.push_back(Each.To->IsConstant ? Each.To->Digest
                                        : xxh3_64bits(Each.To->Name));
  return keyOf(Parts);
}

OpenRun::OpenRun(const Global &Function, CommonGround &Ground, Strategy How,
                 LoopEffects &Effects)
    : Memory(Ground, Function.Unit->AddressBits), Ground(Ground),
      How(std::move(How)), Effects(Effects) {
  std::deque<ByteRefs> Held;
  SmallVector<Register> Operands;
  for (auto [Index, Slot, Pointee] :
       enumerate(Function.Code.Parameters, Function.Code.Pointees)) {
    const Register &Own =
        Operands.emplace_back(Ground, Held.emplace_back(Slot.Size), Slot.Bits);
    ObjectFacts Facts = Pointee;
    Facts.Key = keyOf({OfParameter, Index});
    if (Facts.IsPointer)
      Own.set(0, Memory.addObject(OpenMemory::Kind::Parameter, Facts));
    else
      Ground.setUnknown(Own, Facts.Key);
  }
  const Linkage Alone(
      Function, [](const Global &) { return std::vector<const Global *>(); },
      [](const Global &) { return 0; });
  Machine.emplace(Alone, *this, Ground.Table, Ground.Guards, StepsOfAnOpenRun,
                  /*IsStrict=*/false);
  Ran = std::move(*Machine).runIn(*this, Function, Operands);
  Machine.reset();
}

Number OpenRun::addressOfLocal(const ObjectFacts &Local) {
  ObjectFacts Facts = Local;
  const uint64_t Kind = keyOf({OfLocal, Local.Key, Local.IsPrivate});
  Facts.Key = keyOf({Kind, Locals[Kind]++});
  return Memory.addObject(OpenMemory::Kind::Local, Facts);
}

Number OpenRun::addressOfGlobal(const Global &Named) {
  return Memory.addObject(OpenMemory::Kind::Global,
                          {identityOf(Named), Named.Size, Named.Alignment},
                          &Named);
}

void OpenRun::access(const Number &Address, const Register &Value,
                     unsigned Alignment, bool Writes, Guard Under) {
  Memory.access(Address, Value, Alignment, Writes, Under);
  Machine->charge(std::exchange(Memory.Steps, 0));
}

void OpenRun::perform(const BuiltinCall &Call, Guard Under) {
  const CodeStep &Step = Call.Step;
  SmallVector<uint64_t> Parts(Step.Numbers.begin(), Step.Numbers.end());
  append_values(Parts, xxh3_64bits(Step.Name),
                Step.Target ? identityOf(*Step.Target) : 0,
                Call.Out.Bytes.size());
  Happening New{.Under = Under};
  for (size_t Index = 0; Index < Call.size(); ++Index) {
    const Register Operand = Call[Index];
    append_values(Parts, Operand.Bytes.size(), Operand.Bits);
    // The rest of the byte that holds a bit means nothing.
    for (unsigned At = 0; At < Operand.Bytes.size(); ++At)
      New.Operands.push_back(Operand.Bits < 8 ? byteOf(Operand.s(At), 0)
                                              : Operand.Bytes[At]);
  }
  New.Key = keyOf(Parts);
  New.What = Step.Target ? "the call of " + Step.Target->SourceName
             : Step.Name == "load" || Step.Name == "store"
                 ? "a volatile or atomic " + Step.Name.str()
                 : "the step '" + Step.Name.str() + "'";
  Ground.setUnknown(Call.Out, Step.Has == CodeStep::Pure
                                  ? Ground.nameOf(New.Key, New.Operands)
                                  : Memory.add(std::move(New)));
}

Number OpenRun::decide(const Number &Test) {
  // A test of a vector's lanes stays real, as the other version may do without
  // it.
  if (How.Path && !Test.isConstant() &&
      inputsOf(Test).size() <= MostInputsOfACount) {
    ++Decisions;
    const size_t Index =
        Ground.Ways
            .try_emplace(Ground.nameOf(OfTest, byteOf(Test, 0)),
                         Ground.Ways.size())
            .first->second;
    return -Wide{Index < How.Path->size() && (*How.Path)[Index]};
  }
  // Only decisions count as scalars here.
  if (How.MostPasses || Test.dependsOn() == OnScalar)
    return Test;
  return Ground.decision(Ground.nameOf(OfTest, byteOf(Test, 0)));
}

void OpenRun::risk(const Number &When, Guard Under) {
  if (When == 0)
    return;
  auto &[Truth, Where] = Risks[When.id()];
  Truth = When;
  Where = Ground.Guards.either(Where, Under);
}

void OpenRun::notePhis(ArrayRef<Register> Phis, Guard Under) {
  Happening &New = Passes.emplace_back(
      Happening{.Under = Under, .What = "what a loop carries"});
  for (const Register &Phi : Phis) {
    New.Key = keyOf({New.Key, Phi.Bytes.size()});
    for (unsigned At = 0; At < Phi.Bytes.size(); ++At)
      New.Operands.push_back(Phi.Bits < 8 ? byteOf(Phi.s(At), 0)
                                          : Phi.Bytes[At]);
  }
}

/// Stands for any number of passes so far.
void OpenRun::beginInduction(const CodeBlock &Header, ArrayRef<Register> Phis,
                             Guard Under) {
  notePhis(Phis, Under);
  for (const auto [Index, Phi] : enumerate(Phis)) {
    const bool MayPoint = Phi.count() == 1 && Phi.Bits <= 64;
    const Number Root = MayPoint ? Memory.privateRootOf(Phi.any()) : 0;
    Ground.setUnknown(Phi, keyOf({OfPhi, Passes.size(), Index}));
    if (Root != 0)
      Phi.set(0, Root + Phi.s());
  }
  LoopState &Loop = Loops[&Header];
  Loop.IsInductive = true;
  for (auto &[Key, Past] : Memory.Histories) {
    if (Effects.contains({&Header, Key}))
      Memory.add({.Under = Under, .What = "what a loop stores"}, Key);
    if (!Past.List.empty())
      Past.List.back().IsOpen = false;
    Loop.Lengths[Key] = Past.List.size();
  }
}

bool OpenRun::beginPass(const CodeBlock &Header, bool IsFirst,
                        ArrayRef<Register> Phis, Guard Under) {
  LoopState &Loop = Loops[&Header];
  if (IsFirst)
    Loop = {Under};
  if (Loop.IsInductive) {
    notePhis(Phis, Under);
    for (const auto &[Key, Past] : Memory.Histories)
      if (Past.List.size() != Loop.Lengths[Key])
        Effects.emplace(&Header, Key);
    return false;
  }
  const bool IsConstant =
      std::exchange(Loop.Entered, Under) == Under &&
      (std::exchange(Loop.Decisions, Decisions) == Decisions || IsFirst);
  if (How.MostPasses) {
    // A pass is over once the header has had the chance to leave the loop.
    Loop.Count += !IsConstant;
    IsBounded |= Loop.Count > How.MostPasses;
    return Loop.Count <= How.MostPasses;
  }
  if (!How.RunsConstantPasses || !IsConstant ||
      Loop.Count++ > MostConstantPasses)
    beginInduction(Header, Phis, Under);
  return true;
}

} // namespace simdtidy::exact
