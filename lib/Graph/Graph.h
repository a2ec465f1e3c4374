// Intrinsic calls and the values that flow between them.
#ifndef SIMD_TIDY_GRAPH_GRAPH_H
#define SIMD_TIDY_GRAPH_GRAPH_H

#include "Graph/Terms.h"
#include <memory>

namespace simdtidy {

/// Operands have lower numbers than their users.
using NodeId = uint32_t;
constexpr NodeId NoNode = ~NodeId(0);

enum class NodeKind : uint8_t {
  Input, ///< A value from outside. One of pointer type is the memory behind it.
  Constant,
  Call,
};

struct Node {
  NodeKind Kind = NodeKind::Input;
  Type Ty;
  const Intrinsic *Row = nullptr;
  /// One for each of the row's, of exactly its type (but see addCall).
  llvm::SmallVector<NodeId, 3> Operands;
  Bytes Value;
  /// In a graph cut from a function's graph, or proposed for it: the node of
  /// the function's graph that this one stands for.
  NodeId Origin = NoNode;

  // The rest describes the source, and is set by whoever lifts it.

  /// Calls with the same number run together: all of them or none.
  uint32_t Block = 0;
  uint8_t LoopDepth = 0;
  /// A fix that removes this call may use these extensions at most.
  ExtensionSet Ceiling = ExtensionSet::all();
  /// No fix may change or remove this call.
  bool Pinned = false;
  /// An input that is read from memory where it is used, such as p[i].
  bool InMemory = false;
  /// An input that the compiler may see to be a float product, or to point to
  /// one.
  bool MayBeProduct = false;
  /// Float arithmetic whose result may be a NaN of which the sign is then read.
  bool SignIsRead = false;
  /// For a pointer: the alignment that the code already relies on, and the type
  /// of p[0] if that is a scalar which the source may access as such.
  uint8_t Alignment = 1;
  Type Pointee;
  /// For a load or a store: a like one of the bytes just above. Nothing writes
  /// memory between two such loads, or touches it between two such stores.
  NodeId Above = NoNode;

  bool isCall() const { return Kind == NodeKind::Call; }
  /// A constant, or a call that only builds one.
  bool isKnown() const { return !isStore() && allConstant(Value); }
  bool isStore() const { return Row && Row->isStore(); }
};

/// A use of a node by something outside the graph.
struct Result {
  NodeId Id = NoNode;
  ByteMask Demanded = 0;
  /// The value may go on into a float add that the compiler sees.
  bool MayFuse = false;
};

class Graph {
public:
  Graph() : Table(std::make_shared<Terms>()) {}
  /// An empty graph whose bytes can be compared with this one's.
  Graph sibling() const { return Graph(Table); }

  /// A copy with a table of its own, to which another thread may add terms.
  Graph detached() const;
  /// Makes it a sibling of a graph that was detached from one of its siblings.
  void attachTo(const Graph &Other) { Table = Other.Table; }

  NodeId addInput(Type Ty);
  /// An input that stands for a node of a sibling; a constant if that is known.
  NodeId addInputLike(const Node &Other, NodeId Origin);
  /// The bytes are constant or undefined.
  NodeId addConstant(Type Ty, BytesRef Value);
  NodeId addImmediate(int Value);
  /// Nothing if the call has no meaning here (see evaluate), if an operand has
  /// the wrong type, or if a pointer lacks the alignment. A pointer may cover
  /// more bytes than the row touches. A store is made a result.
  std::optional<NodeId> addCall(const Intrinsic &Row,
                                llvm::ArrayRef<NodeId> Operands);
  /// A sibling's node as it is, on operands that hold the same values. Unlike
  /// addCall, this makes no result of a store.
  NodeId addCopy(Node Other, llvm::function_ref<NodeId(NodeId)> OperandFor);
  /// The vector as another vector type, through as many casts as that takes.
  NodeId addCast(NodeId Id, Type To);

  /// A node may be a result many times. With no byte demanded, the node stays
  /// computed but its value does not matter.
  void addResult(Result Use) { Results.push_back(Use); }
  void addResult(NodeId Id) {
    addResult({Id, allBytes(Nodes[Id].Value.size())});
  }

  void clearResults() { Results.clear(); }

  Node &operator[](NodeId Id) { return Nodes[Id]; }
  const Node &operator[](NodeId Id) const { return Nodes[Id]; }
  NodeId size() const { return Nodes.size(); }
  llvm::ArrayRef<Node> nodes() const { return Nodes; }
  llvm::ArrayRef<Result> results() const { return Results; }
  llvm::MutableArrayRef<Result> results() { return Results; }
  Terms &terms() const { return *Table; }

  /// For each node, the bytes that some result depends on.
  std::vector<ByteMask> demandedBytes() const;
  /// One line for each node, for tests and debugging.
  std::string str() const;

private:
  explicit Graph(std::shared_ptr<Terms> Table) : Table(std::move(Table)) {}
  NodeId add(Node New);

  std::shared_ptr<Terms> Table;
  std::vector<Node> Nodes;
  std::vector<Result> Results;
};

} // namespace simdtidy

#endif
