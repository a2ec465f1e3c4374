#include "Advise/Wording.h"
#include "Advise/Ideas.h"
#include "Advise/Idioms.h"
#include "Graph/Roles.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

/// "a", "a and b", "a, b and c"
std::string listOf(ArrayRef<std::string> Items) {
  if (Items.size() < 2)
    return join(Items, "");
  return join(Items.drop_back(), ", ") + " and " + Items.back();
}

std::string numberWord(unsigned Number) {
  static constexpr StringLiteral Words[] = {
      "no",    "one",   "two",  "three", "four",   "five",  "six",
      "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return Number < std::size(Words) ? Words[Number].str() : utostr(Number);
}

StringRef nounFor(LaneOp Op) {
  using enum LaneOp;
  switch (Op) {
  case And:
  case AndNot:
    return "and";
  case Or:
    return "or";
  case Xor:
    return "xor";
  case Select:
    return "blend";
  case Add:
  case AddSatS:
  case AddSatU:
  case FAdd:
    return "add";
  case Sub:
  case SubSatS:
  case SubSatU:
  case FSub:
    return "subtraction";
  case Mul:
  case FMul:
    return "multiplication";
  case FlipSign:
    return "negation";
  case RotateLeft:
  case RotateRight:
    return "rotate";
  case ShiftLeft:
  case ShiftRightU:
  case ShiftRightS:
    return "shift";
  default:
    return "operation";
  }
}

StringRef nounFor(const Graph &G, const Node &N) {
  using enum Family;
  if (const Role Is = roleOf(G, N); Is == Role::Load || Is == Role::Store)
    return Is == Role::Load ? "load" : "store";
  if (N.Row->StandsFor)
    return N.Row->StandsFor->isStore() ? "store" : "load";
  switch (N.Row->Meaning) {
  case UnpackLow:
  case UnpackHigh:
    return "unpack";
  case ShiftBytesLeft:
  case ShiftBytesRight:
    return "shift";
  case Blend:
  case BlendByMask:
    return "blend";
  case Permute:
  case PermuteBlocks:
  case PermuteIndexFirst:
  case PermuteTwo:
    return "permute";
  case Extract:
    return "extract";
  case Insert:
  case InsertFloat:
    return "insert";
  case Set:
  case SetReversed:
  case KeepLow:
    return "move";
  case ZeroExtend:
  case SignExtend:
    return "extension";
  case Pack:
  case Truncate:
    return "pack";
  case Horizontal:
    return "horizontal operation";
  case Lanewise:
  case LowLane:
    return nounFor(N.Row->Op);
  default:
    return "shuffle";
  }
}

/// Reading the first float takes no instruction, and is named only if it is all
/// that there is.
SmallVector<const Node *, 8> namedSteps(const Graph &G) {
  SmallVector<const Node *, 8> Steps = stepsOf(G);
  // A conversion of a scalar is no step to the reader.
  if (Steps.size() > 1)
    erase_if(Steps, [](const Node *N) {
      return N->Row->isLanguage() && N->Row->Meaning == Family::Truncate;
    });
  for (const Node &N : G.nodes())
    if (Steps.empty() && roleOf(G, N) == Role::Shuffle)
      Steps.push_back(&N);
  return Steps;
}

/// "two shifts and an or"
std::string countSteps(const Graph &G) {
  MapVector<StringRef, unsigned> Counts;
  for (const Node *N : namedSteps(G))
    ++Counts[nounFor(G, *N)];
  if (Counts.size() > 3)
    return numberWord(namedSteps(G).size()) + " steps";
  std::vector<std::string> Items;
  for (const auto &[Noun, Count] : Counts) {
    const bool Vowel = StringRef("aeioux").contains(Noun.front());
    Items.push_back(Count > 1 ? (numberWord(Count) + " " + Noun + "s").str()
                              : ((Vowel ? "an " : "a ") + Noun).str());
  }
  return listOf(Items);
}

std::string nameOf(const Graph &G, const Node &N, StringRef Prefix) {
  if (N.Row->StandsFor)
    return (Prefix + N.Row->StandsFor->Name).str();
  return N.Row->isLanguage() ? ("scalar " + nounFor(G, N)).str()
                             : (Prefix + N.Row->Name).str();
}

std::string summariseSteps(const Advice &A, StringRef Prefix) {
  const auto Old = namedSteps(A.Before), New = namedSteps(A.After);
  const std::string Subject = countSteps(A.Before);
  if (New.empty() && A.After[A.After.results().front().Id].isKnown())
    return Subject + (Old.size() == 1 ? " gives" : " give") + " a constant";
  if (New.empty())
    return Subject + (Old.size() == 1 ? " changes" : " change") +
           " no lane that is used";
  if (New.size() == 1 && Old.size() == 1 && Old[0]->Row == New[0]->Row)
    return nameOf(A.Before, *Old[0], Prefix) +
           " gives the same lanes from operands that cost less to make";
  if (New.size() == 1 && Old.size() == 1)
    return nameOf(A.Before, *Old[0], Prefix) + " can be the cheaper " +
           nameOf(A.After, *New[0], Prefix);
  if (New.size() == 1)
    return Subject + " are one " + nameOf(A.After, *New[0], Prefix);

  MapVector<std::string, unsigned, std::map<std::string, unsigned>> Counts;
  for (const Node *N : New)
    ++Counts[nameOf(A.After, *N, Prefix)];
  if (Counts.size() > 3)
    return Subject + " can be " + numberWord(New.size()) +
           (New.size() < Old.size() ? " steps" : " cheaper steps");
  std::vector<std::string> Items;
  for (const auto &[Name, Count] : Counts)
    Items.push_back(numberWord(Count) + " " + Name);
  return Subject + " can be " + listOf(Items);
}

} // namespace

std::string summarise(const Advice &A, StringRef Prefix) {
  const Node *Key = A.IsIdiom ? keyStepOf(A) : nullptr;
  if (!Key || ideaOf(*Key->Row).empty())
    return summariseSteps(A, Prefix);
  const size_t Old = namedSteps(A.Before).size(),
               New = namedSteps(A.After).size();
  return formatv("{0} is {1}: {2} step{3} can be {4}", ideaOf(*Key->Row),
                 nameOf(A.After, *Key, Prefix), numberWord(Old),
                 Old == 1 ? "" : "s", New < Old ? numberWord(New) : "cheaper");
}

std::string describeFact(const InputFact &Fact, StringRef Name) {
  return formatv("this rests on a fact: each {0}-bit lane of {1} {2}",
                 8 * Fact.LaneSize, Name.empty() ? "an operand" : Name,
                 Fact.Predicate);
}

std::string describeCosts(const Advice &A) {
  MapVector<std::string, std::vector<std::string>,
            std::map<std::string, unsigned>>
      CpusByChange;
  for (const CpuCosts &Price : A.Costs) {
    const Figures &Old = Price.Before, &New = Price.After;
    std::string Change = formatv("{0} -> {1} uops", Old.Uops, New.Uops);
    if (Old.Uops == New.Uops && Old.Latency != New.Latency)
      Change +=
          formatv(", {0} -> {1} cycles of latency", Old.Latency, New.Latency);
    if (Old.Constants != New.Constants)
      Change += formatv(", {0} -> {1} constants", Old.Constants, New.Constants);
    CpusByChange[Change].push_back(Price.Cpu);
  }
  std::string Text = "as written, ";
  for (const auto &[Change, Cpus] : CpusByChange)
    Text += Change + " on " + listOf(Cpus) + "; ";
  return Text + (A.ClangAlreadyDoesThis ? "Clang already does this"
                                        : "Clang misses this too");
}

} // namespace simdtidy
