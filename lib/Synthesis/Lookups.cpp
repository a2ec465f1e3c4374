// Any function of four bits is one byte shuffle of its table.
#include "Synthesis/Methods.h"

using namespace llvm;

namespace simdtidy {

/// The table that turns the program's bytes into the goal's, if all its entries
/// show in the samples.
static std::optional<Bytes> tableFor(const Program &Indices, const Wish &Goal) {
  Bytes Table(16, UndefinedByte);
  for (const auto [Chunk, Value, Mask] :
       zip(Indices.Chunks, Goal.Value, Goal.Mask))
    for (unsigned At = 0; At < 64; At += 8) {
      const uint8_t Index = Chunk >> At, Entry = Value >> At;
      if ((Mask >> At) & 1 &&
          (Index >= Table.size() ||
           !is_contained({UndefinedByte, Byte(Entry)},
                         std::exchange(Table[Index], Entry))))
        return std::nullopt;
    }
  return allConstant(Table) ? std::optional(Table) : std::nullopt;
}

void findLookups(const ProgramBank &Bank) {
  CandidateBuilder &Builder = Bank.S.Builder;
  const Type Ty = Bank.Problem.Goal.Ty;
  for (const Program *Indices : Bank.all()) {
    if (Indices->Reads != Bank.S.inputs() ||
        !Bank.affords(Indices->Cost + UnknownStepCost + ConstantCost))
      continue;
    const std::optional<Bytes> Table = tableFor(*Indices, Bank.goal());
    if (!Table)
      continue;
    Bytes EachBlock;
    while (EachBlock.size() < Ty.Size)
      append_range(EachBlock, *Table);
    const Intrinsic *Shuffle =
        Builder.available().find([&](const Intrinsic &Row) {
          return Row.Meaning == Family::ShuffleBytes && Row.Result == Ty;
        });
    Bank.offer(Builder.call(
        Shuffle, {Builder.constant(Ty, EachBlock), Bank.build(*Indices)}));
  }
}

} // namespace simdtidy
