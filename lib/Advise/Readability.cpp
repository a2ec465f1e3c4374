#include "Advise/Readability.h"
#include "Advise/AdviseLimits.h"
#include "Cost/AsWritten.h"
#include "Graph/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

/// Compilers build a vector from scalars well, and often know those scalars.
bool rebuildsASet(const Advice &A) {
  const auto IsSet = [](const Node &N) {
    return N.isCall() && N.Operands.size() > 1 &&
           N.Row->Operands[0].isScalar() && N.Ty.isVector();
  };
  const auto IsScalarInput = [](const Node &N) {
    return N.Kind == NodeKind::Input && N.Ty.isScalar();
  };
  return any_of(A.Before.nodes(), IsSet) &&
         any_of(A.After.nodes(), IsScalarInput);
}

/// Negative if the advice has fewer.
long masksAdded(const Advice &A) {
  const auto CountIn = [](const Graph &G) {
    return count_if(G.nodes(), [](const Node &N) {
      return N.Kind == NodeKind::Constant && N.Ty.isVector();
    });
  };
  return CountIn(A.After) - CountIn(A.Before);
}

/// Inserts of scalars may be put in another order, but not dealt out anew over
/// several vectors.
bool regroupsInserts(const Advice &A) {
  const auto Steps = stepsOf(A.After);
  const size_t Inserts = count_if(Steps, [](const Node *N) {
    return N->Row->Meaning == Family::Insert && N->Row->Operands[1].isScalar();
  });
  return Inserts > 1 && Steps.size() > Inserts + 1;
}

/// Whether integer shuffles would work on what was all floats, or the reverse.
bool changesDomain(const Advice &A) {
  const auto Has = [](const Graph &G, bool Integer) {
    return any_of(G.nodes(), [&](const Node &N) {
      return roleOf(G, N) == Role::Shuffle &&
             (N.Ty.Kind == TypeKind::IntVector) == Integer;
    });
  };
  return (Has(A.After, true) && !Has(A.Before, true)) ||
         (Has(A.After, false) && !Has(A.Before, false));
}

/// How many more casts the advice has that pass the test.
long castsAdded(const Advice &A, function_ref<bool(Type, Type)> Counts) {
  const auto CountIn = [&](const Graph &G) {
    return count_if(G.nodes(), [&](const Node &N) {
      return roleOf(G, N) == Role::Cast && Counts(N.Row->Operands[0], N.Ty);
    });
  };
  return std::max<long>(CountIn(A.After) - CountIn(A.Before), 0);
}

} // namespace

bool readsBadly(const Advice &A) {
  return rebuildsASet(A) || regroupsInserts(A);
}

bool shrinksANetwork(const Advice &A) {
  return A.Roots.size() >= LeastRunLength &&
         3 * stepsOf(A.After).size() <= 2 * stepsOf(A.Before).size();
}

bool scattersARun(const Advice &A) {
  const auto KindsIn = [](const Graph &G) {
    SmallPtrSet<const Intrinsic *, 4> Rows;
    for (const Result &Use : G.results())
      Rows.insert(G[Use.Id].Row);
    return Rows.size();
  };
  return A.Roots.size() >= LeastRunLength && KindsIn(A.Before) == 1 &&
         KindsIn(A.After) > 1;
}

bool widensArithmeticTo512(const Advice &A) {
  const auto Has = [](const Graph &G) {
    return any_of(G.nodes(), [&](const Node &N) {
      return roleOf(G, N) == Role::Arithmetic && N.Ty.Size == 64;
    });
  };
  return Has(A.After) && !Has(A.Before) &&
         2 * stepsOf(A.After).size() > stepsOf(A.Before).size();
}

long domainCastsAdded(const Advice &A) {
  // The cast before a store of the high half is part of that idiom.
  const long Idioms = count_if(A.After.nodes(), [](const Node &N) {
    return N.isStore() && N.Row->Meaning == Family::Store && N.Row->Param != 0;
  });
  return std::max(
      castsAdded(A, [](Type From, Type To) { return From.Kind != To.Kind; }) -
          Idioms,
      0L);
}

bool addsCasts(const Advice &A) {
  return castsAdded(A, [](Type, Type) { return true; }) > 0;
}

RequiredGain requiredGainOf(const Advice &A) {
  const size_t Old = stepsOf(A.Before).size(), New = stepsOf(A.After).size();
  // In a loop a mask is loaded once, so dropping it does not pay for casts.
  const long Excused =
      masksAdded(A) < 0 && Old == 1 && !A.InLoop ? CastsWorthAMask : 0;
  return {std::max(LeastGain * std::clamp<size_t>(New, 1, StepsAtLeastGain),
                   GainPerStep * New) +
              (LeastGain * std::max(domainCastsAdded(A) - Excused, 0L)),
          New > Old || (New == Old && addsCasts(A)), New > Old};
}

/// The gain, less most of what hangs on ports and a little for each call that a
/// reader must take in.
long rankOf(const Advice &A) {
  double Ports = 0;
  for (const CpuCosts &Costs : A.Costs)
    Ports +=
        (Costs.Before.PortCycles - Costs.After.PortCycles) / A.Costs.size();
  const auto CallsIn = [](const Graph &G) {
    return count_if(G.nodes(), [](const Node &N) { return N.isCall(); });
  };
  return std::lround(
      RanksPerCost *
      (A.gain() - (PortRankDiscount * Ports) -
       (MaskRankWeight * std::max(masksAdded(A), 0L)) -
       (DomainRankWeight * changesDomain(A)) -
       (CastRankWeight * domainCastsAdded(A)) +
       (CallRankWeight * (CallsIn(A.Before) - CallsIn(A.After)))));
}

} // namespace simdtidy
