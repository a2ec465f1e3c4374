#include "Synthesis/Operations.h"
#include "Graph/Concrete.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

template <LaneOp Op, unsigned Bits>
static uint64_t onEachLane(uint64_t A, uint64_t B, uint64_t C, unsigned Param) {
  constexpr uint64_t Lane = ~uint64_t{0} >> (64 - Bits);
  using Numbers = std::conditional_t<Bits == 64, WideNumbers, SmallNumbers>;
  uint64_t Result = 0;
  for (unsigned At = 0; At < 64; At += Bits) {
    const Numbers In{{A >> At, B >> At, C >> At}};
    Result |= (Formulas(In, {Bits, Bits, Param}).template of<Op>() & Lane)
              << At;
  }
  return Result;
}

static constexpr bool treatsBitsAlike(LaneOp Op) {
  return isBitwise(Op) || Op == LaneOp::Ternary;
}

/// Null for a size that the operation does not have.
template <LaneOp Op, unsigned Size> static constexpr Kernel kernelOf() {
  if constexpr (isFloat(Op) ||
                !(treatsBitsAlike(Op) || columnsOf(Op).Sizes & Size))
    return nullptr;
  else
    return onEachLane < Op, treatsBitsAlike(Op) ? 64 : 8 * Size > ;
}

template <LaneOp Op> static constexpr std::array<Kernel, 4> kernelsOf() {
  return {kernelOf<Op, 1>(), kernelOf<Op, 2>(), kernelOf<Op, 4>(),
          kernelOf<Op, 8>()};
}

Kernel kernelFor(LaneOp Op, unsigned LaneSize) {
  static constexpr std::array<Kernel, 4> Kernels[] = {
#define LANE_OP(Name, ...) kernelsOf<LaneOp::Name>(),
#include "Catalog/LaneOps.def"
  };
  return LaneSize > 8 ? nullptr
                      : Kernels[static_cast<unsigned>(Op)]
                               [Log2_32(std::max(LaneSize, 1U))];
}

bool worksOnChunks(const Intrinsic &Row) {
  return is_contained({Family::Lanewise, Family::CompareToMask}, Row.Meaning) &&
         !Row.To && kernelFor(Row.Op, Row.Element);
}

ArrayRef<ChunkOperation> operationsOn(Type Vector, Family Meaning,
                                      const AvailableRows &Available) {
  using Key = std::tuple<const AvailableRows *, TypeKind, unsigned, Family>;
  thread_local std::map<Key, std::vector<ChunkOperation>> Tables;
  const auto [Entry, IsNew] =
      Tables.try_emplace({&Available, Vector.Kind, Vector.Size, Meaning});
  std::vector<ChunkOperation> &All = Entry->second;
  for (const Intrinsic *Row :
       IsNew ? Available.rows() : ArrayRef<const Intrinsic *>()) {
    if (Row->Meaning != Meaning || !worksOnChunks(*Row) || Row->Swapped ||
        Row->Operands[0].Size != Vector.Size)
      continue;
    const ChunkOperation New{Row,
                             kernelFor(Row->Op, Row->Element),
                             Row->Op,
                             treatsBitsAlike(Row->Op) ? 0U : Row->Element,
                             operandCount(Row->Op),
                             Row->Operands.back() == ImmediateType,
                             Available.estimate(*Row)};
    const auto Old = find_if(All, [&](const ChunkOperation &Each) {
      return Each.Op == New.Op && Each.Size == New.Size;
    });
    if (Old == All.end())
      All.push_back(New);
    else if (Old->Row->Operands[0] != Vector && Row->Operands[0] == Vector)
      *Old = New;
  }
  return All;
}

} // namespace simdtidy
