// All the moves that give one type, indexed by where they put each byte.
#ifndef SIMD_TIDY_SEARCH_MOVETABLE_H
#define SIMD_TIDY_SEARCH_MOVETABLE_H

#include "Search/Moves.h"
#include "Search/SourceSet.h"

namespace simdtidy {

class AvailableRows;

/// One instruction that makes a goal from sources.
struct MatchedMove {
  const Intrinsic *Row = nullptr;
  llvm::ArrayRef<Argument> Arguments;
  Bytes Control;
  std::array<unsigned, 2> Sources = {};
  double Cost = 0; ///< With its constants'.

  static MatchedMove of(const Move &M);
  PlanRef plan(const PlanRef &First, const PlanRef &Second) const;
};

class MoveTable {
public:
  MoveTable(Type Result, const AvailableRows &Available);
  /// Whether the row has a place in the table for that type.
  static bool holds(const Intrinsic &Row, Type Result);

  /// The cheapest step below the bound.
  std::optional<MatchedMove>
  match(const Pattern &Goal, const SourceSet &Sources, double Bound) const;

  /// Visits, cheapest first while Visit returns true, the moves whose result
  /// holds each byte of the goal somewhere: with InBlock, in the right 128
  /// bits.
  void forEachGathering(const Pattern &Goal, const Source &First,
                        const Source *Second, bool InBlock,
                        llvm::function_ref<bool(const Move &)> Visit) const;

  /// Moves of one or two vectors, cheapest first.
  llvm::ArrayRef<Move> moves(unsigned InputCount) const {
    return Indexes[InputCount - 1].Moves;
  }
  /// Packs and moves of scalars, which match() leaves out.
  llvm::ArrayRef<Move> indirectMoves() const { return Indirect; }
  unsigned routeCount() const { return RouteCount; }

private:
  /// Sets of moves, as bits.
  struct Index {
    void build(unsigned Size);
    /// Adds to Set the moves that give the pick at the place. Places past the
    /// result's size stand for its 128-bit blocks.
    void unite(uint64_t *Set, unsigned Place, Pick P) const;

    std::vector<Move> Moves;
    unsigned Chunks = 0;
    std::vector<uint32_t> Offsets;
    std::vector<uint64_t> Bits;
  };

  void matchMoves(const Pattern &Goal, const SourceSet &Sources,
                  llvm::ArrayRef<unsigned> Inputs, MatchedMove &Best) const;
  void matchSteered(const Pattern &Goal, const SourceSet &Sources,
                    llvm::ArrayRef<unsigned> Inputs, MatchedMove &Best) const;

  const AvailableRows &Available;
  unsigned Size;
  unsigned RouteCount = 0;
  std::array<Index, 2> Indexes;
  std::vector<Move> Indirect;
  std::vector<std::pair<const Steered *, double>> Steerings;
};

} // namespace simdtidy

#endif
