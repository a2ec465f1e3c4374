// A variable whose initialiser goes is declared where it next gets a value:
//
//   T v = dead; ...; v = x;   ->   ...; T v = x;
#include "Edit/Plan/EditPlan.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The variable's declarator, if it has lost its value and can move down to the
/// statement, where the variable is now written first.
static uint32_t declaratorToMove(const PlanBuilder &B, uint32_t VariableId,
                                 uint32_t StatementId, const Removal &C,
                                 const NewCode &D) {
  const Lifted &Unit = B.Unit;
  if (VariableId == None || Unit.Source.Macro)
    return None;
  const Variable &Var = Unit.Variables[VariableId];
  if (!C.Clauses.contains(Var.Clause) ||
      C.DroppedVariables.contains(VariableId) || Var.NamedElsewhere ||
      Var.KeptForOtherBuilds || Var.Decl->hasAttrs() ||
      !Var.Decl->getLocation().isFileID())
    return None;
  const Statement &From = Unit.Statements[Unit.Clauses[Var.Clause].Statement],
                  &To = Unit.Statements[StatementId];
  const auto IsEarlier = [&](uint32_t M) {
    return Unit.Mentions[M].When < To.During.Begin &&
           !C.isGone(Unit.Mentions[M].When);
  };
  const auto Writes = [&](const Temporary &T) {
    return T.Name == Var.Decl->getName();
  };
  return From.Clauses.size() == 1 && !From.Text.empty() && !To.Text.empty() &&
                 From.Scope == To.Scope && To.InList &&
                 !B.File.hasDirective({From.Text.Begin, To.Text.End}) &&
                 B.Line.canDeclareBefore(StatementId) &&
                 none_of(Var.Mentions, IsEarlier) &&
                 none_of(D.Temporaries, Writes)
             ? Var.Clause
             : None;
}

/// Whether the statement starts with "variable =".
static bool assigns(const PlanBuilder &B, const Statement &S,
                    uint32_t VariableId) {
  const auto Tokens = B.File.tokensIn(S.Text);
  return S.Clauses.size() == 1 && Tokens.size() > 2 &&
         Tokens[1].Kind == tok::equal &&
         B.File.lexeme(Tokens[0]) ==
             B.Unit.Variables[VariableId].Decl->getName();
}

/// The variable, if the root's statement is "variable = root;" or the root is
/// what a removed statement left in it.
static uint32_t variableGiven(const PlanBuilder &B, const Occurrence &O,
                              const Removal &C) {
  const DefId Assigned = O.Assigns == None ? C.assignedBy(O) : O.Assigns;
  const uint32_t Id = Assigned == None
                          ? None
                          : B.Line.variableOf(B.Unit.Places[Assigned].Region);
  if (Id == None || O.Assigns != None)
    return Id;
  const Statement &S = B.Unit.Statements[O.Statement];
  return assigns(B, S, Id) &&
                 B.File.tokensIn(S.Text)[2].Range.Begin == O.Text.Begin &&
                 B.File.commentsIn(S.Text).empty()
             ? Id
             : None;
}

/// All that stands before the name in a declaration.
static std::string typeTextOf(const PlanBuilder &B, uint32_t Declarator) {
  const Clause &Own = B.Unit.Clauses[Declarator];
  return B.File
      .text({B.Unit.Statements[Own.Statement].Text.Begin,
             *B.Line.sources().offsetIn(B.Unit.Source.space(),
                                        Own.Declares->getLocation())})
      .str();
}

/// For variables whose first write is now a statement that the fix leaves
/// alone.
static void declareAtNextWrites(PlanBuilder &B, const Removal &C,
                                const NewCode &D, std::set<uint32_t> &Moved) {
  for (const uint32_t Part : C.Clauses) {
    if (!B.Unit.Clauses[Part].Declares || Moved.contains(Part))
      continue;
    const uint32_t Id = B.Line.variableDeclaredBy(Part);
    const auto &Mentions = B.Unit.Variables[Id].Mentions;
    const auto First = find_if(Mentions, [&](uint32_t M) {
      return !C.isGone(B.Unit.Mentions[M].When);
    });
    const uint32_t Writer = First == Mentions.end() || C.Named.contains(Id)
                                ? None
                                : B.Line.clauseAt(B.Unit.Mentions[*First].When);
    if (Writer == None)
      continue;
    const uint32_t To = B.Unit.Clauses[Writer].Statement;
    const auto IsThere = [&](const Root &R) {
      return B.Unit.Occurrences[R.Occurrence].Statement == To;
    };
    if (!assigns(B, B.Unit.Statements[To], Id) || any_of(C.Roots, IsThere) ||
        declaratorToMove(B, Id, To, C, D) == None)
      continue;
    const TextRange Name = B.File.tokensIn(B.Unit.Statements[To].Text)[0].Range;
    B.Plan.Changes.push_back(
        {Name, typeTextOf(B, Part) + B.File.text(Name).str()});
    Moved.insert(Part);
    B.Plan.Redeclared.insert(Id);
  }
}

std::set<uint32_t> declareWithValues(PlanBuilder &B, const Removal &C,
                                     NewCode &D) {
  std::set<uint32_t> Moved;
  for (const auto [Index, R] : enumerate(C.Roots)) {
    const Occurrence &O = B.Unit.Occurrences[R.Occurrence];
    const uint32_t Id = variableGiven(B, O, C),
                   Declarator = declaratorToMove(B, Id, O.Statement, C, D);
    if (Declarator == None)
      continue;
    const StringRef Name = B.Unit.Clauses[Declarator].Declares->getName();
    if (!D.Idle[Index]) {
      B.remove(B.Unit.Statements[O.Statement].Text, /*WithComment=*/false);
      D.Idle[Index] = true;
      D.Assignments.push_back({.Statement = O.Statement,
                               .Name = Name.str(),
                               .Value = D.Roots[Index],
                               .IsDeclared = true});
    }
    const auto Own = std::ranges::find(D.Assignments, Name, &Temporary::Name);
    if (Own == D.Assignments.end())
      continue;
    Own->Name.insert(0, typeTextOf(B, Declarator));
    Moved.insert(Declarator);
    B.Plan.Redeclared.insert(Id);
  }
  declareAtNextWrites(B, C, D, Moved);
  return Moved;
}

} // namespace simdtidy::source
