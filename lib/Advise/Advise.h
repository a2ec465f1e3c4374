// Graph and target in, best proved advice out.
#ifndef SIMD_TIDY_ADVISE_ADVISE_H
#define SIMD_TIDY_ADVISE_ADVISE_H

#include "Advise/Advice.h"
#include "Catalog/Target.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace simdtidy {

/// What the source allows, in terms of its function's graph.
class Site {
public:
  virtual ~Site() = default;
  /// Whether the node has an expression (for a store, a statement) that a fix
  /// can replace.
  virtual bool canReplace(NodeId Root) = 0;
  /// Whether a replacement for Root might be able to read Value. This only
  /// steers the search, so it may say yes where accept() then refuses.
  virtual bool canRead(NodeId Value, NodeId Root) = 0;
  /// Takes the advice if it can be written with every removed call gone;
  /// otherwise the next best is offered. Accepted advice never shares a removed
  /// call, and any subset of it may be applied.
  virtual bool accept(const Advice &A) = 0;
};

/// Offers advice on a function's graph, within T.Allowed and the ceilings of
/// the calls that it removes. With IRDump, prints each region's IR there.
/// Safe to call from several threads, each with its own graph.
void advise(const Graph &Function, const Target &T, Site &Source,
            llvm::raw_ostream *IRDump = nullptr);

/// The cost test and the proof alone, for a rewrite made elsewhere. The graphs
/// are siblings with matching results. Roots and Removed are left empty.
std::optional<Advice> assess(Graph Before, Graph After, const Target &T,
                             bool InLoop);

} // namespace simdtidy

#endif
