// --measure and --keep.
#ifndef SIMD_TIDY_CLI_MEASURING_H
#define SIMD_TIDY_CLI_MEASURING_H

#include "Measure/Describe.h"
#include "Report/Entry.h"
#include "cli/CommandLine.h"
#include <map>

namespace simdtidy {

class Measuring {
public:
  explicit Measuring(const Request &Asked) : Asked(Asked) {}

  /// Adds the figures to each entry. If fixes are being made, takes out those
  /// that measure slower or give other results. A finding that comes back in a
  /// later round is not measured again.
  llvm::Error apply(std::vector<Entry> &Entries);

private:
  llvm::Expected<std::shared_ptr<const Measurement>>
  measureOnce(const Entry &E);
  llvm::Error keep(llvm::StringRef Name, llvm::StringRef Text) const;
  bool leavesOut(const Measurement &Taken) const;

  const Request &Asked;
  Bench Host = Bench::ofHost();
  std::map<std::string, std::shared_ptr<const Measurement>> Known;
  std::vector<MeasuredFix> Fixes;
};

} // namespace simdtidy

#endif
