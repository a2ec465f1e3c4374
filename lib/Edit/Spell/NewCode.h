// The new code of a fix: an expression for each root, and its temporaries.
#ifndef SIMD_TIDY_EDIT_SPELL_NEWCODE_H
#define SIMD_TIDY_EDIT_SPELL_NEWCODE_H

#include "Edit/Spell/Habits.h"
#include "Edit/Spell/Literals.h"
#include "Edit/Spell/Operands.h"
#include "Edit/Spell/ProjectMacros.h"
#include "Lift/Views/Callable.h"

namespace simdtidy::source {

/// For each node of a fix, the statement before which it is given a name, or
/// None if it is written where it is used.
using Schedule = std::vector<uint32_t>;

std::optional<Schedule> schedule(const Advice &A, const Timeline &Line,
                                 const Removal &C);

struct Temporary {
  uint32_t Statement = None;
  std::string TypeName;
  /// Empty for a store, whose value is the whole statement.
  std::string Name;
  Code Value;
  bool IsConstant = false;
  /// For a constant: its value, and the statements that it should be visible
  /// in.
  Bytes Constant;
  std::pair<uint32_t, uint32_t> Uses = {None, None};
  /// It is a variable that the unit has already.
  bool IsDeclared = false;
  /// It only keeps a value from being overwritten, or hands one on.
  bool IsCopy = false;
  /// If not empty, the assignment is this loop's body.
  std::string LoopHead;
  /// The node of the new graph, if it holds one.
  NodeId Node = NoNode;
};

struct NewCode {
  /// Each after those that it reads.
  std::vector<Temporary> Temporaries;
  std::vector<Code> Roots;
  /// The root would only assign a place the value that it holds.
  std::vector<bool> Idle;
  /// For the roots that a removed statement assigned, in order.
  std::vector<Temporary> Assignments;
  /// The source's names for the inputs, by origin.
  std::map<NodeId, std::string> InputNames;
};

/// What the fixes of one unit have in common.
struct Conventions {
  Conventions(const Timeline &Line, llvm::ArrayRef<CallableHelper> Helpers)
      : Names(Line.unit()), Tables(tableStyleOf(Line)), Macros(Line),
        Helpers(Helpers), PadsParentheses(padsParentheses(Line)) {}

  NameStyle Names;
  TableStyle Tables;
  ProjectMacros Macros;
  llvm::ArrayRef<CallableHelper> Helpers;
  bool PadsParentheses;
  /// For each new constant, the first and the last statement whose fix needs
  /// it.
  std::map<Bytes, std::pair<uint32_t, uint32_t>> ConstantUses;
};

/// Gives a new variable the first of the names that means nothing else in the
/// statement's block; in the whole unit if that is None.
using NameSource = llvm::function_ref<std::string(
    llvm::ArrayRef<std::string> Names, uint32_t Statement)>;

/// Also tells the removal what the code depends on.
std::optional<NewCode> spellNewCode(const Advice &A, const Schedule &Plan,
                                    const Timeline &Line, Removal &C,
                                    const Dialect &In, const Conventions &Usual,
                                    NameSource FreshName);

} // namespace simdtidy::source

#endif
