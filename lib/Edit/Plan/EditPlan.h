// What a fix replaces, removes and adds, as data. Print.h makes it text.
#ifndef SIMD_TIDY_EDIT_PLAN_EDITPLAN_H
#define SIMD_TIDY_EDIT_PLAN_EDITPLAN_H

#include "Edit/Plan/EditSite.h"
#include "Edit/Plan/LanePlan.h"

namespace simdtidy::source {

struct EditPlan {
  /// Whether some of the new text passes the test.
  bool writes(llvm::function_ref<bool(llvm::StringRef)> Test) const;
  /// Whether the new text names the identifier.
  bool names(llvm::StringRef Name) const;

  /// Expressions, each with the code that takes its place.
  std::vector<std::pair<const Occurrence *, Code>> Replacements;
  /// New statements and comments, by offset and the statement that follows.
  std::map<std::pair<unsigned, uint32_t>, std::vector<std::string>> Insertions;
  /// The end of each statement, declaration or comment that goes, by its start.
  std::map<unsigned, unsigned> Removals;
  /// Changes that are made just as they are.
  std::vector<Change> Changes;

  std::vector<uint32_t> RemovedStatements;
  /// The variables that are declared further down now.
  std::set<uint32_t> Redeclared;
  /// The code that is replaced or removed.
  std::vector<TextRange> Changed;
  /// The statements whose work the new code does, and where that code starts.
  std::set<uint32_t> Moved;
  uint32_t MovedTo = None;
  LanePlan Lanes;
  /// The comments that stand just above changed code.
  std::set<unsigned> StaleComments;
  /// Once the earlier fixes are applied, it could do better.
  bool Waits = false;
  /// It takes out a function or a variable of the file.
  bool DeletesDeclaration = false;
};

struct PlanBuilder : EditSite {
  using EditSite::EditSite;

  void insertBefore(uint32_t Id, std::string Text, bool AboveComments = false);
  void insertAfter(uint32_t Id, unsigned End, llvm::StringRef Text);
  /// Takes out a statement or a declaration.
  void remove(TextRange Whole, bool WithComment = true);
  void noteCommentAbove(unsigned Offset);

  EditPlan Plan;
};

// The parts of a plan. Those that give false find that the text does not allow
// it.

/// Plans all that the removal takes out, and the new code.
bool planFix(PlanBuilder &B, const Removal &C, NewCode &D);
/// Moves the declarations that lose their values down to the next ones. Gives
/// the declarators that go.
std::set<uint32_t> declareWithValues(PlanBuilder &B, const Removal &C,
                                     NewCode &D);
/// Finds a place for a new variable.
bool declare(PlanBuilder &B, const Temporary &T, bool Mutable = false);
/// Inserts the statement of a new step, with its lane comment.
void insertStep(PlanBuilder &B, const Temporary &T, uint32_t Id,
                std::string Text);
/// Takes out the entries of local arrays that nothing reads any more. Gives the
/// arrays, whose later entries have other numbers now; nothing if one cannot
/// go.
std::optional<std::set<uint32_t>> removeUnreadEntries(PlanBuilder &B,
                                                      const Removal &C);
/// Comes last. Moves, corrects or drops the comments of the code that changes.
void planComments(PlanBuilder &B);

} // namespace simdtidy::source

#endif
