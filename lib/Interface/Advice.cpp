#include "Interface/Advice.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {

double Advice::gain() const {
  double Sum = 0;
  for (const CpuCosts &Price : Costs)
    Sum += Price.Before.Cost - Price.After.Cost;
  return Costs.empty() ? 0 : Sum / Costs.size();
}

bool Advice::isWorthADiff(std::optional<double> MinGain) const {
  // Costs are sums of fractions.
  if (MinGain)
    return gain() + 0.001 >= *MinGain;
  return Worth.Runs > 0 && Worth.Gain > 0 &&
         Worth.Gain * Worth.Runs > Worth.Reading;
}

std::vector<bool> Advice::setUpSteps() const {
  std::vector<bool> Stays, IsSetUp;
  for (const Node &N : After.nodes()) {
    Stays.push_back(
        N.Kind == NodeKind::Input
            ? Invariant.contains(N.Origin)
            : all_of(N.Operands, [&](NodeId Id) { return Stays[Id]; }));
    IsSetUp.push_back(!Invariant.empty() && Stays.back() && N.isCall());
  }
  return IsSetUp;
}

std::string Advice::identity() const {
  std::string Text = After.str();
  for (const Node &N : After.nodes())
    Text += " " + utostr(N.Origin);
  for (const NodeId Root : Rotates ? ArrayRef(Rotates->Parts) : ArrayRef(Roots))
    Text += " for " + utostr(Root);
  return Text;
}

} // namespace simdtidy
