#include "Synthesis/LaneProblem.h"
#include "Synthesis/Arrangements.h"
#include "Synthesis/Operations.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallSet.h"

using namespace llvm;

namespace simdtidy {
namespace {

bool isVariable(Byte B) { return B > UndefinedByte; }

/// The operations on numbers that give the byte, behind those on bits.
void collectMakers(Byte B, const Subject &S, SmallSet<LaneId, 8> &Makers) {
  const Terms &Table = S.Builder.terms();
  if (!isVariable(B) || S.isInputByte(B))
    return;
  if (Table[B].Is == Term::Result) {
    const Lane &L = Table.lane(Table[B].Of);
    const bool IsBytewise =
        isBitwise(L.Op) || L.Op == LaneOp::Select || L.Op == LaneOp::Ternary;
    if (!Makers.insert(Table[B].Of).second || !IsBytewise)
      return;
  }
  Table.forEachPart(B, [&](Byte Part) { collectMakers(Part, S, Makers); });
}

/// The least size whose lanes cut no number of the goal in two.
unsigned numberSizeOf(const Subject &S) {
  const BytesRef Goal = S.goal().Value;
  unsigned Size = 1;
  SmallSet<LaneId, 8> Before;
  for (const auto [At, B] : enumerate(Goal)) {
    SmallSet<LaneId, 8> Own;
    collectMakers(B, S, Own);
    const Term &T = S.Builder.terms()[B];
    const bool Joins =
        At > 0 && ((T.Is == Term::Sign && T.Of == Goal[At - 1]) ||
                   any_of(Own, [&](LaneId Id) { return Before.contains(Id); }));
    if (Joins && At % 8)
      Size = std::max(Size, 2U << countr_zero(At));
    Before = std::move(Own);
  }
  return Size;
}

/// Numbers that are padded with constants lie in wider lanes.
unsigned paddedSize(BytesRef Goal, unsigned Size) {
  const auto IsPadded = [&] {
    return all_of(enumerate(Goal),
                  [&](const auto &Each) {
                    return Each.index() / Size % 2 == 0 ||
                           !isVariable(Each.value());
                  }) &&
           any_of(Goal.drop_front(2 * Size), isVariable);
  };
  while (Size < 8 && IsPadded())
    Size *= 2;
  return Size;
}

void addConstant(LaneProblem &Problem, uint64_t Chunk) {
  Bytes Value;
  while (Value.size() < Problem.Goal.Ty.Size)
    append_range(Value, fromInteger(Chunk, 8));
  if (none_of(Problem.Seeds,
              [&](const Seed &Old) { return Old.Value == Value; }) &&
      count_if(Problem.Seeds, [](const Seed &Old) { return !Old.Made.Reads; }) <
          MaxSeedConstants)
    Problem.Seeds.push_back({{NoNode, Chunk ? ConstantCost : 0}, Value});
}

void addSeeds(LaneProblem &Problem, Subject &S) {
  const unsigned Size = Problem.Goal.Ty.Size, Lane = Problem.LaneSize;
  const unsigned Used =
      Size - (find_if(reverse(Problem.Goal.Value),
                      [](Byte B) { return B != UndefinedByte; }) -
              Problem.Goal.Value.rbegin());
  for (const Ingredient &Each : S.ingredients()) {
    Bytes Value = S.Builder[Each.Id].Value;
    const bool Covers = Value.size() >= Used;
    Value.resize(Size, UndefinedByte);
    if (Covers && none_of(Problem.Seeds,
                          [&](const Seed &Old) { return Old.Value == Value; }))
      Problem.Seeds.push_back({Each, std::move(Value)});
  }
  for (Bytes &Value : arrangementsFor(Problem, S))
    Problem.Seeds.push_back(
        {{NoNode, UnknownStepCost, S.inputsOf(Value)}, std::move(Value)});
  addConstant(Problem, 0);
  // Code that widens its lanes widens its constants too.
  for (const Ingredient &Each : S.ingredients())
    if (const uint64_t Chunk =
            toInteger(BytesRef(S.Builder[Each.Id].Value).take_front(8));
        !Each.Reads && Lane < 8 &&
        Chunk == splatOf(Chunk & maxUIntN(8 * Lane), 2 * Lane))
      addConstant(Problem, splatOf(Chunk, Lane));
  for (const uint64_t Chunk : {splatOf(1, Lane), splatOf(1, 1), ~uint64_t{0}})
    addConstant(Problem, Chunk);
  stable_sort(Problem.Seeds, [](const Seed &A, const Seed &B) {
    return std::pair(A.Made.Cost > ConstantCost, !A.Made.Reads) <
           std::pair(B.Made.Cost > ConstantCost, !B.Made.Reads);
  });
}

/// The size of the least aligned span in which each number finds all that it
/// reads, in whichever input.
unsigned spanOf(ArrayRef<SmallVector<Holder, 8>> Sources) {
  unsigned Differing = 0;
  for (const ArrayRef<Holder> Own : Sources)
    for (const Holder &Each : Own)
      Differing |= Each.Position ^ Own.front().Position;
  return bit_ceil(Differing + 1);
}

/// For a byte of a number that does not fit its span.
std::optional<LaneProblem::Origin> extensionOf(Byte B, Byte Top,
                                               unsigned Position, Subject &S) {
  if (S.samplesOf(B) == Column{})
    return LaneProblem::Origin{0};
  if (S.samplesOf(B) == S.samplesOf(S.Builder.terms().sign(Top)))
    return LaneProblem::Origin{UndefinedByte, Position, true};
  return std::nullopt;
}

std::optional<LaneProblem> laidOutAsInputs(unsigned Size, Subject &S) {
  const BytesRef Goal = S.goal().Value;
  std::vector<SmallVector<Holder, 8>> Sources;
  for (unsigned At = 0; At < Goal.size(); At += Size)
    Sources.push_back(S.sourcesOf(Goal.slice(At, Size)));
  const unsigned Span = spanOf(Sources);
  if (Span > 8)
    return std::nullopt;
  LaneProblem Problem{.LaneSize = Span};
  Bytes &Wanted = Problem.Goal.Value;
  for (const auto [At, B] : enumerate(Goal)) {
    const unsigned Part = At % Size;
    if (B == UndefinedByte ||
        (!isVariable(B) && (Part >= Span || Sources[At / Size].empty()))) {
      Problem.Result.push_back({B});
      continue;
    }
    if (Sources[At / Size].empty())
      return std::nullopt;
    const unsigned Start = alignDown(Sources[At / Size].front().Position, Span);
    Wanted.resize(std::max<size_t>({Wanted.size(), 16, bit_ceil(Start + Span)}),
                  UndefinedByte);
    std::optional<LaneProblem::Origin> From =
        LaneProblem::Origin{UndefinedByte, Start + Part};
    if (Part >= Span)
      From = extensionOf(B, Goal[At - Part + Span - 1], Start + Span - 1, S);
    else if (!is_contained({UndefinedByte, B},
                           std::exchange(Wanted[Start + Part], B)))
      From.reset();
    if (!From)
      return std::nullopt;
    Problem.Result.push_back(*From);
  }
  Problem.Goal.Ty = S.goal().Ty.withSize(Wanted.size());
  return Wanted.empty() ? std::nullopt : std::optional(Problem);
}

} // namespace

std::vector<LaneProblem> laneProblemsOf(Subject &S) {
  const unsigned Size = numberSizeOf(S);
  std::vector<LaneProblem> Problems = {
      {S.goal(), paddedSize(S.goal().Value, Size)}};
  if (std::optional<LaneProblem> Other = laidOutAsInputs(Size, S)) {
    if (Other->Goal.Value != S.goal().Value)
      Problems.push_back(std::move(*Other));
    else
      Problems.front().LaneSize =
          std::max(Problems.front().LaneSize, Other->LaneSize);
  }
  for (LaneProblem &Each : Problems)
    addSeeds(Each, S);
  return Problems;
}

NodeId buildSeed(const Seed &Start, Type Ty, Subject &S) {
  if (Start.Made.Id != NoNode)
    return Start.Made.Id;
  if (!Start.Made.Reads)
    return S.Builder.constant(Ty, Start.Value);
  return S.Builder.shuffle({Ty, Start.Value}, S.Builder.inputs(), S.bound());
}

NodeId finish(NodeId Program, const LaneProblem &Problem, Subject &S) {
  Program = S.Builder.convert(Program, Problem.Goal.Ty);
  if (Program == NoNode || Problem.Result.empty())
    return Program;
  TypedBytes Wanted{S.goal().Ty};
  for (const auto &[Fixed, Position, IsSign] : Problem.Result) {
    const Byte B = Position ? S.Builder[Program].Value[*Position] : Fixed;
    Wanted.Value.push_back(IsSign ? S.Builder.terms().sign(B) : B);
  }
  return S.moved(Program, Wanted);
}

} // namespace simdtidy
