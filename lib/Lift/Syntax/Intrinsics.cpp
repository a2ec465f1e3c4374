#include "Lift/Syntax/Intrinsics.h"
#include "Catalog/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/MacroInfo.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static std::optional<IntrinsicCall> callOf(StringRef Name, FileRole Role,
                                           SourceLocation Loc) {
  IntrinsicCall Call;
  Call.Prefixed = Name.consume_front(SimdePrefix);
  if (!declaresIntrinsics(Role) || !isIntrinsicName(Name))
    return std::nullopt;
  Call.Row = findIntrinsic(Name);
  Call.IsHint = isHintName(Name);
  Call.Name = Loc;
  Call.ThroughSimde = Role == FileRole::Simde;
  return Call;
}

/// Finds in a macro's expansion the expression that each argument became.
static void findArguments(const Stmt &S, const Expr *Vector,
                          const Expansion &Macro, IntrinsicCall &Call,
                          Sources &Src) {
  if (const auto *E = dyn_cast<Expr>(&S)) {
    std::optional<unsigned> Parameter;
    if (Src.isArgument(Macro, E->getSourceRange(), Parameter)) {
      if (!Parameter || Call.Arguments[*Parameter])
        return;
      Call.Arguments[*Parameter] = E;
      if (E->getType()->isRecordType())
        Call.Conversions[*Parameter] = Vector;
      return;
    }
    if (E->getType()->isVectorType())
      Vector = E;
    else if (!E->getType()->isRecordType() && !isa<MemberExpr>(E))
      Vector = nullptr;
  }
  for (const Stmt *Child : S.children())
    if (Child)
      findArguments(*Child, Vector, Macro, Call, Src);
}

static std::optional<IntrinsicCall> recogniseMacro(const Expr &E,
                                                   Sources &Src) {
  const auto Macros = Src.expansionsEqualTo(E.getSourceRange());
  for (const Expansion &Macro : reverse(Macros)) {
    auto Call = callOf(Macro.Name, Macro.Role, Macro.Use);
    if (!Call || !Macro.Macro->isFunctionLike())
      continue;
    Call->Arguments.resize(Macro.Macro->getNumParams());
    Call->Conversions.resize(Call->Arguments.size());
    findArguments(E, nullptr, Macro, *Call, Src);
    if (!is_contained(Call->Arguments, nullptr))
      return Call;
  }
  return std::nullopt;
}

std::optional<IntrinsicCall> recogniseIntrinsic(const Expr &E, Sources &Src) {
  // What the compiler adds around an expression has the same tokens.
  if (E.getBeginLoc().isMacroID() && E.getEndLoc().isMacroID() &&
      &E == E.IgnoreImplicit() && !isa<CXXConstructExpr, CXXMemberCallExpr>(E))
    if (auto Call = recogniseMacro(E, Src))
      return Call;

  const auto *Written = dyn_cast<CallExpr>(&E);
  const FunctionDecl *Callee = Written ? Written->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier())
    return std::nullopt;
  // The compiler's own declaration of a builtin is at its first use.
  const FileRole Role = Callee->isImplicit()
                            ? FileRole::Intrinsics
                            : Src.roleAt(Callee->getLocation());
  SourceLocation Name =
      Written->getCallee()->IgnoreParenImpCasts()->getExprLoc();
  auto Call = callOf(Callee->getName(), Role, Name);
  if (!Call)
    return std::nullopt;
  // An alias that takes no arguments: #define _mm_x simde_mm_x.
  for (const Expansion &Alias : Src.expansionsEqualTo(Name))
    if (const auto Aliased = callOf(Alias.Name, Alias.Role, Alias.Use)) {
      Call->Name = Alias.Use;
      Call->Prefixed = Aliased->Prefixed;
      Call->ThroughSimde |= Aliased->ThroughSimde;
    }
  append_range(Call->Arguments, Written->arguments());
  Call->Conversions.resize(Call->Arguments.size());
  return Call;
}

std::optional<StringRef> prefixOfIntrinsicAt(SourceLocation Loc, Sources &Src) {
  const StringRef Name =
      Loc.isValid()
          ? Lexer::getSourceText(CharSourceRange::getTokenRange(
                                     Src.manager().getSpellingLoc(Loc)),
                                 Src.manager(), Src.context().getLangOpts())
          : "";
  if (!isIntrinsicName(withoutSimdePrefix(Name)))
    return std::nullopt;
  return isIntrinsicName(Name) ? "" : StringRef(SimdePrefix);
}

std::optional<Type> graphType(QualType T, const ASTContext &Ctx) {
  if (T->isDependentType() || T->isIncompleteType())
    return std::nullopt;
  const auto *Vector = T->getAs<VectorType>();
  const QualType Element = Vector ? Vector->getElementType() : T;
  TypeKind Kind = Vector ? TypeKind::IntVector : TypeKind::Int;
  if (Element->isSpecificBuiltinType(BuiltinType::Float))
    Kind = Vector ? TypeKind::FloatVector : TypeKind::Float;
  else if (Element->isSpecificBuiltinType(BuiltinType::Double))
    Kind = Vector ? TypeKind::DoubleVector : TypeKind::Double;
  else if (!Element->isIntegralOrEnumerationType() ||
           Element->isBooleanType() || Element->isBitIntType())
    return std::nullopt;
  const int64_t Size = Ctx.getTypeSizeInChars(T).getQuantity();
  if (!Vector)
    return Size <= 8 ? std::optional(Type{Kind}.withSize(Size)) : std::nullopt;
  const int64_t Used =
      Vector->getNumElements() * Ctx.getTypeSizeInChars(Element).getQuantity();
  if (Used != Size || (Size != 16 && Size != 32 && Size != 64))
    return std::nullopt;
  return Type{Kind}.withSize(Size);
}

bool isExactly(QualType T, Type Ty, const ASTContext &Ctx) {
  if (graphType(T, Ctx) != Ty || T->isExtVectorType() || T->isEnumeralType())
    return false;
  if (Ty.Kind != TypeKind::IntVector)
    return Ty.Kind != TypeKind::Int || T->isSignedIntegerType();
  // SIMDe builds its vectors of various elements.
  for (QualType Sugar = T; const auto *Alias = Sugar->getAs<TypedefType>();
       Sugar = Alias->desugar())
    if (StringRef Name = Alias->getDecl()->getName();
        Name.consume_front(SimdePrefix) && isVectorTypeName(Name))
      return true;
  return T->castAs<VectorType>()->getElementType()->isSpecificBuiltinType(
      BuiltinType::LongLong);
}

QualType pointeeOf(QualType T, const ASTContext &Ctx) {
  const ArrayType *Array = Ctx.getAsArrayType(T);
  return Array ? Array->getElementType() : T->getPointeeType();
}

unsigned alignmentBehind(QualType T, const ASTContext &Ctx) {
  const QualType Pointee = pointeeOf(T, Ctx);
  return Pointee.isNull() || Pointee->isIncompleteType()
             ? 0
             : Ctx.getTypeAlignInChars(Pointee).getQuantity();
}

static bool involvesVector(QualType T, unsigned Depth) {
  T = T.getNonReferenceType();
  const clang::Type *Held = T->getPointeeOrArrayElementType();
  if (Held->isVectorType())
    return true;
  const RecordDecl *Record = Held->getAsRecordDecl();
  if (!Record || !Record->isCompleteDefinition() || Depth == 0)
    return false;
  const auto Holds = [&](const auto &Part) {
    return !Part.getType()->isPointerType() &&
           involvesVector(Part.getType(), Depth - 1);
  };
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return any_of(make_pointee_range(Record->fields()), Holds) ||
         (Class && any_of(Class->bases(), Holds));
}

bool involvesVector(QualType T) { return involvesVector(T, 12); }

QualType soleVectorOf(QualType T, const ASTContext &Ctx) {
  if (T->isVectorType())
    return T;
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record || T->isDependentType() || !Record->isCompleteDefinition() ||
      Record->isInvalidDecl() || !T.isTriviallyCopyableType(Ctx))
    return {};
  for (const FieldDecl *Field : Record->fields())
    if (const QualType Held = soleVectorOf(Field->getType(), Ctx);
        !Held.isNull() && Ctx.getTypeSize(Held) == Ctx.getTypeSize(T))
      return Held;
  return {};
}

bool hasVector(const Stmt &Body) {
  SmallVector<const Stmt *> Pending{&Body};
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (const auto *E = dyn_cast<Expr>(S);
        E && !E->getType().isNull() && E->getType()->isVectorType())
      return true;
    copy_if(S->children(), std::back_inserter(Pending),
            [](const Stmt *Child) { return Child != nullptr; });
  }
  return false;
}

} // namespace simdtidy::source
