// What every rule of the search works with: the region's goals and sources, and
// a graph to build candidates in.
#ifndef SIMD_TIDY_SEARCH_WORKSHOP_H
#define SIMD_TIDY_SEARCH_WORKSHOP_H

#include "Graph/Roles.h"
#include "Search/Search.h"
#include "Search/Shuffles.h"

namespace simdtidy {

/// Values to shuffle from: each a node of the workshop, and what it holds.
struct Stock {
  llvm::SmallVector<NodeId, 8> Nodes;
  llvm::SmallVector<TypedBytes, 8> Values;

  void add(NodeId Id, TypedBytes Value) {
    Nodes.push_back(Id);
    Values.push_back(std::move(Value));
  }
};

/// Builders give NoNode for what cannot be built, and pass it on.
class Workshop {
public:
  Workshop(const Region &R, const Target &T);

  const Graph &code() const { return Code; }
  Role role(NodeId Id) const { return Roles[Id]; }
  const Toolbox &tools() const { return Tools; }
  Terms &terms() const { return Code.terms(); }
  llvm::ArrayRef<TypedBytes> goals() const { return Goals; }
  /// The readable vectors and scalars of the region.
  const Stock &inputs() const { return Inputs; }
  /// A candidate is worth pricing if its estimate is lower.
  double bound() const { return Bound; }

  const Node &operator[](NodeId Id) const { return Built[Id]; }
  TypedBytes valueOf(NodeId Id) const {
    return {Built[Id].Ty, Built[Id].Value};
  }
  /// The workshop's node for a readable input or a constant of the region.
  NodeId leaf(NodeId InCode) const { return Leaves[InCode]; }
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
  NodeId shuffle(const TypedBytes &Goal, const Stock &From, double Limit);

  /// Takes one node for each goal as a candidate, if it is within the bound.
  void propose(llvm::ArrayRef<NodeId> Results);
  /// The nodes of the candidate with the lowest estimate; empty if there is
  /// none.
  llvm::ArrayRef<NodeId> best() const { return Best; }
  std::vector<Graph> takeProposals();

private:
  const Graph &Code;
  std::vector<Role> Roles;
  const Toolbox &Tools;
  llvm::SmallVector<TypedBytes, 1> Goals;
  double Bound;

  Graph Built;
  std::vector<NodeId> Leaves;
  Stock Inputs;
  std::vector<NodeId> Constants;
  std::map<std::pair<const Intrinsic *, llvm::SmallVector<NodeId, 3>>, NodeId>
      Calls;
  std::vector<llvm::SmallVector<NodeId, 1>> Proposed;
  llvm::SmallVector<NodeId, 1> Best;
  std::vector<std::pair<Graph, double>> Proposals;
};

// The rules. Each proposes what it finds.

/// Moves shuffles across lane-wise and horizontal operations.
void searchAcrossOps(Workshop &Shop);
/// Runs the arithmetic without its permutes, and restores the order at the end.
void deferPermutes(Workshop &Shop);
/// Sums, minima and maxima of a whole vector.
void searchReductions(Workshop &Shop);
/// Loads and stores that do a shuffle's work.
void searchMemory(Workshop &Shop);
/// Several results that may share steps.
void searchNetwork(Workshop &Shop);
/// Spells proposals that mix kinds of vector with float shuffles alone.
void unifyDomains(Workshop &Shop);

/// One store for a region's two. It is both results of each candidate.
std::vector<Graph> joinStores(const Region &R, const Target &T);

} // namespace simdtidy

#endif
