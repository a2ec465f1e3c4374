#include "Advise/Advise.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Deferring.h"
#include "Advise/Drafts.h"
#include "Advise/Idioms.h"
#include "Advise/LoopCuts.h"
#include "Advise/Symmetry.h"
#include "Advise/Verdict.h"
#include "Advise/Worth.h"
#include "Combine/Combine.h"
#include "Cost/Cpu.h"
#include "Propose/Propose.h"
#include "checks/Check.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace simdtidy {
namespace {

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

bool halvesShuffles(const Advice &A) {
  return 2 * count(rolesOf(A.After), Role::Shuffle) <
         count(rolesOf(A.Before), Role::Shuffle);
}

/// "_mm_srli_si128, _mm_or_si128"
std::string stepNames(const Graph &G) {
  const auto Steps = stepsOf(G);
  const auto Names = map_range(Steps, [](const Node *N) {
    return N->Row->isLanguage() ? "an operator" : N->Row->Name;
  });
  return Names.empty() ? "no step" : join(to_vector(Names), ", ");
}

class Adviser {
public:
  Adviser(const Graph &Function, const Constraints &Allowed, const Target &T,
          raw_ostream *Dump)
      : F(Function, Allowed), T(T), Dump(Dump) {}

  std::vector<RankedAdvice> run() {
    const auto IsSlight = [&](const Advice &A) {
      return !A.isWorthADiff(T.MinGain);
    };
    std::vector<std::vector<Advice>> Slight;
    for (const RegionKind &Kind : regionKinds()) {
      KindName = Kind.Name;
      Kind.ForEach(F, [&](ArrayRef<Cut> Cuts) {
        std::vector<Advice> Drafts =
            Kind.IsNetwork ? networkDrafts(Cuts.front()) : draftsFor(Cuts);
        std::vector<Advice> Lesser;
        copy_if(Drafts, std::back_inserter(Lesser), IsSlight);
        erase_if(Drafts, IsSlight);
        if (!choose(std::move(Drafts)) && !Lesser.empty())
          Slight.push_back(std::move(Lesser));
      });
    }
    priceLoneChanges(Places, F);
    // These come last, so that none stands in the way of a fix that is
    // reported.
    for (std::vector<Advice> &Drafts : Slight) {
      erase_if(Drafts, [&](const Advice &A) { return !stillFits(A, F); });
      choose(std::move(Drafts));
    }
    std::ranges::stable_partition(Places, [&](const RankedAdvice &Place) {
      return !IsSlight(Place.front());
    });
    addWithheld();
    return std::move(Places);
  }

private:
  /// The best that was withheld for each place, unless other advice gets most
  /// of
  /// its gain.
  void addWithheld() {
    sortByRank(Withheld);
    for (Advice &A : Withheld) {
      double Got = 0;
      for (const Advice &Other :
           map_range(Places, [](const RankedAdvice &Place) -> const Advice & {
             return Place.front();
           }))
        if (Other.isWorthADiff(T.MinGain) &&
            any_of(Other.Removed,
                   [&](NodeId Id) { return has(A.Removed, Id); }))
          Got += Other.gain();
      if (2 * Got < A.gain() && holdsThoughWithheld(A, F, T))
        Places.push_back({std::move(A)});
    }
  }

  std::vector<Advice> networkDrafts(const Cut &Network) {
    std::vector<Advice> Drafts = draftsFor(Network);
    if (Drafts.empty())
      return {};
    // The same gain may be had with the first steps left as they are.
    for (std::optional<Cut> Rest = withoutFirstLayer(Network, F); Rest;
         Rest = withoutFirstLayer(*Rest, F)) {
      std::vector<Advice> More = draftsFor(*Rest);
      const bool FallsBehind =
          More.empty() ||
          rankOf(Drafts.front()) - rankOf(More.front()) >= CloseRanks;
      append_range(Drafts, std::move(More));
      sortByRank(Drafts);
      if (FallsBehind)
        break;
    }
    erase_if(Drafts, [&](const Advice &A) {
      return A.Roots.size() < 2 ||
             !(removesSharedStep(A) || sharesAStep(A.After) ||
               F.spansPasses(A.Removed));
    });
    if (Drafts.empty())
      return {};
    // It must also do better than its chains do, each on its own.
    long Apart = 0;
    for (const NodeId Root : Network.Roots)
      if (const std::vector<Advice> Own = draftsFor(chainCutsAt(Root, F));
          !Own.empty() &&
          !F.constraints().Refused.contains(Own.front().identity()))
        Apart += rankOf(Own.front());
    erase_if(Drafts,
             [&](const Advice &A) { return rankOf(A) <= Apart + NetworkLead; });
    return Drafts;
  }

  /// The drafts that pass the quick tests, best first.
  std::vector<Advice> draftsFor(ArrayRef<Cut> Cuts) {
    std::vector<Advice> Drafts;
    StringSet<> Seen;
    for (const Cut &C : Cuts)
      if (C.Tally)
        for (Advice &A : deferralsOf(*C.Tally, F, T))
          addDraft(std::move(A), C, Drafts);
      else if (F.isNewInView(C.Calls) && collect(C, Drafts, Seen))
        break;
    sortByRank(Drafts);
    return Drafts;
  }

  bool removesSharedStep(const Advice &A) const {
    return any_of(A.Removed, [&](NodeId Id) {
      return F[Id].Users.size() + F[Id].IsResult > 1;
    });
  }

  /// Adds the cut's drafts. True if one cannot be bettered.
  bool collect(const Cut &C, std::vector<Advice> &Drafts, StringSet<> &Seen) {
    const Target Within = targetFor(C.Calls, F, T);
    Region R = regionOf(C, F);
    R.Asked = C.Asked;
    const Candidates Found = propose(R, Within);
    if (Dump && C.isForRepacking())
      *Dump << "; " << KindName << " of " << stepNames(R.Code) << ": "
            << Found.Graphs.size() << " found\n";
    if (Dump && any(C.Asked & Proposers::LLVM) && Dumped.insert(C.Calls).second)
      *Dump << "; " << KindName << ", searched by the rules for "
            << join(Found.Rules, ", ") << "\n"
            << dumpIR(pruned(R.Code), {Within.Native, Within.Tune});

    const size_t Before = Drafts.size();
    if (addDrafts(Found.Graphs, C, Drafts, Seen) && !C.isForSynthesis() &&
        !C.isForRepacking()) {
      // What suits the later CPU's ports may be as good for the others.
      Target Later = Within;
      Later.Cpus = {laterCpuFor(Within)->name().str()};
      R.Asked = Proposers::Search;
      addDrafts(propose(R, Later).Graphs, C, Drafts, Seen);
    }
    return Drafts.size() > Before && Found.Exhaustive &&
           stepsOf(Drafts[Before].After).size() <= 1;
  }

  /// True if one was left out only because it slows the later CPU.
  bool addDrafts(ArrayRef<Graph> Candidates, const Cut &C,
                 std::vector<Advice> &Drafts, StringSet<> &Seen) {
    bool SlowsLaterCpu = false;
    for (Graph Candidate : Candidates) {
      // The later candidates are no better than what the operands will get.
      if (!C.isForRepacking() &&
          (C.isForSynthesis()
               ? repeatsLastStep(Candidate, F.graph()[C.Roots.front()], F)
               : changesOnlyOperands(Candidate, C, F)))
        break;
      const Cut Own =
          C.isForRepacking() ? withoutRepeatedEnd(C, Candidate, F) : C;
      std::optional<Advice> A = draft(Candidate, Own, F);
      if (!A || (C.MustHalveShuffles && !halvesShuffles(*A)) ||
          !Seen.insert(A->identity()).second)
        continue;
      // Shuffles alone are left to the search.
      if (C.Asked == Proposers::Lanes &&
          !is_contained(rolesOf(A->Before), Role::Arithmetic))
        continue;
      if (C.isForRepacking())
        noteLoopChange(*A, C, F);
      SlowsLaterCpu |= addDraft(std::move(*A), C, Drafts) == LaterCpuTest;
    }
    return SlowsLaterCpu;
  }

  /// Gives the quick test that it fails, if any.
  StringRef addDraft(Advice A, const Cut &C, std::vector<Advice> &Drafts) {
    A.Check = classify({A, C.isForSynthesis()});
    const StringRef Failed = test(A, TestStage::Quick);
    if (Failed.empty() || Failed == WorthTest)
      Drafts.push_back(std::move(A));
    return Failed;
  }

  StringRef test(Advice &A, TestStage Stage) {
    const auto [Failed, Why, Withholds] = firstFailedTest(A, Stage, F, T);
    if (!Withholds.empty() && !A.Rotates && A.isWorthADiff(T.MinGain))
      Withheld.emplace_back(A).Withheld = Withholds;
    if (Dump && !Failed.empty())
      *Dump << "; rejected (" << Failed << "): " << stepNames(A.Before)
            << " -> " << stepNames(A.After) << (Why.empty() ? "" : "; ") << Why
            << (Failed == WorthTest
                    ? formatv("; gain {0} x {1} runs, reading {2}",
                              A.Worth.Gain, A.Worth.Runs, A.Worth.Reading)
                          .str()
                    : "")
            << "\n";
    return Failed;
  }

  /// Gives the place the best drafts that pass the full tests. False if none
  /// does.
  bool choose(std::vector<Advice> Drafts) {
    if (Drafts.size() > MaxVerified)
      Drafts.resize(MaxVerified);
    RankedAdvice Held;
    for (auto Next = Drafts.begin(); Next != Drafts.end() && Held.empty();)
      for (const long Best = rankOf(*Next);
           Next != Drafts.end() && Best - rankOf(*Next) < CloseRanks; ++Next) {
        const bool MayDoBetter =
            Held.empty() ||
            (stepsOf(Next->After).size() > 1 && Next->Roots.size() <= 1);
        if (MayDoBetter && test(*Next, TestStage::Full).empty())
          Held.push_back(std::move(*Next));
      }
    if (Held.empty())
      return false;
    stable_sort(Held, [](const Advice &A, const Advice &B) {
      return uopsSavedUnderClang(A) > uopsSavedUnderClang(B);
    });
    F.record(Held.front());
    Places.push_back(std::move(Held));
    return true;
  }

  Flow F;
  const Target &T;
  std::vector<RankedAdvice> Places;
  std::vector<Advice> Withheld;
  raw_ostream *Dump;
  StringRef KindName;
  std::set<NodeList> Dumped;
};

} // namespace

std::vector<RankedAdvice> advise(const Graph &Function,
                                 const Constraints &Allowed, const Target &T,
                                 raw_ostream *Dump) {
  return Adviser(Function.detached(), Allowed, T, Dump).run();
}

} // namespace simdtidy
