#include "Combine/Lower.h"
#include "Combine/Emitter.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace simdtidy {
namespace {

bool isPointer(const Node &N) { return N.Ty.Kind == TypeKind::Pointer; }

/// Clang's headers have a macro where an immediate must stay a constant.
bool isInlineFunction(const Intrinsic &Row) {
  return !Row.isLanguage() && (!is_contained(Row.Operands, ImmediateType) ||
                               has(Row.Op, trait::Shifts));
}

/// Also the features that the catalog does not know, but that a processor with
/// these extensions has.
std::string featuresOf(ExtensionSet Extensions, Purpose Why) {
  std::string Features = Extensions.features();
  if (Why != Purpose::Proposal && Extensions.has(Extension::AVX2))
    Features += ",+bmi,+bmi2";
  return Features;
}

class Lowering {
public:
  Lowering(const Graph &G, const Subtarget &For, Purpose Why, Module &Into)
      : G(G), For(For), Proposing(Why == Purpose::Proposal), Into(Into),
        Emit(Into.getContext(), For.Extensions, Proposing), Live(G.size()),
        IR(G.size()) {
    findLiterals();
    findLiveNodes();
    declare(featuresOf(For.Extensions, Why));
  }

  Lowered run(function_ref<void(Function &)> BeforeInlining) {
    Deferring = BeforeInlining && any_of(G.nodes(), [](const Node &N) {
                  return N.isCall() && !isInlineFunction(*N.Row);
                });
    // A pointer stands for the memory before any store, so stores come last.
    for (const bool Stores : {false, true})
      for (NodeId Id = 0; Id < G.size(); ++Id)
        if (Live[Id] && G[Id].isStore() == Stores)
          IR[Id] = emit(Id);
    emitResults();
    if (!Deferred.empty())
      BeforeInlining(*Out.Function);
    for (const auto &[Call, Id] : Deferred)
      inlineCall(*Call, G[Id]);
    return std::move(Out);
  }

private:
  bool isArgument(NodeId Id) const {
    const Node &N = G[Id];
    if (Literal[Id])
      return false;
    return !N.isCall() || (Proposing && any_of(N.Operands, [&](NodeId Operand) {
                             return isPointer(G[Operand]);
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

  /// Clang may not see that a call on unknown values gives a constant.
  void findLiterals() {
    for (const Node &N : G.nodes())
      Literal.push_back(
          !isPointer(N) &&
          (N.Kind == NodeKind::Constant ||
           (N.isKnown() && (Proposing || all_of(N.Operands, [&](NodeId Id) {
                              return Literal[Id] || isPointer(G[Id]);
                            })))));
  }

  void findLiveNodes() {
    for (const Result &Use : G.results())
      Live[valueOf(Use)] = true;
    for (NodeId Id = G.size(); Id-- > 0;)
      if (Live[Id] && !Literal[Id] && !isArgument(Id))
        for (const NodeId Operand : G[Id].Operands)
          Live[Operand] = true;
  }

  void declare(const std::string &Features) {
    SmallVector<llvm::Type *, 8> Types;
    for (NodeId Id = 0; Id < G.size(); ++Id) {
      if (!Live[Id] || !isArgument(Id))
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
    if (Literal[Id])
      return Emit.constant(N.Ty, N.Value);
    if (isLoaded(N))
      return Emit.CreateAlignedLoad(Emit.typeOf(N.Ty), IR[Id],
                                    Align(N.Ty.Size));
    if (isArgument(Id))
      return IR[Id];
    SmallVector<Value *, 4> Operands;
    for (const NodeId Operand : N.Operands)
      Operands.push_back(IR[Operand]);
    if (!Deferring || !isInlineFunction(*N.Row))
      return emitCall(N, Operands);
    llvm::Type *Returned = N.isStore() ? Emit.getVoidTy() : Emit.typeOf(N.Ty);
    CallInst *Call =
        Emit.CreateCall(Into.getOrInsertFunction(
                            N.Row->Name, FunctionType::get(Returned, true)),
                        Operands);
    Deferred.emplace_back(Call, Id);
    return Call;
  }

  Value *emitCall(const Node &N, Values Operands) {
    SmallVector<CallOperand, 4> In;
    for (const auto [Operand, Id] : zip(Operands, N.Operands))
      In.push_back({Operand, G[Id].Value});
    return Emit.call(*N.Row, In);
  }

  void inlineCall(CallInst &Call, const Node &N) {
    Emit.SetInsertPoint(&Call);
    if (Value *Result = emitCall(N, SmallVector<Value *, 4>(Call.args())))
      Call.replaceAllUsesWith(Result);
    Call.eraseFromParent();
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
  std::vector<bool> Literal, Live;
  bool Deferring = false;
  std::vector<std::pair<CallInst *, NodeId>> Deferred;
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

Lowered lower(const Graph &G, const Subtarget &For, Purpose Why, Module &Into,
              function_ref<void(Function &)> BeforeInlining) {
  return Lowering(G, For, Why, Into).run(BeforeInlining);
}

void pinToRegisters(Function &F) {
  Module &M = *F.getParent();
  // Selection takes a value from another block just as it does an argument. A
  // block whose address is taken is not merged back.
  BasicBlock *Body = F.front().splitBasicBlock(F.front().begin());
  BlockAddress::get(Body);
  IRBuilder<> Builder(F.front().getTerminator());
  for (llvm::Argument &Parameter : F.args()) {
    if (Parameter.use_empty())
      continue;
    // A char or short comes in a whole register, as an argument does.
    llvm::Type *Ty = Parameter.getType();
    const bool Narrow = Ty->isIntegerTy(8) || Ty->isIntegerTy(16);
    Value *Source = Builder.CreateCall(
        M.getOrInsertFunction(std::to_string(Parameter.getArgNo()),
                              Narrow ? Builder.getInt32Ty() : Ty));
    Parameter.replaceAllUsesWith(
        Narrow ? new TruncInst(Source, Ty, "", Body->begin()) : Source);
  }

  auto *Call = cast<CallInst>(M.getFunction("results")->user_back());
  Builder.SetInsertPoint(Call);
  for (Value *Result : Call->args())
    Builder.CreateIntrinsic(llvm::Intrinsic::fake_use, {Result});
  Call->eraseFromParent();
}

} // namespace simdtidy
