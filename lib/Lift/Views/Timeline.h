// Questions about a lifted unit that do not depend on any one fix.
#ifndef SIMD_TIDY_LIFT_VIEWS_TIMELINE_H
#define SIMD_TIDY_LIFT_VIEWS_TIMELINE_H

#include "Lift/Lift.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace simdtidy::source {

/// The events, which are in order of time, that lie in the span.
template <typename Event>
llvm::ArrayRef<Event> during(const std::vector<Event> &Events, Span Within) {
  const auto From = [&](Time T) {
    const auto Before = [&](const Event &E) { return E.When < T; };
    return llvm::partition_point(Events, Before) - Events.begin();
  };
  return llvm::ArrayRef(Events)
      .take_front(From(Within.End))
      .drop_front(From(std::min(Within.Begin, Within.End)));
}

/// A vector's place as `v`, `v[2]` or `p[2]`.
struct PlaceName {
  uint32_t Variable = None;
  /// What the variable must hold, if it is a pointer.
  DefId Pointer = None;
  std::string Text;
};

class Timeline {
public:
  Timeline(const Lifted &Unit, Sources &Src);

  const Lifted &unit() const { return Unit; }
  const FileText &file() const { return File; }
  Sources &sources() const { return Src; }

  /// The innermost clause that runs at the time.
  uint32_t clauseAt(Time When) const;
  /// The variable that the name means at the time, if the unit declares it.
  uint32_t variableNamed(llvm::StringRef Name, Time When) const;
  uint32_t variableOf(ObjectId Object) const;
  uint32_t variableDeclaredBy(uint32_t ClauseId) const {
    return Declared.at(ClauseId);
  }
  /// The vector constants that some variable holds.
  llvm::ArrayRef<NodeId> namedConstants() const { return NamedConstants; }
  /// The expression that a fix replaces to change the node.
  uint32_t rootOccurrence(NodeId Root) const;
  std::optional<PlaceName> nameOfPlace(DefId Id, Time When) const;
  /// Every evaluation of the occurrence's text, itself included.
  llvm::ArrayRef<uint32_t> twinsOf(uint32_t Occurrence) const;
  /// Whether the name means at one time what it did at another, as far as the
  /// unit's own declarations go.
  bool meansTheSame(llvm::StringRef Name, Time First, Time Second) const;
  /// The same for the directives between two places, and the declarations that
  /// other builds have there.
  bool isRedefinedBetween(llvm::StringRef Name, unsigned First,
                          unsigned Second) const;
  /// The identifiers of the text, and of the macros that it uses.
  llvm::StringSet<> namesReachedBy(TextRange Text) const;
  /// Whether the float mode may change in the span.
  bool changesMode(Span Within) const;
  bool rounds(Span Within) const;
  /// The innermost scope around the statement that threads run, or None.
  uint32_t parallelScopeOf(uint32_t StatementId) const;
  /// Whether the same #ifs are around both offsets.
  bool areBuiltTogether(unsigned First, unsigned Second) const;
  /// Whether every build that declares the variable has the text at the offset.
  bool isBuiltWith(unsigned Offset, const Variable &Var) const;
  /// Whether running the span changes anything that was there before.
  bool hasEffects(Span Within) const;
  /// When the last thing ends that may run before the occurrence, or in it.
  Time settled(const Occurrence &O) const;
  /// Whether the clause's text can be taken out of its statement.
  bool canDelete(uint32_t ClauseId) const;
  /// Whether the loop does nothing that is seen once its body is gone.
  bool canDeleteLoop(uint32_t StatementId) const;
  /// Whether other statements can be put just before this one.
  bool canPrecede(uint32_t StatementId) const;
  /// Whether a declaration can.
  bool canDeclareBefore(uint32_t StatementId) const;
  /// Whether the function's author would put one there.
  bool wouldDeclareBefore(uint32_t StatementId) const;
  /// Whether one can follow it.
  bool canDeclareAfter(uint32_t StatementId) const {
    return !MustDeclareFirst && !Unit.HasLabels &&
           Unit.Scopes[Unit.Statements[StatementId].Scope].Braces;
  }
  /// Where a loop or an if ends, with its last semicolon; nothing if no
  /// statement can be put there.
  std::optional<unsigned> endOfStatement(uint32_t StatementId) const;
  /// Whether another build may have a statement between the last declaration of
  /// its block and this one, in code where that rules out more declarations.
  bool mayFollowAction(uint32_t StatementId) const;
  /// Whether declarations stand only at the tops of blocks.
  bool declaresFirst() const { return DeclaresFirst; }
  /// The first statement of the scope after its leading declarations.
  uint32_t firstAction(uint32_t Scope) const { return FirstActions[Scope]; }
  /// Whether the name means something to the unit at any time of the span.
  bool usesName(llvm::StringRef Name, Span Within) const;
  /// Whether it is that of one of the unit's variables.
  bool declares(llvm::StringRef Name) const { return Named.contains(Name); }

private:
  bool findsDeclarationsFirst() const;

  const Lifted &Unit;
  Sources &Src;
  const FileText &File;
  llvm::StringMap<llvm::SmallVector<uint32_t, 1>> Named;
  /// The index in OtherNames of each that has the name; "" for any name.
  llvm::StringMap<llvm::SmallVector<uint32_t, 1>> Others;
  llvm::StringSet<> Outsiders;
  std::vector<uint32_t> FirstActions;
  std::vector<NodeId> NamedConstants;
  llvm::DenseMap<ObjectId, uint32_t> Owners;
  llvm::DenseMap<uint32_t, uint32_t> Declared;
  std::map<TextRange, llvm::SmallVector<uint32_t, 1>> ByText;
  bool DeclaresFirst = false;
  /// The code may be C89, or is built with -Wdeclaration-after-statement.
  bool MustDeclareFirst = false;
};

} // namespace simdtidy::source

#endif
