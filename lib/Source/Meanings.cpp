#include "Source/Meanings.h"
#include "Source/NamedDecls.h"
#include "Support/Mixing.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ODRHash.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/xxhash.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool Meanings::isIntrinsic(const Decl &Declared) {
  const auto *Function = dyn_cast<FunctionDecl>(&Declared);
  if (!Function)
    return false;
  if (Function->getBuiltinID())
    return Function->getName().starts_with("__builtin_ia32_") ||
           Function->getName().starts_with("__builtin_neon_");
  const SourceManager &SM = Src.manager();
  const FileID File = SM.getFileID(SM.getExpansionLoc(Function->getLocation()));
  return declaresIntrinsics(Src.roleOf(File)) || declaresNeon(File, SM);
}

Meanings::OfDefinition &Meanings::factsOf(const Decl &Definition) {
  const auto [Found, IsNew] = Known.try_emplace(&Definition);
  OfDefinition &Facts = Found->second;
  if (!IsNew)
    return Facts;
  SetVector<const NamedDecl *> All;
  forEachNamedIn(Definition, [&](const NamedDecl &Each) { All.insert(&Each); });
  for (const NamedDecl *Each : All) {
    Facts.NamesIntrinsic = Facts.NamesIntrinsic || isIntrinsic(*Each);
    if (const Decl *Used = definitionOf(*Each))
      Facts.Uses.push_back(Used);
  }
  return Facts;
}

void Meanings::close(SetVector<const Decl *> &Definitions) {
  for (size_t Index = 0; Index < Definitions.size(); ++Index)
    Definitions.insert_range(factsOf(*Definitions[Index]).Uses);
}

uint64_t Meanings::digestOf(QualType Ty) {
  if (Ty.isNull())
    return 0;
  Ty = Ty.getCanonicalType();
  if (const uint64_t Old = OfTypes.lookup(Ty.getAsOpaquePtr()))
    return Old;
  uint64_t Digest = xxh3_64bits(Ty.getAsString());
  if (const RecordDecl *Record = Ty->getAsRecordDecl();
      Record && Record->isCompleteDefinition())
    for (const FieldDecl *Field : Record->fields())
      Digest =
          mixed(Digest + Field->getMaxAlignment(), digestOf(Field->getType()));
  return OfTypes[Ty.getAsOpaquePtr()] = Digest;
}

/// Clang's own hash has the statements, but only the names of types and
/// constants.
uint64_t Meanings::ownDigestOf(const Decl &Definition) {
  const auto &Named = cast<ValueDecl>(Definition);
  uint64_t Digest = mixed(xxh3_64bits(Named.getNameAsString()),
                          digestOf(Named.getType()) + Named.getMaxAlignment());
  SmallVector<const Stmt *> Pending;
  if (const auto *Variable = dyn_cast<VarDecl>(&Named))
    Pending.push_back(Variable->getInit());
  else
    Pending.push_back(Named.getBody());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Named))
    for (const CXXCtorInitializer *Each : Constructor->inits())
      Pending.push_back(Each->getInit());
  ODRHash OfStatements;
  for (const Stmt *Each : Pending)
    if (Each)
      OfStatements.AddStmt(Each);
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    append_range(Pending, Next->children());
    if (const auto *E = dyn_cast<Expr>(Next))
      Digest = mixed(Digest, digestOf(E->getType()));
    if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(Next))
      Digest = mixed(Digest, digestOf(Size->getTypeOfArgument()));
    if (const auto *Use = dyn_cast<DeclRefExpr>(Next)) {
      const auto *Constant = dyn_cast<EnumConstantDecl>(Use->getDecl());
      Digest = mixed(Digest, Constant ? Constant->getInitVal().getExtValue()
                                      : Use->getDecl()->getMaxAlignment());
    }
  }
  return mixed(Digest, OfStatements.CalculateHash());
}

uint64_t Meanings::digestOf(const Decl &Definition) {
  SetVector<const Decl *> All;
  All.insert(&Definition);
  close(All);
  uint64_t Digest = 0;
  for (const Decl *Each : All) {
    std::optional<uint64_t> &Own = factsOf(*Each).Digest;
    if (!Own)
      Own = ownDigestOf(*Each);
    Digest = mixed(Digest, *Own);
  }
  return Digest;
}

} // namespace simdtidy::source
