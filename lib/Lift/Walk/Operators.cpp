#include "Lift/Walk/Operators.h"
#include "Catalog/Names.h"
#include "Lift/Walk/Calls.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Expressions.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool isConstant(const Value &V) {
  return V.Node == NoNode && V.Sym.isConstant();
}

Value constantValue(WalkState &W, const Expr &E) {
  const QualType T = E.getType();
  const std::optional<Bytes> Known = W.placeType(T) && T->isScalarType()
                                         ? constantBytes(E, W.Ctx)
                                         : std::nullopt;
  if (!Known)
    return unknownValue(W, E);
  const auto Bits = static_cast<int64_t>(toInteger(*Known));
  return {
      NoNode,
      {0, 0, T->isIntegralOrEnumerationType() ? wrapTo(T, Bits, W.Ctx) : Bits}};
}

/// A fix may need to name a scalar that meets a lane.
Value evaluateScalarOperand(WalkState &W, const Expr &E) {
  const Time Begin = W.tick();
  const Value V = evaluate(W, E);
  if (V.Node == NoNode && !V.Sym.isConstant() && W.inUnit() &&
      E.getType()->isRealFloatingType())
    if (const std::optional<Type> Ty = graphType(E.getType(), W.Ctx))
      W.Map.addOccurrence(W.Nodes.scalarNode(V, *Ty), E, Begin);
  return V;
}

/// The row's result, or else an unknown one.
static Value languageCall(WalkState &W, const Intrinsic *Row,
                          ArrayRef<NodeId> Operands, SourceLocation Loc) {
  W.Here.LastComputed = W.tick();
  // In a macro's body, the types are those of the arguments.
  if (Row && !W.Source.Macro)
    if (const NodeId Id = W.Nodes.addCall(*Row, Operands, Loc); Id != NoNode)
      return {Id};
  for (const NodeId Id : Operands)
    W.Objects.consume({Id});
  return {NoNode, W.Symbols.freshSymbol()};
}

Value convertInteger(WalkState &W, Value V, QualType From, Type To,
                     SourceLocation Loc) {
  const Type Ty = V.Node == NoNode ? *W.placeType(From) : W.Flow[V.Node].Ty;
  // Another build may give plain char the other sign.
  if (isPlainChar(From) && To.Size > 1 &&
      (!isConstant(V) || V.Sym.Offset < 0 || V.Sym.Offset > INT8_MAX))
    return {NoNode, W.Symbols.termOf(CastTerm, From, W.Objects.symbolOf(V),
                                     {0, 0, To.Size})};
  if (Ty.Size == To.Size || isConstant(V))
    return V;
  const bool Signed = From->isSignedIntegerOrEnumerationType();
  if (V.Node == NoNode || Ty.Kind != TypeKind::Int)
    return {NoNode, W.Symbols.termOf(CastTerm, From, W.Objects.symbolOf(V),
                                     {0, 0, To.Size})};
  const Family Meaning = To.Size < Ty.Size ? Family::Truncate
                         : Signed          ? Family::SignExtend
                                           : Family::ZeroExtend;
  const Time Computed = W.Here.LastComputed;
  V = languageCall(
      W, &languageRow(Meaning, {TypeKind::Int, To.Size}, {Ty}, Ty.Size), V.Node,
      Loc);
  W.Here.LastComputed = Computed;
  return V;
}

static unsigned elementSize(QualType Vector, const ASTContext &Ctx) {
  return Ctx.getTypeSize(Vector->castAs<VectorType>()->getElementType()) / 8;
}

Value throughType(WalkState &W, Value V, const Expr &Typed) {
  return throughType(W, V, Typed.getType(),
                     Typed.getType()->isArithmeticType() && W.typeVaries(Typed),
                     Typed.getExprLoc());
}

Value throughType(WalkState &W, Value V, QualType T, bool IsChosen,
                  SourceLocation Use) {
  if (!T->isArithmeticType() || W.Source.Macro)
    return V;
  IsChosen = IsChosen || W.varies().ofType(T, Use);
  if (!IsChosen && !W.varies().ofType(T, Use, true))
    return V;
  // A long has at least 32 bits, and is as wide as an index needs.
  if (isConstant(V) ? T->isIntegerType() && V.Sym.Offset >= 0 &&
                          V.Sym.Offset <= (IsChosen ? INT8_MAX : INT32_MAX)
                    : V.Node == NoNode && !IsChosen)
    return V;
  W.Objects.consume(V);
  return {NoNode, W.Symbols.freshSymbol()};
}

Value convert(WalkState &W, Value V, QualType From, QualType To,
              SourceLocation Loc) {
  if (From->isPointerType() && To->isPointerType())
    return V;
  const std::optional<Type> Ty = W.placeType(To);
  if (Ty && W.placeType(From) && From->isIntegralOrEnumerationType() &&
      To->isIntegralOrEnumerationType()) {
    if (isConstant(V) && isPlainChar(From))
      V = convertInteger(W, V, From, *Ty, Loc);
    if (isConstant(V))
      return {NoNode, {0, 0, wrapTo(To, V.Sym.Offset, W.Ctx)}};
    if (!To->isBooleanType() && !From->isBooleanType())
      return convertInteger(W, V, From, *Ty, Loc);
  }
  if (Ty && Ty->isVector() && isConstant(V) && From->isScalarType())
    return {W.Nodes.splat(*Ty, elementSize(To, W.Ctx), V.Sym.Offset)};
  if (Ty && Ty->isVector() && V.Node != NoNode && From->isVectorType()) {
    const Type Was = W.Flow[V.Node].Ty;
    if (Was == *Ty)
      return V;
    return languageCall(W, &languageRow(Family::Cast, *Ty, {Was}, 1), V.Node,
                        Loc);
  }
  W.Objects.consume(V);
  return {NoNode, W.Symbols.freshSymbol()};
}

/// The catalog's row for an operation on a GNU vector: "add" is _mm_add_epi16.
static const Intrinsic *vectorRow(StringRef Stem, Type Ty, unsigned Element) {
  return findByStem(Stem, Ty,
                    is_contained({"and", "or", "xor"}, Stem) ? 0 : Element);
}

static StringRef stemOf(BinaryOperatorKind Op, QualType Element) {
  switch (Op) {
  case BO_Add:
    return "add";
  case BO_Sub:
    return "sub";
  case BO_Mul:
    return Element->isFloatingType() ? "mul" : "mullo";
  case BO_Div:
    return Element->isFloatingType() ? "div" : "";
  case BO_And:
    return "and";
  case BO_Or:
    return "or";
  case BO_Xor:
    return "xor";
  case BO_Shl:
    return "slli";
  case BO_Shr:
    return Element->isSignedIntegerType() ? "srai" : "srli";
  default:
    return "";
  }
}

static Value applyToVectors(WalkState &W, BinaryOperatorKind Op, QualType T,
                            Value Left, Value Right, SourceLocation Loc) {
  const std::optional<Type> Ty = graphType(T, W.Ctx);
  const unsigned Element = elementSize(T, W.Ctx);
  const Intrinsic *Row =
      Ty ? vectorRow(stemOf(Op, T->castAs<VectorType>()->getElementType()), *Ty,
                     Element)
         : nullptr;
  if (Row && BinaryOperator::isShiftOp(Op)) {
    // Only a count that is the same constant in every lane has a row.
    std::optional<uint64_t> Count;
    if (isConstant(Right))
      Count = Right.Sym.Offset;
    if (Right.Node != NoNode && W.Flow[Right.Node].isKnown()) {
      const BytesRef Counts = W.Flow[Right.Node].Value;
      if (Counts.drop_front(Element) == Counts.drop_back(Element))
        Count = toInteger(Counts.take_front(Element));
    }
    if (Count && *Count < Element * 8)
      Right = {W.Nodes.scalarNode(
          {NoNode, {0, 0, static_cast<int64_t>(*Count)}}, Row->Operands[1])};
    else
      Row = nullptr;
  }
  return languageCall(W, Row, {Left.Node, Right.Node}, Loc);
}

static LaneOp laneOpOf(BinaryOperatorKind Op, bool IsFloat) {
  if (Op == BO_Add)
    return IsFloat ? LaneOp::FAdd : LaneOp::Add;
  if (Op == BO_Sub)
    return IsFloat ? LaneOp::FSub : LaneOp::Sub;
  if (Op == BO_Mul)
    return IsFloat ? LaneOp::FMul : LaneOp::Mul;
  return Op == BO_Div && IsFloat ? LaneOp::FDiv : LaneOp::None;
}

/// `v & 0xffff` reads only two bytes of v.
static Value applyMask(WalkState &W, NodeId Id, Symbol Mask, QualType T) {
  ByteMask Read = 1;
  for (const auto [At, B] :
       enumerate(fromInteger(Mask.Offset, W.Flow[Id].Ty.Size)))
    Read |= ByteMask(B != 0) << At;
  W.Flow.addResult({Id, Read});
  return {NoNode,
          W.Symbols.termOf(BO_And, T,
                           W.Symbols.termOf(NodeTerm, QualType(), {0, 0, Id}),
                           Mask)};
}

/// `_mm_movemask_epi8(v) == 0xffff` is a step, so that a fix may replace it
/// whole. Its value is not followed: it is an int in C and a bool in C++.
static bool liftComparison(WalkState &W, const BinaryOperator &E, Value Left,
                           Value Right) {
  if (isConstant(Left))
    std::swap(Left, Right);
  if (!E.isEqualityOp() || Left.Node == NoNode || !isConstant(Right) ||
      !W.recordsText() || W.Source.Macro)
    return false;
  const Node &Tested = W.Flow[Left.Node];
  const Type Ty = Tested.Ty;
  if (!Tested.isCall() || Tested.isKnown() || Ty.Kind != TypeKind::Int ||
      Tested.Row->width() == 0 || Tested.Row->Meaning == Family::TestZero)
    return false;
  const NodeId Id = W.Nodes.addCall(
      languageRow(Family::Comparison, {TypeKind::Int, 4}, {Ty, Ty}, Ty.Size,
                  E.getOpcode() == BO_EQ ? LaneOp::Equal : LaneOp::NotEqual),
      {Left.Node, W.Nodes.scalarNode(Right, Ty)}, E.getOperatorLoc());
  W.Objects.consume({Id});
  W.Map.addOccurrence(Id, E, W.Here.Began);
  return Id != NoNode;
}

/// T is the type of the left operand.
Value applyOperator(WalkState &W, const BinaryOperator &E, QualType T,
                    Value Left, Value Right) {
  const BinaryOperatorKind Op =
      E.isCompoundAssignmentOp()
          ? BinaryOperator::getOpForCompoundAssignment(E.getOpcode())
          : E.getOpcode();
  const QualType RightType = E.getRHS()->getType();
  if (T->isPointerType() && RightType->isIntegerType() &&
      (Op == BO_Add || Op == BO_Sub)) {
    Symbol Index = W.Symbols.indexOf(W.Objects.symbolOf(Right), *E.getRHS());
    if (Op == BO_Sub)
      Index = Index.isConstant()
                  ? Symbol() + -uint64_t(Index.Offset)
                  : W.Symbols.termOf(UnaryTerm, QualType(), Index);
    return {NoNode, W.Symbols.elementOf(W.Objects.symbolOf(Left), Index,
                                        T->getPointeeType(), E.getLHS())};
  }
  const bool Generic =
      W.isDependent(E) ||
      ((Left.Node != NoNode || Right.Node != NoNode) &&
       (W.typeVaries(*E.getLHS()) || W.typeVaries(*E.getRHS())));
  if (T->isVectorType() && !Generic)
    return applyToVectors(W, Op, T, Left, Right, E.getOperatorLoc());
  const std::optional<Type> Ty = graphType(T, W.Ctx);
  if (Ty && Ty->isScalar() && isConstant(Left) && isConstant(Right)) {
    if (Ty->Kind != TypeKind::Int)
      return constantValue(W, E);
    if (const auto Folded = foldIntegers(Op, Left.Sym.Offset, Right.Sym.Offset,
                                         T->isSignedIntegerOrEnumerationType()))
      return {NoNode, {0, 0, wrapTo(E.getType(), *Folded, W.Ctx)}};
  }
  const LaneOp Lanewise = laneOpOf(Op, T->isFloatingType());
  if (Ty && Ty->isScalar() && Lanewise != LaneOp::None && !Generic &&
      graphType(RightType, W.Ctx) == Ty &&
      (Left.Node != NoNode || Right.Node != NoNode)) {
    const NodeId Operands[] = {W.Nodes.scalarNode(Left, *Ty),
                               W.Nodes.scalarNode(Right, *Ty)};
    if (!is_contained(Operands, NoNode))
      return languageCall(
          W,
          &languageRow(Family::Lanewise, *Ty, {*Ty, *Ty}, Ty->Size, Lanewise),
          Operands, E.getOperatorLoc());
  }
  if (!Generic && liftComparison(W, E, Left, Right))
    return {NoNode, W.Symbols.freshSymbol()};
  if (Op == BO_And && T->isIntegerType() && !Generic)
    for (const auto &[V, Mask] : {std::pair(Left, Right), {Right, Left}})
      if (V.Node != NoNode && W.Flow[V.Node].isCall() && isConstant(Mask))
        return applyMask(W, V.Node, Mask.Sym, T);
  W.Objects.consume(Left);
  W.Objects.consume(Right);
  if (T->isVectorType() || T->isFloatingType() || E.isPtrMemOp())
    W.Here.LastComputed = W.tick();
  const bool Rounds = T->hasFloatingRepresentation();
  if (Rounds)
    W.noteRounding();
  Symbol Result = W.Symbols.termOf(Op, T, W.Objects.symbolOf(Left),
                                   W.Objects.symbolOf(Right));
  if (Rounds)
    Result = W.Symbols.termOf(UnaryTerm, T, Result,
                              Symbol() + W.Out.ModeChanges.size());

  if (Lanewise == LaneOp::Add && T->isIntegerType() && Left.Node == NoNode &&
      isConstant(Right) &&
      ((T->isSignedIntegerType() &&
        !W.Ctx.getLangOpts().isSignedOverflowDefined()) ||
       W.Ctx.getTypeSize(T) == 64))
    W.Symbols.markSum(Result, Left.Sym, Right.Sym);
  return {NoNode, Result};
}

Value applyUnary(WalkState &W, const UnaryOperator &E, Value Operand) {
  const QualType T = E.getSubExpr()->getType();
  const std::optional<Type> Ty = graphType(T, W.Ctx);
  const UnaryOperatorKind Op = E.getOpcode();
  const SourceLocation Loc = E.getOperatorLoc();
  const bool Understood = Ty && (Op == UO_Minus || Op == UO_Not) &&
                          !W.isDependent(E) && !W.typeVaries(*E.getSubExpr());
  if (Understood && Ty->isScalar() && isConstant(Operand)) {
    const uint64_t Bits = Operand.Sym.Offset;
    if (Ty->Kind != TypeKind::Int)
      return {NoNode, Symbol() + (Bits ^ (uint64_t(1) << (Ty->Size * 8 - 1)))};
    return {NoNode, Symbol() + wrapTo(T, Op == UO_Not ? ~Bits : -Bits, W.Ctx)};
  }
  if (Understood && Operand.Node != NoNode && Ty->isVector()) {
    const unsigned Element = elementSize(T, W.Ctx);
    if (Op == UO_Minus && Ty->Kind == TypeKind::IntVector)
      return applyToVectors(W, BO_Sub, T, {W.Nodes.splat(*Ty, 1, 0)}, Operand,
                            Loc);
    const uint64_t Flipped =
        Op == UO_Not ? ~uint64_t(0) : uint64_t(1) << (Element * 8 - 1);
    return applyToVectors(W, BO_Xor, T, Operand,
                          {W.Nodes.splat(*Ty, Element, Flipped)}, Loc);
  }
  if (Understood && Operand.Node != NoNode && T->isFloatingType())
    return languageCall(
        W,
        &languageRow(Family::Lanewise, *Ty, {*Ty}, Ty->Size, LaneOp::FlipSign),
        Operand.Node, Loc);
  W.Objects.consume(Operand);
  return {NoNode, W.Symbols.freshSymbol()};
}

Value evaluateLane(WalkState &W, const ArraySubscriptExpr &E) {
  const Expr &Base = *E.getBase();
  const Time Begin = W.tick();
  Value Vector = evaluate(W, Base);
  if (Base.isGLValue()) {
    Vector = W.Objects.read(Vector.Sym, Base.getType());
    W.Map.addOccurrence(Vector.Node, Base, Begin);
  }
  const Symbol Index = W.Objects.symbolOf(evaluate(W, *E.getIdx()));
  const std::optional<Type> Ty = graphType(E.getType(), W.Ctx);
  if (!Ty || Vector.Node == NoNode || !Index.isConstant() || Index.Offset < 0 ||
      Index.Offset >= W.Flow[Vector.Node].Ty.Size / Ty->Size ||
      W.isDependent(E) || W.typeVaries(Base))
    return languageCall(W, nullptr, Vector.Node, E.getExprLoc());
  const Type From = W.Flow[Vector.Node].Ty;
  return languageCall(
      W, &languageRow(Family::Extract, *Ty, {From, ImmediateType}, Ty->Size),
      {Vector.Node, W.Nodes.scalarNode({NoNode, Index}, ImmediateType)},
      E.getRBracketLoc());
}

Value evaluateShuffle(WalkState &W, const ShuffleVectorExpr &E) {
  SmallVector<NodeId, 18> Operands;
  SmallVector<Type, 18> Types;
  for (unsigned I = 0; I < E.getNumSubExprs(); ++I) {
    // Clang leaves this builtin's operands as lvalues.
    const Expr &Operand = *E.getExpr(I);
    const Time Begin = W.tick();
    Value V = evaluate(W, Operand);
    if (Operand.isGLValue()) {
      V = W.Objects.read(V.Sym, Operand.getType());
      W.Map.addOccurrence(V.Node, Operand, Begin);
    }
    Operands.push_back(I < 2 ? V.Node : W.Nodes.scalarNode(V, ImmediateType));
    if (Operands.back() != NoNode)
      Types.push_back(W.Flow[Operands.back()].Ty);
  }
  const std::optional<Type> Ty = graphType(E.getType(), W.Ctx);
  const bool Understood = Ty && Types.size() == Operands.size() &&
                          Types.size() > 2 && !W.isDependent(E) &&
                          !W.typeVaries(*E.getExpr(0));
  return languageCall(W,
                      Understood
                          ? &languageRow(Family::ShuffleVector, *Ty, Types,
                                         elementSize(E.getType(), W.Ctx))
                          : nullptr,
                      Operands, E.getBuiltinLoc());
}

Value evaluateVectorList(WalkState &W, const InitListExpr &E) {
  const std::optional<Type> Ty = graphType(E.getType(), W.Ctx);
  const Intrinsic *Row =
      Ty ? vectorRow("set", *Ty, elementSize(E.getType(), W.Ctx)) : nullptr;
  if (Row && (Row->Operands.size() < E.getNumInits() || W.isDependent(E) ||
              W.typeVaries(E)))
    Row = nullptr;
  SmallVector<NodeId, 16> Operands;
  for (const Expr *Init : E.inits()) {
    const Time Begin = W.tick();
    const Value V = evaluate(W, *Init);
    Operands.push_back(Row ? operandNode(W, *Init, V, Row->Operands[0], Begin)
                           : NoNode);
    if (Operands.back() == NoNode)
      W.Objects.consume(V);
  }
  while (Row && Operands.size() < Row->Operands.size())
    Operands.push_back(W.Nodes.scalarNode({}, Row->Operands[0]));
  std::reverse(Operands.begin(), Operands.end());
  return languageCall(W, Row, Operands, E.getBeginLoc());
}

} // namespace simdtidy::source
