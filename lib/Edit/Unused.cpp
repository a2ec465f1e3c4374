// A source file's own tables and helpers, and a function's own types, which
// warn once nothing uses them.
#include "Edit/Editor.h"
#include "Source/Variation.h"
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
  const auto IsOwnChoice = [&](const Directive &Line) {
    const Branch *Group = Line.Closes ? Line.Closes : Line.In;
    return Line.isConditional() && Range.contains(Group->Group);
  };
  if (Range.empty() || !all_of(File.directives().in(Range), IsOwnChoice))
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
  const auto *Alias = dyn_cast<TypedefNameDecl>(&D);
  const QualType T =
      Alias ? Alias->getUnderlyingType() : cast<ValueDecl>(D).getType();
  const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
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

/// Whether a file that this one includes, in any build, may name it.
static bool mayBeNamedByIncludes(const NamedDecl &D, Sources &Src) {
  IncludeGraph &Graph = Src.varies().includes();
  const auto [Own, Offset] = Graph.placeOf(D.getLocation());
  const auto IsLater = [&](const Directive *Line) {
    return Line->Range.Begin > Offset;
  };
  const auto Names = [&](const ProjectFile *File) {
    return File != Own && File->Text.contains(D.getName()) &&
           is_contained(namesIn(File->Text), D.getName());
  };
  return Own && (any_of(Own->Unresolved, IsLater) ||
                 any_of(Own->Includes, [&](const auto &Each) {
                   return IsLater(Each.first) &&
                          any_of(Graph.closureOf(*Each.second), Names);
                 }));
}

Editor::Outcome Editor::removeIfUnused(const NamedDecl &D, Rewrite &Text,
                                       SetVector<const NamedDecl *> &Freed) {
  const SourceManager &SM = Src.manager();
  TextRange Scope = isa<TypedefNameDecl>(D)
                        ? Unit.Source.Text
                        : scopeOfCaptured(D, Unit.Source, Src);
  const bool IsLocal = !Scope.empty();
  if ((!IsLocal && !warnsIfUnused(D, Unit.Source.File, SM)) ||
      Text.names(D.getName()))
    return Outcome::Written;
  const bool Listed = IsLocal && isCapturedByName(D, *Unit.Source.Function);
  if (Listed)
    Scope = Unit.Source.Text;
  const auto OffsetOf = [&](const Decl *Each) {
    return SM.getFileOffset(SM.getSpellingLoc(Each->getLocation()));
  };
  SmallVector<unsigned> Others(Line.file().mentionsOf(D.getName()));
  erase_if(Others,
           [&](unsigned Offset) { return IsLocal && !Scope.contains(Offset); });
  for (const Decl *Each : D.redecls())
    erase(Others, OffsetOf(Each));
  const auto IsChanged = [&](unsigned Offset) {
    return any_of(Text.Changed,
                  [&](TextRange R) { return R.contains(Offset); });
  };
  if (IsChanged(OffsetOf(&D)) ||
      (isa<TypedefNameDecl>(D) && none_of(Others, IsChanged)))
    return Outcome::Written;
  // A use behind an #if does not keep it used in the other builds.
  const auto IsCertain = [&](unsigned Offset) {
    return Line.file().directives().isAlwaysBuiltWith(Offset,
                                                      Unit.Source.Text.Begin) ||
           Line.areBuiltTogether(Offset, Text.Changed.back().Begin);
  };
  erase_if(Others, IsChanged);
  const auto IsClaimed = [&](unsigned Offset) {
    return Claimed.covers(Offset);
  };
  if (!all_of(Others, IsClaimed))
    return any_of(Others, IsCertain) ? Outcome::Written : Outcome::Refused;
  if (!Others.empty() && Claimed.names(D.getName()))
    return Outcome::Written;
  if (!Others.empty() || Claimed.names(D.getName()))
    return Outcome::Postponed;
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (Listed || (!IsLocal && mayBeNamedByIncludes(D, Src)) ||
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
  findReferences(Var ? Var->getAnyInitializer() : D.getBody(), Freed);
  return Outcome::Written;
}

Editor::Outcome Editor::removeUnused(const Removal &C, Rewrite &Text) {
  SetVector<const NamedDecl *> Pending;
  // The later ones go first, as they may be made of the earlier.
  for (const OtherName &Each : Unit.OtherNames)
    if (isa<TypedefNameDecl>(Each.Decl) && !Each.Decl->hasAttr<UnusedAttr>())
      Pending.insert(Each.Decl);
  for (const auto &[Begin, End] : C.Taken)
    for (auto Each =
             lower_bound(Unit.Outsiders, Begin,
                         [](const auto &O, Time T) { return O.first < T; });
         Each != Unit.Outsiders.end() && Each->first < End; ++Each)
      if (C.isGone(Each->first))
        Pending.insert(Each->second);

  while (!Pending.empty())
    if (const Outcome Result =
            removeIfUnused(*Pending.pop_back_val(), Text, Pending);
        Result != Outcome::Written)
      return Result;
  return Outcome::Written;
}

} // namespace simdtidy::source
