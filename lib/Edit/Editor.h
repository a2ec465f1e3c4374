// Turns advice on a unit's graph into edits of its text, or refuses it.
#ifndef SIMD_TIDY_EDIT_EDITOR_H
#define SIMD_TIDY_EDIT_EDITOR_H

#include "Edit/Naming/FreshNames.h"
#include "Edit/Plan/EditPlan.h"
#include "Lanes/Reading.h"
#include "Lift/Syntax/Punning.h"
#include "llvm/ADT/SetVector.h"
#include <functional>

namespace simdtidy::source {

struct Fix {
  Advice Advised;
  TextRange Place;
  /// The new code for the place, on one line.
  std::string Replacement;
  std::vector<Change> Changes;
  std::set<unsigned> StaleComments;
  /// The source's names for the inputs, by origin.
  std::map<NodeId, std::string> InputNames;
  /// What goes before an intrinsic's name.
  llvm::StringRef Prefix;
  /// The fix reads or writes memory as a scalar, and relies on the pointer's
  /// declared type for that.
  bool TrustsPointer = false;
  /// The fix should wait until earlier fixes in its function are applied,
  /// because it then comes out better.
  bool Waits = false;
  /// It may not hold for other files that include its header.
  bool RestsOnIncluder = false;
  /// It takes out a function or a variable of its file.
  bool DeletesDeclaration = false;
};

struct Permissions {
  Target For;
  /// Whether a fix by the check may change the text, in any file.
  std::function<bool(CheckKind, clang::FileID, TextRange)> MayChange;
  /// No use of the macro being edited gives it an argument with effects.
  bool PureArguments = false;
  /// A fix may take out the functions and variables of a source file.
  bool DeletesDeclarations = false;
  /// The helpers that new code may call.
  llvm::ArrayRef<CallableHelper> Helpers;
};

class Editor {
public:
  /// Earlier holds the edits to the file that are already decided.
  Editor(const Timeline &Line, const Permissions &May, const Style &With,
         const Claims &Earlier, Punning &Pointers);

  /// Notes what the places have in common, before any is written.
  void expect(llvm::ArrayRef<RankedAdvice> Places);
  /// Writes the first advice that it can, and gives those before it.
  ///
  /// Advice that could be written, but not together with an earlier fix, is not
  /// refused but dropped: it is found again once that one is applied.
  llvm::ArrayRef<Advice> writeFirst(llvm::ArrayRef<Advice> Ranked);
  /// Writes edits that have the effect of the advice. The finding stays at the
  /// advice's own place, where a baseline knows it.
  bool writeAs(const Advice &Edits, const Advice &A, TextRange Place);

  std::vector<Fix> Fixes;

private:
  enum class Outcome : uint8_t { Refused, Postponed, Written };

  bool accept(const Advice &A);
  bool writeAsItIs(const Advice &A);
  bool isLongerUnrolled(const Advice &A) const;
  Dialect dialectFor(const Advice &A) const;
  void noteMovedArithmetic(const Advice &A, const Removal &C,
                           const NewCode &New, PlanBuilder &Text) const;
  Outcome write(const Advice &A, RootPlaces Places);
  Outcome commit(Fix New, const Removal &C, PlanBuilder &Text);
  bool isPermitted(const Advice &A, const PlanBuilder &Text) const;
  bool clashes(const Removal &C) const;
  bool keepsArguments(llvm::ArrayRef<Change> Changes) const;
  Outcome removeUnused(const Removal &C, PlanBuilder &Text);
  /// Adds to Freed what the declaration named.
  Outcome removeIfUnused(const clang::NamedDecl &D, PlanBuilder &Text,
                         llvm::SetVector<const clang::NamedDecl *> &Freed);
  bool foldLoop(Advice Priced);
  bool deferWork(const Advice &A);

  const Timeline &Line;
  const Lifted &Unit;
  Sources &Src;
  const Permissions &May;
  Punning &Pointers;
  Style With;
  Claims Claimed;
  Conventions Usual;
  /// Unset if the unit has no lane comments.
  std::optional<Outline> Outlined;
  std::optional<LaneComments> LaneRows;

  // What the unit's earlier fixes take out and rely on.
  std::vector<bool> MentionGone;
  std::set<DefId> Deleted, Needed;
  std::set<uint32_t> Dropped, Named, Used;
  FreshNames NewNames{Line};
  std::set<Bytes> NewConstants;
};

} // namespace simdtidy::source

#endif
