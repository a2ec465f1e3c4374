#include "Edit/Spell/Operands.h"
#include "Edit/EditLimits.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/Variation.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

Spot Spot::inPlaceOf(const source::Occurrence &O, const Timeline &Line) {
  return {O.During.Begin, Line.settled(O), O.Statement,
          O.Block,        O.During,        O.Text.Begin};
}

Spot Spot::before(uint32_t Id, const Timeline &Line, const Removal &C) {
  const source::Statement &S = Line.unit().Statements[Id];
  Spot At{S.During.Begin, S.During.Begin, Id, S.Block, {}, S.Text.Begin};
  // An operand with effects may be put here too.
  for (const auto &Anchor : C.Anchors)
    if (const auto &O = Line.unit().Occurrences[Anchor.second];
        O.Statement == Id)
      At.Late = std::max(At.Late, O.During.End);
  return At;
}

/// The few entries nearest to a time, and the first.
static SmallVector<uint32_t> nearest(ArrayRef<uint32_t> Entries, Time When,
                                     function_ref<Time(uint32_t)> TimeOf) {
  const size_t Next =
      partition_point(Entries, [&](uint32_t Id) { return TimeOf(Id) < When; }) -
      Entries.begin();
  SmallVector<uint32_t> Near(
      reverse(Entries.take_front(Next).take_back(NearbyUses)));
  append_range(Near, Entries.drop_front(Next).take_front(NearbyUses));
  if (Next > NearbyUses)
    Near.push_back(Entries.front());
  return Near;
}

/// An OpenMP clause may list the variables that its region shares. So inside a
/// region, only variables that it already uses may be named.
static bool isShared(uint32_t VariableId, const Spot &At,
                     const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const uint32_t Region = Line.parallelScopeOf(At.Statement);
  return Region == None ||
         any_of(Unit.Variables[VariableId].Mentions,
                [&](uint32_t M) {
                  return Unit.Scopes[Region].During.contains(
                      Unit.Mentions[M].When);
                }) ||
         Unit.Scopes[Region].During.contains(
             Unit.Variables[VariableId].Visible.Begin);
}

bool canName(uint32_t Id, const Spot &At, const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const Variable &Var = Unit.Variables[Id];
  const StringRef Lexeme = Var.Decl->getName();
  const unsigned Declared =
      Line.sources()
          .offsetIn(Unit.Source.space(), Var.Decl->getLocation())
          .value_or(Unit.Source.Text.Begin);
  return Line.variableNamed(Lexeme, At.Early) == Id &&
         Line.meansTheSame(Lexeme, Var.Visible.Begin, At.Early) &&
         !Line.isRedefinedBetween(Lexeme, Declared, At.Offset) &&
         Line.file().directives().isAlwaysBuiltWith(Declared, At.Offset) &&
         isShared(Id, At, Line);
}

static std::optional<SourceOperand> findVariable(NodeId Value, const Spot &At,
                                                 const Timeline &Line,
                                                 const Removal &C) {
  const Lifted &Unit = Line.unit();
  std::optional<SourceOperand> Found;
  for (const DefId Id : nearest(Unit.Nodes[Value].Definitions, At.Early,
                                [&](DefId D) { return Unit.Places[D].When; })) {
    const Definition &Def = Unit.Places[Id];
    const uint32_t Var = Line.variableOf(Def.Where.At.Base);
    if (Var == None || Def.Where.Ty != Unit.Flow[Value].Ty)
      continue;
    const VarDecl &Declared = *Unit.Variables[Var].Decl;
    if (!Declared.getIdentifier() ||
        !(Declared.getType()->isVectorType() ||
          Declared.getType()->isArithmeticType()) ||
        !C.holds(Id, At.Early) || !C.holds(Id, At.Late) ||
        !canName(Var, At, Line) ||
        // A name that a macro declares may be another in other builds.
        (Declared.getLocation().isMacroID() &&
         Line.sources()
             .textIn(Unit.Source.space(), Declared.getLocation())
             .empty()))
      continue;
    // Best is the variable that the old code read.
    const Time *Next =
        lower_bound(Def.Reads, std::max(At.Replaces.End, At.Early));
    if (Next != Def.Reads.begin() && C.isGone(Next[-1]))
      return SourceOperand{Var, Id};
    if (!Found)
      Found = SourceOperand{Var, Id};
  }
  return Found;
}

/// Its text has numbers in place of such a variable.
static bool isCounter(uint32_t VariableId, const Occurrence &O,
                      const Timeline &Line) {
  return VariableId != None &&
         is_contained(O.Counters, Line.unit().Variables[VariableId].Decl);
}

static bool readsCounter(const Read &R, const Occurrence &O,
                         const Timeline &Line) {
  // One that the loop declares is no variable of the unit.
  return !O.Counters.empty() &&
         (R.Born >= Line.unit().Statements[O.Statement].During.Begin ||
          isCounter(Line.variableOf(Line.unit().Places[R.Of].Where.At.Base), O,
                    Line));
}

/// Whether the expression has the same value at the spot.
static bool meansTheSame(const Occurrence &O, const Spot &At,
                         const Timeline &Line, const Removal &C) {
  const Lifted &Unit = Line.unit();
  const bool InPlace = At.Replaces.contains(O.During) && O.InPass.empty();
  if (!Unit.Scopes[O.Scope].During.contains(At.Early) ||
      ((O.Computes || O.During.Begin > At.Early) && O.Block != At.Block))
    return false;
  for (const Read &R : during(Unit.Reads, O.During)) {
    if (R.Born >= O.During.Begin || readsCounter(R, O, Line))
      continue;
    if (InPlace ? C.isDeleted(R.Of)
                : !C.holds(R.Of, At.Early) || !C.holds(R.Of, At.Late))
      return false;
  }
  // Reads of a table are not traced, so it must not be able to change.
  for (const Mention &M : during(Unit.Mentions, O.During)) {
    const VarDecl &Var = *Unit.Variables[M.Variable].Decl;
    if (isCounter(M.Variable, O, Line))
      continue;
    if (!InPlace && Var.getType()->isArrayType() && Var.hasInit() &&
        !Line.sources().varies().isConstant(Var) &&
        !involvesVector(Var.getType()))
      return false;
    if (Var.getIdentifier() &&
        Unit.Variables[M.Variable].Visible.Begin < O.During.Begin &&
        Line.variableNamed(Var.getName(), At.Early) != M.Variable)
      return false;
  }
  if (InPlace)
    return true;
  const Span Crossed{std::min(O.During.Begin, At.Early),
                     std::max(O.During.End, At.Late)};
  if ((Line.rounds(O.During) && Line.changesMode(Crossed)) ||
      Line.parallelScopeOf(O.Statement) != Line.parallelScopeOf(At.Statement) ||
      !Line.file().directives().isAlwaysBuiltWith(O.Text.Begin, At.Offset))
    return false;
  const StringSet<> Lexemes = Line.namesReachedBy(O.Text);
  return all_of(Lexemes.keys(), [&](StringRef Lexeme) {
    if (any_of(O.Counters, [&](const ValueDecl *Each) {
          return Each->getName() == Lexeme;
        }))
      return true;
    return Line.meansTheSame(Lexeme, O.During.Begin, At.Early) &&
           !Line.isRedefinedBetween(Lexeme, O.Text.Begin, At.Offset);
  });
}

static std::optional<SourceOperand> findAnchor(uint32_t Id, const Spot &At,
                                               const Timeline &Line,
                                               const Removal &C) {
  const Lifted &Unit = Line.unit();
  const Occurrence &O = Unit.Occurrences[Id];
  const bool Stays = At.isRoot()
                         ? At.Replaces.contains(O.During)
                         : At.Statement == O.Statement &&
                               !Line.hasEffects({At.Early, O.During.Begin});
  if (!Stays || O.Block != At.Block ||
      any_of(during(Unit.Reads, O.During), [&](const Read &R) {
        const Time Defined = Unit.Places[R.Of].When;
        return C.isDeleted(R.Of) ||
               (!Unit.Places[R.Of].Found &&
                Span{At.Early, O.During.Begin}.contains(Defined));
      }))
    return std::nullopt;
  return SourceOperand{None, None, Id, true};
}

/// For a value that only a helper or an unrolled loop has named.
static std::optional<SourceOperand> findElement(NodeId Value, const Spot &At,
                                                const Timeline &Line,
                                                const Removal &C) {
  const Lifted &Unit = Line.unit();
  for (const DefId Id : nearest(Unit.Nodes[Value].Definitions, At.Early,
                                [&](DefId D) { return Unit.Places[D].When; }))
    if (const std::optional<PlaceName> Own = Line.nameOfPlace(Id, At.Early);
        Own && !Unit.Source.Macro && C.holds(Id, At.Early) &&
        C.holds(Id, At.Late) && canName(Own->Variable, At, Line) &&
        Unit.Variables[Own->Variable].Decl->getLocation().isFileID() &&
        (Own->Pointer == None || C.holds(Own->Pointer, At.Late)) &&
        // A later read says nothing of whether the memory may be read here.
        (Unit.Places[Id].When < At.Early || Unit.Flow[Value].Block == At.Block))
      return SourceOperand{.Variable = Own->Variable,
                           .Holds = Id,
                           .Element = Own->Text,
                           .Pointer = Own->Pointer};
  return std::nullopt;
}

std::optional<SourceOperand> findOperand(NodeId Value, const Spot &At,
                                         const Timeline &Line,
                                         const Removal &C) {
  if (const uint32_t Anchor = C.anchorOf(Value); Anchor != None)
    return findAnchor(Anchor, At, Line, C);
  if (const std::optional<SourceOperand> Var = findVariable(Value, At, Line, C))
    return Var;
  const Lifted &Unit = Line.unit();
  std::optional<SourceOperand> Best;
  const auto Rank = [&](const SourceOperand &N) {
    const Occurrence &O = Unit.Occurrences[N.Occurrence];
    return std::tuple(O.Computes, !C.isTaken(O.During),
                      O.Text.End - O.Text.Begin);
  };
  for (const uint32_t Id :
       nearest(Unit.Nodes[Value].Occurrences, At.Early,
               [&](uint32_t O) { return Unit.Occurrences[O].During.End; })) {
    const Occurrence &O = Unit.Occurrences[Id];
    const SourceOperand Candidate{None, None, Id,
                                  O.Computes && !Unit.Flow[Value].isKnown()};
    if (isa<InitListExpr>(O.Written) ||
        (Candidate.Moves && !C.isTaken(O.During)) || C.holdsRemoved(O.During) ||
        (Best && Rank(*Best) <= Rank(Candidate)) || Line.hasEffects(O.During) ||
        !meansTheSame(O, At, Line, C))
      continue;
    Best = Candidate;
  }
  if (Best || !Unit.Nodes[Value].Occurrences.empty())
    return Best;
  if (const std::optional<SourceOperand> Element =
          findElement(Value, At, Line, C))
    return Element;
  // A load whose loop goes is made again by itself.
  const uint32_t Id = Unit.Nodes[Value].InPass;
  if (Id == None)
    return std::nullopt;
  const Occurrence &O = Unit.Occurrences[Id];
  if (!C.isTaken(O.During) || Line.hasEffects(O.During) ||
      !meansTheSame(O, At, Line, C) ||
      !Unit.Places.unchanged(Memory, std::min(O.During.Begin, At.Early),
                             std::max(O.During.End, At.Late)))
    return std::nullopt;
  return SourceOperand{None, None, Id, true};
}

std::optional<SourceOperand> findAddressInPass(uint32_t Id, const Spot &At,
                                               const Timeline &Line,
                                               const Removal &C) {
  const Lifted &Unit = Line.unit();
  const Occurrence &O = Unit.Occurrences[Id];
  // An earlier pass's store might change what memory holds.
  const auto IsOfMemory = [&](const Read &R) {
    return Unit.Places[R.Of].Region == Memory;
  };
  if (Line.hasEffects(O.During) || !meansTheSame(O, At, Line, C) ||
      any_of(during(Unit.Reads, O.During), IsOfMemory))
    return std::nullopt;
  return SourceOperand{None, None, Id, true};
}

SmallVector<DefId> definitionsReadBy(const SourceOperand &N,
                                     const Timeline &Line) {
  if (N.Variable != None)
    return {N.Holds};
  const Lifted &Unit = Line.unit();
  return to_vector(
      map_range(during(Unit.Reads, Unit.Occurrences[N.Occurrence].During),
                std::mem_fn(&Read::Of)));
}

void rely(const SourceOperand &On, const Timeline &Line, Removal &C) {
  if (On.Variable != None) {
    C.name(On.Variable);
    C.need(On.Holds);
    if (On.Pointer != None)
      C.need(On.Pointer);
    return;
  }
  const Lifted &Unit = Line.unit();
  const Occurrence &O = Unit.Occurrences[On.Occurrence];
  if (O.InPass.empty())
    C.keep(O.During);
  for (const Read &R : during(Unit.Reads, O.During))
    if (!readsCounter(R, O, Line))
      C.need(R.Of);
  for (const Mention &M : during(Unit.Mentions, O.During))
    if (!isCounter(M.Variable, O, Line))
      C.name(M.Variable);
}

std::string textOf(const SourceOperand &N, const Timeline &Line) {
  if (!N.Element.empty())
    return N.Element;
  if (N.Variable != None)
    return Line.unit().Variables[N.Variable].Decl->getName().str();
  if (const std::string &InPass = Line.unit().Occurrences[N.Occurrence].InPass;
      !InPass.empty())
    return InPass;
  const FileText &File = Line.file();
  std::string Text;
  const RawToken *Last = nullptr;
  for (const RawToken &Tok :
       File.tokensIn(Line.unit().Occurrences[N.Occurrence].Text)) {
    const StringRef Gap =
        Last ? File.text({Last->Range.End, Tok.Range.Begin}) : "";
    // A token starts with any line splice before it.
    const StringRef Lexeme = File.text(Tok.Range);
    const bool Spliced =
        Lexeme.starts_with("\\\n") || Lexeme.starts_with("\\\r");
    if (!Spliced && Gap.find_first_not_of(' ') == StringRef::npos)
      Text += Gap.take_front();
    else if (Last && Last->Kind != tok::l_paren &&
             !is_contained({tok::r_paren, tok::comma}, Tok.Kind))
      Text += ' ';
    Text += Spliced ? Lexeme.ltrim("\\\r\n") : Lexeme;
    Last = &Tok;
  }
  return Text;
}

} // namespace simdtidy::source
