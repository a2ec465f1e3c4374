// What a walk over a unit is given, and how far it has come.
#ifndef SIMD_TIDY_LIFT_STATE_WALKCONTEXT_H
#define SIMD_TIDY_LIFT_STATE_WALKCONTEXT_H

#include "Lift/Syntax/Survey.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SetVector.h"

namespace simdtidy::source {

/// The declaration or expression that makes an object; null for memory.
using ObjectKey = const void *;

/// What a walk finds out too late to use. The unit is walked again until a walk
/// finds nothing new.
struct UnitFacts {
  explicit UnitFacts(ViewOptions View) : View(View) {}

  ViewOptions View;
  llvm::DenseSet<ObjectKey> Escaped;
  /// The local arrays that vectors are stored to and loaded from.
  llvm::DenseSet<ObjectKey> Reloaded;
  llvm::DenseMap<const clang::Stmt *, llvm::SetVector<ObjectKey>> LoopWrites;
  llvm::DenseSet<const clang::Stmt *> LoopsChangingMode;
  /// Loops that turned out not to have a fixed count.
  llvm::DenseSet<const clang::Stmt *> Rolled;
  bool Changed = false;
};

/// The unit, or a helper that it calls.
struct CallFrame {
  const clang::FunctionDecl *Function = nullptr;
  llvm::DenseMap<const clang::VarDecl *, Symbol> Bindings{};
  Symbol This;
  Value Result;
  /// The call, in the frame below.
  clang::SourceLocation Call;
  Time CallBegan = 0;
  bool HasConstantArgument = false;
  /// Another build may call another function here, so the helper's steps must
  /// not be used.
  bool Dependent = false;
  /// The plain view does not look into it, or into its caller.
  bool IsWrapper = false;
};

struct Position {
  std::vector<CallFrame> Frames;
  uint32_t Scope = None;
  uint32_t Statement = None;
  /// The innermost loop statement.
  uint32_t Loop = None;
  /// A number for the pass of an unrolled loop of the unit; zero outside.
  uint32_t Pass = 0;
  /// The counters of those loops, as they are in this pass.
  std::map<const clang::ValueDecl *, int64_t> Counters;
  /// When the function's innermost expression or clause began.
  Time Began = 0;
  /// When a call or an operator last ran.
  Time LastComputed = 0;
  /// Other builds may have other code here.
  bool Obscured = false;
  /// Why the walk has stopped; empty while it goes on.
  llvm::StringRef Failure;
};

/// The references that every part of the walk needs. Each part derives from a
/// copy.
struct WalkContext {
  Lifted &Out;
  const Survey &Text;
  UnitFacts &Facts;
  Sources &Src;
  FloatModes &Modes;
  Position &Here;

  Graph &Flow = Out.Flow;
  Store &Places = Out.Places;
  const Unit &Source = Out.Source;
  const clang::ASTContext &Ctx = Src.context();
  const FileText &File = Src.textOf(Source.File);

  Time tick() { return Out.Clock++; }
  void noteRounding() { Out.Roundings.push_back(tick()); }
  bool inUnit() const { return Here.Frames.size() == 1; }
  /// Whether the statements and expressions here are recorded for edits.
  bool recordsText() const { return inUnit() && !Here.Pass; }
  Variation &variesInHelpers() const {
    return Facts.View.OpensWrappers ? Src.variesOtherwise() : Src.varies();
  }
  Variation &varies() const {
    return inUnit() ? Src.varies() : variesInHelpers();
  }
  bool failed() const { return !Here.Failure.empty(); }
  void failIf(bool Condition, llvm::StringRef Why) {
    if (Condition && !failed())
      Here.Failure = Why;
  }

  /// Whether another instantiation of the unit may give it another meaning.
  bool isDependent(const clang::Expr &E) const {
    return inUnit() && Text.isDependent(E);
  }
  /// See OpenTypes.h.
  bool isOpen(const clang::Expr &E) const {
    return inUnit() && Text.Template.isOpen(E);
  }
  bool hidesSteps(clang::SourceLocation Loc);
  bool typeVaries(const clang::Expr &E);
  /// The lvalue's type, which is volatile if it is so in any build.
  clang::QualType typeOfAccess(const clang::Expr &Lvalue) const;
  /// Whether it is storage and nothing more, in every build and instantiation.
  bool isPlain(const clang::VarDecl &Var) const;
  std::optional<Type> placeType(clang::QualType T) const;
  unsigned offsetOf(clang::SourceLocation Loc, bool AtEnd) const;
};

} // namespace simdtidy::source

#endif
