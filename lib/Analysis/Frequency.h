// How often code runs: by a profile, or else by the loops around it and around
// the calls that lead to it.

#ifndef SIMD_TIDY_ANALYSIS_FREQUENCY_H
#define SIMD_TIDY_ANALYSIS_FREQUENCY_H

#include "Config/Options.h"
#include "Interface/Advice.h"
#include "Interface/Finding.h"
#include "Lift/Lift.h"

namespace simdtidy::source {

class Frequency {
public:
  /// Uses are those of the macro, if the unit is its body.
  Frequency(Sources &Src, const Options &Settings, const Lifted &Unit,
            llvm::ArrayRef<source::Unit> Uses = {});

  /// Fills in how often the finding runs, its worth and its share.
  void score(Finding &Found, const FixWorth &Worth, const Target &For) const;
  /// On the scale of NodeConstraints::Runs.
  uint32_t weightOf(NodeId Id) const;
  uint32_t weightOutsideLoops() const;

private:
  double runsOf(NodeId Id) const;
  /// By the models and the profile: those of all the unit's intrinsics.
  double cycles(const Target &For) const;
  std::optional<double> countAt(clang::SourceLocation Loc,
                                const clang::FunctionDecl &In) const;
  uint32_t weightOfCount(double Count) const;

  Sources &Src;
  const Profile *Counts;
  const Lifted &Unit;
  /// Of the unit as a whole: the loops around it, and the profile's count.
  unsigned Depth = 0;
  std::optional<double> Entries;
};

} // namespace simdtidy::source

#endif
