#include "Source/Functions.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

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
    // A body that is not looked at is not read from the preamble.
    if (const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
        Function &&
        (Function->isDependentContext() || Src.isSettled(*Function)))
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
  return {Finder.Found.begin(), Finder.Found.end()};
}

} // namespace simdtidy::source
