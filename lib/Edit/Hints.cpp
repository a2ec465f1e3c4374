// Names for temporaries, after the call that makes each.
#include "Edit/Draft.h"

using namespace llvm;

namespace simdtidy::source {

static StringRef hintForOperation(const Intrinsic &Row) {
  switch (Row.Op) {
  case LaneOp::Add:
  case LaneOp::AddSatS:
  case LaneOp::AddSatU:
  case LaneOp::FAdd:
  case LaneOp::SumAbsDiff:
    return "sum";
  case LaneOp::Sub:
  case LaneOp::SubSatS:
  case LaneOp::SubSatU:
  case LaneOp::FSub:
    return "diff";
  case LaneOp::Mul:
  case LaneOp::FMul:
    return "product";
  case LaneOp::MinS:
  case LaneOp::MinU:
  case LaneOp::FMin:
    return "least";
  case LaneOp::MaxS:
  case LaneOp::MaxU:
  case LaneOp::FMax:
    return "greatest";
  case LaneOp::And:
  case LaneOp::AndNot:
    return "masked";
  case LaneOp::Or:
    return "merged";
  case LaneOp::ShiftLeft:
  case LaneOp::ShiftRightU:
  case LaneOp::ShiftRightS:
    return "shifted";
  default:
    return "lanes";
  }
}

StringRef hintForCall(const Intrinsic &Row) {
  switch (Row.Meaning) {
  case Family::UnpackLow:
    return "lo";
  case Family::UnpackHigh:
    return "hi";
  case Family::Blend:
  case Family::BlendByMask:
  case Family::MoveScalar:
    return "blended";
  case Family::Pack:
  case Family::Truncate:
    return "packed";
  case Family::ZeroExtend:
  case Family::SignExtend:
    return "wide";
  case Family::ShiftBytesLeft:
  case Family::ShiftBytesRight:
  case Family::AlignBytes:
  case Family::AlignElements:
    return "shifted";
  case Family::Extract:
    return Row.Result.isVector() ? "part" : "lane";
  case Family::Load:
  case Family::LoadBroadcast:
  case Family::LoadElement:
    return "loaded";
  default:
    return Row.Op == LaneOp::None ? "shuffled" : hintForOperation(Row);
  }
}

} // namespace simdtidy::source
