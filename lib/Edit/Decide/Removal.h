// What a fix takes out of a unit, and whether the rest can do without it.
#ifndef SIMD_TIDY_EDIT_DECIDE_REMOVAL_H
#define SIMD_TIDY_EDIT_DECIDE_REMOVAL_H

#include "Interface/Advice.h"
#include "Lift/Views/Timeline.h"
#include <set>

namespace simdtidy::source {

/// A set of times.
class Times {
public:
  void add(Span New);
  bool contains(Time When) const;
  /// Each span's beginning and end, in order.
  auto begin() const { return Spans.begin(); }
  auto end() const { return Spans.end(); }

private:
  std::map<Time, Time> Spans;
};

struct Root {
  /// NoNode if the new code is for some other use, at the same place.
  NodeId Node = NoNode;
  /// The expression that the new code replaces.
  uint32_t Occurrence = None;
  /// If that is a variable's initialiser instead, the assignment that goes.
  uint32_t Superseded = None;
};

enum class RootPlaces : uint8_t {
  /// A root may move up to its variable's dead initialiser, and a mere copy
  /// down to its one reader.
  Free,
  Kept,
};

class Removal {
public:
  Removal(const Timeline &Line, const Advice &A)
      : Line(Line), Unit(Line.unit()), A(A) {}

  /// Takes out the roots and the removed calls.
  bool begin(RootPlaces Places);
  /// The same for statements that go whole, with the variable that they write
  /// left to the caller. The new code is evaluated at the occurrence.
  bool beginWith(uint32_t Occurrence, llvm::ArrayRef<uint32_t> Statements);
  /// Once the new code has said what it needs, takes out what that leaves dead.
  /// False if something that stays would miss something that goes.
  bool complete();

  /// What the new code still evaluates, reads and names.
  void keep(Span Moved) { Kept.add(Moved); }
  void need(DefId Def) { Needed.insert(Def); }
  void name(uint32_t Variable) {
    Named.insert(Variable);
    Used.insert(Variable);
  }
  /// An assignment needs its variable, but is no use of it.
  void nameAsTarget(uint32_t Variable) { Named.insert(Variable); }
  /// Takes out a root's assignment, whose place holds the value already.
  bool dropIdle(uint32_t ClauseId, DefId Assigned, DefId Earlier);

  bool isGone(Time When) const {
    return Taken.contains(When) && !Kept.contains(When);
  }
  bool isTaken(Span Within) const { return Taken.contains(Within.Begin); }
  bool isDeleted(DefId Id) const;
  /// Whether the span runs a call that must go.
  bool holdsRemoved(Span Within) const;
  /// Whether, after the removal, the place holds the definition at that time.
  bool holds(DefId Id, Time When) const;
  /// The expression for an input whose effects must happen once and in place.
  uint32_t anchorOf(NodeId Input) const {
    return Anchors.lookup_or(Input, None);
  }
  /// The definition that the root's statement makes, if it only assigns it.
  DefId assignedBy(const Occurrence &O) const;

  std::vector<Root> Roots;
  /// Of a declarator whose variable is not dropped, only the initialiser goes.
  std::set<uint32_t> Clauses;
  std::set<uint32_t> DroppedVariables, UnusedParameters;
  std::set<DefId> Needed, Deleted;
  std::set<uint32_t> Named, Used;
  /// The variables that lose a mention.
  std::set<uint32_t> Touched;
  Times Taken, Kept;
  llvm::DenseMap<NodeId, uint32_t> Anchors;
  /// Inputs of the new code that are variables which the fix itself declares.
  std::map<NodeId, std::string> GivenNames;

private:
  bool addRoot(NodeId Node, bool Move);
  bool addStores();
  bool takeRemoved();
  bool moveIntoDeclaration(Root &R);
  void moveToReader(Root &R);
  bool takeClause(uint32_t ClauseId);
  void take(Span Within);
  bool takeCopies();
  void findAnchors();
  bool isDead(DefId Id) const;
  bool canStrip(uint32_t ClauseId) const;
  bool takeIfDead(uint32_t ClauseId);
  bool dropIfUnused(uint32_t VariableId);
  bool isSound();

  const Timeline &Line;
  const Lifted &Unit;
  const Advice &A;
  std::vector<Time> RemovedAt;
  /// Spans that are taken, and whose consequences are still to be drawn.
  std::vector<Span> Fresh;
  /// Writes that move into a declaration, and those that they replace there.
  std::set<DefId> Moved, Overwritten;
  /// Statements whose effects the caller answers for.
  Times Replaced;
};

} // namespace simdtidy::source

#endif
