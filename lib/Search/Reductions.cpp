// A lane that combines all the elements of a vector can be had by halving, or
// by one instruction. These are guessed from what the lane depends on, however
// it is spelt, and kept if they give the same values on samples.
#include "Search/Folding.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

class Reducer : Folder {
public:
  Reducer(CandidateBuilder &Builder, const Lane &Wanted)
      : Folder(Builder), Wanted(Wanted), Element(Wanted.Result.size()) {}

  /// Guesses for a lane that depends on the low Size bytes of A, and of B.
  void guess(NodeId A, NodeId B, unsigned Size) {
    if (Wanted.Op == Add && Size >= 8) {
      const Type Ty = vector(Size);
      const NodeId Other =
          B == NoNode ? Builder.constant(Ty, Bytes(Ty.Size, 0)) : B;
      offer(halve(Add, 8, apply(SumAbsDiff, 8, Size, {A, Other}), Size, 8));
    }
    if (B != NoNode)
      return;
    offer(halve(Wanted.Op, Element, A, Size, Element));
    if (Wanted.Op != Add && Element <= 2 && Size >= 16)
      offer(leastByPosition(halve(Wanted.Op, Element, A, Size, 16)));
  }

private:
  /// phminposuw finds the least unsigned word. Bytes are first paired into
  /// words, and other orders are flipped into that one and back.
  NodeId leastByPosition(NodeId Id) {
    Bytes Flip;
    while (Flip.size() < 16)
      append_range(Flip, flipToUnsignedMinimum(Wanted.Op, Element));
    const auto Flipped = [&](NodeId Value) {
      return Wanted.Op == MinU
                 ? Value
                 : apply(Xor, 1, 16,
                         {Value, Builder.constant(vector(16), Flip)});
    };
    Id = Flipped(Id);
    if (Element == 1)
      Id = apply(MinU, 1, 16,
                 {Id, apply(ShiftRightU, 2, 16, {Id, Builder.immediate(8)})});
    return Flipped(apply(MinPosition, 16, 16, Id));
  }

  const Lane &Wanted;
  unsigned Element;
};

} // namespace

void searchReductions(CandidateBuilder &Builder) {
  const std::vector<WantedFold> All = reductionsIn(Builder);
  if (All.size() != 1 || All[0].Vectors.size() > 2)
    return;
  const auto &[Wanted, Vectors, Size] = All.front();
  Reducer(Builder, *Wanted)
      .guess(Vectors[0], Vectors.size() == 2 ? Vectors[1] : NoNode, Size);
}

} // namespace simdtidy
