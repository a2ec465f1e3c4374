#include "Lanes/Mistakes.h"
#include "Lanes/LaneLimits.h"
#include "Lanes/Reading.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy::source {
namespace {

/// The right label for each word of a row that has a wrong one.
using Corrections = std::map<unsigned, std::string>;

class RowJudge {
public:
  explicit RowJudge(const LaneComments &Comments)
      : Comments(Comments), Function(Comments.Function),
        Votes(*Comments.Votes) {
    for (const auto [Row, As] : enumerate(Comments.Read)) {
      Corrections &Own = Wrong.emplace_back();
      for (const LabelClaim &Claim : As.Claims)
        if (std::string Rival = Votes.rivalOf(Row, Claim, As.Defines);
            !Rival.empty())
          Own[Claim.Column] = Claim.Lane ? Rival : Comments.labelOf(Byte(0));
    }
  }

  std::vector<LaneMistake> run() const {
    std::vector<LaneMistake> Found;
    for (const RowBlock &Block : Comments.Blocks)
      for (const size_t Row : seq(Block.Begin, Block.End))
        if (!Wrong[Row].empty() && isBeyondDoubt(Block, Row))
          Found.push_back(mistakeOf(Row));
    return Found;
  }

private:
  /// The labels that something besides the row itself speaks for.
  size_t confirmed(size_t Row) const {
    const ReadRow &As = Comments.Read[Row];
    return count_if(As.Claims, [&](const LabelClaim &Claim) {
      return Claim.Lane && !Wrong[Row].contains(Claim.Column) &&
             (Votes.agreement(Row, Claim) > 0 || Votes.followsName(Claim) ||
              Votes.continuesSeries(Row, Claim));
    });
  }
  bool fits(size_t Row) const {
    return Wrong[Row].empty() && confirmed(Row) >= 2;
  }

  /// Whether the row is surely wrong. After a typing slip, most of the row is
  /// still right, which shows what value it describes. Otherwise its position
  /// must show that.
  bool isBeyondDoubt(const RowBlock &Block, size_t Row) const {
    const ReadRow &As = Comments.Read[Row];
    const size_t Count = Wrong[Row].size();
    if (fitsReversed(Row))
      return false;
    // The row may be true, and only stand away from its statement, or show a
    // step inside it.
    const bool IsPlaced = isPlaced(Block, Row);
    const NodeId Reach = 4 * MaxStatementsAway, Own = As.About.Node;
    if (IsPlaced ? As.About.Of && As.About.Of->Results.size() == 1 &&
                       fitsOneOf(Row, As.About.Of->First, As.About.Of->End)
                 : fitsOneOf(Row, std::max(Own, Reach) - Reach, Own + Reach))
      return false;
    if (confirmed(Row) >= 3 * Count)
      return true;
    if (!IsPlaced || countsOperands(Row))
      return false;
    // A row whose labels are all new renames the lanes. That is no mistake.
    return confirmed(Row) >= Count ||
           (!As.Defines &&
            confirmed(Row) + Count >=
                static_cast<size_t>(
                    count_if(As.Claims, std::mem_fn(&LabelClaim::Lane))) &&
            As.About.Of && As.About.Of->MovesLanes &&
            all_of(As.Claims, [&](const LabelClaim &Claim) {
              return !Claim.Lane || Votes.isKnown(Row, Claim.Label);
            }));
  }

  bool isPlaced(const RowBlock &Block, size_t Row) const {
    const Relation Is = Comments.Read[Row].Is;
    const auto Fitting = [&](size_t Begin, size_t End, auto Counts) {
      return static_cast<size_t>(count_if(seq(Begin, End), [&](size_t Other) {
        return Counts(Comments.Read[Other].Is) && fits(Other);
      }));
    };
    if (Block.End - Block.Begin > 1)
      return 2 * Fitting(Block.Begin, Block.End,
                         [](Relation) { return true; }) >=
             Block.End - Block.Begin;
    const size_t All = Comments.Rows.size();
    return Is == Relation::Beside ||
           (Block.IsTight && !Comments.Rows[Row].Name.empty()) ||
           (Block.IsTight && Is == Relation::Above &&
            Fitting(0, All, [](Relation R) { return R == Relation::Above; }) >
                2 * Fitting(0, All,
                            [](Relation R) { return R == Relation::Below; }));
  }

  bool isBorneOut(size_t Row, const ReadRow &As) const {
    return all_of(As.Claims, [&](const LabelClaim &Claim) {
      return Votes.agreement(Row, Claim) > 0 || Votes.followsName(Claim) ||
             (Claim.Lane && Votes.agreement(Row, Claim) == 0 &&
              Votes.labelOf(*Claim.Lane) == Claim.Label);
    });
  }

  /// Among the nodes that differ from the row's own.
  bool fitsOneOf(size_t Row, NodeId First, NodeId End) const {
    const ReadRow &Own = Comments.Read[Row];
    const size_t Size = Own.Size * Comments.Rows[Row].Labels.size();
    const auto Fits = [&](const Node &N) {
      if (!N.Ty.isVector() || N.Value.size() < Size ||
          N.Value == Function.Flow[Own.About.Node].Value)
        return false;
      const std::optional<ReadRow> As = Comments.readAs(Row, N.Value, Own.Size);
      return As && isBorneOut(Row, *As);
    };
    return any_of(Function.Flow.nodes().take_front(End).drop_front(First),
                  Fits);
  }

  bool fitsReversed(size_t Row) const {
    const ReadRow &Own = Comments.Read[Row];
    const BytesRef Value = Function.Flow[Own.About.Node].Value;
    Bytes Reversed;
    for (const size_t Lane : reverse(seq(Comments.Rows[Row].Labels.size())))
      append_range(Reversed, Value.slice(Lane * Own.Size, Own.Size));
    const std::optional<ReadRow> As = Comments.readAs(Row, Reversed, Own.Size);
    return As && isBorneOut(Row, *As);
  }

  /// Some authors number the lanes of each statement's own operands.
  bool countsOperands(size_t Row) const {
    const ReadRow &As = Comments.Read[Row];
    if (!As.About.Of ||
        all_of(As.About.Of->Operands, [&](const NamedValue &Read) {
          const Node &N = Function.Flow[Read.Node];
          return N.isKnown() || Comments.Sources->laneOf(N.Value);
        }))
      return false;
    const BytesRef Value = Function.Flow[As.About.Node].Value;
    return all_of(As.Claims, [&](const LabelClaim &Claim) {
      const BytesRef Lane =
          Value.slice(Comments.offsetOf(Row, Claim.Column, As.Size), As.Size);
      return !Claim.Lane ||
             any_of(As.About.Of->Operands, [&](const NamedValue &Read) {
               const BytesRef From = Function.Flow[Read.Node].Value;
               return any_of(
                   seq<unsigned>(From.size() / As.Size), [&](unsigned Index) {
                     return From.slice(Index * As.Size, As.Size) == Lane &&
                            Claim.Label.rtrim(']').ends_with(utostr(Index));
                   });
             });
    });
  }

  LaneMistake mistakeOf(size_t Row) const {
    const CommentRow &Written = Comments.Rows[Row];
    const OutlineStatement *Of = Comments.Read[Row].About.Of;
    LaneMistake Found{.Row = Written.labels(),
                      .Subject = Of ? Of->Text.Begin : Written.labels().Begin,
                      .IsHighFirst = Comments.IsHighFirst};
    unsigned Done = Found.Row.Begin;
    for (const auto &[Column, Label] : Wrong[Row]) {
      const TextRange Old = Written.Labels[Column];
      Found.Said.push_back(Function.File.text(Old).str());
      Found.Meant.push_back(Label);
      Found.Corrected += Function.File.text({Done, Old.Begin}).str() + Label;
      Done = Old.End;
    }
    Found.Corrected += Function.File.text({Done, Found.Row.End});
    return Found;
  }

  const LaneComments &Comments;
  const Outline &Function;
  const LabelVotes &Votes;
  std::vector<Corrections> Wrong;
};

} // namespace

std::vector<LaneMistake> findMistakes(const Outline &Function) {
  const LaneComments Comments(Function);
  if (Comments.Rows.empty())
    return {};
  std::vector<LaneMistake> Found = RowJudge(Comments).run();
  if (Comments.IsOrderInDoubt && !Found.empty()) {
    const LaneComments Reversed(Function, /*HighFirst=*/true);
    const std::vector<LaneMistake> Others = RowJudge(Reversed).run();
    erase_if(Found, [&](const LaneMistake &Each) {
      return none_of(Others, std::bind_front(&LaneMistake::isSameAs, Each));
    });
  }
  return Found;
}

} // namespace simdtidy::source
