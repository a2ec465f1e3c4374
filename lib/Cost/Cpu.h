// Prices machine code by LLVM's scheduling model of a CPU.
#ifndef SIMD_TIDY_COST_CPU_H
#define SIMD_TIDY_COST_CPU_H

#include "Catalog/Target.h"
#include "Cost/MachineCode.h"
#include "Interface/Figures.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>

namespace llvm {
class MCSubtargetInfo;
struct MCSchedClassDesc;
} // namespace llvm

namespace simdtidy {

/// The x86 CPUs that LLVM has a scheduling model for.
std::vector<std::string> pricedCpus();
bool isPricedCpu(llvm::StringRef Name);

/// The number of an X86 opcode, such as "PSHUFDri"; nothing if there is none.
std::optional<unsigned> opcodeNamed(llvm::StringRef Name);

class Cpu {
public:
  /// The name must be a priced one.
  static const Cpu &named(llvm::StringRef Name);
  explicit Cpu(llvm::StringRef Name);
  ~Cpu();

  llvm::StringRef name() const { return Name; }
  ExtensionSet extensions() const { return Extensions; }
  Figures price(const MachineCode &Code) const;
  /// Between one run of the code and the next, when many overlap.
  double cyclesFor(const Figures &Price) const;

private:
  const llvm::MCSchedClassDesc *schedule(unsigned Opcode) const;

  std::string Name;
  std::unique_ptr<llvm::MCSubtargetInfo> Info;
  ExtensionSet Extensions;
  struct Measured {
    unsigned Latency = 0;
    /// A class with the ports that it uses.
    const llvm::MCSchedClassDesc *Ports = nullptr;
    unsigned Uops = 0;
  };
  /// By opcode.
  llvm::DenseMap<unsigned, Measured> Corrected;
};

/// The CPUs that code for the target is priced on. Those that cannot run what
/// a fix may use give way to the defaults.
llvm::SmallVector<const Cpu *, 2> cpusFor(const Target &T);

/// A newer CPU that also runs code priced for the defaults, and has other
/// ports for shuffles. Null if the target is priced for other CPUs.
const Cpu *laterCpuFor(const Target &T);

} // namespace simdtidy

#endif
