// Whether a function's machine code has become cheaper or dearer.
#ifndef SIMD_TIDY_CONFIRM_HOTPART_H
#define SIMD_TIDY_CONFIRM_HOTPART_H

#include "Confirm/Listing.h"
#include "Cost/Cpu.h"
#include "Report/Confirmation.h"

namespace simdtidy {

/// Prices the innermost loops that differ, or else the dearest path through the
/// code that differs. A function whose loops gain is still worse if a run with
/// a few passes loses.
Confirmation compareFunctions(const MachineFunction &Before,
                              const MachineFunction &After,
                              llvm::ArrayRef<const Cpu *> Cpus);

/// One verdict for several functions or builds: the worst, and of those the one
/// that changes most.
Confirmation combine(llvm::ArrayRef<Confirmation> Each);

} // namespace simdtidy

#endif
