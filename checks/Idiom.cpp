// simd-idiom: the fix changes the arithmetic itself.
#include "checks/Check.h"
#include "checks/Wording.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {

/// What the row is for, in a reader's words; empty if its name says it all.
static StringRef ideaOf(const Intrinsic &Row) {
  using enum LaneOp;
  static const std::pair<std::vector<LaneOp>, StringRef> Ideas[] = {
      {{Select}, "a choice by the sign"},
      {{AddSatS, AddSatU}, "an add that saturates"},
      {{SubSatS, SubSatU}, "a subtraction that saturates"},
      {{Mul}, "a scaling of each lane"},
      {{MulHighS, MulHighU}, "the high half of a product"},
      {{MulHighRound}, "a scaling that rounds"},
      {{MulWideS, MulWideU}, "a widening multiply"},
      {{MulAddWords, MulAddBytes}, "a widening multiply and add"},
      {{SumAbsDiff}, "a sum of bytes or their distances"},
      {{MinPosition}, "the least of eight words"},
      {{MinS, MinU}, "the lesser of two lanes"},
      {{MaxS, MaxU}, "the greater of two lanes"},
      {{Average}, "a rounded average"},
      {{Abs}, "an absolute value"},
      {{ApplySign}, "a negation by the sign"},
      {{Equal, NotEqual, GreaterS, GreaterU, AtLeastS, AtLeastU, SharesBits},
       "this comparison"},
      {{Ternary}, "logic on three values"},
      {{DotBytes, DotWords}, "a dot product with its sum"},
      {{CountOnes}, "a count of bits"},
      {{Affine}, "a linear map of each byte's bits"},
      {{FunnelLeft, FunnelRight, FunnelLeftBy, FunnelRightBy},
       "a shift that fills from another value"},
      {{RotateLeft, RotateRight}, "a rotation"},
      {{ShiftLeftBy, ShiftRightUBy, ShiftRightSBy},
       "a shift of each lane by its own count"},
      {{RotateLeftBy, RotateRightBy},
       "a rotation of each lane by its own count"},
      {{NarrowS, NarrowSU, NarrowU}, "a clamp and a narrowing"},
      {{FMin}, "the lesser of two floats"},
      {{FMax}, "the greater of two floats"},
  };
  if (Row.Mask != Masking::None)
    return "a step on chosen lanes";
  switch (Row.Meaning) {
  case Family::AddSub:
  case Family::FusedAddSub:
    return "subtracting and adding in turn";
  case Family::ShuffleBytes:
    return "a function of four bits";
  case Family::TestZero:
    return "a test of all bits";
  case Family::SignMask:
    return "gathering the signs";
  default:
    for (const auto &[Ops, Text] : Ideas)
      if (is_contained(Ops, Row.Op))
        return Text;
    return "";
  }
}

/// The step that the advice is about; null if it only removes some.
static const Node *keyStepOf(const Advice &A) {
  const auto StandsOut = [](const Node *N) {
    return N && !N->Row->isLanguage() && !isPlainOperator(N) &&
           (!has(N->Row->Op, trait::Shifts) || N->Row->Mask != Masking::None);
  };
  const Node *Key = nullptr;
  for (const Node *New : stepsOf(A.After))
    if (roleOf(A.After, *New) == Role::Arithmetic &&
        !hasOperationOf(*New, A.Before) && (StandsOut(New) || !StandsOut(Key)))
      Key = New;
  return Key;
}

static std::string messageOf(const Advice &A, StringRef Prefix) {
  const Node *Key = keyStepOf(A);
  if (!Key || ideaOf(*Key->Row).empty())
    return summariseSteps(A, Prefix);
  const size_t Old = namedSteps(A.Before).size(),
               New = namedSteps(A.After).size();
  return formatv("{0} is {1}: {2} step{3} can be {4}", ideaOf(*Key->Row),
                 nameOfStep(A.After, *Key, Prefix), spellNumber(Old),
                 Old == 1 ? "" : "s", New < Old ? spellNumber(New) : "cheaper");
}

/// The fact about the new code that a reader may not have at hand; empty if
/// there is none.
static StringRef reasonFor(const Advice &A) {
  using enum LaneOp;
  static const std::pair<std::vector<LaneOp>, StringRef> Reasons[] = {
      {{Average}, "a rounded average is (a + b + 1) >> 1, with no overflow"},
      {{MulHighRound}, "mulhrs gives (a * b + 0x4000) >> 15"},
      {{MulHighS, MulHighU},
       "the high half of a product by 1 << k is a shift right by 16 - k"},
      {{MulAddWords, MulAddBytes},
       "madd multiplies each pair of neighbours by two weights, and adds the "
       "two"},
      {{SumAbsDiff},
       "sad adds up the distances of eight bytes, which from zero are the "
       "bytes themselves"},
      {{SubSatU}, "a subtraction that saturates gives max(a, b) - b"},
      {{ApplySign},
       "sign keeps, clears or negates a lane as the other is above, at or "
       "below zero"},
      {{MinPosition},
       "minpos finds the least unsigned word, and flipping bits gives the "
       "other orders"},
      {{Affine},
       "each bit of the result is the xor of those bits that a row of the "
       "matrix picks"}};
  const Node *Key = keyStepOf(A);
  for (const Node *Step : reverse(stepsOf(A.After)))
    for (const auto &[Ops, Text] : Reasons)
      if (is_contained(Ops, Step->Row->Op))
        return Text;
  if (Key && any_of(stepsOf(A.Before), [&](const Node *Old) {
        return Old->Row->Op == Key->Row->Op &&
               Old->Row->Element > Key->Row->Element;
      }))
    return "the values fit in the narrower lanes";
  return "";
}

/// There is no lane map: the message says more than the old arithmetic would.
static Description describe(const Advice &A, const SourceNames &Names) {
  Description Text{messageOf(A, Names.Prefix)};
  if (const StringRef Why = reasonFor(A); !Why.empty())
    Text.Notes.push_back(("this holds because " + Why).str());
  for (const InputFact &Fact : A.RestsOn) {
    const std::string Name = Names.Of(Fact.Origin);
    Text.Notes.push_back(formatv(
        "this rests on a fact: each {0}-bit lane of {1} {2}", 8 * Fact.LaneSize,
        Name.empty() ? "an operand" : Name, Fact.Predicate));
  }
  return Text;
}

static bool covers(const Rewrite &R) { return R.IsSynthesised; }

const FixCheck IdiomCheck{covers, describe};

} // namespace simdtidy
