// Reductions of several vectors can share their steps:
//
//   sum(a) + sum(b)  ->  sum(a + b)
//   {sum(a), sum(b)}  ->  fold(unpacklo(a, b) + unpackhi(a, b))
#include "Search/Folding.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {
namespace {

class SharedReducer : Folder {
public:
  SharedReducer(CandidateBuilder &Builder, const WantedFold &Like)
      : Folder(Builder), Op(Like.Wanted->Op),
        Element(Like.Wanted->Result.size()), Size(Like.Size) {}

  /// Runs the code's own steps for one vector on all of them combined.
  void reduceOnce(ArrayRef<NodeId> Vectors) {
    NodeId Combined = Vectors.front();
    for (const NodeId Next : Vectors.drop_front())
      Combined = apply(Op, Element, Size, {Combined, Next});
    const Graph &Code = Builder.code();
    std::vector<NodeId> Rebuilt(Code.size(), NoNode);
    NodeId Last = NoNode;
    for (const auto [Id, N] : enumerate(Code.nodes())) {
      if (N.Kind == NodeKind::Constant)
        Rebuilt[Id] = Builder.leaf(Id);
      else if (!N.isCall() && Builder.leaf(Id) == Vectors.front())
        Rebuilt[Id] = Builder.convert(Combined, N.Ty);
      else if (N.isCall() && !N.isStore())
        Rebuilt[Id] =
            Builder.call(N.Row, to_vector(map_range(N.Operands, [&](NodeId X) {
                           return Rebuilt[X];
                         })));
      if (N.isCall() && Rebuilt[Id] != NoNode)
        Last = Rebuilt[Id];
    }
    offer(Last);
  }

  /// Each stage halves the vectors, and doubles the results in each.
  void reduceSideBySide(SmallVector<NodeId, 8> Vectors) {
    unsigned Width = Element;
    for (; Vectors.size() > 1 && Width < Size; Width *= 2) {
      SmallVector<NodeId, 8> Merged;
      for (size_t At = 0; At < Vectors.size(); At += 2)
        Merged.push_back(merge(
            Vectors[At], Vectors[std::min(At + 1, Vectors.size() - 1)], Width));
      Vectors = std::move(Merged);
    }
    offer(halve(Op, Element, Vectors.front(), Size, Width));
  }

private:
  NodeId merge(NodeId A, NodeId B, unsigned Width) {
    if (A == NoNode || B == NoNode)
      return NoNode;
    const SourceValues From{{A, B}, {Builder.valueOf(A), Builder.valueOf(B)}};
    const unsigned Block = std::max(16U, 2 * Width);
    const auto Interleaved = [&](unsigned Start) {
      TypedBytes Goal{vector(Size)};
      for (unsigned Base = Start; Base < Size; Base += Block)
        for (unsigned At = Base; At < Base + (Block / 2); At += Width)
          for (const TypedBytes &Each : From.Values)
            append_range(Goal.Value, BytesRef(Each.Value).slice(At, Width));
      return Builder.shuffle(Goal, From, 2 * LeastStepCost);
    };
    return apply(Op, Element, Size, {Interleaved(0), Interleaved(Block / 2)});
  }

  LaneOp Op;
  unsigned Element, Size;
};

} // namespace

void shareReductions(CandidateBuilder &Builder) {
  const std::vector<WantedFold> All = reductionsIn(Builder);
  if (All.empty() || All.front().Size < 16)
    return;
  SharedReducer Shared(Builder, All.front());
  if (All.size() == 1 && All.front().Vectors.size() > 1)
    Shared.reduceOnce(All.front().Vectors);
  SmallVector<NodeId, 8> Vectors;
  for (const WantedFold &Each : All)
    if (Each.Vectors.size() == 1 && Each.Size == All.front().Size &&
        !is_contained(Vectors, Each.Vectors.front()))
      Vectors.push_back(Each.Vectors.front());
  if (All.size() > 1 && Vectors.size() == All.size())
    Shared.reduceSideBySide(Vectors);
}

} // namespace simdtidy
