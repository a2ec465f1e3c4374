#include "Graph/LaneWriter.h"
#include "Graph/Roles.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Operations nested deeper than this are shown as "...".
constexpr unsigned MaxShownDepth = 3;

StringRef infixOf(LaneOp Op) {
  using enum LaneOp;
  switch (Op) {
  case Add:
  case FAdd:
    return "+";
  case Sub:
  case FSub:
    return "-";
  case Mul:
  case FMul:
    return "*";
  case FDiv:
    return "/";
  case And:
    return "&";
  case Or:
    return "|";
  case Xor:
    return "^";
  default:
    return "";
  }
}

std::string nameOf(LaneOp Op) {
  if (has(Op, trait::Narrows))
    return "sat";
  static constexpr StringLiteral Names[] = {
#define LANE_OP(Name, ...) #Name,
#include "Catalog/LaneOps.def"
  };
  return convertToSnakeFromCamelCase(Names[static_cast<unsigned>(Op)]);
}

struct LaneWriter {
  const Terms &Table;
  LaneNamer NameOf;

  /// For a lane that is filled with the sign of a named one: the widest such.
  std::string signFill(BytesRef Value) const {
    const Term &T = Table[Value.front()];
    if (T.Is != Term::Sign || !all_equal(Value))
      return "";
    // The bytes of one value, or of one result, are numbered in a row.
    for (size_t Size = Value.size(); Size > 1; Size /= 2)
      if (T.Of > UndefinedByte + Size - 1) {
        const auto Signed = to_vector<16>(seq<Byte>(T.Of + 1 - Size, T.Of + 1));
        if (const std::string Name = NameOf(Signed); !Name.empty())
          return Size == Value.size() ? "sign(" + Name + ")" : "";
      }
    return "";
  }

  /// Empty if the bytes are not one lane.
  std::string lane(BytesRef Value, unsigned Depth) const {
    const auto *First =
        find_if(Value, [](Byte B) { return B > UndefinedByte; });
    if (First == Value.end()) {
      if (none_of(Value, isConstant))
        return "_";
      return toInteger(Value) < 10 ? utostr(toInteger(Value))
                                   : "0x" + utohexstr(toInteger(Value), true);
    }
    if (std::string Plain = NameOf(Value); !Plain.empty())
      return Plain;
    if (std::string Fill = signFill(Value); !Fill.empty())
      return Fill;
    const Term &T = Table[*First];
    if (T.Is == Term::Result &&
        Value.size() == Table.lane(T.Of).Result.size() &&
        isMetBy(Value, Table.lane(T.Of).Result))
      return operation(Table.lane(T.Of), Depth);
    if (T.Is == Term::Result && Value.size() == 1)
      return operation(Table.lane(T.Of), Depth) + ".byte" + utostr(T.Index);
    if (Value.size() == 1)
      return T.Is == Term::Sign ? "sign(" + lane(T.Of, Depth) + ")" : "?";
    return "";
  }

  std::string operation(const Lane &L, unsigned Depth) const {
    if (Depth == MaxShownDepth)
      return "...";
    std::vector<std::string> Operands;
    for (const Bytes &Operand : L.Operands) {
      const std::string Text =
          Operand.size() <= 8 ? lane(Operand, Depth + 1) : "";
      Operands.push_back(Text.empty() ? "..." : Text);
    }
    if (const StringRef Infix = infixOf(L.Op); !Infix.empty())
      return Depth == 0 ? join(Operands, Infix)
                        : "(" + join(Operands, Infix) + ")";
    if (L.Param)
      Operands.push_back(utostr(L.Param));
    return nameOf(L.Op) + "(" + join(Operands, ",") + ")";
  }
};

} // namespace

std::string LaneMap::str() const {
  std::string Text;
  for (const auto [Index, Lane] : enumerate(Lanes)) {
    if (Index > 0)
      Text += Index * Size % 16 == 0 ? " | " : " ";
    Text += Lane;
  }
  return Text;
}

std::string LaneMap::sentence() const {
  return utostr(Size * 8) + "-bit lanes, low first: " + str();
}

unsigned widestLaneOf(Type Ty) {
  return Ty.Kind == TypeKind::FloatVector ? 4 : 8;
}

std::string laneName(StringRef Value, unsigned ValueSize, unsigned Offset,
                     unsigned LaneSize) {
  if (ValueSize == LaneSize)
    return Value.str();
  const std::string Index = utostr(Offset / LaneSize);
  return Value.rtrim('\'').size() == 1 ? Value.str() + Index
                                       : Value.str() + "[" + Index + "]";
}

LaneMap writeLanes(BytesRef Value, unsigned Widest, const Terms &Table,
                   LaneNamer NameOf) {
  const LaneWriter Writer{Table, NameOf};
  for (unsigned Size = std::min<size_t>(Widest, Value.size());; Size /= 2) {
    LaneMap Map{Size};
    for (unsigned At = 0; At < Value.size(); At += Size)
      Map.Lanes.push_back(Writer.lane(Value.slice(At, Size), 0));
    if (Size == 1 || !is_contained(Map.Lanes, ""))
      return Map;
  }
}

} // namespace simdtidy
