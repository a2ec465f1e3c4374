#include "Lift/Syntax/Survey.h"
#include "Source/Variation.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// Finds the tokens that the AST accounts for.
struct SeenTokens : ConstDynamicRecursiveASTVisitor {
  SeenTokens(const Unit &Source, const SourceManager &SM, Survey &Into)
      : Source(Source), SM(SM), Into(Into) {}

  bool see(SourceLocation Loc) {
    const auto [File, Offset] = SM.getDecomposedSpellingLoc(Loc);
    if (File == Source.File)
      Offsets.insert(Offset);
    return true;
  }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    if (const auto *Var = dyn_cast<VarDecl>(E->getDecl()))
      Into.References[Var].insert(SM.getSpellingLoc(E->getLocation()));
    return see(E->getLocation());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return see(E->getMemberLoc());
  }
  bool VisitNamedDecl(const NamedDecl *D) override {
    if (isa<VarDecl>(D) && D->getIdentifier())
      Variables[D->getName()].push_back(D->getLocation());
    return see(D->getLocation());
  }
  bool VisitStmt(const Stmt *S) override {
    if (HasDirectives && S->getBeginLoc().isMacroID())
      Expanded.insert(SM.getFileLoc(S->getBeginLoc()));
    if (isa<BreakStmt, ContinueStmt, GotoStmt, ReturnStmt, SwitchCase>(S))
      see(S->getBeginLoc());
    return true;
  }

  const Unit &Source;
  const SourceManager &SM;
  Survey &Into;
  bool HasDirectives = false;
  DenseSet<unsigned> Offsets;
  /// The uses of macros that became code, if the unit has directives.
  DenseSet<SourceLocation> Expanded;
  /// Where each is declared.
  StringMap<SmallVector<SourceLocation, 1>> Variables;
};

/// Finds what each varying macro became in this build.
struct VaryingFinder : ConstDynamicRecursiveASTVisitor {
  VaryingFinder(const Unit &Source, Sources &Src, Survey &Into)
      : Source(Source), Src(Src), Into(Into) {}

  VaryingUse *useAt(SourceLocation Loc) const {
    const std::optional<unsigned> Offset = Src.offsetIn(Source.space(), Loc);
    const VaryingUse *Use = Offset ? Into.varyingAt(*Offset) : nullptr;
    return Use ? &Into.Varying[Use - Into.Varying.data()] : nullptr;
  }
  bool dataTraverseStmtPre(const Stmt *S) override {
    VaryingUse *Use = useAt(S->getBeginLoc());
    if (!Use || Use != useAt(S->getEndLoc()))
      return true;
    const auto *E = dyn_cast<Expr>(S);
    // The use is keyed without the implicit conversions around it, which the
    // walk may handle separately.
    if (E)
      Into.VaryingExpressions[E->IgnoreImplicit()] = Use;
    Use->Is = E && Seen.insert(Use).second ? E->IgnoreImplicit() : nullptr;
    Seen.insert(Use);
    return false;
  }
  bool VisitTypeLoc(TypeLoc Written) override {
    if (VaryingUse *Use = useAt(Written.getBeginLoc()))
      Use->IsType = !Use->MustStay;
    return true;
  }

  const Unit &Source;
  Sources &Src;
  Survey &Into;
  SmallPtrSet<const VaryingUse *, 8> Seen;
};

/// Turns the tokens that the AST does not account for into hazards.
struct HazardFinder {
  void addDirective(const Directive &Line);
  void addGroup(const Branch &First);
  /// Gives the number of tokens that the use of the macro takes.
  size_t addMacro(ArrayRef<RawToken> Rest);
  bool mayNameVariable(StringRef Name, unsigned Offset) const;
  void addUnseen(ArrayRef<RawToken> Rest);
  void addSummary(const CodeSummary &May, unsigned Offset, Hazard::Kind Access);
  void add(Hazard::Kind Is, StringRef Name, unsigned Offset);
  CodeSummary summarise(ArrayRef<RawToken> Tokens) const;
  bool isConditional(unsigned Offset) const;
  bool isLeftOut(unsigned Offset) const;

  const Unit &Source;
  Sources &Src;
  const FileText &Text;
  const SeenTokens &Seen;
  Survey &Into;
  /// What code that this build leaves out may declare.
  StringSet<> Redeclared{};
};

} // namespace

bool HazardFinder::isConditional(unsigned Offset) const {
  const Branch *In = Text.directives().branchAt(Offset);
  return In && Source.Text.contains(In->Group);
}

/// Whether the branch around the offset gives this build no code.
bool HazardFinder::isLeftOut(unsigned Offset) const {
  return none_of(Text.tokensIn(Text.directives().branchAt(Offset)->Range),
                 [&](const RawToken &Tok) {
                   return Seen.Offsets.contains(Tok.Range.Begin) ||
                          Seen.Expanded.contains(
                              Source.locationOf(Tok.Range.Begin, Src));
                 });
}

void HazardFinder::addGroup(const Branch &First) {
  Into.Unbalanced |= !Source.Text.contains(First.Group);
  Into.Hazards.push_back({First.Group.End, Hazard::Leave});
  for (const Branch *Each = &First; Each; Each = Each->Next) {
    Into.Hazards.push_back(
        {Each->Range.Begin, Each->Previous ? Hazard::Switch : Hazard::Enter});
    int Depth = 0;
    for (const RawToken &Tok : Text.tokensIn(Each->Range)) {
      if (!Tok.InDirective)
        Depth += (Tok.Kind == tok::l_brace) - (Tok.Kind == tok::r_brace);
      Into.Unbalanced |= Depth < 0;
    }
    Into.Unbalanced |= Depth != 0;
  }
}

/// Those that only steer the optimiser or the diagnostics.
static bool isHarmlessPragma(ArrayRef<StringRef> Lexemes) {
  return Lexemes.empty() ||
         (is_contained({"GCC", "clang", "unroll", "nounroll", "ivdep", "vector",
                        "novector", "loop", "loop_count", "message", "warning",
                        "prefast", "region", "endregion", "mark", "push_macro",
                        "pop_macro"},
                       Lexemes[0]) &&
          !is_contained(Lexemes, "fp"));
}

void HazardFinder::addDirective(const Directive &Line) {
  const unsigned Offset = Line.Range.Begin;
  if (Line.Keyword.starts_with("if") && Line.In &&
      Line.In->Range.Begin == Offset)
    addGroup(*Line.In);
  else if (Line.isInclude())
    add(Hazard::Labelled, {}, Offset);
  else if (Line.Keyword == "pragma" && !isHarmlessPragma(Line.Tokens))
    add(Hazard::Writes, {}, Offset);
}

/// A branch of an #if starts from what held before the whole group, and what it
/// writes matters only after the group.
void HazardFinder::add(Hazard::Kind Is, StringRef Name, unsigned Offset) {
  unsigned Last = Offset;
  for (const Branch *In = Text.directives().branchAt(Offset);
       In && Source.Text.contains(In->Group); In = In->Parent) {
    Into.Hazards.push_back(
        {In->Group.Begin, Is == Hazard::Writes ? Hazard::Reads : Is, Name});
    if (Last == Offset && (Is != Hazard::Writes || !Name.empty()))
      Last = In->Group.End;
  }
  // A jump in a branch that this build leaves out cannot observe what the other
  // branches compute.
  if (Is == Hazard::Jumps && Last != Offset && isLeftOut(Offset))
    return;
  Into.Hazards.push_back({Last, Is, Name});
  // This build may have the branch too.
  if (Last != Offset && Into.varyingAt(Offset))
    Into.Hazards.push_back({Offset, Is, Name});
}

CodeSummary HazardFinder::summarise(ArrayRef<RawToken> Tokens) const {
  Lexemes Code;
  for (const RawToken &Tok : Tokens)
    Code.push_back(Text.lexeme(Tok));
  // Whether it is a statement of its own shows at its ends.
  const RawToken *Before = Text.tokenBefore(Tokens.front().Range.Begin);
  const RawToken *After = Text.tokenFrom(Tokens.back().Range.End);
  if (Before && !Before->InDirective &&
      !is_contained({tok::semi, tok::l_brace, tok::r_brace, tok::r_paren},
                    Before->Kind))
    Code.insert(Code.begin(), ",");
  if (After && After->Kind == tok::semi)
    Code.emplace_back(";");
  return Src.varies().macros().summarise(
      Code, Source.locationOf(Tokens.front().Range.Begin, Src));
}

/// Access is what it does to the variables that it names.
void HazardFinder::addSummary(const CodeSummary &May, unsigned Offset,
                              Hazard::Kind Access) {
  if (May.Unknown || May.HasLabel)
    add(Hazard::Labelled, {}, Offset);
  if (May.Jumps)
    add(Hazard::Jumps, {}, Offset);
  if (May.Writes)
    add(Hazard::Writes, {}, Offset);
  for (const StringRef Name : May.Pastes ? to_vector(Seen.Variables.keys())
                                         : to_vector(May.Names.keys()))
    if (mayNameVariable(Name, Offset) && May.mayName(Name))
      add(Access, Src.preprocessor().getIdentifierInfo(Name)->getName(),
          Offset);
}

size_t HazardFinder::addMacro(ArrayRef<RawToken> Rest) {
  const StringRef Name = Text.lexeme(Rest.front());
  const unsigned Offset = Rest.front().Range.Begin;
  const SourceLocation Loc = Source.locationOf(Offset, Src);
  const Macros::Definitions *All =
      Src.varies().macros().definitionsOf(Name, Loc);
  if (!All && Name != "_Pragma")
    return 0;
  const ArrayRef<RawToken> Use = withArguments(Rest);
  // A directive may be made of a macro's arguments.
  if (!(All && Src.varies().ofMacro(Name, Loc)) &&
      none_of(Use, [&](const RawToken &Tok) {
        return Text.lexeme(Tok) == "omp" ||
               Text.lexeme(Tok).starts_with("\"omp");
      }))
    return 0;
  const bool HasArguments =
      !All || any_of(All->Texts, std::mem_fn(&MacroText::HasParameters));
  const ArrayRef<RawToken> Own = HasArguments ? Use : Rest.take_front();
  const CodeSummary May = summarise(Own);
  const RawToken *Before = Text.tokenBefore(Offset);
  const RawToken *After = Text.tokenFrom(Own.back().Range.End);
  VaryingUse &New =
      Into.Varying.emplace_back(VaryingUse{{Offset, Own.back().Range.End}});
  New.IsDelimited =
      Before && After &&
      is_contained({tok::l_paren, tok::comma, tok::equal}, Before->Kind) &&
      is_contained({tok::r_paren, tok::comma, tok::semi}, After->Kind);
  New.MustStay = May.Writes || May.Jumps || May.Unknown || May.MayRead ||
                 any_of(May.Names.keys(), [&](StringRef Lexeme) {
                   return Seen.Variables.contains(Lexeme);
                 });
  if (New.MustStay)
    add(Hazard::Reads, {}, Offset);
  // It may stand for a variable that the code around it changes.
  const bool MayBeTarget =
      !HasArguments || (Before && Before->Kind == tok::amp) ||
      (After && (isAssignment(Text.lexeme(*After)) ||
                 is_contained({tok::l_square, tok::period}, After->Kind)));
  addSummary(May, Offset,
             May.Writes || May.isParallel() || MayBeTarget ? Hazard::Writes
                                                           : Hazard::Reads);
  return Own.size();
}

/// No build has both a branch of an #if and a variable of another of its
/// branches.
bool HazardFinder::mayNameVariable(StringRef Name, unsigned Offset) const {
  return any_of(Seen.Variables.lookup(Name), [&](SourceLocation Declared) {
    const std::optional<unsigned> At = Src.offsetIn(Source.space(), Declared);
    for (const Branch *Own = At ? Text.directives().branchAt(*At) : nullptr;
         Own; Own = Own->Parent)
      if (Own->Group.contains(Offset) && !Own->Range.contains(Offset))
        return false;
    return true;
  });
}

/// For `&name`, `T &other = name` and `other = name`.
static std::optional<Hazard::Kind> aliasMadeBy(ArrayRef<RawToken> Rest,
                                               const FileText &Text) {
  const auto KindBefore = [&](unsigned Count) {
    const RawToken *Tok = &Rest.front();
    while (Tok && Count-- > 0)
      Tok = Text.tokenBefore(Tok->Range.Begin);
    return Tok ? Tok->Kind : tok::unknown;
  };
  if (KindBefore(1) == tok::amp ||
      (KindBefore(1) == tok::equal && KindBefore(3) == tok::amp))
    return Hazard::Points;
  if (KindBefore(1) == tok::equal && Rest.size() > 1 &&
      Rest[1].Kind != tok::l_square)
    return Hazard::Copies;
  return std::nullopt;
}

void HazardFinder::addUnseen(ArrayRef<RawToken> Rest) {
  const unsigned Offset = Rest.front().Range.Begin;
  const StringRef Name = Text.lexeme(Rest.front());
  const RawToken *Before = Text.tokenBefore(Offset);
  if (Before &&
      is_contained({tok::period, tok::arrow, tok::coloncolon}, Before->Kind))
    return;
  if (mayNameVariable(Name, Offset)) {
    if (const std::optional<Hazard::Kind> Keeps = aliasMadeBy(Rest, Text))
      Into.Hazards.push_back({Offset, *Keeps, Name});
    return add(Hazard::Writes, Name, Offset);
  }
  if (is_contained({"break", "continue", "goto", "return"}, Name))
    return add(Hazard::Jumps, {}, Offset);
  if (Name == "case" || (Name == "default" && !Rest.front().InDirective))
    return add(Hazard::Labelled, {}, Offset);
  if (!isConditional(Offset) || (Rest.front().InDirective && !Source.Macro))
    return;
  if (binary_search(Text.directives().declarationsOf(Name), Offset))
    Redeclared.insert(Name);
  // If this build expands the macro, the walk sees all that it does.
  const SourceLocation Loc = Source.locationOf(Offset, Src);
  if (Seen.Expanded.contains(Loc))
    return;
  const bool IsLabel =
      Rest.size() > 1 && Rest[1].Kind == tok::colon && Before &&
      (Before->InDirective ||
       is_contained({tok::semi, tok::l_brace, tok::r_brace}, Before->Kind));
  CodeSummary May = summarise(
      Rest.take_front(Rest.size() > 1 && Rest[1].Kind == tok::l_paren ? 2 : 1));
  May.HasLabel |= IsLabel;
  // Writes need no record here, because memory is forgotten at the #endif
  // anyway.
  May.Writes = false;
  addSummary(May, Offset, Hazard::Writes);
}

static void findDependent(const Stmt &S, DenseSet<SourceRange> &Dependent) {
  if (const auto *E = dyn_cast<Expr>(&S); E && E->isInstantiationDependent())
    Dependent.insert(E->getSourceRange());
  for (const Stmt *Child : S.children())
    if (Child)
      findDependent(*Child, Dependent);
}

/// Finds the names that another build may declare anew, and their calls.
static void findRedeclared(const Stmt &S, const StringSet<> &Names,
                           DenseSet<SourceRange> &Dependent) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  if (const auto *Ref = dyn_cast<DeclRefExpr>(
          Call ? Call->getCallee()->IgnoreParenImpCasts() : &S);
      Ref && Ref->getDecl()->getIdentifier() &&
      Names.contains(Ref->getDecl()->getName()))
    Dependent.insert(S.getSourceRange());
  for (const Stmt *Child : S.children())
    if (Child)
      findRedeclared(*Child, Names, Dependent);
}

/// Another instantiation may take the other branch of an `if constexpr`, whose
/// tokens are unseen, and that may write memory.
static void addDiscarded(const Unit &Source, const FileText &Text,
                         std::vector<Hazard> &Hazards) {
  for (const RawToken &Tok : Text.tokensIn(Source.Text))
    if (Text.text(Tok.Range) == "constexpr" &&
        Text.text((&Tok)[-1].Range) == "if")
      Hazards.push_back({Tok.Range.Begin, Hazard::Writes});
}

Survey::Survey(const Unit &Source, Sources &Src) : Template(Source, Src) {
  const FileText &Text = Src.textOf(Source.File);
  SeenTokens Seen(Source, Src.manager(), *this);
  Seen.HasDirectives = Text.hasDirective(Source.Text);
  for (const Stmt *S : Source.Body)
    Seen.TraverseStmt(S);
  if (Source.isWholeFunction())
    for (const ParmVarDecl *Parameter : Source.Function->parameters())
      Seen.VisitNamedDecl(Parameter);

  HazardFinder Finder{Source, Src, Text, Seen, *this};
  for (const Directive &Line : Text.directives().in(Source.Text))
    Finder.addDirective(Line);
  const Branch *Around = Text.directives().branchAt(Source.Text.Begin);
  Unbalanced |= Around && !Around->Range.contains(Source.Text);

  const auto IsParameter = [&](const RawToken &Tok) {
    return Source.Macro &&
           any_of(Source.Macro->Macro->params(), [&](const IdentifierInfo *P) {
             return P->getName() == Text.lexeme(Tok);
           });
  };
  unsigned EndOfMacro = 0;
  for (ArrayRef<RawToken> Rest = Text.tokensIn(Source.Text); !Rest.empty();
       Rest = Rest.drop_front()) {
    const RawToken &Tok = Rest.front();
    if (Tok.Kind != tok::raw_identifier)
      continue;
    const bool InDirective = Tok.InDirective && !Source.Macro;
    if (!InDirective && Tok.Range.Begin >= EndOfMacro && !IsParameter(Tok))
      if (const size_t Length = Finder.addMacro(Rest))
        EndOfMacro = Rest[Length - 1].Range.End;
    if (Tok.Range.Begin >= EndOfMacro &&
        (InDirective || !Seen.Offsets.contains(Tok.Range.Begin)))
      Finder.addUnseen(Rest);
  }
  VaryingFinder Expansions(Source, Src, *this);
  for (const Stmt *S : Varying.empty() ? ArrayRef<const Stmt *>() : Source.Body)
    Expansions.TraverseStmt(S);
  if (!Finder.Redeclared.empty())
    for (const Stmt *S : Source.Body)
      findRedeclared(*S, Finder.Redeclared, Dependent);

  if (const FunctionDecl *Pattern =
          Source.Function->getTemplateInstantiationPattern())
    if (const Stmt *Body = Pattern->getBody()) {
      findDependent(*Body, Dependent);
      addDiscarded(Source, Text, Hazards);
    }
  sort(Hazards, [](const Hazard &A, const Hazard &B) {
    return std::tie(A.Offset, A.Is, A.Name) < std::tie(B.Offset, B.Is, B.Name);
  });
}

static unsigned startOf(const VaryingUse &Use) { return Use.Text.Begin; }

const VaryingUse *Survey::varyingAt(unsigned Offset) const {
  const ArrayRef<VaryingUse> Before =
      startingIn(Varying, {0, Offset + 1}, startOf);
  return !Before.empty() && Before.back().Text.contains(Offset) ? &Before.back()
                                                                : nullptr;
}

bool Survey::obscures(TextRange Range) const {
  const auto Obscures = [](const VaryingUse &Use) {
    return !Use.Is && !Use.IsType;
  };
  const VaryingUse *First = varyingAt(Range.Begin);
  return (First && Obscures(*First)) ||
         any_of(startingIn(Varying, Range, startOf), Obscures);
}

bool Survey::isDependent(const Expr &E) const {
  return !Dependent.empty() && Dependent.contains(E.getSourceRange());
}

} // namespace simdtidy::source
