// shufps takes each half of its result from one vector. A half that draws on
// two inputs needs a step before it, and such a step has room for two halves.
// That gives the five shuffles from xyz xyz xyz xyz to xxxx yyyy zzzz.
#include "Search/Rules.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace simdtidy {

/// The 32-bit element of each block, as a vector has them from At on.
static Bytes elementsAt(BytesRef Value, unsigned At) {
  Bytes Column;
  for (; At < Value.size(); At += 16)
    append_range(Column, Value.slice(At, 4));
  return Column;
}

/// The index of an input that has the elements whole and in their blocks.
static std::optional<unsigned> holderOf(BytesRef Column,
                                        const SourceValues &Inputs) {
  for (const auto [Index, Input] : enumerate(Inputs.Values))
    for (const unsigned At : {0, 4, 8, 12})
      if (Input.Ty.isVector() && isMetBy(Column, elementsAt(Input.Value, At)))
        return Index;
  return std::nullopt;
}

void pairHalves(CandidateBuilder &Builder) {
  using Half = std::array<Bytes, 2>;
  MapVector<std::pair<unsigned, unsigned>, SmallVector<Half, 2>> ByInputs;
  for (const TypedBytes &Goal : Builder.goals())
    for (const unsigned At : {0, 8}) {
      Half Own = {elementsAt(Goal.Value, At), elementsAt(Goal.Value, At + 4)};
      const auto First = holderOf(Own[0], Builder.inputs()),
                 Second = holderOf(Own[1], Builder.inputs());
      if (!First || !Second)
        return;
      if (*First > *Second)
        std::swap(Own[0], Own[1]);
      if (*First != *Second)
        ByInputs[std::minmax(*First, *Second)].push_back(Own);
    }
  const Type Ty = Builder.goals().front().Ty;
  SourceValues From = Builder.inputs();
  for (const ArrayRef<Half> Halves : make_second_range(ByInputs))
    for (size_t Index = 0; Index < Halves.size(); Index += 2) {
      const Half &A = Halves[Index],
                 &B = Halves[std::min(Index + 1, Halves.size() - 1)];
      TypedBytes Both{Ty};
      for (unsigned At = 0; At < A[0].size(); At += 4)
        for (const BytesRef Column : {A[0], B[0], A[1], B[1]})
          append_range(Both.Value, Column.slice(At, 4));
      From.add(Builder.shuffle(Both, Builder.inputs(), 2 * LeastStepCost),
               Both);
      if (From.Nodes.back() == NoNode)
        return;
    }
  Builder.propose(
      to_vector(map_range(Builder.goals(), [&](const TypedBytes &Goal) {
        return Builder.shuffle(Goal, From, 2 * LeastStepCost);
      })));
}

} // namespace simdtidy
