#include "Combine/Backend.h"
#include "Cost/Cpu.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Transforms/AggressiveInstCombine/AggressiveInstCombine.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/BDCE.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/Reassociate.h"
#include "llvm/Transforms/Vectorize/SLPVectorizer.h"
#include "llvm/Transforms/Vectorize/VectorCombine.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// A context keeps every constant that it has seen, so it is replaced after
/// this many modules.
constexpr unsigned ModulesPerContext = 512;

std::unique_ptr<TargetMachine> makeMachine() {
  const Triple X86("x86_64-unknown-linux-gnu");
  static const llvm::Target *const Registered = [&] {
    // The cost model registers the rest of the target. Two threads must not do
    // that at once.
    opcodeNamed("NOOP");
    LLVMInitializeX86Target();
    std::string Error;
    return TargetRegistry::lookupTarget(X86, Error);
  }();
  return std::unique_ptr<TargetMachine>(Registered->createTargetMachine(
      X86, "x86-64", "", TargetOptions(), Reloc::PIC_));
}

template <class... Pass> FunctionPassManager pipeline(Pass... Passes) {
  FunctionPassManager Manager;
  (Manager.addPass(std::move(Passes)), ...);
  return Manager;
}

/// In the order of -O2, with EarlyCSE for GVN. InstCombine does one round at a
/// time, and nothing if the code has not changed since the last.
FunctionPassManager laterPasses() {
  return pipeline(EarlyCSEPass(), InstCombinePass(),
                  AggressiveInstCombinePass(), ReassociatePass(),
                  InstCombinePass(),
                  VectorCombinePass(/*TryEarlyFoldsOnly=*/true), EarlyCSEPass(),
                  BDCEPass(), InstCombinePass(), InstCombinePass(),
                  InstCombinePass(), SLPVectorizerPass(), VectorCombinePass(),
                  InstCombinePass(), InstCombinePass());
}

class DescribePass : public MachineFunctionPass {
public:
  explicit DescribePass(std::optional<Selection> &Out)
      : MachineFunctionPass(ID), Out(Out) {}
  bool runOnMachineFunction(MachineFunction &MF) override {
    Out = describeSelection(MF);
    return false;
  }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

private:
  static inline char ID = 0;
  std::optional<Selection> &Out;
};

/// All that holds on to parts of one context.
struct Pipelines {
  explicit Pipelines(TargetMachine &Machine) : Builder(&Machine) {
    Context.setDiscardValueNames(true);
    Context.setDiagnosticHandlerCallBack(
        [](const DiagnosticInfo *Diagnostic, void *Flag) {
          *static_cast<bool *>(Flag) |= Diagnostic->getSeverity() == DS_Error;
        },
        &Failed);

    Functions.registerPass([] {
      AAManager Aliases;
      Aliases.registerFunctionAnalysis<BasicAA>();
      return Aliases;
    });
    Builder.registerModuleAnalyses(Modules);
    Builder.registerFunctionAnalyses(Functions);
    Builder.registerLoopAnalyses(Loops);
    Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

    Selector.add(
        createTargetTransformInfoWrapperPass(Machine.getTargetIRAnalysis()));
    TargetPassConfig *Config = Machine.createPassConfig(Selector);
    Config->setDisableVerify(true);
    Selector.add(Config);
    Selector.add(new MachineModuleInfoWrapperPass(&Machine));
    Config->addISelPasses();
    Config->setInitialized();
    Selector.add(new DescribePass(Selected));
    Selector.add(createFreeMachineFunctionPass());
  }

  LLVMContext Context;
  bool Failed = false;
  unsigned ModuleCount = 0;

  PassBuilder Builder;
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  FunctionPassManager Early = pipeline(EarlyCSEPass(), InstCombinePass());
  FunctionPassManager Later = laterPasses();

  std::optional<Selection> Selected;
  legacy::PassManager Selector;
  /// By the text of the IR. Rival fixes, and the code before and after a fix
  /// that Clang knows, often come to the same.
  StringMap<std::optional<Selection>> Remembered;
};

class X86Backend : public Backend {
public:
  bool knowsCpu(StringRef Name) const override {
    return Machine->getMCSubtargetInfo()->isCPUStringValid(Name);
  }

  StringRef nameOf(unsigned Opcode) const override {
    return Machine->getMCInstrInfo()->getName(Opcode);
  }

  std::unique_ptr<Module> makeModule() override {
    if (!Passes || ++Passes->ModuleCount == ModulesPerContext)
      Passes.emplace(*Machine);
    auto New = std::make_unique<Module>("", Passes->Context);
    New->setTargetTriple(Machine->getTargetTriple());
    New->setDataLayout(Layout);
    return New;
  }

  void simplify(Function &F) override {
    Passes->Early.run(F, Passes->Functions);
    Passes->Functions.clear();
  }

  void optimise(Function &F) override {
    Passes->Later.run(F, Passes->Functions);
    Passes->Functions.clear();
  }

  std::optional<Selection> select(Function &F) override {
    std::string Text = F.getAttributes().getFnAttrs().getAsString();
    raw_string_ostream(Text) << F;
    const auto [Entry, IsNew] = Passes->Remembered.try_emplace(Text);
    if (IsNew) {
      Passes->Failed = false;
      Passes->Selector.run(*F.getParent());
      if (!Passes->Failed)
        Entry->second = std::move(Passes->Selected);
    }
    return Entry->second;
  }

  void printWithCosts(const Function &F, raw_ostream &Out) const override {
    const TargetTransformInfo Costs = Machine->getTargetTransformInfo(F);
    ModuleSlotTracker Slots(F.getParent());
    InstructionCost Total = 0;
    for (const Instruction &I : drop_end(F.front())) {
      I.print(Out, Slots);
      // The last one only takes the results.
      if (!I.getNextNode()->isTerminator()) {
        const InstructionCost Cost = Costs.getInstructionCost(
            &I, TargetTransformInfo::TCK_RecipThroughput);
        Total += Cost;
        Out << " ; cost " << Cost;
      }
      Out << "\n";
    }
    Out << "  ; total cost " << Total << "\n";
  }

private:
  std::unique_ptr<TargetMachine> Machine = makeMachine();
  DataLayout Layout = Machine->createDataLayout();
  std::optional<Pipelines> Passes;
};

} // namespace

Backend &Backend::forThisThread() {
  thread_local const auto Instance = std::make_unique<X86Backend>();
  return *Instance;
}

} // namespace simdtidy
