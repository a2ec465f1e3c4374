#include "Advise/Verdict.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Deferring.h"
#include "Advise/Idioms.h"
#include "Advise/LoopPrices.h"
#include "Advise/Regions.h"
#include "Advise/Surroundings.h"
#include "Advise/Totals.h"
#include "Advise/Worth.h"
#include "Combine/Combine.h"
#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

bool isZero(const Node &N) {
  return N.Kind == NodeKind::Constant && N.Ty.isVector() &&
         all_of(N.Value, [](Byte B) { return B == 0 || B == UndefinedByte; });
}

bool changesArithmetic(const Advice &A) { return A.Check == CheckKind::Idiom; }

bool changesLoop(const Advice &A) { return A.Change != LoopChange::None; }

/// One piece of advice under test.
struct TestCase {
  Advice &A;
  const Flow &F;
  /// Within the ceilings of the calls that it removes.
  Target T;
  SmallVector<Surroundings, 2> Contexts;
  StringRef Why;

  /// Whether removing the step or constant saves nothing.
  bool isFree(const Node &N) const {
    if (!T.MinGain && isZero(N))
      return true;
    if (N.isCall() && N.Origin == NoNode)
      return false;
    return !A.Rotates &&
           (F.isPaidWithout(N, A.Removed) ||
            (N.isCall() && !F.runTogether(N.Origin, A.Roots.back())));
  }
  bool isOldConstant(const Node &N) const { return !N.isCall() && isFree(N); }

  MachineCode before(ExtensionSet Native, Setup Constants) const {
    return compileAsWritten(A.Before, Native, Constants,
                            [&](const Node &N) { return isFree(N); });
  }
  MachineCode after(ExtensionSet Native, Setup Constants) const {
    return compileAsWritten(A.hasSetUp() ? onePassOf(A) : A.After, Native,
                            Constants,
                            [&](const Node &N) { return isOldConstant(N); });
  }
  ArrayRef<Surroundings> contexts() {
    if (Contexts.empty())
      Contexts = surroundingsOf(A, F, T);
    return Contexts;
  }
};

bool loses(const Figures &Before, const Figures &After) {
  return After.Cost > Before.Cost + Rounding;
}

bool relievesPorts(const Figures &Before, const Figures &After) {
  return After.PortCycles + Rounding < Before.PortCycles;
}

/// Fewer uops do not make up for a busier port.
bool overloadsAPort(const Figures &Before, const Figures &After) {
  return After.PortCycles >
         std::max(Before.PortCycles, HiddenPortCycles) + Rounding;
}

/// One uop less does not show on a stopwatch while the same port is as busy,
/// but a longer critical path does.
bool onlyAddsLatency(const Figures &Before, const Figures &After) {
  return After.Latency > Before.Latency && After.Uops + 1 >= Before.Uops &&
         !relievesPorts(Before, After);
}

/// A mask register takes two cycles longer to fill than a vector does, and
/// Clang's own selection still prefers it.
bool comparesIntoAMask(const Advice &A) {
  return changesArithmetic(A) && any_of(A.After.nodes(), [](const Node &N) {
           return N.isCall() && N.Ty.Kind == TypeKind::Mask;
         });
}

/// Relief for one port alone is no win: the code around decides if it helps.
bool wins(const Figures &Before, const Figures &After,
          double Least = LeastGain) {
  const double Gain = Before.Cost - After.Cost;
  return Gain >= Least &&
         Gain - (Before.PortCycles - After.PortCycles) >= Least;
}

unsigned widestIn(const Graph &G) {
  unsigned Widest = 16;
  for (const Node &N : G.nodes())
    if (N.Ty.isVector())
      Widest = std::max<unsigned>(Widest, N.Ty.Size);
  if (joinsStores(G))
    Widest = std::max<unsigned>(Widest, G.results().size() *
                                            G[G.results()[0].Id].Value.size());
  return Widest;
}

bool isLegal(TestCase &Case) {
  const Advice &A = Case.A;
  const Target &T = Case.T;
  // Wider registers have costs of their own, such as a lower clock.
  if (hasGather(A.Before) && A.Change != LoopChange::Loads)
    return false;
  const unsigned Widest =
      std::max(widestIn(A.Before), A.Change == LoopChange::Pair ? 32U : 0);
  return all_of(A.After.nodes(), [&](const Node &N) {
    if (!N.isCall())
      return true;
    // A load that is only moved keeps its spelling, even one that fixes avoid.
    const bool Moved = roleOf(A.After, N) == Role::Load &&
                       any_of(A.Before.nodes(), [&](const Node &Old) {
                         return Old.Row == N.Row;
                       });
    const bool Allowed =
        T.allows(*N.Row) || N.Row->Meaning == Family::Comparison;
    return Moved || (N.Ty.Size <= Widest && Allowed &&
                     hasInstructions(*N.Row, T.Native));
  });
}

unsigned neonCost(const Graph &G, function_ref<bool(const Node &)> IsFree) {
  unsigned Sum = 0;
  for (const Node &N : G.nodes())
    if (N.isCall() && !IsFree(N))
      Sum += N.Row->NeonCost;
  return Sum;
}

bool keepsNeonShort(TestCase &Case) {
  return !(Case.T.Neon || Case.T.Simde) ||
         neonCost(Case.A.After, [&](const Node &N) {
           return Case.isOldConstant(N);
         }) <= neonCost(Case.A.Before, [&](const Node &N) {
           return Case.isFree(N);
         });
}

bool readsWell(TestCase &Case) { return !readsBadly(Case.A); }

/// The fix must also pay when the file is built with only the extensions that
/// the function may use. GCC then loads every constant from memory.
bool holdsAtTheCeiling(TestCase &Case) {
  const ExtensionSet Fewest = Case.T.Allowed & Case.T.Native;
  if (Fewest == Case.T.Native || Case.T.Simde ||
      (changesLoop(Case.A) && Case.A.InLoop))
    return true;
  const Setup Constants =
      Case.A.BreaksEvenAt > 1 ? Setup::Hoisted : Setup::Counted;
  const MachineCode Before = Case.before(Fewest, Constants),
                    After = Case.after(Fewest, Constants);
  return none_of(cpusFor(Case.T), [&](const Cpu *Model) {
    return loses(Model->price(Before), Model->price(After));
  });
}

/// How many passes of a loop pay for the constants that the fix adds before it.
double passesToPayForConstants(const TestCase &Case, const Cpu &Model) {
  const auto GainWith = [&](Setup Constants) {
    return Model.price(Case.before(Case.T.Native, Constants)).Cost -
           Model.price(Case.after(Case.T.Native, Constants)).Cost;
  };
  return 1 + std::ceil(-GainWith(Setup::Counted) /
                       std::max(GainWith(Setup::Hoisted), Rounding));
}

/// A loop may run only once, and a function may be inlined into a loop. So both
/// set-ups are priced, the advice's own last.
bool isNoSlowerAsWritten(TestCase &Case) {
  Advice &A = Case.A;
  for (const bool InLoop : {!A.InLoop, A.InLoop}) {
    const Setup Constants = InLoop ? Setup::Hoisted : Setup::Counted;
    const MachineCode Before = Case.before(Case.T.Native, Constants),
                      After = Case.after(Case.T.Native, Constants);
    A.Costs.clear();
    // What it costs on few passes has a test of its own.
    if (changesLoop(A) && A.InLoop && !InLoop)
      continue;
    for (const Cpu *Model : cpusFor(Case.T)) {
      const CpuCosts &Price = A.Costs.emplace_back(
          Model->name().str(), Model->price(Before), Model->price(After));
      if (loses(Price.Before, Price.After) && A.InLoop && !InLoop &&
          changesArithmetic(A))
        A.BreaksEvenAt = std::clamp<double>(
            passesToPayForConstants(Case, *Model), A.BreaksEvenAt, UINT16_MAX);
      else if (loses(Price.Before, Price.After) ||
               (InLoop && ((onlyAddsLatency(Price.Before, Price.After) &&
                            !comparesIntoAMask(A)) ||
                           overloadsAPort(Price.Before, Price.After))))
        return false;
    }
  }
  return true;
}

/// The cycles from one input to the result.
unsigned latencyFrom(NodeId Origin, const Graph &G, const Cpu &Model,
                     ExtensionSet Native) {
  std::vector<bool> Waits;
  for (const Node &N : G.nodes())
    Waits.push_back(
        N.isCall() ? any_of(N.Operands, [&](NodeId Id) { return Waits[Id]; })
                   : N.Origin == Origin);
  return Model
      .price(compileAsWritten(
          G, Native, Setup::Hoisted,
          [&](const Node &N) { return !Waits[&N - G.nodes().data()]; }))
      .Latency;
}

/// Each turn of a loop waits for the last one's sum. An add keeps it waiting
/// for one cycle, and a dot product that does the add too, for five.
bool keepsLoopTurning(TestCase &Case) {
  const Advice &A = Case.A;
  return A.Defers || !(changesArithmetic(A) || changesLoop(A)) ||
         all_of(carriedInputsOf(A, Case.F), [&](NodeId Origin) {
           return all_of(cpusFor(Case.T), [&](const Cpu *Model) {
             return latencyFrom(Origin, A.After, *Model, Case.T.Native) <=
                    latencyFrom(Origin, A.Before, *Model, Case.T.Native);
           });
         });
}

/// With more steps or more casts, one CPU that gains is not enough.
bool gainsEnough(TestCase &Case) {
  const Advice &A = Case.A;
  const size_t Old = stepsOf(A.Before).size(), New = stepsOf(A.After).size();
  const auto Wins = [&](const CpuCosts &Price) {
    const bool SavesWork = Price.After.Uops < Price.Before.Uops ||
                           relievesPorts(Price.Before, Price.After);
    return wins(Price.Before, Price.After,
                LeastGain * std::clamp<size_t>(New, 1, StepsAtLeastGain)) &&
           (SavesWork || New <= Old);
  };
  if (changesLoop(A))
    return all_of(A.Costs, [](const CpuCosts &Price) {
      return wins(Price.Before, Price.After,
                  std::max(LeastShareOfALoop * Price.Before.Cost, LeastGain));
    });
  return New > Old || (New == Old && addsCasts(A)) ? all_of(A.Costs, Wins)
                                                   : any_of(A.Costs, Wins);
}

bool breaksEvenSoon(TestCase &Case) {
  Advice &A = Case.A;
  if (!A.InLoop || (!changesLoop(A) && A.BreaksEvenAt == 1))
    return true;
  const unsigned Passes =
      A.Defers ? Case.F.constraints().Tallies[A.Defers->Tally].Passes
               : Case.F[A.Roots.back()].Source.Passes;
  if (changesLoop(A))
    A.BreaksEvenAt = passesToBreakEven(A, Case.T);
  return Passes ? A.BreaksEvenAt < Passes
                : A.BreaksEvenAt <= MostPassesToBreakEven;
}

bool suitsLaterCpu(TestCase &Case) {
  const Cpu *Later = laterCpuFor(Case.T);
  return !Later || !overloadsAPort(
                       Later->price(Case.before(Case.T.Native, Setup::Hoisted)),
                       Later->price(compileAsWritten(
                           onePassOf(Case.A), Case.T.Native, Setup::Hoisted)));
}

/// Only the work at run time counts, so constants are taken as set up already.
bool isWorthADiff(TestCase &Case) {
  Advice &A = Case.A;
  const MachineCode Before = Case.before(Case.T.Native, Setup::Hoisted),
                    After = Case.after(Case.T.Native, Setup::Hoisted);
  const auto Models = cpusFor(Case.T);
  double Gain = 0;
  for (const Cpu *Model : Models)
    Gain +=
        (Model->price(Before).Cost - Model->price(After).Cost) / Models.size();
  A.Worth.Gain = gainLeftByCompilers(A, Gain);
  weigh(A, Case.F);
  return A.isWorthADiff(Case.T.MinGain);
}

/// A chain that lies wholly inside one helper is fixed in the helper, unless
/// this call needs only part of it. A helper's arithmetic is copied into its
/// caller only if several calls then share it, and never if the helper is long.
bool leavesHelpersAlone(TestCase &Case) {
  const Advice &A = Case.A;
  std::set<uint32_t> Calls;
  bool IsSpecial = false;
  size_t Own = 0, Repeated = 0;
  for (const NodeId Id : A.Removed) {
    const Node &Old = Case.F.graph()[Id];
    const NodeConstraints &From = Case.F[Id].Source;
    if (!isWrittenStep(Old))
      continue;
    Calls.insert(From.HelperCall);
    IsSpecial |= From.GivenConstant || Case.F.isPartlyUsed(From.HelperCall);
    const bool IsHidden = From.HelperCall && !Case.F.isOnlyStepOfHelper(Id);
    Own += !IsHidden;
    Repeated += IsHidden && Old.Row->Op != LaneOp::None &&
                !isBitwise(Old.Row->Op) &&
                any_of(A.After.nodes(), [&](const Node &New) {
                  return New.isCall() && New.Row->Op == Old.Row->Op;
                });
  }
  const auto OperationsIn = [](const Graph &G) {
    return count(rolesOf(G), Role::Arithmetic);
  };
  const bool Shares = Calls.size() - Calls.count(0) > 1 &&
                      OperationsIn(A.After) < OperationsIn(A.Before);
  if (A.Defers || A.TotalLane)
    return Repeated <= MaxPastedSteps;
  return (!Repeated || Shares ||
          (changesLoop(A) && (Own > 0 || A.hasSetUp()))) &&
         stepsOf(A.After).size() <= Own + MaxPastedSteps &&
         (Calls.size() != 1 || Calls.contains(0) || IsSpecial);
}

bool canBeWritten(TestCase &Case) {
  const std::set<std::string> &Refused = Case.F.constraints().Refused;
  return Refused.empty() || !Refused.contains(Case.A.identity());
}

bool keepsFusing(TestCase &Case) {
  const auto Merges = [&](NodeId Root) {
    return mayMergeProducts(Case.F.graph(), Root);
  };
  return !Case.T.MayContract || Case.A.Defers || Case.A.TotalLane ||
         (none_of(Case.A.Roots, Merges) &&
          all_of(Case.contexts(), [](const Surroundings &Around) {
            return fusesAlike(Around.Before, Around.After);
          }));
}

/// Whether it chooses between two floats by comparing them.
bool choosesBetweenCompared(const Graph &G) {
  const auto IsChosen = [&](const Bytes &Compared) {
    return any_of(stepsOf(G), [&](const Node *Step) {
      return (isBitwise(Step->Row->Op) || Step->Row->Op == LaneOp::Select ||
              Step->Row->Meaning == Family::BlendByMask) &&
             any_of(Step->Operands, [&](NodeId Id) {
               return is_contained(G[Id].Value, Compared.back());
             });
    });
  };
  return any_of(G.nodes(), [&](const Node &N) {
    const Term &First = G.terms()[N.Value.front()];
    const Lane *Made =
        First.Is == Term::Result ? &G.terms().lane(First.Of) : nullptr;
    return Made && Made->Op == LaneOp::FCompare &&
           all_of(Made->Operands, IsChosen);
  });
}

/// Clang turns some spellings of such a choice into minps or maxps, and not
/// others. Those flush a denormal where the choice passes it on.
bool keepsDenormals(TestCase &Case) {
  return Case.T.FastMath || !(choosesBetweenCompared(Case.A.Before) ||
                              choosesBetweenCompared(Case.A.After));
}

/// Clang's figures, for each priced CPU, without and with the advice.
using ClangPrices = SmallVector<std::pair<Figures, Figures>, 2>;

std::optional<ClangPrices> priceUnderClang(const Surroundings &Around,
                                           const Subtarget &For,
                                           const Target &T) {
  const std::optional<MachineCode> Before = compileAsClang(Around.Before, For);
  const std::optional<MachineCode> After =
      Before ? compileAsClang(Around.After, For) : std::nullopt;
  if (!After)
    return std::nullopt;
  ClangPrices Prices;
  for (const Cpu *Model : cpusFor(T))
    Prices.emplace_back(Model->price(*Before), Model->price(*After));
  return Prices;
}

/// A critical path can hide added work, so the uops must not rise either.
bool losesUnderClang(const ClangPrices &Prices) {
  return any_of(Prices, [](const auto &Price) {
    return loses(Price.first, Price.second) ||
           Price.second.Uops > Price.first.Uops;
  });
}

/// A whole expression has few neighbours that Clang could merge it with.
bool isNoSlowerPassUnderClang(TestCase &Case) {
  const Target &T = Case.T;
  if (hasGather(Case.A.Before)) {
    // Clang keeps a gather as it is written.
    for (CpuCosts &Costs : Case.A.Costs)
      std::tie(Costs.ClangBefore, Costs.ClangAfter) =
          std::tie(Costs.Before, Costs.After);
    return true;
  }
  const std::optional<ClangPrices> Prices = priceUnderClang(
      {Case.A.Before, onePassOf(Case.A)}, {T.Native, T.Tune}, T);
  for (auto [Costs, Price] : zip(Case.A.Costs, Prices.value_or(ClangPrices())))
    std::tie(Costs.ClangBefore, Costs.ClangAfter) = Price;
  return T.ForCompiler == Compiler::Gcc ||
         (Prices && !losesUnderClang(*Prices));
}

bool isNoSlowerUnderClang(TestCase &Case) {
  const Target &T = Case.T;
  if (changesLoop(Case.A))
    return isNoSlowerPassUnderClang(Case);
  for (const Surroundings &Around : Case.contexts()) {
    const std::optional<ClangPrices> Prices =
        priceUnderClang(Around, {T.Native, T.Tune}, T);
    const bool Loses = !Prices || losesUnderClang(*Prices);
    if (Loses && T.ForCompiler != Compiler::Gcc)
      return false;
    if (Prices && &Around == &Case.contexts().front())
      for (auto [Costs, Price] : zip(Case.A.Costs, *Prices))
        std::tie(Costs.ClangBefore, Costs.ClangAfter) = Price;
  }
  // The code may also be built with no more than a fix is allowed.
  const ExtensionSet Least = T.Allowed & T.Native;
  const std::optional<ClangPrices> Prices =
      Least == T.Native || T.ForCompiler == Compiler::Gcc
          ? std::nullopt
          : priceUnderClang(Case.contexts().back(), {Least, T.Tune}, T);
  return !Prices || !losesUnderClang(*Prices);
}

/// Clang unrolls a short loop, and merges its passes with the code around.
bool isNoSlowerUnrolled(TestCase &Case) {
  const std::optional<Surroundings> Around =
      changesLoop(Case.A) ? std::nullopt
                          : unrolledSurroundingsOf(Case.A, Case.F);
  if (!Around || Case.T.ForCompiler == Compiler::Gcc)
    return true;
  const std::optional<ClangPrices> Prices =
      priceUnderClang(*Around, {Case.T.Native, Case.T.Tune}, Case.T);
  return Prices && !losesUnderClang(*Prices);
}

bool helpsTheCompiler(TestCase &Case) {
  Advice &A = Case.A;
  // Clang does not cancel shuffles across the passes of a loop.
  A.ClangAlreadyDoesThis =
      !A.Rotates && none_of(A.Costs, [](const CpuCosts &Costs) {
        return wins(Costs.ClangBefore, Costs.ClangAfter);
      });
  if (A.ClangAlreadyDoesThis &&
      stepsOf(A.After).size() >= stepsOf(A.Before).size() &&
      !changesArithmetic(A) && A.Worth.Gain < SmallGain)
    A.Worth.Gain *= ShareOfARespelling;
  return Case.T.ForCompiler != Compiler::Clang || !A.ClangAlreadyDoesThis;
}

bool isProved(TestCase &Case) {
  Advice &A = Case.A;
  const bool FastMath = Case.T.FastMath;
  const ProofAssumptions Given{.MinIsAChoice = FastMath,
                               .SubtractionAddsNegation =
                                   FastMath ||
                                   none_of(A.Before.nodes(), [](const Node &N) {
                                     return N.isCall() && N.SignIsRead;
                                   })};
  if (A.Defers)
    return keepsTally(A, Case.F);
  if (A.TotalLane) {
    const auto TotalOf = [&](const Graph &G) {
      return foldedLanes(LaneOp::Add, G[G.results().front().Id].Value,
                         A.TotalLane, G.terms());
    };
    return proveEqual(TotalOf(A.Before), TotalOf(A.After), A.Before.terms())
        .isEqual();
  }
  if (changesLoop(A) && A.Change != LoopChange::Pair &&
      A.Change != LoopChange::Loads && holdsInGeneral(A, Given))
    return true;
  if (changesArithmetic(A) && holdsInGeneral(A, Given)) {
    if (A.isWorthADiff(Case.T.MinGain))
      A.RestsOn = premisesOf(A, Given);
    return true;
  }
  const Proof Found = proveEqual(A.Before, A.After, Given);
  Case.Why = Found.Why;
  return Found.isEqual();
}

struct Test {
  StringLiteral Name;
  TestStage Stage;
  bool (*Passes)(TestCase &);
  /// For one that says nothing against the gain: why the fix is withheld.
  StringRef Withholds;
};

constexpr StringRef SlowerUnderClang =
    "Clang would make slower code of it; --compiler=gcc allows that";

/// The cheap ones first. A test may use the figures of those above it.
constexpr Test Tests[] = {
    {"instructions", TestStage::Quick, isLegal},
    {"readability", TestStage::Quick, readsWell},
    {"NEON", TestStage::Quick, keepsNeonShort},
    {"as written", TestStage::Quick, isNoSlowerAsWritten},
    {"carried latency", TestStage::Quick, keepsLoopTurning},
    {"gain", TestStage::Quick, gainsEnough},
    {"few passes", TestStage::Quick, breaksEvenSoon},
    {"as written at the ceiling", TestStage::Quick, holdsAtTheCeiling},
    {LaterCpuTest, TestStage::Quick, suitsLaterCpu},
    {WorthTest, TestStage::Quick, isWorthADiff},
    {"helper", TestStage::Full, leavesHelpersAlone},
    {"source", TestStage::Full, canBeWritten,
     "its edit cannot be written safely"},
    {"fusing", TestStage::Full, keepsFusing},
    {"denormals", TestStage::Full, keepsDenormals},
    {"Clang", TestStage::Full, isNoSlowerUnderClang, SlowerUnderClang},
    {"Clang, unrolled", TestStage::Full, isNoSlowerUnrolled, SlowerUnderClang},
    {"Clang already does this", TestStage::Full, helpsTheCompiler},
    {"proof", TestStage::Full, isProved},
};

} // namespace

Rejection firstFailedTest(Advice &A, TestStage Stage, const Flow &F,
                          const Target &T) {
  TestCase Case{A, F, targetFor(A.Removed, F, T)};
  for (const Test &Each : Tests)
    if (Each.Stage == Stage && !Each.Passes(Case))
      return {Each.Name, Case.Why, Each.Withholds};
  return {};
}

bool holdsThoughWithheld(Advice &A, const Flow &F, const Target &T) {
  TestCase Case{A, F, targetFor(A.Removed, F, T)};
  return keepsFusing(Case) && keepsDenormals(Case) && isProved(Case);
}

} // namespace simdtidy
