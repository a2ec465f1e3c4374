// A source file's own tables and helpers, which warn once nothing uses them.
#include "Edit/Editor.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool warnsIfUnused(const NamedDecl &D, FileID File,
                          const SourceManager &SM) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (!D.getIdentifier() || D.isExternallyVisible() ||
      D.hasAttr<UnusedAttr>() || D.hasAttr<UsedAttr>() ||
      !D.getDeclContext()->getRedeclContext()->isFileContext() ||
      !(Var || Function) || (Function && Function->isTemplateInstantiation()) ||
      (Var && Var->getTemplateSpecializationKind() != TSK_Undeclared))
    return false;
  // Other files may use what a header holds.
  const StringRef Extension =
      sys::path::extension(SM.getFileEntryRefForID(File)->getName());
  return File == SM.getMainFileID() &&
         Extension.starts_with_insensitive(".c") &&
         SM.getFileID(D.getLocation()) == File;
}

/// Empty unless the declaration is the only one in its text.
static TextRange textOfDeclaration(const Decl &D, FileID In, Sources &Src) {
  const FileText &File = Src.textOf(In);
  const CharSourceRange Tokens =
      Src.manager().getExpansionRange(D.getSourceRange());
  TextRange Range = Src.textIn(In, Tokens.getAsRange());
  if (Range.empty() || File.hasDirective(Range))
    return {};
  const RawToken *Before = File.tokenBefore(Range.Begin);
  const RawToken *After = File.tokenFrom(Range.End);
  if (Before && !Before->InDirective &&
      !is_contained({tok::semi, tok::r_brace, tok::l_brace}, Before->Kind))
    return {};
  if (const auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Function->doesThisDeclarationHaveABody())
    return Range;
  const RawToken *BeforeName =
      File.tokenBefore(Src.manager().getFileOffset(D.getLocation()));
  // A type that is defined here goes too, so it must have no name.
  const RecordDecl *Record = cast<ValueDecl>(D)
                                 .getType()
                                 ->getBaseElementTypeUnsafe()
                                 ->getAsRecordDecl();
  if (!After || After->Kind != tok::semi || !BeforeName ||
      BeforeName->Kind == tok::comma ||
      (BeforeName->Kind == tok::r_brace &&
       (!Record || Record->getIdentifier())))
    return {};
  return {Range.Begin, After->Range.End};
}

static void findReferences(const Stmt *S, SetVector<const NamedDecl *> &Found) {
  if (!S)
    return;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(S))
    Found.insert(Ref->getDecl());
  for (const Stmt *Child : S->children())
    findReferences(Child, Found);
}

/// For a variable that a lambda takes from the function around it: the text in
/// which it can be named.
static TextRange scopeOfCaptured(const NamedDecl &D, const Unit &Lambda,
                                 Sources &Src) {
  const auto *Owner = dyn_cast<FunctionDecl>(D.getDeclContext());
  if (!isa<VarDecl>(D) || !D.getIdentifier() || !Owner || Lambda.Macro)
    return {};
  const TextRange Scope =
      Src.textIn(Lambda.File, {D.getLocation(), Owner->getEndLoc()});
  return Lambda.Text.contains(Scope.Begin) ? TextRange() : Scope;
}

/// Whether a capture list names the variable, which its body then must too.
static bool isCapturedByName(const NamedDecl &D, const FunctionDecl &Function) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getParent());
  return Class && Class->isLambda() &&
         any_of(Class->captures(), [&](const LambdaCapture &Each) {
           return Each.isExplicit() && Each.capturesVariable() &&
                  Each.getCapturedVar() == &D;
         });
}

Editor::Outcome Editor::removeUnused(const Cut &C, Rewrite &Text) {
  SetVector<const NamedDecl *> Pending;
  for (const auto &[Begin, End] : C.Taken)
    for (auto Each =
             lower_bound(Unit.Outsiders, Begin,
                         [](const auto &O, Time T) { return O.first < T; });
         Each != Unit.Outsiders.end() && Each->first < End; ++Each)
      if (C.isGone(Each->first))
        Pending.insert(Each->second);

  while (!Pending.empty()) {
    const NamedDecl &D = *Pending.pop_back_val();
    TextRange Scope = scopeOfCaptured(D, Unit.Source, Src);
    const bool Captured = !Scope.empty();
    if ((!Captured && !warnsIfUnused(D, Unit.Source.File, Src.manager())) ||
        Text.names(D.getName()))
      continue;
    const bool Listed = Captured && isCapturedByName(D, *Unit.Source.Function);
    if (Listed)
      Scope = Unit.Source.Text;
    SmallVector<unsigned> Others(Line.file().mentionsOf(D.getName()));
    erase_if(Others, [&](unsigned Offset) {
      return Captured && !Scope.contains(Offset);
    });
    for (const Decl *Each : D.redecls())
      erase(Others, Src.manager().getFileOffset(Each->getLocation()));
    const auto IsChanged = [&](unsigned Offset) {
      return any_of(Text.Changed,
                    [&](TextRange R) { return R.contains(Offset); });
    };
    if (IsChanged(Src.manager().getFileOffset(D.getLocation())))
      continue;
    erase_if(Others, IsChanged);
    if (!all_of(Others,
                [&](unsigned Offset) { return Claimed.covers(Offset); }) ||
        (!Others.empty() && Claimed.names(D.getName())))
      continue;
    if (!Others.empty() || Claimed.names(D.getName()))
      return Outcome::Postponed;
    const auto *Var = dyn_cast<VarDecl>(&D);
    if (Listed ||
        (Var &&
         (isa<ParmVarDecl>(Var) || Var->needsDestruction(Src.context()) ||
          (Var->hasInit() && !Var->getInit()->isEvaluatable(Src.context()) &&
           Var->getInit()->HasSideEffects(Src.context())))))
      return Outcome::Refused;
    for (const Decl *Each : D.redecls()) {
      const TextRange Whole = textOfDeclaration(*Each, Unit.Source.File, Src);
      if (Whole.empty())
        return Outcome::Refused;
      Text.remove(Whole);
    }
    findReferences(Var ? Var->getAnyInitializer() : D.getBody(), Pending);
  }
  return Outcome::Written;
}

} // namespace simdtidy::source
