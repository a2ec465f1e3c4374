#include "Advise/Verdict.h"
#include "Advise/Readability.h"
#include "Combine/Combine.h"
#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr double Rounding = 0.001;

bool loses(const Figures &Before, const Figures &After) {
  return After.Cost > Before.Cost + Rounding;
}

bool relievesPorts(const Figures &Before, const Figures &After) {
  return After.PortCycles + Rounding < Before.PortCycles;
}

/// Fewer uops do not make up for a busier port. Up to one cycle, the loop's own
/// work hides it.
bool overloadsAPort(const Figures &Before, const Figures &After) {
  return After.PortCycles > std::max(Before.PortCycles, 1.0) + Rounding;
}

/// One uop less does not show on a stopwatch while the same port is as busy,
/// but a longer critical path does.
bool onlyAddsLatency(const Figures &Before, const Figures &After) {
  return After.Latency > Before.Latency && After.Uops + 1 >= Before.Uops &&
         !relievesPorts(Before, After);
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
    Widest = std::max<unsigned>(Widest, 2 * G[G.results()[0].Id].Value.size());
  return Widest;
}

bool isLegal(const Advice &A, const Target &T) {
  // Wider registers have costs of their own, such as a lower clock.
  const unsigned Widest = widestIn(A.Before);
  return all_of(A.After.nodes(), [&](const Node &N) {
    if (!N.isCall())
      return true;
    // A load that is only moved keeps its spelling, even one that fixes avoid.
    const bool Moved = roleOf(A.After, N) == Role::Load &&
                       any_of(A.Before.nodes(), [&](const Node &Old) {
                         return Old.Row == N.Row;
                       });
    return Moved || (N.Ty.Size <= Widest && T.allows(*N.Row) &&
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

} // namespace

bool winsAsWritten(Advice &A, const Target &T,
                   function_ref<bool(const Node &)> IsFree) {
  const auto IsOldConstant = [&](const Node &N) {
    return !N.isCall() && IsFree(N);
  };
  if (!isLegal(A, T) || readsBadly(A) ||
      ((T.Neon || T.Simde) &&
       neonCost(A.After, IsOldConstant) > neonCost(A.Before, IsFree)))
    return false;
  const Hurdle Needed = hurdleFor(A);
  // With fewer extensions GCC loads every constant, which can turn the result.
  if (const ExtensionSet Fewest = T.Allowed & T.Native;
      Fewest != T.Native && !T.Simde)
    for (const Cpu *Model : cpusFor(T))
      if (loses(Model->price(
                    compileAsWritten(A.Before, Fewest, Setup::Counted, IsFree)),
                Model->price(compileAsWritten(A.After, Fewest, Setup::Counted,
                                              IsOldConstant))))
        return false;
  // A loop may run only once, and a function may be inlined into a loop. So it
  // must lose under neither set-up; the last is the one that it must win under.
  size_t Wins = 0;
  for (const bool InLoop : {!A.InLoop, A.InLoop}) {
    const Setup Constants = InLoop ? Setup::Hoisted : Setup::Counted;
    const MachineCode Before =
        compileAsWritten(A.Before, T.Native, Constants, IsFree);
    const MachineCode After =
        compileAsWritten(A.After, T.Native, Constants, IsOldConstant);
    A.Costs.clear();
    Wins = 0;
    for (const Cpu *Model : cpusFor(T)) {
      const CpuCosts &Price = A.Costs.emplace_back(
          Model->name().str(), Model->price(Before), Model->price(After));
      if (loses(Price.Before, Price.After) ||
          (InLoop && (onlyAddsLatency(Price.Before, Price.After) ||
                      overloadsAPort(Price.Before, Price.After))))
        return false;
      const bool SavesWork = Price.After.Uops < Price.Before.Uops ||
                             relievesPorts(Price.Before, Price.After);
      Wins += wins(Price.Before, Price.After, Needed.Gain) &&
              (SavesWork || !Needed.MoreThanLatency);
    }
  }
  return Wins >= (Needed.OnEveryCpu ? A.Costs.size() : 1);
}

bool slowsLaterCpu(const Advice &A, const Target &T,
                   function_ref<bool(const Node &)> IsFree) {
  const Cpu *Later = laterCpuFor(T);
  return Later &&
         overloadsAPort(
             Later->price(
                 compileAsWritten(A.Before, T.Native, Setup::Hoisted, IsFree)),
             Later->price(compileAsWritten(A.After, T.Native, Setup::Hoisted)));
}

bool holdsInContext(Advice &A, const Target &T,
                    ArrayRef<Surroundings> Contexts) {
  for (const Surroundings &Around : Contexts) {
    const std::optional<ClangPrices> Prices =
        priceUnderClang(Around, {T.Native, T.Tune}, T);
    if (!Prices || losesUnderClang(*Prices) ||
        !fusesAlike(Around.Before, Around.After))
      return false;
    if (&Around == &Contexts.front())
      for (auto [Costs, Price] : zip(A.Costs, *Prices))
        std::tie(Costs.ClangBefore, Costs.ClangAfter) = Price;
  }
  // The code may also be built with no more than a fix is allowed.
  if (const ExtensionSet Least = T.Allowed & T.Native; Least != T.Native)
    if (const auto Prices =
            priceUnderClang(Contexts.back(), {Least, T.Tune}, T);
        Prices && losesUnderClang(*Prices))
      return false;
  A.ClangAlreadyDoesThis = none_of(A.Costs, [](const CpuCosts &Costs) {
    return wins(Costs.ClangBefore, Costs.ClangAfter);
  });
  A.Check = classify(A.Before, A.After);
  return (T.ForCompiler != Compiler::Clang || !A.ClangAlreadyDoesThis) &&
         proveEqual(A.Before, A.After);
}

std::optional<Advice> assess(Graph Before, Graph After, const Target &T,
                             bool InLoop) {
  Advice A{
      .Before = std::move(Before), .After = std::move(After), .InLoop = InLoop};
  const auto IsFree = [](const Node &) { return false; };
  if (winsAsWritten(A, T, IsFree) && !slowsLaterCpu(A, T, IsFree) &&
      holdsInContext(A, T, Surroundings{A.Before, A.After}))
    return A;
  return std::nullopt;
}

} // namespace simdtidy
