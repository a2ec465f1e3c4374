#include "Advise/Ideas.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// For the operations from First to Last.
struct Idea {
  LaneOp First, Last;
  StringLiteral Text;
};

constexpr Idea Ideas[] = {
    {Select, Select, "a choice by the sign"},
    {AddSatS, AddSatU, "an add that saturates"},
    {SubSatS, SubSatU, "a subtraction that saturates"},
    {Mul, Mul, "a scaling of each lane"},
    {MulHighS, MulHighU, "the high half of a product"},
    {MulHighRound, MulHighRound, "a scaling that rounds"},
    {MulWideS, MulWideU, "a widening multiply"},
    {MulAddWords, MulAddBytes, "a widening multiply and add"},
    {SumAbsDiff, SumAbsDiff, "a sum of bytes or their distances"},
    {MinPosition, MinPosition, "the least of eight words"},
    {MinS, MinU, "the lesser of two lanes"},
    {MaxS, MaxU, "the greater of two lanes"},
    {Average, Average, "a rounded average"},
    {Abs, Abs, "an absolute value"},
    {ApplySign, ApplySign, "a negation by the sign"},
    {Equal, SharesBits, "this comparison"},
    {Ternary, Ternary, "logic on three values"},
    {DotBytes, DotWords, "a dot product with its sum"},
    {CountOnes, CountOnes, "a count of bits"},
    {Affine, Affine, "a linear map of each byte's bits"},
    {FunnelLeft, FunnelRightBy, "a shift that fills from another value"},
    {RotateLeft, RotateRight, "a rotation"},
    {ShiftLeftBy, ShiftRightSBy, "a shift of each lane by its own count"},
    {RotateLeftBy, RotateRightBy, "a rotation of each lane by its own count"},
    {NarrowS, NarrowU, "a clamp and a narrowing"},
    {FMin, FMin, "the lesser of two floats"},
    {FMax, FMax, "the greater of two floats"},
};

} // namespace

StringRef ideaOf(const Intrinsic &Row) {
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
    for (const auto &[First, Last, Text] : Ideas)
      if (Row.Op >= First && Row.Op <= Last)
        return Text;
    return "";
  }
}

} // namespace simdtidy
