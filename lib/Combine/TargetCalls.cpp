// The llvm.x86.* calls that Clang keeps. Selecting one that the subtarget lacks
// ends the process, so each is used only at a width that the subtarget has.
#include "Combine/Emitter.h"
#include "llvm/IR/IntrinsicsX86.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

using namespace llvm::Intrinsic;
using enum Extension;
using enum Family;
using enum LaneOp;

struct TargetForms {
  Family Meaning;
  LaneOp Op;
  unsigned Element;
  Extension Needs; ///< At 128 bits.
  ID ByWidth[3];   ///< For 128, 256 and 512 bits.
};

constexpr TargetForms Table[] = {
    {InsertFloat, LaneOp::None, 4, SSE41, {x86_sse41_insertps}},
    {Pack,
     NarrowS,
     2,
     SSE2,
     {x86_sse2_packsswb_128, x86_avx2_packsswb, x86_avx512_packsswb_512}},
    {Pack,
     NarrowS,
     4,
     SSE2,
     {x86_sse2_packssdw_128, x86_avx2_packssdw, x86_avx512_packssdw_512}},
    {Pack,
     NarrowSU,
     2,
     SSE2,
     {x86_sse2_packuswb_128, x86_avx2_packuswb, x86_avx512_packuswb_512}},
    {Pack,
     NarrowSU,
     4,
     SSE41,
     {x86_sse41_packusdw, x86_avx2_packusdw, x86_avx512_packusdw_512}},
    {Lanewise, Select, 1, SSE41, {x86_sse41_pblendvb, x86_avx2_pblendvb}},
    {Lanewise, Select, 4, SSE41, {x86_sse41_blendvps, x86_avx_blendv_ps_256}},
    {Lanewise, Select, 8, SSE41, {x86_sse41_blendvpd, x86_avx_blendv_pd_256}},
    {Lanewise,
     MulHighS,
     2,
     SSE2,
     {x86_sse2_pmulh_w, x86_avx2_pmulh_w, x86_avx512_pmulh_w_512}},
    {Lanewise,
     MulHighU,
     2,
     SSE2,
     {x86_sse2_pmulhu_w, x86_avx2_pmulhu_w, x86_avx512_pmulhu_w_512}},
    {Lanewise,
     MulHighRound,
     2,
     SSSE3,
     {x86_ssse3_pmul_hr_sw_128, x86_avx2_pmul_hr_sw,
      x86_avx512_pmul_hr_sw_512}},
    {Lanewise,
     MulAddWords,
     4,
     SSE2,
     {x86_sse2_pmadd_wd, x86_avx2_pmadd_wd, x86_avx512_pmaddw_d_512}},
    {Lanewise,
     MulAddBytes,
     2,
     SSSE3,
     {x86_ssse3_pmadd_ub_sw_128, x86_avx2_pmadd_ub_sw,
      x86_avx512_pmaddubs_w_512}},
    {Lanewise,
     SumAbsDiff,
     8,
     SSE2,
     {x86_sse2_psad_bw, x86_avx2_psad_bw, x86_avx512_psad_bw_512}},
    {Lanewise, MinPosition, 16, SSE41, {x86_sse41_phminposuw}},
    {Lanewise,
     Average,
     1,
     SSE2,
     {x86_sse2_pavg_b, x86_avx2_pavg_b, x86_avx512_pavg_b_512}},
    {Lanewise,
     Average,
     2,
     SSE2,
     {x86_sse2_pavg_w, x86_avx2_pavg_w, x86_avx512_pavg_w_512}},
    {Lanewise, ApplySign, 1, SSSE3, {x86_ssse3_psign_b_128, x86_avx2_psign_b}},
    {Lanewise, ApplySign, 2, SSSE3, {x86_ssse3_psign_w_128, x86_avx2_psign_w}},
    {Lanewise, ApplySign, 4, SSSE3, {x86_ssse3_psign_d_128, x86_avx2_psign_d}},
    {Lanewise,
     ShiftLeftBy,
     2,
     AVX512VL,
     {x86_avx512_psllv_w_128, x86_avx512_psllv_w_256, x86_avx512_psllv_w_512}},
    {Lanewise,
     ShiftLeftBy,
     4,
     AVX2,
     {x86_avx2_psllv_d, x86_avx2_psllv_d_256, x86_avx512_psllv_d_512}},
    {Lanewise,
     ShiftLeftBy,
     8,
     AVX2,
     {x86_avx2_psllv_q, x86_avx2_psllv_q_256, x86_avx512_psllv_q_512}},
    {Lanewise,
     ShiftRightUBy,
     2,
     AVX512VL,
     {x86_avx512_psrlv_w_128, x86_avx512_psrlv_w_256, x86_avx512_psrlv_w_512}},
    {Lanewise,
     ShiftRightUBy,
     4,
     AVX2,
     {x86_avx2_psrlv_d, x86_avx2_psrlv_d_256, x86_avx512_psrlv_d_512}},
    {Lanewise,
     ShiftRightUBy,
     8,
     AVX2,
     {x86_avx2_psrlv_q, x86_avx2_psrlv_q_256, x86_avx512_psrlv_q_512}},
    {Lanewise,
     ShiftRightSBy,
     2,
     AVX512VL,
     {x86_avx512_psrav_w_128, x86_avx512_psrav_w_256, x86_avx512_psrav_w_512}},
    {Lanewise,
     ShiftRightSBy,
     4,
     AVX2,
     {x86_avx2_psrav_d, x86_avx2_psrav_d_256, x86_avx512_psrav_d_512}},
    {Lanewise,
     ShiftRightSBy,
     8,
     AVX512VL,
     {x86_avx512_psrav_q_128, x86_avx512_psrav_q_256, x86_avx512_psrav_q_512}},
    {Lanewise,
     FMin,
     4,
     SSE2,
     {x86_sse_min_ps, x86_avx_min_ps_256, x86_avx512_min_ps_512}},
    {Lanewise,
     FMin,
     8,
     SSE2,
     {x86_sse2_min_pd, x86_avx_min_pd_256, x86_avx512_min_pd_512}},
    {Lanewise,
     FMax,
     4,
     SSE2,
     {x86_sse_max_ps, x86_avx_max_ps_256, x86_avx512_max_ps_512}},
    {Lanewise,
     FMax,
     8,
     SSE2,
     {x86_sse2_max_pd, x86_avx_max_pd_256, x86_avx512_max_pd_512}},
    {Lanewise,
     FloatToInt,
     4,
     SSE2,
     {x86_sse2_cvtps2dq, x86_avx_cvt_ps2dq_256, x86_avx512_mask_cvtps2dq_512}},
    {Lanewise,
     FloatToIntTruncate,
     4,
     SSE2,
     {x86_sse2_cvttps2dq, x86_avx_cvtt_ps2dq_256,
      x86_avx512_mask_cvttps2dq_512}},
    {LowLane, FMin, 4, SSE2, {x86_sse_min_ss}},
    {LowLane, FMin, 8, SSE2, {x86_sse2_min_sd}},
    {LowLane, FMax, 4, SSE2, {x86_sse_max_ss}},
    {LowLane, FMax, 8, SSE2, {x86_sse2_max_sd}},
    {LowLane, FCompare, 4, SSE2, {x86_sse_cmp_ss}},
    {LowLane, FCompare, 8, SSE2, {x86_sse2_cmp_sd}},
    {Horizontal, Add, 2, SSSE3, {x86_ssse3_phadd_w_128, x86_avx2_phadd_w}},
    {Horizontal, Add, 4, SSSE3, {x86_ssse3_phadd_d_128, x86_avx2_phadd_d}},
    {Horizontal,
     AddSatS,
     2,
     SSSE3,
     {x86_ssse3_phadd_sw_128, x86_avx2_phadd_sw}},
    {Horizontal, FAdd, 4, SSE3, {x86_sse3_hadd_ps, x86_avx_hadd_ps_256}},
    {Horizontal, FAdd, 8, SSE3, {x86_sse3_hadd_pd, x86_avx_hadd_pd_256}},
    {Horizontal, Sub, 2, SSSE3, {x86_ssse3_phsub_w_128, x86_avx2_phsub_w}},
    {Horizontal, Sub, 4, SSSE3, {x86_ssse3_phsub_d_128, x86_avx2_phsub_d}},
    {Horizontal,
     SubSatS,
     2,
     SSSE3,
     {x86_ssse3_phsub_sw_128, x86_avx2_phsub_sw}},
    {Horizontal, FSub, 4, SSE3, {x86_sse3_hsub_ps, x86_avx_hsub_ps_256}},
    {Horizontal, FSub, 8, SSE3, {x86_sse3_hsub_pd, x86_avx_hsub_pd_256}},
    {AddSub,
     LaneOp::None,
     4,
     SSE3,
     {x86_sse3_addsub_ps, x86_avx_addsub_ps_256}},
    {AddSub,
     LaneOp::None,
     8,
     SSE3,
     {x86_sse3_addsub_pd, x86_avx_addsub_pd_256}},
};

bool isAvailable(const TargetForms &Forms, unsigned Width, ExtensionSet Has) {
  if (Forms.ByWidth[Width] == not_intrinsic)
    return false;
  const bool Floats = isFloat(Forms.Op) || Forms.Meaning == AddSub ||
                      (Forms.Op == Select && Forms.Element >= 4);
  const bool ShiftsWholeLanes = Forms.Op >= ShiftLeftBy && Forms.Element >= 4;
  const bool Small = !Floats && (!ShiftsWholeLanes || Forms.Meaning == Pack);
  const Extension For512 = Small ? AVX512BW : AVX512F;
  if (Width == 2)
    return Has.has(For512);
  if (Forms.Needs == AVX512VL)
    return Has.contains({AVX512VL, For512});
  return Has.has(Forms.Needs) && (Width == 0 || Has.has(Floats ? AVX : AVX2));
}

bool hasAvx512Form(const Intrinsic &Row, ExtensionSet Has) {
  return Has.contains(Row.Needs) && Has.has(AVX512F);
}

} // namespace

/// Parameters after the operands get the immediate, no masking and the current
/// rounding mode.
Value *Emitter::callPadded(llvm::Intrinsic::ID Id, Values In, unsigned Param) {
  constexpr unsigned CurrentRounding = 4;
  Function *Callee = getOrInsertDeclaration(GetInsertBlock()->getModule(), Id);
  SmallVector<Value *, 4> Operands;
  for (const auto [Index, Ty] :
       enumerate(Callee->getFunctionType()->params())) {
    if (Index < In.size())
      Operands.push_back(CreateBitCast(In[Index], Ty));
    else if (Ty->isVectorTy())
      Operands.push_back(Constant::getNullValue(Ty));
    else if (!Callee->hasParamAttribute(Index, Attribute::ImmArg))
      Operands.push_back(Constant::getAllOnesValue(Ty));
    else
      Operands.push_back(
          ConstantInt::get(Ty, Ty->isIntegerTy(8) ? Param : CurrentRounding));
  }
  return CreateCall(Callee, Operands);
}

Value *Emitter::targetCall(const Intrinsic &Row, Values In, unsigned Param) {
  const auto *Forms = find_if(Table, [&](const TargetForms &Entry) {
    return Entry.Meaning == Row.Meaning && Entry.Op == Row.Op &&
           Entry.Element == Row.Element;
  });
  if (Forms == std::end(Table) || !Row.Result.isVector())
    return nullptr;
  // Predicates from 8 up have only a VEX encoding.
  if (Row.Op == FCompare && Param >= 8 && !Extensions.has(AVX))
    return nullptr;
  for (unsigned Width = Log2_32(Row.Result.Size / 16) + 1; Width-- > 0;) {
    if (!isAvailable(*Forms, Width, Extensions))
      continue;
    const unsigned PieceCount = Row.Result.Size / (16U << Width);
    const unsigned Count = countOf(In[0]) / PieceCount;
    SmallVector<Value *, 4> Pieces;
    for (unsigned Piece = 0; Piece < PieceCount; ++Piece) {
      SmallVector<Value *, 3> Operands;
      for (Value *Operand : In)
        Operands.push_back(slice(Operand, Piece * Count, Count));
      Pieces.push_back(callPadded(Forms->ByWidth[Width], Operands, Param));
    }
    return concatenate(Pieces);
  }
  return nullptr;
}

Value *Emitter::truncatingCall(const Intrinsic &Row, Values In) {
  if (!hasAvx512Form(Row, Extensions))
    return nullptr;
  const auto Letter = [](unsigned Size) { return "bwdq"[Log2_32(Size)]; };
  const char *Saturation = Row.Op == NarrowS   ? "s"
                           : Row.Op == NarrowU ? "us"
                                               : "";
  const ID Id = lookupIntrinsicID(
      formatv("llvm.x86.avx512.mask.pmov{0}.{1}{2}{3}.{4}", Saturation,
              Letter(Row.Element), Letter(Row.To), Row.isStore() ? ".mem" : "",
              Row.Operands.back().Size * 8)
          .str());
  return Id == not_intrinsic ? nullptr : callPadded(Id, In, 0);
}

Value *Emitter::unalignedLoadCall(const Intrinsic &Row, Value *Address) {
  if (!StringRef(Row.Name).contains("lddqu") || !Extensions.contains(Row.Needs))
    return nullptr;
  return callPadded(
      Row.Result.Size == 16 ? x86_sse3_ldu_dq : x86_avx_ldu_dq_256, Address, 0);
}

Value *Emitter::compressOrExpand(const Intrinsic &Row, Value *V, Value *Rest,
                                 uint64_t Mask) {
  if (!hasAvx512Form(Row, Extensions))
    return nullptr;
  return CreateIntrinsic(Row.Meaning == Compress ? x86_avx512_mask_compress
                                                 : x86_avx512_mask_expand,
                         V->getType(), {V, Rest, maskVector(Mask, countOf(V))});
}

} // namespace simdtidy
