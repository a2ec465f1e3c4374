// Works back from a wished result to an operation's missing operand.
#ifndef SIMD_TIDY_SYNTHESIS_INVERSE_H
#define SIMD_TIDY_SYNTHESIS_INVERSE_H

#include "Synthesis/Programs.h"

namespace simdtidy {

/// A step of which one operand is still to be found.
struct OpenStep {
  Application Step;
  unsigned Hole = 0;

  const Program &known() const { return *Step.Operands[Hole == 0]; }
  Application with(const Program &Filling) const {
    Application Whole = Step;
    for (auto [Index, Operand] : llvm::enumerate(Whole.Operands))
      if (Index == Hole || Index >= Step.Does->Arity)
        Operand = &Filling;
    return Whole;
  }
  uint64_t chunk(unsigned Index, uint64_t Filling) const {
    const uint64_t Other = Step.Does->Arity > 1 ? known().Chunks[Index] : 0;
    return Step.Does->Run(Hole ? Other : Filling, Hole ? Filling : Other, 0,
                          Step.Param);
  }
};

/// Whether an operand that meets the wish is easy to find, if there is one.
bool hasWitnesses(const ChunkOperation &Does, const Wish &Wanted);
/// For a step of one or two operands: false if its first chunks show that none
/// of those would do.
bool mayMeet(const OpenStep &Open, const Wish &Wanted);

/// The only first chunk that would do, if the operation can be undone.
std::optional<uint64_t> firstChunkFor(const OpenStep &Open, const Wish &Wanted);

struct SolvedConstant {
  Signature Chunks;
  unsigned Param = 0;
};

/// A constant that makes a step of two operands meet the wish, for an operation
/// that has guesses. With EachLane, its lanes may differ.
std::optional<SolvedConstant>
solveForConstant(const OpenStep &Open, const Wish &Wanted, bool EachLane);

/// The truth table with which ternary logic on the operands meets the wish.
std::optional<unsigned> solveForTruthTable(const Application &Step,
                                           const Wish &Wanted);

} // namespace simdtidy

#endif
