#include "Lift/Syntax/Effects.h"
#include "Catalog/Names.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool extendsTemporaryWithDestructor(const Stmt &S) {
  const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&S);
  if (Temporary && Temporary->getExtendingDecl() &&
      Temporary->getSubExpr()->getType().isDestructedType())
    return true;
  return any_of(S.children(), [](const Stmt *Child) {
    return Child && extendsTemporaryWithDestructor(*Child);
  });
}

bool isPlainVariable(const VarDecl &Var) {
  if (!Var.hasLocalStorage())
    return true;
  return !Var.needsDestruction(Var.getASTContext()) &&
         all_of(Var.attrs(),
                IsaPred<AlignedAttr, UnusedAttr, NoDebugAttr, DeprecatedAttr,
                        UninitializedAttr, MayAliasAttr, AlignValueAttr>) &&
         !(isa_and_present<ExprWithCleanups>(Var.getInit()) &&
           extendsTemporaryWithDestructor(*Var.getInit()));
}

bool isPlainVariable(const VarDecl &Var, Sources &Src) {
  return isPlainVariable(Var) &&
         !(Var.hasLocalStorage() && Src.varies().ofStorage(Var));
}

bool onlyNames(const Decl &D) {
  return isa<TypedefNameDecl, TagDecl, FunctionDecl, StaticAssertDecl,
             EmptyDecl, UsingDecl, UsingDirectiveDecl, UsingEnumDecl,
             UsingShadowDecl, NamespaceAliasDecl, LabelDecl>(D);
}

static bool speaksOfMode(StringRef Name) {
  return Name.contains_insensitive("csr") || Name.contains("rstor") ||
         namesModeSetter(Name) || Name.starts_with("_control") ||
         Name.contains("feset") || Name.contains("feupdate") ||
         Name.contains("fehold") || Name.contains("jmp") ||
         Name.trim('_') == "asm";
}

bool FloatModes::isKeptBy(const Stmt &S) {
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    if (!isKeptBy(Call->getDirectCallee()))
      return false;
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(&S)) {
    if (!isKeptBy(Made->getConstructor()) || Made->getType().isDestructedType())
      return false;
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *Each : Declarations->decls())
      if (isa<VarDecl>(Each) ? !isPlainVariable(*cast<VarDecl>(Each), Src)
                             : !onlyNames(*Each))
        return false;
  } else if (isa<AsmStmt, CXXNewExpr, CXXDeleteExpr, CXXBindTemporaryExpr,
                 CXXDefaultArgExpr, CXXDefaultInitExpr>(S)) {
    return false;
  }
  return all_of(S.children(),
                [&](const Stmt *Child) { return !Child || isKeptBy(*Child); });
}

bool FloatModes::isKeptByOtherBuilds(const Stmt &Body) {
  if (!Src.varies().ofText(Body.getSourceRange()))
    return true;
  const SourceManager &SM = Src.manager();
  const CharSourceRange Extent = SM.getExpansionRange(Body.getSourceRange());
  const auto [File, Begin] = SM.getDecomposedLoc(Extent.getBegin());
  const FileText &Text = Src.textOf(File);
  Lexemes Code;
  for (const RawToken &Tok :
       Text.tokensIn({Begin, SM.getFileOffset(Extent.getEnd()) + 1}))
    if (!Tok.InDirective)
      Code.push_back(Text.lexeme(Tok));
  const CodeSummary May =
      Src.varies().macros().summarise(Code, Extent.getBegin());
  return !May.Unknown && none_of(May.Names.keys(), speaksOfMode);
}

bool FloatModes::isKeptBy(const FunctionDecl *Callee) {
  if (!Callee)
    return false;
  // A function that calls itself meets the "yes" that is put here first.
  if (const auto [Slot, IsNew] = Known.try_emplace(Callee, true); !IsNew)
    return Slot->second;
  const FunctionDecl *Definition = nullptr;
  const Stmt *Body = Callee->getBody(Definition);
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  bool Keeps = Callee->isTrivial();
  if (Callee->getBuiltinID() ||
      declaresIntrinsics(Src.roleAt(Callee->getLocation()))) {
    Keeps = !Callee->getIdentifier() || !speaksOfMode(Callee->getName());
  } else if (Callee->isConstexpr() &&
             Src.roleAt(Callee->getLocation()) == FileRole::System) {
    Keeps = true;
  } else if (Body && !Definition->isWeak() &&
             !(Method && Method->isVirtual())) {
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition);
    Keeps = isKeptBy(*Body) && isKeptByOtherBuilds(*Body) &&
            !Src.varies().ofMeaning(*Definition, Callee->getLocation()) &&
            (!Constructor ||
             all_of(Constructor->inits(), [&](const CXXCtorInitializer *Init) {
               return isKeptBy(*Init->getInit());
             }));
  }
  return Known[Callee] = Keeps;
}

} // namespace simdtidy::source
