// A function's vector statements and named values, without its AST.
#ifndef SIMD_TIDY_LANES_OUTLINE_H
#define SIMD_TIDY_LANES_OUTLINE_H

#include "Graph/Graph.h"
#include "Source/FileText.h"
#include <map>

namespace simdtidy::source {

struct NamedValue {
  NodeId Node = NoNode;
  /// "v" or "out[2]"; empty for a value that is returned or stored.
  std::string Name;
};

/// A declaration, an expression, a return, or the use of a macro.
struct OutlineStatement {
  TextRange Text;
  /// The vectors that it assigns, returns or stores.
  std::vector<NamedValue> Results;
  /// The vector variables that it reads.
  std::vector<NamedValue> Operands;
  /// The nodes that it made.
  NodeId First = 0, End = 0;
  bool MovesLanes = false;
};

struct Outline {
  const Graph &Flow;
  const FileText &File;
  std::string Name;
  /// Its body, and where its declaration starts.
  TextRange Text;
  unsigned Start = 0;
  /// In the order of the text.
  std::vector<OutlineStatement> Statements;
  /// For each node, the variable that first held it, if any.
  std::vector<std::string> Holders;
  /// For each node, the text of an expression that gives it, if any.
  std::vector<std::string> Spellings;
  /// Inputs that are shown as an earlier one: two conversions of an object that
  /// does not change in between.
  std::map<NodeId, NodeId> Repeats;
  /// The vector variables and the names of calls, each with its value there.
  std::vector<std::pair<TextRange, NodeId>> Sites;
};

} // namespace simdtidy::source

#endif
