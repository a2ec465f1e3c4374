// Words for what a call does.
#ifndef SIMD_TIDY_EDIT_NAMING_PURPOSES_H
#define SIMD_TIDY_EDIT_NAMING_PURPOSES_H

#include "Edit/Spell/Habits.h"

namespace simdtidy::source {

/// What its result holds: "hi", "sum", "yzx".
std::string nameOfRole(const Graph &G, const Node &Call, ByteMask Demanded,
                       bool AsSwizzle);
/// What the table of a shuffle is for: "even", "bytes". Empty if its order has
/// no name.
NameParts purposeOfTable(const Graph &G, const Node &User, ByteMask Demanded);

/// What a constant that does not steer the row is to it: "weights", "mask".
llvm::StringRef nameOfConstantFor(const Intrinsic &User);

} // namespace simdtidy::source

#endif
