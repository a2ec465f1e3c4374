#include "Confirm/HotPart.h"
#include "Confirm/Decoder.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum MachineInstruction::Kind;
using Path = std::vector<const MachineInstruction *>;
using Verdict = Confirmation::Verdict;

/// Less than this is a constant, or a little latency. A long function also
/// moves by a share of its cost whenever its registers are dealt out anew.
constexpr double LeastChange = 0.3, LeastShare = 0.01;
/// No compiler unrolls a loop more often.
constexpr uint64_t MostPasses = 16;
/// What a loop gains must pay for its set-up within so many.
constexpr unsigned FewPasses = 4;

/// From one instruction to another.
struct Stretch {
  unsigned First, Last;
};

using Instructions = DenseSet<const MachineInstruction *>;

/// The way through the stretch that does the most work, each loop once. One
/// that has more of the changed instructions comes first.
Path dearestPath(const MachineFunction &F, Stretch Within,
                 const Instructions &Changed = {}) {
  // Compilers put rare blocks last and jump back from them, so a way may lead
  // backwards. It ends only where it would meet itself.
  enum State : uint8_t { Unseen, Open, Done };
  struct Way {
    State Is = Unseen;
    size_t Work = 0;
    std::optional<unsigned> Next;
  };
  std::vector<Way> From(F.Code.size());
  const auto Successors = [&](unsigned At) {
    SmallVector<unsigned, 2> All;
    const MachineInstruction &Own = F.Code[At];
    if (Own.Is != Jump && Own.Is != Exit && At < Within.Last)
      All.push_back(At + 1);
    if (Own.Target && *Own.Target >= Within.First && *Own.Target <= Within.Last)
      All.push_back(*Own.Target);
    return All;
  };
  for (SmallVector<unsigned> Pending = {Within.First}; !Pending.empty();) {
    const unsigned At = Pending.back();
    From[At].Is = Open;
    const auto Nexts = Successors(At);
    if (const auto *New = find_if(
            Nexts, [&](unsigned Next) { return From[Next].Is == Unseen; });
        New != Nexts.end()) {
      Pending.push_back(*New);
      continue;
    }
    for (const unsigned Next : Nexts)
      if (From[Next].Is == Done &&
          (!From[At].Next || From[Next].Work > From[At].Work))
        From[At] = {Open, From[Next].Work, Next};
    From[At].Work += (F.Code[At].Is == Work) +
                     (Changed.contains(&F.Code[At]) ? F.Code.size() : 0);
    From[At].Is = Done;
    Pending.pop_back();
  }
  Path Steps;
  for (std::optional<unsigned> At = Within.First; At; At = From[*At].Next)
    Steps.push_back(&F.Code[*At]);
  return Steps;
}

std::vector<Path> innermostLoops(const MachineFunction &F) {
  std::vector<Path> Loops;
  std::optional<unsigned> LastEnd;
  for (const auto [At, Each] : enumerate(F.Code)) {
    if (!Each.Target || *Each.Target > At ||
        (LastEnd && *Each.Target <= *LastEnd))
      continue;
    Path Body = dearestPath(F, {*Each.Target, static_cast<unsigned>(At)});
    // A jump back to a shared tail closes no loop.
    if (Body.back() == &Each) {
      Loops.push_back(std::move(Body));
      LastEnd = At;
    }
  }
  return Loops;
}

/// Constants count alike whether they are loaded or built, as a loop around the
/// code would keep them.
MachineCode asPriced(const Path &Steps) {
  struct Held {
    std::optional<unsigned> Step;
    bool IsConstant = false;
  };
  MachineCode Code;
  DenseMap<unsigned, Held> Registers;
  for (const MachineInstruction *Each : Steps) {
    const std::optional<unsigned> Opcode =
        Each->ReadsConstant ? registerFormOf(Each->Opcode) : Each->Opcode;
    const bool OnConstants = all_of(Each->Reads, [&](unsigned Id) {
      return Registers.lookup(Id).IsConstant;
    });
    Held Result{std::nullopt, true};
    Code.Constants += Each->ReadsConstant || Each->Is == Ones;
    if (Each->Is == Call) {
      Registers.clear();
    } else if (Each->Is == Copy) {
      Result = Registers.lookup(Each->Reads.front());
    } else if (Each->Is == Work && OnConstants && !Each->Writes.empty() &&
               !Each->TouchesMemory) {
      Code.Constants += Each->Reads.empty() && !Each->WritesVector;
    } else if (Each->Is == Work && Opcode) {
      MachineStep &Step = Code.Steps.emplace_back(*Opcode);
      for (const unsigned Id : Each->Reads)
        if (const std::optional<unsigned> Earlier = Registers.lookup(Id).Step)
          Step.Inputs.push_back(*Earlier);
      Result = {Code.Steps.size() - 1};
    }
    for (const unsigned Id : Each->Writes)
      Registers[Id] = Result;
  }
  return Code;
}

/// Some paths together.
struct Price {
  void add(const Path &Steps, double Share, ArrayRef<const Cpu *> Cpus) {
    const MachineCode Code = asPriced(Steps);
    Costs.resize(Cpus.size());
    for (auto [Cost, Model] : zip(Costs, Cpus)) {
      const Figures Own = Model->price(Code);
      Cost += Share * Own.Cost;
      Shown.Cycles += Share * Model->cyclesFor(Own) / Cpus.size();
    }
    Shown.Instructions += Share * Steps.size();
    Shown.Spills +=
        Share * count_if(Steps, std::mem_fn(&MachineInstruction::Spills));
  }
  SmallVector<double, 2> Costs;
  Confirmation::Size Shown;
};

Confirmation verdictOn(const Price &Before, const Price &After, bool IsLoop) {
  Confirmation Result{.Is = Verdict::Same,
                      .Before = Before.Shown,
                      .After = After.Shown,
                      .IsOfLoop = IsLoop};
  for (const auto [Old, New] : zip(Before.Costs, After.Costs)) {
    const double Least = std::max(LeastChange, LeastShare * Old);
    if (New > Old + Least)
      Result.Is = Verdict::Worse;
    else if (New < Old - Least && Result.Is == Verdict::Same)
      Result.Is = Verdict::Better;
  }
  return Result;
}

std::multiset<unsigned> opcodesOf(const Path &Steps) {
  std::multiset<unsigned> Opcodes;
  for (const MachineInstruction *Each : Steps)
    if (Each->Is == Work)
      Opcodes.insert(Each->Opcode);
  return Opcodes;
}

/// What the new loop's price counts for, if it is unrolled more or less often.
double shareOf(const Path &Before, const Path &After) {
  const auto StrideOf = [](const Path &Steps) {
    return (*std::ranges::max_element(Steps, {}, &MachineInstruction::Stride))
        ->Stride;
  };
  const uint64_t Old = StrideOf(Before), New = StrideOf(After);
  const auto [Less, More] = std::minmax(Old, New);
  const bool Scales = Less && More % Less == 0 && More / Less <= MostPasses &&
                      (New > Old) == (After.size() > Before.size());
  return Scales ? static_cast<double>(Old) / New : 1;
}

void dropTwins(std::vector<Path> &Old, std::vector<Path> &New) {
  std::erase_if(Old, [&](const Path &Body) {
    const auto Twin = find_if(New, [&](const Path &Other) {
      return opcodesOf(Other) == opcodesOf(Body);
    });
    const bool IsUnchanged = Twin != New.end();
    if (IsUnchanged)
      New.erase(Twin);
    return IsUnchanged;
  });
}

std::vector<Path> blocksOf(const MachineFunction &F) {
  std::set<unsigned> Starts = {0};
  for (const auto [At, Each] : enumerate(F.Code))
    if (Each.Target || Each.Is == Exit)
      Starts.insert({static_cast<unsigned>(At + 1), Each.Target.value_or(0)});
  std::vector<Path> Blocks;
  for (const auto [At, Each] : enumerate(F.Code))
    (Starts.contains(At) ? Blocks.emplace_back() : Blocks.back())
        .push_back(&Each);
  return Blocks;
}

/// Those of the blocks that only one of the two has.
Instructions changedInstructions(const MachineFunction &Before,
                                 const MachineFunction &After) {
  std::vector<Path> Old = blocksOf(Before), New = blocksOf(After);
  dropTwins(Old, New);
  Instructions Changed;
  for (const Path &Block : concat<const Path>(Old, New))
    Changed.insert_range(Block);
  return Changed;
}

/// The loops that differ, old beside new. Unrolling may bring or end a small
/// loop for the rest, and then only the largest are sure to match.
std::vector<std::pair<Path, Path>> changedLoops(std::vector<Path> Old,
                                                std::vector<Path> New) {
  dropTwins(Old, New);
  if (Old.empty() || New.empty())
    return {};
  if (Old.size() != New.size())
    return {{*std::ranges::max_element(Old, {}, &Path::size),
             *std::ranges::max_element(New, {}, &Path::size)}};
  std::vector<std::pair<Path, Path>> Pairs;
  for (auto [Before, After] : zip(Old, New))
    Pairs.emplace_back(std::move(Before), std::move(After));
  return Pairs;
}

size_t callsIn(const MachineFunction &F) {
  return count_if(
      F.Code, [](const MachineInstruction &Each) { return Each.Is == Call; });
}

} // namespace

Confirmation compareFunctions(const MachineFunction &Before,
                              const MachineFunction &After,
                              ArrayRef<const Cpu *> Cpus) {
  const std::vector<Path> OldLoops = innermostLoops(Before),
                          NewLoops = innermostLoops(After);
  if (callsIn(Before) > callsIn(After))
    return {.Reason = "the compiler now inlines other calls"};
  if (OldLoops.size() > NewLoops.size() &&
      After.Code.size() > Before.Code.size())
    return {.Reason = "the compiler now unrolls a loop whole"};

  Price Old, New;
  bool IsUnrolledAlike = true;
  for (const auto &[OldBody, NewBody] : changedLoops(OldLoops, NewLoops)) {
    const double Share = shareOf(OldBody, NewBody);
    IsUnrolledAlike &= Share == 1;
    Old.add(OldBody, 1, Cpus);
    New.add(NewBody, Share, Cpus);
  }
  Confirmation OfLoops = verdictOn(Old, New, true);
  if (!IsUnrolledAlike)
    return OfLoops;

  const Instructions Changed = changedInstructions(Before, After);
  Price OldWhole, NewWhole;
  OldWhole.add(dearestPath(Before,
                           {0, static_cast<unsigned>(Before.Code.size() - 1)},
                           Changed),
               1, Cpus);
  NewWhole.add(dearestPath(After,
                           {0, static_cast<unsigned>(After.Code.size() - 1)},
                           Changed),
               1, Cpus);
  const Confirmation OfWhole = verdictOn(OldWhole, NewWhole, false);
  for (auto [Whole, OfOld, OfNew] : zip(NewWhole.Costs, Old.Costs, New.Costs))
    Whole -= (FewPasses - 1) * (OfOld - OfNew);
  return OfLoops.Is == Verdict::Same ||
                 (OfLoops.Is == Verdict::Better &&
                  verdictOn(OldWhole, NewWhole, false).Is == Verdict::Worse)
             ? OfWhole
             : OfLoops;
}

Confirmation combine(ArrayRef<Confirmation> Each) {
  return *std::ranges::max_element(Each, {}, [](const Confirmation &One) {
    return std::pair(One.Is, std::abs(One.Before.Cycles - One.After.Cycles));
  });
}

} // namespace simdtidy
