#include "Cost/AsWritten.h"
#include "Catalog/Names.h"
#include "Cost/Cpu.h"
#include "Graph/Roles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

using Names = SmallVector<StringRef, 4>;

bool isSet(const Intrinsic &Row) {
  return (Row.Meaning == Family::Set || Row.Meaning == Family::SetReversed) &&
         Row.Instructions.empty();
}

/// The narrower row that SIMDe calls on each piece of a wide vector.
const Intrinsic *pieceOf(const Intrinsic &Row, ExtensionSet Native) {
  const bool CrossesBlocks =
      is_contained({Family::Permute, Family::PermuteIndexFirst,
                    Family::PermuteTwo, Family::AlignElements},
                   Row.Meaning);
  for (const unsigned Width : {32, 16}) {
    if (Row.width() <= Width || CrossesBlocks)
      continue;
    const Intrinsic *Piece = findAtWidth(Row, Width);
    if (Piece && Native.contains(Piece->Needs))
      return Piece;
  }
  return nullptr;
}

/// Whole 128-bit blocks of a split vector move without an instruction.
bool onlyRenamesPieces(const Intrinsic &Row, ExtensionSet Native) {
  return !Native.has(Extension::AVX) && Row.Element >= 16 &&
         Row.Op == LaneOp::None && Row.Mask == Masking::None;
}

Names instructionsOfSet(const Intrinsic &Row, unsigned Variables,
                        ExtensionSet Native) {
  const bool Integer = Row.Result.Kind == TypeKind::IntVector;
  Names Steps(Integer ? Variables : 0, "MOVDI2PDIrr");
  if (Row.Operands.size() != 1) {
    // At least one step joins each further variable, or the constants.
    Steps.append(std::min<unsigned>(Variables, Row.Operands.size() - 1),
                 "UNPCKLPSrr");
  } else if (Native.has(Extension::AVX2)) {
    Steps.push_back(Row.Result.Size > 16 ? "VPBROADCASTDYrr"
                                         : "VPBROADCASTDrr");
  } else {
    Steps.append(std::max(1, 3 - (Row.Element / 2)), "PSHUFDri");
    if (Row.Result.Size > 16)
      Steps.push_back("VINSERTF128rri");
  }
  return Steps;
}

/// The language's forms are priced low, since a fix mostly removes them.
Names instructionsOfLanguage(const Intrinsic &Row) {
  switch (Row.Meaning) {
  case Family::Extract:
    return {Row.Result.Kind == TypeKind::Int ? "PEXTRWrri" : "PSHUFDri"};
  case Family::ShuffleVector:
    return {"PSHUFDri"};
  case Family::Comparison:
    return {"CMP32ri"};
  case Family::LoadElement:
    return {"MOV32rm"};
  case Family::StoreElement:
    return {"MOV32mr"};
  case Family::Lanewise:
    if (Row.Op == LaneOp::FlipSign)
      return {"XORPSrr"};
    if (Row.Op == LaneOp::FDiv)
      return {"DIVSSrr"};
    if (Row.Op == LaneOp::FMul)
      return {"MULSSrr"};
    return {isFloat(Row.Op) ? "ADDSSrr" : "ADD32rr"};
  default:
    return {};
  }
}

bool repeatsEveryEightBytes(BytesRef Value) {
  return all_of(seq<size_t>(8, Value.size()), [&](size_t Index) {
    return Value[Index] == Value[Index % 8] || Value[Index] == UndefinedByte ||
           Value[Index % 8] == UndefinedByte;
  });
}

/// None for a constant that is loaded.
Names instructionsOfConstant(ConstantKind Kind, ExtensionSet Native) {
  if (Kind == ConstantKind::Mask)
    return {"MOV32ri", "KMOVWkr"};
  if (Kind == ConstantKind::Scalar)
    return {"MOV32ri"};
  if (Kind == ConstantKind::Idiom)
    return {"PANDrr"};
  // From AVX2 up, GCC builds these from a scalar register.
  if (Kind == ConstantKind::Repeated && Native.has(Extension::AVX512VL))
    return {"MOV32ri", "VPBROADCASTDrZ128rr"};
  if (Kind == ConstantKind::Repeated && Native.has(Extension::AVX2))
    return {"MOV32ri", "VMOVDI2PDIrr", "VPBROADCASTDrr"};
  return {};
}

class StepEmitter {
public:
  explicit StepEmitter(ExtensionSet Native) : Native(Native) {}

  /// Each step reads the one before it. Gives the steps that hold the result.
  SmallVector<unsigned, 3> chain(ArrayRef<StringRef> Steps,
                                 SmallVector<unsigned, 3> Inputs) {
    for (const StringRef Name : Steps) {
      Code.Steps.push_back({opcodeNamed(Name).value(), Inputs});
      Inputs = {static_cast<unsigned>(Code.Steps.size() - 1)};
    }
    return Inputs;
  }

  SmallVector<unsigned, 3> call(const Intrinsic &Row,
                                const SmallVector<unsigned, 3> &Inputs) {
    if (Row.StandsFor)
      return call(*Row.StandsFor, Inputs);
    if (Row.isLanguage())
      return chain(instructionsOfLanguage(Row), Inputs);
    if (isSet(Row))
      return chain(instructionsOfSet(Row, Row.Operands.size(), Native), Inputs);
    if (Native.contains(Row.Needs) || Row.Instructions.empty())
      return chain(to_vector_of<StringRef>(Row.Instructions), Inputs);
    if (onlyRenamesPieces(Row, Native))
      return Inputs;
    const Intrinsic *Piece = pieceOf(Row, Native);
    SmallVector<unsigned, 3> Outputs;
    for (unsigned At = 0; At < Row.width(); At += Piece ? Piece->width() : 16)
      append_range(Outputs,
                   Piece ? call(*Piece, Inputs) : chain({"PSHUFDri"}, Inputs));
    return Outputs;
  }

  void constant(ConstantKind Kind, Setup Mode) {
    if (Kind == ConstantKind::Free)
      return;
    const Names Steps = instructionsOfConstant(Kind, Native);
    if (Steps.empty() || Mode == Setup::Hoisted) {
      ++Code.Constants;
      return;
    }
    // They wait for no input, so they are off the critical path.
    for (const StringRef Step : Steps)
      chain(Step, {});
  }

  ExtensionSet Native;
  MachineCode Code;
};

/// Block moves that the instruction next to them does on its way to memory.
std::optional<Names> foldedIntoMemory(const Graph &G, NodeId Id,
                                      ArrayRef<SmallVector<NodeId, 2>> Users) {
  const Node &N = G[Id];
  const auto IsLoaded = [&](NodeId Operand) {
    const Node &From = G[Operand];
    return Users[Operand].size() == 1 &&
           (From.InMemory ||
            (From.isCall() && From.Row->Meaning == Family::Load));
  };
  if (isSet(*N.Row) && N.Operands.size() == 1 && N.Ty.Size > 16 &&
      G[N.Operands[0]].InMemory)
    return Names{};
  if (N.Row->Element < 16 || N.Row->Mask != Masking::None)
    return std::nullopt;
  if (N.Row->Meaning == Family::Broadcast && IsLoaded(N.Operands[0]))
    return Names{};
  if (N.Row->Meaning == Family::Insert && IsLoaded(N.Operands[1]))
    return Names{"VBLENDPSYrri"};
  if (N.Row->Meaning == Family::Extract && Users[Id].size() == 1 &&
      Users[Id][0] != NoNode && G[Users[Id][0]].isStore())
    return Names{};
  return std::nullopt;
}

/// GCC turns a float shuffle of a vector with itself into a permute, which has
/// one port fewer from Ice Lake on.
const Intrinsic *permuteFor(const Node &N) {
  if (N.Operands.size() != 3 || N.Operands[0] != N.Operands[1])
    return nullptr;
  const auto [Prefix, Element] = StringRef(N.Row->Name).split("_shuffle_p");
  return Element.empty()
             ? nullptr
             : findIntrinsic((Prefix + "_permute_p" + Element).str());
}

/// An insert of the first block into zeros.
bool widensWithZeros(const Graph &G, const Node &N) {
  return N.isCall() && N.Row->Meaning == Family::Insert &&
         N.Row->Element >= 16 && N.Row->Mask == Masking::None &&
         all_of(drop_begin(N.Value, N.Row->Element),
                [](Byte B) { return B == 0; }) &&
         G[N.Operands[0]].isKnown();
}

/// The instructions of a call where its operands make them differ from the
/// row's.
std::optional<Names> specialCase(const Graph &G, NodeId Id,
                                 ArrayRef<SmallVector<NodeId, 2>> Users,
                                 ExtensionSet Native) {
  const Node &N = G[Id];
  const Intrinsic &Row = *N.Row;
  if (std::optional<Names> Folded = foldedIntoMemory(G, Id, Users))
    return Folded;
  // A load that spans two recent stores stalls. The models do not know that,
  // and it costs more than the shuffle that stands for it here.
  if (Row.StandsFor && N.Operands[0] != N.Operands[1])
    return Names{"MOVDQUrm", "PALIGNRrri"};
  // The test has set the flag already.
  if (const Intrinsic *Tested =
          Row.Meaning == Family::Comparison ? G[N.Operands[0]].Row : nullptr;
      Tested && Tested->Meaning == Family::TestZero)
    return Names{};
  // A move of the narrower register clears the rest.
  if (widensWithZeros(G, N))
    return Names{};
  if (isSet(Row))
    return instructionsOfSet(
        Row, count_if(N.Operands, [&](NodeId X) { return !G[X].isKnown(); }),
        Native);
  if (const Intrinsic *Permute = permuteFor(N);
      Permute && Native.contains(Permute->Needs))
    return to_vector_of<StringRef>(Permute->Instructions);
  const bool FirstLane = Row.Meaning == Family::Extract &&
                         Row.Mask == Masking::None && N.Operands.size() == 2 &&
                         toInteger(G[N.Operands[1]].Value) == 0;
  if (FirstLane && N.Ty.Kind != TypeKind::Int)
    return Names{};
  if (FirstLane && Row.Element >= 4)
    return Names{"MOVPDI2DIrr"};
  return std::nullopt;
}

} // namespace

ConstantKind classifyConstant(Type Ty, BytesRef Value) {
  const auto Filled = [&](Byte With) {
    return all_of(Value,
                  [&](Byte B) { return B == With || B == UndefinedByte; });
  };
  if (Ty.Kind == TypeKind::Immediate || Filled(UndefinedByte))
    return ConstantKind::Free;
  if (Ty.Kind == TypeKind::Mask)
    return ConstantKind::Mask;
  if (Ty.Kind == TypeKind::Int)
    return ConstantKind::Scalar;
  if (Filled(0) || Filled(0xff))
    return ConstantKind::Idiom;
  return Ty.Kind == TypeKind::IntVector && repeatsEveryEightBytes(Value)
             ? ConstantKind::Repeated
             : ConstantKind::Loaded;
}

std::vector<NodeId> firstOccurrences(const Graph &G) {
  std::vector<NodeId> First;
  std::map<std::pair<const Intrinsic *, Bytes>, NodeId> Seen;
  for (const auto [Id, N] : enumerate(G.nodes())) {
    const bool IsLeaf = roleOf(G, N) == Role::Leaf;
    const Bytes Parts =
        IsLeaf ? N.Value : to_vector<16>(map_range(N.Operands, [&](NodeId X) {
          return First[X];
        }));
    First.push_back(
        N.isStore() ? Id
                    : Seen.try_emplace({IsLeaf ? nullptr : N.Row, Parts}, Id)
                          .first->second);
  }
  return First;
}

bool hasInstructions(const Intrinsic &Row, ExtensionSet Native) {
  return Native.contains(Row.Needs) || Row.Instructions.empty() ||
         onlyRenamesPieces(Row, Native) || pieceOf(Row, Native);
}

MachineCode compileAsWritten(const Graph &G, ExtensionSet Native,
                             Setup Constants,
                             function_ref<bool(const Node &)> IsFree) {
  const auto IsLiteral = [&](NodeId Id) {
    return roleOf(G, G[Id]) == Role::Leaf;
  };
  std::vector<SmallVector<NodeId, 2>> Users(G.size());
  for (const Result &Use : G.results())
    Users[Use.Id].push_back(NoNode);
  for (NodeId Id = G.size(); Id-- > 0;) {
    if (Users[Id].empty() || IsLiteral(Id))
      continue;
    const bool TakesScalarConstants = G[Id].isCall() && isSet(*G[Id].Row);
    for (const NodeId Operand :
         drop_begin(G[Id].Operands, widensWithZeros(G, G[Id])))
      if (!TakesScalarConstants || !G[Operand].isKnown())
        Users[Operand].push_back(Id);
  }

  StepEmitter Out(Native);
  std::vector<SmallVector<unsigned, 3>> Holders(G.size());
  const std::vector<NodeId> First = firstOccurrences(G);
  DenseMap<NodeId, NodeId> Seen;
  for (const auto [Id, N] : enumerate(G.nodes())) {
    if (Users[Id].empty() || N.Kind == NodeKind::Input)
      continue;
    const auto [Twin, IsNew] = Seen.try_emplace(First[Id], Id);
    if (!IsNew) {
      Holders[Id] = Holders[Twin->second];
    } else if (IsFree && IsFree(N)) {
      continue;
    } else if (IsLiteral(Id)) {
      Out.constant(classifyConstant(N.Ty, N.Value), Constants);
    } else {
      SmallVector<unsigned, 3> Inputs;
      for (const NodeId Operand : N.Operands)
        append_range(Inputs, Holders[Operand]);
      const std::optional<Names> Special = specialCase(G, Id, Users, Native);
      Holders[Id] =
          Special ? Out.chain(*Special, Inputs) : Out.call(*N.Row, Inputs);
    }
  }
  return std::move(Out.Code);
}

MachineCode compileAsWritten(const Intrinsic &Row, ExtensionSet Native) {
  StepEmitter Out(Native);
  Out.call(Row, {});
  return std::move(Out.Code);
}

MachineCode compileAsWritten(ConstantKind Kind, ExtensionSet Native) {
  StepEmitter Out(Native);
  Out.constant(Kind, Setup::Counted);
  return std::move(Out.Code);
}

} // namespace simdtidy
