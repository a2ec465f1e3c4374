#include "checks/Check.h"
#include "checks/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {

namespace {

struct CheckRow {
  CheckKind Kind;
  const FixCheck &Does;
  unsigned Precedence;
};

const CheckRow CheckRows[] = {
#define CHECK(...)
#define FIX_CHECK(Kind, Name, Summary, Precedence)                             \
  {CheckKind::Kind, Kind##Check, Precedence},
#include "Interface/Checks.def"
};

/// The results as expressions. Inputs are numbered as they are met, so the
/// order in which the source makes them does not count.
std::string shapeOf(const Graph &G) {
  DenseMap<NodeId, size_t> Numbers;
  std::string Text;
  const std::function<void(NodeId)> Spell = [&](NodeId Id) {
    const Node &N = G[Id];
    if (N.Kind == NodeKind::Constant) {
      Text += "{" +
              join(map_range(N.Value, [](Byte B) { return utostr(B); }), " ") +
              "}";
      return;
    }
    const auto [Known, IsNew] = Numbers.try_emplace(Id, Numbers.size());
    Text += "%" + utostr(Known->second);
    if (!IsNew || !N.isCall())
      return;
    Text += N.Row->Name + "(";
    for_each(N.Operands, Spell);
    Text += ")";
  };
  for (const Result &Use : G.results())
    Spell(Use.Id);
  return Text + ";";
}

} // namespace

Rewrite::Rewrite(const Advice &A, bool IsSynthesised)
    : A(A), IsSynthesised(IsSynthesised) {
  for (const Graph *G : {&A.Before, &A.After})
    for (const Node &N : G->nodes())
      if (const Role Is = roleOf(*G, N); Is == Role::Arithmetic)
        (G == &A.Before ? OldOps : NewOps).push_back(&N);
      else if (Is == Role::Shuffle)
        (G == &A.Before ? OldShuffles : NewShuffles).push_back(&N);
}

CheckKind classify(const Rewrite &R) {
  return std::ranges::min_element(CheckRows, {},
                                  [&](const CheckRow &Each) {
                                    return std::pair(!Each.Does.Covers(R),
                                                     Each.Precedence);
                                  })
      ->Kind;
}

Finding findingOf(Advice A, const Target &For, FileRange Place,
                  const SourceNames &Names) {
  Description Text = std::ranges::find(CheckRows, A.Check, &CheckRow::Kind)
                         ->Does.Describe(A, Names);
  if (A.BreaksEvenAt > 1)
    Text.Notes.push_back(
        formatv("it adds work outside the loop, and breaks even at {0} passes",
                A.BreaksEvenAt));
  Text.Notes.push_back(describeCosts(A));
  Finding New{.Check = A.Check,
              .Place = Place,
              .Message = std::move(Text.Message),
              .Group = xxh3_64bits(shapeOf(A.Before) + shapeOf(A.After)),
              .Costs = A.Costs,
              .Gain = A.gain(),
              .InLoop = A.InLoop,
              .ClangAlreadyDoesThis = A.ClangAlreadyDoesThis,
              .Replaced = xxh3_64bits(A.Before.str()),
              .Allowed = For.Allowed.bits()};
  for (std::string &Each : Text.Notes)
    New.Notes.push_back({Place.Offset, std::move(Each)});
  // A stopwatch on one pass would miss the point of work that leaves the loop.
  if (!A.Defers && !A.TotalLane && !A.hasSetUp() && !hasGather(A.Before))
    New.Code = std::make_shared<const Sequences>(std::move(A.Before),
                                                 std::move(A.After), For);
  return New;
}

} // namespace simdtidy
