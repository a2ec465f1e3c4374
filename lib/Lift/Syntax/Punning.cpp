#include "Lift/Syntax/Punning.h"
#include "Source/SettledPreamble.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// One for all declarations of a function, and of each of its parameters.
static const Decl *keyOf(const Decl &D) {
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(&D))
    if (const auto *Function = dyn_cast<FunctionDecl>(D.getDeclContext());
        Function && Parameter->getFunctionScopeIndex() <
                        Function->getCanonicalDecl()->getNumParams())
      return Function->getCanonicalDecl()->getParamDecl(
          Parameter->getFunctionScopeIndex());
  return D.getCanonicalDecl();
}

/// The variable or member that an lvalue is, or is reached through.
static const Decl *holderOf(const Expr &E) {
  const Expr *Bare = E.IgnoreParenCasts();
  if (const auto *Ref = dyn_cast<DeclRefExpr>(Bare))
    return Ref->getDecl();
  if (const auto *Member = dyn_cast<MemberExpr>(Bare))
    return Member->getMemberDecl();
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Bare))
    return holderOf(*Subscript->getBase());
  const auto *Unary = dyn_cast<UnaryOperator>(Bare);
  return Unary ? holderOf(*Unary->getSubExpr()) : nullptr;
}

/// Lists each place that an address is put, with the address.
class Punning::FlowFinder : public DynamicRecursiveASTVisitor {
public:
  explicit FlowFinder(Sources &Src) : Src(Src) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *D) override {
    if (D && !isa<TranslationUnitDecl>(D) &&
        Src.roleAt(Src.manager().getExpansionLoc(D->getLocation())) !=
            FileRole::Project)
      return true;
    const SaveAndRestore<const Decl *> Outer(
        Function, isa_and_present<FunctionDecl>(D) ? D : Function);
    return DynamicRecursiveASTVisitor::TraverseDecl(D);
  }
  bool VisitVarDecl(VarDecl *Var) override { return add(Var, Var->getInit()); }
  bool VisitBinaryOperator(BinaryOperator *E) override {
    return !E->isAssignmentOp() || add(holderOf(*E->getLHS()), E->getRHS());
  }
  bool VisitReturnStmt(ReturnStmt *S) override {
    return add(Function, S->getRetValue());
  }
  bool VisitCallExpr(CallExpr *E) override {
    const FunctionDecl *Callee = E->getDirectCallee();
    const bool HasObject =
        isa<CXXOperatorCallExpr>(E) && isa_and_present<CXXMethodDecl>(Callee);
    return pass(Callee,
                ArrayRef(E->getArgs(), E->getNumArgs()).drop_front(HasObject));
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *E) override {
    return pass(E->getConstructor(), {E->getArgs(), E->getNumArgs()});
  }
  bool TraverseConstructorInitializer(CXXCtorInitializer *Init) override {
    add(Init->getMember(), Init->getInit());
    return DynamicRecursiveASTVisitor::TraverseConstructorInitializer(Init);
  }
  bool VisitInitListExpr(InitListExpr *E) override {
    const InitListExpr *List = E->isSemanticForm() ? E : E->getSemanticForm();
    if (const RecordDecl *Record = List->getType().isNull()
                                       ? nullptr
                                       : List->getType()->getAsRecordDecl())
      for (const auto [Field, Init] : zip(Record->fields(), List->inits()))
        add(Field, Init);
    return true;
  }

  std::vector<PointerFlow> Flows;

private:
  bool add(const Decl *To, const Expr *From) {
    if (To && From && !From->getType().isNull() &&
        (From->isGLValue() || From->getType()->isPointerType() ||
         From->getType()->isArrayType()))
      Flows.emplace_back(keyOf(*To), From);
    return true;
  }
  bool pass(const FunctionDecl *Callee, ArrayRef<Expr *> Arguments) {
    if (Callee)
      for (const auto [Parameter, Argument] :
           zip(Callee->parameters(), Arguments))
        add(Parameter, Argument);
    return true;
  }

  Sources &Src;
  const Decl *Function = nullptr;
};

bool Punning::isPunned(const Stmt &S) const {
  if (const auto *Cast = dyn_cast<CastExpr>(&S)) {
    // A number that was read through a punned pointer is only a number.
    if (Cast->getCastKind() == CK_LValueToRValue &&
        !Cast->getType()->isPointerType())
      return false;
    // Fresh memory has whatever type it is given.
    const auto *Call = dyn_cast<CallExpr>(Cast->getSubExpr()->IgnoreParens());
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (Callee && Callee->getIdentifier() &&
        Call->getType()->isVoidPointerType() &&
        Callee->getName().contains("alloc"))
      return false;
    if (is_contained({CK_BitCast, CK_LValueBitCast, CK_IntegralToPointer},
                     Cast->getCastKind()))
      return true;
  }
  const auto *Ref = dyn_cast<DeclRefExpr>(&S);
  const auto *Member = dyn_cast<MemberExpr>(&S);
  if (const Decl *Named = Ref      ? Ref->getDecl()
                          : Member ? Member->getMemberDecl()
                                   : nullptr) {
    const auto *Field = dyn_cast<FieldDecl>(Named);
    if (Punned->contains(keyOf(*Named)) ||
        (Field &&
         (Field->getParent()->isUnion() || Field->hasAttr<PackedAttr>() ||
          Field->getParent()->hasAttr<PackedAttr>() ||
          Field->getParent()->hasAttr<MaxFieldAlignmentAttr>())))
      return true;
  }
  return any_of(S.children(),
                [&](const Stmt *Child) { return Child && isPunned(*Child); });
}

bool Punning::mayBePunned(const Expr &Pointer) {
  if (!Punned) {
    Punned.emplace();
    FlowFinder Finder(Src);
    Finder.TraverseAST(Src.context());
    if (Src.settled())
      for (const GlobalDeclID Id : Src.settled()->Declarations)
        Finder.TraverseDecl(Src.loaded(Id));
    while (std::erase_if(Finder.Flows, [&](const PointerFlow &Each) {
      return isPunned(*Each.second) && (Punned->insert(Each.first), true);
    }))
      ;
  }
  return isPunned(Pointer);
}

} // namespace simdtidy::source
