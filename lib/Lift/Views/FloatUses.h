// Marks what the code around a float may do with it that equal bits do not
// cover: fuse it with a multiply or an add, or read the sign of a NaN.
#ifndef SIMD_TIDY_LIFT_VIEWS_FLOATUSES_H
#define SIMD_TIDY_LIFT_VIEWS_FLOATUSES_H

#include "Lift/Lift.h"
#include "Lift/Syntax/FloatCallers.h"

namespace simdtidy::source {

class FloatUses {
public:
  FloatUses(Sources &Src, bool InlinesAcrossFiles)
      : Callers(Src, InlinesAcrossFiles) {}

  /// Notes the steps of its helpers that may give it a NaN whose sign it reads.
  /// False if there are none.
  bool learnFromCaller(const Lifted &Unit);
  /// Sets SignIsRead, MayBeProduct and MayFuse in its graph.
  void mark(Lifted &Unit);

private:
  FloatCallers Callers;
  llvm::DenseSet<clang::SourceLocation> StepsWithReadSigns;
};

} // namespace simdtidy::source

#endif
