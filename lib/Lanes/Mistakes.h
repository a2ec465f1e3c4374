// The lane comments that contradict their code.
#ifndef SIMD_TIDY_LANES_MISTAKES_H
#define SIMD_TIDY_LANES_MISTAKES_H

#include "Lanes/Outline.h"

namespace simdtidy::source {

struct LaneMistake {
  /// The row's labels, and what they should be.
  TextRange Row;
  std::string Corrected;
  /// The labels that are wrong, and the right ones.
  std::vector<std::string> Said, Meant;
  /// The statement that gives the value; the row itself if there is none.
  unsigned Subject = 0;
  bool IsHighFirst = false;

  bool isSameAs(const LaneMistake &Other) const {
    return Row == Other.Row && Corrected == Other.Corrected;
  }
};

std::vector<LaneMistake> findMistakes(const Outline &Function);

} // namespace simdtidy::source

#endif
