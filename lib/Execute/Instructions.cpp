// LLVM's instructions.
#include "Execute/BuiltinRows.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum Operator;

template <Operator Op> void arithmetic(BuiltinCall &C) {
  if (C.Out.Bits > 64)
    return calculateWide(C, Op);
  const Register A = C[0], B = C[1];
  C.Out.setEach(
      [&](unsigned Lane) { return applied(Op, A.any(Lane), B.any(Lane)); });
}

template <Operator Op> void signedArithmetic(BuiltinCall &C) {
  if (!(C.Run.IsStrict || C.Run.Open) || C.Out.Bits > 64 || C.Out.count() > 1)
    return arithmetic<Op>(C);
  const Number Exact = applied(Op, C[0].s(), C[1].s());
  if (C.Run.Open) {
    arithmetic<Op>(C);
    return C.Run.Open->noteExact(C.Out.s(), Exact);
  }

  if (Exact.isWithin(leastOf(C.Out.Bits, true), greatestOf(C.Out.Bits, true)))
    return C.Out.set(0, Exact);
  C.Run.fault(overflows(Exact, C.Out.Bits, true), {.What = "overflows"});
  arithmetic<Op>(C);
}

template <Operator Op> void logic(BuiltinCall &C) {
  C.Out.setLogic(Op, C[0], C[1]);
}

/// The variant says whether it is signed.
template <Operator Op> void divide(BuiltinCall &C) {
  if (C.Out.Bits > 64)
    return C.unsupported();
  C.Out.setEach([&](unsigned Lane) {
    const Number A = C[0].get(Lane, C.Variant), B = C[1].get(Lane, C.Variant);
    C.Run.noteSelector(B);
    if (const Number IsZero = isEqual(B, 0); IsZero != 0)
      C.Run.fault(IsZero, {.What = "divides by zero"});
    if (const Number IsTooLarge =
            isEqual(A, leastOf(C.Out.Bits, true)) & isEqual(B, -1);
        IsTooLarge != 0)
      C.Run.fault(IsTooLarge, {.What = "divides the least integer by -1"});
    return applied(Op, A, B);
  });
}

void shift(BuiltinCall &C) {
  const auto Op = static_cast<LaneOp>(C.Variant);
  const unsigned Bits = C.Out.Bits;
  if (Bits > 64)
    return calculateWide(C, Op == LaneOp::ShiftLeftBy ? ShiftLeft : ShiftRight,
                         Op == LaneOp::ShiftRightSBy);
  for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane) {
    const Number Count = C[1].u(Lane);
    const Register Out = C.Out.lanes(Lane);
    C.Run.noteSelector(Count);
    Out.setShifted(Op, C[0].lanes(Lane), Count);
    if (Count.greatest() >= Bits)
      Out.set(0,
              C.Run.definedUnless(~isLess(Count, Bits), Out.any(), Bits,
                                  C.Out.count() == 1 ? "shifts too far" : ""));
  }
}

void compareIntegers(BuiltinCall &C) {
  const auto Predicate = static_cast<CmpInst::Predicate>(C.Step.Numbers[0]);
  const bool IsEquality = CmpInst::isEquality(Predicate);
  if (C[0].Bits > 64 && (!IsEquality || C.Out.count() > 1))
    return C.unsupported();
  const auto Holds = [&](unsigned Lane) {
    if (C[0].Bits > 64) {
      Number All = -1;
      for (unsigned At = 0; At < C[0].Bytes.size(); ++At)
        All = All & isEqual(C[0].as(8).u(At), C[1].as(8).u(At));
      return All;
    }
    // Either reading tells equal lanes, so take the one that needs no wrap.
    const bool Signed =
        IsEquality ? C[0].any(Lane).least() < 0 : CmpInst::isSigned(Predicate);
    const Number A = C[0].get(Lane, Signed), B = C[1].get(Lane, Signed);
    if (IsEquality)
      return isEqual(A, B);
    return is_contained({CmpInst::ICMP_SLT, CmpInst::ICMP_ULT,
                         CmpInst::ICMP_SGE, CmpInst::ICMP_UGE},
                        Predicate)
               ? isLess(A, B)
               : isLess(B, A);
  };
  const bool Denies = IsEquality ? Predicate == CmpInst::ICMP_NE
                                 : CmpInst::isTrueWhenEqual(Predicate);
  C.Out.setEach(
      [&](unsigned Lane) { return Denies ? ~Holds(Lane) : Holds(Lane); });
}

void select(BuiltinCall &C) {
  const unsigned Each = C.Out.count() / C[0].count();
  for (unsigned At = 0; At < C[0].count(); ++At)
    C.Out.lanes(At * Each, Each)
        .setChoice(C[0].s(At), C[1].lanes(At * Each, Each),
                   C[2].lanes(At * Each, Each));
}

/// The variant says whether it is signed.
void resize(BuiltinCall &C) {
  const Register In = C[0];
  if (In.Bits <= 64 && C.Out.Bits <= 64)
    return C.Out.setEach([&](unsigned Lane) {
      return C.Out.Bits < In.Bits ? In.any(Lane) : In.get(Lane, C.Variant);
    });
  if (In.Bits % 8 != 0)
    return C.unsupported();
  for (unsigned Lane = 0; Lane < In.count(); ++Lane) {
    const Register Out = C.Out.lanes(Lane).as(8), From = In.lanes(Lane).as(8);
    Out.copy(From);
    for (unsigned At = From.count(); C.Variant && At < Out.count(); ++At)
      Out.set(At, From.s(From.count() - 1) >> 8);
  }
}

void floatToInteger(BuiltinCall &C) {
  C.Out.setEach([&](unsigned Lane) {
    const Number Whole = C[0].f(Lane).toInteger(Rounding::TowardZero);
    return C.Run.definedUnless(
        overflows(Whole, C.Out.Bits, C.Variant), Whole, C.Out.Bits,
        C.Out.count() == 1 ? "converts a float that does not fit" : "");
  });
}

template <class Function> void floats(BuiltinCall &C, Function Combine) {
  C.Out.setEach(
      [&](unsigned Lane) { return Combine(C[0].f(Lane), C.last().f(Lane)); });
}

void concatenate(BuiltinCall &C) {
  ByteRef *Into = C.Out.Bytes.begin();
  for (size_t Index = 0; Index < C.size(); ++Index)
    Into = std::ranges::copy(C[Index].Bytes, Into).out;
}

void address(BuiltinCall &C) {
  Number Sum = C[0].any() + C.Step.Numbers[0];
  for (size_t Index = 1; Index < C.size(); ++Index)
    Sum = Sum + (C[Index].s() * C.Step.Numbers[Index]);
  C.Out.set(0, Sum);
}

void allocateLocal(BuiltinCall &C) {
  if (C.Run.Open)
    return C.Out.set(0, C.Run.Open->addressOfLocal(C.Step.Object));
  if (const auto Count = C.Run.constant(C[0].u(), "the size of an array"))
    C.Out.set(0, C.Run.allocate(std::min(*Count * C.Step.Numbers[1], twoTo(60)),
                                C.Step.Numbers[0], /*IsOnStack=*/true));
}

/// The last operand is the address of the function, unless the step has a
/// target.
void call(BuiltinCall &C) {
  if (C.Run.Open)
    return C.unsupported();
  const Global *Target = C.Step.Target;
  if (!Target)
    if (const auto Address =
            C.Run.constant(C.last().u(), "the target of a call"))
      Target = C.Run.functionAt(*Address);
  if (!Target)
    return C.Run.stop(Execution::Unsupported,
                      "a call through a pointer whose target is not known");
  SmallVector<Register, 8> Arguments;
  std::deque<ByteRefs> Pointers;
  for (const auto [Index, Copied] : enumerate(C.Step.Numbers)) {
    Arguments.push_back(C[Index]);
    if (!Copied)
      continue;
    ByteRefs Bytes(Copied);
    const uint64_t Copy = C.Run.allocate(Copied, 64, /*IsOnStack=*/true);
    C.Run.load(C[Index].s(), {C.Run, Bytes, 8});
    C.Run.store(Copy, {C.Run, Bytes, 8});
    Arguments.back() = {C.Run, Pointers.emplace_back(8), 64};
    Arguments.back().set(0, Copy);
  }
  C.Run.call(Target, Arguments, C.Out);
}

void packBits(BuiltinCall &C) {
  const unsigned Bits = std::min(C[0].count(), 64U);
  C.Out.as(Bits).setEach([&](unsigned Word) {
    Number Sum;
    for (unsigned Bit = 0; Bit < Bits; ++Bit)
      Sum = Sum + choose(C[0].s((Word * Bits) + Bit), twoTo(Bit), 0);
    return Sum;
  });
}

/// Finds a truth again in what packBits made.
Number bitOf(Number Word, unsigned Bit) {
  const auto Owns = [&](const Number &Part) {
    return (Part.bounds().Unknown >> Bit) & 1;
  };
  const auto Maybe = [](const Number &Part) {
    return Part.bounds().Unknown | Part.bounds().Ones;
  };
  while (Word.op() == Add && Owns(Word) &&
         !(Maybe(Word.operand(0)) & Maybe(Word.operand(1))))
    Word = Word.operand(Owns(Word.operand(1)));
  return isBitSet(Word, Bit);
}

void unpackBits(BuiltinCall &C) {
  const unsigned Bits = std::min(C.Out.count(), 64U);
  C.Out.setEach([&](unsigned Bit) {
    return bitOf(C[0].as(Bits).any(Bit / Bits), Bit % Bits);
  });
}

void freeze(BuiltinCall &C) {
  for (auto [Out, In] : zip(C.Out.Bytes, C[0].Bytes))
    Out = In == UndefinedRef ? byteOf(C.Run.junkByte(), 0) : In;
}

constexpr BuiltinRow Rows[] = {
    {"add", arithmetic<Add>},
    {"sub", arithmetic<Subtract>},
    {"mul", arithmetic<Multiply>},
    {"add.nsw", signedArithmetic<Add>},
    {"sub.nsw", signedArithmetic<Subtract>},
    {"mul.nsw", signedArithmetic<Multiply>},
    {"and", logic<And>},
    {"or", logic<Or>},
    {"xor", logic<Xor>},
    {"udiv", divide<Divide>},
    {"sdiv", divide<Divide>, 1},
    {"urem", divide<Remainder>},
    {"srem", divide<Remainder>, 1},
    {"shl", shift, variantOf(LaneOp::ShiftLeftBy)},
    {"lshr", shift, variantOf(LaneOp::ShiftRightUBy)},
    {"ashr", shift, variantOf(LaneOp::ShiftRightSBy)},
    {"icmp", compareIntegers},
    {"select", select},
    {"trunc", resize},
    {"zext", resize},
    {"sext", resize, 1},
    {"inttoptr", resize},
    {"ptrtoint",
     [](BuiltinCall &C) {
       C.Run.Outcome.SeesAddresses |= areaOf(C[0].any().least()) < FirstOwnArea;
       resize(C);
     }},
    {"fadd", [](BuiltinCall &C) { floats(C, std::plus()); }},
    {"fsub", [](BuiltinCall &C) { floats(C, std::minus()); }},
    {"fmul", [](BuiltinCall &C) { floats(C, std::multiplies()); }},
    {"fdiv", [](BuiltinCall &C) { floats(C, std::divides()); }},
    {"fneg",
     [](BuiltinCall &C) { floats(C, [](auto A, auto) { return -A; }); }},
    {"fcmp",
     [](BuiltinCall &C) {
       floats(C, [&](auto A, auto B) {
         return compareFloats(A, B, C.Step.Numbers[0]);
       });
     }},
    {"fpext",
     [](BuiltinCall &C) {
       floats(C, [&](auto A, auto) { return A.resized(C.Out.Bits); });
     }},
    {"fptrunc",
     [](BuiltinCall &C) {
       floats(C, [&](auto A, auto) { return A.resized(C.Out.Bits); });
     }},
    {"fptoui", floatToInteger},
    {"fptosi", floatToInteger, 1},
    {"uitofp",
     [](BuiltinCall &C) {
       C.Out.setEach(
           [&](unsigned I) { return toFloat(C[0].u(I), C.Out.Bits); });
     }},
    {"sitofp",
     [](BuiltinCall &C) {
       C.Out.setEach(
           [&](unsigned I) { return toFloat(C[0].s(I), C.Out.Bits); });
     }},
    {"concat", concatenate},
    {"pack", packBits},
    {"unpack", unpackBits},
    {"freeze", freeze},
    {"extractelement",
     [](BuiltinCall &C) {
       C.Run.fault(
           ~isLess(C[1].u(), C[0].count()),
           {.Is = RunFault::OutOfBounds, .What = "reads a lane past the last"});
       C.Out.setLookedUp(C[0], lesser(C[1].u(), C[0].count() - 1));
     }},
    {"insertelement",
     [](BuiltinCall &C) {
       for (unsigned Lane = 0; Lane < C.Out.count(); ++Lane)
         C.Out.lanes(Lane).setChoice(isEqual(C[2].u(), Lane), C[1],
                                     C[0].lanes(Lane));
     }},
    {"getelementptr", address},
    {"global",
     [](BuiltinCall &C) {
       C.Out.set(0, C.Run.Open ? C.Run.Open->addressOfGlobal(*C.Step.Target)
                               : Number(C.Run.addressOfGlobal(C.Step.Target)));
     }},
    {"alloca", allocateLocal},
    {"load",
     [](BuiltinCall &C) { C.Run.load(C[0].s(), C.Out, C.Step.Numbers[0]); }},
    {"store",
     [](BuiltinCall &C) { C.Run.store(C[1].s(), C[0], C.Step.Numbers[0]); }},
    {"call", call},
    {"fence", doNothing},
    // A reference may take its plain path. The function's other paths would go
    // unseen.
    {"cpuid",
     [](BuiltinCall &C) { C.Run.IsStrict ? C.Out.clear() : C.unsupported(); }},
};

} // namespace

Builtin findInstruction(StringRef Opcode) { return findRow(Rows, Opcode); }

Builtin unsupportedStep() {
  return {[](BuiltinCall &C) { C.unsupported(); }};
}

} // namespace simdtidy::exact
