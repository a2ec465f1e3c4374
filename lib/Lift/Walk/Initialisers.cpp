#include "Lift/Walk/Initialisers.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Helpers.h"
#include "Lift/Walk/OpenCode.h"
#include "Lift/Walk/Operators.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static void initialiseList(WalkState &W, Symbol At, const InitListExpr &List) {
  if (List.isTransparent())
    return initialise(W, At, List.getType(), *List.getInit(0));
  if (const ArrayType *Array = W.Ctx.getAsArrayType(List.getType())) {
    for (const auto [I, Init] : enumerate(List.inits()))
      initialise(W,
                 W.Symbols.elementOf(At, {0, 0, static_cast<int64_t>(I)},
                                     Array->getElementType()),
                 Array->getElementType(), *Init);
    if (const Expr *Filler = List.getArrayFiller();
        Filler && !isa<ImplicitValueInitExpr>(Filler)) {
      W.Objects.escape(At);
      W.Effects.walkUnknown(*Filler);
    }
    return;
  }
  const RecordDecl *Record = List.getType()->getAsRecordDecl();
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  if (Record->isUnion() && List.getNumInits() == 1)
    return initialise(W, At, List.getInit(0)->getType(), *List.getInit(0));
  if (Record->isUnion() || (Class && Class->getNumBases()) ||
      range_size(Record->fields()) != List.getNumInits() ||
      any_of(List.inits(), IsaPred<CXXDefaultInitExpr>)) {
    W.Objects.escape(At);
    return W.Effects.walkUnknown(List);
  }
  for (const auto [Field, Init] : zip(Record->fields(), List.inits()))
    initialise(W, W.Objects.memberOf(At, *Field), Field->getType(), *Init);
}

static void construct(WalkState &W, Symbol At, const CXXConstructExpr &E) {
  const CXXConstructorDecl *Constructor = E.getConstructor();
  const ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  if (Constructor->isTrivial() && Arguments.empty())
    return;
  if (Constructor->isTrivial() && E.getType()->isRecordType())
    return W.Objects.copy(evaluate(W, *Arguments.front()).Sym, At, E.getType());
  if (E.getType()->isRecordType() && canInline(W, Constructor, E)) {
    inlineCall(W, *Constructor, E, At, Arguments);
    return;
  }
  for (const Expr *Argument : Arguments)
    W.Objects.consumeOperand(*Argument, evaluate(W, *Argument));
  W.Objects.escape(At);
  W.noteRounding();
  W.Effects.runUnknownCode(W.Modes.isKeptBy(Constructor));
}

void initialise(WalkState &W, Symbol At, QualType T, const Expr &Init) {
  const Expr *E = &Init;
  if (const auto *Full = dyn_cast<FullExpr>(E))
    E = Full->getSubExpr();
  // What another build makes there is not known.
  if (W.inUnit() && W.Text.VaryingExpressions.contains(E->IgnoreImplicit()) &&
      (T->isRecordType() || T->isArrayType())) {
    W.Objects.escape(At);
    return W.Effects.walkUnknown(*E);
  }
  if (T->isRecordType() && W.isOpen(*E)) {
    W.Objects.escape(At);
    return convertToOpen(W, *E);
  }
  if (T->isReferenceType())
    return W.Objects.escape(evaluate(W, *E).Sym);
  if (!T->isRecordType() && !T->isArrayType())
    return W.Objects.write(
        At, T, throughType(W, evaluate(W, *E), T, false, E->getExprLoc()));
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(E))
    return construct(W, At, *Construction);
  if (const auto *List = dyn_cast<InitListExpr>(E))
    return initialiseList(W, At, *List);
  if (isa<ImplicitValueInitExpr, clang::StringLiteral>(E))
    return;
  const Symbol Made = evaluate(W, *E).Sym;
  // The compiler makes the value in place, so a constructor saw this address.
  if (W.Objects.regionOf(Made) == Memory && !T.isTriviallyCopyableType(W.Ctx))
    W.Objects.escape(At);
  W.Objects.copy(Made, At, T);
}

/// The sizes of variable-length arrays are expressions that hide in types.
void evaluateSizes(WalkState &W, QualType T) {
  while (T->isVariablyModifiedType() && !isa<TypedefType>(T)) {
    const auto *Variable = dyn_cast<VariableArrayType>(T);
    if (Variable && Variable->getSizeExpr())
      W.Objects.consume(evaluate(W, *Variable->getSizeExpr()));
    if (const auto *Array = dyn_cast<ArrayType>(T)) {
      T = Array->getElementType();
    } else if (isa<clang::PointerType, ReferenceType>(T)) {
      T = T->getPointeeType();
    } else if (isa<ParenType>(T)) {
      T = T.IgnoreParens();
    } else {
      return W.Effects.forgetEverything();
    }
  }
}

void declareOther(WalkState &W, const Decl &D) {
  if (!onlyNames(D))
    return W.Effects.forgetEverything();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    evaluateSizes(W, Alias->getUnderlyingType());
  if (!W.recordsText() || !isa<NamedDecl>(D))
    return;
  W.Out.OtherNames.push_back({cast<NamedDecl>(&D), W.tick(), W.Here.Scope});
  if (const auto *Enum = dyn_cast<EnumDecl>(&D))
    for (const EnumConstantDecl *Each : Enum->enumerators())
      W.Out.OtherNames.push_back({Each, W.tick(), W.Here.Scope});
}

bool takesCategory(QualType T) {
  const AutoType *Deduced = T->getContainedAutoType();
  return Deduced && Deduced->isDecltypeAuto();
}

void declare(WalkState &W, const VarDecl &Var) {
  const QualType T = Var.getType();
  const Expr *Init = Var.getInit();
  evaluateSizes(W, T);
  if (!Var.hasLocalStorage() || isa<DecompositionDecl>(Var)) {
    // A static variable's initialiser runs at most once, so later uses treat
    // the variable like a global.
    if (Init && !(T.isConstant(W.Ctx) && initialBytes(Var, 0, 1, W.Ctx)))
      W.Effects.walkUnknown(*Init);
    return;
  }
  if (W.Text.Template.isOpen(Var)) {
    W.Here.Frames.back().Bindings[&Var] = W.Symbols.freshReference();
    return Init ? convertToOpen(W, *Init) : W.Effects.runUnknownCode();
  }
  if (T->isReferenceType()) {
    const Symbol Referent =
        Init ? evaluate(W, *Init).Sym : W.Symbols.freshSymbol();
    W.Here.Frames.back().Bindings[&Var] = Referent;
    return;
  }
  const Symbol At = W.Objects.newObject(&Var, T, &Var);
  W.Here.Frames.back().Bindings[&Var] = At;
  if (!W.isPlain(Var))
    W.Objects.escape(At);
  if (!Init)
    return;
  if (W.varies().ofStorage(Var))
    return W.Effects.walkUnknown(*Init);
  // A table is read from its initialiser, however long that is.
  if (T->isConstantArrayType() && !involvesVector(T) &&
      Init->isConstantInitializer(W.Src.context(), false)) {
    if (!W.isDependent(*Init) && !W.Here.Obscured && !W.Source.Macro &&
        !W.varies().ofDeclaration(Var, Var.getLocation()))
      W.Objects.markConstantTable(At);
    return;
  }
  if (T->isScalarType())
    W.Objects.write(At, T,
                    throughType(W, evaluate(W, *Init), T,
                                W.varies().ofWrittenType(Var),
                                Var.getLocation()));
  else
    initialise(W, At, T, *Init);
  if (W.recordsText() && takesCategory(T))
    W.Map.markBound(*Init);
}

void initialiseMembers(WalkState &W, const CXXConstructorDecl &Constructor) {
  const Symbol This = W.Here.Frames.back().This;
  for (const CXXCtorInitializer *Init : Constructor.inits()) {
    const Expr &E = *Init->getInit();
    const size_t FirstOccurrence = W.Out.Occurrences.size();
    if (W.inUnit() && Constructor.isTemplateInstantiation()) {
      // The types of its members and bases may be open.
      W.Effects.walkUnknown(E);
    } else if (const FieldDecl *Field = Init->getMember();
               Field && !isa<CXXDefaultInitExpr>(E)) {
      initialise(W, W.Objects.memberOf(This, *Field), Field->getType(), E);
    } else if (const IndirectFieldDecl *Inner = Init->getIndirectMember();
               Inner && Inner->getType()->isVectorType() &&
               !isa<CXXDefaultInitExpr>(E)) {
      initialise(W, This + W.Ctx.getFieldOffset(Inner) / 8, Inner->getType(),
                 E);
    } else if (Init->isDelegatingInitializer()) {
      initialise(W, This, E.getType(), E);
    } else if (Init->isBaseInitializer() && !Init->isBaseVirtual()) {
      const CharUnits Offset =
          W.Ctx.getASTRecordLayout(Constructor.getParent())
              .getBaseClassOffset(Init->getBaseClass()->getAsCXXRecordDecl());
      initialise(W, This + Offset.getQuantity(),
                 QualType(Init->getBaseClass(), 0), E);
    } else {
      W.Objects.escape(This);
      W.Effects.walkUnknown(E);
    }
    W.Effects.destroyTemporaries();
    W.Map.endFullExpression(FirstOccurrence);
  }
}

} // namespace simdtidy::source
