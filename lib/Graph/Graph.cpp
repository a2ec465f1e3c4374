#include "Graph/Graph.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {

NodeId Graph::add(Node New) {
  Nodes.push_back(std::move(New));
  return Nodes.size() - 1;
}

Graph Graph::detached() const {
  Graph Copy = *this;
  Copy.Table = std::make_shared<Terms>(*Table);
  return Copy;
}

NodeId Graph::addInput(Type Ty) {
  return add(
      {.Kind = NodeKind::Input, .Ty = Ty, .Value = Table->makeInput(Ty.Size)});
}

NodeId Graph::addInputLike(const Node &Other, NodeId Origin) {
  Node New = Other;
  const bool Constant = Other.Kind == NodeKind::Constant || Other.isKnown();
  New.Kind = Constant && Other.Ty.Kind != TypeKind::Pointer ? NodeKind::Constant
                                                            : NodeKind::Input;
  New.MayBeProduct |= Other.isCall() && Other.Row->Op == LaneOp::FMul;
  New.Row = nullptr;
  New.Operands.clear();
  New.Origin = Origin;
  return add(std::move(New));
}

NodeId Graph::addConstant(Type Ty, BytesRef Value) {
  return add({.Kind = NodeKind::Constant, .Ty = Ty, .Value = Bytes(Value)});
}

NodeId Graph::addImmediate(int Value) {
  return addConstant(ImmediateType, fromInteger(Value, ImmediateType.Size));
}

std::optional<NodeId> Graph::addCall(const Intrinsic &Row,
                                     ArrayRef<NodeId> Operands) {
  if (Operands.size() != Row.Operands.size())
    return std::nullopt;
  SmallVector<BytesRef, 4> Values;
  for (const auto [Id, Ty] : zip(Operands, Row.Operands)) {
    const Node &Operand = Nodes[Id];
    const bool Fits =
        Ty.Kind == TypeKind::Pointer
            ? Operand.Ty.Kind == Ty.Kind && Operand.Alignment >= Row.Alignment
            : Operand.Ty == Ty;
    if (!Fits)
      return std::nullopt;
    Values.push_back(Operand.Value);
  }
  std::optional<Bytes> Value = evaluate(Row, Values, *Table);
  if (!Value)
    return std::nullopt;
  // Only for the whole vector: a lone lane that cancels, as in a cross product,
  // must stay a subtraction to share an instruction with the others.
  if (Row.Op == LaneOp::Sub && Row.Meaning == Family::Lanewise &&
      Row.Mask == Masking::None && Operands[0] == Operands[1])
    Value->assign(Value->size(), 0);
  const NodeId Id = add({.Kind = NodeKind::Call,
                         .Ty = Row.Result,
                         .Row = &Row,
                         .Operands = SmallVector<NodeId, 3>(Operands),
                         .Value = std::move(*Value)});
  if (Row.isStore())
    addResult(Id);
  return Id;
}

NodeId Graph::addCopy(Node Other, function_ref<NodeId(NodeId)> OperandFor) {
  for (NodeId &Operand : Other.Operands)
    Operand = OperandFor(Operand);
  return add(std::move(Other));
}

NodeId Graph::addCast(NodeId Id, Type To) {
  const Type From = Nodes[Id].Ty;
  if (From == To)
    return Id;
  // The kind changes at the narrower size.
  if (From.Kind != To.Kind && From.Size != To.Size)
    return addCast(addCast(Id, From.Size > To.Size ? From.withSize(To.Size)
                                                   : To.withSize(From.Size)),
                   To);
  return addCall(castRow(From, To), Id).value_or(NoNode);
}

std::string Graph::str() const {
  const auto Name = [](NodeId Id) { return "%" + utostr(Id); };
  const auto Spell = [](Byte B) { return isConstant(B) ? utostr(B) : "_"; };
  std::string Text;
  for (const auto [Id, N] : enumerate(Nodes)) {
    if (N.Ty.Kind == TypeKind::Immediate)
      continue;
    Text += Name(Id) + " = ";
    if (N.isCall()) {
      const auto Operand = [&](NodeId Of) {
        return Nodes[Of].Ty == ImmediateType
                   ? utostr(toInteger(Nodes[Of].Value))
                   : Name(Of);
      };
      Text += (N.Row->isLanguage() ? "builtin" : N.Row->Name) + "(" +
              join(map_range(N.Operands, Operand), ", ") + ")";
    } else {
      Text += N.Ty.spelling();
      if (N.Kind == NodeKind::Constant)
        Text += " {" + join(map_range(N.Value, Spell), " ") + "}";
    }
    Text += "\n";
  }
  for (const Result &Use : Results)
    Text += "result " + Name(Use.Id) + "\n";
  return Text;
}

} // namespace simdtidy
