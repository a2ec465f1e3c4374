// The linker sends each call of advise() here, to have its time printed.
#include "Advise/Advise.h"
#include "llvm/Support/raw_ostream.h"
#include <ctime>

namespace simdtidy {

decltype(advise) realAdvise __asm__("__real_" ADVISE);
// NOLINTNEXTLINE(misc-use-internal-linkage): only the linker refers to it.
decltype(advise) timedAdvise __asm__("__wrap_" ADVISE);

void timedAdvise(const Graph &Function, const Target &T, Site &Source,
                 llvm::raw_ostream *IRDump) {
  const std::clock_t Start = std::clock();
  realAdvise(Function, T, Source, IRDump);
  llvm::errs() << "advised in "
               << (std::clock() - Start) * 1'000'000 / CLOCKS_PER_SEC
               << " us\n";
}

} // namespace simdtidy
