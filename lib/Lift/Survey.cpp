#include "Lift/Survey.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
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
      Variables.insert(D->getName());
    return see(D->getLocation());
  }
  bool VisitStmt(const Stmt *S) override {
    if (isa<BreakStmt, ContinueStmt, GotoStmt, ReturnStmt, SwitchCase>(S))
      see(S->getBeginLoc());
    return true;
  }

  const Unit &Source;
  const SourceManager &SM;
  Survey &Into;
  DenseSet<unsigned> Offsets;
  StringSet<> Variables;
};

/// Turns the tokens that the AST does not account for into hazards.
struct HazardFinder {
  void addConditionals();
  void addUnseen(const RawToken &Tok);
  void addName(StringRef Name, unsigned Offset, unsigned Depth);
  void add(Hazard::Kind Is, StringRef Name, unsigned Offset);

  const Unit &Source;
  Sources &Src;
  const FileText &Text;
  const SeenTokens &Seen;
  Survey &Into;
};

} // namespace

void HazardFinder::addConditionals() {
  for (const Conditional &Group : Text.conditionalsIn(Source.Text)) {
    for (const unsigned Offset : Group.Directives)
      Into.Hazards.push_back(
          {Offset, Offset == Group.range().Begin ? Hazard::Enter
                   : Offset == Group.range().End ? Hazard::Leave
                                                 : Hazard::Switch});
    int Depth = 0;
    for (const RawToken &Tok : Text.tokensIn(Group.range()))
      Depth += (Tok.Kind == tok::l_brace) - (Tok.Kind == tok::r_brace);
    Into.Unbalanced |= Depth != 0 || !Source.Text.contains(Group.range());
  }
  for (const Conditional *Group : Text.around(Source.Text.Begin))
    Into.Unbalanced |=
        !Group->branchAt(Source.Text.Begin).contains(Source.Text);
}

/// A branch of an #if starts from what held before the whole group, and what it
/// writes matters only after the group.
void HazardFinder::add(Hazard::Kind Is, StringRef Name, unsigned Offset) {
  unsigned Last = Offset;
  for (const Conditional *Group : Text.around(Offset)) {
    if (!Source.Text.contains(Group->range()))
      break;
    Into.Hazards.push_back({Group->range().Begin,
                            Is == Hazard::Writes ? Hazard::Reads : Is, Name});
    if (Last == Offset)
      Last = Group->range().End;
  }
  Into.Hazards.push_back({Last, Is, Name});
}

void HazardFinder::addName(StringRef Name, unsigned Offset, unsigned Depth) {
  if (Name == "break" || Name == "continue" || Name == "goto")
    return add(Hazard::Jumps, {}, Offset);
  if (Name == "case" || Name == "default")
    return add(Hazard::Labelled, {}, Offset);
  if (Seen.Variables.contains(Name))
    return add(Hazard::Writes, Name, Offset);
  // A macro that only another configuration expands may name a variable.
  if (Depth == 0)
    return;
  const MacroInfo *Macro =
      Src.macroAt(Name, Src.manager().getComposedLoc(Source.File, Offset));
  if (!Macro || Src.roleAt(Macro->getDefinitionLoc()) != FileRole::Project)
    return;
  for (const Token &Tok : Macro->tokens())
    if (const IdentifierInfo *Inner = Tok.getIdentifierInfo())
      if (Macro->getParameterNum(Inner) < 0 && Inner->getName() != Name)
        addName(Inner->getName(), Offset, Depth - 1);
}

void HazardFinder::addUnseen(const RawToken &Tok) {
  const unsigned Offset = Tok.Range.Begin;
  const RawToken *Before = Text.tokenBefore(Offset);
  if (Before &&
      is_contained({tok::period, tok::arrow, tok::coloncolon}, Before->Kind))
    return;
  const auto Groups = Text.around(Offset);
  const bool Conditional =
      !Groups.empty() && Source.Text.contains(Groups.front()->range());
  const RawToken *After = Text.tokenFrom(Tok.Range.End);
  if (Conditional && Before && After && After->Kind == tok::colon &&
      (Before->InDirective ||
       is_contained({tok::semi, tok::l_brace, tok::r_brace}, Before->Kind)))
    add(Hazard::Labelled, {}, Offset);
  addName(Text.text(Tok.Range), Offset, Conditional ? 3 : 0);
}

static void findDependent(const Stmt &S, DenseSet<SourceRange> &Dependent) {
  if (const auto *E = dyn_cast<Expr>(&S); E && E->isInstantiationDependent())
    Dependent.insert(E->getSourceRange());
  for (const Stmt *Child : S.children())
    if (Child)
      findDependent(*Child, Dependent);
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

Survey::Survey(const Unit &Source, Sources &Src) {
  SeenTokens Seen(Source, Src.manager(), *this);
  for (const Stmt *S : Source.Body)
    Seen.TraverseStmt(S);
  if (Source.isWholeFunction())
    for (const ParmVarDecl *Parameter : Source.Function->parameters())
      Seen.VisitNamedDecl(Parameter);

  const FileText &Text = Src.textOf(Source.File);
  HazardFinder Finder{Source, Src, Text, Seen, *this};
  Finder.addConditionals();
  for (const RawToken &Tok : Text.tokensIn(Source.Text))
    if (Tok.Kind == tok::raw_identifier &&
        !Seen.Offsets.contains(Tok.Range.Begin))
      Finder.addUnseen(Tok);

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

bool Survey::isDependent(const Expr &E) const {
  return !Dependent.empty() && Dependent.contains(E.getSourceRange());
}

} // namespace simdtidy::source
