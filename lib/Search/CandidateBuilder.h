// What every rule of the search works with: the region's goals and sources, and
// a graph to build candidates in.
#ifndef SIMD_TIDY_SEARCH_CANDIDATEBUILDER_H
#define SIMD_TIDY_SEARCH_CANDIDATEBUILDER_H

#include "Graph/Roles.h"
#include "Search/Search.h"
#include "Search/Shuffles.h"

namespace simdtidy {

/// Values to shuffle from: each a node of the builder, and what it holds.
struct SourceValues {
  llvm::SmallVector<NodeId, 8> Nodes;
  llvm::SmallVector<TypedBytes, 8> Values;

  void add(NodeId Id, TypedBytes Value) {
    Nodes.push_back(Id);
    Values.push_back(std::move(Value));
  }
};

/// Builders give NoNode for what cannot be built, and pass it on.
class CandidateBuilder {
public:
  CandidateBuilder(const Region &R, const Target &T);

  const Graph &code() const { return Code; }
  Role role(NodeId Id) const { return Roles[Id]; }
  const AvailableRows &available() const { return Available; }
  Terms &terms() const { return Code.terms(); }
  llvm::ArrayRef<TypedBytes> goals() const { return Goals; }
  /// The readable vectors and scalars of the region.
  const SourceValues &inputs() const { return Inputs; }
  /// A candidate is worth pricing if its estimate is lower.
  double bound() const { return Bound; }
  /// The work that the running rule may do.
  unsigned budget() const { return Budget; }
  void setBudget(unsigned Work) { Budget = Work; }
  const Region &region() const { return Searched; }

  const Node &operator[](NodeId Id) const { return Built[Id]; }
  Role roleOfBuilt(NodeId Id) const { return roleOf(Built, Built[Id]); }
  TypedBytes valueOf(NodeId Id) const {
    return {Built[Id].Ty, Built[Id].Value};
  }
  /// The builder's node for a readable input or a constant of the region.
  NodeId leaf(NodeId InCode) const { return Leaves[InCode]; }
  /// An input that the region does not have as such: a wider pointer.
  NodeId input(const Node &Like) {
    return Built.addInputLike(Like, Like.Origin);
  }
  /// The region's own constant if one fits.
  NodeId constant(Type Ty, BytesRef Value);
  NodeId immediate(unsigned Value) {
    return constant(ImmediateType, fromInteger(Value, ImmediateType.Size));
  }
  /// Casts the operands as the row needs them.
  NodeId call(const Intrinsic *Row, llvm::ArrayRef<NodeId> Operands);
  NodeId convert(NodeId Id, Type To);
  NodeId build(const Plan &P, Type Ty, llvm::ArrayRef<NodeId> Sources);
  /// The cheapest shuffle that a quick search finds within the bound.
  NodeId shuffle(const TypedBytes &Goal, const SourceValues &From,
                 double Limit);

  /// Takes one node for each goal as a candidate, if it is within the bound.
  void propose(llvm::ArrayRef<NodeId> Results, bool AtAnyEstimate = false);
  /// The nodes of the candidate with the lowest estimate; empty if there is
  /// none.
  llvm::ArrayRef<NodeId> best() const { return Best; }
  /// Takes a candidate that was built elsewhere, whatever its estimate.
  void adopt(Graph Candidate) {
    Proposals.emplace_back(std::move(Candidate), 0);
  }
  /// Says that no shorter sequence of shuffles exists than those proposed.
  void markExhaustive() { Exhaustive = true; }
  Candidates takeProposals();

private:
  void preferOwnMask(const Intrinsic &Row,
                     llvm::MutableArrayRef<NodeId> Operands) const;

  const Region &Searched;
  const Graph &Code;
  std::vector<Role> Roles;
  const AvailableRows &Available;
  llvm::SmallVector<TypedBytes, 1> Goals;
  double Bound;
  unsigned Budget = 0;
  bool Exhaustive = false;

  Graph Built;
  std::vector<NodeId> Leaves;
  SourceValues Inputs;
  std::vector<NodeId> Constants;
  std::map<std::pair<const Intrinsic *, llvm::SmallVector<NodeId, 3>>, NodeId>
      Calls;
  std::vector<llvm::SmallVector<NodeId, 1>> Proposed;
  llvm::SmallVector<NodeId, 1> Best;
  std::vector<std::pair<Graph, double>> Proposals;
};

} // namespace simdtidy

#endif
