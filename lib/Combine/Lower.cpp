#include "Combine/Lower.h"
#include "Combine/Emitter.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace simdtidy {
namespace {

bool isPointer(const Node &N) { return N.Ty.Kind == TypeKind::Pointer; }
bool isLiteral(const Node &N) {
  return !isPointer(N) && (N.Kind == NodeKind::Constant || N.isKnown());
}

/// Also the features that the catalog does not know, but that a processor with
/// these extensions has.
std::string featuresOf(ExtensionSet Extensions, Purpose Why) {
  std::string Features = Extensions.features();
  if (Why == Purpose::Proposal)
    return Features;
  if (Extensions.has(Extension::AVX2))
    Features += ",+bmi,+bmi2";
  if (Extensions.has(Extension::AVX512VBMI))
    Features += ",+avx512vbmi2,+gfni";
  return Features;
}

class Lowering {
public:
  Lowering(const Graph &G, const Subtarget &For, Purpose Why, Module &Into)
      : G(G), For(For), Proposing(Why == Purpose::Proposal), Into(Into),
        Emit(Into.getContext(), For.Extensions, Proposing), Live(G.size()),
        IR(G.size()) {
    findLiveNodes();
    declare(featuresOf(For.Extensions, Why));
  }

  Lowered run() {
    // A pointer stands for the memory before any store, so stores come last.
    for (const bool Stores : {false, true})
      for (NodeId Id = 0; Id < G.size(); ++Id)
        if (Live[Id] && G[Id].isStore() == Stores)
          IR[Id] = emit(Id);
    emitResults();
    return std::move(Out);
  }

private:
  bool isArgument(const Node &N) const {
    if (isLiteral(N))
      return false;
    return !N.isCall() || (Proposing && any_of(N.Operands, [&](NodeId Id) {
                             return isPointer(G[Id]);
                           }));
  }
  bool isLoaded(const Node &N) const {
    return N.InMemory && !N.isCall() && !isPointer(N) && !Proposing;
  }
  /// The node whose value stands for a result.
  NodeId valueOf(const Result &Use) const {
    const Node &N = G[Use.Id];
    return Proposing && N.isStore() ? N.Operands[storedOperand(*N.Row)]
                                    : Use.Id;
  }

  void findLiveNodes() {
    for (const Result &Use : G.results())
      Live[valueOf(Use)] = true;
    for (NodeId Id = G.size(); Id-- > 0;)
      if (Live[Id] && !isLiteral(G[Id]) && !isArgument(G[Id]))
        for (const NodeId Operand : G[Id].Operands)
          Live[Operand] = true;
  }

  void declare(const std::string &Features) {
    SmallVector<llvm::Type *, 8> Types;
    for (NodeId Id = 0; Id < G.size(); ++Id) {
      if (!Live[Id] || !isArgument(G[Id]))
        continue;
      Out.Arguments.push_back(Id);
      Types.push_back(isLoaded(G[Id]) ? Emit.getPtrTy()
                                      : Emit.typeOf(G[Id].Ty));
    }
    Function *F =
        Function::Create(FunctionType::get(Emit.getVoidTy(), Types, false),
                         Function::ExternalLinkage, "region", Into);
    F->setDoesNotThrow();
    F->addFnAttr("target-cpu", "x86-64");
    F->addFnAttr("tune-cpu", For.Tune);
    F->addFnAttr("target-features", Features);
    F->addFnAttr("min-legal-vector-width",
                 widestVector(G) == 64 ? "512" : "256");
    for (auto [Id, Parameter] : zip(Out.Arguments, F->args())) {
      Parameter.addAttr(Attribute::NoUndef);
      IR[Id] = &Parameter;
    }
    Emit.SetInsertPoint(BasicBlock::Create(Into.getContext(), "", F));
    Out.Function = F;
  }

  Value *emit(NodeId Id) {
    const Node &N = G[Id];
    if (isLiteral(N))
      return N.Ty.Kind == TypeKind::Immediate ? nullptr
                                              : Emit.constant(N.Ty, N.Value);
    if (isLoaded(N))
      return Emit.CreateAlignedLoad(Emit.typeOf(N.Ty), IR[Id],
                                    Align(N.Ty.Size));
    if (isArgument(N))
      return IR[Id];
    SmallVector<Argument, 4> Operands;
    for (const NodeId Operand : N.Operands)
      Operands.push_back({IR[Operand], G[Operand].Value});
    return Emit.call(*N.Row, Operands);
  }

  /// Makes poison of the rest, in the largest elements that allow it.
  Value *keepDemanded(NodeId Id, ByteMask Demanded) {
    const Type Ty = G[Id].Ty;
    if (!Ty.isVector() || !Demanded || Demanded == allBytes(Ty.Size))
      return IR[Id];
    for (unsigned E = Ty.Size / countOf(IR[Id]);; E /= 2) {
      SmallVector<int, 64> Mask;
      for (unsigned At = 0; At < Ty.Size; At += E) {
        const ByteMask Wanted = (Demanded >> At) & allBytes(E);
        if (Wanted == 0 || Wanted == allBytes(E))
          Mask.push_back(Wanted ? int(At / E) : PoisonMaskElem);
      }
      if (Mask.size() == Ty.Size / E)
        return Emit.CreateBitCast(
            Emit.CreateShuffleVector(Emit.lanes(IR[Id], E, Ty.Kind), Mask),
            IR[Id]->getType());
    }
  }

  void emitResults() {
    std::vector<ByteMask> Demanded;
    SmallVector<Value *, 8> Results;
    for (const Result &Use : G.results()) {
      const NodeId Id = valueOf(Use);
      if (Id != Use.Id && Demanded.empty())
        Demanded = G.demandedBytes();
      if (Proposing)
        Results.push_back(
            keepDemanded(Id, Id == Use.Id ? Use.Demanded : Demanded[Id]));
      else if (!G[Id].isStore())
        Results.push_back(IR[Id]);
    }
    Emit.CreateCall(Into.getOrInsertFunction(
                        "results", FunctionType::get(Emit.getVoidTy(), true)),
                    Results);
    Emit.CreateRetVoid();
  }

  const Graph &G;
  const Subtarget &For;
  bool Proposing;
  Module &Into;
  Emitter Emit;
  std::vector<bool> Live;
  std::vector<Value *> IR;
  Lowered Out;
};

} // namespace

unsigned storedOperand(const Intrinsic &Row) {
  return Row.Mask == Masking::None ? 1 : 2;
}

unsigned widestVector(const Graph &G) {
  unsigned Widest = 0;
  for (const Node &N : G.nodes())
    if (N.Ty.isVector())
      Widest = std::max<unsigned>(Widest, N.Ty.Size);
  return Widest;
}

unsigned registerSize(ExtensionSet Extensions) {
  if (Extensions.has(Extension::AVX512F))
    return 64;
  return Extensions.has(Extension::AVX) ? 32 : 16;
}

Lowered lower(const Graph &G, const Subtarget &For, Purpose Why, Module &Into) {
  return Lowering(G, For, Why, Into).run();
}

void pinToRegisters(Function &F) {
  Module &M = *F.getParent();
  IRBuilder<> Builder(&F.front().front());
  for (llvm::Argument &Parameter : F.args())
    if (!Parameter.use_empty())
      Parameter.replaceAllUsesWith(Builder.CreateCall(M.getOrInsertFunction(
          std::to_string(Parameter.getArgNo()), Parameter.getType())));

  auto *Call = cast<CallInst>(M.getFunction("results")->user_back());
  Builder.SetInsertPoint(Call);
  for (Value *Result : Call->args())
    Builder.CreateIntrinsic(llvm::Intrinsic::fake_use, {Result});
  Call->eraseFromParent();
}

} // namespace simdtidy
