#include "Lift/Walk/Expressions.h"
#include "Lift/LiftLimits.h"
#include "Lift/Walk/Calls.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Control.h"
#include "Lift/Walk/Initialisers.h"
#include "Lift/Walk/OpenCode.h"
#include "Lift/Walk/Operators.h"
#include "Lift/Walk/Statements.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Each parameter of the macro being lifted stands for some place in memory.
static std::optional<Value> evaluateArgumentOfMacro(WalkState &W,
                                                    const Expr &E) {
  std::optional<unsigned> Parameter;
  if (!W.Source.Macro || isa<ImplicitCastExpr>(E) ||
      !W.Src.isArgument(*W.Source.Macro, E.getSourceRange(), Parameter))
    return std::nullopt;
  W.failIf(!Parameter, "an argument is only part of an expression");
  if (W.failed())
    return unknownValue(W, E);
  const Symbol At =
      W.Symbols.termOf(ArgumentTerm, QualType(), {0, 0, *Parameter});
  if (E.isGLValue())
    return Value{NoNode, At};
  return E.getType()->isRecordType() ? unknownValue(W, E)
                                     : W.Objects.read(At, E.getType());
}

/// Expressions that have the value of the one inside them.
static std::optional<Value> evaluateWrapper(WalkState &W, const Expr &E) {
  if (const auto *Paren = dyn_cast<ParenExpr>(&E))
    return evaluate(W, *Paren->getSubExpr());
  if (const auto *Full = dyn_cast<FullExpr>(&E)) {
    const Value V = evaluate(W, *Full->getSubExpr());
    if (isa<ExprWithCleanups>(E))
      W.Effects.destroyTemporaries();
    return V;
  }
  if (const auto *Substituted = dyn_cast<SubstNonTypeTemplateParmExpr>(&E))
    return W.inUnit() ? unknownValue(W, E)
                      : evaluate(W, *Substituted->getReplacement());
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&E)) {
    const Value V = evaluate(W, *Bound->getSubExpr());
    W.Objects.escape(V.Sym);
    W.Effects.runUnknownCode();
    W.Effects.addTemporary();
    return V;
  }
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&E)) {
    const Value V = evaluate(W, *Temporary->getSubExpr());
    if (E.getType()->isRecordType() || E.getType()->isArrayType())
      return V;
    if (W.recordsText())
      W.Map.markBound(*Temporary->getSubExpr());
    const Symbol At = W.Objects.newObject(&E, E.getType());
    W.Objects.write(At, E.getType(), V);
    return Value{NoNode, At};
  }
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&E)) {
    evaluateSizes(W, E.getType());
    if (E.isPRValue())
      return evaluate(W, *Literal->getInitializer());
    const Symbol At = W.Objects.newObject(&E, E.getType());
    initialise(W, At, E.getType(), *Literal->getInitializer());
    return Value{NoNode, At};
  }
  if (const auto *Statements = dyn_cast<StmtExpr>(&E)) {
    Value Last = unknownValue(W, E);
    walkList(W, *Statements->getSubStmt(), &Last);
    return Last;
  }
  return std::nullopt;
}

static Value evaluateLeaf(WalkState &W, const Expr &E) {
  // In C, '\x80' is an int with the sign of plain char.
  if (const auto *Character = dyn_cast<CharacterLiteral>(&E);
      Character && Character->getValue() > INT8_MAX &&
      !E.getType()->isCharType())
    return unknownValue(W, E);
  if (isa<IntegerLiteral, FloatingLiteral, CharacterLiteral,
          CXXBoolLiteralExpr>(E))
    return constantValue(W, E);
  if (isa<clang::StringLiteral, PredefinedExpr, CXXNullPtrLiteralExpr,
          GNUNullExpr, ImplicitValueInitExpr, CXXScalarValueInitExpr>(E))
    return unknownValue(W, E);
  const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&E);
  if (isa<DeclRefExpr, TypeTraitExpr, SizeOfPackExpr>(E) ||
      (Size && Size->getTypeOfArgument()->isConstantSizeType())) {
    if (Size && !Size->isArgumentType())
      if (const auto *Ref =
              dyn_cast<DeclRefExpr>(Size->getArgumentExpr()->IgnoreParens()))
        W.Map.mention(*Ref);
    if (const auto *Ref = dyn_cast<DeclRefExpr>(&E))
      W.Map.mention(*Ref);
    return W.varies().ofValue(E) || (Size && W.Source.Macro)
               ? unknownValue(W, E)
               : constantValue(W, E);
  }
  if (const auto *Conversion = dyn_cast<ConvertVectorExpr>(&E)) {
    W.Objects.consume(evaluate(W, *Conversion->getSrcExpr()));
    W.noteRounding();
    W.Here.LastComputed = W.tick();
    return unknownValue(W, E);
  }
  W.Effects.walkUnknown(E);
  return unknownValue(W, E);
}

static Value evaluateCast(WalkState &W, const CastExpr &E) {
  const Expr &Operand = *E.getSubExpr();
  const auto *Lane = dyn_cast<ArraySubscriptExpr>(Operand.IgnoreParens());
  if (E.getCastKind() == CK_LValueToRValue && Lane && !W.Source.Macro &&
      Lane->getBase()->getType()->isVectorType())
    return evaluateLane(W, *Lane);
  if (isa<ExplicitCastExpr>(E))
    evaluateSizes(W, E.getType());
  const Value V = evaluate(W, Operand);
  switch (E.getCastKind()) {
  case CK_LValueToRValue:
    if (E.getType()->isRecordType()) {
      const Symbol At = W.Objects.newObject(&E, E.getType());
      W.Objects.copy(V.Sym, At, Operand.getType());
      return {NoNode, At};
    }
    return W.Objects.read(V.Sym, W.typeOfAccess(Operand));
  case CK_NoOp:
    return E.isPRValue() && isa<ExplicitCastExpr>(E) ? throughType(W, V, E) : V;
  case CK_LValueBitCast:
  case CK_ArrayToPointerDecay:
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
  case CK_UserDefinedConversion:
  case CK_ConstructorConversion:
    return V;
  case CK_ToVoid:
    return {};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return {NoNode, W.Objects.baseOf(V.Sym, E)};
  case CK_LValueToRValueBitCast:
    return W.Objects.read(V.Sym, E.getType());
  case CK_FloatingCast:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
    if (V.Node == NoNode && V.Sym.isConstant() &&
        !isPlainChar(Operand.getType()))
      return throughType(W, constantValue(W, E), E);
    W.noteRounding();
    break;
  case CK_BitCast:
  case CK_IntegralCast:
  case CK_IntegralToBoolean: {
    // What converts an intrinsic's result is the caller's, even for a macro.
    const bool TakesCall = isa<ImplicitCastExpr>(E) && V.Node != NoNode &&
                           W.Flow[V.Node].isCall() &&
                           declaresIntrinsics(W.Src.roleAt(E.getExprLoc()));
    const SourceLocation Loc =
        TakesCall ? W.Out.Nodes[V.Node].Spelled : E.getExprLoc();
    return throughType(W, convert(W, V, Operand.getType(), E.getType(), Loc),
                       E);
  }
  case CK_VectorSplat:
    if (W.typeVaries(E))
      break;
    return convert(W, V, Operand.getType(), E.getType(), E.getExprLoc());
  default:
    break;
  }
  W.Objects.consume(V);
  return unknownValue(W, E);
}

static Value evaluateMember(WalkState &W, const MemberExpr &E) {
  const Symbol Record = W.Objects.symbolOf(evaluate(W, *E.getBase()));
  const auto *Field = dyn_cast<FieldDecl>(E.getMemberDecl());
  if (!Field) {
    if (isa<CXXMethodDecl>(E.getMemberDecl()))
      W.Objects.escape(Record);
    return unknownValue(W, E);
  }
  // A macro's argument may name any member.
  W.failIf(W.Source.Macro && W.hidesSteps(E.getMemberLoc()),
           "it uses a member that it is given");
  const Symbol At = W.Objects.memberOf(Record, *Field);
  if (Field->getType()->isReferenceType())
    return W.Objects.read(At, W.Ctx.VoidPtrTy);
  if (E.isPRValue() && !E.getType()->isRecordType() &&
      !E.getType()->isArrayType())
    return W.Objects.read(At, E.getType());
  return {NoNode, At};
}

static Value evaluateSubscript(WalkState &W, const ArraySubscriptExpr &E) {
  if (E.getBase()->getType()->isVectorType() && E.getBase()->isPRValue()) {
    const Value Lane = evaluateLane(W, E);
    if (E.isPRValue())
      return Lane;
    W.Objects.consume(Lane);
    return unknownValue(W, E);
  }
  const Symbol Pointer = W.Objects.symbolOf(evaluate(W, *E.getBase()));
  const Symbol Index = W.Symbols.indexOf(
      W.Objects.symbolOf(evaluate(W, *E.getIdx())), *E.getIdx());
  const Symbol At =
      W.Symbols.elementOf(Pointer, Index, E.getType(), E.getBase());
  return E.isPRValue() ? W.Objects.read(At, E.getType()) : Value{NoNode, At};
}

static Value evaluateUnary(WalkState &W, const UnaryOperator &E) {
  const Expr &Operand = *E.getSubExpr();
  const Value V = evaluate(W, Operand);
  if (is_contained({UO_AddrOf, UO_Deref, UO_Plus, UO_Extension}, E.getOpcode()))
    return V;
  if (!E.isIncrementDecrementOp())
    return applyUnary(W, E, V);
  const QualType T = Operand.getType();
  const Value Old = W.Objects.read(V.Sym, T);
  W.Objects.consume(Old);
  Value New{NoNode, W.Symbols.freshSymbol()};
  if (T->isPointerType())
    New.Sym = W.Symbols.elementOf(Old.Sym, {0, 0, E.isIncrementOp() ? 1 : -1},
                                  T->getPointeeType(), &Operand);
  else if (W.Facts.View.Has != ViewOptions::Rolled && Old.Node == NoNode &&
           Old.Sym.isConstant() && T->isIntegerType() && !T->isBooleanType())
    New = throughType(
        W,
        {NoNode,
         Symbol() +
             wrapTo(T, Old.Sym.Offset + (E.isIncrementOp() ? 1 : -1), W.Ctx)},
        Operand);
  W.Objects.write(V.Sym, T, New);
  if (E.isGLValue())
    return V;
  return E.isPostfix() ? Old : New;
}

/// Clang spreads a vector's shift count over lanes of the count's own type.
static const Expr &rightOperand(const BinaryOperator &E) {
  const auto *Spread = dyn_cast<ImplicitCastExpr>(E.getRHS());
  const bool IsCount = (E.isShiftOp() || E.isShiftAssignOp()) && Spread &&
                       Spread->getCastKind() == CK_VectorSplat;
  return IsCount ? *Spread->getSubExpr() : *E.getRHS();
}

static Value evaluateAssignment(WalkState &W, const BinaryOperator &E) {
  const QualType T = W.typeOfAccess(*E.getLHS());
  Value V = evaluate(W, rightOperand(E));
  const Time Begin = W.tick();
  const Symbol At = evaluateTarget(W, *E.getLHS());
  if (&E == W.Discarded && E.getOpcode() == BO_Assign)
    if (const NodeId Id = W.Accesses.storeLane(V.Node, At, *E.getLHS(), Begin);
        Id != NoNode) {
      W.Map.addOccurrence(Id, E, W.Here.Began);
      return {};
    }
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&E)) {
    const Value Old = W.Objects.read(At, T);
    const bool Counts =
        W.Facts.View.Has != ViewOptions::Rolled && T->isIntegerType();
    if (T->isPointerType() ||
        ((T->isVectorType() || Counts) &&
         W.Ctx.hasSameUnqualifiedType(T, Compound->getComputationLHSType()))) {
      V = applyOperator(W, E, T, Old, V);
    } else {
      W.Objects.consume(Old);
      W.Objects.consume(V);
      if (T->hasFloatingRepresentation())
        W.noteRounding();
      V = {NoNode, W.Symbols.freshSymbol()};
    }
  }
  if (T->isRecordType())
    W.Objects.copy(V.Sym, At, T);
  else
    W.Objects.write(At, T, throughType(W, V, *E.getLHS()));
  if (E.isGLValue())
    return {NoNode, At};
  if (&E == W.Discarded || T->isRecordType())
    return {NoNode, V.Sym};
  return W.Objects.read(At, T);
}

static Value evaluateBinary(WalkState &W, const BinaryOperator &E) {
  if (E.isAssignmentOp())
    return evaluateAssignment(W, E);
  if (E.isCommaOp()) {
    evaluate(W, *E.getLHS());
    return evaluate(W, *E.getRHS());
  }
  if (E.isLogicalOp()) {
    W.Objects.consume(evaluate(W, *E.getLHS()));
    branch(W, [&] { W.Objects.consume(evaluate(W, *E.getRHS())); }, [] {});
    return unknownValue(W, E);
  }
  const Value Left = evaluateScalarOperand(W, *E.getLHS());
  const Value Right = evaluateScalarOperand(W, rightOperand(E));
  return applyOperator(W, E, E.getLHS()->getType(), Left, Right);
}

static Value evaluateChoice(WalkState &W, const ConditionalOperator &E) {
  const Value Condition = evaluate(W, *E.getCond());
  W.Objects.consume(Condition);
  Value Arms[2];
  const auto Take = [&](const Expr &Arm, Value &V) {
    V = evaluate(W, Arm);
    W.Objects.consumeOperand(Arm, V);
  };
  branch(
      W, [&] { Take(*E.getTrueExpr(), Arms[0]); },
      [&] { Take(*E.getFalseExpr(), Arms[1]); });
  const auto IsConstant = [](const Value &V) {
    return V.Node == NoNode && V.Sym.isConstant();
  };
  if (E.isPRValue() && E.getType()->isIntegralOrEnumerationType() &&
      IsConstant(Condition) && E.getCond()->getType()->isIntegerType() &&
      all_of(Arms, IsConstant))
    return Arms[Condition.Sym.Offset == 0];
  W.Here.LastComputed = W.tick();
  return unknownValue(W, E);
}

static Value evaluateLambda(WalkState &W, const LambdaExpr &E) {
  for (const Expr *Capture : E.capture_inits())
    if (Capture)
      W.Objects.consumeOperand(*Capture, evaluate(W, *Capture));
  // The body reads only what is captured, and constants.
  SmallVector<const Stmt *> Pending{E.getBody()};
  while (!Pending.empty())
    if (const Stmt *Next = Pending.pop_back_val()) {
      if (const auto *Ref = dyn_cast<DeclRefExpr>(Next))
        W.Map.mention(*Ref);
      append_range(Pending, Next->children());
    }
  return unknownValue(W, E);
}

static Value dispatchExpr(WalkState &W, const Expr &E) {
  if (const std::optional<Value> Argument = evaluateArgumentOfMacro(W, E))
    return *Argument;
  if (const std::optional<IntrinsicCall> Call = recogniseIntrinsic(E, W.Src))
    return evaluateIntrinsic(W, E, *Call);
  if (W.isOpen(E))
    return evaluateOpen(W, E);
  if (const std::optional<Value> Inner = evaluateWrapper(W, E))
    return *Inner;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&E); Ref && E.isGLValue())
    return {NoNode, W.Objects.addressOf(*Ref)};
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return evaluateCast(W, *Cast);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return evaluateCall(W, *Call);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return evaluateBinary(W, *Binary);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return evaluateUnary(W, *Unary);
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return evaluateMember(W, *Member);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E))
    return evaluateSubscript(W, *Subscript);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E))
    return evaluateChoice(W, *Choice);
  if (const auto *Shuffle = dyn_cast<ShuffleVectorExpr>(&E))
    return evaluateShuffle(W, *Shuffle);
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&E))
    return evaluateLambda(W, *Lambda);
  if (isa<CXXThisExpr>(E))
    return {NoNode, W.Here.Frames.back().This};
  const auto *List = dyn_cast<InitListExpr>(&E);
  if (List && List->getNumInits() == 1 && List->isTransparent())
    return evaluate(W, *List->getInit(0));
  if (List && E.getType()->isVectorType())
    return evaluateVectorList(W, *List);
  if ((List || isa<CXXConstructExpr>(E)) &&
      (E.getType()->isRecordType() || E.getType()->isArrayType())) {
    const Symbol At = W.Objects.newObject(&E, E.getType());
    initialise(W, At, E.getType(), E);
    return {NoNode, At};
  }
  return evaluateLeaf(W, E);
}

/// This build's expansion is walked for its side effects. Its value is not
/// used, because another build may give another.
static Value evaluateVarying(WalkState &W, const Expr &E,
                             const VaryingUse &Use) {
  {
    const SaveAndRestore Hidden(W.Here.Obscured, true);
    const Value Own = dispatchExpr(W, E);
    if (!E.getType()->isVoidType())
      W.Objects.consumeOperand(E, Own);
  }
  if (Use.MustStay) {
    W.Here.LastComputed = W.tick();
    W.Map.addEffect(0);
  }
  return unknownValue(W, E);
}

Value evaluate(WalkState &W, const Expr &E) {
  const SaveAndRestore Nested(W.Depth, W.Depth + 1);
  W.failIf(W.Depth > MaxDepth, "its expressions nest too deep");
  W.failIf(E.containsErrors(), "it has errors");
  if (W.failed())
    return unknownValue(W, E);
  W.HelperSteps += !W.inUnit();
  const Time Begin = W.tick();
  const SaveAndRestore Outer(W.Here.Began, W.inUnit() ? Begin : W.Here.Began);
  const VaryingUse *Use =
      W.inUnit() ? W.Text.VaryingExpressions.lookup(&E) : nullptr;
  Value V = Use ? evaluateVarying(W, E, *Use) : dispatchExpr(W, E);
  if (!E.isPRValue() || (&E == W.Discarded && V.Node == NoNode))
    return V;
  if (V.Node == NoNode && E.getType()->isVectorType())
    return unknownValue(W, E, Begin);
  // A constant that other builds or instantiations change is not one.
  if (V.Node == NoNode && V.Sym.isConstant() && E.getType()->isScalarType() &&
      (W.isDependent(E) ||
       (E.getExprLoc().isMacroID() && W.hidesSteps(E.getExprLoc())) ||
       W.Here.Obscured))
    V.Sym = W.Symbols.freshSymbol();
  W.Map.addOccurrence(V.Node, E, Begin);

  return V;
}

/// With Begin, the value is that of the expression which began then.
Value unknownValue(WalkState &W, const Expr &E, Time Begin) {
  const QualType T = E.getType();
  if (E.isPRValue() && T->isRecordType())
    return {NoNode, W.Objects.newObject(&E, T)};
  const std::optional<Type> Ty =
      E.isPRValue() && T->isVectorType() ? graphType(T, W.Ctx) : std::nullopt;
  if (!Ty)
    return {NoNode, W.Symbols.freshSymbol()};
  const NodeId Id = W.Nodes.addInput(*Ty);
  W.Flow[Id].MayBeProduct = true;
  if (Begin)
    W.Map.addOccurrence(Id, E, Begin);
  return {Id};
}

/// The address that an assignment writes.
Symbol evaluateTarget(WalkState &W, const Expr &E) {
  const size_t First = W.Out.Mentions.size();
  const Symbol At = evaluate(W, E).Sym;
  if (At.Base && First < W.Out.Mentions.size() &&
      W.Out.Variables[W.Out.Mentions[First].Variable].Object == At.Base)
    W.Out.Mentions[First].IsTarget = true;
  return At;
}

} // namespace simdtidy::source
