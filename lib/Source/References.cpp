#include "Source/References.h"
#include "Source/Functions.h"
#include "Source/SettledPreamble.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

MacroReach::MacroReach(FileID File, TextRange Within, Sources &Src) {
  const FileText &Text = Src.textOf(File);
  Macros &Texts = Src.varies().macros();
  DenseMap<const Macros::Definitions *, bool> Pastes;
  for (ArrayRef<RawToken> Rest = Text.tokensIn(Within); !Rest.empty();
       Rest = Rest.drop_front()) {
    const RawToken &Tok = Rest.front();
    const SourceLocation Loc =
        Src.manager().getComposedLoc(File, Tok.Range.Begin);
    const Macros::Definitions *All =
        Tok.Kind == tok::raw_identifier && !Tok.InDirective
            ? Texts.definitionsOf(Text.lexeme(Tok), Loc)
            : nullptr;
    if (!All)
      continue;
    const auto [Known, IsNew] = Pastes.try_emplace(All);
    if (IsNew) {
      const CodeSummary Own = Texts.summarise(Text.lexeme(Tok), Loc);
      Summaries.front().Names.insert_range(Own.Names.keys());
      Known->second = Own.Pastes;
    }
    if (!Known->second)
      continue;
    const auto Use =
        map_to_vector(withArguments(Rest),
                      [&](const RawToken &Each) { return Text.lexeme(Each); });
    CodeSummary &Pasted = Summaries.emplace_back(Texts.summarise(Use, Loc));
    // Another build may give any piece from its command line.
    Pasted.Unknown = any_of(Pasted.Names.keys(), [&](StringRef Piece) {
      const Macros::Definitions *Its = Texts.definitionsOf(Piece, Loc);
      return Its && Its->IsOpen && !Piece.starts_with("__") &&
             !Texts.isDecoration(Piece, Loc);
    });
  }
}

bool MacroReach::mayName(StringRef Name) const {
  return any_of(Summaries,
                [&](const CodeSummary &Each) { return Each.mayName(Name); });
}

namespace {

struct ReferenceFinder : DynamicRecursiveASTVisitor {
  using Table = DenseMap<const Decl *, SmallVector<DeclUse, 2>>;

  ReferenceFinder(Sources &Src, Table &Into) : Src(Src), Into(Into) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *D) override {
    if (!D || (!isa<TranslationUnitDecl>(D) &&
               Src.roleAt(Src.manager().getExpansionLoc(D->getLocation())) !=
                   FileRole::Project))
      return true;
    // The scope may list an instantiation that is reached in another way too.
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function &&
        (isLambdaCallOperator(Function) || !Entered.insert(Function).second))
      return true;
    const SaveAndRestore Outer(
        Within, isa<FunctionDecl>(D) ? cast<FunctionDecl>(D) : Within);
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitCallExpr(CallExpr *Call) override {
    Callees.insert(Call->getCallee()->IgnoreParenImpCasts());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    const ValueDecl *Target = Name->getDecl();
    if (isa<FunctionDecl>(Target) ||
        Target->getDeclContext()->getRedeclContext()->isFileContext())
      Into[Target->getCanonicalDecl()].push_back(
          {Name->getLocation(), Within, Callees.contains(Name)});
    return true;
  }

  Sources &Src;
  Table &Into;
  const FunctionDecl *Within = nullptr;
  DenseSet<const Expr *> Callees;
  DenseSet<const FunctionDecl *> Entered;
};

} // namespace

References::References(Sources &Src)
    : Src(Src), ByMacros(Src.manager().getMainFileID(), {0, ~0U}, Src) {
  ReferenceFinder(Src, ByTarget).TraverseAST(Src.context());
  const FileText &Text = Src.textOf(Src.manager().getMainFileID());
  for (const RawToken &Tok : Text.tokensIn({0, ~0U}))
    if (tok::isStringLiteral(Tok.Kind) &&
        !(Tok.InDirective && Text.lexeme((&Tok)[-1]) == "include"))
      Quoted.insert_range(namesIn(Text.lexeme(Tok)));
}

ArrayRef<DeclUse> References::to(const NamedDecl &D) const {
  const Decl *First = D.getCanonicalDecl();
  const auto [Slot, IsNew] = Ordered.try_emplace(First);
  std::vector<DeclUse> &All = Slot->second;
  if (!IsNew)
    return All;
  if (Src.settled() && First->isFromASTFile())
    for (const SettledPreamble::Use &Each :
         Src.settled()->Uses.lookup(First->getGlobalID()))
      All.push_back({Each.Loc,
                     Each.From.isValid()
                         ? cast<FunctionDecl>(Src.loaded(Each.From))
                         : nullptr,
                     Each.IsCall});
  append_range(All, ByTarget.lookup(First));
  sortByText(All, Src.manager(), std::mem_fn(&DeclUse::Loc));
  return All;
}

void References::settle(SettledPreamble &Into) const {
  for (const auto &[Target, Uses] : ByTarget)
    for (const DeclUse &Each : Uses)
      if (Target->isFromASTFile() && (!Each.From || Each.From->isFromASTFile()))
        Into.Uses[Target->getGlobalID()].push_back(
            {Each.Loc, Each.From ? Each.From->getGlobalID() : GlobalDeclID(),
             Each.IsCall});
}

bool References::mayBeReachedIndirectly(const NamedDecl &D) const {
  IncludeGraph &Graph = Src.varies().includes();
  const auto [Own, Offset] = Graph.placeOf(D.getCanonicalDecl()->getLocation());
  if (!Own || !D.getIdentifier())
    return true;
  const StringRef Name = D.getName();
  const auto IsLater = [&](const Directive *Line) {
    return Line->Range.Begin > Offset;
  };
  // The macros of a file that may not be parsed are not followed.
  const auto MayName = [&](const ProjectFile *File) {
    return File != Own &&
           (File->Text.contains("##") ||
            any_of(namesIn(File->Text), [&](StringRef Lexeme) {
              return Lexeme == Name ||
                     any_of(Graph.about(Lexeme),
                            [&](const IncludeGraph::MacroLine &Each) {
                              return is_contained(Each.second->Tokens, Name) ||
                                     is_contained(Each.second->Tokens, "##");
                            });
            }));
  };
  // In C++ a string has the mangled name: its length, then the name itself.
  const auto Quotes = [&](StringRef Lexeme) {
    return Lexeme == Name ||
           (Lexeme.starts_with("_Z") && Lexeme.contains(Name));
  };
  return ByMacros.mayName(Name) || any_of(Quoted.keys(), Quotes) ||
         any_of(Own->Unresolved, IsLater) ||
         any_of(Own->Includes, [&](const auto &Each) {
           return IsLater(Each.first) &&
                  any_of(Graph.closureOf(*Each.second), MayName);
         });
}

bool References::areAllSeen(const NamedDecl &D) const {
  const SourceManager &SM = Src.manager();
  if (Src.isHeader(SM.getFileID(SM.getExpansionLoc(D.getLocation()))) ||
      mayBeReachedIndirectly(D))
    return false;
  DenseSet<SourceLocation> Seen;
  for (const Decl *Each : D.redecls())
    Seen.insert(SM.getSpellingLoc(Each->getLocation()));
  for (const DeclUse &Each : to(D))
    Seen.insert(SM.getSpellingLoc(Each.Loc));
  return all_of(Src.textOf(SM.getMainFileID()).mentionsOf(D.getName()),
                [&](unsigned Offset) {
                  return Seen.contains(
                      SM.getComposedLoc(SM.getMainFileID(), Offset));
                });
}

} // namespace simdtidy::source
