// Whether one graph can stand in for another.
#ifndef SIMD_TIDY_PROVE_PROVE_H
#define SIMD_TIDY_PROVE_PROVE_H

#include "Graph/Graph.h"
#include "Prove/Proof.h"

namespace simdtidy {

/// Whether the sibling graphs give the same demanded bytes for every input, and
/// After touches no memory that Before does not.
Proof proveEqual(const Graph &Before, const Graph &After,
                 const ProofAssumptions &Given = {});

/// The same for two values; Before's undefined bytes may be anything.
Proof proveEqual(BytesRef Before, BytesRef After, Terms &Table,
                 const ProofAssumptions &Given = {});

/// False if a few inputs already tell the values apart.
bool agreeOnSamples(BytesRef Before, BytesRef After, const Terms &Table);

/// The bytes behind its pointer that a load or store reads or writes.
ByteMask touchedBytes(const Graph &G, const Node &Access);

/// Whether a compiler may see a float product in the value.
bool mayBeProduct(const Graph &G, const Node &N);

/// True if GCC would fuse the same multiplies with the same adds in both
/// graphs, which must hold the neighbours of whatever differs.
bool fusesAlike(const Graph &Before, const Graph &After);

/// True if GCC may take two products of a function for one, once the root is
/// spelt as its equal is. It fuses that product with all their adds, or none.
bool mayMergeProducts(const Graph &G, NodeId Root);

} // namespace simdtidy

#endif
