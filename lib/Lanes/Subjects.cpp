#include "Lanes/Subjects.h"
#include "Lanes/LaneLimits.h"

using namespace llvm;

namespace simdtidy::source {
namespace {

using Statements = ArrayRef<OutlineStatement>;

/// The statements on each side of a comment.
struct Neighbourhood {
  Neighbourhood(const Outline &Function, TextRange Comment)
      : Flow(Function.Flow) {
    const Statements All = Function.Statements;
    const size_t Count = partition_point(All,
                                         [&](const OutlineStatement &S) {
                                           return S.Text.Begin < Comment.Begin;
                                         }) -
                         All.begin();
    Before = All.take_front(Count).take_back(MaxStatementsAway);
    After = All.drop_front(Count).take_front(MaxStatementsAway);
    const FileText &File = Function.File;
    for (size_t Size = 0; Size < After.size(); ++Size) {
      const TextRange Gap{Size ? After[Size - 1].Text.End : Comment.End,
                          After[Size].Text.Begin};
      if (!File.tokensIn(Gap).empty() ||
          (Size && File.text(Gap).count('\n') > 1))
        break;
      Paragraph = After.take_front(Size + 1);
    }
  }

  /// A mask between the steps has no row.
  std::vector<RowSubject> resultsOf(Statements Some) const {
    std::vector<RowSubject> Found;
    for (const OutlineStatement &S : Some)
      for (const NamedValue &Result : S.Results)
        if (!Flow[Result.Node].isKnown())
          Found.push_back({Result.Node, &S});
    return Found;
  }

  std::vector<RowSubject> operands() const {
    std::vector<RowSubject> Found;
    for (const OutlineStatement &S : After)
      for (const NamedValue &Read : S.Operands)
        if (!Flow[Read.Node].isKnown() &&
            !is_contained(map_range(Found, std::mem_fn(&RowSubject::Node)),
                          Read.Node))
          Found.push_back({Read.Node});
    return Found;
  }

  const Graph &Flow;
  Statements Before, After, Paragraph;
};

const NamedValue *named(ArrayRef<NamedValue> Values, StringRef Name) {
  const auto *Found = std::ranges::find(Values, Name, &NamedValue::Name);
  return Found == Values.end() ? nullptr : Found;
}

/// The variable as it will be, or as it is.
std::vector<Alignment> alignNamed(const Neighbourhood &Near, StringRef Name) {
  std::vector<Alignment> Found;
  const auto AddFirst = [&](const auto &Some, Relation Is) {
    for (const OutlineStatement &S : Some) {
      const bool IsRead = Is == Relation::Operands;
      if (const NamedValue *Value =
              named(IsRead ? S.Operands : S.Results, Name))
        return Found.push_back({Is, {{Value->Node, IsRead ? nullptr : &S}}});
    }
  };
  AddFirst(Near.Paragraph, Relation::Above);
  AddFirst(reverse(Near.Paragraph), Relation::Outcome);
  AddFirst(reverse(Near.Before), Relation::Below);
  AddFirst(Near.After, Relation::Operands);
  return Found;
}

std::vector<Alignment> alignUnnamed(const Neighbourhood &Near, size_t Count) {
  std::vector<Alignment> Found;
  const auto Add = [&](Relation Is, ArrayRef<RowSubject> All, bool FromEnd) {
    if (All.size() >= Count)
      Found.push_back(
          {Is, (FromEnd ? All.take_back(Count) : All.take_front(Count)).vec()});
  };
  if (!Near.Paragraph.empty())
    Add(Relation::Above, Near.resultsOf(Near.After), false);
  Add(Relation::Below, Near.resultsOf(Near.Before), true);
  Add(Relation::Operands, Near.operands(), false);
  Add(Relation::Outcome, Near.resultsOf(Near.Paragraph), true);
  return Found;
}

std::vector<Alignment> alignTrailing(const Neighbourhood &Near,
                                     const CommentRow &Row,
                                     const FileText &File) {
  if (Near.Before.empty())
    return {};
  const OutlineStatement &S = Near.Before.back();
  if (S.Text.End > Row.Comment.Begin ||
      !File.tokensIn({S.Text.End, Row.Comment.Begin}).empty())
    return {};
  const NamedValue *Value = named(S.Results, File.text(Row.Name));
  if (!Value && S.Results.size() == 1 &&
      !named(S.Operands, File.text(Row.Name)))
    Value = &S.Results.front();
  if (!Value)
    return {};
  return {{Relation::Beside, {{Value->Node, &S}}}};
}

} // namespace

std::vector<RowBlock> findBlocks(const Outline &Function,
                                 ArrayRef<CommentRow> Rows) {
  const FileText &File = Function.File;
  const auto StandsAlone = [](const CommentRow &Row) {
    return Row.IsTrailing || !Row.Name.empty();
  };
  const auto Continues = [&](size_t Index) {
    return !StandsAlone(Rows[Index - 1]) && !StandsAlone(Rows[Index]) &&
           File.nextLine(Rows[Index - 1].labels().End) ==
               File.lineStart(Rows[Index].labels().Begin);
  };
  std::vector<RowBlock> Blocks;
  for (size_t Begin = 0, End = 0; Begin < Rows.size(); Begin = End) {
    do
      ++End;
    while (End < Rows.size() && Continues(End));
    const CommentRow &First = Rows[Begin];
    const Neighbourhood Near(Function,
                             {First.Comment.Begin, Rows[End - 1].Comment.End});
    RowBlock &Block = Blocks.emplace_back(Begin, End);
    if (First.IsTrailing) {
      Block.Alignments = alignTrailing(Near, First, File);
    } else if (First.Name.empty()) {
      Block.Alignments = alignUnnamed(Near, End - Begin);
      Block.IsTight = Near.resultsOf(Near.Paragraph).size() == End - Begin;
    } else {
      Block.Alignments = alignNamed(Near, File.text(First.Name));
      Block.IsTight = !Block.Alignments.empty() &&
                      all_of(Block.Alignments, [&](const Alignment &Each) {
                        return Each.Subjects[0].Node ==
                               Block.Alignments[0].Subjects[0].Node;
                      });
    }
  }
  return Blocks;
}

} // namespace simdtidy::source
