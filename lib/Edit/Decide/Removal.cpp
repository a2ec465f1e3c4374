#include "Edit/Decide/Removal.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void Times::add(Span New) {
  auto Next = Spans.upper_bound(New.Begin);
  if (Next != Spans.begin() && std::prev(Next)->second > New.Begin)
    --Next;
  for (; Next != Spans.end() && Next->first < New.End; Next = Spans.erase(Next))
    New = {std::min(New.Begin, Next->first), std::max(New.End, Next->second)};
  Spans[New.Begin] = New.End;
}

bool Times::contains(Time When) const {
  const auto Next = Spans.upper_bound(When);
  return Next != Spans.begin() && When < std::prev(Next)->second;
}

bool Removal::isDeleted(DefId Id) const {
  const Definition &Def = Unit.Places[Id];
  return Overwritten.contains(Id) ||
         (!Def.Found && isGone(Def.When) && !Moved.contains(Id));
}

bool Removal::holdsRemoved(Span Within) const {
  const auto First = lower_bound(RemovedAt, Within.Begin);
  return First != RemovedAt.end() && *First < Within.End;
}

bool Removal::holds(DefId Id, Time When) const {
  const Definition &Def = Unit.Places[Id];
  DefId Held = Unit.Places.heldAt(Def.Region, Def.Where, When);
  while (Held != None && isDeleted(Held))
    Held = Unit.Places[Held].Previous;
  // A value that is first read later was already in the variable, if nothing
  // writes to it in between.
  return Held == Id || (Def.Found && When <= Def.When &&
                        Unit.Places.unchanged(Def.Region, When, Def.When));
}

void Removal::take(Span Within) {
  Taken.add(Within);
  Fresh.push_back(Within);
}

bool Removal::takeClause(uint32_t Id) {
  if (!Line.canDelete(Id))
    return false;
  const Span During = Unit.Clauses[Id].During;
  if (any_of(Roots, [&](const Root &R) {
        return During.contains(Unit.Occurrences[R.Occurrence].During);
      }))
    return false;
  if (Clauses.insert(Id).second)
    take(During);
  return true;
}

DefId Removal::assignedBy(const Occurrence &O) const {
  const uint32_t Id = Line.clauseAt(O.During.Begin);
  if (Id == None)
    return None;
  const Span During = Unit.Clauses[Id].During;
  DefId Assigned = None;
  for (const Effect &E : during(Unit.Effects, During)) {
    if (O.During.contains(E.When) ||
        (E.Born > During.Begin && E.Defines != None &&
         Line.variableOf(Unit.Places[E.Defines].Where.At.Base) == None))
      continue;
    if (Assigned != None || E.Defines == None ||
        Unit.Places[E.Defines].Holds.Node != O.Node)
      return None;
    Assigned = E.Defines;
  }
  return Assigned;
}

/// Turns `T v = dead; ...; v = root;` into `T v = root;`.
bool Removal::moveIntoDeclaration(Root &R) {
  const Occurrence &Last = Unit.Occurrences[R.Occurrence];
  const DefId Assigned = assignedBy(Last);
  const uint32_t Assignment = Line.clauseAt(Last.During.Begin);
  if (Assigned == None || !Line.canDelete(Assignment) ||
      !Unit.Clauses[Assignment].Evaluates ||
      Line.twinsOf(R.Occurrence).size() > 1)
    return false;
  SmallVector<DefId> Earlier;
  for (DefId Id = Unit.Places[Assigned].Previous; Id != None;
       Id = Unit.Places[Id].Previous) {
    const NodeId Held = Unit.Places[Id].Holds.Node;
    const bool IsReadOn = Held != NoNode && Unit.Flow[Held].isCall() &&
                          !Unit.Places[Id].Reads.empty() &&
                          !is_contained(A.Removed, Held);
    if (Held == NoNode || Unit.Places[Id].Found || IsReadOn ||
        is_contained(A.Roots, Held) ||
        any_of(A.After.nodes(),
               [&](const Node &N) { return N.Origin == Held; }))
      return false;
    Earlier.push_back(Id);
  }
  if (Earlier.empty())
    return false;
  const Definition &First = Unit.Places[Earlier.back()];
  const uint32_t Declarator = Line.clauseAt(First.When);
  const uint32_t Var = Line.variableOf(First.Where.At.Base);
  if (Var == None || Declarator == None ||
      Unit.Variables[Var].Clause != Declarator)
    return false;
  for (const uint32_t Id : reverse(Unit.Nodes[First.Holds.Node].Occurrences)) {
    const Occurrence &O = Unit.Occurrences[Id];
    if (!Unit.Clauses[Declarator].During.contains(O.During) ||
        O.Block != Last.Block || O.Scope != Last.Scope ||
        Line.twinsOf(Id).size() > 1 || assignedBy(O) != Earlier.back())
      continue;
    R = {R.Node, Id, Assignment};
    Moved.insert(Assigned);
    Overwritten.insert(Earlier.begin(), Earlier.end());
    take(Unit.Clauses[Assignment].During);
    return true;
  }
  return false;
}

/// Turns `v = w; use(v);` into `use(w);`.
void Removal::moveToReader(Root &R) {
  const Occurrence &Old = Unit.Occurrences[R.Occurrence];
  const DefId Assigned = assignedBy(Old);
  if (A.After.size() != 1 || A.After[0].Kind != NodeKind::Input ||
      Assigned == None ||
      Unit.Clauses[Line.clauseAt(Old.During.Begin)].Declares)
    return;
  const Definition &Def = Unit.Places[Assigned];
  if (Def.Exposed || Def.Reads.size() != 1)
    return;
  // An assignment of the value that is there already simply goes.
  for (DefId Id = Def.Previous; Id != None; Id = Unit.Places[Id].Previous)
    if (Unit.Places[Id].Holds.Node == A.After[0].Origin)
      return;
  for (const uint32_t Id : Unit.Nodes[R.Node].Occurrences)
    if (const Occurrence &O = Unit.Occurrences[Id];
        O.During.contains(Def.Reads.front()) && O.Block == Old.Block &&
        O.Statement != None && !O.Computes && !O.Bound &&
        isa<DeclRefExpr>(O.Written->IgnoreImpCasts()) &&
        Line.twinsOf(Id).size() == 1) {
      R.Occurrence = Id;
      return;
    }
}

bool Removal::addRoot(NodeId Node, bool Move) {
  Root R{Node, Line.rootOccurrence(Node)};
  if (R.Occurrence == None)
    return false;
  // The statement goes, and an assignment makes the write.
  if (const Occurrence &O = Unit.Occurrences[R.Occurrence]; O.Assigns != None) {
    if (Clauses.insert(Line.clauseAt(O.During.Begin)).second)
      take(O.During);
    Moved.insert(O.Assigns);
    if (O.StoredAt != None) {
      const Time Made = Unit.Nodes[Unit.Occurrences[O.StoredAt].Node].Made;
      const Time When = during(Unit.Effects, {Made, O.During.End}).front().When;
      Replaced.add({When, When + 1});
    }
    Roots.push_back(R);
    return true;
  }
  if (Move && !moveIntoDeclaration(R))
    moveToReader(R);
  const Occurrence &O = Unit.Occurrences[R.Occurrence];
  // Its text can be replaced only once.
  if (any_of(Roots, [&](const Root &Other) {
        const TextRange Text = Unit.Occurrences[Other.Occurrence].Text;
        return Text.contains(O.Text) || O.Text.contains(Text);
      }))
    return false;
  for (const uint32_t Twin : Line.twinsOf(R.Occurrence))
    if (Unit.Occurrences[Twin].Node == O.Node)
      take(Unit.Occurrences[Twin].During);
  // The new code makes the object that the old one gave.
  for (const DefId Id : Unit.Nodes[Node].Definitions)
    if (O.Written->getType()->isRecordType() &&
        O.During.contains(Unit.Places[Id].When) &&
        Unit.Places[Id].Region != Memory &&
        Line.variableOf(Unit.Places[Id].Region) == None)
      Moved.insert(Id);
  if (Unit.Flow[Node].isStore())
    keep({Unit.Nodes[Node].Made, O.During.End});
  Roots.push_back(R);
  return true;
}

/// The lowest of the stores takes the new code, and the others' statements go.
bool Removal::addStores() {
  const auto OccurrenceOf = [&](NodeId Id) {
    return Unit.Occurrences[Line.rootOccurrence(Id)];
  };
  NodeId Lowest = NoNode;
  for (const NodeId Id : A.Roots)
    if (any_of(A.Roots,
               [&](NodeId Below) { return Unit.Flow[Below].Above == Id; }))
      keep({Unit.Nodes[Id].Made, OccurrenceOf(Id).During.End});
    else
      Lowest = Id;
  // Another build might read the memory in between.
  return !Line.file().hasDirective({OccurrenceOf(A.Roots.front()).Text.Begin,
                                    OccurrenceOf(A.Roots.back()).Text.End}) &&
         addRoot(Lowest, false);
}

/// A statement that only passes a removed value on goes with it.
bool Removal::takeCopies() {
  std::set<DefId> Dying = Overwritten;
  for (const NodeId Id : A.Removed)
    if (!is_contained(A.Roots, Id))
      Dying.insert(Unit.Nodes[Id].Definitions.begin(),
                   Unit.Nodes[Id].Definitions.end());
  // A declarator that receives a root's new value stays, with the new value.
  const auto Goes = [&](Time When) {
    const uint32_t ClauseId = Line.clauseAt(When);
    const auto MovesHere = [&](const Root &R) {
      return R.Superseded != None &&
             Line.clauseAt(Unit.Occurrences[R.Occurrence].During.Begin) ==
                 ClauseId;
    };
    return Taken.contains(When) || any_of(Roots, MovesHere) ||
           takeClause(ClauseId);
  };
  return all_of(Dying, [&](DefId Id) {
    return (Replaced.contains(Unit.Places[Id].When) && Moved.contains(Id)) ||
           (Goes(Unit.Places[Id].When) && all_of(Unit.Places[Id].Reads, Goes));
  });
}

void Removal::findAnchors() {
  for (const Node &Input : A.After.nodes()) {
    if (Input.isCall() || Input.Origin == NoNode)
      continue;
    for (const uint32_t Id : Unit.Nodes[Input.Origin].Occurrences) {
      const Span During = Unit.Occurrences[Id].During;
      if (isTaken(During) && !holdsRemoved(During) && Line.hasEffects(During) &&
          (anchorOf(Input.Origin) == None ||
           During.contains(Unit.Occurrences[anchorOf(Input.Origin)].During)))
        Anchors[Input.Origin] = Id;
    }
    if (const uint32_t Id = anchorOf(Input.Origin); Id != None)
      keep(Unit.Occurrences[Id].During);
  }
}

bool Removal::begin(RootPlaces Places) {
  const bool MoveRoots = Places == RootPlaces::Free;
  return (joinsStores(A.Before)
              ? addStores()
              : all_of(A.Roots,
                       [&](NodeId Id) { return addRoot(Id, MoveRoots); })) &&
         takeRemoved();
}

bool Removal::beginWith(uint32_t Occurrence, ArrayRef<uint32_t> Statements) {
  Roots.push_back({NoNode, Occurrence});
  for (const uint32_t Id : Statements) {
    const Span During = Unit.Statements[Id].During;
    take(During);
    Replaced.add(During);
    for (const Effect &E : during(Unit.Effects, During))
      if (E.Defines != None && E.Born < During.Begin)
        Moved.insert(E.Defines);
  }
  return takeRemoved();
}

bool Removal::takeRemoved() {
  for (const NodeId Id : A.Removed)
    RemovedAt.push_back(Unit.Nodes[Id].Made);
  sort(RemovedAt);
  for (const Time Made : RemovedAt)
    if (!Taken.contains(Made) && !takeClause(Line.clauseAt(Made)))
      return false;
  const auto IsInRemovedClause = [&](const Root &R) {
    const Occurrence &O = Unit.Occurrences[R.Occurrence];
    return O.Assigns == None && Clauses.contains(Line.clauseAt(O.During.Begin));
  };
  if (!takeCopies() || any_of(Roots, IsInRemovedClause))
    return false;
  findAnchors();
  return true;
}

bool Removal::dropIdle(uint32_t Id, DefId Assigned, DefId Earlier) {
  Moved.insert(Assigned);
  if (Earlier != None)
    need(Earlier);
  Clauses.insert(Id);
  take(Unit.Clauses[Id].During);
  return Line.canDelete(Id);
}

bool Removal::isDead(DefId Id) const {
  const Definition &Def = Unit.Places[Id];
  if (Needed.contains(Id))
    return false;
  return (!Def.Exposed ||
          DroppedVariables.contains(Line.variableOf(Def.Where.At.Base))) &&
         all_of(reverse(Def.Reads), [&](Time When) { return isGone(When); });
}

/// Whether the declarator is still valid without its initialiser.
bool Removal::canStrip(uint32_t Id) const {
  const VarDecl *Var = Unit.Clauses[Id].Declares;
  const QualType T = Var->getType();
  return !Unit.Clauses[Id].Text.empty() && Var->hasLocalStorage() &&
         (T->isVectorType() || T->isScalarType()) && !T.isConstQualified() &&
         !T->getContainedDeducedType() && Var->getInitStyle() == VarDecl::CInit;
}

bool Removal::takeIfDead(uint32_t Id) {
  if (Id == None)
    return false;
  const Span During = Unit.Clauses[Id].During;
  return all_of(during(Unit.Effects, During),
                [&](const Effect &E) {
                  if (E.Defines == None)
                    return E.Born > During.Begin;
                  const Definition &Def = Unit.Places[E.Defines];
                  const auto Inside = [&](Time T) {
                    return During.contains(T);
                  };
                  return isDead(E.Defines) ||
                         (E.Born > During.Begin && !Def.Exposed &&
                          !Needed.contains(E.Defines) &&
                          all_of(Def.Reads, Inside));
                }) &&
         takeClause(Id);
}

/// False if the variable would be left unused, and cannot be deleted.
bool Removal::dropIfUnused(uint32_t Id) {
  Touched.insert(Id);
  const Variable &Var = Unit.Variables[Id];
  const auto IsUse = [&](uint32_t M) {
    return !Unit.Mentions[M].IsTarget && !isGone(Unit.Mentions[M].When);
  };
  if (Var.NamedElsewhere || Used.contains(Id) || DroppedVariables.contains(Id))
    return true;
  if (any_of(reverse(Var.Mentions), IsUse)) {
    // Uses that other builds lack do not keep it used there.
    const auto IsCertain = [&](uint32_t M) {
      const unsigned Offset = Unit.Mentions[M].Offset;
      return !Unit.Mentions[M].IsTarget && !Unit.Mentions[M].MayVanish &&
             (!Unit.Source.Text.contains(Offset) ||
              Line.isBuiltWith(Offset, Var));
    };
    return any_of(reverse(Var.Mentions),
                  [&](uint32_t M) { return IsUse(M) && IsCertain(M); }) ||
           none_of(Var.Mentions, IsCertain);
  }
  if (isa<ParmVarDecl>(Var.Decl)) {
    if (!Var.Decl->hasAttr<UnusedAttr>())
      UnusedParameters.insert(Id);
    return true;
  }
  if (Var.KeptForOtherBuilds || Named.contains(Id))
    return false;
  DroppedVariables.insert(Id);
  return all_of(Var.Mentions,
                [&](uint32_t M) {
                  const Time When = Unit.Mentions[M].When;
                  return isGone(When) || takeIfDead(Line.clauseAt(When));
                }) &&
         (Clauses.contains(Var.Clause) || takeIfDead(Var.Clause));
}

bool Removal::complete() {
  while (!Fresh.empty()) {
    const Span Within = Fresh.back();
    Fresh.pop_back();
    for (const Read &R : during(Unit.Reads, Within)) {
      const Definition &Def = Unit.Places[R.Of];
      if (Def.Found || Taken.contains(Def.When) || !isDead(R.Of))
        continue;
      const uint32_t Id = Line.clauseAt(Def.When);
      if (Id != None && (!Unit.Clauses[Id].Declares || canStrip(Id)))
        takeIfDead(Id);
    }
    for (const Mention &M : during(Unit.Mentions, Within))
      if (!dropIfUnused(M.Variable))
        return false;
    if (const uint32_t Id = Line.clauseAt(Within.Begin);
        Clauses.contains(Id) && Unit.Clauses[Id].Declares &&
        !dropIfUnused(Line.variableDeclaredBy(Id)))
      return false;
  }
  return isSound();
}

bool Removal::isSound() {
  Deleted = Overwritten;
  for (const auto &[Begin, End] : Taken)
    for (const Effect &E : during(Unit.Effects, {Begin, End})) {
      if (!isGone(E.When) || Moved.contains(E.Defines))
        continue;
      if (E.Defines != None)
        Deleted.insert(E.Defines);
      else if (E.Born < Begin && !Replaced.contains(E.When))
        return false;
    }
  return all_of(Deleted, [&](DefId Id) { return isDead(Id); }) &&
         all_of(Clauses, [&](uint32_t Id) {
           return !Unit.Clauses[Id].Declares || canStrip(Id) ||
                  DroppedVariables.contains(Line.variableDeclaredBy(Id));
         });
}

} // namespace simdtidy::source
