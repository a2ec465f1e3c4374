// A measurement in words, as JSON and as Markdown.
#ifndef SIMD_TIDY_MEASURE_DESCRIBE_H
#define SIMD_TIDY_MEASURE_DESCRIBE_H

#include "Measure/Measure.h"
#include "llvm/Support/JSON.h"

namespace simdtidy {

/// A line for each compiler, or one that says why there are none.
std::vector<std::string> describe(const Measurement &Taken);
llvm::json::Value toJSON(const Measurement &Taken);

struct MeasuredFix {
  std::string Place;
  std::string Message;
  /// The name under which its program is kept; empty if it has none.
  std::string ProgramName;
  std::shared_ptr<const Measurement> Taken;
};

/// A table to paste into a pull request.
std::string markdownFor(llvm::ArrayRef<MeasuredFix> Fixes, llvm::StringRef Cpu);

} // namespace simdtidy

#endif
