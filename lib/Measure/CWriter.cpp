#include "Measure/CWriter.h"
#include "Catalog/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

bool isPointer(const Node &N) { return N.Ty.Kind == TypeKind::Pointer; }
bool isScalarConstant(const Node &N) {
  return N.Kind == NodeKind::Constant && !N.Ty.isVector();
}

std::string hexOf(BytesRef Value) {
  Bytes Defined(Value);
  replace(Defined, UndefinedByte, Byte(0));
  return "0x" + utohexstr(toInteger(Defined), /*LowerCase=*/true);
}

std::string integerName(unsigned Size, bool Signed) {
  return (Signed ? "signed " : "unsigned ") +
         Type{TypeKind::Int}.withSize(Size).spelling();
}

/// The GNU vector type that has the size and kind of Ty, in such elements.
std::string vectorName(Type Ty, unsigned Element) {
  const bool Floats = Ty.Kind != TypeKind::IntVector && Element >= 4;
  const char *Float = Element == 4 ? "float" : "double";
  return formatv("{0} __attribute__((vector_size({1})))",
                 Floats ? Float : integerName(Element, false),
                 unsigned(Ty.Size));
}

/// A format for an operation on scalars. {0} and {1} are unsigned if they are
/// integers, and {2} is {0} as a signed one.
const char *scalarFormat(LaneOp Op) {
  switch (Op) {
  case LaneOp::And:
    return "{0} & {1}";
  case LaneOp::AndNot:
    return "~{0} & {1}";
  case LaneOp::Or:
    return "{0} | {1}";
  case LaneOp::Xor:
    return "{0} ^ {1}";
  case LaneOp::Add:
  case LaneOp::FAdd:
    return "{0} + {1}";
  case LaneOp::Sub:
  case LaneOp::FSub:
    return "{0} - {1}";
  case LaneOp::Mul:
    return "1u * {0} * {1}";
  case LaneOp::FMul:
    return "{0} * {1}";
  case LaneOp::FDiv:
    return "{0} / {1}";
  case LaneOp::FlipSign:
    return "-{0}";
  case LaneOp::ShiftLeft:
  case LaneOp::ShiftLeftBy:
    return "{0} << {1}";
  case LaneOp::ShiftRightU:
  case LaneOp::ShiftRightUBy:
    return "{0} >> {1}";
  case LaneOp::ShiftRightS:
  case LaneOp::ShiftRightSBy:
    return "{2} >> {1}";
  default:
    // Does not compile, so the code is reported as not measured.
    return "operation_without_a_c_operator";
  }
}

} // namespace

std::string CWriter::typeName(Type Ty) const {
  if (Ty.Kind == TypeKind::Pointer)
    return "char *";
  const std::string Name = Ty.spelling();
  return isVectorTypeName(Name) ? Prefix + Name : Name;
}

std::string CWriter::valueOf(NodeId Id) const {
  const Node &N = G[Id];
  return isScalarConstant(N) ? constant(N.Ty, N.Value) : "v" + utostr(Id);
}

std::string CWriter::constant(Type Ty, BytesRef Value) const {
  if (Ty.Kind == TypeKind::Immediate)
    return itostr(int32_t(toInteger(Value)));
  if (Ty.Kind == TypeKind::Float || Ty.Kind == TypeKind::Double)
    return formatv(
        "(({0})({1}){{{2}u})[0]", vectorName(Ty.withSize(16), Ty.Size),
        vectorName({TypeKind::IntVector, 16}, Ty.Size), hexOf(Value));
  if (!Ty.isVector())
    return "(" + typeName(Ty) + ")" + hexOf(Value);

  const std::string &Set =
      findByStem("set", {TypeKind::IntVector, Ty.Size}, 8)->Name;
  std::vector<std::string> Elements;
  for (unsigned End = Ty.Size; End > 0; End -= 8)
    Elements.push_back("(long long)" + hexOf(Value.slice(End - 8, 8)));
  const std::string Integers =
      formatv("{0}{1}({2})", Prefix, Set, join(Elements, ", "));
  const Type IntegerType{TypeKind::IntVector, Ty.Size};
  return Ty == IntegerType
             ? Integers
             : Prefix + castRow(IntegerType, Ty).Name + "(" + Integers + ")";
}

std::string CWriter::call(const Node &N) const {
  const Intrinsic &Row = *N.Row;
  std::vector<std::string> Operands;
  for (const auto [Id, Ty] : zip(N.Operands, Row.Operands)) {
    std::string Cast;
    if (Ty.Kind == TypeKind::Pointer)
      Cast = formatv("({0}{1} *)", Row.Pointee.starts_with("__") ? Prefix : "",
                     Row.Pointee);
    else if (Ty.Kind == TypeKind::Immediate && Prefix.empty() &&
             Row.Name.ends_with("shuffle_epi32") &&
             Row.Needs.has(Extension::AVX512F))
      Cast = "(_MM_PERM_ENUM)";
    // Compilers want a literal for an immediate, even one that was computed.
    Operands.push_back(Cast + (Ty.Kind == TypeKind::Immediate
                                   ? constant(Ty, G[Id].Value)
                                   : valueOf(Id)));
  }
  return Prefix + Row.Name + "(" + join(Operands, ", ") + ")";
}

std::string CWriter::languageForm(const Node &N) const {
  const Intrinsic &Row = *N.Row;
  const std::string First = valueOf(N.Operands.front());
  const std::string Last = valueOf(N.Operands.back());
  const std::string ToResult = N.isStore() ? "" : "(" + typeName(N.Ty) + ")";
  const auto Lanes = [&](unsigned Operand) -> std::string {
    return formatv("({0}){1}", vectorName(Row.Operands[Operand], Row.Element),
                   valueOf(N.Operands[Operand]));
  };
  const auto Number = [&](const std::string &Value, bool Signed) {
    const Type Ty = Row.Operands[0];
    return Ty.Kind == TypeKind::Int
               ? "(" + integerName(Ty.Size, Signed) + ")" + Value
               : Value;
  };
  switch (Row.Meaning) {
  case Family::Extract:
    return formatv("{0}({1})[{2}]", ToResult, Lanes(0), Last);
  case Family::ShuffleVector:
    return formatv("{0}__builtin_shufflevector({1}, {2}, {3})", ToResult,
                   Lanes(0), Lanes(1),
                   join(map_range(drop_begin(N.Operands, 2),
                                  [&](NodeId Id) { return valueOf(Id); }),
                        ", "));
  case Family::LoadElement:
    return formatv("(({0} *){1})[{2}]", typeName(N.Ty), First, Last);
  case Family::StoreElement:
    return formatv("(({0} *){1})[{2}] = {3}", typeName(Row.Operands[1]), First,
                   Last, valueOf(N.Operands[1]));
  case Family::Comparison:
    return First + (Row.Op == LaneOp::Equal ? " == " : " != ") + Last;
  case Family::Lanewise:
    return ToResult + "(" +
           formatv(false, scalarFormat(Row.Op), Number(First, false),
                   Number(Last, false), Number(First, true))
               .str() +
           ")";
  default:
    return ToResult + Number(First, Row.Meaning == Family::SignExtend);
  }
}

std::vector<bool> CWriter::liveNodes() const {
  std::vector<bool> Live(G.size());
  for (const Result &Use : G.results())
    Live[Use.Id] = true;
  for (NodeId Id = G.size(); Id-- > 0;)
    if (Live[Id])
      for (const NodeId Operand : G[Id].Operands)
        Live[Operand] = true;
  return Live;
}

std::vector<NodeId> CWriter::inputs() const {
  std::vector<NodeId> Inputs;
  for (const auto [Id, Live] : enumerate(liveNodes()))
    if (Live && (G[Id].Kind == NodeKind::Input || isPointer(G[Id])))
      Inputs.push_back(Id);
  return Inputs;
}

std::string CWriter::statements(StringRef Indent) const {
  // A pointer stands for the memory before any store, so stores come last.
  std::string Values;
  std::string Stores;
  for (const auto [Id, Live] : enumerate(liveNodes())) {
    const Node &N = G[Id];
    if (!Live || N.Kind == NodeKind::Input || isPointer(N) ||
        isScalarConstant(N))
      continue;
    const std::string Expression = !N.isCall() ? constant(N.Ty, N.Value)
                                   : N.Row->isLanguage() ? languageForm(N)
                                                         : call(N);
    if (N.isStore())
      Stores += formatv("{0}{1};\n", Indent, Expression);
    else
      Values += formatv("{0}{1} {2} = {3};\n", Indent, typeName(N.Ty),
                        valueOf(Id), Expression);
  }
  return Values + Stores;
}

} // namespace simdtidy
