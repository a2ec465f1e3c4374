// Expressions other than calls.
#include "Lift/Walk/Constants.h"
#include "Trace/Interpreter.h"
#include "Trace/TraceLimits.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy::trace {

size_t Interpreter::sizeOf(QualType T) const {
  if (T->isPointerType() || T->isReferenceType() || T->isNullPtrType())
    return 8;
  if (T->isIncompleteType() || T->isFunctionType() || T->isPlaceholderType() ||
      T->isDependentType() || !T->isConstantSizeType())
    return 0;
  return std::min<size_t>(Ctx.getTypeSizeInChars(T).getQuantity(), MostBytes);
}

Bytes Interpreter::evaluate(const Expr &E) {
  const SaveAndRestore Nested(Depth, Depth + 1);
  Out.IsConclusive &=
      Depth < MostDepth && ++Steps < MostSteps && !E.containsErrors();
  Bytes Value = Out.IsConclusive ? dispatch(E) : Bytes();
  Value.resize(sizeOf(E), UndefinedByte);
  return Value;
}

Bytes Interpreter::valueOf(const Expr &E) {
  const Bytes Value = evaluate(E);
  return E.isGLValue() && !E.getType()->isArrayType() &&
                 !E.getType()->isFunctionType()
             ? State.read(Value, sizeOf(E.getType()))
             : Value;
}

bool Interpreter::isTrue(BytesRef Value) {
  Out.IsConclusive &= allConstant(Value);
  return any_of(Value, [](Byte B) { return B != 0; });
}

Bytes Interpreter::unknown(const Stmt &S) {
  Bytes Operands;
  for (const Stmt *Child : S.children())
    if (const auto *E = dyn_cast_or_null<Expr>(Child))
      append_range(Operands, evaluate(*E));
  return State.leave(Twine("a ") + S.getStmtClassName(), Operands,
                     isa<Expr>(S) ? sizeOf(cast<Expr>(S)) : 0);
}

Bytes Interpreter::addressOf(const ValueDecl &D) {
  // A lambda names what a frame below it declares.
  for (const Frame &Each : reverse(Frames))
    if (const auto Found = Each.Addresses.find(&D);
        Found != Each.Addresses.end())
      return Found->second;
  const std::string Name = D.getQualifiedNameAsString();
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (!Var || !Var->getType().isConstant(Ctx) || !Var->getAnyInitializer())
    return State.outside(Name);
  // Tables in different scopes may have one name.
  const Bytes First =
      initialBytes(*Var, 0, std::min<size_t>(sizeOf(Var->getType()), 64), Ctx)
          .value_or(Bytes());
  return State.outside(
      Name + std::string(First.begin(), First.end()),
      [this, Var](int64_t Offset) -> std::optional<Byte> {
        const std::optional<Bytes> Known = initialBytes(*Var, Offset, 1, Ctx);
        return Known ? std::optional(Known->front()) : std::nullopt;
      });
}

/// The expressions that name an object or a part of one, or make one.
std::optional<Bytes> Interpreter::evaluateObject(const Expr &E) {
  const auto PartOf = [&](const Expr &Whole, bool IsAddress,
                          function_ref<Bytes()> Offset) {
    Bytes Address = evaluate(Whole);
    if (!IsAddress) {
      const Bytes Value =
          std::exchange(Address, allocate(nullptr, Whole.getType()));
      State.write(Address, Value);
    }
    const Bytes Distance = Offset();
    Address = allConstant(Distance) ? advanced(Address, toInteger(Distance))
                                    : undefined(8);
    return E.isGLValue() ? Address : State.read(Address, sizeOf(E));
  };
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&E))
    return E.isGLValue() || isa<FunctionDecl>(Ref->getDecl())
               ? addressOf(*Ref->getDecl())
               : constantBytes(E, Ctx);
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (!Field)
      return E.isGLValue() ? addressOf(*Member->getMemberDecl())
                           : constantBytes(E, Ctx);
    const Bytes Part = PartOf(
        *Member->getBase(), Member->isArrow() || Member->getBase()->isGLValue(),
        [&] { return fromInteger(Ctx.getFieldOffset(Field) / 8, 8); });
    return Field->getType()->isReferenceType() ? State.read(Part, 8) : Part;
  }
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E)) {
    const Expr &Base = *Subscript->getBase(), &Index = *Subscript->getIdx();
    return PartOf(
        Base, Base.isGLValue() || Base.getType()->isPointerType(), [&] {
          return arithmetic(
              BO_Mul, Ctx.LongLongTy,
              convert(valueOf(Index), Index.getType(), Ctx.LongLongTy),
              Ctx.LongLongTy, fromInteger(sizeOf(E.getType()), 8),
              Ctx.LongLongTy);
        });
  }
  const bool IsAggregate =
      E.getType()->isRecordType() || E.getType()->isArrayType();
  const auto *List = dyn_cast<InitListExpr>(&E);
  const CXXRecordDecl *Class = E.getType()->getAsCXXRecordDecl();
  const Expr *Init =
      isa<CXXConstructExpr>(E) ||
              (List && IsAggregate && !(Class && Class->getNumBases()))
          ? &E
          : nullptr;
  if (isa<MaterializeTemporaryExpr, CompoundLiteralExpr>(E))
    Init = cast<Expr>(*E.child_begin());
  if (!Init)
    return std::nullopt;
  const Bytes Address = allocate(nullptr, E.getType());
  initialise(Address, E.getType(), *Init);
  return E.isGLValue() ? Address : State.read(Address, sizeOf(E));
}

/// The expression whose value E has; null if it is no mere wrapper.
static const Expr *innerOf(const Expr &E) {
  if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(&E))
    return Argument->getExpr();
  if (const auto *Member = dyn_cast<CXXDefaultInitExpr>(&E))
    return Member->getExpr();
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return List->getNumInits() == 1 && List->isTransparent() ? List->getInit(0)
                                                             : nullptr;
  return isa<ParenExpr, FullExpr, SubstNonTypeTemplateParmExpr,
             CXXBindTemporaryExpr>(E)
             ? cast<Expr>(*E.child_begin())
             : nullptr;
}

Bytes Interpreter::dispatch(const Expr &E) {
  if (const std::optional<IntrinsicCall> Call = recogniseIntrinsic(E, Src))
    return callIntrinsic(E, *Call);
  if (const Expr *Inner = innerOf(E))
    return evaluate(*Inner);
  if (std::optional<Bytes> Object = evaluateObject(E))
    return std::move(*Object);
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return evaluateCast(*Cast);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return evaluateCall(*Call);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return evaluateUnary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return evaluateBinary(*Binary);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E);
      Choice && !Choice->getCond()->getType()->isVectorType())
    return evaluate(isTrue(valueOf(*Choice->getCond()))
                        ? *Choice->getTrueExpr()
                        : *Choice->getFalseExpr());
  if (isa<CXXThisExpr>(E))
    return Frames.back().This;
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr, CXXNullPtrLiteralExpr,
          GNUNullExpr>(E))
    return Bytes(sizeOf(E), 0);
  if (isa<clang::StringLiteral, PredefinedExpr>(E))
    return State.outside("text");

  Bytes Parts;
  if (const auto *Block = dyn_cast<StmtExpr>(&E)) {
    executeList(
        {Block->getSubStmt()->body_begin(), Block->getSubStmt()->size()},
        &Parts);
    return Parts;
  }
  if (!isa<InitListExpr, ShuffleVectorExpr, ConvertVectorExpr, LambdaExpr,
           ConditionalOperator>(E)) {
    // A fix moves lines.
    if (isa<SourceLocExpr>(E) ||
        (E.getExprLoc().isMacroID() && isa<IntegerLiteral>(E) &&
         any_of(Src.expansionsOf(E.getExprLoc()),
                [](const Expansion &Each) { return Each.Name == "__LINE__"; })))
      return Bytes(sizeOf(E), 0);
    const std::optional<Bytes> Known =
        E.isPRValue() ? constantBytes(E, Ctx) : std::nullopt;
    return Known ? *Known : unknown(E);
  }
  const auto *Shuffle = dyn_cast<ShuffleVectorExpr>(&E);
  for (const Stmt *Child : E.children())
    if (const auto *Part = dyn_cast_or_null<Expr>(Child))
      append_range(Parts,
                   isa<LambdaExpr>(E) ? evaluate(*Part) : valueOf(*Part));
  if (isa<InitListExpr, LambdaExpr>(E)) {
    Parts.resize(sizeOf(E));
    return Parts;
  }
  if (!Shuffle || Shuffle->getNumSubExprs() == 2)
    return hashed(E.getStmtClassName(), Parts, sizeOf(E));
  const size_t Lanes = Shuffle->getNumSubExprs() - 2;
  const size_t Size =
      sizeOf(E.getType()->castAs<VectorType>()->getElementType());
  Bytes Result;
  for (size_t Lane = 0; Lane < Lanes; ++Lane) {
    const int64_t From = Shuffle->getShuffleMaskIdx(Lane).getSExtValue();
    append_range(Result, From < 0
                             ? undefined(Size)
                             : Bytes(BytesRef(Parts).slice(From * Size, Size)));
  }
  return Result;
}

static bool isWhole(QualType T) {
  return T->isIntegralOrEnumerationType() || T->isPointerType();
}

Bytes Interpreter::convert(BytesRef Value, QualType From, QualType To) const {
  if (Ctx.hasSameUnqualifiedType(From, To) || To->isVectorType())
    return Bytes(Value);
  if (!isWhole(From) || !isWhole(To) || Value.empty())
    return hashed("conversion", Value, sizeOf(To));
  if (To->isBooleanType())
    return allConstant(Value)
               ? Bytes{any_of(Value, [](Byte B) { return B != 0; })}
               : undefined(1);
  Byte Fill = 0;
  if (From->isSignedIntegerOrEnumerationType())
    Fill =
        isConstant(Value.back()) ? (Value.back() >> 7) * 0xff : UndefinedByte;
  Bytes Result(Value);
  Result.resize(sizeOf(To), Fill);
  return Result;
}

Bytes Interpreter::evaluateCast(const CastExpr &E) {
  const Expr &Operand = *E.getSubExpr();
  const QualType From = Operand.getType(), To = E.getType();
  if (To->isRealFloatingType() != From->isRealFloatingType() ||
      E.getCastKind() == CK_FloatingCast)
    if (std::optional<Bytes> Known =
            E.isPRValue() ? constantBytes(E, Ctx) : std::nullopt)
      return std::move(*Known);
  Bytes Value = evaluate(Operand);
  switch (E.getCastKind()) {
  case CK_LValueToRValue:
  case CK_LValueToRValueBitCast:
    return State.read(Value, sizeOf(To));
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase: {
    const CXXRecordDecl *Derived =
        (From->isPointerType() ? From->getPointeeType() : From)
            ->getAsCXXRecordDecl();
    for (const CXXBaseSpecifier *Step : E.path()) {
      const CXXRecordDecl *Base = Step->getType()->getAsCXXRecordDecl();
      if (!Step->isVirtual() && (E.isGLValue() || To->isPointerType()))
        Value = advanced(Value, Ctx.getASTRecordLayout(Derived)
                                    .getBaseClassOffset(Base)
                                    .getQuantity());
      Derived = Base;
    }
    return Value;
  }
  case CK_VectorSplat: {
    Bytes All;
    while (!Value.empty() && All.size() < sizeOf(To))
      append_range(All, Value);
    return All;
  }
  default:
    return E.isPRValue() && Operand.isPRValue() && From->isScalarType() &&
                   To->isScalarType()
               ? convert(Value, From, To)
               : Value;
  }
}

Bytes Interpreter::arithmetic(BinaryOperatorKind Op, QualType Left, BytesRef A,
                              QualType Right, BytesRef B, QualType Result) {
  const size_t Size = sizeOf(Result);
  if (const auto *Vector = Left->getAs<VectorType>();
      Vector && Right->isVectorType() && Result->isVectorType()) {
    const auto Element = [](QualType T) {
      return T->castAs<VectorType>()->getElementType();
    };
    const size_t Own = sizeOf(Element(Left)), Other = sizeOf(Element(Right));
    Bytes All;
    for (size_t Lane = 0;
         Lane < Vector->getNumElements() && (Lane + 1) * Other <= B.size();
         ++Lane)
      append_range(All, arithmetic(Op, Element(Left), A.slice(Lane * Own, Own),
                                   Element(Right), B.slice(Lane * Other, Other),
                                   Element(Result)));
    return All;
  }
  if (!allConstant(A) || !allConstant(B))
    return undefined(Size);
  static const std::map<BinaryOperatorKind, LaneOp> OfFloats = {
      {BO_Add, LaneOp::FAdd},
      {BO_Sub, LaneOp::FSub},
      {BO_Mul, LaneOp::FMul},
      {BO_Div, LaneOp::FDiv}};
  if (Left->isRealFloatingType() && graphType(Left, Ctx) &&
      A.size() == B.size() && OfFloats.contains(Op))
    return settle(Table.apply(OfFloats.at(Op), {A, B}, Size));
  if (isWhole(Left) && isWhole(Right) && A.size() <= 8 && B.size() <= 8 &&
      Size <= 8) {
    int64_t X = toInteger(convert(A, Left, Ctx.LongLongTy)),
            Y = toInteger(convert(B, Right, Ctx.LongLongTy));
    if (Result->isPointerType())
      (Left->isPointerType() ? Y : X) *=
          std::max<uint64_t>(sizeOf(Result->getPointeeType()), 1);
    if (const std::optional<int64_t> Folded =
            foldIntegers(Op, X, Y, Left->isSignedIntegerOrEnumerationType()))
      return fromInteger(*Folded, Size);
  }
  return hashed(BinaryOperator::getOpcodeStr(Op),
                to_vector<16>(concat<const Byte>(A, B)), Size);
}

Bytes Interpreter::evaluateUnary(const UnaryOperator &E) {
  const QualType T = E.getSubExpr()->getType();
  Bytes Value = evaluate(*E.getSubExpr());
  const QualType Element =
      T->isVectorType() ? T->castAs<VectorType>()->getElementType() : T;
  switch (E.getOpcode()) {
  case UO_AddrOf:
  case UO_Deref:
  case UO_Plus:
  case UO_Extension:
    return Value;
  case UO_LNot:
    return allConstant(Value) && T->isScalarType()
               ? fromInteger(!isTrue(Value), sizeOf(E))
               : hashed("!", Value, sizeOf(E));
  case UO_Minus:
    if (!Element->isRealFloatingType())
      return arithmetic(BO_Sub, T, Bytes(Value.size(), 0), T, Value, T);
    for (size_t Top = sizeOf(Element); Top <= Value.size();
         Top += sizeOf(Element))
      Value[Top - 1] ^= isConstant(Value[Top - 1]) ? 0x80 : 0;
    return Value;
  case UO_Not:
    return arithmetic(BO_Xor, T, Bytes(Value.size(), 0xff), T, Value, T);
  default:
    break;
  }
  if (!E.isIncrementDecrementOp())
    return hashed("part", Value, sizeOf(E));
  const Bytes Old = State.read(Value, sizeOf(T));
  const Bytes New = arithmetic(E.isIncrementOp() ? BO_Add : BO_Sub, T, Old,
                               Ctx.CharTy, Byte(1), T);
  State.write(Value, New);
  return E.isGLValue() ? Value : E.isPrefix() ? New : Old;
}

Bytes Interpreter::evaluateBinary(const BinaryOperator &E) {
  const Expr &Left = *E.getLHS(), &Right = *E.getRHS();
  if (E.isCommaOp()) {
    evaluate(Left);
    return evaluate(Right);
  }
  if (E.isLogicalOp() && E.getType()->isScalarType()) {
    const bool First = isTrue(valueOf(Left));
    return fromInteger(
        First == (E.getOpcode() == BO_LOr) ? First : isTrue(valueOf(Right)),
        sizeOf(E));
  }
  if (!E.isAssignmentOp()) {
    const Bytes First = valueOf(Left);
    return arithmetic(E.getOpcode(), Left.getType(), First, Right.getType(),
                      valueOf(Right), E.getType());
  }
  Bytes Value = valueOf(Right);
  const Bytes Address = evaluate(Left);
  const QualType T = Left.getType();
  if (const auto *Compound = dyn_cast<CompoundAssignOperator>(&E)) {
    const QualType In = Compound->getComputationLHSType(),
                   To = Compound->getComputationResultType();
    Value = convert(
        arithmetic(BinaryOperator::getOpForCompoundAssignment(E.getOpcode()),
                   In, convert(State.read(Address, sizeOf(T)), T, In),
                   Right.getType(), Value, To),
        To, T);
  }
  State.write(Address, Value);
  return E.isGLValue() ? Address : Value;
}

} // namespace simdtidy::trace
