// Which text a fix replaces and removes.
#include "Edit/Plan/EditPlan.h"
#include "clang/AST/Stmt.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool replaceRoot(PlanBuilder &B, const Occurrence &O, const Code &New) {
  // Comments inside the old expression move above its statement.
  for (const TextRange Comment : B.File.commentsIn(O.Text)) {
    const Statement &S = B.Unit.Statements[O.Statement];
    if (!S.InList || S.Text.empty() || !B.startsLine(S.Text.Begin) ||
        B.File.text(Comment).contains("NOLINT"))
      return false;
    B.insertBefore(O.Statement, B.File.text(Comment).rtrim().str());
    B.Plan.StaleComments.insert(Comment.Begin);
  }
  B.Plan.Replacements.emplace_back(&O, New);
  B.Plan.Changed.push_back(O.Text);
  B.noteCommentAbove(O.Text.Begin);
  return true;
}

/// Puts the comment after an assignment at the end of the declaration that
/// takes its value. False if that has a comment of its own.
static bool moveTrailingComment(PlanBuilder &B, const Statement &From,
                                const Removal &C) {
  const Root &R =
      *std::ranges::find(C.Roots, From.Clauses.back(), &Root::Superseded);
  const TextRange To =
      B.Unit.Statements[B.Unit.Occurrences[R.Occurrence].Statement].Text;
  const TextRange Comment{From.Text.End, B.endOfTrailingComment(From.Text.End)};
  if (Comment.empty() || To.empty() || !B.endsLine(To.End) ||
      !B.startsLine(From.Text.Begin) || B.File.text(Comment).contains('\n') ||
      B.Unit.Source.Macro)
    return false;
  B.Plan.Changes.push_back({{To.End, To.End}, B.File.text(Comment).str()});
  return true;
}

/// The clauses in Quiet are removed, but their values live on, so their
/// comments stay.
static bool removeClauses(PlanBuilder &B, uint32_t Id, const Removal &C,
                          const std::set<uint32_t> &Quiet,
                          const std::set<uint32_t> &MovedDeclarators) {
  const Statement &S = B.Unit.Statements[Id];
  const auto Vanishes = [&](uint32_t Part) {
    return Quiet.contains(Part) || MovedDeclarators.contains(Part) ||
           (C.Clauses.contains(Part) &&
            (!B.Unit.Clauses[Part].Declares ||
             C.DroppedVariables.contains(B.Line.variableDeclaredBy(Part))));
  };
  if (all_of(S.Clauses, Vanishes)) {
    // A label needs a statement after it.
    const RawToken *Before = B.File.tokenBefore(S.Text.Begin);
    const RawToken *Next = B.File.tokenFrom(S.Text.End);
    const bool LivesOn = Quiet.contains(S.Clauses.back());
    B.remove(S.Text, !LivesOn || moveTrailingComment(B, S, C));
    B.Plan.RemovedStatements.push_back(Id);
    if (LivesOn)
      B.Plan.Moved.insert(Id);
    return !Before || !Next || Before->Kind != tok::colon ||
           (Next->Kind != tok::r_brace && Id + 1 < B.Unit.Statements.size() &&
            !isa<DeclStmt>(B.Unit.Statements[Id + 1].Written));
  }
  const size_t Last =
      find_if_not(reverse(S.Clauses), Vanishes).base() - S.Clauses.begin() - 1;
  for (const auto [I, Part] : enumerate(S.Clauses)) {
    const Clause &Each = B.Unit.Clauses[Part];
    TextRange Range = Each.Text;
    if (!Vanishes(Part) && !C.Clauses.contains(Part))
      continue;
    if (!Vanishes(Part)) {
      const auto Tokens = B.File.tokensIn(Range);
      const auto *Equals = find_if(
          Tokens, [](const RawToken &Tok) { return Tok.Kind == tok::equal; });
      if (Equals == Tokens.end())
        return false;
      Range.Begin = Equals[-1].Range.End;
    } else if (I < Last) {
      Range.End =
          B.File.tokenFrom(B.File.tokenFrom(Range.End)->Range.End)->Range.Begin;
    } else {
      Range.Begin = B.File.tokenBefore(Range.Begin)->Range.Begin;
    }
    // A comment between declarators may be about one that stays.
    std::string Kept;
    for (const TextRange Comment : B.File.commentsIn(Range))
      if (Comment.Begin < Each.Text.Begin && Vanishes(Part))
        Kept += " " + B.File.text(Comment).rtrim().str() + B.With.Newline +
                B.indentOf(Id);
    B.Plan.Changes.push_back({Range, Kept});
    B.Plan.Changed.push_back(Each.Text);
  }
  return true;
}

/// Keeps -Wunused-parameter quiet.
static void markUsed(PlanBuilder &B, uint32_t Parameter) {
  const std::string Text =
      "(void)" + B.Unit.Variables[Parameter].Decl->getName().str() + ";";
  const auto Body =
      find_if(B.Unit.Scopes, [](const Scope &S) { return S.Braces; });
  if (Body == B.Unit.Scopes.end())
    return;
  const auto First = find_if(Body->Statements, [&](uint32_t Id) {
    const Statement &S = B.Unit.Statements[Id];
    return !isa<DeclStmt>(S.Written) && B.Line.canPrecede(Id) &&
           !B.Plan.Removals.contains(S.Text.Begin) &&
           B.Line.areBuiltTogether(S.Text.Begin, B.Unit.Source.Text.Begin);
  });
  if (First != Body->Statements.end())
    B.insertBefore(*First, Text);
}

static bool isRemoved(const PlanBuilder &B, const Stmt *Part) {
  return B.Plan.Removals.contains(
      B.Line.sources()
          .offsetIn(B.Unit.Source.space(), Part->getBeginLoc())
          .value_or(None));
}

static bool insertsInto(const PlanBuilder &B, TextRange Whole) {
  return any_of(make_first_range(B.Plan.Insertions),
                [&](const auto &Where) { return Whole.contains(Where.first); });
}

/// Takes the place of the removals inside it.
static void removeAround(PlanBuilder &B, TextRange Whole, uint32_t Id) {
  B.Plan.Removals.erase(B.Plan.Removals.lower_bound(Whole.Begin),
                        B.Plan.Removals.lower_bound(Whole.End));
  B.remove(Whole);
  B.Plan.RemovedStatements.push_back(Id);
}

/// Braces that only gave a scope to the statement go with it.
static void removeEmptiedBlock(PlanBuilder &B, uint32_t Id) {
  const CompoundStmt *Braces =
      B.Unit.Scopes[B.Unit.Statements[Id].Scope].Braces;
  if (!Braces || B.Unit.Source.Macro ||
      !all_of(Braces->body(), std::bind_front(isRemoved, std::cref(B))))
    return;
  const auto Block =
      std::ranges::find(B.Unit.Statements, Braces, &Statement::Written);
  if (Block == B.Unit.Statements.end() || !Block->InList ||
      Block->Text.empty() || Block->IsParallel)
    return;
  const TextRange Whole = Block->Text;
  // A label needs a statement after it.
  if (B.File.tokenBefore(Whole.Begin)->Kind == tok::colon ||
      !B.File.commentsIn(Whole).empty() || B.File.hasDirective(Whole) ||
      insertsInto(B, Whole))
    return;
  const uint32_t Outer = Block - B.Unit.Statements.begin();
  removeAround(B, Whole, Outer);
  removeEmptiedBlock(B, Outer);
}

/// False if a loop would be left without a body.
static bool removeEmptiedLoop(PlanBuilder &B, uint32_t Id) {
  const Statement &Own = B.Unit.Statements[Id];
  if (!B.Plan.Removals.contains(Own.Text.Begin) || Own.Loop == None)
    return true;
  const Statement &Loop = B.Unit.Statements[Own.Loop];
  const TextRange Whole{Loop.Text.Begin, std::max(Loop.Text.End, Own.Text.End)};
  const auto *Head = dyn_cast<ForStmt>(Loop.Written);
  if (!B.Line.canDeleteLoop(Own.Loop) ||
      (Own.InList && !(isa<CompoundStmt>(Head->getBody()) &&
                       all_of(Head->getBody()->children(),
                              std::bind_front(isRemoved, std::cref(B))))) ||
      insertsInto(B, Whole))
    return Own.InList;
  removeAround(B, Whole, Own.Loop);
  return true;
}

bool planFix(PlanBuilder &B, const Removal &C, NewCode &D) {
  std::set<uint32_t> Quiet;
  std::set<uint32_t> Statements;
  for (const Root &R : C.Roots)
    if (R.Superseded != None)
      Quiet.insert(R.Superseded);
  for (const uint32_t Id : concat<const uint32_t>(C.Clauses, Quiet))
    Statements.insert(B.Unit.Clauses[Id].Statement);
  const std::set<uint32_t> Moved = declareWithValues(B, C, D);
  if (!all_of(
          Statements,
          [&](uint32_t Id) { return removeClauses(B, Id, C, Quiet, Moved); }) ||
      !all_of(concat<const Temporary>(D.Temporaries, D.Assignments),
              [&](const Temporary &T) { return declare(B, T); }))
    return false;
  for (const uint32_t Id : C.UnusedParameters)
    markUsed(B, Id);
  for (const auto [R, New, Idle] : zip(C.Roots, D.Roots, D.Idle))
    if (!Idle && !replaceRoot(B, B.Unit.Occurrences[R.Occurrence], New))
      return false;
  for (const uint32_t Id : Statements)
    removeEmptiedBlock(B, Id);
  return all_of(Statements,
                [&](uint32_t Id) { return removeEmptiedLoop(B, Id); });
}

} // namespace simdtidy::source
