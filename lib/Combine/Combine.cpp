#include "Combine/Combine.h"
#include "Combine/Backend.h"
#include "Combine/Lower.h"
#include "Combine/ReadBack.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// One graph on its way through LLVM.
class Compilation {
public:
  Compilation(const Graph &G, const Subtarget &Asked, Purpose Why)
      : G(G), Why(Why),
        For{(Asked.Extensions | ExtensionSet{Extension::SSE2}).withImplied(),
            LLVM.knowsCpu(Asked.Tune) ? Asked.Tune : "generic"} {}

  std::optional<Selection> compile() {
    const auto Simplify = [&](Function &F) { LLVM.simplify(F); };
    IR = Why == Purpose::Prediction ? lower(G, For, Why, *Container, Simplify)
                                    : lower(G, For, Why, *Container, nullptr);
    LLVM.optimise(*IR.Function);
    pinToRegisters(*IR.Function);
    return LLVM.select(*IR.Function);
  }

  void dump(raw_ostream &Out) {
    IR = lower(G, For, Why, *Container, nullptr);
    Out << "; before the combines\n";
    LLVM.printWithCosts(*IR.Function, Out);
    LLVM.optimise(*IR.Function);
    Out << "; after the combines\n";
    LLVM.printWithCosts(*IR.Function, Out);
  }

  ArrayRef<NodeId> arguments() const { return IR.Arguments; }

private:
  Backend &LLVM = Backend::forThisThread();
  std::unique_ptr<Module> Container = LLVM.makeModule();
  const Graph &G;
  Purpose Why;
  Subtarget For; ///< With SSE2, which every 64-bit build has.
  Lowered IR;
};

/// GNU vectors come in sizes that no register has.
bool canLower(const Graph &G) {
  return all_of(G.nodes(), [](const Node &N) {
    return !N.Ty.isVector() || is_contained({16, 32, 64}, N.Ty.Size);
  });
}

} // namespace

std::optional<MachineCode> compileAsClang(const Graph &G,
                                          const Subtarget &For) {
  if (!canLower(G))
    return std::nullopt;
  const std::optional<Selection> Selected =
      Compilation(G, For, Purpose::Prediction).compile();
  if (!Selected)
    return std::nullopt;
  MachineCode Code{.Constants = Selected->Constants};
  for (const SelectedInstruction &Instruction : Selected->Instructions) {
    MachineStep &Step = Code.Steps.emplace_back();
    Step.Opcode = Instruction.Opcode;
    for (const SelectedValue &Operand : Instruction.Operands)
      if (Operand.Is == SelectedValue::Instruction)
        Step.Inputs.push_back(Operand.Number);
  }
  return Code;
}

std::optional<Graph> proposeByLLVM(const Graph &G, const Subtarget &For) {
  const ExtensionSet Allowed = For.Extensions.withImplied();
  if (!canLower(G) || widestVector(G) > registerSize(Allowed))
    return std::nullopt;
  Compilation Proposal(G,
                       {For.Extensions & ExtensionSet::forShuffles(), For.Tune},
                       Purpose::Proposal);
  const std::optional<Selection> Selected = Proposal.compile();
  return Selected ? readBack(*Selected, G, Proposal.arguments(), Allowed)
                  : std::nullopt;
}

std::string dumpIR(const Graph &G, const Subtarget &For) {
  if (!canLower(G))
    return "; no x86 register has the size of these vectors\n";
  std::string Text;
  raw_string_ostream Out(Text);
  Compilation(G, For, Purpose::Prediction).dump(Out);
  return Text;
}

} // namespace simdtidy
