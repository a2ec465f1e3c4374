#include "Lift/Syntax/OpenTypes.h"
#include "Lift/Syntax/Intrinsics.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

const Expr &withoutConversions(const Expr &E) {
  const Expr *Bare = E.IgnoreImplicit(), *Inner = nullptr;
  if (const auto *Made = dyn_cast<CXXConstructExpr>(Bare);
      Made && Made->getNumArgs())
    Inner = Made->getArg(0);
  else if (const auto *Call = dyn_cast<CXXMemberCallExpr>(Bare);
           Call && isa_and_present<CXXConversionDecl>(Call->getDirectCallee()))
    Inner = Call->getImplicitObjectArgument();
  return Inner && Inner->getSourceRange() == Bare->getSourceRange()
             ? withoutConversions(*Inner)
             : *Bare;
}

OpenTypes::Kind OpenTypes::kindOf(QualType InPattern) {
  const QualType T = InPattern.getNonReferenceType();
  if (const ArrayType *Array = T->getAsArrayTypeUnsafe())
    return std::min(kindOf(Array->getElementType()), Pointer);
  if (!T->isDependentType())
    return Closed;
  return T->isPointerType() ? Pointer : Open;
}

void OpenTypes::readPattern(const Stmt &S) {
  if (const auto *E = dyn_cast<Expr>(&S); E && E->isInstantiationDependent())
    Patterns[E->getSourceRange()] = E;
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    for (const Decl *Each : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(Each))
        DeclaredTypes[Var->getLocation()] = Var->getType();
  for (const Stmt *Child : S.children())
    if (Child)
      readPattern(*Child);
}

void OpenTypes::classify(const VarDecl &Var) {
  QualType T = DeclaredTypes.lookup(Var.getLocation());
  if (T.isNull() || !T->isDependentType())
    return;
  if (const auto *Pack = T->getAs<PackExpansionType>())
    T = Pack->getPattern();
  while (const ArrayType *Array = T->getAsArrayTypeUnsafe())
    T = Array->getElementType();
  Kind Is = kindOf(T);
  if (T->getContainedAutoType() && Var.hasInit() && !isa<ParmVarDecl>(Var))
    Is = Deduced[&Var] = Kinds.lookup(&withoutConversions(*Var.getInit()));
  if (Is == Open)
    OpenVariables.insert(&Var);
}

OpenTypes::Kind OpenTypes::classify(const Expr &E, Kind OfOperands) {
  if (isa<ParenExpr>(E) || &E != &withoutConversions(E))
    return OfOperands;
  // The operands choose among the constructors.
  if (isa<CXXConstructExpr>(E) && OfOperands != Closed)
    return Open;
  const Expr *Pattern = Patterns.lookup(E.getSourceRange());
  if (!Pattern)
    return Closed;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E)) {
    if (const auto Known = Deduced.find(Name->getDecl());
        Known != Deduced.end())
      return Known->second;
    return isa<FunctionDecl>(Name->getDecl()) ? Closed
                                              : kindOf(Pattern->getType());
  }
  if (const auto *Call = dyn_cast<CallExpr>(Pattern); Call && isa<CallExpr>(E))
    return Call->isTypeDependent() ||
                   Call->getCallee()->isInstantiationDependent()
               ? Open
               : Closed;
  if (isa<MemberExpr>(E) && OfOperands == Closed)
    return Closed;
  if (!isa<UnaryOperator, BinaryOperator, ArraySubscriptExpr,
           ConditionalOperator>(E))
    return kindOf(Pattern->getType());
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  // The address of an element of a plain array is taken without touching it.
  if (const auto *Element =
          Unary && Unary->getOpcode() == UO_AddrOf
              ? dyn_cast<ArraySubscriptExpr>(Unary->getSubExpr())
              : nullptr;
      Element && pointsToOpen(*Element->getBase()) &&
      !isOpen(*Element->getIdx()))
    return Kinds[Element] = Pointer;
  // Only an operand of a class can bring an operator of its own.
  if (OfOperands != Pointer)
    return OfOperands;
  if (isa<ArraySubscriptExpr>(E) || (Unary && Unary->getOpcode() == UO_Deref))
    return Open;
  return E.getType()->isPointerType() ? Pointer : Closed;
}

OpenTypes::Kind OpenTypes::classify(const Stmt &S) {
  const auto *E = dyn_cast<Expr>(&S);
  if (const std::optional<IntrinsicCall> Call =
          E ? recogniseIntrinsic(*E, Src) : std::nullopt) {
    for (const auto [Argument, Converted] :
         zip(Call->Arguments, Call->Conversions))
      classify(Converted ? *Converted : *Argument);
    return Closed;
  }
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *Each : Declarations->decls())
      if (const auto *Var = dyn_cast<VarDecl>(Each)) {
        if (Var->hasInit())
          classify(*Var->getInit());
        classify(*Var);
      }
    return Closed;
  }
  Kind OfOperands = Closed;
  for (const Stmt *Child : S.children())
    if (Child)
      OfOperands = std::max(OfOperands, classify(*Child));
  // A range-based for has no text for its iterators, so they are as open as its
  // range.
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(&S);
      Loop &&
      Kinds.lookup(&withoutConversions(*Loop->getRangeInit())) != Closed) {
    Kinds[&withoutConversions(*Loop->getInc())] = Open;
    Kinds[&withoutConversions(*Loop->getLoopVariable()->getInit())] = Open;
  }
  const Kind Own = E ? classify(*E, OfOperands) : Closed;
  if (Own != Closed)
    Kinds[E] = Own;
  return Own;
}

OpenTypes::OpenTypes(const Unit &Source, Sources &Src) : Src(Src) {
  const FunctionDecl *Pattern =
      Source.Function->getTemplateInstantiationPattern();
  // A macro's body relies on no type anyway.
  if (!Pattern || !Pattern->getBody() || Source.Macro)
    return;
  for (const ParmVarDecl *Parameter : Pattern->parameters())
    DeclaredTypes[Parameter->getLocation()] = Parameter->getType();
  readPattern(*Pattern->getBody());
  for (const ParmVarDecl *Parameter : Source.Function->parameters())
    classify(*Parameter);
  classify(*Source.Body.front());
  const QualType Result = Pattern->getDeclaredReturnType();
  ReturnsOpen = !Result->getContainedAutoType() && kindOf(Result) == Open;
}

} // namespace simdtidy::source
