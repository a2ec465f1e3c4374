// What an author calls each lane, by the vote of the rows that show it.
#ifndef SIMD_TIDY_LANES_LABELS_H
#define SIMD_TIDY_LANES_LABELS_H

#include "Lanes/Origins.h"
#include <map>
#include <set>

namespace simdtidy::source {

/// A row's word for one lane.
struct LabelClaim {
  /// Unset if the lane is zero.
  std::optional<SourceLane> Lane;
  llvm::StringRef Label;
  /// Which of the row's labels it is.
  unsigned Column = 0;
};

/// Labels that count up along a source, such as "r10 r11 r12".
struct LabelSeries {
  llvm::StringRef Prefix, Suffix;
  /// The number of lane 0.
  int Start = 0;
  bool IsHex = false;

  /// Each series that would give the lane this label.
  static llvm::SmallVector<LabelSeries, 2> through(llvm::StringRef Label,
                                                   unsigned Index);
  std::string at(unsigned Index) const;
  auto key() const { return std::tuple(Prefix, Suffix, Start, IsHex); }
  bool operator<(const LabelSeries &Other) const { return key() < Other.key(); }
};

class LabelVotes {
public:
  explicit LabelVotes(const Origins &Sources) : Sources(&Sources) {}

  /// With Defines, the row shows a source as it is.
  void add(size_t Row, llvm::ArrayRef<LabelClaim> Claims, bool Defines);

  /// One if another row agrees, minus one if others only disagree, else zero.
  int agreement(size_t Row, const LabelClaim &Claim) const;
  /// Whether the label is what the source's own name would give.
  bool followsName(const LabelClaim &Claim) const;
  /// Whether the label continues the series of its neighbours, as a2 does after
  /// a0 and a1.
  bool continuesSeries(size_t Row, const LabelClaim &Claim) const {
    return Claim.Lane && guess(*Claim.Lane, Row).Label == Claim.Label;
  }
  /// Another label for the lane that has more support than the row's own. Empty
  /// if there is none.
  std::string rivalOf(size_t Row, const LabelClaim &Claim, bool Defines) const;
  /// Empty if nothing says what the lane is called.
  std::string labelOf(SourceLane Lane) const;
  /// Whether some other row has the label.
  bool isKnown(size_t Row, llvm::StringRef Label) const;

private:
  struct Voters {
    std::set<size_t> Rows;
    bool Defines = false;
  };
  struct Guess {
    std::string Label;
    /// It needs no row to back it.
    bool IsFirm = false;
  };

  Guess guess(SourceLane Lane, size_t WithoutRow) const;
  bool isUsedElsewhere(llvm::StringRef Label, SourceLane Lane,
                       size_t WithoutRow) const;

  const Origins *Sources;
  std::map<SourceLane, std::map<llvm::StringRef, Voters>> Votes;
  std::map<llvm::StringRef, std::set<SourceLane>> Bearers;
  /// The rows that call every lane after its source, by lane size.
  std::map<unsigned, std::set<size_t>> FollowNames;
};

} // namespace simdtidy::source

#endif
