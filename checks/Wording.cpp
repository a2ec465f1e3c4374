#include "checks/Wording.h"
#include "Graph/Roles.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;

namespace simdtidy {

/// "a", "a and b", "a, b and c"
static std::string listOf(ArrayRef<std::string> Items) {
  if (Items.size() < 2)
    return join(Items, "");
  return join(Items.drop_back(), ", ") + " and " + Items.back();
}

std::string spellNumber(unsigned Number) {
  static constexpr StringLiteral Names[] = {
      "no",    "one",   "two",  "three", "four",   "five",  "six",
      "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return Number < std::size(Names) ? Names[Number].str() : utostr(Number);
}

static StringRef nounFor(LaneOp Op) {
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

static StringRef nounFor(const Graph &G, const Node &N) {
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
static std::string countSteps(const Graph &G) {
  MapVector<StringRef, unsigned> Counts;
  for (const Node *N : namedSteps(G))
    ++Counts[nounFor(G, *N)];
  if (Counts.size() > 3)
    return spellNumber(namedSteps(G).size()) + " steps";
  std::vector<std::string> Items;
  for (const auto &[Noun, Count] : Counts) {
    const bool Vowel = StringRef("aeioux").contains(Noun.front());
    Items.push_back(Count > 1 ? (spellNumber(Count) + " " + Noun + "s").str()
                              : ((Vowel ? "an " : "a ") + Noun).str());
  }
  return listOf(Items);
}

std::string nameOfStep(const Graph &G, const Node &N, StringRef Prefix) {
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
    return nameOfStep(A.Before, *Old[0], Prefix) +
           " gives the same lanes from operands that cost less to make";
  if (New.size() == 1 && Old.size() == 1)
    return nameOfStep(A.Before, *Old[0], Prefix) + " can be the cheaper " +
           nameOfStep(A.After, *New[0], Prefix);
  if (New.size() == 1)
    return Subject + " are one " + nameOfStep(A.After, *New[0], Prefix);

  MapVector<std::string, unsigned, std::map<std::string, unsigned>> Counts;
  for (const Node *N : New)
    ++Counts[nameOfStep(A.After, *N, Prefix)];
  if (Counts.size() > 3)
    return Subject + " can be " + spellNumber(New.size()) +
           (New.size() < Old.size() ? " steps" : " cheaper steps");
  std::vector<std::string> Items;
  for (const auto &[Name, Count] : Counts)
    Items.push_back(spellNumber(Count) + " " + Name);
  return Subject + " can be " + listOf(Items);
}

Description describeSteps(const Advice &A, const SourceNames &Names) {
  return {summariseSteps(A, Names.Prefix), describeLanes(A, Names.Of)};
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
