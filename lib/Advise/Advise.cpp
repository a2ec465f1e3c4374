#include "Advise/Advise.h"
#include "Advise/Readability.h"
#include "Advise/Verdict.h"
#include "Combine/Combine.h"
#include "Cost/Cpu.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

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

void sortByRank(std::vector<Advice> &Drafts) {
  stable_sort(Drafts, [](const Advice &A, const Advice &B) {
    return std::pair(-rankOf(A), A.Removed.size()) <
           std::pair(-rankOf(B), B.Removed.size());
  });
}

bool sharesAStep(const Graph &G) {
  std::vector<std::set<const Node *>> Users(G.size());
  for (const Node &N : G.nodes())
    for (const NodeId Operand : N.Operands)
      Users[Operand].insert(&N);
  return any_of(zip(G.nodes(), Users), [](const auto &Entry) {
    return std::get<0>(Entry).isCall() && std::get<1>(Entry).size() > 1;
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
    for (NodeId Low = 0; Low < F.graph().size(); ++Low)
      offer(draftsFor(storeCutsAt(Low, F, Source)));
    const std::vector<Cut> Networks = networksOf(F, Source);
    const auto AdviseOnNetworks = [&](bool Calculating) {
      for (const Cut &Network : Networks)
        if ((F[Network.Roots.front()].Is == Role::Arithmetic) == Calculating &&
            all_of(Network.Calls, [&](NodeId Id) { return F.isOpen(Id); }))
          adviseOn(Network);
    };
    AdviseOnNetworks(false);
    // Users come first, so that one fix takes a whole chain.
    for (const auto CutsAt : {shuffleCutsAt, arithmeticCutsAt})
      for (NodeId Root = F.graph().size(); Root-- > 0;)
        if (F.isOpen(Root) && F[Root].Demanded && Source.canReplace(Root))
          offer(draftsFor(CutsAt(Root, F)));
    AdviseOnNetworks(true);
  }

private:
  void adviseOn(const Cut &Network) {
    std::vector<Advice> Drafts = draftsFor(Network);
    if (Drafts.empty())
      return;
    // The same gain may be had with the first steps left as they are.
    for (std::optional<Cut> Rest = withoutFirstLayer(Network, F); Rest;
         Rest = withoutFirstLayer(*Rest, F)) {
      std::vector<Advice> More = draftsFor(*Rest);
      const bool FallsBehind =
          More.empty() ||
          rankOf(Drafts.front()) - rankOf(More.front()) >= 10 * CloseGain;
      append_range(Drafts, std::move(More));
      sortByRank(Drafts);
      if (FallsBehind)
        break;
    }
    erase_if(Drafts, [&](const Advice &A) {
      return A.Roots.size() < 2 ||
             !(removesSharedStep(A) || sharesAStep(A.After));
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
      if (collect(C, Drafts, Seen))
        break;
    sortByRank(Drafts);
    return Drafts;
  }

  bool removesSharedStep(const Advice &A) const {
    return any_of(A.Removed, [&](NodeId Id) {
      return F[Id].Users.size() + F[Id].IsResult > 1;
    });
  }

  /// Adds the cut's drafts that win as written. True if one cannot be bettered.
  bool collect(const Cut &C, std::vector<Advice> &Drafts, StringSet<> &Seen) {
    const Target Within = targetFor(C.Calls, F, T);
    const Region R = regionOf(C, F, Source);
    const Subtarget Machine{Within.Allowed & Within.Native, Within.Tune};
    if (IRDump && C.AskLLVM && Dumped.insert(C.Calls).second)
      *IRDump << dumpIR(pruned(R.Code), {Within.Native, Within.Tune});
    Candidates Found = search(R, Within);
    // LLVM's combines move shuffles across an operation or two at most.
    const std::vector<Role> Roles = rolesOf(R.Code);
    // Only LLVM proposes mask forms.
    const bool Settled =
        Found.Exhaustive &&
        !(Found.Graphs.empty() && Within.Allowed.has(Extension::AVX512F));
    if (C.AskLLVM && !Settled && count(Roles, Role::Shuffle) > 1 &&
        count(Roles, Role::Arithmetic) <= 2)
      if (const std::optional<Graph> Selected =
              proposeByLLVM(pruned(R.Code), Machine);
          Selected && keepsStyle(R.Code, pruned(*Selected)))
        Found.Graphs.push_back(pruned(*Selected));

    const size_t Before = Drafts.size();
    const Cpu *LaterCpu = laterCpuFor(Within);
    if (addWinners(Found.Graphs, C, Drafts, Seen) && LaterCpu) {
      // What suits the later CPU's ports may be as good for the others.
      Target Later = Within;
      Later.Cpus = {LaterCpu->name().str()};
      addWinners(search(R, Later).Graphs, C, Drafts, Seen);
    }
    return Drafts.size() > Before && Found.Exhaustive &&
           stepsOf(Drafts[Before].After).size() <= 1;
  }

  /// True if a winner was left out because it slows the later CPU.
  bool addWinners(ArrayRef<Graph> Candidates, const Cut &C,
                  std::vector<Advice> &Drafts, StringSet<> &Seen) {
    bool LeftOut = false;
    for (const Graph &Candidate : Candidates) {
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
      const Target Within = targetFor(A->Removed, F, T);
      if (!winsAsWritten(*A, Within, IsFree))
        continue;
      if (slowsLaterCpu(*A, Within, IsFree))
        LeftOut = true;
      else
        Drafts.push_back(std::move(*A));
    }
    return LeftOut;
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
            (stepsOf(Next->After).size() <= 1 || Next->Roots.size() > 1))
          continue;
        if (holdsInContext(*Next, targetFor(Next->Removed, F, T),
                           surroundingsOf(*Next, F, T)))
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
