#include "Cost/Cpu.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"
#include <map>
#include <mutex>

using namespace llvm;

namespace simdtidy {
namespace {

// The weights of the cost, in which a uop and a cycle on the busiest port
// count one each.
/// Most kernels have other work that hides latency, so it mostly breaks ties.
constexpr double CyclesOfLatencyPerUop = 10;
/// A constant takes a register or a load, but no arithmetic port.
constexpr double ConstantsPerUop = 4;

struct X86 {
  X86() {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86TargetMC();
    std::string Error;
    Backend = TargetRegistry::lookupTarget(Platform, Error);
    Instructions.reset(Backend->createMCInstrInfo());
  }
  MCSubtargetInfo *describe(StringRef Name) const {
    return Backend->createMCSubtargetInfo(Platform, Name, "");
  }

  Triple Platform{"x86_64-unknown-linux-gnu"};
  const llvm::Target *Backend = nullptr;
  std::unique_ptr<MCInstrInfo> Instructions;
};

const X86 &x86() {
  static const X86 Instance;
  return Instance;
}

/// Where the stopwatch contradicts LLVM's model.
struct Correction {
  /// Match the names of CPUs and of opcodes.
  StringRef Cpu, Pattern;
  unsigned Latency;
  /// It uses the same ports as this opcode.
  StringRef PortsOf;
  /// Zero for the model's own.
  unsigned Uops = 0;
};

constexpr Correction Corrections[] = {
    // Zen 3 has one unit for all moves across 128-bit blocks.
    {"znver3", "^VPERM(D|PS)Yrr$", 8, "VPERM2I128rri"},
    {"znver3", "^VEXTRACT[FI]128rri$", 3, "VPERM2I128rri"},
    {"znver3", "^VPMOV[SZ]X..Yrr$", 4, "VPERM2I128rri"},
    // These run a permute of two byte tables as they do one of words.
    {"icelake-.*|tigerlake|rocketlake", "^VPERM[IT]2B", 5, "VPERMT2WZrr", 3},
};

bool isWide(const Target &T) {
  return (T.Allowed & T.Native).has(Extension::AVX512F);
}

SmallVector<const Cpu *, 2> usableCpusOf(const Target &T) {
  SmallVector<const Cpu *, 2> Usable;
  for (const std::string &Name : T.Cpus)
    if (isPricedCpu(Name) &&
        Cpu::named(Name).extensions().contains(T.Allowed & T.Native &
                                               ExtensionSet::forShuffles()))
      Usable.push_back(&Cpu::named(Name));
  return Usable;
}

} // namespace

std::vector<std::string> pricedCpus() {
  const std::unique_ptr<MCSubtargetInfo> Info(x86().describe("x86-64"));
  std::vector<std::string> Names;
  // Processors of the 32-bit years only borrow the generic model.
  const MCSchedModel *Generic = &Info->getSchedModelForCPU("i386");
  for (const SubtargetSubTypeKV &Processor :
       Info->getAllProcessorDescriptions())
    if (Processor.SchedModel != Generic &&
        Processor.SchedModel->hasInstrSchedModel() &&
        !StringRef(Processor.Key).starts_with("x86-64") &&
        StringRef(Processor.Key) != "generic")
      Names.emplace_back(Processor.Key);
  return Names;
}

bool isPricedCpu(StringRef Name) {
  static const std::vector<std::string> Names = pricedCpus();
  return is_contained(Names, Name);
}

std::optional<unsigned> opcodeNamed(StringRef Name) {
  static const DenseMap<StringRef, unsigned> Opcodes = [] {
    const MCInstrInfo &Instructions = *x86().Instructions;
    DenseMap<StringRef, unsigned> Index(Instructions.getNumOpcodes());
    for (unsigned Opcode = 0; Opcode < Instructions.getNumOpcodes(); ++Opcode)
      Index[Instructions.getName(Opcode)] = Opcode;
    return Index;
  }();
  const auto Found = Opcodes.find(Name);
  return Found == Opcodes.end() ? std::nullopt : std::optional(Found->second);
}

const Cpu &Cpu::named(StringRef Name) {
  static std::mutex Lock;
  static StringMap<Cpu> Known;
  const std::scoped_lock Guard(Lock);
  return Known.try_emplace(Name, Name).first->second;
}

Cpu::Cpu(StringRef Name) : Name(Name), Info(x86().describe(Name)) {
  for (const Extension E : allExtensions())
    if (Info->checkFeatures(("+" + nameOf(E)).str()))
      Extensions |= {E};
  for (const Correction &Each : Corrections) {
    if (!Regex(Each.Cpu).match(Name))
      continue;
    const Regex Matcher(Each.Pattern);
    for (const Intrinsic &Row : catalog())
      for (const std::string &Opcode : Row.Instructions)
        if (Matcher.match(Opcode))
          Corrected[opcodeNamed(Opcode).value()] = {
              Each.Latency, schedule(opcodeNamed(Each.PortsOf).value()),
              Each.Uops};
  }
}

Cpu::~Cpu() = default;

const MCSchedClassDesc *Cpu::schedule(unsigned Opcode) const {
  const MCSchedModel &Model = Info->getSchedModel();
  const MCInstrDesc &Description = x86().Instructions->get(Opcode);
  unsigned Class = Description.getSchedClass();
  if (Model.getSchedClassDesc(Class)->isVariant()) {
    // Distinct registers, so that it is not taken for a zeroing idiom.
    MCInst Instruction;
    Instruction.setOpcode(Opcode);
    for (const auto [Index, Operand] : enumerate(Description.operands()))
      Instruction.addOperand(Operand.RegClass >= 0
                                 ? MCOperand::createReg(Index + 1)
                                 : MCOperand::createImm(1));
    while (Class && Model.getSchedClassDesc(Class)->isVariant())
      Class = Info->resolveVariantSchedClass(Class, &Instruction,
                                             x86().Instructions.get(),
                                             Model.getProcessorID());
  }
  const MCSchedClassDesc *Found = Model.getSchedClassDesc(Class);
  return Found->isValid() ? Found : nullptr;
}

Figures Cpu::price(const MachineCode &Code) const {
  const MCSchedModel &Model = Info->getSchedModel();
  Figures Total{.Constants = Code.Constants};
  SmallVector<double, 64> Cycles(Model.getNumProcResourceKinds());
  SmallVector<unsigned, 32> ReadyAt;
  for (const MachineStep &Step : Code.Steps) {
    unsigned Start = 0;
    for (const unsigned Input : Step.Inputs)
      Start = std::max(Start, ReadyAt[Input]);
    const MCSchedClassDesc *Class = schedule(Step.Opcode);
    unsigned Uops = Class ? Class->NumMicroOps : 1;
    unsigned Latency =
        Class ? MCSchedModel::computeInstrLatency(*Info, *Class) : 1;
    if (const auto Found = Corrected.find(Step.Opcode);
        Found != Corrected.end()) {
      Latency = Found->second.Latency;
      Class = Found->second.Ports;
      Uops = std::max(Uops, Found->second.Uops);
    }
    Total.Uops += Uops;
    ReadyAt.push_back(Start + Latency);
    Total.Latency = std::max(Total.Latency, ReadyAt.back());
    if (!Class)
      continue;
    for (const MCWriteProcResEntry &Use :
         make_range(Info->getWriteProcResBegin(Class),
                    Info->getWriteProcResEnd(Class))) {
      double &Busy = Cycles[Use.ProcResourceIdx];
      Busy += static_cast<double>(Use.ReleaseAtCycle) /
              Model.getProcResource(Use.ProcResourceIdx)->NumUnits;
      Total.PortCycles = std::max(Total.PortCycles, Busy);
    }
  }
  Total.Cost = Total.Uops + Total.PortCycles +
               (Total.Latency / CyclesOfLatencyPerUop) +
               (Total.Constants / ConstantsPerUop);
  return Total;
}

double Cpu::cyclesFor(const Figures &Price) const {
  return std::max(Price.PortCycles, static_cast<double>(Price.Uops) /
                                        Info->getSchedModel().IssueWidth);
}

SmallVector<const Cpu *, 2> cpusFor(const Target &T) {
  SmallVector<const Cpu *, 2> Chosen = usableCpusOf(T);
  if (!Chosen.empty())
    return Chosen;
  return {&Cpu::named(isWide(T) ? "icelake-server" : "skylake"),
          &Cpu::named(isWide(T) ? "znver4" : "znver3")};
}

const Cpu *laterCpuFor(const Target &T) {
  return usableCpusOf(T).empty() && !isWide(T) ? &Cpu::named("icelake-server")
                                               : nullptr;
}

} // namespace simdtidy
