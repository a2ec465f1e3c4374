#include "Advise/Advise.h"
#include "Advise/Verdict.h"
#include "Combine/Combine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

/// Of the drafts for one place, how many are compiled as Clang would.
constexpr unsigned MaxVerified = 6;
/// Drafts this close as written are ranked by what Clang makes of them too.
constexpr double CloseGain = 0.45;

int uopsSavedUnderClang(const Advice &A) {
  int Sum = 0;
  for (const CpuCosts &Costs : A.Costs)
    Sum += static_cast<int>(Costs.ClangBefore.Uops - Costs.ClangAfter.Uops);
  return Sum;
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

/// The gain, less most of what hangs on ports and a little for each call that a
/// reader must take in. In tenths, so that near ties keep the search's order.
long rankOf(const Advice &A) {
  double Ports = 0;
  for (const CpuCosts &Costs : A.Costs)
    Ports +=
        (Costs.Before.PortCycles - Costs.After.PortCycles) / A.Costs.size();
  const auto CallsIn = [](const Graph &G) {
    return count_if(G.nodes(), [](const Node &N) { return N.isCall(); });
  };
  return std::lround(10 *
                     (A.gain() - (0.85 * Ports) - (0.2 * changesDomain(A)) +
                      (0.05 * (CallsIn(A.Before) - CallsIn(A.After)))));
}

/// LLVM also rewrites arithmetic and changes domains freely, which is right for
/// a compiler but not for source that people read.
bool readsWell(const Graph &Before, const Graph &After) {
  const auto InBefore = [&](function_ref<bool(const Node &)> Test) {
    return any_of(Before.nodes(), Test);
  };
  const bool Calculates = is_contained(rolesOf(After), Role::Arithmetic);
  return all_of(After.nodes(), [&](const Node &New) {
    if (New.Kind == NodeKind::Constant && New.Ty.isVector())
      return !Calculates || New.Origin != NoNode;
    const Role Is = roleOf(After, New);
    if (Is == Role::Arithmetic)
      return InBefore([&](const Node &Old) { return Old.Row == New.Row; }) &&
             New.Row->Op != LaneOp::Add;
    const bool JoinsTwo = Is == Role::Shuffle &&
                          New.Row->Meaning == Family::Shuffle4 &&
                          New.Operands.size() == 3;
    return Is != Role::Shuffle || JoinsTwo || InBefore([&](const Node &Old) {
             return Old.Ty.Kind == New.Ty.Kind;
           });
  });
}

class Adviser {
public:
  Adviser(const Graph &Function, const Target &T, Site &Source,
          raw_ostream *IRDump)
      : F(Function), T(T), Source(Source), IRDump(IRDump) {}

  /// Shuffles come before arithmetic, so that a fix rewrites no more than it
  /// must.
  void run() {
    for (const Cut &Network : networksOf(F, Source))
      if (all_of(Network.Calls, [&](NodeId Id) { return F.isOpen(Id); }))
        adviseOn(Network);
    // Users come first, so that one fix takes a whole chain.
    for (const auto CutsAt : {shuffleCutsAt, arithmeticCutsAt})
      for (NodeId Root = F.graph().size(); Root-- > 0;)
        if (F.isOpen(Root) && F[Root].Demanded && Source.canReplace(Root))
          offer(draftsFor(CutsAt(Root, F)));
  }

private:
  void adviseOn(const Cut &Network) {
    std::vector<Advice> Drafts = draftsFor(Network);
    if (Drafts.empty())
      return;
    // The same gain may be had with the first steps left as they are.
    std::vector<Cut> Cuts = {Network};
    while (std::optional<Cut> Rest = withoutFirstLayer(Cuts.back(), F))
      Cuts.push_back(std::move(*Rest));
    Drafts = draftsFor(Cuts);
    erase_if(Drafts, [&](const Advice &A) {
      return A.Roots.size() < 2 || !removesSharedStep(A);
    });
    if (Drafts.empty())
      return;
    // It must also do better than its chains do, each on its own.
    long Apart = 0;
    for (const NodeId Root : Network.Roots)
      if (const std::vector<Advice> Own = draftsFor(shuffleCutsAt(Root, F));
          !Own.empty())
        Apart += rankOf(Own.front());
    erase_if(Drafts, [&](const Advice &A) { return rankOf(A) <= Apart + 5; });
    offer(std::move(Drafts));
  }

  /// The drafts that win as written, best first.
  std::vector<Advice> draftsFor(ArrayRef<Cut> Cuts) {
    std::vector<Advice> Drafts;
    StringSet<> Seen;

    for (const Cut &C : Cuts)
      if (collect(C, !C.IsPart, Drafts, Seen))
        break;
    stable_sort(Drafts, [](const Advice &A, const Advice &B) {
      return std::pair(-rankOf(A), A.Removed.size()) <
             std::pair(-rankOf(B), B.Removed.size());
    });
    return Drafts;
  }

  bool removesSharedStep(const Advice &A) const {
    return any_of(A.Removed, [&](NodeId Id) {
      return F[Id].Users.size() + F[Id].IsResult > 1;
    });
  }

  /// Adds the cut's drafts that win as written. True if one cannot be bettered.
  bool collect(const Cut &C, bool AskLLVM, std::vector<Advice> &Drafts,
               StringSet<> &Seen) {
    const Target Within = targetFor(C.Calls, F, T);
    const Region R = regionOf(C, F, Source);
    const Subtarget Machine{Within.Allowed & Within.Native, Within.Tune};
    if (IRDump && AskLLVM && Dumped.insert(C.Calls).second)
      *IRDump << dumpIR(pruned(R.Code), {Within.Native, Within.Tune});
    Candidates Found = search(R, Within);
    // LLVM's combines move shuffles across an operation or two at most.
    const std::vector<Role> Roles = rolesOf(R.Code);
    if (AskLLVM && !Found.Exhaustive && count(Roles, Role::Shuffle) > 1 &&
        count(Roles, Role::Arithmetic) <= 2)
      if (const std::optional<Graph> Selected =
              proposeByLLVM(pruned(R.Code), Machine);
          Selected && readsWell(R.Code, pruned(*Selected)))
        Found.Graphs.push_back(pruned(*Selected));

    const size_t Before = Drafts.size();
    for (const Graph &Candidate : Found.Graphs) {
      // The later candidates are no better than what the operands will get.
      if (changesOnlyOperands(Candidate, C, F))
        break;
      std::optional<Advice> A = draft(Candidate, C, F, Source);
      if (!A || !Seen.insert(identity(*A)).second)
        continue;
      const auto IsFree = [&](const Node &N) {
        return F.isPaidWithout(N, A->Removed) ||
               (N.isCall() && !F.runTogether(N.Origin, A->Roots.back()));
      };
      if (winsAsWritten(*A, targetFor(A->Removed, F, T), IsFree))
        Drafts.push_back(std::move(*A));
    }
    return Drafts.size() > Before && Found.Exhaustive &&
           stepsOf(Drafts[Before].After) <= 1;
  }

  static std::string identity(const Advice &A) {
    std::string Text = A.After.str();
    for (const Node &N : A.After.nodes())
      Text += " " + std::to_string(N.Origin);
    return Text;
  }

  void offer(std::vector<Advice> Left) {
    if (Left.size() > MaxVerified)
      Left.resize(MaxVerified);
    for (auto Next = Left.begin(); Next != Left.end();) {
      std::vector<Advice> Held;
      for (const long Best = rankOf(*Next);
           Next != Left.end() && Best - rankOf(*Next) < 10 * CloseGain;
           ++Next) {
        if (!Held.empty() &&
            (stepsOf(Next->After) <= 1 || Next->Roots.size() > 1))
          continue;
        if (holdsInContext(*Next, targetFor(Next->Removed, F, T),
                           surroundingsOf(*Next, F)))
          Held.push_back(std::move(*Next));
      }
      stable_sort(Held, [](const Advice &A, const Advice &B) {
        return uopsSavedUnderClang(A) > uopsSavedUnderClang(B);
      });
      for (Advice &A : Held)
        if (Source.accept(A))
          return F.record(std::move(A));
    }
  }

  Flow F;
  const Target &T;
  Site &Source;
  raw_ostream *IRDump;
  std::set<NodeList> Dumped;
};

} // namespace

double Advice::gain() const {
  double Sum = 0;
  for (const CpuCosts &Price : Costs)
    Sum += Price.Before.Cost - Price.After.Cost;
  return Costs.empty() ? 0 : Sum / Costs.size();
}

void advise(const Graph &Function, const Target &T, Site &Source,
            raw_ostream *IRDump) {
  Adviser(Function, T, Source, IRDump).run();
}

} // namespace simdtidy
