// Code that names no intrinsic gets each result from one of its library's own
// helpers:
//
//   splat_y(merge_xy(a, b))  ->  splat_x(b)
#include "Graph/Words.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {

void searchVocabulary(CandidateBuilder &Builder) {
  const Region &R = Builder.region();
  const AvailableRows &Available = Builder.available();
  Graph Built = R.Code.sibling();
  SmallVector<NodeId, 8> Inputs;
  for (const NodeId Id : Builder.inputs().Nodes)
    Inputs.push_back(Built.addInputLike(Builder[Id], Builder[Id].Origin));
  SmallVector<NodeId, 4> Results;
  for (const TypedBytes &Goal : Builder.goals()) {
    const auto *Same = find_if(Inputs, [&](NodeId Id) {
      return Built[Id].Ty == Goal.Ty && isMetBy(Goal.Value, Built[Id].Value);
    });
    NodeId Best = Same == Inputs.end() ? NoNode : *Same;
    double Least = Best == NoNode ? Builder.bound() : 0;
    for (const Graph &Word : *R.Vocabulary)
      if (const auto Operands =
              operandsFor(Word, Goal.Ty, Goal.Value, Built, Inputs);
          Operands && Available.estimate(Word) < Least) {
        Least = Available.estimate(Word);
        Best = applyWord(Word, *Operands, Built);
      }
    if (Best == NoNode)
      return;
    Results.push_back(Best);
  }
  for (const auto [Id, Use] : zip(Results, R.Code.results()))
    Built.addResult({Id, Use.Demanded, Use.MayFuse});
  Builder.adopt(pruned(Built));
}

} // namespace simdtidy
