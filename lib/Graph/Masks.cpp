// How the mask forms take their masks.
#include "Graph/Meaning.h"

namespace simdtidy {

MaskLayout::MaskLayout(const Intrinsic &Row) {
  if (Row.Mask != Masking::Zero)
    Mask = Row.Mask == Masking::MergeSecond ? 2 : 1;
  if (Mask > 0 && (Row.Mask != Masking::BySigns || Row.isStore()))
    Rest = Mask - 1;
  const bool RestIsExtra = Row.Mask == Masking::Merge && !Row.isStore();
  for (unsigned Index = RestIsExtra ? 1 : 0; Index < Row.Operands.size();
       ++Index)
    if (Index != Mask)
      Plain.push_back(Index);
}

uint64_t maskBits(const Intrinsic &Row, BytesRef Mask) {
  const unsigned E = Row.MaskElement;
  if (Row.Mask == Masking::BySigns) {
    uint64_t Bits = 0;
    for (unsigned Index = 0; Index < Mask.size() / E; ++Index)
      Bits |= uint64_t{Mask[((Index + 1) * E) - 1] >> 7} << Index;
    return Bits;
  }
  // The scalar forms mask only their first element.
  const bool Scalar =
      Row.Meaning == Family::MoveScalar ||
      (Row.Meaning == Family::Load && Row.Operands.back().Size == E);
  return toInteger(Mask) | (Scalar ? ~uint64_t{1} : 0);
}

} // namespace simdtidy
