// Calls of intrinsics, helpers and unknown code.
#include "Graph/Meaning.h"
#include "Lift/Walk/Constants.h"
#include "Source/CountedLoop.h"
#include "Trace/Interpreter.h"
#include "Trace/TraceLimits.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy::trace {

static bool isNan(BytesRef Value) {
  const uint64_t Bits = toInteger(Value);
  return Value.size() == 4
             ? std::isnan(bit_cast<float>(static_cast<uint32_t>(Bits)))
             : std::isnan(bit_cast<double>(Bits));
}

/// The catalog leaves float operations as terms. Which NaN one gives is free.
Bytes Interpreter::settle(BytesRef Symbolic) {
  Bytes Settled;
  for (const Byte B : Symbolic) {
    const Term &T = Table[B];
    Byte Value = isConstant(B) ? B : UndefinedByte;
    if (T.Is == Term::Result) {
      const Lane &L = Table.lane(T.Of);
      const auto Operands = to_vector<3>(
          map_range(L.Operands, [&](BytesRef Part) { return settle(Part); }));
      if (all_of(Operands, allConstant)) {
        const Bytes Whole = compute(L.Op, to_vector_of<BytesRef>(Operands),
                                    L.Result.size(), L.Param);
        const bool GivesFloat =
            isFloat(L.Op) &&
            !is_contained({LaneOp::FCompare, LaneOp::FloatToHalf,
                           LaneOp::FloatToInt, LaneOp::FloatToIntTruncate},
                          L.Op);
        Value = GivesFloat && isNan(Whole) ? UndefinedByte : Whole[T.Index];
      }
    }
    Settled.push_back(Value);
  }
  return Settled;
}

Bytes Interpreter::callIntrinsic(const Expr &E, const IntrinsicCall &Call) {
  const Intrinsic *Row =
      Call.Row && Call.Row->Operands.size() == Call.Arguments.size() ? Call.Row
                                                                     : nullptr;
  SmallVector<Bytes, 4> Operands;
  Bytes Address, All;
  for (const auto [Index, Written] : enumerate(Call.Arguments)) {
    const Expr &Argument =
        Call.Conversions[Index] ? *Call.Conversions[Index] : *Written;
    const QualType T = Argument.getType();
    Bytes Value = valueOf(Argument);
    append_range(All, Value);
    if (T->isPointerType() || T->isArrayType())
      Address = Value;
    if (!Row)
      continue;
    const Type Wanted = Row->Operands[Index];
    if (Wanted.Kind == TypeKind::Pointer)
      Value = State.read(Value, Wanted.Size);
    else if (T->isIntegralOrEnumerationType())
      Value = convert(Value, T, Ctx.LongLongTy);
    Value.resize(Wanted.Size, UndefinedByte);
    Operands.push_back(std::move(Value));
  }
  if (Call.IsHint)
    return {};
  if (!Row) {
    const std::string Name =
        "the call of " +
        std::string(Src.manager().getCharacterData(Call.Name), 6);
    return Address.empty() && sizeOf(E) ? hashed(Name, All, sizeOf(E))
                                        : State.leave(Name, All, sizeOf(E));
  }
  const std::optional<Bytes> Result =
      simdtidy::evaluate(*Row, to_vector_of<BytesRef>(Operands), Table);
  Out.IsConclusive &= Result || !Row->isStore();
  if (Result && Row->isStore())
    State.write(Address, settle(*Result));
  return Result ? settle(*Result) : Bytes();
}

/// Only such a body is run, as another loop or a branch in it would need paths
/// of its own.
static bool runsStraightThrough(const Stmt &S, const ASTContext &Ctx) {
  return isa<Expr, DeclStmt, NullStmt, ReturnStmt>(S) || passesOf(S, Ctx) ||
         (isa<CompoundStmt>(S) && all_of(S.children(), [&](const Stmt *Child) {
            return runsStraightThrough(*Child, Ctx);
          }));
}

static bool canRun(const FunctionDecl &Definition) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Definition);
  if (Method &&
      (Method->isVirtual() || Method->isExplicitObjectMemberFunction()))
    return false;
  if (Method && Method->getParent()->isLambda() &&
      !all_of(Method->getParent()->captures(), [](const LambdaCapture &Each) {
        return Each.getCaptureKind() == LCK_ByRef;
      }))
    return false;
  return Definition.getBody() && !Definition.isInvalidDecl() &&
         !Definition.isVariadic() &&
         runsStraightThrough(*Definition.getBody(), Definition.getASTContext());
}

Bytes Interpreter::invoke(const FunctionDecl *Callee, const Bytes &This,
                          ArrayRef<const Expr *> Arguments, size_t ResultSize) {
  SmallVector<Bytes, 4> Values;
  for (const Expr *Argument : Arguments)
    Values.push_back(evaluate(*Argument));
  const FunctionDecl *Definition = Callee ? Callee->getDefinition() : nullptr;
  if (!Definition || Frames.size() > MostFrames ||
      Definition->getNumParams() != Values.size() || !canRun(*Definition)) {
    Bytes All = This;
    for (const Bytes &Value : Values)
      append_range(All, Value);
    const std::string What =
        "the call of " + (Callee ? Callee->getNameAsString() : "a pointer");
    const bool IsPure =
        Callee && ResultSize &&
        none_of(Arguments,
                [](const Expr *Each) {
                  return Each->isGLValue() || Each->getType()->isPointerType();
                }) &&
        (Callee->hasAttr<ConstAttr>() ||
         declaresIntrinsics(Src.roleAt(Callee->getLocation())));
    return IsPure ? hashed(What, All, ResultSize)
                  : State.leave(What, All, ResultSize);
  }

  Frames.emplace_back().This = This;
  for (const auto [Parameter, Value] : zip(Definition->parameters(), Values)) {
    const QualType T = Parameter->getType();
    const Bytes Address = T->isReferenceType() ? Value : allocate(nullptr, T);
    Frames.back().Addresses[Parameter] = Address;
    if (!T->isReferenceType())
      State.write(Address, Value);
  }
  const SaveAndRestore Outer(Leaving, Jump::None);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    initialiseMembers(*Constructor);
  execute(Definition->getBody());
  Bytes Result = std::move(Frames.back().Result);
  Frames.pop_back();
  return Result;
}

Bytes Interpreter::evaluateCall(const CallExpr &E) {
  const FunctionDecl *Callee = E.getDirectCallee();
  if (Callee && (Callee->isConstexpr() || Callee->getBuiltinID()) &&
      E.isPRValue() && E.getType()->isScalarType())
    if (std::optional<Bytes> Known = constantBytes(E, Ctx))
      return std::move(*Known);
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
  ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  const Expr *Object = Callee ? nullptr : E.getCallee();
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&E))
    Object = Member->getImplicitObjectArgument();
  else if (Method && isa<CXXOperatorCallExpr>(E) &&
           !Method->isExplicitObjectMemberFunction())
    Object = Arguments.consume_front();
  if (Object && Method && Method->isTrivial() && Arguments.size() == 1) {
    const Bytes Value = valueOf(*Arguments.front());
    const Bytes Address = evaluate(*Object);
    State.write(Address, Value);
    return Address;
  }
  return invoke(Callee, Object ? evaluate(*Object) : Bytes(), Arguments,
                sizeOf(E));
}

void Interpreter::construct(const Bytes &Address, const CXXConstructExpr &E) {
  const ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  if (!E.getConstructor()->isTrivial())
    invoke(E.getConstructor(), Address, Arguments, 0);
  else if (!Arguments.empty())
    State.write(Address, valueOf(*Arguments.front()));
  else if (E.requiresZeroInitialization())
    State.write(Address, Bytes(sizeOf(E.getType()), 0));
}

} // namespace simdtidy::trace
