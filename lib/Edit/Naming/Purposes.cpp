#include "Edit/Naming/Purposes.h"
#include "Graph/Meaning.h"
#include "Graph/Roles.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSwitch.h"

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
  case LaneOp::MulHighS:
  case LaneOp::MulHighU:
  case LaneOp::MulHighRound:
  case LaneOp::MulWideS:
  case LaneOp::MulWideU:
  case LaneOp::MulAddBytes:
  case LaneOp::FMul:
  case LaneOp::MulAddWords:
    return "product";
  case LaneOp::MinS:
  case LaneOp::MinU:
  case LaneOp::FMin:
    return "min";
  case LaneOp::MaxS:
  case LaneOp::MaxU:
  case LaneOp::FMax:
    return "max";
  case LaneOp::Average:
    return "avg";
  case LaneOp::Abs:
    return "abs";
  case LaneOp::CountOnes:
    return "count";
  case LaneOp::Equal:
    return "eq";
  case LaneOp::GreaterS:
  case LaneOp::GreaterU:
    return "gt";
  case LaneOp::NotEqual:
  case LaneOp::AtLeastS:
  case LaneOp::AtLeastU:
  case LaneOp::SharesBits:
  case LaneOp::FCompare:
    return "mask";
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
    return "result";
  }
}

/// The immediates that take the same part of each of two vectors.
static StringRef hintForJoin(const Intrinsic &Row, uint64_t Immediate) {
  if (Row.Meaning == Family::Shuffle4 && Immediate == 0x88)
    return "even";
  if (Row.Meaning == Family::Shuffle4 && Immediate == 0xdd)
    return "odd";
  if ((Row.Meaning == Family::Shuffle4 && Immediate == 0xee) ||
      (Row.Meaning == Family::PermuteBlocks && Immediate == 0x31))
    return "hi";
  if ((Row.Meaning == Family::Shuffle4 && Immediate == 0x44) ||
      (Row.Meaning == Family::PermuteBlocks && Immediate == 0x20) ||
      (Row.Meaning == Family::Insert && Row.Element >= 16 && Immediate == 1))
    return "lo";
  return "";
}

static StringRef hintForCall(const Graph &G, const Node &Call) {
  const Intrinsic &Row = *Call.Row;
  if (Call.Operands.size() == 3)
    if (const StringRef Part =
            hintForJoin(Row, toInteger(G[Call.Operands[2]].Value));
        !Part.empty())
      return Part;
  switch (Row.Meaning) {
  case Family::UnpackLow:
    return "lo";
  case Family::UnpackHigh:
  case Family::MoveHighToLow:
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
    return Row.Op == LaneOp::None ? "perm" : hintForOperation(Row);
  }
}

namespace {

/// Which elements of its first operand a call gives: -1 for any other value.
struct Picks {
  Picks(const Graph &G, const Node &Call, ByteMask Demanded, unsigned Size) {
    const BytesRef From = G[Call.Operands.front()].Value;
    for (const auto [At, B] :
         enumerate(BytesRef(Call.Value).take_front(Size))) {
      const bool IsRead = hasByte(Demanded, At) && B > UndefinedByte;
      Indices.push_back(
          IsRead && is_contained(From, B) ? find(From, B) - From.begin() : -1);
      HasZeros |= hasByte(Demanded, At) && B == 0;
      IsKnown &= !IsRead || Indices.back() >= 0;
    }
    Count = Call.Value.size() > Size ? Size : From.size();
    while (Element < 16 && Indices.size() > 2 && widen()) {
    }
  }

  bool widen() {
    SmallVector<int, 16> Wider;
    for (size_t At = 0; At + 1 < Indices.size(); At += 2) {
      const int Low = Indices[At], High = Indices[At + 1];
      if ((Low >= 0 && Low % 2) || (High >= 0 && High % 2 == 0) ||
          (Low >= 0 && High >= 0 && High != Low + 1))
        return false;
      Wider.push_back(std::max(Low, High) < 0 ? -1 : std::max(Low, High) / 2);
    }
    Indices = Wider;
    Element *= 2;
    Count /= 2;
    return true;
  }

  bool follow(function_ref<int(int)> IndexAt) const {
    return IsKnown && all_of(enumerate(Indices), [&](const auto &Each) {
             return Each.value() < 0 || Each.value() == IndexAt(Each.index());
           });
  }

  /// Empty if the order has no name.
  NameParts name() const {
    const int Half = Count / 2;
    const auto Given =
        ArrayRef(Indices).take_while([](int Index) { return Index >= 0; });
    // A few elements fit many orders by chance.
    const bool IsWhole = Given.size() == Indices.size();
    const bool IsPrefix = std::ssize(Given) == count_if(Indices, [](int Index) {
                            return Index >= 0;
                          });
    const bool IsBytes = IsWhole && Element == 1;
    const std::tuple<NameParts, bool, std::function<int(int)>> Orders[] = {
        {{}, true, [](int I) { return I; }},
        {{"splat"},
         IsPrefix && Given.size() > 1,
         [&](int) { return Given.front(); }},
        {{"hi"}, IsPrefix, [&](int I) { return I + Half; }},
        {{"odd"}, IsPrefix, [](int I) { return (2 * I) + 1; }},
        {{"even"}, IsPrefix, [](int I) { return 2 * I; }},
        {{"swap"}, IsWhole, [](int I) { return I ^ 1; }},
        {{"reverse"}, IsWhole, [&](int I) { return Count - 1 - I; }},
        {{"swap", "32"}, IsBytes, [](int I) { return I ^ 3; }},
        {{"swap", "64"}, IsBytes, [](int I) { return I ^ 7; }},
        {{"dup", "odd"}, !HasZeros, [](int I) { return I | 1; }},
        {{"dup", "even"}, IsWhole, [](int I) { return I & ~1; }},
        {{"interleave"},
         IsWhole,
         [&](int I) { return (I / 2) + (I % 2 * Half); }},
        {{"deinterleave"},
         IsWhole && Half,
         [&](int I) { return (I % Half * 2) + (I / Half); }},
    };
    for (const auto &[Name, MayBe, IndexAt] : Orders)
      if (MayBe && follow(IndexAt))
        return Name;
    return {};
  }

  SmallVector<int, 16> Indices;
  unsigned Element = 1;
  /// Of the operand's elements.
  int Count = 0;
  bool IsKnown = true;
  bool HasZeros = false;
};

} // namespace

StringRef nameOfConstantFor(const Intrinsic &User) {
  if (multiplies(User.Op))
    return "weights";
  if (has(User.Op, trait::ShiftsBy))
    return "counts";
  if (User.Meaning == Family::ShuffleBytes)
    return "table";
  return User.Op == LaneOp::Affine ? "matrix" : "mask";
}

/// "even" for a pack of two masked values, and "odd" for one of two shifted.
static StringRef halfTakenByPack(const Graph &G, const Node &Call) {
  const auto BothAre = [&](LaneOp Op) {
    return Call.Row->Meaning == Family::Pack &&
           all_of(Call.Operands, [&](NodeId Id) {
             return G[Id].isCall() && G[Id].Row->Op == Op &&
                    roleOf(G, G[Id]) == Role::Shuffle;
           });
  };
  return BothAre(LaneOp::And)           ? "even"
         : BothAre(LaneOp::ShiftRightU) ? "odd"
                                        : "";
}

std::string nameOfRole(const Graph &G, const Node &Call, ByteMask Demanded,
                       bool AsSwizzle) {
  if (const StringRef Half = halfTakenByPack(G, Call); !Half.empty())
    return Half.str();
  if (roleOf(G, Call) != Role::Shuffle || !Call.Ty.isVector())
    return hintForCall(G, Call).str();
  if (Call.Row->Meaning == Family::Broadcast)
    return "dup";
  const Picks Order(G, Call, Demanded, Call.Ty.Size);
  if (AsSwizzle && Order.IsKnown && Order.Element == 4 && Order.Count == 4) {
    std::string Letters;
    for (const int Index : Order.Indices)
      Letters += Index < 0 ? "" : StringRef("xyzw").substr(Index, 1);
    return Letters;
  }
  const NameParts Name = Order.name();
  if (Name.empty())
    return hintForCall(G, Call).str();
  const std::string &Part = Name.front() == "dup" ? Name.back() : Name.front();
  return StringSwitch<std::string>(Part)
      .Case("swap", "swapped")
      .Cases({"reverse", "interleave", "deinterleave"}, Part + "d")
      .Default(Part);
}

NameParts purposeOfTable(const Graph &G, const Node &User, ByteMask Demanded) {
  // A byte shuffle works within blocks.
  const Picks Order(G, User, Demanded,
                    User.Row->Meaning == Family::ShuffleBytes ? 16
                                                              : User.Ty.Size);
  NameParts Name = Order.name();
  if (Name.empty())
    return Name;
  const std::string Bits =
      isDigit(Name.back().front()) ? Name.pop_back_val() : "";
  static constexpr std::array Units = {"bytes", "words", "dwords", "qwords",
                                       "halves"};
  Name.push_back(Units[Log2_32(Order.Element)] + Bits);
  return Name;
}

} // namespace simdtidy::source
