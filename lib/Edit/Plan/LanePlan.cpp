#include "Edit/Plan/LanePlan.h"
#include "Edit/EditLimits.h"
#include "Graph/Roles.h"
#include "Lanes/Reading.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy::source {

bool LanePlan::touches(TextRange Text) const {
  const auto IsInside = [&](TextRange Row) { return Text.contains(Row); };
  return any_of(Dropped, IsInside) || any_of(make_first_range(Kept), IsInside);
}

namespace {

/// The value of each new node in the function's own terms, which the labels
/// belong to.
std::vector<Bytes> valuesOf(const Graph &After, const Graph &Flow) {
  Graph Copy = Flow.sibling();
  std::vector<NodeId> Ids;
  for (const Node &N : After.nodes()) {
    std::optional<NodeId> Id;
    if (N.Kind == NodeKind::Constant)
      Id = Copy.addConstant(N.Ty, N.Value);
    else if (N.isCall())
      Id = Copy.addCall(
          *N.Row, to_vector(map_range(N.Operands,
                                      [&](NodeId Each) { return Ids[Each]; })));
    else if (N.Origin != NoNode && Flow[N.Origin].Ty == N.Ty)
      Id = Copy.addInputLike(Flow[N.Origin], N.Origin);
    Ids.push_back(Id ? *Id : Copy.addInput(N.Ty));
  }
  const auto Values = map_range(Ids, [&](NodeId Id) { return Copy[Id].Value; });
  return {Values.begin(), Values.end()};
}

class LanePlanner {
public:
  LanePlanner(const LaneComments &Comments, const Advice &A, const Removal &C,
              const Lifted &Unit)
      : Comments(Comments), File(Comments.Function.File), A(A), C(C),
        Unit(Unit), Values(valuesOf(A.After, Unit.Flow)) {}

  LanePlan run(const NewCode &New) && {
    std::optional<size_t> Model;
    for (const auto [Row, As] : enumerate(Comments.Read))
      if (As.Size && As.About.Of && is_contained(A.Removed, As.About.Node)) {
        settle(Row);
        if (!Model && As.Is != Relation::Outcome)
          Model = Row;
      }
    for (const Temporary &Step : New.Temporaries)
      if (!Step.IsConstant)
        Plan.Steps[&Step] =
            noteFor(Step, Comments.IsOrderInDoubt ? std::nullopt : Model);
    return std::move(Plan);
  }

private:
  std::optional<size_t> rowOf(uint32_t StatementId) const {
    for (const auto [Row, As] : enumerate(Comments.Read))
      if (As.About.Of &&
          As.About.Of->Text.Begin == Unit.Statements[StatementId].Text.Begin)
        return Row;
    return std::nullopt;
  }

  /// A row stays if its statement still gives a root, or only hands one on.
  void settle(size_t Row) {
    const RowSubject About = Comments.Read[Row].About;
    const Result *Now = nullptr;
    for (const auto [R, Use, Old] : zip(C.Roots, A.After.results(), A.Roots)) {
      const Occurrence &O = Unit.Occurrences[R.Occurrence];
      const bool IsHere = About.Of->Text.contains(O.Text);
      const bool MovesToARow =
          !IsHere && R.Superseded != None &&
          About.Of->Text.contains(Unit.Clauses[R.Superseded].Text) &&
          rowOf(O.Statement);
      if (IsHere ? Unit.Flow[O.Node].Value == Unit.Flow[About.Node].Value
                 : Old == About.Node && !MovesToARow && !Now)
        Now = &Use;
    }
    const CommentRow &Written = Comments.Rows[Row];
    if (const std::optional<std::string> Labels =
            Now ? relabelled(Row, *Now) : std::nullopt)
      Plan.Kept.emplace_back(Written.labels(), *Labels);
    else if (Written.IsAlone)
      Plan.Dropped.push_back(Written.Comment);
  }

  /// Lanes that nobody reads may hold something else now.
  std::optional<std::string> relabelled(size_t Row, const Result &Now) const {
    const ReadRow &As = Comments.Read[Row];
    const BytesRef Old = Unit.Flow[As.About.Node].Value, New = Values[Now.Id];
    const bool IsSameRoot = is_contained(A.Roots, As.About.Node);
    std::string Text;
    unsigned Done = Comments.Rows[Row].labels().Begin;
    for (const auto [Lexeme, Range] : enumerate(Comments.Rows[Row].Labels)) {
      const unsigned At = Comments.offsetOf(Row, Lexeme, As.Size);
      const bool IsRead = hasByte(Now.Demanded, At);
      std::string Label = File.text(Range).str();
      if (Old.size() != New.size())
        return std::nullopt;
      // The proof may know more of a lane than its terms do.
      const bool IsProved = IsRead && IsSameRoot &&
                            Comments.labelOf(New.slice(At, As.Size)).empty();
      if (Old.slice(At, As.Size) != New.slice(At, As.Size) && !IsProved &&
          (IsRead || Label != Comments.Wildcard)) {
        if (Comments.IsOrderInDoubt)
          return std::nullopt;
        Label = labelOf(New.slice(At, As.Size));
      }
      Text += File.text({Done, Range.Begin}).str() + Label;
      Done = Range.End;
    }
    return Text;
  }

  std::string labelOf(BytesRef Lane) const {
    const std::string Label = Comments.labelOf(Lane);
    return Label.empty() ? Comments.Wildcard.str() : Label;
  }

  /// As many labels as the model has, and set apart as they are there. Nothing
  /// if most lanes have none.
  std::string labelsLike(size_t Model, BytesRef Value) const {
    const ReadRow &As = Comments.Read[Model];
    const ArrayRef<TextRange> Lexemes = Comments.Rows[Model].Labels;
    const bool IsWhole =
        Lexemes.size() * As.Size == Unit.Flow[As.About.Node].Value.size();
    const size_t Count = IsWhole
                             ? Value.size() / As.Size
                             : std::min(Lexemes.size(), Value.size() / As.Size);
    std::string Text;
    size_t Known = 0;
    for (const size_t Lexeme : seq(Count)) {
      const BytesRef Lane = Value.slice(
          As.Size * (Comments.IsHighFirst ? Count - 1 - Lexeme : Lexeme),
          As.Size);
      if (Lexeme > 0) {
        const size_t Like = std::max<size_t>(Lexeme % Lexemes.size(), 1);
        const StringRef Gap =
            File.text({Lexemes[Like - 1].End, Lexemes[Like].Begin});
        Text += Gap.contains('\n') ? " " : Gap;
      }
      Text += labelOf(Lane);
      Known += !Comments.labelOf(Lane).empty();
    }
    return Count > 1 && 2 * Known >= Count ? Text : "";
  }

  std::string commentLike(size_t Model, const Temporary &Step) const {
    const CommentRow &Like = Comments.Rows[Model];
    const std::string Labels =
        Step.Node == NoNode || Step.IsCopy ||
                roleOf(A.After, A.After[Step.Node]) == Role::Cast
            ? ""
            : labelsLike(Model, Values[Step.Node]);
    if (Labels.empty())
      return "";
    const bool IsLine = File.text(Like.Comment).starts_with("//");
    if (!Like.IsAlone)
      return "/* " + Labels + " */";
    std::string Lead =
        File.text({Like.Comment.Begin, Like.labels().Begin}).str();
    if (!Like.Name.empty())
      Lead.replace(Like.Name.Begin - Like.Comment.Begin,
                   File.text(Like.Name).size(), Step.Name);
    const StringRef Tail = File.text({Like.labels().End, Like.Comment.End});
    const StringRef NoRemark = IsLine ? "" : " */";
    return Lead + Labels + (Tail.contains('(') ? NoRemark : Tail).str();
  }

  bool isInBlock(size_t Row) const {
    const auto Adjoins = [&](size_t First) {
      return First + 1 < Comments.Rows.size() &&
             !Comments.Rows[First].IsTrailing &&
             !Comments.Rows[First + 1].IsTrailing &&
             File.nextLine(Comments.Rows[First].Comment.End - 1) ==
                 File.lineStart(Comments.Rows[First + 1].Comment.Begin) &&
             Comments.Read[First].About.Of &&
             Comments.Read[First + 1].About.Of &&
             Comments.Read[First].Is == Comments.Read[First + 1].Is;
    };
    return Adjoins(Row) || (Row > 0 && Adjoins(Row - 1));
  }

  StepNote noteFor(const Temporary &Step, std::optional<size_t> Model) const {
    StepNote Note;
    const std::optional<size_t> Next = rowOf(Step.Statement);
    const bool IsInBlock =
        Next && Comments.Rows[*Next].IsAlone && isInBlock(*Next);
    if (IsInBlock || (Next && Comments.Rows[*Next].IsAlone &&
                      Comments.Read[*Next].Is == Relation::Above))
      Note.NextRow = Comments.Rows[*Next].Comment.Begin;
    if (Model)
      Note.Comment = commentLike(*Model, Step);
    if (IsInBlock) {
      Note.Is = StepNote::InBlock;
    } else if (Model && Comments.Rows[*Model].IsTrailing) {
      const unsigned Begin = Comments.Rows[*Model].Comment.Begin;
      Note.Is = StepNote::Beside;
      Note.Gap = Begin - File.tokenBefore(Begin)->Range.End;
      if (Note.Gap > CommentGap) {
        Note.Gap = 1;
        Note.Column = Begin - File.lineStart(Begin);
      }
    } else if (Model && Comments.Read[*Model].Is == Relation::Below) {
      Note.Is = StepNote::Below;
    }
    return Note;
  }

  const LaneComments &Comments;
  const FileText &File;
  const Advice &A;
  const Removal &C;
  const Lifted &Unit;
  std::vector<Bytes> Values;
  LanePlan Plan;
};

} // namespace

LanePlan planLaneComments(const LaneComments &Comments, const Advice &A,
                          const Removal &C, const NewCode &New,
                          const Lifted &Unit) {
  return LanePlanner(Comments, A, C, Unit).run(New);
}

} // namespace simdtidy::source
