// The llvm.x86 intrinsics. Those that a row of the catalog names take their
// meaning from it; Clang writes most others as plain IR.
#include "Catalog/Catalog.h"
#include "Execute/BuiltinRows.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum LaneOp;

constexpr unsigned BlockBits = 128;
/// The bit of a _MM_FROUND_ constant that asks for the default mode.
constexpr unsigned CurrentMode = 4;

/// By a _CMP_ constant.
Number compare(const FloatNumber &A, const FloatNumber &B, unsigned Predicate) {
  static constexpr uint8_t Outcomes[] = {1, 4,  5,  8, 14, 11, 10, 7,
                                         9, 12, 13, 0, 6,  3,  2,  15};
  return compareFloats(A, B, Outcomes[Predicate % 16]);
}

Rounding modeOf(unsigned Immediate) {
  return static_cast<Rounding>(Immediate & CurrentMode ? 0 : Immediate % 4);
}

/// What does not fit becomes the least integer, or all ones.
Number toInteger(const FloatNumber &A, Rounding Mode, unsigned Bits,
                 bool Signed = true) {
  const Number Whole = A.toInteger(Mode);
  return choose(overflows(Whole, Bits, Signed),
                Signed ? leastOf(Bits, true) : -1, Whole);
}

Number onLane(LaneOp Op, ArrayRef<Register> In, unsigned Bits, unsigned Param) {
  if (!isFloat(Op))
    return applyFormula(Op, In, Bits, Param);
  const FloatNumber A = In.front().f(), B = In.back().f();
  switch (Op) {
  case FAdd:
    return (A + B).Bits;
  case FSub:
    return (A - B).Bits;
  case FMul:
    return (A * B).Bits;
  case FDiv:
    return (A / B).Bits;
  case FSqrt:
    return A.root().Bits;
  case FMin:
    return choose(compareFloats(A, B, IfLess), A, B).Bits;
  case FMax:
    return choose(compareFloats(A, B, IfGreater), A, B).Bits;
  case FCompare:
    return compare(A, B, Param);
  default:
    return A.rounded(modeOf(Param)).Bits;
  }
}

/// The operation on the first Count lanes. The operand after its own, if any,
/// is its immediate.
void onLanes(BuiltinCall &C, LaneOp Op, unsigned Bits, unsigned Count) {
  const unsigned Operands = operandCount(Op);
  const unsigned Param = C.size() > Operands && C[Operands].Bytes.size() <= 4
                             ? C.immediate(Operands)
                             : 0;
  // AVX-512 arithmetic says how it rounds.
  if (is_contained({FAdd, FSub, FMul, FDiv, FSqrt}, Op) &&
      C.size() > Operands && !(Param & CurrentMode))
    return C.unsupported();
  for (unsigned Lane = 0; Lane < Count; ++Lane) {
    SmallVector<Register, 3> In;
    for (unsigned Index = 0; Index < Operands; ++Index)
      In.push_back(C[Index].as(Bits).lanes(Lane));
    C.Out.as(std::min(Bits, 64U))
        .set(Lane, onLane(Op, In, std::min(Bits, 64U), Param));
  }
}

void onEachLane(BuiltinCall &C) {
  onLanes(C, static_cast<LaneOp>(C.Variant), C.Out.Bits, C.Out.count());
}

/// Keeps the lanes that the bits of a mask pick; the others are Rest's.
void applyMask(const Register &Out, const Register &Rest, const Register &Mask,
               unsigned Count) {
  for (unsigned Lane = 0; Lane < Count; ++Lane)
    Out.lanes(Lane).setChoice(Mask.Bits == 1 ? Mask.s(Lane)
                                             : isBitSet(Mask.any(), Lane),
                              Out.lanes(Lane), Rest.as(Out.Bits).lanes(Lane));
}

/// Each block gets what is made of the first operand's lanes, then the
/// second's.
void fromBoth(BuiltinCall &C, const Intrinsic &Row) {
  const unsigned Bits = 8 * Row.Element, Taken = operandCount(Row.Op),
                 Half = BlockBits / Bits / Taken;
  const Register Out = C.Out.as(Taken == 1 ? 8 * Row.To : Bits);
  Out.setEach([&](unsigned Lane) {
    const Register From = C[Lane / Half % 2].as(Bits);
    const unsigned At = ((Lane / Half / 2 * Half) + (Lane % Half)) * Taken;
    return onLane(Row.Op,
                  ArrayRef({From.lanes(At), From.lanes(At + Taken - 1)})
                      .take_front(Taken),
                  Out.Bits, 0);
  });
}

void blendBySigns(BuiltinCall &C, unsigned Bits) {
  const Register Signs = C[2].as(Bits);
  // Neighbours with one sign are one wider lane.
  for (unsigned First = 0, Count = 0; First < Signs.count(); First += Count) {
    const Number Picks = isLess(Signs.s(First), 0);
    for (Count = 1; First + Count < Signs.count() &&
                    isLess(Signs.s(First + Count), 0) == Picks;)
      ++Count;
    const auto Part = [&](const Register &Of) {
      return Of.as(Bits).lanes(First, Count);
    };
    Part(C.Out).setChoice(Picks, Part(C[1]), Part(C[0]));
  }
}

void shuffleBytes(BuiltinCall &C) {
  ByteRef Zero = 0;
  for (unsigned At = 0; At < C.Out.count(); ++At) {
    const Register Out = C.Out.lanes(At);
    Out.setLookedUp(C[0].lanes(At - (At % 16), 16), C[1].u(At) & 15);
    Out.setChoice(isLess(C[1].s(At), 0), {C.Run, Zero, 8}, Out);
  }
}

/// Whether (a or its complement) and b share no bit, or no sign bit.
Number sharesNoBit(BuiltinCall &C, bool Inverts, bool OnlySigns) {
  ByteRefs Bytes(C[0].Bytes.size());
  const Register Shared(C.Run, Bytes, C[0].Bits);
  Shared.setBitwise(C[0], C[1],
                    [&](const Number &A, const Number &B, unsigned) {
                      return (Inverts ? ~A : A) & B;
                    });
  Number None = -1;
  const Register Parts = OnlySigns ? Shared : Shared.as(8);
  for (unsigned At = 0; At < Parts.count(); ++At)
    None =
        None & (OnlySigns ? ~isLess(Parts.s(At), 0) : isEqual(Parts.u(At), 0));
  return None;
}

/// The variant has a bit for each flag that is tested: zero and carry.
template <bool OnlySigns> void testBits(BuiltinCall &C) {
  C.Out.set(0, -(C.Variant == 3 ? ~sharesNoBit(C, false, OnlySigns) &
                                      ~sharesNoBit(C, true, OnlySigns)
                                : sharesNoBit(C, C.Variant == 2, OnlySigns)));
}

/// The variant says whether the first mask is inverted.
void testMasks(BuiltinCall &C) {
  Number Any;
  for (unsigned Lane = 0; Lane < C[0].count(); ++Lane)
    Any = Any | ((C.Variant ? ~C[0].s(Lane) : C[0].s(Lane)) & C[1].s(Lane));
  C.Out.set(0, -~Any);
}

void insertFloat(BuiltinCall &C) {
  const unsigned Fields = C.immediate(2);
  C.Out.copy(C[0]);
  C.Out.lanes((Fields >> 4) % 4).copy(C[1].lanes(Fields >> 6));
  for (unsigned Lane = 0; Lane < 4; ++Lane)
    if ((Fields >> Lane) & 1)
      C.Out.lanes(Lane).clear();
}

/// The variant is the row's place in the catalog.
void byCatalog(BuiltinCall &C) {
  const Intrinsic &Row = catalog()[C.Variant];
  const unsigned Bits = 8 * Row.Element;
  const auto Signed = [&](unsigned Index, unsigned Lane) {
    return Lane % 2 ? C[Index].f(Lane) : -C[Index].f(Lane);
  };
  switch (Row.Meaning) {
  case Family::Lanewise:
    C.Out.clear();
    return Row.Op == Select ? blendBySigns(C, Bits)
                            : onLanes(C, Row.Op, Bits, C.Out.as(Bits).count());
  case Family::LowLane:
    C.Out.copy(C[0]);
    return onLanes(C, Row.Op, Bits, 1);
  case Family::Pack:
  case Family::Horizontal:
    return fromBoth(C, Row);
  case Family::AddSub:
    return C.Out.setEach([&](unsigned I) { return C[0].f(I) + Signed(1, I); });
  case Family::FusedAddSub:
    return C.Out.setEach([&](unsigned I) {
      return fusedMultiplyAdd(C[0].f(I), C[1].f(I), Signed(2, I));
    });
  case Family::ShuffleBytes:
    return shuffleBytes(C);
  case Family::InsertFloat:
    return insertFloat(C);
  case Family::Load:
    return C.Run.load(C[0].s(), C.Out);
  default:
    return C.unsupported();
  }
}

/// By an integer, or by the low half of a vector.
void shiftAll(BuiltinCall &C) {
  const Number Count = C[1].as(std::min<size_t>(8 * C[1].Bytes.size(), 64)).u();
  C.Run.noteSelector(Count);
  for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane)
    C.Out.lanes(Lane).setShifted(static_cast<LaneOp>(C.Variant),
                                 C[0].lanes(Lane), Count);
}

void signMask(BuiltinCall &C) {
  Number Sum;
  for (unsigned Lane = 0; Lane < C[0].count(); ++Lane)
    Sum = Sum + choose(C[0].s(Lane), twoTo(Lane), 0);
  C.Out.set(0, Sum);
}

/// The variant says whether it keeps within blocks. A third operand is a second
/// table.
void permute(BuiltinCall &C) {
  ByteRefs Bytes(C[0].Bytes);
  if (C.size() == 3)
    append_range(Bytes, C[2].Bytes);
  const Register All(C.Run, Bytes, C.Out.Bits);
  const unsigned Count = C.Variant ? BlockBits / All.Bits : All.count();
  for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane)
    C.Out.lanes(Lane).setLookedUp(
        All.lanes(Lane - (Lane % Count), Count),
        (C[1].u(Lane) >> (C.Variant && All.Bits == 64)) & (Count - 1));
}

/// Between floats and integers, by the types. The variant is a Rounding. A mask
/// form has (a, rest, mask), and perhaps a mode.
void convert(BuiltinCall &C) {
  const StringRef Name = C.Step.Name,
                  To = Name.substr(Name.find('2', Name.find("cvt")) + 1)
                           .ltrim('.');
  const bool ToFloat = To.starts_with("ps") || To.starts_with("pd"),
             FromInteger = Name.contains("qq2");
  const Rounding Mode = !C.Variant && C.size() % 2 == 0
                            ? modeOf(C.immediate(C.size() - 1))
                            : static_cast<Rounding>(C.Variant);
  if (ToFloat && Mode != Rounding::Nearest)
    return C.unsupported();
  const unsigned Count = std::min(C[0].count(), C.Out.count()),
                 Bits = C.Out.Bits;
  C.Out.clear();
  C.Out.lanes(0, Count).setEach([&](unsigned I) {
    return FromInteger ? toFloat(C[0].get(I, !Name.contains("uqq2")), Bits).Bits
           : ToFloat   ? C[0].f(I).resized(Bits).Bits
                       : toInteger(C[0].f(I), Mode, Bits, !To.starts_with("u"));
  });
  if (C.size() >= 3)
    applyMask(C.Out, C[1], C[2], Count);
}

void toHalves(BuiltinCall &C) {
  if (modeOf(C.immediate(1)) != Rounding::Nearest)
    return C.unsupported();
  C.Out.clear();
  C.Out.lanes(0, C[0].count()).setEach([&](unsigned I) {
    return C[0].f(I).resized(16);
  });
  if (C.size() == 4)
    applyMask(C.Out, C[2], C[3], C[0].count());
}

/// The variant is the narrowing. It has (a, rest, mask), or (p, a, mask).
void narrow(BuiltinCall &C) {
  const bool Stores = C.Out.Bytes.empty();
  const Register In = C[Stores];
  const StringRef Name = C.Step.Name;
  const unsigned Bits =
      8 << StringRef("bwd").find(Name[Name.find('.', Name.find("pmov")) + 2]);
  ByteRefs Bytes(In.count() * Bits / 8);
  const Register Narrow(C.Run, Bytes, Bits);
  Narrow.setEach([&](unsigned I) {
    return C.Variant
               ? applyFormula(static_cast<LaneOp>(C.Variant), In.lanes(I), Bits)
               : In.any(I);
  });
  for (unsigned Lane = 0; Stores && Lane < In.count(); ++Lane)
    C.Run.store(C[0].s() + (Lane * Bits / 8), Narrow.lanes(Lane), 1,
                isBitSet(C[2].any(), Lane));
  if (!Stores)
    applyMask(Narrow, C[1], C[2], In.count());
  C.Out.copy(Narrow);
}

Number isPicked(const Register &Mask, unsigned Lane) {
  return isLess(Mask.s(Lane), 0);
}

void loadBySigns(BuiltinCall &C) {
  for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane)
    C.Run.load(C[0].s() + (Lane * C.Out.laneSize()), C.Out.lanes(Lane), 1,
               isPicked(C[1], Lane));
  C.Out.setEach(
      [&](unsigned I) { return choose(isPicked(C[1], I), C.Out.any(I), 0); });
}

/// (p, mask, a), or with the variant (a, mask, p).
void storeBySigns(BuiltinCall &C) {
  const Register Value = C[C.Variant ? 0 : 2];
  for (unsigned Lane = 0; Lane < Value.count(); ++Lane)
    C.Run.store(C[C.Variant ? 2 : 0].s() + (Lane * Value.laneSize()),
                Value.lanes(Lane), 1, isPicked(C[1], Lane));
}

/// (rest, p, indices, mask, scale)
void gather(BuiltinCall &C) {
  C.Out.clear();
  for (unsigned Lane = 0;
       Lane < std::min(C.Out.count(), C[2].count()) && !C.Run.hasStopped();
       ++Lane) {
    const Register Out = C.Out.lanes(Lane);
    C.Run.load(C[1].s() + (C[2].s(Lane) * C.immediate(4)), Out, 1,
               isPicked(C[3], Lane));
    Out.setChoice(isPicked(C[3], Lane), Out, C[0].lanes(Lane));
  }
}

/// (p, mask, indices, a, scale)
void scatter(BuiltinCall &C) {
  for (unsigned Lane = 0; Lane < C[1].count() && !C.Run.hasStopped(); ++Lane)
    C.Run.store(C[0].s() + (C[2].s(Lane) * C.immediate(4)), C[3].lanes(Lane), 1,
                C[1].s(Lane));
}

/// (a, rest, mask). The variant says whether it expands.
void compress(BuiltinCall &C) {
  C.Out.copy(C[1]);
  Number Picked;
  for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane) {
    const Number Picks = C[2].s(Lane);
    const Register Out = C.Out.lanes(Lane);
    if (C.Variant) {
      Out.setLookedUp(C[0], Picked);
      Out.setChoice(Picks, Out, C[1].lanes(Lane));
    }
    for (unsigned To = Picked.least(); !C.Variant && To <= Picked.greatest();
         ++To)
      C.Out.lanes(To).setChoice(Picks & isEqual(Picked, To), C[0].lanes(Lane),
                                C.Out.lanes(To));
    Picked = Picked - Picks;
  }
}

void dotFloats(BuiltinCall &C) {
  const unsigned Fields = C.immediate(2), Count = BlockBits / C.Out.Bits;
  const auto Product = [&](unsigned I) {
    return (Fields >> (4 + (I % Count))) & 1 ? C[0].f(I) * C[1].f(I)
                                             : FloatNumber{0, C.Out.Bits};
  };
  C.Out.setEach([&](unsigned Lane) {
    const unsigned I = Lane - (Lane % Count);
    const FloatNumber Pair = Product(I) + Product(I + 1);
    return !((Fields >> (Lane % Count)) & 1)
               ? 0
               : (Count == 2 ? Pair : Pair + (Product(I + 2) + Product(I + 3)))
                     .Bits;
  });
}

void slidingSums(BuiltinCall &C) {
  C.Out.setEach([&](unsigned Lane) {
    const unsigned Block = Lane / 8, Fields = C.immediate(2) >> (3 * Block);
    Number Sum;
    for (unsigned At = 16 * Block; At < (16 * Block) + 4; ++At)
      Sum = Sum + magnitude(C[0].u(At + (Fields & 4) + (Lane % 8)) -
                            C[1].u(At + (4 * (Fields % 4))));
    return Sum;
  });
}

/// The variant is the size of the parts.
void dotSaturating(BuiltinCall &C) {
  const unsigned Parts = 32 / C.Variant;
  C.Out.setEach([&](unsigned Lane) {
    Number Sum = C[0].s(Lane);
    for (unsigned At = Lane * Parts; At < (Lane + 1) * Parts; ++At)
      Sum = Sum +
            (C[1].as(C.Variant).get(At, Parts == 2) * C[2].as(C.Variant).s(At));
    return saturated(Sum, 32, true);
  });
}

/// pdep, or with the variant pext.
void moveBits(BuiltinCall &C) {
  Number Sum, Picked;
  for (unsigned Bit = 0; Bit < C.Out.Bits; ++Bit) {
    const Number Picks = isBitSet(C[1].u(), Bit);
    Sum = Sum + choose(Picks,
                       wrapped(C[0].u() >> (C.Variant ? Bit : Picked), 1, false)
                           << (C.Variant ? Picked : Bit),
                       0);
    Picked = Picked - Picks;
  }
  C.Out.set(0, Sum);
}

Number lowBits(const Number &Value, const Number &Count) {
  return Value & ((Number(1) << lesser(Count, 64)) - 1);
}

/// The variant says whether only the low lane is worked on.
void estimate(BuiltinCall &C) {
  const StringRef Name = C.Step.Name;
  const std::string Function =
      (Twine(Name.contains("rcp") ? "x86.rcp" : "x86.rsqrt") +
       (Name.contains("14") ? "14" : ""))
          .str();
  C.Out.copy(C[0]);
  C.Out.lanes(0, C.Variant ? 1 : C.Out.count()).setEach([&](unsigned I) {
    return callLibrary(Function, C[0].f(I));
  });
  if (C.size() == 3)
    applyMask(C.Out, C[1], C[2], C.Out.count());
}

/// The variant has the outcomes.
void compareLowLanes(BuiltinCall &C) {
  C.Out.set(0, -compareFloats(C[0].f(), C[1].f(), C.Variant));
}

/// Each name stands for all that start with it, less their extension. The first
/// that fits counts.
constexpr BuiltinRow Rows[] = {
    {"psll", shiftAll, variantOf(ShiftLeftBy)},
    {"psrl", shiftAll, variantOf(ShiftRightUBy)},
    {"psra", shiftAll, variantOf(ShiftRightSBy)},
    {"pmovmskb", signMask},
    {"movmsk", signMask},
    {"vpermilvar", permute, 1},
    {"perm", permute},
    {"vpermi2var", permute},
    {"ptestz", testBits<false>, 1},
    {"ptestc", testBits<false>, 2},
    {"ptestnzc", testBits<false>, 3},
    {"vtestz", testBits<true>, 1},
    {"vtestc", testBits<true>, 2},
    {"vtestnzc", testBits<true>, 3},
    {"ktestz", testMasks},
    {"ktestc", testMasks, 1},
    {"maskload", loadBySigns},
    {"maskstore", storeBySigns},
    {"maskmov.dqu", storeBySigns, 1},
    {"gather.", gather},
    {"mask.gather", gather},
    {"mask.scatter", scatter},
    {"mask.compress", compress},
    {"mask.expand", compress, 1},
    {"mask.pmov.", narrow},
    {"mask.pmovs.", narrow, variantOf(NarrowS)},
    {"mask.pmovus.", narrow, variantOf(NarrowU)},
    {"mpsadbw", slidingSums},
    {"vpdpbusds", dotSaturating, 8},
    {"vpdpwssds", dotSaturating, 16},
    {"pmultishift",
     [](BuiltinCall &C) {
       C.Out.setEach([&](unsigned I) {
         const Number Word = C[1].as(64).u(I / 8);
         return (Word + (wrapped(Word, 8, false) << 64)) >> (C[0].u(I) & 63);
       });
     }},
    {"pclmulqdq",
     [](BuiltinCall &C) {
       for (unsigned I = 0; I < C.Out.count(); I += 2)
         setCarrylessProduct(C.Out.lanes(I, 2),
                             C[0].lanes(I + (C.immediate(2) & 1)),
                             C[1].lanes(I + ((C.immediate(2) >> 4) & 1)));
     }},
    {"crc32",
     [](BuiltinCall &C) {
       C.Out.set(0, stepCrc(C[0].as(32).u(), C[1], CastagnoliPolynomial));
     }},
    {"pdep", moveBits},
    {"pext", moveBits, 1},
    {"bzhi",
     [](BuiltinCall &C) { C.Out.set(0, lowBits(C[0].u(), C[1].as(8).u())); }},
    {"bextr",
     [](BuiltinCall &C) {
       C.Out.set(
           0, lowBits(C[0].u() >> lesser(C[1].as(8).u(), 64), C[1].as(8).u(1)));
     }},

    {"add.p", onEachLane, variantOf(FAdd)},
    {"sub.p", onEachLane, variantOf(FSub)},
    {"mul.p", onEachLane, variantOf(FMul)},
    {"div.p", onEachLane, variantOf(FDiv)},
    {"sqrt.p", onEachLane, variantOf(FSqrt)},
    {"cmp.p", onEachLane, variantOf(FCompare)},
    {"round.p", onEachLane, variantOf(FRound)},
    {"round.s",
     [](BuiltinCall &C) {
       C.Out.copy(C[0]);
       C.Out.set(0, C[1].f().rounded(modeOf(C.immediate(2))));
     }},
    {"mask.rndscale.p",
     [](BuiltinCall &C) {
       C.immediate(1) < 16 ? onLanes(C, FRound, C.Out.Bits, C.Out.count())
                           : C.unsupported();
       applyMask(C.Out, C[2], C[3], C.Out.count());
     }},
    {"mask.cmp.p",
     [](BuiltinCall &C) {
       C.Out.setEach([&](unsigned I) {
         return compare(C[0].f(I), C[1].f(I), C.immediate(2)) & C[3].s(I);
       });
     }},
    {"vfmadd.p",
     [](BuiltinCall &C) {
       if (!(C.immediate(3) & CurrentMode))
         return C.unsupported();
       C.Out.setEach([&](unsigned I) {
         return fusedMultiplyAdd(C[0].f(I), C[1].f(I), C[2].f(I));
       });
     }},
    {"dp", dotFloats},
    {"rcp.ss", estimate, 1},
    {"rsqrt.ss", estimate, 1},
    {"rcp.p", estimate},
    {"rsqrt.p", estimate},
    {"rcp14.p", estimate},
    {"rsqrt14.p", estimate},
    {"comieq", compareLowLanes, IfEqual},
    {"comineq", compareLowLanes, IfLess | IfGreater | IfUnordered},
    {"comilt", compareLowLanes, IfLess},
    {"comile", compareLowLanes, IfLess | IfEqual},
    {"comigt", compareLowLanes, IfGreater},
    {"comige", compareLowLanes, IfGreater | IfEqual},
    {"cvtsd2ss",
     [](BuiltinCall &C) {
       C.Out.copy(C[0]);
       C.Out.set(0, C[1].f().resized(32));
     }},
    {"cvtt", convert, variantOf(Rounding::TowardZero)},
    {"mask.cvttp", convert, variantOf(Rounding::TowardZero)},
    {"cvtsi", nullptr},
    {"cvtusi", nullptr},
    {"cvt", convert},
    {"mask.cvtp", convert},
    {"mask.cvtqq", convert},
    {"mask.cvtuqq", convert},
    {"vcvtps2ph", toHalves},
    {"mask.vcvtps2ph", toHalves},

    {"vzeroupper", doNothing},
    {"sfence", doNothing},
    {"lfence", doNothing},
    {"mfence", doNothing},
    {"pause", doNothing},
    {"emms", doNothing},
};

} // namespace

Builtin findX86Intrinsic(StringRef Name) {
  static const StringMap<int> InCatalog = [] {
    StringMap<int> Rows;
    for (const auto [Index, Row] : enumerate(catalog()))
      if (!Row.Call.empty() && Row.Meaning != Family::TestZero &&
          Row.Call.find("cvt") == std::string::npos)
        Rows[Row.Call] = Index;
    return Rows;
  }();
  if (const auto Found = InCatalog.find(Name); Found != InCatalog.end())
    return {byCatalog, Found->second};
  if (Name.starts_with("avx10") || Name.contains("fp16") ||
      Name.contains("bf16") || Name.ends_with("pi") || Name.contains("cvtpi"))
    return {};
  if (!Name.starts_with("pclmulqdq") && !Name.starts_with("vcvt"))
    Name = Name.split('.').second;
  if (Name.starts_with("ucomi"))
    Name = Name.drop_front();
  for (const BuiltinRow &Row : Rows)
    if (Name.starts_with(Row.Name))
      return {Row.Run, Row.Variant};
  return {};
}

} // namespace simdtidy::exact
