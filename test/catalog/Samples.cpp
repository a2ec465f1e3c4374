#include "Samples.h"
#include "Graph/Meaning.h"
#include "Measure/CWriter.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace simdtidy::test {
namespace {

unsigned randomImmediate(const Intrinsic &Row, Random &Source) {
  const unsigned Count = Row.width() / Row.Element;
  // Mostly a count that leaves something, and now and then one that does not.
  const auto Below = [&](unsigned Limit) {
    return Source() % (Source() % 8 ? Limit : 256);
  };
  switch (Row.Meaning) {
  case Family::Extract:
  case Family::Insert:
  case Family::AlignElements:
    return Source() % Count;
  case Family::Shuffle2:
  case Family::Blend:
    return Source() % (1U << std::min(Count, 8U));
  case Family::AlignBytes:
    return Below(Source() % 4 ? 16 : 32);
  case Family::ShiftBytesLeft:
  case Family::ShiftBytesRight:
    return Below(16);
  default:
    if (is_contained({LaneOp::None, LaneOp::Ternary, LaneOp::Affine}, Row.Op))
      return Source() % 256;
    if (Row.IsForeign)
      return Source() % (Row.Op == LaneOp::FloatToHalf ? 5 : 8);
    return Row.Op == LaneOp::FCompare ? Source() % 32 : Below(Row.Element * 8);
  }
}

NodeId addControl(Graph &G, const Intrinsic &Row, Type Ty, Random &Source) {
  if (Ty.Kind == TypeKind::Immediate)
    return G.addImmediate(randomImmediate(Row, Source));
  Bytes Value;
  if (Row.Meaning == Family::ShiftByCount && Ty.isVector() && Source() % 8)
    Value = fromInteger(randomImmediate(Row, Source), 8);
  while (Value.size() < Ty.Size)
    Value.push_back(
        Source() %
        (Ty.isVector() && Row.Mask != Masking::BySigns && Source() % 4 ? 128
                                                                       : 256));
  return G.addConstant(Ty, Value);
}

bool isChainStep(const Intrinsic &Row, Type Vector) {
  const bool Shuffles =
      Row.Meaning >= Family::UnpackLow && Row.Meaning <= Family::BlendByMask;
  const bool Shifts =
      Row.Op == LaneOp::ShiftLeft || Row.Op == LaneOp::ShiftRightU;
  return (Shuffles || Shifts || Row.Meaning == Family::ZeroExtend) &&
         Row.InFixes && Row.Mask == Masking::None && Row.Result.isVector() &&
         Row.Result.Size == Vector.Size &&
         (Row.Result == Vector || Row.Name.ends_with("_shuffle_ps"));
}

} // namespace

Graph callOf(const Intrinsic &Row, Random &Source) {
  Graph G;
  SmallVector<NodeId, 4> Operands;
  for (const auto [Index, Ty] : enumerate(Row.Operands)) {
    Operands.push_back(isControl(Row, Index) ? addControl(G, Row, Ty, Source)
                                             : G.addInput(Ty));
    G[Operands.back()].Alignment = Row.Alignment;
  }
  const NodeId Call = G.addCall(Row, Operands).value();
  if (!Row.isStore())
    G.addResult(Call);
  return G;
}

Graph randomChain(ExtensionSet Extensions, unsigned Size, Random &Source) {
  const Type Vector = Type{TypeKind::IntVector}.withSize(Size);
  std::vector<const Intrinsic *> Steps;
  for (const Intrinsic &Row : catalog())
    if (Extensions.contains(Row.Needs) && isChainStep(Row, Vector))
      Steps.push_back(&Row);

  Graph G;
  const NodeId Inputs[] = {G.addInput(Vector), G.addInput(Vector)};
  NodeId Last = Inputs[0];
  for (unsigned Left = 2 + (Source() % 4); Left > 0; --Left) {
    const Intrinsic &Row = *Steps[Source() % Steps.size()];
    SmallVector<NodeId, 4> Operands;
    NodeId Next = Last;
    for (const auto [Index, Ty] : enumerate(Row.Operands)) {
      if (isControl(Row, Index)) {
        Operands.push_back(addControl(G, Row, Ty, Source));
      } else {
        Operands.push_back(G.addCast(Next, Ty));
        Next = Source() % 2 ? Last : Inputs[Source() % 2];
      }
    }
    // A shift by half an element only moves bytes.
    if (Row.Op != LaneOp::None)
      Operands.back() = G.addImmediate(Row.Element * 4);
    Last = G.addCast(G.addCall(Row, Operands).value(), Vector);
  }
  G.addResult(Last);
  return G;
}

std::string functionFor(const Graph &G, StringRef Name, bool Simde) {
  const CWriter Writer(G, Simde);
  std::vector<std::string> Parameters;
  for (const NodeId Id : Writer.inputs())
    Parameters.push_back(Writer.typeName(G[Id].Ty) + " " + Writer.valueOf(Id));
  const NodeId Last = G.results().back().Id;
  return Writer.typeName(G[Last].Ty) + " " + Name.str() + "(" +
         (Parameters.empty() ? "void" : join(Parameters, ", ")) + ") {\n" +
         Writer.statements("  ") +
         (G[Last].isStore() ? "" : "  return " + Writer.valueOf(Last) + ";\n") +
         "}\n";
}

std::string compile(const ScratchFolder &Scratch,
                    std::vector<std::string> Command, StringRef FileName,
                    StringRef Text) {
  cantFail(Scratch.write(FileName, Text));
  Command.push_back(Scratch.path(FileName));
  Expected<std::string> Output = Scratch.run(Command);
  if (Output)
    return std::move(*Output);
  ADD_FAILURE() << join(Command, " ") << "\n"
                << toString(Output.takeError()).substr(0, 20000);
  return "";
}

} // namespace simdtidy::test
