#include "Bugs/BugTrial.h"
#include "Bugs/BugLimits.h"

using namespace llvm;

namespace simdtidy::exact {

bool isVectorArithmetic(const BuiltinCall &Call) {
  return Call.Step.Has == CodeStep::Pure && Call.size() > 0 &&
         Call.Out.Bytes.size() > Call.Out.laneSize() &&
         Call.Step.Name != "concat" && Call.Step.Name != "freeze";
}

BugTrial::BugTrial(Pairing &Pair, InputShape Shape,
                   std::optional<InputData> Data, StepListener Listener)
    : Run(Pair, Pair.Given, std::move(Shape), std::move(Data)),
      Listener(std::move(Listener)) {
  Counts = Run.runAlone(StepsOfATrial, *this) && !ran().HasOpenResults;
  Returned = Counts && ran().Ends == Execution::Returned;
  for (const auto &[First, Page] : ran().Pages)
    for (const auto [At, Cell] : enumerate(Page))
      if (Cell.Touched != Never) {
        const int64_t Offset = offsetOf(First + At);
        TouchedBytes &Bytes =
            Touched.try_emplace(areaOf(First + At), Offset).first->second;
        Bytes.End = Offset + 1;
        ++Bytes.Count;
      }
  if (Returned)
    addOutputs();
}

void BugTrial::stepped(const BuiltinCall &Call) {
  if (isVectorArithmetic(Call)) {
    LastVector.assign(Call.Out.Bytes.begin(), Call.Out.Bytes.end());
    OfLastVector = *Call.Run.OwnPlace;
    ++VectorSteps;
    Widest = std::max<unsigned>(Widest, Call.Out.Bytes.size());
    FirstLane = FirstLane ? FirstLane : Call[0].laneSize();
  }
  if (Listener)
    Listener(Call);
}

void BugTrial::accessed(const Executor &By, uint64_t Address,
                        const Register &Value, unsigned Alignment,
                        bool Writes) {
  const unsigned Size = Value.Bytes.size();
  Latest = {Address,           Size,         Alignment, Writes,
            Value.count() > 1, *By.OwnPlace, By.Running};
  if (areaOf(Address) < FirstOwnArea)
    Accesses.push_back(Latest);
}

void BugTrial::addOutputs() {
  const auto Add = [&](Label At, const CType &Type, const ByteRefs &Bytes,
                       CodePlace Place) {
    Outputs.push_back(
        {At, &Type, Register(Run, Bytes, 8 * Type.Size).get(0, Type.Least < 0),
         Place});
  };
  const CType &Gives = *Run.Pair.Other.Function.Takes->Result.Type;
  for (uint64_t At = 0; At < Gives.Size;) {
    const ScalarPart Part = partAt(Gives, At);
    At = Part.Offset + Part.Type->Size;
    if (!Part.IsPadding)
      Add(Part.Offset, *Part.Type,
          ByteRefs(ArrayRef(ran().Result).slice(Part.Offset, Part.Type->Size)),
          ran().Place);
  }
  for (const InputElement &Each : Run.touchedBy(ran())) {
    ByteRefs Bytes;
    for (unsigned At = 0; At < Each.Size; ++At)
      if (const MemoryCell *Cell = ran().cellAt(Each.At + At);
          Cell && Cell->Written != Never)
        Bytes.push_back(Cell->Value);
    if (Bytes.size() == Each.Size &&
        !StringRef(Each.Class->Name).ends_with(".padding[*]"))
      Add(Each.At, *Each.Class->Type, Bytes, {});
  }
}

const TrialOutput *BugTrial::outputAt(Label At) const {
  const auto Found =
      std::ranges::lower_bound(Outputs, At, {}, &TrialOutput::At);
  return Found != Outputs.end() && Found->At == At ? &*Found : nullptr;
}

CodePlace BugTrial::placeOf(Label Byte) const {
  if (!areaOf(Byte))
    return ran().Place;
  for (const bool Writes : {true, false})
    for (const TrialAccess &Each : reverse(Accesses))
      if (Each.Writes == Writes && Byte - Each.At < Each.Size)
        return Each.Place;
  return {};
}

} // namespace simdtidy::exact
