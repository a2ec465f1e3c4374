#include "Synthesis/Operations.h"
#include "Graph/LaneMath.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

template <LaneOp Op, unsigned Bits>
static uint64_t onEachLane(uint64_t A, uint64_t B, uint64_t C, unsigned Param) {
  constexpr uint64_t Lane = ~uint64_t{0} >> (64 - Bits);
  uint64_t Result = 0;
  for (unsigned At = 0; At < 64; At += Bits)
    Result |= (computeInteger(Op, {(A >> At) & Lane, (B >> At) & Lane,
                                   (C >> At) & Lane, Bits, Bits, Param}) &
               Lane)
              << At;
  return Result;
}

static bool treatsBitsAlike(LaneOp Op) {
  return isBitwise(Op) || Op == LaneOp::Ternary;
}

template <LaneOp Op> static constexpr std::array<Kernel, 4> kernelsOf() {
  if constexpr (Op >= LaneOp::FAdd)
    return {};
  else
    return {onEachLane<Op, 8>, onEachLane<Op, 16>, onEachLane<Op, 32>,
            onEachLane<Op, 64>};
}

Kernel kernelFor(LaneOp Op, unsigned LaneSize) {
  static constexpr std::array<Kernel, 4> Kernels[] = {
#define LANE_OP(Name, Operands, Commutes) kernelsOf<LaneOp::Name>(),
#include "Catalog/LaneOps.def"
  };
  return LaneSize > 8 ? nullptr
                      : Kernels[static_cast<unsigned>(Op)]
                               [treatsBitsAlike(Op) ? 3 : Log2_32(LaneSize)];
}

bool worksOnWords(const Intrinsic &Row) {
  return is_contained({Family::Lanewise, Family::CompareToMask}, Row.Meaning) &&
         !Row.To && kernelFor(Row.Op, Row.Element);
}

ArrayRef<WordOperation> operationsOn(Type Vector, Family Meaning,
                                     const AvailableRows &Available) {
  using Key = std::tuple<const AvailableRows *, TypeKind, unsigned, Family>;
  thread_local std::map<Key, std::vector<WordOperation>> Tables;
  const auto [Entry, IsNew] =
      Tables.try_emplace({&Available, Vector.Kind, Vector.Size, Meaning});
  std::vector<WordOperation> &All = Entry->second;
  for (const Intrinsic *Row :
       IsNew ? Available.rows() : ArrayRef<const Intrinsic *>()) {
    if (Row->Meaning != Meaning || !worksOnWords(*Row) || Row->Swapped ||
        Row->Operands[0].Size != Vector.Size)
      continue;
    const WordOperation New{Row,
                            kernelFor(Row->Op, Row->Element),
                            Row->Op,
                            treatsBitsAlike(Row->Op) ? 0U : Row->Element,
                            operandCount(Row->Op),
                            Row->Operands.back() == ImmediateType,
                            Available.estimate(*Row)};
    const auto Old = find_if(All, [&](const WordOperation &Each) {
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
