#include "LastCheck/TouchedCode.h"
#include "Source/NamedDecls.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetOperations.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

namespace {

/// Finds the definitions outside the system's headers.
class DefinitionFinder : public DynamicRecursiveASTVisitor {
public:
  DefinitionFinder(ASTContext &Context, const EditWatcher &Edits)
      : SM(Context.getSourceManager()), Edits(Edits) {
    ShouldVisitTemplateInstantiations = true;
    ShouldWalkTypesOfTypeLocs = false;
    TraverseAST(Context);
  }

  SetVector<const FunctionDecl *> Functions;
  SetVector<const VarDecl *> Variables;

private:
  bool TraverseDecl(Decl *D) override {
    if (!D || (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) &&
               !Edits.Inactive.contains(
                   SM.getFileID(SM.getExpansionLoc(D->getLocation())))))
      return true;
    if (const auto *Variable = dyn_cast<VarDecl>(D);
        Variable && Variable->isFileVarDecl() && Variable->hasInit() &&
        !Variable->isTemplated())
      Variables.insert(Variable);
    // A function's body matters here only for the lambdas and classes in it.
    if (const auto *Function = dyn_cast<FunctionDecl>(D);
        Function &&
        (!add(*Function) || Edits.fixesIn(textOfFunction(*Function)).empty()))
      return true;
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitLambdaExpr(LambdaExpr *Lambda) override {
    const FunctionTemplateDecl *Generic = Lambda->getDependentCallOperator();
    if (!Generic)
      add(*Lambda->getCallOperator());
    else
      for (FunctionDecl *Each : Generic->specializations())
        if (add(*Each))
          TraverseStmt(Each->getBody());
    return true;
  }
  bool add(const FunctionDecl &Function) {
    return Function.doesThisDeclarationHaveABody() &&
           !Function.isDependentContext() && !Function.isDefaulted() &&
           !Function.isConsteval() && Functions.insert(&Function);
  }

  const SourceManager &SM;
  const EditWatcher &Edits;
};

/// Whether a fix could rest on what it says.
bool isNear(const NamedDecl &Named) {
  const auto IsVector = [](QualType Ty) {
    return Ty->isVectorType() || (!Ty->getPointeeType().isNull() &&
                                  Ty->getPointeeType()->isVectorType());
  };
  if (const auto *Function = dyn_cast<FunctionDecl>(&Named))
    return IsVector(Function->getReturnType()) ||
           any_of(Function->parameters(), [&](const ParmVarDecl *Each) {
             return IsVector(Each->getType());
           });
  const auto *Variable = dyn_cast<VarDecl>(&Named);
  return !Variable || Variable->isFileVarDecl();
}

} // namespace

SourceRange textOfFunction(const FunctionDecl &Function) {
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  return (Pattern ? Pattern : &Function)->getSourceRange();
}

TouchedCode::TouchedCode(ASTContext &Context, const EditWatcher &Edits,
                         const std::set<std::string> &Also) {
  const DefinitionFinder All(Context, Edits);
  const auto FixesOf = [&](const Decl &Definition, FixSet Own) {
    if (!Variables.empty())
      source::forEachNamedIn(Definition, [&](const NamedDecl &Named) {
        set_union(Own, Variables.lookup(dyn_cast_or_null<VarDecl>(
                           source::definitionOf(Named))));
      });
    return Own;
  };
  for (const VarDecl *Each : All.Variables)
    if (FixSet Fixes = FixesOf(
            *Each, Edits.fixesIn(Each->getSourceRange(), /*IsStrict=*/true));
        !Fixes.empty())
      Variables[Each] = std::move(Fixes);
  for (const FunctionDecl *Each : All.Functions)
    if (FixSet Fixes = FixesOf(*Each, Edits.fixesIn(textOfFunction(*Each)));
        !Fixes.empty() ||
        (Each->getIdentifier() && Also.contains(Each->getName().str())))
      Functions[Each] = std::move(Fixes);

  Needed.insert_range(make_first_range(Functions));
  SetVector<const Decl *> Close = Needed;
  for (size_t Index = 0; Index < Needed.size(); ++Index)
    source::forEachNamedIn(*Needed[Index], [&](const NamedDecl &Named) {
      if (const Decl *Definition = source::definitionOf(Named))
        Needed.insert(Definition);
    });
  for (size_t Index = 0; Index < Close.size(); ++Index) {
    const Decl *Next = Close[Index];
    const auto *Function = dyn_cast<FunctionDecl>(Next);
    const SourceRange Text =
        Function ? textOfFunction(*Function) : Next->getSourceRange();
    if (!Edits.Inactive.contains(Edits.rangeOf(Text).File))
      continue;
    Near.push_back(Text);
    source::forEachNamedIn(*Next, [&](const NamedDecl &Named) {
      // An enumerator's value follows from those before it.
      if (isa<EnumConstantDecl>(Named))
        Close.insert(cast<Decl>(Named.getDeclContext()));
      else if (isNear(Named))
        Close.insert(source::definitionOf(Named) ? source::definitionOf(Named)
                                                 : &Named);
    });
  }
}

} // namespace simdtidy
