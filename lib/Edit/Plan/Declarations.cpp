// Where a new variable is declared. A constant is declared once, with the
// others, and outside loops.
#include "Edit/Plan/EditPlan.h"
#include "clang/AST/Stmt.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The statement of the scope that holds the other; None if it does not.
static uint32_t ancestorIn(uint32_t Scope, uint32_t Inner, const Lifted &Unit) {
  const ArrayRef<uint32_t> List = Unit.Scopes[Scope].Statements;
  const uint32_t *Next = upper_bound(List, Inner);
  return Next != List.begin() && Unit.Statements[Next[-1]].During.contains(
                                     Unit.Statements[Inner].During)
             ? Next[-1]
             : None;
}

/// A constant is set up once, before the loops around its use.
static uint32_t outsideLoops(const PlanBuilder &B, uint32_t Id) {
  const unsigned Use = B.Unit.Statements[Id].Text.Begin;
  for (uint32_t Loop = B.Unit.Statements[Id].Loop; Loop != None;
       Loop = B.Unit.Statements[Loop].Loop) {
    if (B.Unit.Statements[Loop].IsParallel)
      break;
    if (!B.Unit.Statements[Loop].InList)
      continue;
    // Another fix may have put its own constant just before the loop.
    for (const uint32_t Each :
         reverse(B.Unit.Scopes[B.Unit.Statements[Loop].Scope].Statements)) {
      const TextRange Text = B.Unit.Statements[Each].Text;
      if (Each > Loop)
        continue;
      if (Text.empty() || B.File.hasDirective({Text.Begin, Use}))
        break;
      if (!B.Earlier.conflicts(
              {B.insertionPoint(Each), B.insertionPoint(Each)})) {
        Id = Each;
        break;
      }
    }
  }
  return Id;
}

/// Where the fixes that need the same constant will all find it.
static uint32_t aboveAllUses(const PlanBuilder &B, const Temporary &T) {
  const uint32_t First = std::min(T.Uses.first, T.Statement),
                 Last = std::max(T.Uses.second, T.Statement);
  const unsigned Use = B.Unit.Statements[T.Statement].Text.Begin;
  for (uint32_t Scope = B.Unit.Statements[T.Statement].Scope;
       T.Uses.first != T.Uses.second && Scope != None &&
       !B.Unit.Scopes[Scope].IsParallel;
       Scope = B.Unit.Scopes[Scope].Parent) {
    const uint32_t Top = ancestorIn(Scope, First, B.Unit);
    if (Top == None || ancestorIn(Scope, Last, B.Unit) == None ||
        !B.Unit.Scopes[Scope].Braces)
      continue;
    const Statement &S = B.Unit.Statements[Top];
    // A wide one stays behind a branch, which may be a check of the CPU.
    const bool LeavesBranch =
        Scope != B.Unit.Statements[T.Statement].Scope && T.Constant.size() > 16;
    if (!S.Text.empty() && !LeavesBranch && !B.Unit.HasLabels &&
        B.Line.areBuiltTogether(S.Text.Begin, Use) &&
        !B.Earlier.conflicts({B.insertionPoint(Top), B.insertionPoint(Top)}))
      return Top;
    break;
  }
  return T.Statement;
}

/// After the last constant of its width or wider that is declared before
/// Latest, or in the place of one that goes.
static bool declareBesideConstants(PlanBuilder &B, const Temporary &T,
                                   uint32_t Latest, StringRef Start) {
  const Statement &Use = B.Unit.Statements[Latest];
  if (B.Unit.HasLabels)
    return false;
  for (const NodeId Id : reverse(B.Line.namedConstants())) {
    const uint32_t Part = B.Line.clauseAt(
        B.Unit.Places[B.Unit.Nodes[Id].Definitions.front()].When);
    if (Part == None || !B.Unit.Clauses[Part].Declares ||
        !B.Unit.Clauses[Part].Declares->getType().isConstant(
            B.Line.sources().context()))
      continue;
    const uint32_t Anchor = B.Unit.Clauses[Part].Statement;
    const Statement &S = B.Unit.Statements[Anchor];
    const bool Goes = B.Plan.Removals.contains(S.Text.Begin);
    const unsigned At =
        Goes ? S.Text.Begin : B.endOfTrailingComment(S.Text.End);
    if (Anchor >= Latest || B.Unit.Flow[Id].Ty.Size < T.Constant.size() ||
        S.Text.empty() || !S.InList || !B.Unit.Scopes[S.Scope].Braces ||
        !B.Unit.Scopes[S.Scope].During.contains(Use.During) ||
        B.Line.parallelScopeOf(Anchor) != B.Line.parallelScopeOf(Latest) ||
        !B.Line.areBuiltTogether(S.Text.Begin, Use.Text.Begin) ||
        !B.startsLine(S.Text.Begin) || (!Goes && !B.endsLine(At)))
      continue;
    // Another fix has the place, or removes the line below.
    const unsigned Below = B.File.nextLine(At);
    if (B.Earlier.conflicts({S.Text.Begin, Goes ? S.Text.End : Below})) {
      B.Plan.Waits = true;
      return false;
    }
    if (Goes)
      B.insertBefore(Anchor, B.statement(Start, T.Value, Anchor));
    else
      B.insertAfter(Anchor, S.Text.End, B.statement(Start, T.Value, Anchor));
    return true;
  }
  return false;
}

bool declare(PlanBuilder &B, const Temporary &T, bool Mutable) {
  if (!T.LoopHead.empty()) {
    const std::string Outer = B.indentOf(T.Statement);
    const std::string Step = B.indentStep();
    B.insertBefore(T.Statement, T.LoopHead + B.With.Newline + Outer +
                                    B.statement(Step + T.Name + " = ", T.Value,
                                                T.Statement));
    return true;
  }
  if (T.IsDeclared) {
    insertStep(B, T, T.Statement,
               B.statement(T.Name.empty() ? "" : T.Name + " = ", T.Value,
                           T.Statement));
    return true;
  }
  const uint32_t Before =
      T.IsConstant ? outsideLoops(B, aboveAllUses(B, T)) : T.Statement;
  const std::string Declarator = T.TypeName + " " + T.Name;
  const std::string Start = (Mutable ? "" : "const ") + Declarator + " = ";
  if (T.IsConstant && declareBesideConstants(B, T, Before, Start))
    return true;
  // The statements before it may be just those that the fix removes.
  const Statement &Next = B.Unit.Statements[Before];
  const auto IsAction = [&](uint32_t Id) {
    const Statement &S = B.Unit.Statements[Id];
    return Id < Before && !isa<DeclStmt>(S.Written) &&
           (S.Text.empty() || !B.Plan.Removals.contains(S.Text.Begin));
  };
  if (B.Line.canDeclareBefore(Before) ||
      (B.Unit.Scopes[Next.Scope].Braces && !B.Unit.HasLabels &&
       !B.Line.mayFollowAction(Before) &&
       none_of(B.Unit.Scopes[Next.Scope].Statements, IsAction))) {
    insertStep(B, T, Before, B.statement(Start, T.Value, Before));
    return true;
  }
  // It is declared with the other variables at the top of a block instead.
  for (uint32_t Scope = B.Unit.Statements[Before].Scope;
       Scope != None && !B.Unit.Scopes[Scope].IsParallel;
       Scope = B.Unit.Scopes[Scope].Parent) {
    if (!B.Unit.Scopes[Scope].Braces)
      continue;
    const ArrayRef<uint32_t> List =
        ArrayRef(B.Unit.Scopes[Scope].Statements).take_while([&](uint32_t Id) {
          return Id <= std::min(B.Line.firstAction(Scope), Before);
        });
    // Any of the leading declarations will do, if another fix has taken one.
    for (const uint32_t Top : reverse(List)) {
      const Statement &S = B.Unit.Statements[Top];
      if (S.Text.empty() || B.Line.mayFollowAction(Top) ||
          B.Earlier.conflicts({B.insertionPoint(Top), B.insertionPoint(Top)}) ||
          !B.Line.areBuiltTogether(S.Text.Begin,
                                   B.Unit.Statements[Before].Text.Begin))
        continue;
      // No jump passes the top of a function.
      if (T.IsConstant &&
          (!B.Unit.HasLabels ||
           (B.Unit.Scopes[Scope].Parent == 0 && !B.Unit.Source.Macro))) {
        B.insertBefore(Top, B.statement(Start, T.Value, Top), true);
        return true;
      }
      B.insertBefore(Top, Declarator + ";", true);
      insertStep(B, T, Before, B.statement(T.Name + " = ", T.Value, Before));
      return true;
    }
    // Only a constant's name is known to be free further out.
    if (!T.IsConstant)
      break;
  }
  return false;
}

} // namespace simdtidy::source
