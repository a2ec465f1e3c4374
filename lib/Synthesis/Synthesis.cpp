#include "Synthesis/Synthesis.h"
#include "Synthesis/Methods.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// A candidate's nodes, whose origins are numbers in the region.
struct Recipe {
  std::vector<Node> Nodes;
  NodeId Result;
};

std::vector<Recipe> recipesFor(const Region &R, Generaliser &Fresh,
                               const Target &T) {
  const Region General{Fresh.restate(R.Code), R.Readable};
  Subject S(General, Fresh, T);
  if (!S.inputs())
    return {};
  findWholeRows(S);
  if (S.goal().Ty.isVector())
    for (const LaneProblem &Problem : laneProblemsOf(S)) {
      ProgramBank Bank(Problem, S);
      enumeratePrograms(Bank);
      findMaskedForms(Bank);
      findLookups(Bank);
    }
  std::vector<Recipe> Found;
  for (const Graph &G : S.Builder.takeProposals().Graphs)
    Found.push_back({G.nodes().vec(), G.results().front().Id});
  return Found;
}

Graph follow(const Recipe &Steps, const Graph &Code) {
  Graph G = Code.sibling();
  for (const Node &N : Steps.Nodes)
    if (N.isCall())
      G.addCall(*N.Row, N.Operands).value();
    else if (N.Origin != NoNode)
      G.addInputLike(Code[N.Origin], Code[N.Origin].Origin);
    else
      G.addConstant(N.Ty, N.Value);
  Result Use = Code.results().front();
  Use.Id = Steps.Result;
  G.addResult(Use);
  return G;
}

} // namespace

void synthesise(const Region &R, const Target &T, Candidates &Found) {
  Generaliser Fresh(R.Code);
  std::string Key = T.key() + '\0' + Fresh.key();
  for (const ByteMask Readable : R.Readable)
    Key += utohexstr(Readable) + ",";
  thread_local StringMap<std::vector<Recipe>> Remembered;
  if (Remembered.size() > MaxRememberedRegions)
    Remembered.clear();
  const auto [Entry, IsNew] = Remembered.try_emplace(Key);
  if (IsNew)
    Entry->second = recipesFor(R, Fresh, T);
  Found.Rules.push_back("synthesis");
  for (const Recipe &Each : Entry->second)
    Found.Graphs.push_back(follow(Each, R.Code));
}

} // namespace simdtidy
