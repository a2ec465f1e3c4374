// Records the unit's scopes, variables and expressions, which an edit needs.
#ifndef SIMD_TIDY_LIFT_STATE_SOURCEMAP_H
#define SIMD_TIDY_LIFT_STATE_SOURCEMAP_H

#include "Lift/State/ControlState.h"
#include "Lift/State/WalkContext.h"

namespace simdtidy::source {

class SourceMap : WalkContext {
public:
  SourceMap(const WalkContext &Context, const ControlState &Control)
      : WalkContext(Context), Control(Control) {}

  void openScope(const clang::CompoundStmt *Braces = nullptr);
  /// Destroy is given each of the scope's variables, the last first.
  void closeScope(llvm::function_ref<void(const Variable &)> Destroy);
  uint32_t addVariable(const clang::VarDecl &Var);
  void mention(const clang::DeclRefExpr &Ref);
  llvm::ArrayRef<uint32_t> visible() const { return Visible; }
  llvm::SmallVector<uint32_t, 1> variablesNamed(llvm::StringRef Name) const {
    return VariablesNamed.lookup(Name);
  }

  TextRange statementText(const clang::Stmt &S, bool InList);
  TextRange declaratorText(const clang::VarDecl &Var, bool First);
  uint32_t beginClause(TextRange Text);
  void addOccurrence(NodeId Id, const clang::Expr &E, Time Begin);
  /// Records what a clause wrote, when its own text does not show the writes,
  /// as for a call of a helper.
  void addOutputs(uint32_t ClauseId);
  void markBound(const clang::Expr &E);
  void endFullExpression(size_t FirstOccurrence);
  void addEffect(Time Born, DefId Defines = None);

  /// Adds what can be known only at the end of the walk.
  void finish();

private:
  const ControlState &Control;
  llvm::DenseMap<const clang::VarDecl *, uint32_t> VariableOf;
  llvm::StringMap<llvm::SmallVector<uint32_t, 1>> VariablesNamed;
  llvm::DenseSet<clang::SourceLocation> Walked;
  /// The variables in scope, and where each open scope's start.
  std::vector<uint32_t> Visible;
  std::vector<size_t> ScopeStarts;
};

} // namespace simdtidy::source

#endif
