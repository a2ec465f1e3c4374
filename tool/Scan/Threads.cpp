#include "Scan/Threads.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/ErrorHandling.h"
#include <csignal>
#include <latch>

using namespace llvm;

namespace simdtidy {

static thread_local bool RanOutOfMemory = false;

[[noreturn]] static void giveUpForMemory() {
  RanOutOfMemory = true;
  std::abort();
}

std::string causeOfCrash() {
  return std::exchange(RanOutOfMemory, false)
             ? "it ran out of memory; raise the limit, or use fewer threads "
               "with -j"
             : "the parser or the analysis crashed; code that nests too deeply "
               "for the stack can cause that";
}

bool survives(function_ref<void()> Work) {
  // The handler for a stack overflow needs a stack of its own.
  static std::once_flag Installed;
  std::call_once(Installed, [] {
    CrashRecoveryContext::Enable();
    std::set_new_handler(giveUpForMemory);
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { giveUpForMemory(); });
    struct sigaction Handler = {};
    sigaction(SIGSEGV, nullptr, &Handler);
    Handler.sa_flags |= SA_ONSTACK;
    sigaction(SIGSEGV, &Handler, nullptr);
  });
  std::vector<char> Spare(256 << 10);
  const stack_t Own = {Spare.data(), 0, Spare.size()};
  stack_t Before = {};
  sigaltstack(&Own, &Before);
  const bool Survived = CrashRecoveryContext().RunSafely(Work);
  sigaltstack(&Before, nullptr);
  return Survived;
}

// A task group would not do: while it waits, its thread starts other files.
void shareOut(ThreadPoolInterface &Pool, size_t Count,
              function_ref<void(size_t)> Work) {
  struct Batch {
    explicit Batch(size_t Count) : Left(static_cast<ptrdiff_t>(Count)) {}
    std::atomic<size_t> Next = 0;
    std::latch Left;
  };
  // A helper may start after this call has ended, and then finds nothing to do.
  const auto Shared = std::make_shared<Batch>(Count);
  const auto Help = [Shared, Count, Work] {
    for (size_t Index = Shared->Next++; Index < Count; Index = Shared->Next++) {
      survives([&] { Work(Index); });
      Shared->Left.count_down();
    }
  };
  for (size_t Threads = 1;
       Threads < std::min<size_t>(Count, Pool.getMaxConcurrency()); ++Threads)
    Pool.async(Help);
  Help();
  Shared->Left.wait();
}

} // namespace simdtidy
