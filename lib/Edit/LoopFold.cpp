// Before:                        After:
//                                  v = split(v);
//   for (...) {                    for (...) {
//     part = split(v);               part = v;
//     v = join(work(part));          v = work(part);
//   }                              }
//                                  v = join(v);
// Several parts, or one of another type, get variables of their own.
#include "Edit/Decide/Semantics.h"
#include "Edit/Editor.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Lift/Views/Allowed.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

/// A rotation with its loop and variables as the unit has them.
struct PlacedRotation {
  PlacedRotation(const Rotation &R, const Timeline &Line)
      : Around(&Line.unit().Loops[R.Loop]), Parts(R.Parts),
        NextParts(R.NextParts), Split(R.Split), Join(R.Join) {
    const std::vector<Carried> All = findCarried(Line, *Around);
    for (const CarriedValue &Each : R.Variables)
      Variables.push_back(*std::ranges::find(All, Each.Head, &Carried::Head));
  }

  const Loop *Around;
  SmallVector<Carried, 2> Variables;
  ArrayRef<NodeId> Parts, NextParts, Split, Join;
};

/// The edits inside the loop, as advice whose graphs are not equal.
struct Inside {
  Inside(const Timeline &Line, const PlacedRotation &R, bool InPlace);

  Advice Edits;
  /// The inputs that stand for the parts' own variables.
  SmallVector<NodeId, 2> PartInputs;
  /// The results from this one on are the parts for the next turn.
  size_t FirstNext = 0;
  /// One part's new value is written in terms of another's old one.
  bool Entangled = false;
};

} // namespace

Inside::Inside(const Timeline &Line, const PlacedRotation &R, bool InPlace) {
  const Lifted &Unit = Line.unit();
  const Graph &Flow = Unit.Flow;
  const auto IsInJoinText = [&](NodeId Id) {
    return any_of(R.Variables, [&](const Carried &Each) {
      return Unit.Occurrences[Line.rootOccurrence(Each.Joined)].During.contains(
          Unit.Nodes[Id].Made);
    });
  };
  Graph &After = Edits.After = Flow.sibling();
  std::map<NodeId, NodeId> Copies;
  for (const NodeId Part : R.Parts) {
    PartInputs.push_back(
        Copies[Part] = After.addInputLike(
            Flow[Part], InPlace ? R.Variables.front().Head : NoNode));
    if (IsInJoinText(Part))
      continue;
    Edits.Roots.push_back(Part);
    After.addResult(Copies[Part]);
  }
  FirstNext = Edits.Roots.size();
  // Work that is nested between the two is written anew around the parts.
  const std::function<bool(NodeId, ArrayRef<NodeId>)> Reads =
      [&](NodeId Id, ArrayRef<NodeId> Parts) {
        return IsInJoinText(Id) &&
               (is_contained(Parts, Id) ||
                any_of(Flow[Id].Operands,
                       [&](NodeId Operand) { return Reads(Operand, Parts); }));
      };
  for (const auto [I, Next] : enumerate(R.NextParts)) {
    Entangled |= Reads(Next, ArrayRef(R.Parts).take_front(I));
    const auto Repeats = [&](NodeId Id) { return Reads(Id, R.Parts); };
    std::map<NodeId, NodeId> Own = Copies;
    // A part that was given a name is read by that name.
    std::erase_if(Own,
                  [&](const auto &Each) { return !IsInJoinText(Each.first); });
    After.addResult(copyCalls(Flow, Next, After, Own, Repeats));
  }
  for (const Carried &Each : R.Variables)
    Edits.Roots.push_back(Each.Joined);
  sort(drop_begin(Edits.Roots, FirstNext));
  append_range(Edits.Removed, concat<const NodeId>(R.Split, R.Join));
  sort(Edits.Removed);
}

/// Whether the split would leave the variable's first value as it is.
static bool startsSplit(const Lifted &Unit, const PlacedRotation &R) {
  const Carried &Only = R.Variables.front();
  const Definition &Top = Unit.Places[Only.Top];
  const Statement &Loop = Unit.Statements[R.Around->Statement];
  const DefId First =
      Unit.Places.heldAt(Top.Region, Top.Where, Loop.During.Begin);
  if (First == None)
    return false;
  const BytesRef Start = Unit.Flow[Unit.Places[First].Holds.Node].Value;
  const BytesRef Head = Unit.Flow[Only.Head].Value;
  return all_of(zip(Unit.Flow[R.Parts.front()].Value, Start),
                [&](const auto &Each) {
                  const auto *From = find(Head, std::get<0>(Each));
                  return From != Head.end() &&
                         Start[From - Head.begin()] == std::get<1>(Each);
                });
}

/// Where the join can be put, if the variables allow one.
static std::optional<unsigned> endOfLoop(const Timeline &Line,
                                         const PlacedRotation &R) {
  const Lifted &Unit = Line.unit();
  const Statement &Loop = Unit.Statements[R.Around->Statement];

  for (const Carried &Each : R.Variables) {
    const auto IsOwn = [&](const Mention &M) {
      return M.Variable == Each.Variable;
    };
    const Variable &Var = Unit.Variables[Each.Variable];
    if (Var.Visible.Begin > Loop.During.Begin ||
        !isExactly(Var.Decl->getType(), Unit.Flow[Each.Head].Ty,
                   Line.sources().context()) ||
        !Line.file().text(Loop.Text).contains(Var.Decl->getName()) ||
        any_of(
            during(Unit.Mentions, {Loop.During.Begin, R.Around->Repeats.Begin}),
            IsOwn) ||
        Line.rootOccurrence(Each.Joined) == None)
      return std::nullopt;
  }
  return Line.endOfStatement(R.Around->Statement);
}

/// The variable that the loop's body keeps a part in from the split to the
/// join, if it can be moved out of the loop to carry the part itself.
static uint32_t holderOf(const Timeline &Line, const PlacedRotation &R,
                         size_t Index, const Removal &C) {
  const Lifted &Unit = Line.unit();
  const uint32_t Split = Line.rootOccurrence(R.Parts[Index]);
  const DefId First =
      Split == None ? None : C.assignedBy(Unit.Occurrences[Split]);
  if (First == None)
    return None;
  const Definition &Def = Unit.Places[First];
  const uint32_t Id = Line.variableOf(Def.Region);
  const DefId Last =
      Unit.Places.heldAt(Def.Region, Def.Where, R.Around->Repeats.End);
  if (Id == None || Last == None ||
      Unit.Places[Last].Holds.Node != R.NextParts[Index])
    return None;
  const Variable &Var = Unit.Variables[Id];
  const TextRange Loop = Unit.Statements[R.Around->Statement].Text;
  const auto IsInLoop = [&](unsigned Offset) {
    return Loop.contains(Offset) || !Unit.Source.Text.contains(Offset);
  };
  const auto IsNamesake = [&](const Variable &Other) {
    return &Other != &Var &&
           Other.Decl->getDeclName() == Var.Decl->getDeclName() &&
           Other.Visible.Begin < R.Around->Repeats.End &&
           Other.Visible.End > R.Around->Repeats.Begin;
  };
  const bool Movable =
      Var.Clause == Line.clauseAt(Def.When) && Line.canDelete(Var.Clause) &&
      isExactly(Var.Decl->getType(), Def.Where.Ty, Line.sources().context()) &&
      all_of(Line.file().mentionsOf(Var.Decl->getName()), IsInLoop) &&
      none_of(Unit.Variables, IsNamesake);
  return Movable ? Id : None;
}

/// Splits before the loop and joins after it.
static bool surround(const Timeline &Line, const PlacedRotation &R,
                     bool InPlace, ArrayRef<std::string> PartNames,
                     const Dialect &In, PlanBuilder &Text) {
  const Lifted &Unit = Line.unit();
  const uint32_t Loop = R.Around->Statement;
  std::map<NodeId, std::string> Whole;
  std::map<NodeId, std::string> Parts;
  for (const Carried &Each : R.Variables)
    Whole[Each.Head] = Unit.Variables[Each.Variable].Decl->getName();
  for (const auto [Part, Next, Called] : zip(R.Parts, R.NextParts, PartNames)) {
    Parts[Next] = Called;
    const std::optional<Code> Split = spellOver(Unit.Flow, Part, Whole, In);
    if (!Split ||
        (!InPlace &&
         !declare(Text, {Loop, In.nameOf(Unit.Flow[Part].Ty), Called, *Split},
                  true)))
      return false;
    if (InPlace && !startsSplit(Unit, R))
      Text.insertBefore(Loop, Text.statement(Called + " = ", *Split, Loop),
                        true);
  }
  for (const Carried &Each : R.Variables) {
    const std::optional<Code> Join =
        spellOver(Unit.Flow, Each.Joined, Parts, In);
    if (!Join)
      return false;
    Text.insertAfter(Loop, *endOfLoop(Line, R),
                     Text.statement(Whole[Each.Head] + " = ", *Join, Loop));
  }
  return true;
}

/// Makes the last join the place of every part's next value, and lets the
/// joins' own statements go.
static bool assignParts(const Timeline &Line, const PlacedRotation &R,
                        size_t FirstNext, Removal &C) {
  const Root Last = C.Roots.back();
  for (const Root &Each : drop_begin(C.Roots, FirstNext)) {
    const Occurrence &O = Line.unit().Occurrences[Each.Occurrence];
    const uint32_t ClauseId = Line.clauseAt(O.During.Begin);
    const DefId Assigned = C.assignedBy(O);
    if (none_of(R.Variables,
                [&](const Carried &V) { return V.Bottom == Assigned; }) ||
        Line.unit().Statements[O.Statement].Clauses.size() != 1 ||
        !C.dropIdle(ClauseId, Assigned, None))
      return false;
  }
  C.Roots.resize(FirstNext);
  C.Roots.resize(FirstNext + R.Parts.size(), {NoNode, Last.Occurrence});
  return all_of(ArrayRef(C.Roots).take_front(FirstNext), [&](const Root &Each) {
    return Each.Occurrence < Last.Occurrence;
  });
}

static bool readsOnlyParts(const Lifted &Unit, const PlacedRotation &R,
                           Removal &C) {
  return all_of(R.Variables, [&](const Carried &Each) {
    C.name(Each.Variable);
    return all_of(Unit.Places[Each.Top].Reads,
                  [&](Time When) { return C.Taken.contains(When); });
  });
}

/// A part that the loop now carries needs no statement at its top.
static void markIdleRoots(const Lifted &Unit, const PlacedRotation &R,
                          ArrayRef<uint32_t> Holders, Removal &C,
                          NewCode &New) {
  for (const auto [I, Each] : enumerate(C.Roots)) {
    const size_t Part = find(R.Parts, Each.Node) - R.Parts.begin();
    if (Part < Holders.size() && Holders[Part] != None) {
      // Its declaration moves to before the loop.
      C.Clauses.insert(Unit.Variables[Holders[Part]].Clause);
      C.DroppedVariables.insert(Holders[Part]);
      New.Idle[I] = true;
    } else if (Each.Node == NoNode) {
      New.Idle[I] = true;
    }
  }
}

bool Editor::foldLoop(Advice Priced) {
  const Rotation Advised = *Priced.Rotates;
  const PlacedRotation R(Advised, Line);
  if (!endOfLoop(Line, R))
    return false;
  const Carried &First = R.Variables.front();
  SmallVector<uint32_t, 2> Holders;
  for (const size_t I : seq(R.Parts.size()))
    Holders.push_back(holderOf(Line, R, I, Removal(Line, Priced)));
  const bool InPlace =
      R.Variables.size() == 1 && R.Parts.size() == 1 &&
      Holders.front() == None &&
      Unit.Flow[R.Parts.front()].Ty == Unit.Flow[First.Head].Ty;
  const Inside Body(Line, R, InPlace);
  Removal C(Line, Body.Edits);
  if (Body.Entangled || !C.begin(RootPlaces::Kept) ||
      (!InPlace && !assignParts(Line, R, Body.FirstNext, C)) ||
      !readsOnlyParts(Unit, R, C))
    return false;
  FreshNames::Chosen Chosen;
  const auto NameOf = [&](uint32_t Id) {
    return Unit.Variables[Id].Decl->getName().str();
  };
  SmallVector<std::string, 2> Names;
  for (const auto [I, Input, Holder] : enumerate(Body.PartInputs, Holders)) {
    const std::string Whole = NameOf(First.Variable);
    Names.push_back(
        InPlace ? Whole
        : Holder != None
            ? NameOf(Holder)
            : NewNames.choose(
                  Usual.Names.spell(
                      partsOfName(Whole + "_part" + std::to_string(I)), false),
                  None, Chosen));
    if (!InPlace)
      C.GivenNames[Input] = Names.back();
  }
  const Dialect In = dialectFor(Body.Edits);
  const std::optional<Schedule> Plan = schedule(Body.Edits, Line, C);
  const auto Fresh = [&](ArrayRef<std::string> Hints, uint32_t) {
    return NewNames.choose(Hints, None, Chosen);
  };
  std::optional<NewCode> New =
      Plan && keepsOrderOfEffects(Body.Edits, C, *Plan, Line)
          ? spellNewCode(Body.Edits, *Plan, Line, C, In, Usual, Fresh)
          : std::nullopt;
  if (!New || !C.complete())
    return false;
  markIdleRoots(Unit, R, Holders, C, *New);
  PlanBuilder Text(Line, With, Claimed);
  if (!planFix(Text, C, *New) || !surround(Line, R, InPlace, Names, In, Text))
    return false;
  const uint32_t Bottom = Unit.Occurrences[C.Roots.back().Occurrence].Statement;
  for (const auto [Part, Next] :
       zip(Names, drop_begin(New->Roots, Body.FirstNext)))
    if (!InPlace && Part != Next.Flat)
      Text.insertBefore(Bottom, Text.statement(Part + " = ", Next, Bottom));
  // The variables now hold other values inside the loop, so no other fix may
  // read them there.
  for (const Carried &Each : R.Variables)
    C.Deleted.insert({Each.Top, Each.Bottom});

  Priced.Roots = Body.Edits.Roots;
  Priced.Removed = Body.Edits.Removed;
  const TextRange Place =
      Unit.Occurrences[Line.rootOccurrence(First.Joined)].Text;
  const Outcome Result = commit({std::move(Priced),
                                 Place,
                                 New->Roots.back().Flat,
                                 {},
                                 {},
                                 New->InputNames,
                                 In.Prefix},
                                C, Text);
  NewNames.keep(Chosen);
  return Result != Outcome::Refused;
}

} // namespace simdtidy::source
