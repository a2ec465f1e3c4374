#include "Ceiling/Arms.h"
#include "Catalog/Names.h"
#include "Ceiling/Hint.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy {
namespace {

bool contains(const Stmt *S, function_ref<bool(const Stmt &)> Test) {
  SmallVector<const Stmt *> Pending{S};
  while (!Pending.empty())
    if (const Stmt *Next = Pending.pop_back_val()) {
      if (Test(*Next))
        return true;
      append_range(Pending, Next->children());
    }
  return false;
}

/// The local variable that stands for its initialiser, as in `fast = detect()`.
const Expr *initialiserOf(const Stmt &S) {
  const auto *Ref = dyn_cast<DeclRefExpr>(&S);
  const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
  return Var && Var->isLocalVarDecl() ? Var->getInit() : nullptr;
}

/// Whether the value may change from one call of the function to the next.
bool dependsOnData(const Expr &Test) {
  return contains(&Test, [](const Stmt &S) {
    const auto *Ref = dyn_cast<DeclRefExpr>(&S);
    const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
    const Expr *Init = initialiserOf(S);
    const auto NamesLocal = [](const Stmt &Part) {
      const auto *Inner = dyn_cast<DeclRefExpr>(&Part);
      return isa<CXXThisExpr>(Part) ||
             (Inner &&
              Inner->getDecl()->getDeclContext()->isFunctionOrMethod());
    };
    // A variable that starts as a literal and may change is taken for a
    // counter.
    return isa<CXXThisExpr>(S) ||
           (Var && Var->hasLocalStorage() &&
            (!Init || contains(Init, NamesLocal) ||
             (!Var->getType().isConstQualified() &&
              isa<IntegerLiteral>(Init->IgnoreParenImpCasts()))));
  });
}

/// Whether the condition may be a check of the CPU. A test of a flag or a
/// constant may be. A test of sizes or data is not.
bool mayTestCpu(const Expr &Test) {
  const Expr *Bare = Test.IgnoreParenImpCasts();
  if (const auto *Not = dyn_cast<UnaryOperator>(Bare);
      Not && Not->getOpcode() == UO_LNot)
    return mayTestCpu(*Not->getSubExpr());
  if (const auto *Both = dyn_cast<BinaryOperator>(Bare);
      Both && Both->isLogicalOp())
    return mayTestCpu(*Both->getLHS()) || mayTestCpu(*Both->getRHS());
  return !dependsOnData(*Bare) || (isa<DeclRefExpr, MemberExpr>(Bare) &&
                                   !Bare->getType()->isPointerType());
}

class ArmFinder {
public:
  ArmFinder(Sources &Src, FileID File) : Found{File}, Src(Src) {}
  void walk(const Stmt *S, unsigned EndOfList);

  CpuChoices Found;

private:
  TextRange textOf(const Stmt &S) const;
  SmallVector<StringRef> lexemesOf(const Stmt &S) const;
  void addTest(const Expr *Test, const Stmt *Then, TextRange Else,
               bool MustNameCpu = false);
  void addSwitch(const SwitchStmt &S);
  bool namesCpu(const Expr &Test);

  Sources &Src;
};

} // namespace

TextRange ArmFinder::textOf(const Stmt &S) const {
  const auto Begin = Src.offsetIn(Found.File, S.getBeginLoc());
  const auto Last = Src.offsetIn(Found.File, S.getEndLoc());
  const auto End = Src.offsetIn(
      Found.File, Src.manager().getExpansionRange(S.getEndLoc()).getEnd());
  return Begin && Last && End ? TextRange{*Begin, std::max(*Last, *End) + 1}
                              : TextRange();
}

SmallVector<StringRef> ArmFinder::lexemesOf(const Stmt &S) const {
  const FileText &Text = Src.textOf(Found.File);
  SmallVector<StringRef> Lexemes;
  for (const RawToken &Tok : Text.tokensIn(textOf(S)))
    if (const StringRef Lexeme = Text.lexeme(Tok).trim('"'); !Lexeme.empty())
      Lexemes.push_back(Lexeme);
  return Lexemes;
}

bool ArmFinder::namesCpu(const Expr &Test) {
  const auto HasLexeme = [&](const Stmt &S) {
    return any_of(lexemesOf(S), [&](StringRef Lexeme) {
      const Hint Says = hintOfCondition(Lexeme, true);
      const bool IsExplicit =
          !isIntrinsicName(Lexeme) &&
          (Says.Named || Says.Permitted != ExtensionSet::all() ||
           Lexeme.starts_with("__builtin_cpu"));
      // In codecs, "sse" is a sum of squared errors.
      if (IsExplicit && Says.Named == ExtensionSet{Extension::SSE})
        return false;
      Found.AreExplicit |= IsExplicit;
      return IsExplicit ||
             any_of(ArrayRef<StringRef>{"cpu", "simd", "feature", "caps"},
                    [&](StringRef Part) {
                      return Lexeme.contains_insensitive(Part);
                    });
    });
  };
  return HasLexeme(Test) || contains(&Test, [&](const Stmt &S) {
           return initialiserOf(S) && HasLexeme(*initialiserOf(S));
         });
}

void ArmFinder::addTest(const Expr *Test, const Stmt *Then, TextRange Else,
                        bool MustNameCpu) {
  if (!Test || !Then ||
      (!namesCpu(*Test) && (MustNameCpu || !mayTestCpu(*Test))))
    return;
  const SmallVector<StringRef> Lexemes = lexemesOf(*Test);
  Found.Arms.push_back(
      {textOf(*Then), hintOfCondition(Lexemes, true).Promised});
  Found.Arms.push_back({Else, hintOfCondition(Lexemes, false).Promised});
}

void ArmFinder::addSwitch(const SwitchStmt &S) {
  bool NamesCpu = namesCpu(*S.getCond());
  std::vector<Arm> Cases;
  unsigned End = textOf(S).End;
  // The list starts with the last.
  for (const SwitchCase *Each = S.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Each);
    NamesCpu |= Case && namesCpu(*Case->getLHS());
    Cases.push_back({{textOf(*Each).Begin, End}});
    End = Cases.back().Text.Begin;
  }
  if (NamesCpu || !dependsOnData(*S.getCond()))
    append_range(Found.Arms, Cases);
}

void ArmFinder::walk(const Stmt *S, unsigned EndOfList) {
  if (!S)
    return;
  const auto TextOr = [&](const Stmt *Part) {
    return Part ? textOf(*Part) : TextRange();
  };
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    // If an arm jumps away, the code after the if is in effect its else.
    const auto Leaves = [](const Stmt *Part) {
      return contains(
          Part,
          IsaPred<ReturnStmt, GotoStmt, BreakStmt, ContinueStmt, CXXThrowExpr>);
    };
    const size_t Before = Found.Arms.size();
    addTest(If->getCond(), If->getThen(), TextOr(If->getElse()));
    if (Found.Arms.size() > Before &&
        (Leaves(If->getThen()) || Leaves(If->getElse())))
      Found.Arms.push_back(
          {{textOf(*If).End, EndOfList},
           If->getElse() ? ExtensionSet() : Found.Arms.back().Promised});
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(S)) {
    addTest(Choice->getCond(), Choice->getTrueExpr(),
            TextOr(Choice->getFalseExpr()));
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    addTest(While->getCond(), While->getBody(), {}, true);
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    addTest(For->getCond(), For->getBody(), {}, true);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    addSwitch(*Switch);
  } else if (isa<CompoundStmt>(S)) {
    EndOfList = textOf(*S).End;
  }
  for (const Stmt *Child : S->children())
    walk(Child, EndOfList);
}

CpuChoices findArms(const FunctionDecl &Function, Sources &Src) {
  // An instantiation lacks the arms that it discards.
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  const Stmt *Body =
      Pattern && Pattern->getBody() ? Pattern->getBody() : Function.getBody();
  const SourceManager &SM = Src.manager();
  ArmFinder Finder(Src, SM.getFileID(SM.getExpansionLoc(Body->getBeginLoc())));
  Finder.walk(Body, 0);
  return std::move(Finder.Found);
}

} // namespace simdtidy
