// What the source allows, in terms of its function's graph. Pins and ceilings
// are on the graph's own nodes.
#ifndef SIMD_TIDY_INTERFACE_CONSTRAINTS_H
#define SIMD_TIDY_INTERFACE_CONSTRAINTS_H

#include "Graph/Graph.h"
#include <set>

namespace simdtidy {

/// However often code runs, that excuses only so much for its reader.
constexpr uint32_t MostRunsThatCount = 3;

struct NodeConstraints {
  /// It has an expression (for a store, a statement) that a fix can replace.
  bool Replaceable = true;
  /// New code may be able to read its value. Only Edit can tell for certain.
  bool Nameable = true;
  /// The call of a helper that it lies in was given a constant.
  bool GivenConstant = false;
  /// A number for that call; zero outside helpers.
  uint32_t HelperCall = 0;
  /// Numbers for its statement, and for the run of like, parallel statements
  /// that this is one of; and how many those are.
  uint32_t Statement = 0, Run = 0, RunLength = 0;
  /// The same for the statements that have just its text, as rounds do.
  uint32_t Round = 0, RoundCount = 0;
  /// How often it runs, up to MostRunsThatCount. Code that is seldom run has 1.
  uint32_t Runs = 1;
  /// In an unrolled loop: numbers for its pass, and for its text, which the
  /// other passes share. Zero elsewhere.
  uint32_t Pass = 0, Text = 0;
  /// It lies in a helper that the plain view does not look into.
  bool InWrapper = false;
  /// The passes of the innermost loop around it, if they are few and known.
  uint32_t Passes = 0;
  /// Numbers for vector variables that are only ever read whole. An input was
  /// found in the first. A later read may find the value in the others.
  uint32_t FoundIn = 0;
  llvm::SmallVector<uint32_t, 2> KeptIn;
  /// Something else that the graph does not hold may see it.
  bool Escapes = false;
};

/// A variable whose value goes round a loop: at the top, and at the bottom.
struct CarriedValue {
  NodeId Head = NoNode, Joined = NoNode;
};

/// A loop without jumps, before and after which code could be put.
struct CarryingLoop {
  /// Its index among the function's loops.
  uint32_t Number = 0;
  uint32_t BodyBlock = 0;
  /// The first node after it.
  NodeId End = 0;
  std::vector<CarriedValue> Variables;
};

/// A variable that a loop never reads, but to combine another value into it.
struct Tally {
  LaneOp Op = LaneOp::Add;
  /// An integer, or a vector with lanes of this size.
  Type Ty;
  unsigned Lane = 0;
  /// What a pass combines into it, or what it counts the bits of; and the calls
  /// that do so.
  llvm::SmallVector<NodeId, 1> Addends, Updates;
  bool CountsBits = false;
  /// Its value before the loop, if that is a constant.
  Bytes Start;
  /// The loops around the loop.
  uint8_t Depth = 0;
  /// As for a node, but of all the loops between.
  uint32_t Passes = 0;
};

/// The function as Clang sees it, with its loops of a fixed count unrolled. It
/// is only priced: nothing is proved or written from it.
struct UnrolledFunction {
  Graph Code;
  /// For each call of the function's own graph, its copies here, in order.
  std::vector<llvm::SmallVector<NodeId, 0>> Copies;
};

struct Constraints {
  std::vector<NodeConstraints> Nodes;
  std::vector<CarryingLoop> Loops;
  std::vector<Tally> Tallies;
  /// The identities of advice that Edit could not write.
  ///
  /// This is the one answer that goes back. Whether text can be written depends
  /// on the whole of a fix, so no table of nodes can say it. And advice claims
  /// its steps, so a refused fix would hide the smaller ones inside it.
  std::set<std::string> Refused;
  /// Null if there is no such loop.
  std::shared_ptr<const UnrolledFunction> Unrolled;
  /// The graph has the function's loops unrolled and its wrappers looked into.
  /// Only what no other view shows is advised on.
  bool IsWholeView = false;
  /// As for a node, of the code outside its loops.
  uint32_t Runs = 1;
};

} // namespace simdtidy

#endif
