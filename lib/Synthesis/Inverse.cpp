#include "Synthesis/Inverse.h"
#include "Synthesis/Guesses.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

/// Nearly every wrong step shows in these.
constexpr unsigned ChunksTried = 3;

unsigned laneSizeOf(const ChunkOperation &Does) {
  return Does.Op == Affine ? 1 : Does.Size ? Does.Size : 8;
}

/// Some lanes of the known operand and the wish: those of every Stride-th chunk
/// from First on, and of each only the given lane if there is one.
SmallVector<LanePair, 32> pairsOf(const OpenStep &Open, const Wish &Wanted,
                                  unsigned First, unsigned Stride,
                                  std::optional<unsigned> Only,
                                  unsigned Limit) {
  const unsigned Bits = 8 * laneSizeOf(*Open.Step.Does);
  const uint64_t Lane = maxUIntN(Bits);
  const unsigned Begin = Only.value_or(0) * Bits,
                 End = Only ? Begin + Bits : 64;
  SmallVector<LanePair, 32> Pairs;
  for (unsigned Chunk = First;
       Chunk < Wanted.Value.size() && Pairs.size() < Limit; Chunk += Stride)
    for (unsigned At = Begin; At < End; At += Bits)
      if (const uint64_t Mask = (Wanted.Mask[Chunk] >> At) & Lane)
        Pairs.push_back({(Open.known().Chunks[Chunk] >> At) & Lane,
                         (Wanted.Value[Chunk] >> At) & Mask, Mask});
  return Pairs;
}

std::optional<SolvedConstant> solveEachLane(const OpenStep &Open,
                                            const Wish &Wanted) {
  const ChunkOperation &Does = *Open.Step.Does;
  const unsigned Size = laneSizeOf(Does), Count = Wanted.Value.size();
  SolvedConstant Found{Signature(Count)};
  for (unsigned Place = 0; Place < Wanted.Period; ++Place)
    for (unsigned Lane = 0; Lane < 8 / Size; ++Lane) {
      const auto Pairs =
          pairsOf(Open, Wanted, Place, Wanted.Period, Lane, Count);
      if (Pairs.empty())
        continue;
      const SmallVector<uint64_t, 8> Guesses =
          guessConstant(Does.Op, Size, Open.Hole, Pairs);
      const auto *Right = find_if(Guesses, [&](uint64_t Guess) {
        return all_of(Pairs, [&](const LanePair &Each) {
          const uint64_t Given = Open.Hole ? Does.Run(Each.Known, Guess, 0, 0)
                                           : Does.Run(Guess, Each.Known, 0, 0);
          return (Given & Each.Mask) == Each.Wanted;
        });
      });
      if (Right == Guesses.end())
        return std::nullopt;
      for (unsigned Chunk = Place; Chunk < Count; Chunk += Wanted.Period)
        Found.Chunks[Chunk] |= (*Right & maxUIntN(8 * Size))
                               << (8 * Size * Lane);
    }
  return Found;
}

} // namespace

bool hasWitnesses(const ChunkOperation &Does, const Wish &Wanted) {
  // A comparison gives nothing but masks.
  if (isPlainComparison(Does.Op))
    return Wanted.isMet(
        0, kernelFor(NotEqual, Does.Size)(Wanted.Value[0], 0, 0, 0));
  return Does.Arity == 1 || has(Does.Op, trait::Direct);
}

bool mayMeet(const OpenStep &Open, const Wish &Wanted) {
  const ChunkOperation &Does = *Open.Step.Does;
  const unsigned Size = laneSizeOf(Does);
  const Kernel Plus = kernelFor(Add, Size), Minus = kernelFor(Sub, Size),
               Same = kernelFor(Equal, Size);
  for (unsigned Chunk = 0; Chunk < ChunksTried; ++Chunk) {
    const uint64_t G = Wanted.Value[Chunk], Mask = Wanted.Mask[Chunk];
    uint64_t Met = 0;
    const auto Try = [&](uint64_t Witness) {
      const uint64_t Wrong = (Open.chunk(Chunk, Witness) ^ G) & Mask;
      Met |= Does.Size ? Same(Wrong, 0, 0, 0) : ~Wrong;
      return Met == ~uint64_t{0};
    };
    if (Does.Arity == 1) {
      const unsigned Count = Open.Step.Param;
      if (Try(G) || Try(kernelFor(RotateLeft, Size)(G, 0, 0, Count)) ||
          Try(kernelFor(RotateRight, Size)(G, 0, 0, Count)))
        continue;
      return false;
    }
    const uint64_t X = Open.known().Chunks[Chunk], Step = Minus(G, X, 0, 0);
    if (!Try(G) && !Try(~G) && !Try(Step) && !Try(Minus(X, G, 0, 0)) &&
        !Try(Plus(G, X, 0, 0)) && !Try(G ^ X) && !Try(~(G ^ X)) &&
        !Try(Plus(G, Step, 0, 0)) && !Try(Minus(0, G, 0, 0)) &&
        !Try(~uint64_t{0}) && !Try(splatOf(1, Size)))
      return false;
  }
  return true;
}

std::optional<uint64_t> firstChunkFor(const OpenStep &Open,
                                      const Wish &Wanted) {
  const ChunkOperation &Does = *Open.Step.Does;
  if (!is_contained({Add, Sub, Xor}, Does.Op))
    return std::nullopt;
  const uint64_t G = Wanted.Value[0], X = Open.known().Chunks[0];
  if (Does.Op == Xor)
    return G ^ X;
  if (Does.Op == Sub && Open.Hole == 0)
    return kernelFor(Add, Does.Size)(G, X, 0, 0);
  const Kernel Minus = kernelFor(Sub, Does.Size);
  return Does.Op == Add ? Minus(G, X, 0, 0) : Minus(X, G, 0, 0);
}

std::optional<SolvedConstant>
solveForConstant(const OpenStep &Open, const Wish &Wanted, bool EachLane) {
  const ChunkOperation &Does = *Open.Step.Does;
  const unsigned Size = laneSizeOf(Does), Count = Wanted.Value.size();
  const auto Meets = [&](uint64_t Chunk, unsigned Param) {
    OpenStep Tried = Open;
    Tried.Step.Param = Param;
    return all_of(seq(Count), [&](unsigned Index) {
      return Wanted.isMet(Index, Tried.chunk(Index, Chunk));
    });
  };
  if (Does.Op == Affine) {
    const auto Map = guessAffineMap(pairsOf(Open, Wanted, 0, 1, {}, 24));
    if (Map && Meets(Map->first, Map->second))
      return SolvedConstant{Signature(Count, Map->first), Map->second};
    return std::nullopt;
  }
  // These can be found lane by lane, and most steps fail at once.
  const bool IsPlain =
      has(Does.Op, trait::Direct) || isPlainComparison(Does.Op);
  if (IsPlain && !mayMeet(Open, Wanted))
    return std::nullopt;
  const unsigned Limit =
      IsPlain && !is_contained({Add, Sub, Xor}, Does.Op) ? 8 * Count : 8;
  for (const uint64_t Guess : guessConstant(
           Does.Op, Size, Open.Hole, pairsOf(Open, Wanted, 0, 1, {}, Limit)))
    if (Meets(splatOf(Guess, Size), 0))
      return SolvedConstant{Signature(Count, splatOf(Guess, Size))};
  // A few samples of one lane say too little of a threshold.
  const bool IsThreshold = has(Does.Op, trait::Picks) ||
                           isPlainComparison(Does.Op) || Does.Op == Average;
  return EachLane && !IsThreshold ? solveEachLane(Open, Wanted) : std::nullopt;
}

std::optional<unsigned> solveForTruthTable(const Application &Step,
                                           const Wish &Wanted) {
  unsigned Ones = 0, Zeros = 0;
  for (unsigned Chunk = 0; Chunk < Wanted.Value.size(); ++Chunk) {
    const auto [A, B, C] = Step.Operands;
    for (unsigned Row = 0; Row < 8; ++Row) {
      const auto Has = [&](const Program *Operand, unsigned Bit) {
        return Row & Bit ? Operand->Chunks[Chunk] : ~Operand->Chunks[Chunk];
      };
      const uint64_t Here =
          Has(A, 4) & Has(B, 2) & Has(C, 1) & Wanted.Mask[Chunk];
      Ones |= unsigned{(Here & Wanted.Value[Chunk]) != 0} << Row;
      Zeros |= unsigned{(Here & ~Wanted.Value[Chunk]) != 0} << Row;
    }
    if (Ones & Zeros)
      return std::nullopt;
  }
  return Ones;
}

} // namespace simdtidy
