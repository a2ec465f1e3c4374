// A graph as C statements, with one variable for each node.
#ifndef SIMD_TIDY_MEASURE_CWRITER_H
#define SIMD_TIDY_MEASURE_CWRITER_H

#include "Catalog/Names.h"
#include "Graph/Graph.h"

namespace simdtidy {

/// The code is C and C++ for GCC and Clang, built without strict aliasing.
class CWriter {
public:
  /// With Simde, intrinsics and their types get SIMDe's names.
  explicit CWriter(const Graph &G, bool Simde = false)
      : G(G), Prefix(Simde ? SimdePrefix : "") {}

  /// A pointer is a `char *`.
  std::string typeName(Type Ty) const;
  /// The node's variable, or its literal if it is a constant scalar.
  std::string valueOf(NodeId Id) const;
  /// The inputs that the results need, whose variables the caller declares.
  std::vector<NodeId> inputs() const;
  /// Computes the results and does the stores, in lines that start with Indent.
  std::string statements(llvm::StringRef Indent) const;

private:
  std::vector<bool> liveNodes() const;
  std::string constant(Type Ty, BytesRef Value) const;
  std::string call(const Node &N) const;
  std::string languageForm(const Node &N) const;

  const Graph &G;
  std::string Prefix;
};

} // namespace simdtidy

#endif
