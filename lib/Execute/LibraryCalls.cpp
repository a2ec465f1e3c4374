// LLVM's portable intrinsics, and the C library.
#include "Execute/BuiltinRows.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum LaneOp;

constexpr unsigned HeapAlignment = 16;

/// Floats go through it unread, so a copy keeps their bits.
void copyMemory(BuiltinCall &C) {
  const std::optional<Wide> Size =
      C.Run.constant(C[2].u(), "the length of a copy");
  if (Size > C.Run.MostSteps)
    return C.Run.stop(Execution::TooLong);
  ByteRefs Bytes(Size.value_or(0));
  C.Run.load(C[1].s(), {C.Run, Bytes, 8});
  if (!C.Run.hasStopped())
    C.Run.store(C[0].s(), {C.Run, Bytes, 8});
  C.Run.charge(Bytes.size() / 8);
  C.Out.copy(C[0]);
}

void fillMemory(BuiltinCall &C) {
  const std::optional<Wide> Size =
      C.Run.constant(C[2].u(), "the length of a memset");
  if (Size > C.Run.MostSteps)
    return C.Run.stop(Execution::TooLong);
  ByteRefs Bytes(Size.value_or(0), C[1].Bytes[0]);
  C.Run.store(C[0].s(), {C.Run, Bytes, 8});
  C.Run.charge(Bytes.size() / 8);
  C.Out.copy(C[0]);
}

void compareMemory(BuiltinCall &C) {
  const std::optional<Wide> Size =
      C.Run.constant(C[2].u(), "the length of a memcmp");
  if (Size > C.Run.MostSteps)
    return C.Run.stop(Execution::TooLong);
  ByteRefs Left(Size.value_or(0)), Right(Left.size());
  const Register A(C.Run, Left, 8), B(C.Run, Right, 8);
  C.Run.load(C[0].s(), A);
  C.Run.load(C[1].s(), B);
  Number Order;
  for (unsigned At = A.count(); At-- > 0 && !C.Run.hasStopped();)
    Order = choose(isEqual(A.u(At), B.u(At)), Order, A.u(At) - B.u(At));
  C.Run.charge(A.count());
  C.Out.set(0, Order);
}

uint64_t allocate(BuiltinCall &C, const Number &Size, const Number &Alignment) {
  const auto Of = [&](const Number &Value) {
    return std::min(
        C.Run.constant(Value, "the size of an allocation").value_or(0),
        twoTo(30));
  };
  return C.Run.allocate(Of(Size), Of(Alignment), /*IsOnStack=*/false);
}

void allocateZeros(BuiltinCall &C) {
  const Number Size = lesser(C[0].u(), twoTo(30)) * lesser(C[1].u(), twoTo(30));
  C.Out.set(0, allocate(C, Size, HeapAlignment));
  ByteRefs Zeros(C.Run.hasStopped() ? 0 : Size.value());
  C.Run.store(C.Out.s(), {C.Run, Zeros, 8});
}

/// The mask is the operand before last. An expanding load reads only as many
/// lanes as it has set.
template <bool Expands> void loadMasked(BuiltinCall &C) {
  const Register Mask = C[C.size() - 2];
  Number Address = C[0].s();
  for (unsigned Lane = 0; Lane < C.Out.count() && !C.Run.hasStopped(); ++Lane) {
    const Register Out = C.Out.lanes(Lane);
    C.Run.load(Address, Out, Lane ? 1 : C.Step.Numbers[0], Mask.s(Lane));
    Out.setChoice(Mask.s(Lane), Out, C.last().lanes(Lane));
    Address = Address + choose(Expands ? Mask.s(Lane) : -1, Out.laneSize(), 0);
  }
}

template <bool Compresses> void storeMasked(BuiltinCall &C) {
  Number Address = C[1].s();
  for (unsigned Lane = 0; Lane < C[0].count() && !C.Run.hasStopped(); ++Lane) {
    C.Run.store(Address, C[0].lanes(Lane), Lane ? 1 : C.Step.Numbers[0],
                C.last().s(Lane));
    Address = Address +
              choose(Compresses ? C.last().s(Lane) : -1, C[0].laneSize(), 0);
  }
}

void reduce(BuiltinCall &C) {
  C.Out.copy(C[0]);
  for (unsigned Lane = 1; Lane < C[0].count(); ++Lane)
    C.Out.set(0, applyFormula(static_cast<LaneOp>(C.Variant),
                              {C.Out, C[0].lanes(Lane)}, C.Out.Bits));
}

template <class Function> void reduceFloats(BuiltinCall &C, Function Combine) {
  FloatNumber Total = C[0].f();
  for (unsigned Lane = C.size() == 1; Lane < C.last().count(); ++Lane)
    Total = Combine(Total, C.last().f(Lane));
  C.Out.set(0, Total);
}

/// The variant says whether it is signed. The flag follows the result.
template <Operator Op> void withOverflow(BuiltinCall &C) {
  const unsigned Bits = C[0].Bits;
  if (C[0].count() > 1 || Bits > 64)
    return C.unsupported();
  const Number A = C[0].get(0, C.Variant), B = C[1].get(0, C.Variant);
  const bool IsTooWide = Op == Operator::Multiply && !C.Variant && Bits == 64;
  C.Out.as(Bits).set(0, applied(Op, C[0].any(), C[1].any()));
  C.Out.as(8).set(C[0].laneSize(),
                  IsTooWide ? ~isEqual(B, 0) & isLess(Number(UINT64_MAX) / B, A)
                            : overflows(applied(Op, A, B), Bits, C.Variant));
}

template <bool IsLeading> void countZeros(BuiltinCall &C) {
  C.Out.setEach([&](unsigned Lane) {
    const Number Value = C[0].u(Lane);
    Number Count =
        IsLeading ? countLeadingZeros(Value, C.Out.Bits) : C.Out.Bits;
    for (unsigned Bit = C.Out.Bits; !IsLeading && Bit-- > 0;)
      Count = choose(isBitSet(Value, Bit), Bit, Count);
    return C.Run.definedUnless(isEqual(Value, 0) & C[1].s(), Count, C.Out.Bits,
                               "counts the zeros of zero");
  });
}

void absolute(BuiltinCall &C) {
  // C's abs of the least integer overflows.
  if (C.Run.IsStrict && C.Out.count() == 1 && (C.size() == 1 || C[1].s() != 0))
    C.Run.fault(isEqual(C[0].s(), leastOf(C.Out.Bits, true)),
                {.What = "overflows"});
  C.lanewise(Abs);
}

void roundFloats(BuiltinCall &C) {
  eachFloat(C, [&](auto A, auto) {
    return A.rounded(static_cast<Rounding>(C.Variant));
  });
}

void roundToInteger(BuiltinCall &C) {
  eachFloat(C, [&](auto A, auto) {
    const Number Whole = A.toInteger(static_cast<Rounding>(C.Variant));
    return C.Run.definedUnless(overflows(Whole, C.Out.Bits, true), Whole,
                               C.Out.Bits, "rounds a float that does not fit");
  });
}

/// The variant says whether it is the greater.
template <bool NaNSpreads> void pickFloats(BuiltinCall &C) {
  eachFloat(C, [&](auto A, auto B) {
    return pickFloat(A, B, C.Variant, NaNSpreads);
  });
}

template <bool NaNSpreads> void pickAmongFloats(BuiltinCall &C) {
  reduceFloats(C, [&](auto A, auto B) {
    return pickFloat(A, B, C.Variant, NaNSpreads);
  });
}

void classify(BuiltinCall &C) {
  const unsigned Wanted = C.immediate(1);
  C.Out.setEach([&](unsigned Lane) {
    const FloatNumber A = C[0].f(Lane);
    const Number Size = A.absolute().Bits,
                 Infinity = FloatNumber::of(INFINITY, A.Size).Bits;
    const auto Of = [&](unsigned Negative, unsigned Positive) {
      return choose(A.isNegative(), -Wide{(Wanted & Negative) != 0},
                    -Wide{(Wanted & Positive) != 0});
    };
    return choose(A.isNaN(), -Wide{(Wanted & fcNan) != 0},
                  choose(isEqual(Size, Infinity), Of(fcNegInf, fcPosInf),
                         choose(isEqual(Size, 0), Of(fcNegZero, fcPosZero),
                                choose(isLess(Size, Infinity & -Infinity),
                                       Of(fcNegSubnormal, fcPosSubnormal),
                                       Of(fcNegNormal, fcPosNormal)))));
  });
}

void multiplyAdd(BuiltinCall &C) {
  C.Out.setEach([&](unsigned I) {
    return fusedMultiplyAdd(C[0].f(I), C[1].f(I), C[2].f(I));
  });
}

void reverseBits(BuiltinCall &C) {
  C.Out.setEach([&](unsigned Lane) {
    Number Sum;
    for (unsigned Bit = 0; Bit < C.Out.Bits; ++Bit)
      Sum = Sum + (wrapped(C[0].any(Lane) >> Bit, 1, false)
                   << (C.Out.Bits - 1 - Bit));
    return Sum;
  });
}

/// The guard of a function's static variable. The variant is what it becomes.
void guardStatic(BuiltinCall &C) {
  ByteRefs Flag = {1};
  const Register Held(C.Run, Flag, 8);
  C.Variant ? C.Run.store(C[0].s(), Held) : C.Run.load(C[0].s(), Held);
  C.Out.setEach([&](unsigned) { return -isEqual(Held.u(), 0); });
}

void noteReadable(BuiltinCall &C) {
  const auto First = C.Run.constant(C[0].u(), "the start of readable()"),
             Size = C.Run.constant(C[1].s(), "the length of readable()");
  if (First && Size)
    C.Run.Outcome.Readable.emplace_back(*First, *First + *Size);
  C.Out.set(0, 1);
}

void copyFirst(BuiltinCall &C) { C.Out.copy(C[0]); }

constexpr BuiltinRow Rows[] = {
    {"memcpy", copyMemory},
    {"memcpy.inline", copyMemory},
    {"memmove", copyMemory},
    {"memset", fillMemory},
    {"memcmp", compareMemory},
    {"malloc",
     [](BuiltinCall &C) {
       C.Out.set(0, allocate(C, C[0].u(), HeapAlignment));
     }},
    {"calloc", allocateZeros},
    {"memalign",
     [](BuiltinCall &C) { C.Out.set(0, allocate(C, C[1].u(), C[0].u())); }},
    {"posix_memalign",
     [](BuiltinCall &C) {
       ByteRefs Bytes(8);
       Register(C.Run, Bytes, 64).set(0, allocate(C, C[2].u(), C[1].u()));
       C.Run.store(C[0].s(), {C.Run, Bytes, 64});
       C.Out.clear();
     }},
    {"free", doNothing},
    {"__cxa_guard_acquire", guardStatic},
    {"__cxa_guard_release", guardStatic, 1},
    {"__cxa_atexit", doNothing},
    {"__simd_tidy_readable", noteReadable},
    {"assume", [](BuiltinCall &C) { C.Run.assume(C[0].s()); }},
    {"prefetch", doNothing},
    {"lifetime.start", doNothing},
    {"lifetime.end", doNothing},
    {"stacksave", doNothing},
    {"stackrestore", doNothing},
    {"invariant.start", doNothing},
    {"experimental.noalias.scope.decl", doNothing},
    {"is.constant", doNothing},
    {"expect", copyFirst},
    {"expect.with.probability", copyFirst},
    {"threadlocal.address", copyFirst},
    {"ptrmask",
     [](BuiltinCall &C) {
       C.Run.Outcome.SeesAddresses = true;
       C.lanewise(And);
     }},
    {"masked.load", loadMasked<false>},
    {"masked.expandload", loadMasked<true>},
    {"masked.store", storeMasked<false>},
    {"masked.compressstore", storeMasked<true>},

    {"abs", absolute},
    {"smin", byFormula, variantOf(MinS)},
    {"smax", byFormula, variantOf(MaxS)},
    {"umin", byFormula, variantOf(MinU)},
    {"umax", byFormula, variantOf(MaxU)},
    {"sadd.sat", byFormula, variantOf(AddSatS)},
    {"uadd.sat", byFormula, variantOf(AddSatU)},
    {"ssub.sat", byFormula, variantOf(SubSatS)},
    {"usub.sat", byFormula, variantOf(SubSatU)},
    {"ctpop", byFormula, variantOf(CountOnes)},
    {"fshl", byFormula, variantOf(FunnelLeftBy)},
    {"fshr",
     [](BuiltinCall &C) {
       C.Out.setEach([&](unsigned I) {
         return applyFormula(FunnelRightBy,
                             {C[1].lanes(I), C[0].lanes(I), C[2].lanes(I)},
                             C.Out.Bits);
       });
     }},
    {"ctlz", countZeros<true>},
    {"cttz", countZeros<false>},
    {"bitreverse", reverseBits},
    {"bswap",
     [](BuiltinCall &C) {
       for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane)
         std::ranges::reverse_copy(C[0].lanes(Lane).Bytes,
                                   C.Out.lanes(Lane).Bytes.begin());
     }},
    {"uadd.with.overflow", withOverflow<Operator::Add>},
    {"sadd.with.overflow", withOverflow<Operator::Add>, 1},
    {"usub.with.overflow", withOverflow<Operator::Subtract>},
    {"ssub.with.overflow", withOverflow<Operator::Subtract>, 1},
    {"umul.with.overflow", withOverflow<Operator::Multiply>},
    {"smul.with.overflow", withOverflow<Operator::Multiply>, 1},
    {"vector.reduce.add", reduce, variantOf(Add)},
    {"vector.reduce.mul", reduce, variantOf(Mul)},
    {"vector.reduce.and", reduce, variantOf(And)},
    {"vector.reduce.or", reduce, variantOf(Or)},
    {"vector.reduce.xor", reduce, variantOf(Xor)},
    {"vector.reduce.smin", reduce, variantOf(MinS)},
    {"vector.reduce.smax", reduce, variantOf(MaxS)},
    {"vector.reduce.umin", reduce, variantOf(MinU)},
    {"vector.reduce.umax", reduce, variantOf(MaxU)},

    {"vector.reduce.fadd",
     [](BuiltinCall &C) { reduceFloats(C, std::plus()); }},
    {"vector.reduce.fmul",
     [](BuiltinCall &C) { reduceFloats(C, std::multiplies()); }},
    {"vector.reduce.fmin", pickAmongFloats<false>},
    {"vector.reduce.fmax", pickAmongFloats<false>, 1},
    {"vector.reduce.fminimum", pickAmongFloats<true>},
    {"vector.reduce.fmaximum", pickAmongFloats<true>, 1},
    {"minnum", pickFloats<false>},
    {"maxnum", pickFloats<false>, 1},
    {"minimum", pickFloats<true>},
    {"maximum", pickFloats<true>, 1},
    {"fabs",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return A.absolute(); });
     }},
    {"sqrt",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto) { return A.root(); });
     }},
    {"copysign",
     [](BuiltinCall &C) {
       eachFloat(C, [](auto A, auto B) {
         return choose(B.isNegative(), -A.absolute(), A.absolute());
       });
     }},
    {"fma", multiplyAdd},
    {"fmuladd",
     [](BuiltinCall &C) {
       C.Out.setEach(
           [&](unsigned I) { return (C[0].f(I) * C[1].f(I)) + C[2].f(I); });
     }},
    {"is.fpclass", classify},
    {"floor", roundFloats, variantOf(Rounding::Down)},
    {"ceil", roundFloats, variantOf(Rounding::Up)},
    {"trunc", roundFloats, variantOf(Rounding::TowardZero)},
    {"round", roundFloats, variantOf(Rounding::NearestAway)},
    {"rint", roundFloats},
    {"lrint", roundToInteger},
    {"lround", roundToInteger, variantOf(Rounding::NearestAway)},
    {"fptoui.sat",
     [](BuiltinCall &C) {
       eachFloat(C, [&](auto A, auto) {
         return toSaturatedInteger(A, Rounding::TowardZero, C.Out.Bits, false);
       });
     }},
    {"fptosi.sat",
     [](BuiltinCall &C) {
       eachFloat(C, [&](auto A, auto) {
         return toSaturatedInteger(A, Rounding::TowardZero, C.Out.Bits, true);
       });
     }},
};

constexpr std::pair<StringRef, StringRef> OtherNames[] = {
    {"labs", "abs"},     {"llabs", "abs"},      {"fmin", "minnum"},
    {"fmax", "maxnum"},  {"nearbyint", "rint"}, {"roundeven", "rint"},
    {"llrint", "lrint"}, {"llround", "lround"}, {"aligned_alloc", "memalign"},
    {"_Znwm", "malloc"}, {"_Znam", "malloc"},   {"_ZdlPv", "free"},
    {"_ZdaPv", "free"},  {"_ZdlPvm", "free"},   {"_ZdaPvm", "free"}};

void callOpaque(BuiltinCall &C) {
  const StringRef Name = libraryFunctions()[C.Variant].Name;
  eachFloat(C, [&](auto A, auto B) {
    return callLibrary(Name, A, C.size() > 1 ? B.Bits : 0);
  });
}

} // namespace

Builtin findFunction(StringRef Name) {
  Name.consume_front("llvm.");
  for (const auto &[Other, Usual] : OtherNames)
    if (Name == Other)
      Name = Usual;
  for (const auto [Index, Row] : enumerate(libraryFunctions()))
    if (Row.Name == Name)
      return {callOpaque, static_cast<int>(Index)};
  return findRow(Rows, Name);
}

} // namespace simdtidy::exact
