// Short programs for one lane problem, each known by its values on the samples.
#ifndef SIMD_TIDY_SYNTHESIS_PROGRAMS_H
#define SIMD_TIDY_SYNTHESIS_PROGRAMS_H

#include "Synthesis/LaneProblem.h"
#include "Synthesis/Operations.h"
#include <deque>

namespace simdtidy {

/// The chunks of a vector that matter, sample after sample.
using Signature = llvm::SmallVector<uint64_t, SignatureChunks>;

/// A value of which only some bits matter.
struct Wish {
  Signature Value, Mask;
  /// Chunk I lies in the vector where chunk I % Period does.
  unsigned Period = 1;

  bool isMet(unsigned Chunk, uint64_t Given) const {
    return ((Given ^ Value[Chunk]) & Mask[Chunk]) == 0;
  }
};

struct Program;

/// An operation on earlier programs. Operands that it lacks repeat the first.
struct Application {
  const ChunkOperation *Does = nullptr;
  std::array<const Program *, 3> Operands = {};
  unsigned Param = 0;

  uint64_t chunk(unsigned Index) const;
  double cost() const;
  InputSet reads() const;
  bool meets(const Wish &Wanted) const;
};

struct Program {
  Signature Chunks;
  double Cost = 0;
  InputSet Reads = 0;
  /// It is a seed, or has a last step, or else is the constant in Chunks.
  const Seed *Start = nullptr;
  Application Last;

  bool isConstant() const { return !Reads; }
};

inline uint64_t Application::chunk(unsigned Index) const {
  return Does->Run(Operands[0]->Chunks[Index], Operands[1]->Chunks[Index],
                   Operands[2]->Chunks[Index], Param);
}

inline bool Application::meets(const Wish &Wanted) const {
  for (unsigned Index = 0; Index < Wanted.Value.size(); ++Index)
    if (!Wanted.isMet(Index, chunk(Index)))
      return false;
  return true;
}

inline double Application::cost() const {
  const auto [A, B, C] = Operands;
  return Does->Cost + A->Cost + (B == A ? 0 : B->Cost) +
         (C == A || C == B ? 0 : C->Cost);
}

inline InputSet Application::reads() const {
  return Operands[0]->Reads | Operands[1]->Reads | Operands[2]->Reads;
}

/// The problem's seeds, and then the programs that are kept, one for each
/// signature.
class ProgramBank {
public:
  ProgramBank(const LaneProblem &Problem, Subject &S);

  const Wish &goal() const { return Goal; }
  llvm::ArrayRef<const Program *> all() const { return All; }
  llvm::ArrayRef<const Program *> seeds() const {
    return all().take_front(Problem.Seeds.size());
  }
  /// The region's own first, and then the plainest.
  llvm::ArrayRef<const ChunkOperation *> operations() const { return Every; }
  /// Those that work on the problem's lanes, or the region's.
  llvm::ArrayRef<const ChunkOperation *> likelyOperations() const {
    return Likely;
  }
  /// The immediates that are tried where none can be solved for.
  llvm::SmallVector<unsigned, 8>
  likelyCounts(const ChunkOperation &Shift) const;

  /// Whether a program that costs this much is worth having.
  bool affords(double Cost) const { return Cost + Finishing < S.bound(); }
  /// Whether it still is once the other inputs are worked in.
  bool affordsToFinish(double Cost, InputSet Reads) const;

  Signature signatureOf(BytesRef Value) const;
  Program programOf(const Application &Step) const;
  void keep(const Application &Step);
  NodeId build(const Program &P) const;
  /// Offers the subject a node that holds the problem's goal.
  void offer(NodeId Id) const { S.offer(finish(Id, Problem, S)); }

  const LaneProblem &Problem;
  Subject &S;

private:
  bool isLikely(const ChunkOperation &Each) const;

  /// The chunks of the vector that hold a wanted byte.
  llvm::SmallVector<unsigned, 8> Places;
  Wish Goal;
  double Finishing = 0;
  unsigned MostOperands = 2;
  std::vector<const ChunkOperation *> Every, Likely;
  llvm::SmallVector<unsigned, 8> Counts;
  std::deque<Program> Storage;
  std::vector<const Program *> All;
  llvm::DenseMap<uint64_t, Program *> ByHash;
};

} // namespace simdtidy

#endif
