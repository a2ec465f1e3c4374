// The scan's threads, and work that survives a crash.
#ifndef SIMD_TIDY_SCAN_THREADS_H
#define SIMD_TIDY_SCAN_THREADS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/ThreadPool.h"

namespace simdtidy {

/// Runs the work, and says whether it ended without a crash.
bool survives(llvm::function_ref<void()> Work);
/// Of the last one on this thread.
std::string causeOfCrash();

/// For one of the pool's tasks: does the work for each index below the count,
/// with the help of the pool's threads as they fall idle. Work that crashes is
/// left undone.
void shareOut(llvm::ThreadPoolInterface &Pool, size_t Count,
              llvm::function_ref<void(size_t)> Work);

} // namespace simdtidy

#endif
