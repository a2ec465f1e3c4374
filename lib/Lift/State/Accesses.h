// Loads and stores: which lie side by side, and which only pass vectors through
// a local array.
#ifndef SIMD_TIDY_LIFT_STATE_ACCESSES_H
#define SIMD_TIDY_LIFT_STATE_ACCESSES_H

#include "Lift/State/Objects.h"

namespace simdtidy::source {

class AccessTable : WalkContext {
public:
  AccessTable(const WalkContext &Context, SymbolTable &Symbols,
              GraphBuilder &Nodes, SourceMap &Map, ObjectTable &Objects)
      : WalkContext(Context), Symbols(Symbols), Nodes(Nodes), Map(Map),
        Objects(Objects) {}

  /// The input that stands for the bytes in the place.
  NodeId pointerTo(const Place &Where);
  void load(NodeId Id, const Place &Where, const clang::Expr &Address);
  /// Also makes the write.
  void store(NodeId Id, const Place &Where, const clang::Expr &Address);
  /// For `p[i] = lane`, whose target was evaluated from Begin on. NoNode unless
  /// that is made a store.
  NodeId storeLane(NodeId Lane, Symbol At, const clang::Expr &Target,
                   Time Begin);

  /// Whether this is a plain store to a local array that is loaded from later.
  /// The vector is then followed through the array.
  bool isSpill(const Intrinsic &Row, Symbol At);
  /// False if it cannot be followed after all.
  bool spill(const Intrinsic &Row, Symbol At, NodeId Vector,
             clang::SourceLocation Loc);
  /// The load, expressed as a shuffle of the vectors that were spilled. NoNode
  /// if it reads anything else.
  NodeId reload(const Intrinsic &Row, Symbol At, clang::SourceLocation Loc);
  /// A read of `p[i]` as a load; the same node as before if memory has not
  /// changed.
  NodeId loadElement(NodeId Pointer, const Place &Where, Type Ty,
                     const clang::Expr &Address, clang::SourceLocation Loc);

  /// The unit's own text for the address of the next load, which a helper
  /// makes.
  const clang::Expr *AddressGivenToHelper = nullptr;

private:
  struct Access {
    NodeId Id = NoNode;
    Place Where;
    Time When = 0;
    /// Of memory, up to and with this one.
    unsigned Count = 0;
  };
  bool canJoin(NodeId Id, const Place &Where, const clang::Expr &Address) const;
  void link(const Access &First, const Access &Second);
  bool isWholeVectorOfArray(const Intrinsic &Row, Symbol At) const;

  SymbolTable &Symbols;
  GraphBuilder &Nodes;
  SourceMap &Map;
  ObjectTable &Objects;
  Access LastStore;
  std::vector<Access> Loads;
  /// The local arrays that hold whole vectors, each with their offsets.
  std::map<ObjectId, llvm::SmallVector<int64_t, 4>> Spilled;
};

} // namespace simdtidy::source

#endif
