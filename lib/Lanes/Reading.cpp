#include "Lanes/Reading.h"
#include "Lanes/LaneLimits.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy::source {

LaneComments::LaneComments(const Outline &Function,
                           std::optional<bool> HighFirst)
    : Function(Function), Rows(findRows(Function.File, Function.Text)) {
  if (Rows.empty())
    return;
  Blocks = findBlocks(Function, Rows);
  Sources.emplace(Function);
  std::set<StringRef> Lexemes;
  for (const CommentRow &Row : Rows)
    for (const TextRange Label : Row.Labels)
      Lexemes.insert(Function.File.text(Label));
  NamesAxes = Lexemes.contains("y") || Lexemes.contains("Y");
  for (const StringRef Label : Lexemes)
    if (isWildcard(Label) && !(NamesAxes && Label.equals_insensitive("x")))
      Wildcard = Label;

  IsHighFirst = HighFirst.value_or(true);
  const int First = readAll();
  if (HighFirst)
    return;
  IsHighFirst = false;
  const int Second = readAll();
  IsOrderInDoubt = First == Second;
  IsHighFirst = First > Second;
  if (IsHighFirst)
    readAll();
}

/// Authors keep a lane's label when it is widened, or packed.
std::optional<SourceLane> LaneComments::labelledLane(BytesRef Lane) const {
  const Terms &Table = Function.Flow.terms();
  const auto Pads = [&](Byte B) { return B == 0 || Table[B].Is == Term::Sign; };
  while (Lane.size() > 1 && all_of(Lane.drop_front(Lane.size() / 2), Pads))
    Lane = Lane.take_front(Lane.size() / 2);
  if (const Term &T = Table[Lane.front()]; T.Is == Term::Result)
    if (const auto &Made = Table.lane(T.Of);
        has(Made.Op, trait::Narrows) && Lane == BytesRef(Made.Result))
      if (const std::optional<SourceLane> Wide = labelledLane(Made.Operands[0]))
        return Wide;
  return Sources->laneOf(Lane);
}

std::optional<ReadRow> LaneComments::readAs(size_t Row, BytesRef Value,
                                            unsigned Size) const {
  ReadRow As{.Size = Size, .Defines = true};
  for (const auto [Column, Text] : enumerate(Rows[Row].Labels)) {
    const StringRef Label = Function.File.text(Text);
    const unsigned Offset = offsetOf(Row, Column, Size);
    const BytesRef Bytes = Value.slice(Offset, Size);
    const bool IsZero = all_of(Bytes, [](Byte B) { return B == 0; });
    const bool IsFiller = !IsZero && all_of(Bytes, [&](Byte B) {
      return B <= UndefinedByte || Function.Flow.terms()[B].Is == Term::Sign;
    });
    if (IsFiller ||
        (isWildcard(Label) && !(NamesAxes && Label.equals_insensitive("x"))))
      continue;
    const std::optional<SourceLane> Lane =
        IsZero ? std::nullopt : labelledLane(Bytes);
    if (!IsZero && !Lane)
      return std::nullopt;
    As.Claims.push_back({Lane, Label, static_cast<unsigned>(Column)});
    As.Defines &=
        !Lane ||
        (Lane->Offset == Offset && Lane->Size == Size &&
         (!As.Claims[0].Lane || As.Claims[0].Lane->Source == Lane->Source));
  }
  return any_of(As.Claims,
                [](const LabelClaim &Each) { return Each.Lane.has_value(); })
             ? std::optional(std::move(As))
             : std::nullopt;
}

/// Some authors write a character for each byte, as in "xyz0" for three bytes
/// and a zero. Such a label does not name a lane.
bool LaneComments::spellsBytes(size_t Row, BytesRef Value) const {
  constexpr unsigned Size = 4;
  const ArrayRef<TextRange> Labels = Rows[Row].Labels;
  return Labels.size() * Size <= Value.size() &&
         any_of(seq(Labels.size()), [&](unsigned Column) {
           const StringRef Label = Function.File.text(Labels[Column]);
           const BytesRef Lane = Value.slice(offsetOf(Row, Column, Size), Size);
           const auto Zeros = count(Lane, 0U);
           return Label.size() == Size && !meansZero(Label) &&
                  !isWildcard(Label) && !Sources->laneOf(Lane) &&
                  (count_if(Label, isAlpha) >= 3 ||
                   (Zeros > 0 && count(Label, '0') == Zeros));
         });
}

/// One for each lane size, the widest first.
std::vector<ReadRow> LaneComments::readingsOf(size_t Row, RowSubject About,
                                              Relation Is) const {
  std::vector<ReadRow> All;
  const BytesRef Value = Function.Flow[About.Node].Value;
  if (spellsBytes(Row, Value))
    return All;
  for (unsigned Size =
           std::min<size_t>(Value.size() / Rows[Row].Labels.size(), 16);
       Size > 0; Size /= 2)
    if (std::optional<ReadRow> As = readAs(Row, Value, Size)) {
      As->About = About;
      As->Is = Is;
      All.push_back(std::move(*As));
    }
  return All;
}

/// Agreement with other rows counts most. Without it, labels that count up
/// along their sources, or follow their names, tell one reading from another.
int LaneComments::scoreOf(size_t Row, const ReadRow &As) const {
  int Score = 0;
  std::map<std::pair<uint32_t, LabelSeries>, std::set<unsigned>> Series;
  std::map<SourceLane, StringRef> Own;
  for (const LabelClaim &Claim : As.Claims) {
    const int Agreement = Votes->agreement(Row, Claim);
    // A label that says zero for a zero lane is weak evidence.
    Score += (Agreement > 0 && !Claim.Lane ? 1 : 4) * Agreement;
    Score += 2 * Votes->followsName(Claim);
    if (!Claim.Lane)
      continue;
    if (Own.try_emplace(*Claim.Lane, Claim.Label).first->second != Claim.Label)
      Score -= 4;
    for (const LabelSeries &Each :
         LabelSeries::through(Claim.Label, Claim.Lane->index()))
      Series[{Claim.Lane->Source, Each}].insert(Claim.Column);
  }
  std::set<unsigned> InSeries;
  for (const std::set<unsigned> &Columns : make_second_range(Series))
    if (Columns.size() > 1)
      InSeries.insert(Columns.begin(), Columns.end());
  return Score + static_cast<int>(InSeries.size());
}

/// At first every reading of every row votes. Then each block takes the reading
/// that the others bear out best, and the vote is held again.
int LaneComments::readAll() {
  // By block, alignment and row.
  std::vector<std::vector<std::vector<std::vector<ReadRow>>>> Options;
  Votes.emplace(*Sources);
  for (const RowBlock &Block : Blocks) {
    auto &OfBlock = Options.emplace_back();
    for (const Alignment &Each : Block.Alignments) {
      auto &OfAlignment = OfBlock.emplace_back();
      for (const auto [Index, About] : enumerate(Each.Subjects))
        for (const ReadRow &As : OfAlignment.emplace_back(
                 readingsOf(Block.Begin + Index, About, Each.Is)))
          Votes->add(Block.Begin + Index, As.Claims, As.Defines);
    }
  }
  int Total = 0;
  for (unsigned Round = 0; Round < ReadingRounds; ++Round) {
    Read.assign(Rows.size(), {});
    Total = 0;
    for (const auto [Block, OfBlock] : zip(Blocks, Options)) {
      std::optional<int> Best;
      for (const auto &OfAlignment : OfBlock) {
        int Sum = 0;
        std::vector<const ReadRow *> Chosen;
        for (const auto [Index, Sizes] : enumerate(OfAlignment)) {
          const size_t Row = Block.Begin + Index;
          const auto Scores = to_vector(map_range(
              Sizes, [&](const ReadRow &As) { return scoreOf(Row, As); }));
          const auto *Top = max_element(Scores);
          Chosen.push_back(Sizes.empty() ? nullptr
                                         : &Sizes[Top - Scores.begin()]);
          Sum += Sizes.empty() ? -4 * static_cast<int>(Rows[Row].Labels.size())
                               : *Top;
        }
        if (Best && Sum <= *Best)
          continue;
        Best = Sum;
        for (const auto [Index, As] : enumerate(Chosen))
          Read[Block.Begin + Index] = As ? *As : ReadRow();
      }
      Total += Best.value_or(0);
    }
    Votes.emplace(*Sources);
    for (const auto [Row, As] : enumerate(Read))
      Votes->add(Row, As.Claims, As.Defines);
  }
  return Total;
}

bool LaneComments::describe(const OutlineStatement &S) const {
  return any_of(Read, [&](const ReadRow &As) { return As.About.Of == &S; }) ||
         any_of(Rows, [&](const CommentRow &Row) {
           return Row.IsTrailing && Row.Comment.Begin >= S.Text.Begin &&
                  Row.Comment.Begin < Function.File.lineEnd(S.Text.End);
         });
}

std::string LaneComments::labelOf(BytesRef Lane) const {
  if (all_of(Lane, [](Byte B) { return B == 0; })) {
    for (const ReadRow &As : Read)
      for (const LabelClaim &Claim : As.Claims)
        if (!Claim.Lane && meansZero(Claim.Label))
          return Claim.Label.str();
    return "0";
  }
  const std::optional<SourceLane> From = labelledLane(Lane);
  return From ? Votes->labelOf(*From) : "";
}

} // namespace simdtidy::source
