#include "Synthesis/Programs.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy {

/// DenseMap keeps two keys with the top bit set for itself.
static uint64_t hashOf(const Signature &Chunks) {
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Chunks.data()),
                              Chunks.size_in_bytes())) >>
         1;
}

ProgramBank::ProgramBank(const LaneProblem &Problem, Subject &S)
    : Problem(Problem), S(S) {
  const BytesRef Wanted = Problem.Goal.Value;
  Bytes Mask;
  for (const auto [At, B] : enumerate(Wanted)) {
    Mask.push_back(B == UndefinedByte ? 0 : 0xff);
    if (Mask.back() && !is_contained(Places, At / 8))
      Places.push_back(At / 8);
  }
  Goal = {signatureOf(Wanted), signatureOf(Mask),
          static_cast<unsigned>(Places.size())};
  if (any_of(enumerate(Problem.Result), [](const auto &Each) {
        return Each.value().Position.value_or(Each.index()) != Each.index();
      }))
    Finishing = UnknownStepCost;

  for (const Seed &Each : Problem.Seeds) {
    Program &New = Storage.emplace_back(signatureOf(Each.Value), Each.Made.Cost,
                                        Each.Made.Reads, &Each);
    All.push_back(&New);
    ByHash.try_emplace(hashOf(New.Chunks), &New);
  }
  append_range(
      Every, make_pointer_range(operationsOn(Problem.Goal.Ty, Family::Lanewise,
                                             S.Builder.available())));
  // Of programs that cost the same, the first is kept.
  std::ranges::stable_sort(Every, {}, [&](const ChunkOperation *Each) {
    const bool IsOwn = any_of(
        S.arithmetic(), [&](const Node *N) { return N->Row == Each->Row; });
    const bool NeedsCasts = Each->Row->Result != Problem.Goal.Ty;
    return std::tuple(!IsOwn,
                      !isBitwise(Each->Op) && Each->Op != LaneOp::Add &&
                          Each->Op != LaneOp::Sub,
                      NeedsCasts);
  });
  for (const ChunkOperation *Each : Every) {
    if (isLikely(*Each))
      Likely.push_back(Each);
    if (Each->Op == LaneOp::Ternary)
      MostOperands = 3;
  }
  const Graph &Code = S.Builder.code();
  for (const Node *N : S.arithmetic())
    if (const Node &Last = Code[N->Operands.back()];
        Last.Ty == ImmediateType && !isFloat(N->Row->Op))
      Counts.push_back(toInteger(Last.Value));
  // Shifts there and back may be one, by the difference.
  if (Counts.size() == 2)
    Counts.push_back(AbsoluteDifference(Counts[0], Counts[1]));
}

bool ProgramBank::isLikely(const ChunkOperation &Each) const {
  const unsigned Lane = Problem.LaneSize;
  if (Each.Size == 0 || Each.Size == Lane)
    return true;
  // Bytes have no shifts of their own.
  if (Each.Size > Lane)
    return Each.Op == LaneOp::Affine || (Each.Size == 2 && Each.TakesImmediate);
  if (partSize(Each.Op, Each.Size) < Each.Size)
    return true;
  // Narrower lanes matter where the region has them, or widens them.
  return any_of(S.arithmetic(),
                [&](const Node *N) {
                  return !isBitwise(N->Row->Op) &&
                         N->Row->Op != LaneOp::Select &&
                         partSize(N->Row->Op, N->Row->Element) == Each.Size;
                }) ||
         (!multiplies(Each.Op) && !Each.TakesImmediate &&
          any_of(S.Builder.code().nodes(), [&](const Node &N) {
            return N.isCall() && N.Row->Element == Each.Size &&
                   (N.Row->Meaning == Family::ZeroExtend ||
                    unpacksWithZero(S.Builder.code(), N));
          }));
}

SmallVector<unsigned, 8>
ProgramBank::likelyCounts(const ChunkOperation &Shift) const {
  const unsigned Bits = 8 * std::min(Shift.Size, Problem.LaneSize);
  SmallVector<unsigned, 8> Own = {Bits - 1, 1, Bits / 2};
  for (const unsigned Count : Counts)
    if (Count % Bits && !is_contained(Own, Count % Bits))
      Own.push_back(Count % Bits);
  return Own;
}

bool ProgramBank::affordsToFinish(double Cost, InputSet Reads) const {
  const unsigned Missing = popcount(S.inputs() & ~Reads);
  return affords(Cost + (UnknownStepCost *
                         std::max(divideCeil(Missing, MostOperands - 1), 1U)));
}

Signature ProgramBank::signatureOf(BytesRef Value) const {
  const unsigned Period = Places.size();
  const unsigned Samples =
      std::max(divideCeil(SignatureChunks, Period), LeastSamples);
  Signature Chunks(Samples * Period);
  for (const auto [Index, Place] : enumerate(Places))
    for (unsigned At = 0; At < 8; ++At) {
      const Column Values = S.samplesOf(Value[(8 * Place) + At]);
      for (unsigned Sample = 0; Sample < Samples; ++Sample)
        Chunks[(Sample * Period) + Index] |= uint64_t{Values[Sample]}
                                             << (8 * At);
    }
  return Chunks;
}

Program ProgramBank::programOf(const Application &Step) const {
  Program New{Signature(Goal.Value.size()), Step.cost(), Step.reads(), nullptr,
              Step};
  for (const auto [Index, Chunk] : enumerate(New.Chunks))
    Chunk = Step.chunk(Index);
  return New;
}

void ProgramBank::keep(const Application &Step) {
  Program New = programOf(Step);
  if (all_equal(New.Chunks))
    return;
  Program *&Known = ByHash[hashOf(New.Chunks)];
  if (!Known || New.Cost + LeastSaving < Known->Cost)
    All.push_back(Known = &Storage.emplace_back(std::move(New)));
}

NodeId ProgramBank::build(const Program &P) const {
  const Type Ty = Problem.Goal.Ty;
  if (P.Start)
    return buildSeed(*P.Start, Ty, S);
  if (!P.Last.Does) {
    Bytes Value;
    for (unsigned Place = 0; Place < Ty.Size / 8U; ++Place)
      append_range(
          Value,
          fromInteger(
              P.Chunks[(find(Places, Place) - Places.begin()) % Places.size()],
              8));
    return S.Builder.constant(Ty, Value);
  }
  const ChunkOperation &Does = *P.Last.Does;
  SmallVector<NodeId, 4> Operands;
  for (const Program *Operand :
       ArrayRef(P.Last.Operands).take_front(Does.Arity))
    Operands.push_back(build(*Operand));
  // A constant reads best last.
  if (commutes(Does.Op) && P.Last.Operands[0]->isConstant())
    std::swap(Operands[0], Operands[1]);
  if (Does.TakesImmediate)
    Operands.push_back(S.Builder.immediate(P.Last.Param));
  return S.Builder.call(Does.Row, Operands);
}

} // namespace simdtidy
