// Names for new variables, from the variables that they are made of and from
// what they hold.
#ifndef SIMD_TIDY_EDIT_NAMING_SUGGESTIONS_H
#define SIMD_TIDY_EDIT_NAMING_SUGGESTIONS_H

#include "Edit/Spell/Habits.h"
#include "Interface/Advice.h"

namespace simdtidy::source {

class NameSuggester {
public:
  NameSuggester(const Advice &A, const Timeline &Line, const NameStyle &Style);

  /// For a node of the new code, the best first. A shared constant is not named
  /// after one of its uses.
  std::vector<std::string> namesFor(NodeId Id, bool IsShared) const;

  /// The removed call that gave the same value, or did the same arithmetic in
  /// another order, and that a variable held; NoNode if there is none.
  NodeId predecessorOf(NodeId Id) const;

  /// "d" for a value whose halves the old code called d0 and d1.
  NameParts nameOfHalves(NodeId Id) const;

private:
  llvm::StringRef variableHolding(NodeId Origin) const;
  NameParts sourceNameOf(NodeId Origin) const;
  NameParts partsOfPlaceName(DefId Id) const;
  NameParts subjectOf(NodeId Id) const;

  NameParts placeHolding(NodeId Root) const;
  llvm::SmallVector<size_t, 2> rootsOf(NodeId Id) const;
  NameParts destinationOf(NodeId Id) const;
  std::string numberOfRoot(NodeId Id) const;
  llvm::StringRef formerNameOf(NodeId Id) const;
  std::vector<NameParts> ideasForConstant(NodeId Id, bool IsShared) const;
  std::vector<NameParts> ideasForCall(NodeId Id) const;

  const Advice &A;
  const Timeline &Line;
  const Lifted &Unit;
  const NameStyle &Style;
  std::vector<ByteMask> Demanded;
  std::vector<NameParts> Subjects;
};

} // namespace simdtidy::source

#endif
