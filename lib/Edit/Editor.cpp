#include "Edit/Editor.h"
#include "Catalog/Names.h"
#include "Edit/Decide/Restate.h"
#include "Edit/Decide/Semantics.h"
#include "Edit/EditLimits.h"
#include "Edit/Print/Print.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Lift/Views/Allowed.h"
#include "Lift/Views/Outliner.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {
struct SignsOfC99 {
  explicit SignsOfC99(const FileText &File)
      : AreThere(any_of(
            ArrayRef<StringRef>{"//", "long long", "int64_t", "LL)"},
            [&](StringRef Sign) { return File.text().contains(Sign); })) {}
  bool AreThere;
};
} // namespace

Editor::Editor(const Timeline &Line, const Permissions &May, const Style &With,
               const Claims &Earlier, Punning &Pointers)
    : Line(Line), Unit(Line.unit()), Src(Line.sources()), May(May),
      Pointers(Pointers), With(With), Claimed(&Earlier),
      Usual(Line, May.Helpers), MentionGone(Unit.Mentions.size()) {
  this->With.SpaceInParentheses |= Usual.PadsParentheses;
  if (Unit.Source.Macro) {
    this->With.Newline.insert(0, " \\");
    this->With.ColumnLimit -= 2;
  } else if (!findRows(Line.file(), Unit.Source.Text).empty()) {
    LaneRows.emplace(Outlined.emplace(outlineOf(Line)));
  }
}

static bool warnsOf(StringRef Group, Sources &Src) {
  return any_of(Src.context().getDiagnostics().getDiagnosticOptions().Warnings,
                [&](StringRef Warning) {
                  Warning.consume_front("error=");
                  return Warning.split('=').first == Group ||
                         Warning == "everything";
                });
}

/// Code that looks like C89 may be built as that, whatever these flags say.
static bool hasLongLong(const Timeline &Line) {
  const LangOptions &Language = Line.sources().context().getLangOpts();
  return (Language.C99 || Language.CPlusPlus11) &&
         (!Line.declaresFirst() ||
          Line.file().remembered<SignsOfC99>().AreThere);
}

static bool namesCasts(const Lifted &Unit, Sources &Src) {
  // A header that looks like C may be compiled as C.
  const StringRef Text = Src.textOf(Unit.Source.File).text();
  return Src.context().getLangOpts().CPlusPlus &&
         warnsOf("old-style-cast", Src) &&
         (!Src.isHeader(Unit.Source.File) || Text.contains("_cast<") ||
          Text.contains("namespace") || Text.contains("template"));
}

Dialect Editor::dialectFor(const Advice &A) const {
  Dialect In{May.For,
             May.For.Allowed,
             "",
             hasLongLong(Line),
             namesCasts(Unit, Src),
             Unit.CastsRaiseAlignment && !warnsOf("cast-align", Src),
             Usual.Tables};
  if (!Unit.Calls.empty() && Unit.Calls.front().Prefixed)
    In.Prefix = SimdePrefix;
  for (const NodeId Id : A.Removed) {
    In.Allowed &= Unit.Flow[Id].Ceiling;
    In.Prefix =
        prefixOfIntrinsicAt(Unit.Nodes[Id].Spelled, Src).value_or(In.Prefix);
  }
  return In;
}

void Editor::expect(ArrayRef<RankedAdvice> Places) {
  for (const RankedAdvice &Place : Places) {
    const Advice &A = Place.front();
    if (!A.isWorthADiff(May.For.MinGain) || A.Roots.empty() ||
        Line.rootOccurrence(A.Roots.front()) == None)
      continue;
    const uint32_t Id =
        Unit.Occurrences[Line.rootOccurrence(A.Roots.front())].Statement;
    for (const Node &N : A.After.nodes())
      if (N.Kind == NodeKind::Constant && N.Ty.isVector()) {
        auto &[First, Last] =
            Usual.ConstantUses.try_emplace(N.Value, Id, Id).first->second;
        First = std::min(First, Id);
        Last = std::max(Last, Id);
      }
  }
}

ArrayRef<Advice> Editor::writeFirst(ArrayRef<Advice> Ranked) {
  return Ranked.take_until([&](const Advice &A) { return accept(A); });
}

bool Editor::writeAs(const Advice &Edits, const Advice &A, TextRange Place) {
  const size_t Earlier = Fixes.size();
  if (!writeAsItIs(Edits))
    return false;
  if (Fixes.size() > Earlier) {
    Fix &Made = Fixes.back();
    const double OfText = Made.Advised.Worth.Reading - Edits.Worth.Reading;
    Made.Advised = A;
    Made.Advised.Worth.Reading += OfText;
    Made.Place = Place;
    if (A.After.size() == 1 && Made.InputNames.contains(A.After[0].Origin))
      Made.Replacement = Made.InputNames[A.After[0].Origin];
  }
  return true;
}

/// Whether each result comes from one pass alone, so that the loop can stay.
static bool keepsPassesApart(const Advice &A, const Lifted &Unit) {
  std::vector<std::set<uint32_t>> Passes(A.Before.size());
  for (const auto [Id, N] : enumerate(A.Before.nodes())) {
    if (N.isCall() && N.Origin != NoNode)
      Passes[Id].insert(Unit.Nodes[N.Origin].Pass);
    for (const NodeId Operand : N.Operands)
      Passes[Id].insert(Passes[Operand].begin(), Passes[Operand].end());
  }
  return A.Roots.size() > 1 &&
         all_of(A.Before.results(), [&](const Result &Use) {
           return Passes[Use.Id].size() == 1 && !Passes[Use.Id].contains(0);
         });
}

bool Editor::isLongerUnrolled(const Advice &A) const {
  std::set<CallText> Written;
  for (const NodeId Id : A.Removed)
    if (roleOf(Unit.Flow, Unit.Flow[Id]) != Role::Cast)
      Written.insert(textOfCall(Unit, Id));
  const long Stores = count_if(A.Roots, [&](NodeId Id) {
    return Unit.Occurrences[Line.rootOccurrence(Id)].StoredAt != None;
  });
  if (keepsPassesApart(A, Unit) ||
      (Stores && A.gain() < Stores * GainForAnUnrolledStep))
    return true;
  return any_of(A.Removed, [&](NodeId Id) { return Unit.Nodes[Id].Pass; }) &&
         stepsOf(A.After).size() > (StepsForALoopsStep * Written.size()) +
                                       (A.gain() / GainForAnUnrolledStep);
}

bool Editor::accept(const Advice &A) {
  if (A.Rotates)
    return foldLoop(A);
  if (A.Defers)
    return deferWork(A);
  if (any_of(A.Roots,
             [&](NodeId Id) { return Line.rootOccurrence(Id) == None; }) ||
      !accessesOwnTypes(A, May.For, Unit, Pointers) || isLongerUnrolled(A) ||
      (May.For.MayContract && !keepsFusedOperators(A, Unit, Src)))
    return false;
  const TextRange Place =
      Unit.Occurrences[Line.rootOccurrence(A.Roots.front())].Text;
  for (const Advice &Form : A.Change == LoopChange::None
                                ? restatementsOf(A, Line, May.Helpers)
                                : SmallVector<Advice, 0>())
    if (writeAs(Form, A, Place))
      return true;
  return writeAsItIs(A);
}

bool Editor::writeAsItIs(const Advice &A) {
  const Outcome Moved = write(A, RootPlaces::Free);
  if (Moved == Outcome::Written)
    return true;
  // A root that stays in its place may yet keep clear of earlier fixes.
  const Outcome Kept = write(A, RootPlaces::Kept);
  if (Kept == Outcome::Written)
    Fixes.back().Waits |= Moved == Outcome::Postponed;
  return Kept != Outcome::Refused;
}

void Editor::noteMovedArithmetic(const Advice &A, const Removal &C,
                                 const NewCode &New, PlanBuilder &Text) const {
  Text.Plan.MovedTo = Unit.Occurrences[C.Roots.front().Occurrence].Statement;
  for (const Temporary &Each : New.Temporaries)
    if (!Each.IsConstant)
      Text.Plan.MovedTo = std::min(Text.Plan.MovedTo, Each.Statement);
  for (const NodeId Id : A.Removed) {
    const Node &Old = Unit.Flow[Id];
    // An unpack with zero is a conversion to its author.
    const auto Repeats = [&](const Node &N) {
      return (roleOf(A.After, N) == Role::Arithmetic &&
              N.Row->Op == Old.Row->Op) ||
             (N.Row == Old.Row && unpacksWithZero(A.After, N) &&
              unpacksWithZero(Unit.Flow, Old));
    };
    if (const uint32_t Part = Line.clauseAt(Unit.Nodes[Id].Made);
        Part != None && any_of(A.After.nodes(), Repeats))
      Text.Plan.Moved.insert(Unit.Clauses[Part].Statement);
  }
  // A network that is built anew still does what the comment above it says.
  if (C.Roots.size() < 2 || New.Temporaries.empty() || C.Clauses.empty())
    return;
  const uint32_t Top = Unit.Clauses[*C.Clauses.begin()].Statement;
  if (Line.file()
          .commentsIn({Unit.Statements[Top].Text.Begin,
                       Unit.Statements[Text.Plan.MovedTo].Text.Begin})
          .empty())
    Text.Plan.Moved.insert(Top);
}

Editor::Outcome Editor::write(const Advice &A, RootPlaces Places) {
  Removal C(Line, A);
  if (!C.begin(Places))
    return Outcome::Refused;
  const std::optional<Schedule> Plan = schedule(A, Line, C);
  if (!Plan || !keepsFloatMode(A, C, *Plan, Line) ||
      !keepsOrderOfEffects(A, C, *Plan, Line))
    return Outcome::Refused;
  const Dialect In = dialectFor(A);
  FreshNames::Chosen Chosen;
  // A trial spelling shows which variables die, and so which names become free.
  Removal Trial = C;
  if (!spellNewCode(A, *Plan, Line, Trial, In, Usual,
                    [](ArrayRef<std::string> Hints, uint32_t) {
                      return Hints.front();
                    }) ||
      !Trial.complete())
    return Outcome::Refused;
  // Code that makes a constant from a parameter, such as x ^ x, does so on
  // purpose. The fix must not leave the parameter unused.
  if (!Trial.UnusedParameters.empty() &&
      none_of(A.After.nodes(),
              [](const Node &N) { return N.Kind == NodeKind::Input; }))
    return Outcome::Refused;
  std::set<std::string> Freed = namesFreedBy(Trial.DroppedVariables, Line);
  std::optional<NewCode> New =
      spellNewCode(A, *Plan, Line, C, In, Usual,
                   [&](ArrayRef<std::string> Hints, uint32_t Statement) {
                     return Freed.erase(Hints.front())
                                ? Hints.front()
                                : NewNames.choose(Hints, Statement, Chosen);
                   });
  const Style Layout = styleAround(C, With, Line);
  PlanBuilder Text(Line, Layout, Claimed);
  if (!New || !C.complete())
    return Outcome::Refused;
  if (LaneRows)
    Text.Plan.Lanes = planLaneComments(*LaneRows, A, C, *New, Unit);
  if (!planFix(Text, C, *New))
    return Outcome::Refused;

  noteMovedArithmetic(A, C, *New, Text);
  // An earlier fix declares the same constant, which this one could then use.
  for (const Temporary &Each : New->Temporaries)
    Text.Plan.Waits |= NewConstants.contains(Each.Constant);

  const TextRange Place =
      Unit.Occurrences[Line.rootOccurrence(C.Roots.front().Node)].Text;
  Advice Judged = A;
  // Only the text shows which values need a name that the old code did without.
  const long Copies =
      count_if(New->Temporaries, std::mem_fn(&Temporary::IsCopy));
  const bool MovesAway =
      A.Check == CheckKind::Idiom && stepsOf(A.After).size() == 1 &&
      any_of(New->Temporaries,
             [](const Temporary &Each) { return !Each.IsConstant; });
  Judged.Worth.Reading +=
      PriceOfANewName * ((Copies > 1 ? Copies : 0) + MovesAway);
  const Outcome Result = commit({std::move(Judged),
                                 Place,
                                 New->Roots.front().Flat,
                                 {},
                                 {},
                                 New->InputNames,
                                 In.Prefix,
                                 trustsPointer(A, May.For)},
                                C, Text);
  if (Result != Outcome::Written)
    return Result;
  NewNames.keep(Chosen);
  for (const Temporary &Each : New->Temporaries)
    if (Each.IsConstant)
      NewConstants.insert(Each.Constant);
  return Result;
}

bool Editor::isPermitted(const Advice &A, const PlanBuilder &Text) const {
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
  return all_of(Text.Plan.Changed, Allows) && all_of(A.Removed, AllowsStep);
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
           !C.UnusedParameters.contains(Id) && !C.Used.contains(Id) &&
           !Used.contains(Id) && !Var.NamedElsewhere &&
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
  const auto Count = [](StringRef Code, StringRef Lexeme) {
    return static_cast<int>(count(namesIn(Code), Lexeme));
  };
  const auto Keeps = [&](StringRef Lexeme, bool Pure) {
    const int Before = Count(File.text(Unit.Source.Text), Lexeme);
    int After = Before;
    for (const Change &Each : Changes)
      After += Count(Each.Text, Lexeme) - Count(File.text(Each.Range), Lexeme);
    return After == Before ||
           (Pure && After > 0 && (After < Before || Before > 1));
  };
  const auto IsMoved = [&](const IdentifierInfo *P) {
    return any_of(Changes, [&](const Change &Each) {
      return Count(File.text(Each.Range), P->getName());
    });
  };
  const bool Reorders =
      !May.PureArguments &&
      (Unit.Statements.size() > 1 ||
       count_if(Unit.Source.Macro->Macro->params(), IsMoved) > 1);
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

Editor::Outcome Editor::commit(Fix New, const Removal &C, PlanBuilder &Text) {
  const Outcome Tidied = removeUnused(C, Text);
  std::optional<std::set<uint32_t>> Renumbered = removeUnreadEntries(Text, C);
  if (!Renumbered || Tidied == Outcome::Refused ||
      !isPermitted(New.Advised, Text))
    return Outcome::Refused;
  // No other fix may name these, as they are not what it saw.
  Renumbered->merge(Text.Plan.Redeclared);
  planComments(Text);
  std::optional<std::vector<Change>> Changes = printPlan(Text, Text.Plan);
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
  New.Waits = Text.Plan.Waits;
  New.DeletesDeclaration = Text.Plan.DeletesDeclaration;
  Named.insert(C.Named.begin(), C.Named.end());
  Used.insert(C.Used.begin(), C.Used.end());
  New.Changes = std::move(*Changes);
  New.StaleComments = Text.Plan.StaleComments;
  Fixes.push_back(std::move(New));
  return Outcome::Written;
}

} // namespace simdtidy::source
