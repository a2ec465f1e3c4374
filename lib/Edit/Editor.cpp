#include "Edit/Editor.h"
#include "Edit/EditLimits.h"
#include "Graph/Roles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

Editor::Editor(const Timeline &Line, const Permissions &May, const Style &With,
               const Claims &Earlier, Punning &Pointers)
    : Line(Line), Unit(Line.unit()), Src(Line.sources()), May(May),
      Pointers(Pointers), With(With), Claimed(&Earlier),
      MentionGone(Unit.Mentions.size()) {
  if (Unit.Source.Macro) {
    this->With.Newline.insert(0, " \\");
    this->With.ColumnLimit -= 2;
  }
}

/// The scalar type as which the call accesses memory; void if it may alias any
/// type and has any alignment.
static Type scalarAccessOf(const Graph &G, const Node &Call,
                           const Target &For) {
  if (!Call.isCall())
    return {};
  const Intrinsic &Row = *Call.Row;
  if (Row.Meaning == Family::LoadElement)
    return Call.Ty;
  if (Row.Meaning == Family::StoreElement)
    return G[Call.Operands[1]].Ty;
  const Type Element = Row.Pointee == "float"    ? Type{TypeKind::Float, 4}
                       : Row.Pointee == "double" ? Type{TypeKind::Double, 8}
                                                 : Type();
  // GCC's headers write *p for SSE's single elements, and SIMDe's for AVX's
  // too.
  const bool IsPlain =
      is_contained(Row.Operands, Type{TypeKind::Pointer, Element.Size}) &&
      (For.Simde || !Row.Needs.has(Extension::AVX));
  return IsPlain ? Element : Type();
}

static NodeId pointerOf(const Graph &G, const Node &Access) {
  return G[*find_if(
               Access.Operands,
               [&](NodeId Id) { return G[Id].Ty.Kind == TypeKind::Pointer; })]
      .Origin;
}

/// The pointers that the advice newly accesses as a scalar type, with the type.
static SmallVector<std::pair<NodeId, Type>>
newScalarAccesses(const Advice &A, const Target &For) {
  SmallVector<std::pair<NodeId, Type>> Accesses;
  for (const Node &N : A.After.nodes())
    if (const Type As = scalarAccessOf(A.After, N, For); As != Type())
      Accesses.emplace_back(pointerOf(A.After, N), As);
  for (const Node &N : A.Before.nodes())
    if (const Type As = scalarAccessOf(A.Before, N, For); As != Type())
      erase(Accesses, std::pair(pointerOf(A.Before, N), As));
  return Accesses;
}

bool Editor::accessesOwnTypes(const Advice &A) const {
  return all_of(newScalarAccesses(A, May.For), [&](const auto &Access) {
    const auto [Pointer, As] = Access;
    return Pointer != NoNode && Unit.Flow[Pointer].Pointee == As &&
           none_of(Unit.Nodes[Pointer].Occurrences, [&](uint32_t O) {
             return Pointers.mayBePunned(*Unit.Occurrences[O].Written);
           });
  });
}

/// Float arithmetic, old and new, must all run under one rounding mode.
bool Editor::keepsFloatMode(const Advice &A, const Removal &C,
                            const Schedule &Plan) const {
  const auto Rounds = [](const Node &N) {
    return N.isCall() && isFloat(N.Row->Op);
  };
  if (none_of(A.After.nodes(), Rounds))
    return true;
  Span All{None, 0};
  const auto Cover = [&](Time When) {
    All = {std::min(All.Begin, When), std::max(All.End, When)};
  };
  for (const NodeId Id : A.Removed)
    if (Rounds(Unit.Flow[Id]))
      Cover(Unit.Nodes[Id].Made);
  for (const Root &R : C.Roots)
    Cover(Unit.Occurrences[R.Occurrence].During.End);
  for (const auto [N, Statement] : zip(A.After.nodes(), Plan))
    if (N.isCall() && Statement != None)
      Cover(Unit.Statements[Statement].During.Begin);
  return !Line.changesMode(All);
}

static bool namesCasts(const Lifted &Unit, Sources &Src) {
  const auto Asks = [](StringRef Warning) {
    Warning.consume_front("error=");
    return Warning == "old-style-cast" || Warning == "everything";
  };
  // A header that looks like C may be compiled as C.
  const StringRef Text = Src.textOf(Unit.Source.File).text();
  return Src.context().getLangOpts().CPlusPlus &&
         any_of(Src.context().getDiagnostics().getDiagnosticOptions().Warnings,
                Asks) &&
         (!Src.isHeader(Unit.Source.File) || Text.contains("_cast<") ||
          Text.contains("namespace") || Text.contains("template"));
}

Dialect Editor::dialectFor(const Advice &A) const {
  const LangOptions &Language = Src.context().getLangOpts();
  Dialect In{May.For,
             May.For.Allowed,
             "",
             Language.C99 || Language.CPlusPlus11,
             namesCasts(Unit, Src),
             Usual->Tables};
  std::optional<bool> Prefixed;
  for (const NodeId Id : A.Removed) {
    In.Allowed &= Unit.Flow[Id].Ceiling;
    const StringRef Written(
        Src.manager().getCharacterData(Unit.Nodes[Id].Spelled), 3);
    if (Written == "sim" || Written == "_mm")
      Prefixed = Written == "sim";
  }
  if (Prefixed.value_or(!Unit.Calls.empty() && Unit.Calls.front().Prefixed))
    In.Prefix = "simde";
  return In;
}

void Editor::expect(ArrayRef<RankedAdvice> Places) {
  if (Places.empty())
    return;
  With.SpaceInParentheses |= Usual.emplace(Line).PadsParentheses;
  for (const RankedAdvice &Place : Places) {
    const Advice &A = Place.front();
    if (A.IsSlight || A.Roots.empty())
      continue;
    const uint32_t Id =
        Unit.Occurrences[Line.rootOccurrence(A.Roots.front())].Statement;
    for (const Node &N : A.After.nodes())
      if (N.Kind == NodeKind::Constant && N.Ty.isVector()) {
        auto &[First, Last] =
            Usual->ConstantUses.try_emplace(N.Value, Id, Id).first->second;
        First = std::min(First, Id);
        Last = std::max(Last, Id);
      }
  }
}

ArrayRef<Advice> Editor::writeFirst(ArrayRef<Advice> Ranked) {
  return Ranked.take_until([&](const Advice &A) { return accept(A); });
}

/// For advice that would leave `T v = w; v = f(v);`, the same change with the
/// call of f as its root.
static std::optional<Advice> withNextAssignment(const Advice &A,
                                                const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const ArrayRef<DefId> Defs = Unit.Nodes[A.Roots.front()].Definitions;
  if (A.Roots.size() != 1 || A.After.size() != 1 ||
      A.After[0].Kind != NodeKind::Input || Defs.size() != 1 ||
      Defs.front() + 1 == Unit.Places.definitions().size())
    return std::nullopt;
  const Definition &First = Unit.Places[Defs.front()],
                   &Next = Unit.Places[Defs.front() + 1];
  const uint32_t Declarator = Line.stepAt(First.When);
  const NodeId Reader = Next.Holds.Node;
  if (Declarator == None || !Unit.Steps[Declarator].Declares || First.Exposed ||
      First.Reads.size() != 1 || Next.Previous != Defs.front() ||
      Reader == NoNode || !Unit.Flow[Reader].isCall() ||
      Unit.Flow[Reader].Pinned || Unit.Nodes[Reader].HelperCall ||
      !is_contained(Unit.Flow[Reader].Operands, A.Roots.front()) ||
      any_of(Unit.Flow[Reader].Operands, [&](NodeId Id) {
        return Id != A.Roots.front() && !Unit.Flow[Id].isKnown();
      }))
    return std::nullopt;
  Advice Wider = A;
  Graph &After = Wider.After = Unit.Flow.sibling();
  After.addResult(After.addCopy(Unit.Flow[Reader], [&](NodeId Id) {
    const NodeId Read = Id == A.Roots.front() ? A.After[0].Origin : Id;
    return After.addInputLike(Unit.Flow[Read], Read);
  }));
  Wider.Roots = {Reader};
  Wider.Removed.push_back(Reader);
  return Wider;
}

bool Editor::accept(const Advice &A) {
  if (A.Rotates)
    return foldLoop(A);
  if (!accessesOwnTypes(A))
    return false;
  if (const std::optional<Advice> Wider = withNextAssignment(A, Line);
      Wider && write(*Wider, {true, true, true}) == Outcome::Written) {
    // The finding stays with the steps that go, where a baseline knows it.
    Fix &Made = Fixes.back();
    Made.Advised = A;
    Made.Place = Unit.Occurrences[Line.rootOccurrence(A.Roots.front())].Text;
    Made.Replacement = Made.InputNames[A.After[0].Origin];
    return true;
  }
  bool Waits = false;
  // From what reads best to what is most often possible.
  for (const Tactics Using : {Tactics{true, true, true},
                              {false, true, true},
                              {false, false, true},
                              {}}) {
    const Outcome Result = write(A, Using);
    if (Result == Outcome::Written)
      Fixes.back().Waits |= Waits;
    // A root that stays in its place may yet keep clear of earlier fixes.
    if (Result == Outcome::Written ||
        (Result == Outcome::Postponed && !Using.MoveRoots))
      return true;
    Waits |= Result == Outcome::Postponed;
  }
  return false;
}

/// The names that mean nothing in the unit once the removal's variables are
/// gone.
static std::set<std::string> namesFreedBy(const Removal &C,
                                          const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  std::set<std::string> Freed;
  for (const uint32_t Id : C.DroppedVariables) {
    const Variable &Var = Unit.Variables[Id];
    const auto InUnit = [&](unsigned Offset) {
      return Unit.Source.Text.contains(Offset);
    };
    const Branches Around = Line.sources().branchesOf(Var.Decl->getLocation());
    const auto IsOwnName = [&](unsigned Offset) {
      const Branch *In = Line.file().directives().branchAt(Offset);
      return InUnit(Offset) && !(In && rulesOut(Around, *In)) &&
             !is_contained({tok::period, tok::arrow},
                           Line.file().tokenBefore(Offset)->Kind);
    };
    if (!Unit.Source.Macro && Var.Decl->getIdentifier() &&
        all_of(Var.Mentions,
               [&](uint32_t M) { return InUnit(Unit.Mentions[M].Offset); }) &&
        static_cast<size_t>(
            count_if(Line.file().mentionsOf(Var.Decl->getName()), IsOwnName)) ==
            Var.Mentions.size() + 1)
      Freed.insert(Var.Decl->getName().str());
  }
  return Freed;
}

/// Lines may be as long as those that they replace, and as several of their
/// neighbours.
Style Editor::styleFor(const Removal &C) const {
  Style Own = With;
  const FileText &File = Line.file();
  const auto WidthOf = [&](uint32_t Id) {
    const TextRange Text = Unit.Statements[Id].Text;
    return Text.empty() ? 0
                        : With.width(File.text(
                              {File.lineStart(Text.Begin),
                               std::min(Text.End, File.lineEnd(Text.Begin))}));
  };
  const uint32_t First = Unit.Occurrences[C.Roots.front().Occurrence].Statement;
  std::vector<unsigned> Widths(LongLinesOfAHabit);
  for (uint32_t Id = First - std::min<uint32_t>(First, NearbyStatements);
       Id < std::min<size_t>(First + NearbyStatements, Unit.Statements.size());
       ++Id)
    Widths.push_back(WidthOf(Id));
  sort(Widths, std::greater());
  Own.ColumnLimit = std::max(Own.ColumnLimit, Widths[LongLinesOfAHabit - 1]);
  if (With.HasSetLimit)
    return Own;
  for (const Root &R : C.Roots)
    Own.ColumnLimit = std::max(
        Own.ColumnLimit, WidthOf(Unit.Occurrences[R.Occurrence].Statement));
  for (const uint32_t Id : C.Steps)
    Own.ColumnLimit =
        std::max(Own.ColumnLimit, WidthOf(Unit.Steps[Id].Statement));
  return Own;
}

void Editor::noteMovedArithmetic(const Advice &A, const Removal &C,
                                 const NewCode &New, Rewrite &Text) const {
  Text.MovedTo = Unit.Occurrences[C.Roots.front().Occurrence].Statement;
  for (const Temporary &Each : New.Temporaries)
    if (!Each.IsConstant)
      Text.MovedTo = std::min(Text.MovedTo, Each.Statement);
  for (const NodeId Id : A.Removed) {
    const auto Repeats = [&](const Node &N) {
      return roleOf(A.After, N) == Role::Arithmetic &&
             N.Row->Op == Unit.Flow[Id].Row->Op;
    };
    if (const uint32_t Part = Line.stepAt(Unit.Nodes[Id].Made);
        Part != None && any_of(A.After.nodes(), Repeats))
      Text.Moved.insert(Unit.Steps[Part].Statement);
  }
  // A network that is built anew still does what the comment above it says.
  if (C.Roots.size() < 2 || New.Temporaries.empty() || C.Steps.empty())
    return;
  const uint32_t Top = Unit.Steps[*C.Steps.begin()].Statement;
  if (Line.file()
          .commentsIn({Unit.Statements[Top].Text.Begin,
                       Unit.Statements[Text.MovedTo].Text.Begin})
          .empty())
    Text.Moved.insert(Top);
}

Editor::Outcome Editor::write(const Advice &A, Tactics Using) {
  Removal C(Line, A);
  if (!C.begin(Using.MoveRoots))
    return Outcome::Refused;
  const std::optional<Schedule> Plan = schedule(A, Line, C, Using);
  if (!Plan || !keepsFloatMode(A, C, *Plan))
    return Outcome::Refused;
  const Dialect In = dialectFor(A);
  FreshNames::Chosen Chosen;
  // Which names are free is known only once a first spelling says what dies.
  Removal Trial = C;
  if (!spellNewCode(A, *Plan, Line, Trial, In, *Usual,
                    [](ArrayRef<std::string> Hints, uint32_t) {
                      return Hints.front();
                    }) ||
      !Trial.complete())
    return Outcome::Refused;
  // A constant that is made from a parameter is an idiom, and meant.
  if (!Trial.UnusedParameters.empty() &&
      none_of(A.After.nodes(),
              [](const Node &N) { return N.Kind == NodeKind::Input; }))
    return Outcome::Refused;
  std::set<std::string> Freed = namesFreedBy(Trial, Line);
  const std::optional<NewCode> New =
      spellNewCode(A, *Plan, Line, C, In, *Usual,
                   [&](ArrayRef<std::string> Hints, uint32_t Statement) {
                     return Freed.erase(Hints.front())
                                ? Hints.front()
                                : NewNames.choose(Hints, Statement, Chosen);
                   });
  const Style Layout = styleFor(C);
  Rewrite Text(Line, Layout, Claimed);
  if (!New || !C.complete() || !Text.apply(C, *New))
    return Outcome::Refused;

  noteMovedArithmetic(A, C, *New, Text);
  // An earlier fix declares the same constant, which this one could then use.
  for (const Temporary &Each : New->Temporaries)
    Text.Waits |= NewConstants.contains(Each.Constant);

  const TextRange Place =
      Unit.Occurrences[Line.rootOccurrence(C.Roots.front().Node)].Text;
  Advice Judged = A;
  // Each copy is a line to read, which a step saved must pay for.
  const long Copies =
      count_if(New->Temporaries, std::mem_fn(&Temporary::IsCopy));
  Judged.IsSlight |=
      !May.For.MinGain && Copies > 1 &&
      Copies >= std::ssize(stepsOf(A.Before)) - std::ssize(stepsOf(A.After));
  const Outcome Result = commit({std::move(Judged),
                                 Place,
                                 New->Roots.front().Flat,
                                 {},
                                 {},
                                 New->InputNames,
                                 In.Prefix,
                                 !newScalarAccesses(A, May.For).empty()},
                                C, Text);
  if (Result != Outcome::Written)
    return Result;
  NewNames.keep(Chosen);
  for (const Temporary &Each : New->Temporaries)
    if (Each.IsConstant)
      NewConstants.insert(Each.Constant);
  return Result;
}

bool Editor::isPermitted(const Advice &A, const Rewrite &Text) const {
  const auto Allows = [&](TextRange Range) {
    return May.MayChange(A.Check, Unit.Source.File, Range);
  };
  // A step may also be declined at each macro through which it is reached.
  const auto AllowsStep = [&](NodeId Id) {
    const SourceManager &SM = Src.manager();
    for (SourceLocation Loc = Unit.Nodes[Id].Spelled;;
         Loc = SM.getImmediateExpansionRange(Loc).getBegin()) {
      const auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
      if (!May.MayChange(A.Check, File, {Offset, Offset}))
        return false;
      if (!Loc.isMacroID() || SM.getFileID(Loc) == Unit.Source.space())
        return true;
    }
  };
  return all_of(Text.Changed, Allows) && all_of(A.Removed, AllowsStep);
}

/// Whether the removal and an earlier one are each right, but not both
/// together.
bool Editor::clashes(const Removal &C) const {
  const auto Meets = [](const auto &Mine, const auto &Theirs) {
    return any_of(Mine, [&](uint32_t Id) { return Theirs.contains(Id); });
  };
  if (Meets(C.Deleted, Needed) || Meets(C.Needed, Deleted) ||
      Meets(C.DroppedVariables, Named) || Meets(C.Named, Dropped))
    return true;
  // Between them, they would leave a variable unused.
  return any_of(C.Touched, [&](uint32_t Id) {
    const Variable &Var = Unit.Variables[Id];
    return !C.DroppedVariables.contains(Id) &&
           !C.UnusedParameters.contains(Id) && !C.Named.contains(Id) &&
           !Named.contains(Id) && !Var.NamedElsewhere &&
           all_of(reverse(Var.Mentions), [&](uint32_t M) {
             return Unit.Mentions[M].IsTarget || MentionGone[M] ||
                    Claimed.covers(Unit.Mentions[M].Offset) ||
                    C.isGone(Unit.Mentions[M].When);
           });
  });
}

/// A macro must go on using each argument, and as often if that could matter.
bool Editor::keepsArguments(ArrayRef<Change> Changes) const {
  const FileText &File = Line.file();
  const auto Count = [](StringRef Code, StringRef Word) {
    return static_cast<int>(count(namesIn(Code), Word));
  };
  const auto Keeps = [&](StringRef Word, bool Pure) {
    const int Before = Count(File.text(Unit.Source.Text), Word);
    int After = Before;
    for (const Change &Each : Changes)
      After += Count(Each.Text, Word) - Count(File.text(Each.Range), Word);
    return After == Before ||
           (Pure && After > 0 && (After < Before || Before > 1));
  };
  const bool Reorders = Unit.Statements.size() > 1 && !May.PureArguments;
  return !Reorders &&
         all_of(Unit.Source.Macro->Macro->params(),
                [&](const IdentifierInfo *P) {
                  return Keeps(P->getName(), May.PureArguments);
                }) &&
         all_of(Unit.Outsiders, [&](const auto &Each) {
           const auto *Var = dyn_cast<VarDecl>(Each.second);
           return !Var || Var->isFileVarDecl() || !Var->getIdentifier() ||
                  Count(File.text(Unit.Source.Text), Var->getName()) == 0 ||
                  Keeps(Var->getName(), true);
         });
}

Editor::Outcome Editor::commit(Fix New, const Removal &C, Rewrite &Text) {
  const Outcome Tidied = removeUnused(C, Text);
  const std::optional<std::set<uint32_t>> Renumbered =
      Text.removeUnreadEntries(C);
  if (!Renumbered || Tidied == Outcome::Refused ||
      !isPermitted(New.Advised, Text))
    return Outcome::Refused;
  std::optional<std::vector<Change>> Changes = Text.finish();
  if (!Changes || (Unit.Source.Macro && !keepsArguments(*Changes)))
    return Outcome::Refused;
  if (Tidied == Outcome::Postponed || clashes(C) ||
      any_of(*Renumbered, [&](uint32_t Id) { return Named.contains(Id); }) ||
      any_of(*Changes,
             [&](const Change &Each) { return Claimed.conflicts(Each.Range); }))
    return Outcome::Postponed;

  for (const Change &Each : *Changes)
    Claimed.add(Each);
  for (const auto &[Begin, End] : C.Taken)
    for (const Mention &M : during(Unit.Mentions, {Begin, End}))
      MentionGone[&M - Unit.Mentions.data()] = C.isGone(M.When);
  Deleted.insert(C.Deleted.begin(), C.Deleted.end());
  Needed.insert(C.Needed.begin(), C.Needed.end());
  Dropped.insert(C.DroppedVariables.begin(), C.DroppedVariables.end());
  Dropped.insert(Renumbered->begin(), Renumbered->end());
  New.Waits = Text.Waits;
  Named.insert(C.Named.begin(), C.Named.end());
  New.Changes = std::move(*Changes);
  New.StaleComments = Text.StaleComments;
  Fixes.push_back(std::move(New));
  return Outcome::Written;
}

} // namespace simdtidy::source
