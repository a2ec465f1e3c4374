// The llvm.aarch64 intrinsics of NEON, and CRC32.
#include "Execute/BuiltinRows.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum LaneOp;

/// The bits of a variant, where it is not a LaneOp.
enum ArmTrait : uint8_t {
  Signed = 1,
  Rounds = 2,
  Saturates = 4,
  ToUnsigned = 8,
  Subtracts = 16,
};

Number finished(const BuiltinCall &C, const Number &Exact) {
  return C.Variant & Saturates
             ? saturated(Exact, C.Out.Bits,
                         (C.Variant & Signed) && !(C.Variant & ToUnsigned))
             : Exact;
}

Number shiftedRight(const Number &Value, const Number &Count, bool Rounding) {
  return (Rounding ? Value + ((Number(1) << Count) >> 1) : Value) >> Count;
}

/// By the low byte of each lane, which shifts right if it is negative.
void shiftBySigned(BuiltinCall &C) {
  const unsigned Bits = C.Out.Bits;
  C.Out.setEach([&](unsigned Lane) {
    const Number Value = C[0].get(Lane, C.Variant & Signed),
                 Count = C[1].lanes(Lane).as(8).s();
    C.Run.noteSelector(Count);
    const Number Up = lesser(greater(Count, 0), Bits);
    // A long lane moves in two steps, so that no number passes 127 bits.
    const Number Left =
        Bits < 64 ? Value << Up
        : C.Variant & Saturates
            ? saturated(Value << (Up >> 1), 66, true) << ((Up + 1) >> 1)
            : wrapped(C[0].any(Lane) << (Up >> 1), 64, true) << ((Up + 1) >> 1);
    return finished(
        C, choose(Count,
                  shiftedRight(Value, lesser(greater(-Count, 0), Bits + 1),
                               C.Variant & Rounds),
                  Left));
  });
}

void shiftAndNarrow(BuiltinCall &C) {
  const unsigned Count = C.size() > 1 ? C.immediate(1) : 0;
  C.Out.setEach([&](unsigned Lane) {
    return finished(C, shiftedRight(C[0].get(Lane, C.Variant & Signed), Count,
                                    C.Variant & Rounds));
  });
}

void roundedHighHalf(BuiltinCall &C) {
  C.Out.setEach([&](unsigned I) {
    return shiftedRight(applied(C.Variant ? Operator::Subtract : Operator::Add,
                                C[0].any(I), C[1].any(I)),
                        C.Out.Bits, true);
  });
}

/// Neighbours of the first operand, then of the second.
template <class Function> void onPairs(BuiltinCall &C, Function Combine) {
  const unsigned Half = C.Out.count() / 2;
  C.Out.setEach([&](unsigned Lane) {
    const Register From = C[Lane / Half].lanes(2 * (Lane % Half), 2);
    return Combine(From.lanes(0), From.lanes(1));
  });
}

void pairwise(BuiltinCall &C) {
  onPairs(C, [&](const Register &A, const Register &B) {
    return applyFormula(static_cast<LaneOp>(C.Variant), {A, B}, C.Out.Bits);
  });
}

/// Each lane of the result takes as many of the operand's as fall to it.
template <Operator Op> void across(BuiltinCall &C) {
  const unsigned Count = C[0].count() / C.Out.count();
  C.Out.setEach([&](unsigned Lane) {
    Number Total = C[0].get(Lane * Count, C.Variant);
    for (unsigned At = 1; At < Count; ++At)
      Total = applied(Op, Total, C[0].get((Lane * Count) + At, C.Variant));
    return Total;
  });
}

/// The variant has a bit for each factor that is signed.
template <bool IsMatrix> void dotBytes(BuiltinCall &C) {
  const unsigned Count = IsMatrix ? 8 : 4;
  C.Out.setEach([&](unsigned Lane) {
    Number Sum = C[0].any(Lane);
    for (unsigned At = 0; At < Count; ++At)
      Sum = Sum + (C[1].get(((IsMatrix ? Lane / 2 : Lane) * Count) + At,
                            C.Variant & 1) *
                   C[2].get(((IsMatrix ? Lane % 2 : Lane) * Count) + At,
                            C.Variant & 2));
    return Sum;
  });
}

void multiplyLong(BuiltinCall &C) {
  C.Out.setEach([&](unsigned I) {
    const Number Product =
        C[0].get(I, C.Variant & Signed) * C[1].get(I, C.Variant & Signed);
    return finished(C, C.Variant & Saturates ? Product * 2 : Product);
  });
}

void byLane(BuiltinCall &C) {
  C.Out.setEach([&](unsigned I) {
    return applyFormula(static_cast<LaneOp>(C.Variant),
                        {C[0].lanes(I), C[1].lanes(C.immediate(2))},
                        C.Out.Bits);
  });
}

void accumulateHigh(BuiltinCall &C) {
  C.Out.setEach([&](unsigned I) {
    const Number Product = C[1].s(I) * C[2].s(I);
    return saturated(C[0].s(I) + shiftedRight(C.Variant ? -Product : Product,
                                              C.Out.Bits - 1, true),
                     C.Out.Bits, true);
  });
}

void multiplyPolynomials(BuiltinCall &C) {
  const unsigned Count = C[0].count();
  for (unsigned Lane = 0; Lane < Count; ++Lane)
    setCarrylessProduct(C.Out.as(8 * C.Out.Bytes.size() / Count).lanes(Lane),
                        C[0].lanes(Lane), C[1].lanes(Lane));
}

/// With the variant, the first operand has what an index past the table gives.
void lookUp(BuiltinCall &C) {
  ByteRefs Bytes, Zeros(C.Out.count());
  for (size_t Index = C.Variant; Index + 1 < C.size(); ++Index)
    append_range(Bytes, C[Index].Bytes);
  const Register Table(C.Run, Bytes, 8),
      Rest = C.Variant ? C[0] : Register(C.Run, Zeros, 8);
  for (unsigned At = 0; At < C.Out.count(); ++At) {
    const Register Out = C.Out.lanes(At);
    const Number Index = C.last().u(At);
    Out.setLookedUp(Table, lesser(Index, Table.count() - 1));
    Out.setChoice(isLess(Index, Table.count()), Out, Rest.lanes(At));
  }
}

/// The variant counts the vectors. Their lanes alternate in memory.
void loadInterleaved(BuiltinCall &C) {
  const bool Repeats = C.Step.Name.ends_with("r");
  const unsigned Count = C.Out.count() / C.Variant;
  ByteRefs Bytes(Repeats ? C.Variant * C.Out.laneSize() : C.Out.Bytes.size());
  const Register Memory(C.Run, Bytes, C.Out.Bits);
  C.Run.load(C[0].s(), Memory);
  for (unsigned At = 0; At < C.Out.count(); ++At)
    C.Out.lanes(At).copy(
        Memory.lanes((Repeats ? 0 : At % Count * C.Variant) + (At / Count)));
}

void loadLanes(BuiltinCall &C) {
  const unsigned Vectors = C.size() - 2, Count = C[0].count();
  for (unsigned Index = 0; Index < Vectors; ++Index) {
    const Register Out = C.Out.lanes(Index * Count, Count);
    Out.copy(C[Index]);
    C.Run.load(C.last().s() + (Index * Out.laneSize()),
               Out.lanes(C.immediate(Vectors)));
  }
}

enum class StoredLanes : uint8_t { InTurn, Interleaved, OneOfEach };

void storeVectors(BuiltinCall &C) {
  const auto Order = static_cast<StoredLanes>(C.Variant);
  const bool IsOne = Order == StoredLanes::OneOfEach;
  const unsigned Vectors = C.size() - 1 - IsOne,
                 Count = IsOne ? 1 : C[0].count();
  ByteRefs Bytes;
  for (unsigned At = 0; At < Vectors * Count; ++At)
    append_range(Bytes, (Order == StoredLanes::InTurn
                             ? C[At / Count].lanes(At % Count)
                             : C[At % Vectors].lanes(
                                   IsOne ? C.immediate(Vectors) : At / Vectors))
                            .Bytes);
  C.Run.store(C.last().s(), {C.Run, Bytes, C[0].Bits});
}

/// The variant is a Rounding.
template <bool IsSigned> void convert(BuiltinCall &C) {
  eachFloat(C, [&](auto A, auto) {
    return toSaturatedInteger(A, static_cast<Rounding>(C.Variant), C.Out.Bits,
                              IsSigned);
  });
}

enum FloatPairing : uint8_t {
  Sum,
  Least,
  Greatest,
  LeastNumber,
  GreatestNumber
};

FloatNumber paired(int How, const FloatNumber &A, const FloatNumber &B) {
  return How == Sum ? A + B : pickFloat(A, B, How % 2 == 0, How <= Greatest);
}

void floatsByLane(BuiltinCall &C) {
  eachFloat(C, [&](auto A, auto B) { return paired(C.Variant, A, B); });
}

void floatsInPairs(BuiltinCall &C) {
  onPairs(C, [&](const Register &A, const Register &B) {
    return paired(C.Variant, A.f(), B.f());
  });
}

FloatNumber byHalves(int How, const Register &Lanes) {
  const unsigned Half = Lanes.count() / 2;
  return Half ? paired(How, byHalves(How, Lanes.lanes(0, Half)),
                       byHalves(How, Lanes.lanes(Half, Half)))
              : Lanes.f();
}

void floatsAcross(BuiltinCall &C) { C.Out.set(0, byHalves(C.Variant, C[0])); }

/// A step of Newton's method: 2 - ab, or with the variant (3 - ab) / 2.
void newtonStep(BuiltinCall &C) {
  eachFloat(C, [&](const FloatNumber &A, const FloatNumber &B) {
    const auto Of = [&](double Value) {
      return FloatNumber::of(Value, A.Size);
    };
    const FloatNumber Start = Of(C.Variant ? 1.5 : 2);
    // Halving the larger factor loses nothing, and keeps the product in range.
    const Number IsLess = isLess(A.absolute().Bits, B.absolute().Bits);
    const FloatNumber Step =
        !C.Variant ? fusedMultiplyAdd(-A, B, Start)
                   : fusedMultiplyAdd(choose(IsLess, B, A) * Of(-0.5),
                                      choose(IsLess, A, B), Start);
    // Zero times infinity counts as zero.
    return choose((A * B).isNaN() & ~A.isNaN() & ~B.isNaN(), Start, Step);
  });
}

void fromFixedPoint(BuiltinCall &C) {
  const FloatNumber Unit = FloatNumber::of(
      std::ldexp(1, -static_cast<int>(C.immediate(1))), C.Out.Bits);
  C.Out.setEach([&](unsigned I) {
    return toFloat(C[0].get(I, C.Variant), C.Out.Bits) * Unit;
  });
}

void toFixedPoint(BuiltinCall &C) {
  const FloatNumber Scale =
      FloatNumber::of(std::ldexp(1, C.immediate(1)), C[0].Bits);
  C.Out.setEach([&](unsigned I) {
    return toSaturatedInteger(C[0].f(I) * Scale, Rounding::TowardZero,
                              C.Out.Bits, C.Variant);
  });
}

template <class Function> void each(BuiltinCall &C, Function ValueOf) {
  C.Out.setEach(ValueOf);
}

void threeWayLogic(BuiltinCall &C) {
  C.Out.setBitwise(C[1], C[2], [&](const Number &A, const Number &B, unsigned) {
    return C.Variant ? A & ~B : A ^ B;
  });
  C.Out.setLogic(Operator::Xor, C[0], C.Out);
}

void crc(BuiltinCall &C) {
  const StringRef Name = C.Step.Name;
  const unsigned Size = 1 << StringRef("bhwx").find(Name.back());
  C.Out.set(0, stepCrc(C[0].u(), C[1].as(8).lanes(0, Size),
                       Name.contains("crc32c") ? CastagnoliPolynomial
                                               : ZlibPolynomial));
}

constexpr BuiltinRow Rows[] = {
    {"abs", byFormula, variantOf(Abs)},
    {"sabd", byFormula, variantOf(AbsDiffS)},
    {"uabd", byFormula, variantOf(AbsDiffU)},
    {"smax", byFormula, variantOf(MaxS)},
    {"umax", byFormula, variantOf(MaxU)},
    {"smin", byFormula, variantOf(MinS)},
    {"umin", byFormula, variantOf(MinU)},
    {"shadd", byFormula, variantOf(HalvingAddS)},
    {"uhadd", byFormula, variantOf(HalvingAddU)},
    {"shsub", byFormula, variantOf(HalvingSubS)},
    {"uhsub", byFormula, variantOf(HalvingSubU)},
    {"srhadd", byFormula, variantOf(AverageS)},
    {"urhadd", byFormula, variantOf(Average)},
    {"sqadd", byFormula, variantOf(AddSatS)},
    {"uqadd", byFormula, variantOf(AddSatU)},
    {"sqsub", byFormula, variantOf(SubSatS)},
    {"uqsub", byFormula, variantOf(SubSatU)},
    {"sqdmulh", byFormula, variantOf(DoublingMulHigh)},
    {"sqrdmulh", byFormula, variantOf(DoublingMulHighRound)},
    {"sqdmulh.lane", byLane, variantOf(DoublingMulHigh)},
    {"sqdmulh.laneq", byLane, variantOf(DoublingMulHigh)},
    {"sqrdmulh.lane", byLane, variantOf(DoublingMulHighRound)},
    {"sqrdmulh.laneq", byLane, variantOf(DoublingMulHighRound)},
    {"sqrdmlah", accumulateHigh},
    {"sqrdmlsh", accumulateHigh, Subtracts},
    {"sqabs",
     [](BuiltinCall &C) {
       each(C, [&](unsigned I) {
         return saturated(magnitude(C[0].s(I)), C.Out.Bits, true);
       });
     }},
    {"sqneg",
     [](BuiltinCall &C) {
       each(C, [&](unsigned I) {
         return saturated(-C[0].s(I), C.Out.Bits, true);
       });
     }},
    {"suqadd",
     [](BuiltinCall &C) {
       each(C, [&](unsigned I) {
         return saturated(C[0].s(I) + C[1].u(I), C.Out.Bits, true);
       });
     }},
    {"usqadd",
     [](BuiltinCall &C) {
       each(C, [&](unsigned I) {
         return saturated(C[0].u(I) + C[1].s(I), C.Out.Bits, false);
       });
     }},
    {"cls",
     [](BuiltinCall &C) {
       each(C, [&](unsigned I) {
         return countLeadingZeros(choose(C[0].s(I), ~C[0].s(I), C[0].s(I)),
                                  C.Out.Bits - 1);
       });
     }},

    {"ushl", shiftBySigned},
    {"sshl", shiftBySigned, Signed},
    {"urshl", shiftBySigned, Rounds},
    {"srshl", shiftBySigned, Signed | Rounds},
    {"uqshl", shiftBySigned, Saturates},
    {"sqshl", shiftBySigned, Signed | Saturates},
    {"uqrshl", shiftBySigned, Rounds | Saturates},
    {"sqrshl", shiftBySigned, Signed | Rounds | Saturates},
    {"sqshlu", shiftBySigned, Signed | Saturates | ToUnsigned},
    {"rshrn", shiftAndNarrow, Rounds | Signed},
    {"uqxtn", shiftAndNarrow, Saturates},
    {"sqxtn", shiftAndNarrow, Signed | Saturates},
    {"sqxtun", shiftAndNarrow, Signed | Saturates | ToUnsigned},
    {"uqshrn", shiftAndNarrow, Saturates},
    {"sqshrn", shiftAndNarrow, Signed | Saturates},
    {"sqshrun", shiftAndNarrow, Signed | Saturates | ToUnsigned},
    {"uqrshrn", shiftAndNarrow, Rounds | Saturates},
    {"sqrshrn", shiftAndNarrow, Signed | Rounds | Saturates},
    {"sqrshrun", shiftAndNarrow, Signed | Rounds | Saturates | ToUnsigned},
    {"raddhn", roundedHighHalf},
    {"rsubhn", roundedHighHalf, Subtracts},
    {"vsli",
     [](BuiltinCall &C) {
       const unsigned By = C.immediate(2);
       each(C, [&](unsigned I) {
         return (C[1].any(I) << By) + (C[0].any(I) & (twoTo(By) - 1));
       });
     }},
    {"vsri",
     [](BuiltinCall &C) {
       const unsigned By = C.immediate(2);
       each(C, [&](unsigned I) {
         return (C[1].u(I) >> By) + (C[0].u(I) & -twoTo(C.Out.Bits - By));
       });
     }},

    {"addp", pairwise, variantOf(Add)},
    {"smaxp", pairwise, variantOf(MaxS)},
    {"umaxp", pairwise, variantOf(MaxU)},
    {"sminp", pairwise, variantOf(MinS)},
    {"uminp", pairwise, variantOf(MinU)},
    {"uaddlp", across<Operator::Add>},
    {"saddlp", across<Operator::Add>, Signed},
    {"uaddlv", across<Operator::Add>},
    {"saddlv", across<Operator::Add>, Signed},
    {"uaddv", across<Operator::Add>},
    {"saddv", across<Operator::Add>, Signed},
    {"umaxv", across<Operator::Max>},
    {"smaxv", across<Operator::Max>, Signed},
    {"uminv", across<Operator::Min>},
    {"sminv", across<Operator::Min>, Signed},

    {"umull", multiplyLong},
    {"smull", multiplyLong, Signed},
    {"sqdmull", multiplyLong, Signed | Saturates},
    {"sqdmulls", multiplyLong, Signed | Saturates},
    {"udot", dotBytes<false>},
    {"sdot", dotBytes<false>, 3},
    {"usdot", dotBytes<false>, 2},
    {"ummla", dotBytes<true>},
    {"smmla", dotBytes<true>, 3},
    {"usmmla", dotBytes<true>, 2},
    {"pmul", multiplyPolynomials},
    {"pmull", multiplyPolynomials},
    {"pmull64", multiplyPolynomials},
    {"eor3s", threeWayLogic},
    {"eor3u", threeWayLogic},
    {"bcaxs", threeWayLogic, 1},
    {"bcaxu", threeWayLogic, 1},

    {"fmin", floatsByLane, Least},
    {"fmax", floatsByLane, Greatest},
    {"fminnm", floatsByLane, LeastNumber},
    {"fmaxnm", floatsByLane, GreatestNumber},
    {"faddp", floatsInPairs, Sum},
    {"fminp", floatsInPairs, Least},
    {"fmaxp", floatsInPairs, Greatest},
    {"fminnmp", floatsInPairs, LeastNumber},
    {"fmaxnmp", floatsInPairs, GreatestNumber},
    {"faddv", floatsAcross, Sum},
    {"fminv", floatsAcross, Least},
    {"fmaxv", floatsAcross, Greatest},
    {"fminnmv", floatsAcross, LeastNumber},
    {"fmaxnmv", floatsAcross, GreatestNumber},
    {"fabd",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto B) { return (A - B).absolute(); });
     }},
    {"facgt",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto B) {
         return compareFloats(A.absolute(), B.absolute(), IfGreater);
       });
     }},
    {"facge",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto B) {
         return compareFloats(A.absolute(), B.absolute(), IfGreater | IfEqual);
       });
     }},
    {"frecpe",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return callLibrary("arm.frecpe", A); });
     }},
    {"frsqrte",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return callLibrary("arm.frsqrte", A); });
     }},
    {"frecps", newtonStep},
    {"frsqrts", newtonStep, 1},
    {"fcvtns", convert<true>, variantOf(Rounding::Nearest)},
    {"fcvtnu", convert<false>, variantOf(Rounding::Nearest)},
    {"fcvtms", convert<true>, variantOf(Rounding::Down)},
    {"fcvtmu", convert<false>, variantOf(Rounding::Down)},
    {"fcvtps", convert<true>, variantOf(Rounding::Up)},
    {"fcvtpu", convert<false>, variantOf(Rounding::Up)},
    {"fcvtzs", convert<true>, variantOf(Rounding::TowardZero)},
    {"fcvtzu", convert<false>, variantOf(Rounding::TowardZero)},
    {"fcvtas", convert<true>, variantOf(Rounding::NearestAway)},
    {"fcvtau", convert<false>, variantOf(Rounding::NearestAway)},
    {"vcvtfxu2fp", fromFixedPoint},
    {"vcvtfxs2fp", fromFixedPoint, Signed},
    {"vcvtfp2fxu", toFixedPoint},
    {"vcvtfp2fxs", toFixedPoint, Signed},
    {"vcvtfp2hf",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return A.resized(16); });
     }},
    {"vcvthf2fp",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return A.resized(32); });
     }},
};

/// For the names with a count of vectors: "ld3lane", "tbl2".
Builtin findCounted(StringRef Name) {
  if (Name.starts_with("tbl") || Name.starts_with("tbx"))
    return {lookUp, Name.starts_with("tbx")};
  if (Name.starts_with("ld1x"))
    return {[](BuiltinCall &C) { C.Run.load(C[0].s(), C.Out); }};
  if (Name.starts_with("ld"))
    return {Name.ends_with("lane") ? loadLanes : loadInterleaved,
            Name[2] - '0'};
  if (!Name.starts_with("st"))
    return {};
  return {storeVectors,
          variantOf(Name.starts_with("st1x") ? StoredLanes::InTurn
                    : Name.ends_with("lane") ? StoredLanes::OneOfEach
                                             : StoredLanes::Interleaved)};
}

} // namespace

Builtin findArmIntrinsic(StringRef Name) {
  if (Name.starts_with("crc32"))
    return {crc};
  if (!Name.consume_front("neon.") && !Name.consume_front("crypto.") &&
      !Name.consume_front("sisd."))
    return {};
  Name.consume_front("scalar.");
  Name.consume_back(".scalar");
  const Builtin Found = findRow(Rows, Name);
  return Found.Run ? Found : findCounted(Name);
}

} // namespace simdtidy::exact
