// Elements that lie side by side in memory are loaded as one vector, which
// touches no byte that they did not. The results are then shuffles of that.

#include "Repack/Repack.h"
#include "Search/Rules.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace simdtidy {

void proposeLoads(const Region &R, const Target &T, Candidates &Found) {
  const Graph &Code = R.Code;
  CandidateBuilder Wide(R, T);
  std::map<NodeId, const Node *> Loads;
  for (const auto [Id, N] : enumerate(Code.nodes()))
    if (Wide.role(Id) == Role::Load)
      Loads[N.Origin] = &N;
  std::set<NodeId> Lowest(make_first_range(Loads).begin(),
                          make_first_range(Loads).end());
  for (const Node *Each : make_second_range(Loads))
    Lowest.erase(Each->Above);

  // The same results, from inputs that stand for the new loads.
  const Type Ty = Wide.goals().front().Ty;
  Region Shuffles{Code.sibling()};
  std::map<NodeId, NodeId> NewLoads;
  for (const NodeId First : Lowest) {
    AccessRun Run;
    for (auto Next = Loads.find(First); Next != Loads.end();
         Next = Loads.find(Next->second->Above))
      Run.push_back(Next->second);
    const size_t PerVector =
        std::max<size_t>(Ty.Size / Code[pointerOf(Code, *Run[0])].Ty.Size, 1);
    for (ArrayRef<const Node *> Rest = Run; !Rest.empty();) {
      const size_t Count = std::min(bit_floor(Rest.size()), PerVector);
      const NodeId Load = loadOfRun(Wide, Rest.take_front(Count), Ty.Kind);
      if (Load == NoNode)
        return;
      NewLoads[Shuffles.Code.addInputLike(Wide[Load], Shuffles.Code.size())] =
          Load;
      Shuffles.Readable.push_back(allBytes(Wide[Load].Ty.Size));
      Rest = Rest.drop_front(Count);
    }
  }
  for (const TypedBytes &Goal : Wide.goals()) {
    Shuffles.Code.addResult(Shuffles.Code.addInputLike(
        {.Ty = Goal.Ty, .Value = Goal.Value}, NoNode));
    Shuffles.Readable.push_back(0);
  }
  Shuffles.Bound = Wide.bound();
  Candidates OfShuffles;
  search(Shuffles, T, OfShuffles);
  for (const Graph &Each : OfShuffles.Graphs) {
    std::vector<NodeId> Copies;
    for (const Node &N : Each.nodes())
      Copies.push_back(N.Kind == NodeKind::Input ? NewLoads.at(N.Origin)
                       : N.isCall()
                           ? Wide.call(N.Row, map_to_vector(N.Operands,
                                                            [&](NodeId Id) {
                                                              return Copies[Id];
                                                            }))
                           : Wide.constant(N.Ty, N.Value));
    Wide.propose(map_to_vector(
        Each.results(), [&](const Result &Use) { return Copies[Use.Id]; }));
  }
  append_range(Found.Graphs, Wide.takeProposals().Graphs);
}

} // namespace simdtidy
