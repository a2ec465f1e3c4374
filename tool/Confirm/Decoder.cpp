#include "Confirm/Decoder.h"
#include "Cost/Cpu.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace simdtidy {

static const llvm::Target &backendFor(const Triple &Platform) {
  [[maybe_unused]] static const bool IsRegistered = [] {
    // The cost model registers the rest of the target.
    opcodeNamed("NOOP");
    LLVMInitializeX86Disassembler();
    return true;
  }();
  std::string Error;
  return *TargetRegistry::lookupTarget(Platform, Error);
}

struct Decoder::Tables {
  explicit Tables(const Triple &Platform) : Platform(Platform) {
    Printer->setPrintImmHex(false);
  }

  StringRef nameOf(const MCOperand &Operand) const {
    return Operand.isReg() && Operand.getReg()
               ? Registers->getName(Operand.getReg())
               : "";
  }
  bool isVector(const MCOperand &Operand) const {
    return nameOf(Operand).contains("MM") || nameOf(Operand).starts_with("K");
  }
  MachineInstruction::Kind kindOf(const MCInst &Inst, bool TouchesMemory) const;
  void addOperands(const MCInst &Inst, MachineInstruction &To) const;
  std::string textOf(const MCInst &Inst, const Reference *Patch) const;

  Triple Platform;
  const llvm::Target &Backend = backendFor(Platform);
  std::unique_ptr<MCRegisterInfo> Registers{Backend.createMCRegInfo(Platform)};
  std::unique_ptr<MCAsmInfo> Syntax{
      Backend.createMCAsmInfo(*Registers, Platform, MCTargetOptions())};
  std::unique_ptr<MCSubtargetInfo> Subtarget{
      Backend.createMCSubtargetInfo(Platform, "", "")};
  std::unique_ptr<MCInstrInfo> Opcodes{Backend.createMCInstrInfo()};
  std::unique_ptr<MCInstrAnalysis> Analysis{
      Backend.createMCInstrAnalysis(Opcodes.get())};
  MCContext Context{Platform, Syntax.get(), Registers.get(), Subtarget.get()};
  std::unique_ptr<MCDisassembler> Reader{
      Backend.createMCDisassembler(*Subtarget, Context)};
  std::unique_ptr<MCInstPrinter> Printer{
      Backend.createMCInstPrinter(Platform, 0, *Syntax, *Opcodes, *Registers)};
};

MachineInstruction::Kind Decoder::Tables::kindOf(const MCInst &Inst,
                                                 bool TouchesMemory) const {
  using enum MachineInstruction::Kind;
  const MCInstrDesc &Description = Opcodes->get(Inst.getOpcode());
  if (Description.isCall())
    return Call;
  if (Description.isConditionalBranch())
    return Branch;
  if (Description.isBarrier() || Description.isTrap())
    return Description.isUnconditionalBranch() ? Jump : Exit;
  StringRef Name = Opcodes->getName(Inst.getOpcode());
  Name.consume_front("V");
  if (TouchesMemory || Name.contains('k') || Inst.size() < 2 ||
      !isVector(Inst.getOperand(0)))
    return Work;
  if (any_of(ArrayRef<StringRef>{"MOVAP", "MOVUP", "MOVDQA", "MOVDQU"},
             [&](StringRef Stem) { return Name.starts_with(Stem); }))
    return Copy;
  if (Name.starts_with("PTERNLOG") && (Inst.end()[-1].getImm() & 0xff) == 0xff)
    return Ones;
  if (Inst.size() != 3 ||
      nameOf(Inst.getOperand(1)) != nameOf(Inst.getOperand(2)))
    return Work;
  return Name.starts_with("PXOR") || Name.starts_with("XORP") ? Zero
         : Name.starts_with("PCMPEQ")                         ? Ones
                                                              : Work;
}

void Decoder::Tables::addOperands(const MCInst &Inst,
                                  MachineInstruction &To) const {
  const MCInstrDesc &Description = Opcodes->get(Inst.getOpcode());
  const auto Add = [&](SmallVectorImpl<unsigned> &List, MCRegister Register) {
    if (Register)
      List.push_back(
          static_cast<unsigned>(*Registers->regunits(Register).begin()));
  };
  bool OnStack = false;
  for (const auto [Index, Operand] : enumerate(Inst)) {
    if (!Operand.isReg() || nameOf(Operand) == "RIP")
      continue;
    Add(Index < Description.getNumDefs() ? To.Writes : To.Reads,
        Operand.getReg());
    OnStack |= is_contained({"RSP", "ESP"}, nameOf(Operand));
  }
  for (const MCPhysReg Register : Description.implicit_defs())
    Add(To.Writes, Register);
  // Float arithmetic names its control register, which holds no operand.
  for (const MCPhysReg Register : Description.implicit_uses())
    if (StringRef(Registers->getName(Register)) != "MXCSR")
      Add(To.Reads, Register);
  To.WritesVector = Description.getNumDefs() && isVector(Inst.getOperand(0));
  To.Spills =
      OnStack && To.TouchesMemory &&
      any_of(Inst, [&](const MCOperand &Each) { return isVector(Each); });
  const StringRef Name = Opcodes->getName(Inst.getOpcode());
  if (Name.starts_with("INC") || Name.starts_with("DEC"))
    To.Stride = 1;
  else if ((Name.starts_with("ADD") || Name.starts_with("SUB")) &&
           !To.TouchesMemory && !To.WritesVector && Inst.size() &&
           Inst.end()[-1].isImm())
    To.Stride = std::abs(Inst.end()[-1].getImm());
}

std::string Decoder::Tables::textOf(const MCInst &Inst,
                                    const Reference *Patch) const {
  std::string Text;
  raw_string_ostream Out(Text);
  Printer->printInst(&Inst, 0, "", *Subtarget, Out);
  std::ranges::replace(Text, '\t', ' ');
  Text = StringRef(Text).trim().str();
  const MCInstrDesc &Description = Opcodes->get(Inst.getOpcode());
  if ((Description.isBranch() || Description.isCall()) && Inst.size() &&
      Inst.getOperand(0).isImm())
    Text.resize(std::min(Text.find(' '), Text.size()));
  if (const size_t At = Text.find("(%rip)"); Patch && At != std::string::npos)
    Text.insert(At, Patch->Name);
  else if (Patch)
    Text += " " + Patch->Name;
  return Text;
}

Decoder::Decoder(const Triple &Platform)
    : X86(std::make_unique<Tables>(Platform)) {}
Decoder::~Decoder() = default;

std::vector<MachineInstruction>
Decoder::decode(StringRef Bytes, uint64_t Start,
                const References &Patches) const {
  std::vector<MachineInstruction> Code;
  std::vector<uint64_t> Offsets;
  std::map<size_t, uint64_t> Destinations;
  for (uint64_t At = 0, Size = 0; At < Bytes.size();
       At += std::max<uint64_t>(Size, 1)) {
    MCInst Inst;
    if (X86->Reader->getInstruction(Inst, Size,
                                    arrayRefFromStringRef(Bytes.drop_front(At)),
                                    At, nulls()) != MCDisassembler::Success)
      continue;
    const StringRef Name = X86->Opcodes->getName(Inst.getOpcode());
    if (Name.starts_with("NOOP") || Name.starts_with("ENDBR") ||
        Name == "XCHG16ar")
      continue;
    const auto Found = Patches.lower_bound(Start + At);
    const Reference *Patch =
        Found != Patches.end() && Found->first < Start + At + Size
            ? &Found->second
            : nullptr;
    const MCInstrDesc &Description = X86->Opcodes->get(Inst.getOpcode());
    MachineInstruction &New = Code.emplace_back();
    New.Opcode = Inst.getOpcode();
    New.TouchesMemory = Description.mayLoad() || Description.mayStore();
    New.Is = X86->kindOf(Inst, New.TouchesMemory);
    New.Text = X86->textOf(Inst, Patch);
    New.ReadsConstant = Patch && Patch->IsConstant && Description.mayLoad();
    X86->addOperands(Inst, New);
    Offsets.push_back(At);
    if (uint64_t To = 0; Description.isBranch() && !Patch &&
                         X86->Analysis->evaluateBranch(Inst, At, Size, To))
      Destinations[Code.size() - 1] = To;
  }
  for (const auto [From, To] : Destinations)
    if (const auto Found = lower_bound(Offsets, To); Found != Offsets.end())
      Code[From].Target = Found - Offsets.begin();
  return Code;
}

std::optional<unsigned> registerFormOf(unsigned Opcode) {
  static const std::unique_ptr<MCInstrInfo> Opcodes(
      backendFor(Triple("x86_64")).createMCInstrInfo());
  static const Regex OnlyLoads(
      "^(V?MOV([^HL]|$)|KMOV|VP?BROADCAST|V?PMOV[SZ]X)"),
      Memory("mb?([ikz0]*(_Int.*)?)$");
  const StringRef Name = Opcodes->getName(Opcode);
  if (OnlyLoads.match(Name) && !Name.contains('k'))
    return std::nullopt;
  return opcodeNamed(Memory.sub("r\\1", Name)).value_or(Opcode);
}

} // namespace simdtidy
