#include "Combine/ReadBack.h"
#include "Catalog/Names.h"
#include "Combine/Lower.h"
#include "Combine/Spellings.h"
#include "Graph/Meaning.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

using MaybeNode = std::optional<NodeId>;

/// The constant that an instruction builds, if that is all it does.
std::optional<SelectedValue> constantOf(const SelectedInstruction &Step) {
  SelectedValue Built{SelectedValue::Constant};
  const StringRef Name = Step.Name;
  if (Name.contains("SETALLONES") || Name.starts_with("KSET1")) {
    Built.Value = {0xff};
    Built.Repeats = true;
  } else if (Name.starts_with("MOV") && Step.Operands.size() == 1 &&
             Step.Operands[0].Is == SelectedValue::Immediate) {
    Built.Value = fromInteger(Step.Operands[0].Number,
                              Name == "MOV32ri64" ? 4 : Step.Size);
  } else if (!Name.contains("SET0") && !Name.contains("FLD0") &&
             Name != "MOV32r0") {
    return std::nullopt;
  }
  return Built;
}

class SelectionReader {
public:
  SelectionReader(const Selection &Selected, const Graph &G,
                  ArrayRef<NodeId> Arguments, ExtensionSet Allowed)
      : Selected(Selected), G(G), Arguments(Arguments), Allowed(Allowed),
        Out(G.sibling()), Copies(G.size(), NoNode) {}

  std::optional<Graph> run() {
    for (const SelectedInstruction &Step : Selected.Instructions)
      if (!readInstruction(Step))
        return std::nullopt;
    for (const auto [Use, Value] : zip_equal(G.results(), Selected.Results))
      if (!readResult(Use, Value))
        return std::nullopt;
    return std::move(Out);
  }

private:
  /// What an instruction gave: a node, or a constant that has no type yet.
  struct ReadOutcome {
    NodeId Id = NoNode;
    SelectedValue Constant;
  };

  /// The node of G, and all that it needs, as it is.
  NodeId copy(NodeId Id) {
    if (Copies[Id] != NoNode)
      return Copies[Id];
    const Node &N = G[Id];
    if (!N.isCall() || N.isKnown())
      return Copies[Id] = Out.addInputLike(N, N.Origin);
    SmallVector<NodeId, 3> Operands;
    for (const NodeId Operand : N.Operands)
      Operands.push_back(copy(Operand));
    return Copies[Id] = Out.addCall(*N.Row, Operands).value();
  }

  NodeId nodeOf(const SelectedValue &Value) {
    if (Value.Is == SelectedValue::Node)
      return Value.Number;
    if (Value.Is == SelectedValue::Argument)
      return copy(Arguments[Value.Number]);
    return Value.Is == SelectedValue::Instruction ? Outcomes[Value.Number].Id
                                                  : NoNode;
  }

  /// Undefined bytes become Filler, unless G has a constant that fits.
  NodeId addConstant(const SelectedValue &Value, Type Ty, Byte Filler) {
    Bytes Content = Value.Value;
    for (unsigned I = 0; Content.size() < Ty.Size; ++I)
      Content.push_back(Value.Repeats ? Byte(Content[I]) : 0);
    Content.resize(Ty.Size);
    const auto Agrees = [](Byte Wanted, Byte Held) {
      return Wanted == Held || Wanted == UndefinedByte;
    };
    for (const auto [Id, N] : enumerate(G.nodes()))
      if (N.Ty == Ty && Ty.isVector() && N.isKnown() &&
          std::ranges::equal(Content, N.Value, Agrees))
        return copy(Id);
    replace(Content, UndefinedByte, Filler);
    for (const auto [Id, N] : enumerate(Out.nodes()))
      if (N.Ty == Ty && N.Kind == NodeKind::Constant && N.Value == Content)
        return Id;
    return Out.addConstant(Ty, Content);
  }

  MaybeNode callOn(const Intrinsic &Row, NodeId Operand) {
    const MaybeNode Typed = convert(Operand, Row.Operands[0]);
    return Typed ? Out.addCall(Row, *Typed) : std::nullopt;
  }

  /// The same register as another type.
  MaybeNode convert(NodeId Id, Type To) {
    while (Out[Id].Ty != To && Out[Id].isCall() &&
           Out[Id].Row->Meaning == Family::Cast &&
           Out[Id].Row->Mask == Masking::None &&
           Out[Out[Id].Operands[0]].Ty.Size == Out[Id].Ty.Size)
      Id = Out[Id].Operands[0];
    const Type From = Out[Id].Ty;
    if (From == To)
      return Id;
    if (From.isVector() && To.isVector()) {
      const auto [Entry, IsNew] = Casts.try_emplace({Id, To.Kind, To.Size});
      if (IsNew)
        Entry->second = Out.addCast(Id, To);
      return Entry->second;
    }
    if (From.Kind == TypeKind::Int && To.Kind == TypeKind::Int)
      return Out.addCall(languageRow(From.Size < To.Size ? Family::ZeroExtend
                                                         : Family::Truncate,
                                     To, From, From.Size),
                         Id);
    const auto IsFloat = [](Type Ty) {
      return Ty.Kind == TypeKind::Float || Ty.Kind == TypeKind::Double;
    };
    if (From.isVector() && IsFloat(To))
      return callOn(rowToScalar(To), Id);
    if (!IsFloat(From) || !To.isVector())
      return std::nullopt;
    const MaybeNode Vector = callOn(rowFromScalar(From), Id);
    return Vector ? convert(*Vector, To) : std::nullopt;
  }

  /// Older compilers have no zext intrinsics, so this inserts into zeros.
  MaybeNode zeroExtend(SelectedValue Value, Type Ty) {
    Value.Size = std::exchange(Value.ZeroFrom, 0);
    const StringRef Insert = Ty.Size == 32      ? "VINSERTI128rri"
                             : Value.Size == 16 ? "VINSERTI32X4Zrri"
                                                : "VINSERTI64X4Zrri";
    return readCall(
        {0,
         Insert,
         Ty.Size,
         {{SelectedValue::Constant}, Value, {SelectedValue::Immediate}}});
  }

  /// Any stands in for a register whose contents do not matter.
  MaybeNode read(const SelectedValue &Value, Type Ty, NodeId Any = NoNode,
                 Byte Filler = 0) {
    if (Value.Is == SelectedValue::Immediate)
      return Out.addImmediate(int(Value.Number & 0xff));
    if (const NodeId Id = nodeOf(Value); Id != NoNode) {
      const MaybeNode Whole = Value.ZeroFrom && Value.ZeroFrom < Ty.Size
                                  ? zeroExtend(Value, Ty)
                                  : Id;
      return Whole ? convert(*Whole, Ty) : std::nullopt;
    }
    if (Value.Is == SelectedValue::Undefined && Any != NoNode)
      return convert(Any, Ty);
    return addConstant(Value.Is == SelectedValue::Instruction
                           ? Outcomes[Value.Number].Constant
                           : Value,
                       Ty, Filler);
  }

  /// The kind of the results if they have one, else that of the operand.
  TypeKind domainFor(NodeId Operand) const {
    const TypeKind Own =
        Operand == NoNode ? TypeKind::IntVector : Out[Operand].Ty.Kind;
    const auto HasKind = [&](TypeKind Kind) {
      return any_of(G.results(), [&](const Result &Use) {
        const Node &N = G[Use.Id];
        return (N.isStore() ? G[N.Operands[storedOperand(*N.Row)]] : N)
                   .Ty.Kind == Kind;
      });
    };
    for (const TypeKind Kind : {Own, TypeKind::IntVector, TypeKind::FloatVector,
                                TypeKind::DoubleVector})
      if (HasKind(Kind))
        return Kind;
    return Own;
  }

  bool readInstruction(const SelectedInstruction &Step) {
    if (std::optional<SelectedValue> Built = constantOf(Step)) {
      Outcomes.push_back({NoNode, std::move(*Built)});
      return true;
    }
    if (Step.Name.starts_with("KMOV")) {
      const SelectedValue &From = Step.Operands[0];
      Outcomes.push_back(From.Is == SelectedValue::Instruction
                             ? Outcomes[From.Number]
                             : ReadOutcome{nodeOf(From), From});
      return true;
    }
    const bool Ternary = OpcodeName(Step.Name).Mnemonic.starts_with("PTERNLOG");
    const MaybeNode Id = Ternary ? readTernaryLogic(Step) : readCall(Step);
    Outcomes.push_back({Id.value_or(NoNode)});
    return Id.has_value();
  }

  MaybeNode readTernaryLogic(const SelectedInstruction &Step) {
    if (!OpcodeName(Step.Name).masking().empty())
      return std::nullopt;
    SmallVector<SelectedValue, 6> Values(drop_end(Step.Operands));
    MaybeNode Id;
    for (const LogicStep &Logic :
         splitTernaryLogic(Step.Operands.back().Number)) {
      Id = readCall(
          {0, Logic.Name, Step.Size, {Values[Logic.A], Values[Logic.B]}});
      if (!Id)
        break;
      Values.push_back({SelectedValue::Node, *Id, Step.Size});
    }
    return Id;
  }

  MaybeNode readCall(const SelectedInstruction &Step) {
    NodeId Vector = NoNode;
    for (const SelectedValue &Operand : reverse(Step.Operands))
      if (const NodeId Id = nodeOf(Operand);
          Id != NoNode && Out[Id].Ty.isVector())
        Vector = Id;
    const std::optional<Spelling> Call =
        spell(Step, domainFor(Vector), Allowed);
    if (!Call)
      return std::nullopt;
    SmallVector<NodeId, 4> Operands;
    for (const auto [Index, Ty] : enumerate(Call->Row->Operands)) {
      // A byte shuffle that gives zero where it may is the more useful one.
      const bool Zeroing = Call->Row->Meaning == Family::ShuffleBytes &&
                           isControl(*Call->Row, Index);
      const MaybeNode Operand =
          read(Call->Operands[Index], Ty, Vector, Zeroing ? 0x80 : 0);
      if (!Operand)
        return std::nullopt;
      Operands.push_back(*Operand);
    }
    return Out.addCall(*Call->Row, Operands);
  }

  bool readResult(Result Use, const SelectedValue &Value) {
    const Node &N = G[Use.Id];
    if (!N.isStore()) {
      Use.Id = read(Value, N.Ty).value_or(NoNode);
      Out.addResult(Use);
      return Use.Id != NoNode;
    }
    SmallVector<NodeId, 3> Operands;
    for (const auto [Index, Operand] : enumerate(N.Operands))
      Operands.push_back(Index == storedOperand(*N.Row)
                             ? read(Value, G[Operand].Ty).value_or(NoNode)
                             : copy(Operand));
    return !is_contained(Operands, NoNode) && Out.addCall(*N.Row, Operands);
  }

  const Selection &Selected;
  const Graph &G;
  ArrayRef<NodeId> Arguments;
  ExtensionSet Allowed;
  Graph Out;
  std::vector<NodeId> Copies;
  std::vector<ReadOutcome> Outcomes;
  std::map<std::tuple<NodeId, TypeKind, unsigned>, NodeId> Casts;
};

} // namespace

std::optional<Graph> readBack(const Selection &Selected, const Graph &G,
                              ArrayRef<NodeId> Arguments,
                              ExtensionSet Allowed) {
  if (Selected.Results.size() != G.results().size())
    return std::nullopt;
  return SelectionReader(Selected, G, Arguments, Allowed).run();
}

} // namespace simdtidy
