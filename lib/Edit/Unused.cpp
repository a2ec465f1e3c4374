// A source file's own tables and helpers, and a function's own types, which
// warn once nothing uses them.
#include "Edit/Editor.h"
#include "Source/References.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool warnsIfUnused(const NamedDecl &D, Sources &Src) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  if (D.isExternallyVisible() || D.hasAttr<UnusedAttr>() ||
      D.hasAttr<UsedAttr>() ||
      !D.getDeclContext()->getRedeclContext()->isFileContext() ||
      !(Var || Function) || (Function && Function->isTemplateInstantiation()) ||
      (Var && Var->getTemplateSpecializationKind() != TSK_Undeclared))
    return false;
  const SourceLocation Loc = Src.manager().getExpansionLoc(D.getLocation());
  return Src.roleAt(Loc) == FileRole::Project &&
         (!Src.isHeader(Src.manager().getFileID(Loc)) ||
          !(Var ? Var->getType().isConstant(Src.context())
                : Function->isInlined()));
}

/// Whether nothing can reach the declaration of a source file, in any build,
/// other than by a token of that file which spells its name.
static bool isReachedOnlyByName(const NamedDecl &D, FileID File, Sources &Src) {
  return !Src.isHeader(File) &&
         Src.manager().getFileID(D.getLocation()) == File &&
         all_of(
             D.getMostRecentDecl()->attrs(),
             IsaPred<AlignedAttr, AlwaysInlineAttr, ArtificialAttr, ConstAttr,
                     FlattenAttr, HotAttr, NoDebugAttr, NoThrowAttr, PureAttr,
                     TargetAttr, WarnUnusedResultAttr>) &&
         !Src.varies().ofSpecifiers(D) &&
         !Src.references().mayBeReachedIndirectly(D);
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

/// The offsets in the unit's file at which this build really uses it, as
/// opposed to an overload or a member of the same name; None for a use in
/// another file. A use in a macro that varies may vanish, and is left out.
static SmallVector<unsigned> usesOf(const NamedDecl &D, FileID File,
                                    Sources &Src) {
  SmallVector<unsigned> Offsets;
  for (const DeclUse &Each : Src.references().to(D))
    if (const auto [In, Offset] =
            Src.manager().getDecomposedLoc(Src.manager().getFileLoc(Each.Loc));
        !Src.varies().ofText(Each.Loc))
      Offsets.push_back(In == File ? Offset : None);
  return Offsets;
}

Editor::Outcome Editor::removeIfUnused(const NamedDecl &D, PlanBuilder &Text,
                                       SetVector<const NamedDecl *> &Freed) {
  const SourceManager &SM = Src.manager();
  TextRange Scope = isa<TypedefNameDecl>(D)
                        ? Unit.Source.Text
                        : scopeOfCaptured(D, Unit.Source, Src);
  const bool IsLocal = !Scope.empty();
  const StringRef Name = D.getIdentifier() ? D.getName() : "";
  if ((!IsLocal && !warnsIfUnused(D, Src)) || Text.Plan.names(Name))
    return Outcome::Written;
  const bool Listed = IsLocal && isCapturedByName(D, *Unit.Source.Function);
  if (Listed)
    Scope = Unit.Source.Text;
  const auto OffsetOf = [&](const Decl *Each) {
    return SM.getFileOffset(SM.getSpellingLoc(Each->getLocation()));
  };
  SmallVector<unsigned> Others(Line.file().mentionsOf(Name));
  erase_if(Others,
           [&](unsigned Offset) { return IsLocal && !Scope.contains(Offset); });
  for (const Decl *Each : D.redecls())
    erase(Others, OffsetOf(Each));
  const auto IsChanged = [&](unsigned Offset) {
    return any_of(Text.Plan.Changed,
                  [&](TextRange R) { return R.contains(Offset); });
  };
  if (IsChanged(OffsetOf(&D)) ||
      (isa<TypedefNameDecl>(D) && none_of(Others, IsChanged)))
    return Outcome::Written;
  const auto IsClaimed = [&](unsigned Offset) {
    return Claimed.covers(Offset);
  };
  // A use behind an #if does not keep it used in the other builds.
  const auto KeepsIt = [&](unsigned Offset) {
    return Offset == None ||
           (!IsChanged(Offset) && !IsClaimed(Offset) &&
            (Line.file().directives().isAlwaysBuiltWith(
                 Offset, Unit.Source.Text.Begin) ||
             Line.areBuiltTogether(Offset, Text.Plan.Changed.back().Begin)));
  };
  const SmallVector<unsigned> Uses =
      IsLocal ? Others : usesOf(D, Unit.Source.File, Src);
  if (any_of(Uses, KeepsIt))
    return Outcome::Written;
  append_range(Others, Uses);
  erase_if(Others, IsChanged);
  if (!all_of(Others, IsClaimed))
    return Outcome::Refused;
  if (!Others.empty() && Claimed.names(Name))
    return Outcome::Written;
  if (!Others.empty() || Claimed.names(Name))
    return Outcome::Postponed;

  const auto *Var = dyn_cast<VarDecl>(&D);
  const bool MayBeReached =
      IsLocal
          ? Listed || (!Unit.Source.Macro &&
                       MacroReach(Unit.Source.File, Scope, Src).mayName(Name))
          : !May.DeletesDeclarations ||
                !isReachedOnlyByName(D, Unit.Source.File, Src);
  if (MayBeReached ||
      (Var &&
       (isa<ParmVarDecl>(Var) || Var->needsDestruction(Src.context()) ||
        (Var->hasInit() && !Var->getInit()->isEvaluatable(Src.context()) &&
         Var->getInit()->HasSideEffects(Src.context())))))
    return Outcome::Refused;
  Text.Plan.DeletesDeclaration |= !IsLocal;
  for (const Decl *Each : D.redecls()) {
    const TextRange Whole = textOfDeclaration(*Each, Unit.Source.File, Src);
    if (Whole.empty())
      return Outcome::Refused;
    Text.remove(Whole);
  }
  findReferences(Var ? Var->getAnyInitializer() : D.getBody(), Freed);
  return Outcome::Written;
}

Editor::Outcome Editor::removeUnused(const Removal &C, PlanBuilder &Text) {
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
