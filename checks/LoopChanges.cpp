// The five checks that rewrite a loop. The advice says which it belongs to.

#include "checks/Check.h"
#include "checks/Wording.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {

static std::string ideaOf(const Advice &A, StringRef Prefix) {
  const std::vector<bool> IsSetUp = A.setUpSteps();
  const Node *Key = nullptr;
  for (const Node *Step : stepsOf(A.After))
    if (roleOf(A.After, *Step) == Role::Arithmetic &&
        !IsSetUp[Step - A.After.nodes().data()] &&
        !hasOperationOf(*Step, A.Before) && (!Key || isPlainOperator(Key)))
      Key = Step;
  const std::string With =
      Key ? ", with " + nameOfStep(A.After, *Key, Prefix) : "";
  switch (A.Change) {
  case LoopChange::Total:
    return A.Defers ? "each pass reduces a vector, which can be done once "
                      "after the loop"
                    : "only the sum of these lanes is read, so they can be "
                      "paired freely" +
                          With;
  case LoopChange::Invariant:
    return A.Defers ? "this work can be done once, on the sum after the loop"
                    : "this work can be done once, on the operand that the "
                      "loop does not change";
  case LoopChange::Pair:
    return "like work on parts of a vector can be done once, on the whole";
  case LoopChange::Loads:
    return "these elements lie side by side, and can be loaded together";
  default:
    return "the values fit in fewer or narrower lanes" + With;
  }
}

static Description describe(const Advice &A, const SourceNames &Names) {
  const std::vector<bool> IsSetUp = A.setUpSteps();
  const size_t Old = namedSteps(A.Before).size(),
               New = count_if(namedSteps(A.After), [&](const Node *Step) {
                 return !IsSetUp[Step - A.After.nodes().data()];
               });
  Description Text{ideaOf(A, Names.Prefix)};
  if (New < Old && !A.Defers)
    Text.Message +=
        formatv(": {0} steps can be {1}", spellNumber(Old), spellNumber(New));
  if (A.TotalLane)
    Text.Notes.emplace_back("each lane may get another value, but their sum "
                            "stays the same after any number of passes");
  else if (A.Defers)
    Text.Notes.emplace_back(
        "the result is the same after any number of passes, as the order in "
        "which integers are combined does not matter");
  return Text;
}

template <LoopChange Change> static bool covers(const Rewrite &R) {
  return R.A.Change == Change;
}

const FixCheck LoopTotalCheck{covers<LoopChange::Total>, describe};
const FixCheck NarrowerLanesCheck{covers<LoopChange::Narrow>, describe};
const FixCheck LoopInvariantCheck{covers<LoopChange::Invariant>, describe};
const FixCheck FullerVectorsCheck{covers<LoopChange::Pair>, describe};
const FixCheck WholeLoadCheck{covers<LoopChange::Loads>, describe};

} // namespace simdtidy
