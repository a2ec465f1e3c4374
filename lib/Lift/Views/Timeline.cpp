#include "Lift/Views/Timeline.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/CountedLoop.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool warnsOfLateDeclarations(Sources &Src) {
  return any_of(Src.context().getDiagnostics().getDiagnosticOptions().Warnings,
                [](StringRef Warning) {
                  return Warning.ends_with("declaration-after-statement") &&
                         !Warning.starts_with("no-");
                });
}

namespace {
/// C89 has neither such comments nor that keyword.
struct SignsOfLateC {
  explicit SignsOfLateC(const FileText &File)
      : AreThere(any_of(File.commentsIn({0, ~0U}),
                        [&](TextRange Comment) {
                          return File.text(Comment).starts_with("//");
                        }) ||
                 File.text().contains("static inline ")) {}
  bool AreThere;
};
} // namespace

Timeline::Timeline(const Lifted &Unit, Sources &Src)
    : Unit(Unit), Src(Src), File(Src.textOf(Unit.Source.File)) {
  for (const auto [Id, Var] : enumerate(Unit.Variables)) {
    if (Var.Decl->getIdentifier())
      Named[Var.Decl->getName()].push_back(Id);
    if (Var.Object)
      Owners[Var.Object] = Id;
    if (Var.Clause != None)
      Declared[Var.Clause] = Id;
  }
  for (const auto [Id, O] : enumerate(Unit.Occurrences))
    ByText[O.Text].push_back(Id);
  for (const NamedDecl *Each : make_second_range(Unit.Outsiders))
    if (Each->getIdentifier())
      Outsiders.insert(Each->getName());
  for (const auto [Id, Each] : enumerate(Unit.OtherNames))
    if (isa<UsingDirectiveDecl, UsingEnumDecl>(Each.Decl))
      Others[""].push_back(Id);
    else if (Each.Decl->getIdentifier())
      Others[Each.Decl->getName()].push_back(Id);
  for (const Scope &Each : Unit.Scopes) {
    const auto First = find_if(Each.Statements, [&](uint32_t Id) {
      return !isa<DeclStmt>(Unit.Statements[Id].Written);
    });
    FirstActions.push_back(First == Each.Statements.end() ? None : *First);
  }

  for (const auto [Id, N] : enumerate(Unit.Flow.nodes()))
    if (N.Ty.isVector() && N.isKnown() && !Unit.Nodes[Id].Definitions.empty())
      NamedConstants.push_back(Id);
  DeclaresFirst = findsDeclarationsFirst();

  const LangOptions &Language = Src.context().getLangOpts();
  MustDeclareFirst =
      DeclaresFirst &&
      (warnsOfLateDeclarations(Src) || !(Language.C99 || Language.CPlusPlus) ||
       !File.remembered<SignsOfLateC>().AreThere);
}

bool Timeline::findsDeclarationsFirst() const {
  // A header that C++ includes here may be C elsewhere.
  if (Src.context().getLangOpts().CPlusPlus &&
      !Unit.Source.Function->isInExternCContext())
    return false;
  // A declaration in the head of a for shows that the file is C99, but the
  // project may still forbid declarations after statements.
  const bool IsWarnedOf = warnsOfLateDeclarations(Src);
  return none_of(enumerate(Unit.Statements), [&](const auto &Each) {
    const Statement &S = Each.value();
    if (const auto *For = dyn_cast<ForStmt>(S.Written))
      return !IsWarnedOf && isa_and_present<DeclStmt>(For->getInit());
    return isa<DeclStmt>(S.Written) && Unit.Scopes[S.Scope].Braces &&
           Each.index() >= firstAction(S.Scope);
  });
}

uint32_t Timeline::clauseAt(Time When) const {
  const auto Next = partition_point(
      Unit.Clauses, [&](const Clause &S) { return S.During.Begin <= When; });
  if (Next == Unit.Clauses.begin() || !Next[-1].During.contains(When))
    return None;
  return Next - Unit.Clauses.begin() - 1;
}

uint32_t Timeline::variableNamed(StringRef Name, Time When) const {
  const auto Found = Named.find(Name);
  if (Found != Named.end())
    for (const uint32_t Id : reverse(Found->second))
      if (Unit.Variables[Id].Visible.contains(When))
        return Id;
  return None;
}

uint32_t Timeline::variableOf(ObjectId Object) const {
  return Owners.lookup_or(Object, None);
}

ArrayRef<uint32_t> Timeline::twinsOf(uint32_t Occurrence) const {
  return ByText.at(Unit.Occurrences[Occurrence].Text);
}

uint32_t Timeline::rootOccurrence(NodeId Root) const {
  const Provenance &From = Unit.Nodes[Root];
  if (From.Output != None) {
    const Occurrence &O = Unit.Occurrences[From.Output];
    const bool CanAssign =
        Unit.Statements[O.Statement].Clauses.size() == 1 &&
        canDelete(clauseAt(O.During.Begin)) &&
        (O.StoredAt != None || nameOfPlace(O.Assigns, O.During.Begin));
    return CanAssign ? From.Output : None;
  }
  if (From.Occurrences.empty())
    return None;
  const Type Ty = Unit.Flow[Root].Ty;
  uint32_t Id = From.Occurrences.front();
  // Where a GNU vector is cast to the intrinsics' type, the cast goes too.
  const auto IsExact = [&](uint32_t Each) {
    return isExactly(Unit.Occurrences[Each].Written->getType(), Ty,
                     Src.context());
  };
  if (Ty.isVector() && !IsExact(Id))
    for (const uint32_t Outer : ArrayRef(From.Occurrences).take_front(4))
      if (const Occurrence &Cast = Unit.Occurrences[Outer];
          isa<CStyleCastExpr>(Cast.Written) && IsExact(Outer) &&
          Cast.During.contains(From.Made) && !hasEffects(Cast.During))
        Id = Outer;
  const Occurrence &O = Unit.Occurrences[Id];
  if (!O.During.contains(From.Made) || O.Statement == None)
    return None;
  // A conversion that the compiler adds has no text of its own.
  const std::optional<Type> Written =
      graphType(O.Written->getType(), Src.context());
  if (Written && Ty.Kind != TypeKind::Void &&
      (Written->Size != Ty.Size ||
       (Written->Kind != Ty.Kind && Ty.Kind != TypeKind::Mask)))
    return None;
  for (const uint32_t Twin : twinsOf(Id)) {
    const Occurrence &Other = Unit.Occurrences[Twin];
    if (Other.During.contains(O.During))
      continue;
    if (Other.Node != Root || hasEffects({O.During.Begin, Other.During.End}))
      return None;
  }
  return Id;
}

/// "[2][1]" for the bytes of an array; nothing unless they are one vector.
static std::optional<std::string> subscriptsOf(QualType T, int64_t Offset,
                                               Type Ty, const ASTContext &Ctx) {
  const ConstantArrayType *Array = Ctx.getAsConstantArrayType(T);
  if (!Array)
    return Offset == 0 && isExactly(T, Ty, Ctx) && !T.isVolatileQualified()
               ? std::optional<std::string>("")
               : std::nullopt;
  const int64_t Size =
      Ctx.getTypeSizeInChars(Array->getElementType()).getQuantity();
  const auto Rest =
      Size > 0 && Offset >= 0
          ? subscriptsOf(Array->getElementType(), Offset % Size, Ty, Ctx)
          : std::nullopt;
  return Rest ? "[" + std::to_string(Offset / Size) + "]" + *Rest : Rest;
}

std::optional<PlaceName> Timeline::nameOfPlace(DefId Id, Time When) const {
  const ASTContext &Ctx = Src.context();
  const auto [At, Ty] = Unit.Places[Id].Where;
  if (!Ty.isVector())
    return std::nullopt;
  for (const auto [Number, Var] : enumerate(Unit.Variables)) {
    const QualType T = Var.Decl->getType();
    if (!Var.Object || !Var.Decl->getIdentifier() ||
        !Var.Visible.contains(When))
      continue;
    const std::string Lexeme = Var.Decl->getName().str();
    if (Var.Object == At.Base && At.Term == 0)
      if (const auto Subscripts = subscriptsOf(T, At.Offset, Ty, Ctx))
        return PlaceName{static_cast<uint32_t>(Number), None,
                         Lexeme + *Subscripts};
    if (!T->isPointerType() || !subscriptsOf(T->getPointeeType(), 0, Ty, Ctx) ||
        T->getPointeeType()->isArrayType())
      continue;
    const DefId Held = Unit.Places.heldAt(
        Var.Object,
        {{Var.Object},
         Type{TypeKind::Int}.withSize(Ctx.getTypeSizeInChars(T).getQuantity())},
        When);
    const Symbol Start = Held == None ? Symbol() : Unit.Places[Held].Holds.Sym;
    if (const int64_t Offset = At.Offset - Start.Offset;
        Held != None && Start + Offset == At && Offset % Ty.Size == 0)
      return PlaceName{static_cast<uint32_t>(Number), Held,
                       Lexeme + "[" + std::to_string(Offset / Ty.Size) + "]"};
  }
  return std::nullopt;
}

bool Timeline::meansTheSame(StringRef Name, Time First, Time Second) const {
  const auto IsAlike = [&](uint32_t Id) {
    const OtherName &Each = Unit.OtherNames[Id];
    const Span Visible{Each.Declared, Unit.Scopes[Each.Scope].During.End};
    return Visible.contains(First) == Visible.contains(Second);
  };
  const uint32_t Variable = variableNamed(Name, First);
  return Variable == variableNamed(Name, Second) &&
         all_of(Others.lookup(Name), IsAlike) &&
         (Variable != None || all_of(Others.lookup(""), IsAlike));
}

bool Timeline::isRedefinedBetween(StringRef Name, unsigned First,
                                  unsigned Second) const {
  const TextRange Between{std::min(First, Second), std::max(First, Second)};
  const Directives &Lines = File.directives();
  const ArrayRef<Directive> Inside = Lines.in(Between);
  return !Inside.empty() &&
         (any_of(Inside,
                 [&](const Directive &Line) {
                   return Line.isInclude() || Line.macro() == Name;
                 }) ||
          any_of(Lines.declarationsOf(Name), [&](unsigned Offset) {
            // One whose branch ends in between may still be in scope.
            const Branch *In = Lines.branchAt(Offset);
            return In && Between.contains(In->Group.Begin);
          }));
}

bool Timeline::usesName(StringRef Name, Span Within) const {
  const auto Found = Named.find(Name);
  return Others.contains(Name) || Outsiders.contains(Name) ||
         (Found != Named.end() && any_of(Found->second, [&](uint32_t Id) {
            return Unit.Variables[Id].Visible.overlaps(Within);
          }));
}

StringSet<> Timeline::namesReachedBy(TextRange Text) const {
  return Src.varies()
      .macros()
      .summarise(namesIn(File.text(Text)),
                 Unit.Source.locationOf(Text.Begin, Src))
      .Names;
}

static bool hasTimeIn(ArrayRef<Time> Times, Span Within) {
  const Time *First = lower_bound(Times, Within.Begin);
  return First != Times.end() && *First < Within.End;
}

bool Timeline::changesMode(Span Within) const {
  return hasTimeIn(Unit.ModeChanges, Within);
}

bool Timeline::rounds(Span Within) const {
  return hasTimeIn(Unit.Roundings, Within);
}

uint32_t Timeline::parallelScopeOf(uint32_t Id) const {
  uint32_t Scope = Id == None ? None : Unit.Statements[Id].Scope;
  while (Scope != None && !Unit.Scopes[Scope].IsParallel)
    Scope = Unit.Scopes[Scope].Parent;
  return Scope;
}

bool Timeline::areBuiltTogether(unsigned First, unsigned Second) const {
  return File.directives().branchAt(First) ==
         File.directives().branchAt(Second);
}

bool Timeline::isBuiltWith(unsigned Offset, const Variable &Var) const {
  const TextRange Declared =
      Var.Clause == None
          ? TextRange()
          : Unit.Statements[Unit.Clauses[Var.Clause].Statement].Text;
  return areBuiltTogether(Offset, Declared.empty() ? Unit.Source.Text.Begin
                                                   : Declared.Begin);
}

bool Timeline::hasEffects(Span Within) const {
  return any_of(during(Unit.Effects, Within),
                [&](const Effect &E) { return E.Born < Within.Begin; });
}

Time Timeline::settled(const Occurrence &O) const {
  for (const Effect &E :
       reverse(during(Unit.Effects, {O.During.Begin, O.FullEnd})))
    // An expression around the occurrence acts only once that has run.
    if (E.Began > O.During.Begin && E.Born < O.During.Begin &&
        (!Unit.Flow[O.Node].isStore() || E.When <= Unit.Nodes[O.Node].Made))
      return E.When;
  return O.During.Begin;
}

bool Timeline::canDelete(uint32_t Id) const {
  if (Id == None)
    return false;
  const Clause &Part = Unit.Clauses[Id];
  const Statement &Whole = Unit.Statements[Part.Statement];
  const bool IsWholeBody =
      Whole.Clauses.size() == 1 && Whole.Loop != None &&
      canDeleteLoop(Whole.Loop) &&
      cast<ForStmt>(Unit.Statements[Whole.Loop].Written)->getBody() ==
          Whole.Written;
  return (Whole.InList || IsWholeBody) && !Whole.Text.empty() &&
         (Part.Declares || Part.Evaluates) &&
         (Whole.Clauses.size() == 1 || !Part.Text.empty());
}

/// The variable that a for loop sets in its head, if it is declared elsewhere.
static const Decl *counterSetBy(const Stmt &S) {
  const auto *Loop = dyn_cast<ForStmt>(&S);
  const auto *Sets =
      dyn_cast_or_null<BinaryOperator>(Loop ? Loop->getInit() : nullptr);
  return Sets && Sets->getOpcode() == BO_Assign &&
                 isa<IntegerLiteral>(Sets->getRHS()->IgnoreImpCasts())
             ? Sets->getLHS()->getReferencedDeclOfCallee()
             : nullptr;
}

bool Timeline::canDeleteLoop(uint32_t Id) const {
  const Statement &S = Unit.Statements[Id];
  if (!S.InList || S.Text.empty() || S.IsParallel ||
      !passesOf(*S.Written, Src.context()) ||
      Src.varies().ofText(S.Written->getSourceRange()))
    return false;
  const auto &Loop = *cast<ForStmt>(S.Written);
  // If the bound is a named constant, deleting the loop might leave it unused.
  if (!isa<IntegerLiteral>(
          cast<BinaryOperator>(Loop.getCond())->getRHS()->IgnoreImpCasts()))
    return false;
  if (isa<DeclStmt>(Loop.getInit()))
    return true;
  // Its counter must stay in use, by loops that set it anew.
  const auto Counter =
      std::ranges::find(Unit.Variables, counterSetBy(Loop), &Variable::Decl);
  if (Counter == Unit.Variables.end() || Counter->NamedElsewhere ||
      Counter->KeptForOtherBuilds)
    return false;
  const auto IsInOwn = [&](uint32_t M) {
    return S.During.contains(Unit.Mentions[M].When);
  };
  const auto IsInOtherLoop = [&](uint32_t M) {
    return any_of(Unit.Loops, [&](const source::Loop &Each) {
      const Statement &Other = Unit.Statements[Each.Statement];
      return Other.During.contains(Unit.Mentions[M].When) &&
             !Other.During.contains(S.During) &&
             counterSetBy(*Other.Written) == Counter->Decl;
    });
  };
  return !all_of(Counter->Mentions, IsInOwn) &&
         all_of(Counter->Mentions,
                [&](uint32_t M) { return IsInOwn(M) || IsInOtherLoop(M); });
}

bool Timeline::canPrecede(uint32_t Id) const {
  const Statement &S = Unit.Statements[Id];
  if (S.Text.empty())
    return false;
  if (S.InList)
    return true;
  // The body of an if or a loop can be given braces.
  const RawToken *Before = File.tokenBefore(S.Text.Begin);
  return isa<Expr, ReturnStmt>(S.Written) && Before &&
         Unit.Source.Text.contains(Before->Range) &&
         (!Before->InDirective || Unit.Source.Macro) &&
         (Before->Kind == tok::r_paren || File.text(Before->Range) == "else");
}

bool Timeline::canDeclareBefore(uint32_t Id) const {
  const Statement &S = Unit.Statements[Id];
  if (!S.InList)
    return true;
  // No jump may pass an initialiser, and no declaration may follow a label.
  if (!Unit.Scopes[S.Scope].Braces || Unit.HasLabels)
    return false;
  return !MustDeclareFirst ||
         (Id <= firstAction(S.Scope) && !mayFollowAction(Id));
}

bool Timeline::wouldDeclareBefore(uint32_t Id) const {
  return canDeclareBefore(Id) &&
         (!DeclaresFirst || Id <= firstAction(Unit.Statements[Id].Scope));
}

std::optional<unsigned> Timeline::endOfStatement(uint32_t Id) const {
  const Statement &Loop = Unit.Statements[Id];
  if (!Loop.InList || Loop.Text.empty() || File.hasDirective(Loop.Text))
    return std::nullopt;
  if (File.text(Loop.Text).ends_with("}") ||
      File.text(Loop.Text).ends_with(";"))
    return Loop.Text.End;
  const RawToken *Next = File.tokenFrom(Loop.Text.End);
  return Next && Next->Kind == tok::semi ? std::optional(Next->Range.End)
                                         : std::nullopt;
}

bool Timeline::mayFollowAction(uint32_t Id) const {
  const Scope &Block = Unit.Scopes[Unit.Statements[Id].Scope];
  if (!MustDeclareFirst || isa<DeclStmt>(Unit.Statements[Id].Written))
    return false;
  SourceLocation From = Block.Braces->getLBracLoc();
  for (const uint32_t Each : Block.Statements)
    if (Each < Id && isa<DeclStmt>(Unit.Statements[Each].Written))
      From = Unit.Statements[Each].Written->getEndLoc();
  const TextRange Between{Src.offsetIn(Unit.Source.space(), From).value_or(0),
                          Unit.Statements[Id].Text.Begin};
  return any_of(File.directives().in(Between), [&](const Directive &Line) {
    return Line.Closes && Between.contains(Line.Closes->Group.Begin);
  });
}

} // namespace simdtidy::source
