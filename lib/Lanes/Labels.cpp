#include "Lanes/Labels.h"
#include "Graph/LaneWriter.h"
#include "Lanes/CommentRows.h"

using namespace llvm;

namespace simdtidy::source {

constexpr size_t NoRow = ~size_t(0);

SmallVector<LabelSeries, 2> LabelSeries::through(StringRef Label,
                                                 unsigned Index) {
  SmallVector<LabelSeries, 2> All;
  const auto Add = [&](size_t Begin, size_t End, bool IsHex) {
    if (int Number = 0;
        !Label.slice(Begin, End).getAsInteger(IsHex ? 16 : 10, Number))
      All.push_back({Label.take_front(Begin), Label.drop_front(End),
                     Number - static_cast<int>(Index), IsHex});
  };
  // Any one digit may count, as in "10 11" or "01 11"; or the last number.
  for (const auto [At, C] : enumerate(Label))
    if (isDigit(C) || (isHexDigit(C) && isUpper(C)))
      Add(At, At + 1, true);
  const StringRef Body = Label.rtrim(']');
  const size_t Begin = Body.rtrim("0123456789").size();
  if (Begin + 1 == Body.size() || (Begin < Body.size() && Body[Begin] != '0'))
    Add(Begin, Body.size(), false);
  return All;
}

std::string LabelSeries::at(unsigned Index) const {
  const int Number = Start + static_cast<int>(Index);
  if (Number < 0 || (IsHex && Number > 15))
    return "";
  return (Prefix + (IsHex ? utohexstr(Number) : utostr(Number)) + Suffix).str();
}

void LabelVotes::add(size_t Row, ArrayRef<LabelClaim> Claims, bool Defines) {
  size_t Named = 0, Others = 0;
  unsigned Size = 0;
  for (const LabelClaim &Claim : Claims) {
    if (!Claim.Lane)
      continue;
    Voters &For = Votes[*Claim.Lane][Claim.Label];
    For.Rows.insert(Row);
    For.Defines |= Defines;
    Bearers[Claim.Label].insert(*Claim.Lane);
    ++(followsName(Claim) ? Named : Others);
    Size = Claim.Lane->Size;
  }
  if (Named >= 2 && Others == 0)
    FollowNames[Size].insert(Row);
}

static size_t countWithout(const std::set<size_t> &Rows, size_t Row) {
  return Rows.size() - Rows.contains(Row);
}

int LabelVotes::agreement(size_t Row, const LabelClaim &Claim) const {
  if (!Claim.Lane)
    return meansZero(Claim.Label) ? 1 : -1;
  const auto Found = Votes.find(*Claim.Lane);
  if (Found == Votes.end())
    return 0;
  int Result = 0;
  for (const auto &[Label, For] : Found->second)
    if (countWithout(For.Rows, Row) > 0 && Result <= 0)
      Result = Label == Claim.Label ? 1 : -1;
  return Result;
}

bool LabelVotes::followsName(const LabelClaim &Claim) const {
  if (!Claim.Lane)
    return false;
  const LaneSource &From = (*Sources)[Claim.Lane->Source];
  StringRef Index = Claim.Label;
  unsigned Number = 0;
  return !From.Name.empty() && From.Meaning.empty() &&
         Index.consume_front_insensitive(From.Name) &&
         !Index.trim("[]").getAsInteger(10, Number) &&
         Number == Claim.Lane->index();
}

/// From the labels of the lanes around it, or else from its source's name.
LabelVotes::Guess LabelVotes::guess(SourceLane Lane, size_t WithoutRow) const {
  const LaneSource &From = (*Sources)[Lane.Source];
  const auto Following = FollowNames.find(Lane.Size);
  const bool NamesAreUsed = Following != FollowNames.end() &&
                            countWithout(Following->second, WithoutRow) > 0;
  // A source may hold several series, as in "00 01 02 03 10 11 12 13".
  for (unsigned Span = From.Size; Span >= 4 * Lane.Size; Span /= 2) {
    std::map<LabelSeries, unsigned> Counts;
    unsigned Labelled = 0, Named = 0;
    const unsigned Start = Lane.Offset / Span * Span;
    for (unsigned At = Start; At < Start + Span; At += Lane.Size) {
      const auto Found = Votes.find({Lane.Source, At, Lane.Size});
      if (Found == Votes.end() || At == Lane.Offset)
        continue;
      ++Labelled;
      std::set<LabelSeries> Own;
      for (const StringRef Label : make_first_range(Found->second)) {
        Named += followsName({Found->first, Label});
        for (const LabelSeries &Series :
             LabelSeries::through(Label, At / Lane.Size))
          Own.insert(Series);
      }
      for (const LabelSeries &Series : Own)
        ++Counts[Series];
    }
    // Decimal and hexadecimal series agree up to 9, and may differ here.
    std::set<std::string> Labels;
    for (const auto &[Series, Count] : Counts)
      if (Count == Labelled && (Count >= 2 || Named == Count))
        if (std::string Label = Series.at(Lane.index()); !Label.empty())
          Labels.insert(std::move(Label));
    if (Labels.size() == 1)
      return {*Labels.begin(),
              Span == From.Size && (Labelled >= 3 || Named == Labelled)};
  }
  if (!NamesAreUsed || From.Name.empty() || !From.Meaning.empty() ||
      From.IsArithmetic)
    return {};
  // Firm only if other rows call this very source so.
  const std::string Label =
      laneName(From.Name, From.Size, Lane.Offset, Lane.Size);
  return {Label, any_of(make_range(Votes.lower_bound({Lane.Source}),
                                   Votes.lower_bound({Lane.Source + 1})),
                        [&](const auto &Each) {
                          return Each.first.Size == Lane.Size &&
                                 any_of(Each.second, [&](const auto &Vote) {
                                   return countWithout(Vote.second.Rows,
                                                       WithoutRow) > 0 &&
                                          Vote.first ==
                                              laneName(From.Name, From.Size,
                                                       Each.first.Offset,
                                                       Lane.Size);
                                 });
                        })};
}

bool LabelVotes::isUsedElsewhere(StringRef Label, SourceLane Lane,
                                 size_t WithoutRow) const {
  const auto Found = Bearers.find(Label);
  return Found != Bearers.end() && any_of(Found->second, [&](SourceLane Other) {
           return Other != Lane &&
                  countWithout(Votes.at(Other).at(Label).Rows, WithoutRow) > 0;
         });
}

std::string LabelVotes::rivalOf(size_t Row, const LabelClaim &Claim,
                                bool Defines) const {
  if (!Claim.Lane)
    return meansZero(Claim.Label) ? "" : "0";
  const SourceLane Lane = *Claim.Lane;
  const Guess Expected = guess(Lane, Row);
  const auto &Candidates = Votes.at(Lane);
  // Rows count most. A series, a label that no other lane has, and a row that
  // introduces the labels break ties, in that order.
  const auto Weight = [&](StringRef Label) {
    const auto For = Candidates.find(Label);
    const bool IsSaid = For != Candidates.end();
    const bool IsFirm = Expected.IsFirm && !Defines;
    return std::tuple((IsSaid ? For->second.Rows.size() : 0) +
                          (IsFirm && Label == Expected.Label),
                      Label == Expected.Label,
                      !isUsedElsewhere(Label, Lane, NoRow),
                      IsSaid && For->second.Defines);
  };
  StringRef Best = Claim.Label;
  for (const StringRef Label : make_first_range(Candidates))
    if (Weight(Label) > Weight(Best))
      Best = Label;
  if (Expected.IsFirm && Weight(Expected.Label) > Weight(Best))
    Best = Expected.Label;
  // Unless lanes are numbered, zero may be what the author knows of an input,
  // and the code does not.
  const bool MayBeZero =
      Claim.Label == "0" && (Best.size() > 1 || !isDigit(Best.front()));
  return Best == Claim.Label || MayBeZero ? "" : Best.str();
}

std::string LabelVotes::labelOf(SourceLane Lane) const {
  const auto Found = Votes.find(Lane);
  if (Found == Votes.end())
    return guess(Lane, NoRow).Label;
  return std::ranges::max_element(
             Found->second, {},
             [](const auto &Each) { return Each.second.Rows.size(); })
      ->first.str();
}

bool LabelVotes::isKnown(size_t Row, StringRef Label) const {
  return isUsedElsewhere(Label, {}, Row);
}

} // namespace simdtidy::source
