#include "Source/NamedDecls.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

class NameVisitor : public DynamicRecursiveASTVisitor {
public:
  explicit NameVisitor(function_ref<void(const NamedDecl &)> Hear)
      : Hear(Hear) {
    ShouldVisitImplicitCode = true;
  }

private:
  bool hear(const NamedDecl *Named) {
    if (Named)
      Hear(*Named);
    return true;
  }
  bool VisitDeclRefExpr(DeclRefExpr *E) override { return hear(E->getDecl()); }
  bool VisitMemberExpr(MemberExpr *E) override {
    return hear(E->getMemberDecl());
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Name) override {
    return hear(Name.getDecl());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *E) override {
    return hear(E->getConstructor()) &&
           hear(E->getConstructor()->getParent()->getDestructor());
  }

  function_ref<void(const NamedDecl &)> Hear;
};

} // namespace

void forEachNamedIn(const Decl &In,
                    function_ref<void(const NamedDecl &)> Hear) {
  NameVisitor(Hear).TraverseDecl(const_cast<Decl *>(&In));
}

const Decl *definitionOf(const NamedDecl &Named) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&Named))
    return Function->hasBody() ? Function->getDefinition() : nullptr;
  const auto *Variable = dyn_cast<VarDecl>(&Named);
  return Variable && Variable->isFileVarDecl()
             ? Variable->getInitializingDeclaration()
             : nullptr;
}

} // namespace simdtidy::source
