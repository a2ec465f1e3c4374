// A result's lanes in terms of the inputs' lanes.
#include "Advise/AdviseLimits.h"
#include "Advise/Wording.h"
#include "Graph/Roles.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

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
  static constexpr StringLiteral Names[] = {
#define LANE_OP(Name, Operands, Commutes) #Name,
#include "Catalog/LaneOps.def"
  };
  return convertToSnakeFromCamelCase(Names[static_cast<unsigned>(Op)]);
}

class LaneWriter {
public:
  LaneWriter(const Advice &A, function_ref<std::string(NodeId)> NameOf)
      : Table(A.Before.terms()) {
    for (const Graph *G : {&A.After, &A.Before})
      for (const Node &N : G->nodes())
        if (N.Kind == NodeKind::Input &&
            none_of(Inputs, [&](const auto &Known) {
              return Known.first->Value == N.Value;
            }))
          Inputs.emplace_back(&N, N.Origin == NoNode ? "" : NameOf(N.Origin));
    unsigned Unnamed = 0;
    for (std::string &Name : make_second_range(Inputs))
      while (Name.empty()) {
        const std::string Letter = std::string(1, 'a' + (Unnamed % 26)) +
                                   std::string(Unnamed / 26, '\'');
        ++Unnamed;
        if (!is_contained(make_second_range(Inputs), Letter))
          Name = Letter;
      }
  }

  /// With the widest lanes that can say it.
  std::string write(BytesRef Value, unsigned Widest) const {
    for (unsigned Size = std::min<size_t>(Widest, Value.size());; Size /= 2) {
      std::vector<std::string> Lanes;
      for (unsigned At = 0; At < Value.size(); At += Size)
        Lanes.push_back(lane(Value.slice(At, Size), 0));
      if (Size == 1 || !is_contained(Lanes, ""))
        return utostr(Size * 8) + "-bit lanes, low first: " + join(Lanes, " ");
    }
  }

private:
  std::string inputLane(BytesRef Value) const {
    for (const auto &[N, Name] : Inputs)
      for (size_t At = 0; At + Value.size() <= N->Value.size();
           At += Value.size()) {
        if (!isMetBy(Value, BytesRef(N->Value).slice(At, Value.size())))
          continue;
        const std::string Index = utostr(At / Value.size());
        if (N->Value.size() == Value.size())
          return Name;
        return Name.size() == 1 ? Name + Index
                                : (Twine(Name) + "[" + Index + "]").str();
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
    if (std::string Plain = inputLane(Value); !Plain.empty())
      return Plain;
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

  const Terms &Table;
  std::vector<std::pair<const Node *, std::string>> Inputs;
};

} // namespace

std::vector<std::string>
describeLanes(const Advice &A, function_ref<std::string(NodeId)> NameOf) {
  // An idiom's message says more than its old arithmetic would.
  if (A.IsIdiom)
    return {};
  const LaneWriter Writer(A, NameOf);
  std::vector<std::string> Maps;
  for (const Result &Use : A.Before.results()) {
    const Node &N = A.Before[Use.Id];
    Maps.push_back(Writer.write(masked(N.Value, Use.Demanded),
                                N.Ty.Kind == TypeKind::FloatVector ? 4 : 8));
  }
  return Maps;
}

} // namespace simdtidy
