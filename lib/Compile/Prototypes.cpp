#include "Compile/Prototypes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"
#include "clang/CodeGen/CGFunctionInfo.h"
#include "clang/CodeGen/CodeGenABITypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DataLayout.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::exact {

static PrintingPolicy policyOf(const ASTContext &Context) {
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.SuppressUnwrittenScope = Policy.FullyQualifiedName = true;
  return Policy;
}

std::string sourceNameOf(const NamedDecl &Declared) {
  std::string Name;
  raw_string_ostream Out(Name);
  Declared.getNameForDiagnostic(Out, policyOf(Declared.getASTContext()),
                                /*Qualified=*/true);
  return Name;
}

std::vector<std::pair<std::string, QualType>>
parametersOf(const FunctionDecl &Function) {
  std::vector<std::pair<std::string, QualType>> All;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
      Method && Method->isImplicitObjectMemberFunction())
    All.emplace_back("this", Method->getThisType());
  for (const ParmVarDecl *Each : Function.parameters())
    All.emplace_back(Each->getName().empty()
                         ? "parameter" + utostr(All.size() + 1)
                         : Each->getName().str(),
                     Each->getType());
  return All;
}

void PrototypeReader::addFields(const RecordDecl &Record, uint64_t Offset,
                                CType &Into) {
  const ASTRecordLayout &Places = Context.getASTRecordLayout(&Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const CXXRecordDecl *Part = Base.getType()->getAsCXXRecordDecl();
          !Base.isVirtual())
        addFields(*Part, Offset + Places.getBaseClassOffset(Part).getQuantity(),
                  Into);
  for (const FieldDecl *Field : Record.fields()) {
    const uint64_t Bit = Places.getFieldOffset(Field->getFieldIndex()),
                   At = Offset + (Bit / 8);
    if (Field->isAnonymousStructOrUnion())
      addFields(*Field->getType()->getAsRecordDecl(), At, Into);
    else if (!Field->isBitField())
      Into.Fields.push_back(
          {Field->getName().str(), At, typeOf(Field->getType())});
    for (unsigned Byte = 0; Field->isBitField() &&
                            8 * Byte < (Bit % 8) + Field->getBitWidthValue();
         ++Byte)
      Into.Fields.push_back(
          {Field->getName().str(), At + Byte, typeOf(Context.UnsignedCharTy)});
  }
}

const CType *PrototypeReader::typeOf(QualType Of) {
  const clang::Type *Ty = Of.getCanonicalType().getTypePtr();
  if (const CType *Old = Known.lookup(Ty))
    return Old;
  CType &New = Unit.Types.emplace_back();
  Known[Ty] = &New;
  if (Ty->isFunctionType())
    New.Is = CType::Function;
  if (Ty->isFunctionType() || Ty->isIncompleteType() || Ty->isDependentType() ||
      Ty->isSizelessType() || !Ty->isConstantSizeType())
    return &New;
  New.Size = Context.getTypeSizeInChars(Ty).getQuantity();
  New.Alignment = Context.getTypeAlignInChars(Ty).getQuantity();
  const unsigned Bits = 8 * New.Size;
  if (Ty->isPointerType() || Ty->isReferenceType()) {
    New.Is = CType::Pointer;
    New.Of = typeOf(Ty->getPointeeType());
  } else if ((Ty->isIntegralOrEnumerationType() || Ty->isRealFloatingType()) &&
             Bits <= 64) {
    const bool IsSigned = Ty->isSignedIntegerOrEnumerationType();
    New.Is = Ty->isRealFloatingType() ? CType::Float : CType::Integer;
    New.Greatest =
        Ty->isBooleanType() ? 1 : (__int128{1} << (Bits - IsSigned)) - 1;
    New.Least = IsSigned ? ~New.Greatest : 0;
  } else if (const auto *Vector = dyn_cast<clang::VectorType>(Ty)) {
    // An __m128i has whatever lanes the code likes.
    const QualType Lane = Vector->getElementType();
    New.IsVector = true;
    New.Is = CType::Array;
    New.Of =
        typeOf(!Unit.IsArm && Lane->isSpecificBuiltinType(BuiltinType::LongLong)
                   ? Context.UnsignedCharTy
                   : Lane);
  } else if (Ty->isConstantArrayType() || Ty->isAnyComplexType()) {
    New.Is = CType::Array;
    New.Of = typeOf(Ty->isAnyComplexType()
                        ? cast<ComplexType>(Ty)->getElementType()
                        : cast<clang::ArrayType>(Ty)->getElementType());
  } else if (const RecordDecl *Record = Ty->getAsRecordDecl();
             Record && !Record->isInvalidDecl()) {
    New.Is = CType::Record;
    addFields(*Record->getDefinition(), 0, New);
  }
  return &New;
}

const ValueDecl *PrototypeReader::describe(Global &Each) {
  const auto *Declared =
      dyn_cast_or_null<ValueDecl>(Generator.GetDeclForMangledName(Each.Name));
  // A function's static variable has no mangled name in C.
  Each.IsInFunction |= !Declared && Each.IsLocal;
  if (!Declared)
    return nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(Declared);
      Function && Function->getDefinition())
    Declared = Function->getDefinition();
  Each.SourceName = sourceNameOf(*Declared);
  if (const auto *Variable = dyn_cast<VarDecl>(Declared);
      Variable && !Each.IsConstant) {
    Each.IsInFunction = Variable->isStaticLocal();
    Each.Type = typeOf(Variable->getType());
  }
  return Declared;
}

CParameter PrototypeReader::parameterOf(std::string Name, QualType Of) {
  return {std::move(Name), typeOf(Of),
          Of.getNonReferenceType().getUnqualifiedType().getAsString(
              policyOf(Context)),
          Of->isReferenceType()};
}

std::optional<Prototype>
PrototypeReader::prototypeOf(const FunctionDecl &Function) {
  if (Function.isVariadic() ||
      isa<CXXConstructorDecl, CXXDestructorDecl>(Function))
    return std::nullopt;
  const auto Parameters = parametersOf(Function);
  SmallVector<CanQualType> Types;
  for (const QualType Each : make_second_range(Parameters))
    Types.push_back(Context.getCanonicalParamType(Each));
  const CodeGen::CGFunctionInfo &Call = CodeGen::arrangeFreeFunctionCall(
      Generator.CGM(),
      Context.getCanonicalType(Function.getReturnType()).getUnqualifiedType(),
      Types, Function.getType()->castAs<clang::FunctionType>()->getExtInfo(),
      CodeGen::RequiredArgs::All);

  Prototype Takes{.Result = parameterOf("", Function.getReturnType()),
                  .IsMethod = Parameters.size() > Function.getNumParams()};
  Takes.Result.IsIndirect = Call.getReturnInfo().isIndirect();
  for (const auto &[Declared, Passed] : zip(Parameters, Call.arguments())) {
    CParameter &New = Takes.Parameters.emplace_back(
        parameterOf(Declared.first, Declared.second));
    const CodeGen::ABIArgInfo &How = Passed.info;
    New.IsIndirect = How.isIndirect();
    if (How.isIndirect() || How.isIgnore())
      continue;
    if (!How.isDirect() && !How.isExtend())
      return std::nullopt;
    auto *Parts = dyn_cast<StructType>(How.getCoerceToType());
    if (Parts && How.isDirect() && How.getCanBeFlattened())
      for (const uint64_t Offset :
           Sizes.getStructLayout(Parts)->getMemberOffsets())
        New.Pieces.push_back(How.getDirectOffset() + Offset);
    else
      New.Pieces = {How.getDirectOffset()};
  }
  for (const auto [Declared, Own] :
       zip(reverse(Function.parameters()), reverse(Takes.Parameters)))
    if (const QualType Written =
            Declared->getOriginalType().getNonReferenceType();
        Written->isConstantArrayType())
      Own.DeclaredSize = typeOf(Written)->Size;
  return Takes;
}

} // namespace simdtidy::exact
