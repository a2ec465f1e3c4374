#include "Source/Functions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include <set>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

struct FunctionFinder : DynamicRecursiveASTVisitor {
  explicit FunctionFinder(Sources &Src) : Src(Src) {
    ShouldVisitTemplateInstantiations = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool isProjects(SourceLocation Loc) {
    return Src.roleAt(Src.manager().getExpansionLoc(Loc)) == FileRole::Project;
  }
  bool TraverseDecl(Decl *D) override {
    if (D && !isa<TranslationUnitDecl>(D) && !isProjects(D->getLocation()))
      return true;
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
        Function && Function->isDependentContext())
      return true;
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitFunctionDecl(FunctionDecl *Function) override {
    add(*Function);
    return true;
  }
  bool VisitLambdaExpr(LambdaExpr *Lambda) override {
    if (const FunctionTemplateDecl *Generic =
            Lambda->getDependentCallOperator())
      for (const FunctionDecl *Each : Generic->specializations())
        add(*Each);
    else
      add(*Lambda->getCallOperator());
    return true;
  }

  void add(ArrayRef<GlobalDeclID> Numbers) {
    for (const GlobalDeclID Id : Numbers)
      add(*cast<FunctionDecl>(Src.loaded(Id)));
  }
  void add(const FunctionDecl &Function) {
    const Stmt *Body =
        Function.doesThisDeclarationHaveABody() ? Function.getBody() : nullptr;
    if (!Body || Function.isDependentContext() || Function.isInvalidDecl() ||
        Function.isDefaulted() || !isProjects(Body->getBeginLoc()))
      return;
    Found.insert(&Function);
  }

  Sources &Src;
  SetVector<const FunctionDecl *> Found;
};

} // namespace

std::vector<const FunctionDecl *> projectFunctions(Sources &Src) {
  FunctionFinder Finder(Src);
  Finder.TraverseAST(Src.context());
  if (const SettledPreamble *Start = Src.settled()) {
    Finder.add(Start->Open);
    std::set<BodyPlace> Places;
    const auto Wanted = Finder.Found.takeVector();
    for (const FunctionDecl *Each : Wanted)
      Places.insert(placeOfBody(*Each));
    // The preamble's own instantiations come first, as they do without it.
    for (const BodyPlace &Place : Places)
      if (const auto Same = Start->ByText.find(Place);
          Same != Start->ByText.end())
        Finder.add(Same->second);
    Finder.Found.insert_range(Wanted);
  }
  std::vector All(Finder.Found.begin(), Finder.Found.end());
  sortByText(All, Src.manager(), [](const FunctionDecl *Each) {
    return Each->getBody()->getBeginLoc();
  });
  return All;
}

BodyPlace placeOfBody(const FunctionDecl &Function) {
  const SourceManager &SM = Function.getASTContext().getSourceManager();
  const auto [File, Offset] =
      SM.getDecomposedExpansionLoc(Function.getBody()->getBeginLoc());
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return {Entry ? Entry->getUniqueID() : sys::fs::UniqueID(0, 0), Offset};
}

} // namespace simdtidy::source
