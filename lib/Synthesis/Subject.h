// One region under synthesis: the values at hand, and the best program so far.
#ifndef SIMD_TIDY_SYNTHESIS_SUBJECT_H
#define SIMD_TIDY_SYNTHESIS_SUBJECT_H

#include "Search/CandidateBuilder.h"
#include "Synthesis/Batch.h"

namespace simdtidy {

/// One bit for each input that the goal depends on.
using InputSet = uint32_t;

/// An input, a constant, or a step of the region that a program may keep.
struct Ingredient {
  NodeId Id = NoNode;
  double Cost = 0;
  /// Empty for a constant.
  InputSet Reads = 0;
};

/// Where the region's inputs hold a byte.
struct Holder {
  unsigned Input = 0, Position = 0;
  Byte Value = 0;
  friend auto operator<=>(const Holder &, const Holder &) = default;
};

class Subject {
public:
  /// The region is one that Fresh has restated.
  Subject(const Region &R, const Generaliser &Fresh, const Target &T);

  const TypedBytes &goal() const { return Builder.goals().front(); }
  /// The cheapest first, and constants last.
  llvm::ArrayRef<Ingredient> ingredients() const { return Ingredients; }
  /// A program must read all of these, and cost less than the bound.
  InputSet inputs() const { return Needed; }
  double bound() const { return Refuted < MaxRefuted ? Bound : 0; }
  InputSet inputsOf(BytesRef Value) const;
  bool isInputByte(Byte B) const { return Holders.contains(B); }
  /// The bytes of readable inputs that the value is made from, in order.
  llvm::SmallVector<Holder, 8> sourcesOf(BytesRef Value) const;
  /// The region's steps that calculate.
  llvm::ArrayRef<const Node *> arithmetic() const { return Arithmetic; }
  bool uses(llvm::function_ref<bool(LaneOp)> Test) const;

  Column samplesOf(Byte B) { return Samples.front()[B]; }
  /// The cheapest shuffle of one node; Wanted is in that node's terms.
  NodeId moved(NodeId From, const TypedBytes &Wanted);
  /// Proposes the node, if it gives the goal on every sample.
  void offer(NodeId Id);

  CandidateBuilder Builder;

private:
  void findHolders();
  void findIngredients();
  double costOf(NodeId Id) const;
  bool changesArithmetic(NodeId Id) const;
  bool matchesGoal(NodeId Id);

  const Generaliser &Fresh;
  llvm::DenseMap<Byte, Holder> Holders;
  llvm::DenseMap<Byte, InputSet> Owners;
  InputSet Needed = 0;
  std::vector<Ingredient> Ingredients;
  llvm::SmallVector<const Node *, 8> Arithmetic;
  std::vector<Batch> Samples;
  double Bound = 0;
  unsigned Refuted = 0;
};

} // namespace simdtidy

#endif
