// Outputs that change with what undefined bytes happen to hold.
#include "Bugs/Finders.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

/// A vector that stays a vector may have lanes that nobody will read, and a
/// record fields that nobody has set.
bool isMeantWhole(BugSubject &Subject, const TrialOutput &Output) {
  const Global &Function = Subject.function();
  const CType &Holder =
      Output.isOfResult() ? *Function.Takes->Result.Type
                          : *Subject.Pair.Model.region(areaOf(Output.At))->Type;
  return Holder.Is == CType::Integer || Holder.Is == CType::Float ||
         Holder.Is == CType::Bytes ||
         (Holder.IsVector && !Output.isOfResult() && !Function.IsLocal &&
          !Function.IsShared);
}

MaybeBug junkIn(BugSubject &Subject, const BugTrial &Ran) {
  if (!Ran.Returned || !Ran.ran().JunkBytes)
    return std::nullopt;
  for (const unsigned Junk : {5, 6, 4, 7}) {
    InputData Data = Ran.Run.Data.value_or(InputData());
    Data.Junk = Junk;
    const TrialPtr Again = Subject.runToEnd(Ran.Run.Shape, Data);
    if (!Again)
      break;
    for (const TrialOutput &Each : Ran.Outputs)
      if (const TrialOutput *Other = Again->outputAt(Each.At);
          Other && Other->Value != Each.Value && isMeantWhole(Subject, Each))
        return BugReport{
            CheckKind::BugUndefinedLane, Ran.placeOf(Each.At),
            formatv("{0} depends on a lane that is never set: on the same "
                    "input it can be {1} or {2}{3}",
                    Subject.nameOf(Each.At), Subject.textOf(Each),
                    Subject.textOf(*Other), Subject.when(Ran.Run.Shape))};
  }
  return std::nullopt;
}

/// Whether each likely input that runs the same vector code has the mistake.
/// Otherwise it may come of a size or a mode that no caller gives.
bool alwaysShows(BugSubject &Subject, const BugTrial &Seen) {
  Subject.lookCloser();
  for (const InputShape &Shape : Subject.likelyShapes())
    for (const unsigned Sample : {0, 5, 7}) {
      const TrialPtr Ran = Subject.run(Shape, Subject.modest(Sample));
      if (!Ran)
        return false;
      if (Ran->Returned && !Ran->ran().JunkBytes && !Ran->Outputs.empty() &&
          all_of(Seen.ran().Covered, [&](const CodeBlock *Block) {
            return Ran->ran().Covered.contains(Block);
          }))
        return false;
    }
  // The arm that was not taken may be the one that sets it.
  return !Subject.has(SizeVariable::Selector) ||
         all_of(Subject.function().Code.Blocks, [&](const CodeBlock &Block) {
           return !Block.HasVectors || Seen.ran().Covered.contains(&Block);
         });
}

} // namespace

MaybeBug findUndefinedLane(BugSubject &Subject, const AnyCount *Count) {
  for (const TrialPtr &Ran : Subject.Usual)
    if (MaybeBug Found = junkIn(Subject, *Ran);
        Found && alwaysShows(Subject, *Ran))
      return Found;
  if (!Count || Subject.has(SizeVariable::Selector))
    return std::nullopt;
  for (const TrialPtr &Ran : Count->Smallest)
    if (MaybeBug Found = junkIn(Subject, *Ran))
      return Found;
  return std::nullopt;
}

} // namespace simdtidy::exact
