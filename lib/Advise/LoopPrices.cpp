#include "Advise/LoopPrices.h"
#include "Advise/AdviseLimits.h"
#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {

Graph onePassOf(const Advice &A) {
  const std::vector<bool> IsSetUp = A.setUpSteps();
  Graph Pass = A.After.sibling();
  for (const auto [Id, N] : enumerate(A.After.nodes()))
    if (IsSetUp[Id])
      Pass.addInputLike(N, NoNode);
    else
      Pass.addCopy(N, std::identity());
  for (const Result &Use : A.After.results())
    Pass.addResult(Use);
  return pruned(Pass);
}

unsigned passesToBreakEven(const Advice &A, const Target &T) {
  const std::vector<bool> IsSetUp = A.setUpSteps();
  const MachineCode Before =
      compileAsWritten(A.After, T.Native, Setup::Counted, [&](const Node &N) {
        return N.isCall() ? !IsSetUp[&N - A.After.nodes().data()]
                          : N.Origin != NoNode;
      });
  const MachineCode After =
      A.Defers ? compileAsWritten(A.Defers->Finish, T.Native, Setup::Counted)
               : MachineCode();
  double Passes = 1;
  for (const CpuCosts &Pass : A.Costs) {
    const Cpu &Model = Cpu::named(Pass.Cpu);
    const double Once = Model.price(Before).Cost + Model.price(After).Cost;
    Passes = std::max(
        Passes, std::ceil(Once / std::max(Pass.Before.Cost - Pass.After.Cost,
                                          Rounding)));
  }
  return Passes;
}

} // namespace simdtidy
