// Which text a fix replaces, removes and adds.
#include "Edit/Rewrite.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void Claims::add(const Change &New) {
  Ranges.insert(New.Range);
  for (const StringRef Word : namesIn(New.Text))
    Words.emplace(Word);
}

bool Claims::conflicts(TextRange Range) const {
  // Two edits at one offset have no order.
  const auto Next = Ranges.lower_bound({Range.Begin, 0});
  return (Next != Ranges.end() &&
          (Next->Begin < Range.End || Next->Begin == Range.Begin)) ||
         (Next != Ranges.begin() && std::prev(Next)->End > Range.Begin) ||
         (Outer && Outer->conflicts(Range));
}

bool Claims::covers(unsigned Offset) const {
  const auto Next = Ranges.upper_bound({Offset, ~0U});
  return (Next != Ranges.begin() && std::prev(Next)->contains(Offset)) ||
         (Outer && Outer->covers(Offset));
}

bool Rewrite::names(StringRef Word) const {
  const auto Has = [&](StringRef Text) {
    return is_contained(namesIn(Text), Word);
  };
  return any_of(Changes, [&](const Change &Each) { return Has(Each.Text); }) ||
         any_of(Insertions,
                [&](const auto &Each) { return any_of(Each.second, Has); });
}

bool Rewrite::replaceRoot(const Occurrence &O, const Code &New) {
  // Comments inside the old expression move above its statement.
  for (const TextRange Comment : File.commentsIn(O.Text)) {
    const Statement &S = Unit.Statements[O.Statement];
    if (!S.InList || S.Text.empty() || !startsLine(S.Text.Begin) ||
        File.text(Comment).contains("NOLINT"))
      return false;
    insertBefore(O.Statement, File.text(Comment).rtrim().str());
    StaleComments.insert(Comment.Begin);
  }
  unsigned End = O.Text.End;
  for (const RawToken &Tok : File.tokensIn({End, File.lineEnd(End)}))
    End = Tok.Range.End;
  const StringRef Before =
      File.text({File.lineStart(O.Text.Begin), O.Text.Begin});
  const unsigned Reserved = End - O.Text.End;
  if (const std::optional<std::string> Below =
          onNextLine(New, Before, Reserved, With))
    Changes.push_back({{O.Text.Begin - 1, O.Text.End}, *Below});
  else
    Changes.push_back({O.Text, layOut(New, Before, Reserved, With)});
  alignCommentAfter(Changes.back(), End);
  joinLastLine(Changes.back(), O);
  Changed.push_back(O.Text);
  noteCommentAbove(O.Text.Begin);
  return true;
}

/// Puts the comment after an assignment at the end of the declaration that
/// takes its value. False if that has a comment of its own.
bool Rewrite::moveTrailingComment(const Statement &From, const Removal &C) {
  const Root &R =
      *std::ranges::find(C.Roots, From.Steps.back(), &Root::Superseded);
  const TextRange To =
      Unit.Statements[Unit.Occurrences[R.Occurrence].Statement].Text;
  const TextRange Comment{From.Text.End, endOfTrailingComment(From.Text.End)};
  if (Comment.empty() || To.empty() || !endsLine(To.End) ||
      !startsLine(From.Text.Begin) || File.text(Comment).contains('\n') ||
      Unit.Source.Macro)
    return false;
  Changes.push_back({{To.End, To.End}, File.text(Comment).str()});
  return true;
}

/// The values of the steps in Quiet live on, and so do their comments.
bool Rewrite::removeSteps(uint32_t Id, const Removal &C,
                          const std::set<uint32_t> &Quiet) {
  const Statement &S = Unit.Statements[Id];
  const auto Vanishes = [&](uint32_t Part) {
    return Quiet.contains(Part) ||
           (C.Steps.contains(Part) &&
            (!Unit.Steps[Part].Declares ||
             C.DroppedVariables.contains(Line.variableDeclaredBy(Part))));
  };
  if (all_of(S.Steps, Vanishes)) {
    // A label needs a statement after it.
    const RawToken *Before = File.tokenBefore(S.Text.Begin);
    const RawToken *Next = File.tokenFrom(S.Text.End);
    const bool LivesOn = Quiet.contains(S.Steps.back());
    remove(S.Text, !LivesOn || moveTrailingComment(S, C));
    RemovedStatements.push_back(Id);
    if (LivesOn)
      Moved.insert(Id);
    return !Before || !Next || Before->Kind != tok::colon ||
           (Next->Kind != tok::r_brace && Id + 1 < Unit.Statements.size() &&
            !isa<DeclStmt>(Unit.Statements[Id + 1].Written));
  }
  const size_t Last =
      find_if_not(reverse(S.Steps), Vanishes).base() - S.Steps.begin() - 1;
  for (const auto [I, Part] : enumerate(S.Steps)) {
    const Step &Each = Unit.Steps[Part];
    TextRange Range = Each.Text;
    if (!Vanishes(Part) && !C.Steps.contains(Part))
      continue;
    if (!Vanishes(Part)) {
      const auto Tokens = File.tokensIn(Range);
      const auto *Equals = find_if(
          Tokens, [](const RawToken &Tok) { return Tok.Kind == tok::equal; });
      if (Equals == Tokens.end())
        return false;
      Range.Begin = Equals[-1].Range.End;
    } else if (I < Last) {
      Range.End =
          File.tokenFrom(File.tokenFrom(Range.End)->Range.End)->Range.Begin;
    } else {
      Range.Begin = File.tokenBefore(Range.Begin)->Range.Begin;
    }
    // A comment between declarators may be about one that stays.
    std::string Kept;
    for (const TextRange Comment : File.commentsIn(Range))
      if (Comment.Begin < Each.Text.Begin && Vanishes(Part))
        Kept += " " + File.text(Comment).rtrim().str() + With.Newline +
                indentOf(Id);
    Changes.push_back({Range, Kept});
    Changed.push_back(Each.Text);
  }
  return true;
}

std::string Rewrite::statement(StringRef Start, const Code &Value,
                               uint32_t Beside) const {
  const std::string Before = indentOf(Beside) + Start.str();
  if (const std::optional<std::string> Below =
          onNextLine(Value, Before, 1, With))
    return Start.rtrim().str() + *Below + ";";
  return Start.str() + layOut(Value, Before, 1, With) + ";";
}

bool Rewrite::declare(const Temporary &T, bool Mutable) {
  if (!T.LoopHead.empty()) {
    const std::string Outer = indentOf(T.Statement);
    const std::string Step = indentStep();
    insertBefore(T.Statement,
                 T.LoopHead + With.Newline + Outer +
                     statement(Step + T.Name + " = ", T.Value, T.Statement));
    return true;
  }
  if (T.IsDeclared) {
    insertStep(T, T.Statement, statement(T.Name + " = ", T.Value, T.Statement));
    return true;
  }
  const uint32_t Before =
      T.IsConstant ? outsideLoops(aboveAllUses(T)) : T.Statement;
  const std::string Declarator = T.TypeName + " " + T.Name;
  const std::string Start = (Mutable ? "" : "const ") + Declarator + " = ";
  if (T.IsConstant && declareBesideConstants(T, Before, Start))
    return true;
  // The statements before it may be just those that the fix removes.
  const Statement &Next = Unit.Statements[Before];
  const auto IsAction = [&](uint32_t Id) {
    const Statement &S = Unit.Statements[Id];
    return Id < Before && !isa<DeclStmt>(S.Written) &&
           (S.Text.empty() || !Removals.contains(S.Text.Begin));
  };
  if (Line.canDeclareBefore(Before) ||
      (Unit.Scopes[Next.Scope].Braces && !Unit.HasLabels &&
       !Line.mayFollowAction(Before) &&
       none_of(Unit.Scopes[Next.Scope].Statements, IsAction))) {
    insertStep(T, Before, statement(Start, T.Value, Before));
    return true;
  }
  // It is declared with the other variables at the top of a block instead.
  for (uint32_t Scope = Unit.Statements[Before].Scope;
       Scope != None && !Unit.Scopes[Scope].IsParallel;
       Scope = Unit.Scopes[Scope].Parent) {
    if (!Unit.Scopes[Scope].Braces)
      continue;
    const ArrayRef<uint32_t> List =
        ArrayRef(Unit.Scopes[Scope].Statements).take_while([&](uint32_t Id) {
          return Id <= std::min(Line.firstAction(Scope), Before);
        });
    // Any of the leading declarations will do, if another fix has taken one.
    for (const uint32_t Top : reverse(List)) {
      const Statement &S = Unit.Statements[Top];
      if (S.Text.empty() || Line.mayFollowAction(Top) ||
          Earlier.conflicts({insertionPoint(Top), insertionPoint(Top)}) ||
          !Line.areBuiltTogether(S.Text.Begin,
                                 Unit.Statements[Before].Text.Begin))
        continue;
      // No jump passes the top of a function.
      if (T.IsConstant && (!Unit.HasLabels || (Unit.Scopes[Scope].Parent == 0 &&
                                               !Unit.Source.Macro))) {
        insertBefore(Top, statement(Start, T.Value, Top), true);
        return true;
      }
      insertBefore(Top, Declarator + ";", true);
      insertStep(T, Before, statement(T.Name + " = ", T.Value, Before));
      return true;
    }
    // Only a constant's name is known to be free further out.
    if (!T.IsConstant)
      break;
  }
  return false;
}

/// Keeps -Wunused-parameter quiet.
void Rewrite::markUsed(uint32_t Parameter) {
  const std::string Text =
      "(void)" + Unit.Variables[Parameter].Decl->getName().str() + ";";
  const auto Body =
      find_if(Unit.Scopes, [](const Scope &S) { return S.Braces; });
  if (Body == Unit.Scopes.end())
    return;
  const auto First = find_if(Body->Statements, [&](uint32_t Id) {
    const Statement &S = Unit.Statements[Id];
    return !isa<DeclStmt>(S.Written) && Line.canPrecede(Id) &&
           !Removals.contains(S.Text.Begin) &&
           Line.areBuiltTogether(S.Text.Begin, Unit.Source.Text.Begin);
  });
  if (First != Body->Statements.end())
    insertBefore(*First, Text);
}

bool Rewrite::apply(const Removal &C, const NewCode &D, LanePlan ForLanes) {
  Lanes = std::move(ForLanes);
  std::set<uint32_t> Quiet;
  std::set<uint32_t> Statements;
  for (const Root &R : C.Roots)
    if (R.Superseded != None)
      Quiet.insert(R.Superseded);
  for (const uint32_t Id : concat<const uint32_t>(C.Steps, Quiet))
    Statements.insert(Unit.Steps[Id].Statement);
  if (!all_of(Statements,
              [&](uint32_t Id) { return removeSteps(Id, C, Quiet); }) ||
      !all_of(concat<const Temporary>(D.Temporaries, D.Assignments),
              [&](const Temporary &T) { return declare(T); }))
    return false;
  for (const uint32_t Id : C.UnusedParameters)
    markUsed(Id);
  for (const auto [R, New, Idle] : zip(C.Roots, D.Roots, D.Idle))
    if (!Idle && !replaceRoot(Unit.Occurrences[R.Occurrence], New))
      return false;
  for (const uint32_t Id : Statements)
    removeEmptiedBlock(Id);
  return all_of(Statements, [&](uint32_t Id) { return removeEmptiedLoop(Id); });
}

bool Rewrite::isRemoved(const Stmt *Part) const {
  return Removals.contains(
      Line.sources()
          .offsetIn(Unit.Source.space(), Part->getBeginLoc())
          .value_or(None));
}

bool Rewrite::insertsInto(TextRange Whole) const {
  return any_of(make_first_range(Insertions),
                [&](const auto &Where) { return Whole.contains(Where.first); });
}

/// Takes the place of the removals inside it.
void Rewrite::removeAround(TextRange Whole, uint32_t Id) {
  Removals.erase(Removals.lower_bound(Whole.Begin),
                 Removals.lower_bound(Whole.End));
  remove(Whole);
  RemovedStatements.push_back(Id);
}

/// Braces that only gave a scope to the statement go with it.
void Rewrite::removeEmptiedBlock(uint32_t Id) {
  const CompoundStmt *Braces = Unit.Scopes[Unit.Statements[Id].Scope].Braces;
  if (!Braces || Unit.Source.Macro ||
      !all_of(Braces->body(), std::bind_front(&Rewrite::isRemoved, this)))
    return;
  const auto Block =
      std::ranges::find(Unit.Statements, Braces, &Statement::Written);
  if (Block == Unit.Statements.end() || !Block->InList || Block->Text.empty() ||
      Block->IsParallel)
    return;
  const TextRange Whole = Block->Text;
  // A label needs a statement after it.
  if (File.tokenBefore(Whole.Begin)->Kind == tok::colon ||
      !File.commentsIn(Whole).empty() || File.hasDirective(Whole) ||
      insertsInto(Whole))
    return;
  const uint32_t Outer = Block - Unit.Statements.begin();
  removeAround(Whole, Outer);
  removeEmptiedBlock(Outer);
}

/// False if a loop would be left without a body.
bool Rewrite::removeEmptiedLoop(uint32_t Id) {
  const Statement &Own = Unit.Statements[Id];
  if (!Removals.contains(Own.Text.Begin) || Own.Loop == None)
    return true;
  const Statement &Loop = Unit.Statements[Own.Loop];
  const TextRange Whole{Loop.Text.Begin, std::max(Loop.Text.End, Own.Text.End)};
  const auto *Head = dyn_cast<ForStmt>(Loop.Written);
  if (!Line.canDeleteLoop(Own.Loop) ||
      (Own.InList && !(isa<CompoundStmt>(Head->getBody()) &&
                       all_of(Head->getBody()->children(),
                              std::bind_front(&Rewrite::isRemoved, this)))) ||
      insertsInto(Whole))
    return Own.InList;
  removeAround(Whole, Own.Loop);
  return true;
}

} // namespace simdtidy::source
