// Gives a scan's fixes their last check.

#ifndef SIMD_TIDY_CLI_CHECKEDENTRIES_H
#define SIMD_TIDY_CLI_CHECKEDENTRIES_H

#include "Report/Entry.h"

namespace simdtidy {

/// Each entry that has edits and no verdict gets one. One that does not pass
/// loses its edits, and gains a note that says why.
llvm::Error checkEntries(llvm::MutableArrayRef<Entry> Entries,
                         const ScanResult &Result, Scanner &Scan,
                         const Workspace &Files);

void setCheck(Entry &E, const FixVerdict &Verdict);

} // namespace simdtidy

#endif
