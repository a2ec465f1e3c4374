// Random graphs over the catalog, and the C that stands for them.
#ifndef SIMD_TIDY_TEST_CATALOG_SAMPLES_H
#define SIMD_TIDY_TEST_CATALOG_SAMPLES_H

#include "Graph/Graph.h"
#include "Measure/Host.h"
#include "Measure/ScratchFolder.h"
#include <random>

namespace simdtidy::test {

/// Seeded, so that every run tries the same cases.
struct Random : std::mt19937_64 {
  explicit Random(unsigned Seed) : std::mt19937_64(Seed) {}
};

/// A call on fresh inputs, with random controls that every compiler accepts.
Graph callOf(const Intrinsic &Row, Random &Source);

/// Two to five shuffles of integer vectors, each feeding the next.
Graph randomChain(ExtensionSet Extensions, unsigned Size, Random &Source);

/// A function that takes the inputs and returns the last result.
std::string functionFor(const Graph &G, llvm::StringRef Name,
                        bool Simde = false);

/// Runs a compiler on the text, and gives its output. A failure fails the test.
std::string compile(const ScratchFolder &Scratch,
                    std::vector<std::string> Command, llvm::StringRef FileName,
                    llvm::StringRef Text);

} // namespace simdtidy::test

#endif
