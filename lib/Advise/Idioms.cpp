#include "Advise/Idioms.h"
#include "Advise/AdviseLimits.h"
#include "Graph/Generalise.h"
#include "Prove/Prove.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// What holds of all the input's lanes of that size; empty if nothing does.
SmallVector<std::string, 2> factsAbout(const Node &Input, unsigned Size,
                                       Terms &Table) {
  Terms::Range All{INT64_MAX, INT64_MIN};
  uint64_t Clear = maxUIntN(8 * Size);
  for (size_t At = 0; At + Size <= Input.Value.size(); At += Size) {
    const BytesRef Lane = BytesRef(Input.Value).slice(At, Size);
    const auto [Least, Greatest] = Table.rangeOf(Lane);
    All = {std::min(All.Least, Least), std::max(All.Greatest, Greatest)};
    const Bounds Known = Table.knownBitsOf(Lane);
    Clear &= ~(Known.Ones | Known.Unknown);
  }
  SmallVector<std::string, 2> Facts;
  if (All == Terms::Range{-1, 0})
    Facts.emplace_back("is all ones or zero");
  else if (All.Least > minIntN(8 * Size) ||
           All.Greatest < static_cast<int64_t>(maxIntN(8 * Size) & ~Clear))
    Facts.push_back(formatv("is between {0} and {1}", All.Least, All.Greatest));
  if (All.Least < 0 ? Clear
                    : Clear & (bit_ceil<uint64_t>(All.Greatest + 1ULL) - 1))
    Facts.push_back("has the bits 0x" + utohexstr(Clear, true) + " clear");
  return Facts;
}

/// In the lanes that it was made in, or else the narrowest that say something.
InputFact factAbout(const Node &Input, Terms &Table) {
  size_t Made = 1;
  for (const Byte B : Input.Value)
    if (Table[B].Is == Term::Result)
      Made = std::max(Made, Table.lane(Table[B].Of).Result.size());
  for (const unsigned Size : {std::min<unsigned>(Made, 8), 1U, 2U, 4U, 8U})
    if (const auto Facts = factsAbout(Input, Size, Table);
        Size <= Input.Value.size() && !Facts.empty())
      return {Input.Origin, join(Facts, " and "), Size};
  return {Input.Origin, "keeps the known bits that it has here"};
}

} // namespace

bool holdsInGeneral(const Advice &A, const ProofAssumptions &Given,
                    NodeId Forgotten) {
  Graph Both = A.Before;
  for (const Node &N : A.After.nodes())
    if (N.Kind == NodeKind::Input)
      Both.addInputLike(N, N.Origin);
  Generaliser Fresh(Both, Forgotten);
  const Graph Before = Fresh.restate(A.Before);
  return proveEqual(Before, Fresh.restate(A.After), Given).isEqual();
}

std::vector<InputFact> premisesOf(const Advice &A,
                                  const ProofAssumptions &Given) {
  const Terms &Table = A.Before.terms();

  std::vector<InputFact> Facts;
  for (const Node &N : A.After.nodes()) {
    const bool IsFree =
        all_of(N.Value, [&](Byte B) { return Table[B].Is == Term::Input; });
    const bool WasRead = any_of(A.Before.nodes(), [&](const Node &Old) {
      return Old.Origin == N.Origin;
    });
    if (N.Kind == NodeKind::Input && !IsFree && WasRead &&
        !holdsInGeneral(A, Given, N.Origin))
      Facts.push_back(factAbout(N, A.Before.terms()));
  }
  return Facts;
}

bool repeatsLastStep(const Graph &Candidate, const Node &Old, const Flow &F) {
  const Node &New = Candidate[Candidate.results().front().Id];
  const auto Agree = [&](NodeId Own, NodeId Other) {
    return agreeOnSamples(masked(F.graph()[Other].Value, F[Other].Demanded),
                          Candidate[Own].Value, Candidate.terms());
  };
  return New.Row == Old.Row &&
         (equal(New.Operands, Old.Operands, Agree) ||
          (New.Operands.size() == 2 &&
           equal(reverse(New.Operands), Old.Operands, Agree)));
}

SmallVector<NodeId, 2> carriedInputsOf(const Advice &A, const Flow &F) {
  SmallVector<NodeId, 2> Carried;
  const auto Reaches = [&](NodeId From, NodeId To) {
    std::set<NodeId> Reached = {From};
    for (auto Next = Reached.begin(); Next != Reached.end() && *Next < To;
         ++Next)
      Reached.insert(F[*Next].Users.begin(), F[*Next].Users.end());
    return Reached.contains(To);
  };
  for (const CarryingLoop &Loop : F.constraints().Loops)
    for (const auto &[Head, Joined] : Loop.Variables)
      for (const Node &N : A.After.nodes())
        if (N.Kind == NodeKind::Input && Reaches(Head, N.Origin) &&
            Reaches(A.Roots.front(), Joined))
          Carried.push_back(N.Origin);
  return Carried;
}

} // namespace simdtidy
