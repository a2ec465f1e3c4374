#include "Lift/Walk/Calls.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Helpers.h"
#include "Lift/Walk/Operators.h"
#include "Lift/Walk/ScalarLoads.h"
#include "Lift/Walk/Unroll.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// A scalar of a narrower type fills only the low bytes of its operand.
static void noteNarrowType(WalkState &W, const Expr &Argument, Bytes &Value) {
  const Expr &Bare = *Argument.IgnoreParenImpCasts();
  const QualType T = Bare.getType();
  const std::optional<Type> Own = graphType(T, W.Ctx);
  if (!Own || Own->Kind != TypeKind::Int || Own->Size >= Value.size() ||
      !T->isIntegerType() || isPlainChar(T) || !W.inUnit() || W.Source.Macro ||
      W.isDependent(Bare) || W.typeVaries(Bare) ||
      W.varies().ofType(T, Bare.getExprLoc(), true) ||
      (T->isSignedIntegerType() && !isa<DeclRefExpr>(Bare)))
    return;
  std::ranges::fill(
      drop_begin(Value, Own->Size),
      T->isSignedIntegerType() ? W.Flow.terms().sign(Value[Own->Size - 1]) : 0);
}

NodeId operandNode(WalkState &W, const Expr &Argument, Value V, Type Ty,
                   Time Begin) {
  const QualType T = Argument.getType();
  if (Ty.isVector()) {
    if (V.Node == NoNode || W.Flow[V.Node].Ty == Ty)
      return V.Node;
    // A macro casts whatever vector it is given.
    const Type From = W.Flow[V.Node].Ty;
    if (!From.isVector() || From.Size != Ty.Size)
      return NoNode;
    return W.Nodes.addCall(languageRow(Family::Cast, Ty, {From}, 1), V.Node,
                           Argument.getExprLoc());
  }
  const std::optional<Type> Given = W.placeType(T);
  const bool WantsFloat =
      Ty.Kind == TypeKind::Float || Ty.Kind == TypeKind::Double;
  if (!Given || (WantsFloat ? Given != Ty : !T->isIntegralOrEnumerationType()))
    return NoNode;
  if (!WantsFloat)
    V = convertInteger(W, V, T, Ty, Argument.getExprLoc());
  const NodeId Next = W.Flow.size(), Id = W.Nodes.scalarNode(V, Ty);
  if (Id == Next && !WantsFloat && W.Flow[Id].Kind == NodeKind::Input)
    noteNarrowType(W, Argument, W.Flow[Id].Value);
  if (Id == NoNode)
    W.Objects.consume(V);
  else if (V.Node == NoNode &&
           (!V.Sym.isConstant() || Ty.Kind == TypeKind::Immediate))
    W.Map.addOccurrence(Id, Argument, Begin);
  return Id;
}

static const Expr &withoutPointerCasts(const Expr &Pointer) {
  const Expr *E = Pointer.IgnoreParens();
  while (const auto *Cast = dyn_cast<CastExpr>(E)) {
    if (Cast->getCastKind() != CK_BitCast && Cast->getCastKind() != CK_NoOp)
      break;
    E = Cast->getSubExpr()->IgnoreParens();
  }
  return *E;
}

static bool raisesAlignment(const Expr &Pointer, const ASTContext &Ctx) {
  const auto *Cast = dyn_cast<CastExpr>(Pointer.IgnoreParens());
  if (!Cast)
    return false;
  const unsigned From = alignmentBehind(Cast->getSubExpr()->getType(), Ctx);
  return (isa<ExplicitCastExpr>(Cast) && From &&
          From < alignmentBehind(Cast->getType(), Ctx)) ||
         raisesAlignment(*Cast->getSubExpr(), Ctx);
}

static NodeId pointerNode(WalkState &W, const Expr &Argument, Symbol At,
                          const Intrinsic &Row, Type Ty, Time Begin) {
  const Expr &Bare = withoutPointerCasts(Argument);
  const QualType Pointee = pointeeOf(Bare.getType(), W.Ctx);
  if (Pointee.isNull())
    return NoNode;
  NodeId Id = NoNode;
  if (const std::optional<Bytes> Known = W.Objects.constantAt(At, Ty.Size)) {
    Id = W.Nodes.addConstant(Ty, *Known);
  } else {
    Id = W.Accesses.pointerTo({At, Ty});
    // What one branch knows of the alignment does not hold in another.
    if (W.Flow[Id].Block != W.Control.Block &&
        W.Flow[Id].Alignment < Row.Alignment)
      Id = W.Nodes.addInput(Ty);
  }
  W.Flow[Id].Alignment = std::max(W.Flow[Id].Alignment, Row.Alignment);
  const std::optional<Type> Element = graphType(Pointee, W.Ctx);
  if (Element && Element->isScalar() && W.inUnit() && !W.Source.Macro &&
      !Pointee.isVolatileQualified() && !Pointee->isEnumeralType() &&
      !W.typeVaries(Bare) &&
      !W.varies().ofType(Pointee, Bare.getExprLoc(), true) &&
      !W.Text.isDependent(Bare) && W.Flow[Id].Pointee == Type())
    W.Flow[Id].Pointee = *Element;
  W.Map.addOccurrence(Id, Bare, Begin);
  return Id;
}

static Value opaqueCall(WalkState &W, const Expr &E,
                        ArrayRef<const Expr *> Arguments,
                        ArrayRef<Value> Values, bool IsIntrinsic,
                        bool KeepsFloatMode) {
  bool TakesVector = E.getType()->isVectorType();
  bool TakesAddress = false;
  bool Rounds = E.getType()->hasFloatingRepresentation() || !IsIntrinsic;
  for (const auto [Argument, V] : zip(Arguments, Values)) {
    W.Objects.consumeOperand(*Argument, V);
    const QualType T = Argument->getType();
    TakesVector |= T->isVectorType();
    Rounds |= T->hasFloatingRepresentation();
    TakesAddress |= T->isPointerType() || T->isArrayType() ||
                    (Argument->isGLValue() && !IsIntrinsic);
  }
  W.Here.LastComputed = W.tick();
  if (Rounds)
    W.noteRounding();
  if (!IsIntrinsic || !TakesVector || TakesAddress || E.getType()->isVoidType())
    W.Effects.runUnknownCode(KeepsFloatMode);
  // A later longjmp comes back here, with anything in the variables.
  if (const auto *Call = dyn_cast<CallExpr>(&E);
      Call && Call->getCalleeDecl() &&
      Call->getCalleeDecl()->hasAttr<ReturnsTwiceAttr>())
    W.failIf(true, "it calls a function that returns twice");
  Value Result = unknownValue(W, E);
  if (E.isPRValue() && E.getType()->isRecordType() &&
      !E.getType().isTriviallyCopyableType(W.Ctx))
    W.Objects.escape(Result.Sym);

  return Result;
}

Value evaluateArgument(WalkState &W, const Expr &Evaluated, const Expr &Written,
                       Time Begin) {
  Value V = evaluate(W, Evaluated);
  // A macro's argument is found before it is converted to a value.
  if (Evaluated.isGLValue() && !Evaluated.getType()->isArrayType())
    V = W.Objects.read(V.Sym, W.typeOfAccess(Evaluated));
  W.Map.addOccurrence(V.Node, Written, Begin);
  return V;
}

Value evaluateIntrinsic(WalkState &W, const Expr &E,
                        const IntrinsicCall &Call) {
  if (const std::optional<Value> Gathered = evaluateGather(W, Call))
    return *Gathered;
  const Intrinsic *Row = Call.Row;
  const Time Began = W.tick();
  if (Row && W.inUnit())
    W.Out.Calls.push_back({Row, Call.Name, Call.ThroughSimde, Call.Prefixed});
  if (Row && (Row->Operands.size() != Call.Arguments.size() ||
              W.varies().isSupplied(Row->Name, Call.Name) ||
              !Row->isRightIn(W.varies().includes().implementations())))
    Row = nullptr;
  SmallVector<Value, 4> Values;
  SmallVector<const Expr *, 4> Evaluated;
  SmallVector<NodeId, 4> Operands;
  std::optional<Place> Touched;
  const Expr *Address = nullptr;
  Span OfAddress;
  bool Spills = false;
  const bool LoadsElements = Row && setsFromMemory(W, Call);
  for (const auto [I, Argument] : enumerate(Call.Arguments)) {
    const Time Begin = W.tick();
    Evaluated.push_back(Call.Conversions[I] ? Call.Conversions[I] : Argument);
    const Value V = Values.emplace_back(
        LoadsElements
            ? evaluateElement(W, *Argument)
            : evaluateArgument(W, *Evaluated.back(), *Argument, Begin));
    if (!Row)
      continue;
    const Type Ty = Row->Operands[I];
    if (Ty.Kind != TypeKind::Pointer) {
      Operands.push_back(operandNode(W, *Evaluated.back(), V, Ty, Begin));
      continue;
    }
    W.Out.CastsRaiseAlignment |=
        W.inUnit() && raisesAlignment(*Argument, W.Ctx);
    Touched = Place{V.Sym, Ty};
    Address = Argument;
    OfAddress = {Begin, W.tick() + 1};
    if (const NodeId Id = W.Accesses.reload(*Row, V.Sym, Call.Name);
        Id != NoNode)
      return {Id};
    Spills = W.Accesses.isSpill(*Row, V.Sym);
    Operands.push_back(
        Spills ? NoNode : pointerNode(W, *Argument, V.Sym, *Row, Ty, Begin));
  }
  if (Call.IsHint) {
    for (const Value &V : Values)
      W.Objects.consume({V.Node});
    // The call cannot be moved or removed, but other code may be moved past it.
    W.Map.addEffect(0);
    return {};
  }
  if (Spills && W.Accesses.spill(*Row, Touched->At, Operands[1], Call.Name))
    return {};
  const NodeId Id = Row ? W.Nodes.addCall(*Row, Operands, Call.Name) : NoNode;
  if (Id == NoNode) {
    for (const NodeId Operand : Operands)
      W.Objects.consume({Operand});
    return opaqueCall(
        W, E, Evaluated, Values, true,
        !isa<CallExpr>(E) ||
            W.Modes.isKeptBy(cast<CallExpr>(E).getDirectCallee()));
  }
  if (Row->isStore())
    W.Accesses.store(Id, *Touched, *Address);
  else if (Touched)
    W.Accesses.load(Id, *Touched, *Address);
  if (Touched && W.inUnit() && W.Here.Pass &&
      W.Facts.View.Has == ViewOptions::Unrolled)
    Row->isStore() ? noteAccessInPass(W, Id, *Address, OfAddress)
                   : noteAccessInPass(W, Id, E, {Began, W.tick() + 1});
  return {Id};
}

static Value callUnknown(WalkState &W, const CallExpr &E) {
  const FunctionDecl *Callee = E.getDirectCallee();
  if (E.isUnevaluatedBuiltinCall(W.Ctx)) {
    W.Effects.walkUnknown(E);
    return unknownValue(W, E);
  }
  W.Objects.consume(evaluate(W, *E.getCallee()));
  SmallVector<Value, 4> Values;
  const ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  for (const Expr *Argument : Arguments)
    Values.push_back(isa<CXXDefaultArgExpr>(Argument)
                         ? unknownValue(W, *Argument)
                         : evaluate(W, *Argument));
  const auto IsConstant = [](const Value &V) {
    return V.Node == NoNode && V.Sym.isConstant();
  };
  if (Callee && Callee->isConstexpr() && E.isPRValue() &&
      E.getType()->isScalarType() && !W.Source.Macro &&
      all_of(Values, IsConstant) && !W.varies().ofValue(E))
    if (const Value Known = constantValue(W, E); IsConstant(Known))
      return Known;
  // These only compute, like the intrinsics that the catalog lacks.
  const bool Computes =
      Callee &&
      none_of(Arguments, [](const Expr *A) { return A->isGLValue(); }) &&
      (declaresIntrinsics(W.Src.roleAt(Callee->getLocation())) ||
       (Callee->getBuiltinID() && Callee->hasAttr<ConstAttr>()));
  return opaqueCall(W, E, Arguments, Values, Computes,
                    W.Modes.isKeptBy(Callee) &&
                        none_of(Arguments, IsaPred<CXXDefaultArgExpr>));
}

Value evaluateCall(WalkState &W, const CallExpr &E) {
  const FunctionDecl *Callee = E.getDirectCallee();
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  const Expr *Object = nullptr;
  if (Method && Method->isImplicitObjectMemberFunction()) {
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&E))
      Object = Member->getImplicitObjectArgument();
    else if (isa<CXXOperatorCallExpr>(E))
      Object = Arguments.consume_front();
  }
  if (Object && Method->isTrivial() && Arguments.size() == 1 &&
      Method->getOverloadedOperator() == OO_Equal) {
    const Symbol From = evaluate(W, *Arguments.front()).Sym;
    const Symbol To = evaluateTarget(W, *Object);
    W.Objects.copy(From, To, W.Ctx.getCanonicalTagType(Method->getParent()));
    return {NoNode, To};
  }
  if ((Method && !Method->isStatic() && !Object) || !canInline(W, Callee, E))
    return callUnknown(W, E);
  if (!Object) {
    evaluate(W, *E.getCallee());
    return inlineCall(W, *Callee, E, {}, Arguments);
  }
  const Symbol This = Method->getOverloadedOperator() == OO_Equal
                          ? evaluateTarget(W, *Object)
                          : evaluate(W, *Object).Sym;

  return inlineCall(W, *Callee, E, This, Arguments);
}

} // namespace simdtidy::source
