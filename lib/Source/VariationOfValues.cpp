// How types and constant values vary.
#include "Catalog/Names.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Stops at the first part of an expression that varies.
class Variation::ValueVisitor : public ConstDynamicRecursiveASTVisitor {
public:
  explicit ValueVisitor(Variation &Varies) : Varies(Varies) {
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool VisitExpr(const Expr *E) override {
    return (TrustsTemplates ||
            !isa<SubstNonTypeTemplateParmExpr, SizeOfPackExpr>(E)) &&
           !isa<SourceLocExpr>(E) && !Varies.ofToken(E->getExprLoc());
  }
  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return !Varies.ofMeaning(*E->getFoundDecl(), E->getLocation()) &&
           !Varies.ofDeclaration(*E->getDecl(), E->getLocation());
  }
  bool VisitMemberExpr(const MemberExpr *E) override {
    return !Varies.ofDeclaration(*E->getMemberDecl(), E->getExprLoc());
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    return !Varies.ofDeclaration(*E->getConstructor(), E->getExprLoc());
  }
  bool
  VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    return !Varies.ofType(E->getTypeOfArgument(), E->getExprLoc(), true);
  }
  bool VisitOffsetOfExpr(const OffsetOfExpr *E) override {
    return !Varies.ofType(E->getTypeSourceInfo()->getType(), E->getExprLoc(),
                          true);
  }
  bool VisitImplicitCastExpr(const ImplicitCastExpr *E) override {
    const Expr &From = *E->getSubExpr();
    if (E->getCastKind() != CK_IntegralCast || !isPlainChar(From.getType()) ||
        isPlainChar(E->getType()))
      return true;
    Expr::EvalResult Known;
    return !From.isValueDependent() &&
           From.EvaluateAsInt(Known, Varies.Src.context()) &&
           Known.Val.getInt().isIntN(7);
  }
  bool VisitTypeLoc(TypeLoc Written) override {
    return !Varies.ofToken(Written.getBeginLoc()) &&
           ((TrustsTemplates &&
             Written.getType()->getAs<SubstTemplateTypeParmType>()) ||
            !Varies.ofType(Written.getType(), Written.getBeginLoc()));
  }
  bool TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Written) override {
    if (!Written)
      return true;
    const NestedNameSpecifier Name = Written.getNestedNameSpecifier();
    if (Name.getKind() == NestedNameSpecifier::Kind::Namespace)
      if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(
              Name.getAsNamespaceAndPrefix().Namespace);
          Alias && Varies.ofDeclaration(*Alias, Written.getBeginLoc()))
        return false;
    return !Varies.ofToken(Written.getLocalBeginLoc()) &&
           ConstDynamicRecursiveASTVisitor::TraverseNestedNameSpecifierLoc(
               Written);
  }

  bool TrustsTemplates = false;

private:
  Variation &Varies;
};

bool isPlainChar(QualType T) {
  return T->isSpecificBuiltinType(BuiltinType::Char_S) ||
         T->isSpecificBuiltinType(BuiltinType::Char_U);
}

bool Variation::ofValue(const Stmt &S) {
  return !ValueVisitor(*this).TraverseStmt(&S);
}

bool Variation::ofQualifiers(const DeclRefExpr &Name) {
  ValueVisitor Visitor(*this);
  Visitor.TrustsTemplates = true;
  return ofMeaning(*Name.getFoundDecl(), Name.getLocation()) ||
         !Visitor.TraverseNestedNameSpecifierLoc(Name.getQualifierLoc()) ||
         !all_of(Name.template_arguments(),
                 [&](const TemplateArgumentLoc &Each) {
                   return Visitor.TraverseTemplateArgumentLoc(Each);
                 });
}

/// An enumerator without a value counts on from the last that has one.
static std::pair<SourceRange, const Expr *>
countOf(const EnumConstantDecl &Enumerator) {
  const auto &Enum = *cast<EnumDecl>(Enumerator.getDeclContext());
  std::pair<SourceRange, const Expr *> From{
      {Enum.getBraceRange().getBegin(), Enumerator.getEndLoc()}, nullptr};
  for (const EnumConstantDecl *Each : Enum.enumerators()) {
    if (Each->getInitExpr())
      From = {{Each->getBeginLoc(), Enumerator.getEndLoc()},
              Each->getInitExpr()};
    if (Each == &Enumerator)
      break;
  }
  return From;
}

bool Variation::ofDefinition(const NamedDecl &D) {
  const SourceLocation Own = D.getLocation();
  const auto OfCode = [&](const Stmt *S) {
    return S && (ofText(S->getSourceRange()) || ofValue(*S));
  };
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D)) {
    const auto [Counted, Start] = countOf(*Enumerator);
    return ofText(Counted) || OfCode(Start) ||
           ofMeaning(*cast<EnumDecl>(D.getDeclContext()), Own);
  }
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    return ofText(D.getSourceRange()) ||
           ofType(Alias->getUnderlyingType(), Own);
  if (const auto *Enum = dyn_cast<EnumDecl>(&D))
    return ofType(Enum->getIntegerType(), Own);
  if (const auto *Record = dyn_cast<RecordDecl>(&D)) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Record);
    if (!Record->isCompleteDefinition())
      return false;
    const auto [File, Begin] =
        Src.manager().getDecomposedExpansionLoc(D.getBeginLoc());
    const unsigned End =
        Src.manager().getDecomposedExpansionLoc(D.getEndLoc()).second;
    const bool IsPlain = !Class || Class->isCLike();
    const auto MayPack = [&](const Directive &Line) {
      return Line.In && Line.Keyword == "pragma" &&
             is_contained(Line.Tokens, "pack") &&
             !implies(Src.branchesOf(Own), *Line.In);
    };
    return any_of(Src.directivesOf(File).in({0, Begin}), MayPack) ||
           (IsPlain ? ofText(Record->getBraceRange())
                    : !Assumed.activeParts(File, {Begin, End})) ||
           any_of(Record->fields(),
                  [&](const FieldDecl *F) { return ofWrittenType(*F); }) ||
           (Class && any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
              return ofType(Base.getType(), Own);
            }));
  }
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return OfCode(Function->getBody());
  const auto *Declarator = dyn_cast<DeclaratorDecl>(&D);
  if (!Declarator)
    return ofText(D.getSourceRange());
  if (const auto *Field = dyn_cast<FieldDecl>(&D))
    return ofWrittenType(*Field) || OfCode(Field->getInClassInitializer());
  const auto *Var = dyn_cast<VarDecl>(&D);
  return ofWrittenType(*Declarator) || ofSpecifiers(D) ||
         (Var && !isa<ParmVarDecl>(Var) && OfCode(Var->getAnyInitializer()));
}

bool Variation::ofDeclaration(const NamedDecl &D, SourceLocation Use) {
  if (D.getLocation().isInvalid() || Src.roleAt(Src.manager().getExpansionLoc(
                                         D.getLocation())) != FileRole::Project)
    return false;
  const auto *Var = dyn_cast<VarDecl>(&D);
  const VarDecl *Defined = Var ? Var->getInitializingDeclaration() : nullptr;
  return ofMeaning(D, Use) || (Defined && ofMeaning(*Defined, Use)) ||
         remember(Definition, &D, {}, [&] { return ofDefinition(D); });
}

static bool isSizedByTarget(StringRef SystemType) {
  const bool NamesItsSize = SystemType.ends_with("_t") &&
                            !SystemType.contains("fast") &&
                            any_of(SystemType, llvm::isDigit);
  return !isVectorTypeName(SystemType) &&
         !SystemType.starts_with(SimdePrefix) && !NamesItsSize;
}

bool Variation::ofType(QualType T, SourceLocation Use, bool ByTarget) {
  if (T.isNull())
    return false;
  const clang::Type &Own = *T;
  const auto Inner = [&](QualType Part) { return ofType(Part, Use, ByTarget); };
  if (isa<SubstTemplateTypeParmType, TypeOfExprType, DecltypeType>(Own) &&
      !Own.isVectorType())
    return true;
  if (const auto *Alias = dyn_cast<TypedefType>(&Own)) {
    const TypedefNameDecl &D = *Alias->getDecl();
    if (Src.roleAt(D.getLocation()) != FileRole::Project)
      return ByTarget && isSizedByTarget(D.getName());
    const NestedNameSpecifier Scope = Alias->getQualifier();
    return ofDeclaration(D, Use) || (ByTarget && Inner(Alias->desugar())) ||
           (Scope.getKind() == NestedNameSpecifier::Kind::Type &&
            ofType(QualType(Scope.getAsType(), 0), Use));
  }
  if (const auto *Using = dyn_cast<UsingType>(&Own);
      Using && ofMeaning(*Using->getDecl(), Use))
    return true;
  if (const auto *Instance = dyn_cast<TemplateSpecializationType>(&Own))
    for (const TemplateArgument &Each : Instance->template_arguments())
      if ((Each.getKind() == TemplateArgument::Type &&
           Inner(Each.getAsType())) ||
          (Each.getKind() == TemplateArgument::Expression &&
           ofValue(*Each.getAsExpr())))
        return true;
  if (const QualType Plainer =
          Own.getLocallyUnqualifiedSingleStepDesugaredType();
      Plainer.getTypePtr() != &Own)
    return Inner(Plainer);
  if (const TagDecl *Tag = Own.getAsTagDecl()) {
    const auto *Record = dyn_cast<RecordDecl>(Tag);
    const auto *Enum = dyn_cast<EnumDecl>(Tag);
    // See -fshort-enums.
    return ofDeclaration(*Tag, Use) || (ByTarget && Enum && !Enum->isFixed()) ||
           (ByTarget && Record &&
            any_of(Record->fields(),
                   [&](const FieldDecl *F) { return Inner(F->getType()); }));
  }
  if (const auto *Array = dyn_cast<ArrayType>(&Own))
    return Inner(Array->getElementType());
  if (const auto *Vector = dyn_cast<VectorType>(&Own))
    return Inner(Vector->getElementType());
  if (Own.isReferenceType())
    return Inner(Own.getPointeeType());
  const auto *Builtin = dyn_cast<BuiltinType>(&Own);
  return ByTarget &&
         (!Builtin || is_contained({BuiltinType::Long, BuiltinType::ULong,
                                    BuiltinType::LongDouble,
                                    BuiltinType::WChar_S, BuiltinType::WChar_U},
                                   Builtin->getKind()));
}

bool Variation::ofWrittenType(SourceRange Range) {
  return ofToken(Range.getBegin()) || ofToken(Range.getEnd()) ||
         (Range.getBegin().isFileID() && Range.getEnd().isFileID() &&
          ofText(Range));
}

/// The size of an array that a constant gives is lost from its type.
static const Expr *sizeIn(TypeLoc Written) {
  const auto Array = Written.getAs<ArrayTypeLoc>();
  return Array ? Array.getSizeExpr() : nullptr;
}

bool Variation::ofWrittenType(const DeclaratorDecl &D) {
  return remember(WrittenType, &D, {}, [&] {
    const auto *Var = dyn_cast<VarDecl>(&D);
    if (Var && Var->hasInit() && D.getType()->getContainedDeducedType())
      return ofTypeOf(*Var->getInit());
    const TypeSourceInfo *Info = D.getTypeSourceInfo();
    if (!Info || isa<FunctionDecl>(D))
      return ofType(D.getType(), D.getLocation());
    for (TypeLoc Part = Info->getTypeLoc(); Part; Part = Part.getNextTypeLoc())
      if (const Expr *Size = sizeIn(Part);
          Size ? ofValue(*Size) || ofWrittenType(Size->getSourceRange())
               : !Part.getNextTypeLoc() && ofWrittenType(Part.getSourceRange()))
        return true;
    return ofType(D.getType(), D.getLocation());
  });
}

bool Variation::ofTypeOf(const Expr &E) {
  if (ofType(E.getType(), E.getExprLoc()))
    return true;
  // A macro leaves no trace in a type, so this goes to where it is written.
  const Expr *Bare = E.IgnoreParenImpCasts();
  const ValueDecl *Named = nullptr;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(Bare))
    Named = Ref->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(Bare))
    Named = Member->getMemberDecl();
  if (const auto *Declared = dyn_cast_or_null<DeclaratorDecl>(Named))
    return ofWrittenType(*Declared) ||
           (!Declared->getDeclContext()->isFunctionOrMethod() &&
            ofMeaning(*Declared, E.getExprLoc()));
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Bare))
    return ofWrittenType(
        Cast->getTypeInfoAsWritten()->getTypeLoc().getSourceRange());
  if (const auto *Call = dyn_cast<CallExpr>(Bare))
    return Call->getDirectCallee() &&
           ofWrittenType(Call->getDirectCallee()->getReturnTypeSourceRange());
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(Bare))
    return ofTypeOf(*Subscript->getBase());
  if (const auto *Unary = dyn_cast<UnaryOperator>(Bare))
    return ofTypeOf(*Unary->getSubExpr());
  // Only a pointer or a vector keeps its type through arithmetic.
  const auto *Binary = dyn_cast<BinaryOperator>(Bare);
  return Binary && !Bare->getType()->isArithmeticType() &&
         ofTypeOf(*Binary->getLHS());
}

} // namespace simdtidy::source
