#include "Ceiling/CpuChecks.h"
#include "Catalog/Catalog.h"
#include "Catalog/Names.h"
#include "Ceiling/Arms.h"
#include "Ceiling/Hint.h"
#include "Source/Variation.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy {

constexpr ExtensionSet Baseline = {Extension::SSE, Extension::SSE2};

bool CpuChoices::runsWith(unsigned Other, unsigned Offset) const {
  return all_of(Arms, [&](const Arm &Each) {
    return !Each.Text.contains(Other) || Each.Text.contains(Offset);
  });
}

ExtensionSet CpuChoices::promisedAt(unsigned Offset) const {
  ExtensionSet Promised = Baseline;
  for (const Arm &Each : Arms)
    if (Each.Text.contains(Offset))
      Promised |= Each.Promised;
  return Promised;
}

static ExtensionSet needsOfIntrinsic(StringRef Name) {
  if (const Intrinsic *Row = findIntrinsic(Name))
    return Row->Shows.withImplied();
  if (const unsigned Width = widthInName(Name); Width > 16)
    return ExtensionSet{Width == 32 ? Extension::AVX : Extension::AVX512F}
        .withImplied();
  return {};
}

const std::vector<CpuChecks::Reference> &
CpuChecks::referencesIn(const FunctionDecl &Function) {
  const auto [Slot, IsNew] = References.try_emplace(&Function);
  const SourceManager &SM = Src.manager();
  SmallVector<const Stmt *> Pending{IsNew ? Function.getBody() : nullptr};
  SmallPtrSet<const VarDecl *, 4> Globals;
  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S)
      continue;
    append_range(Pending, S->children());
    const auto *Ref = dyn_cast<DeclRefExpr>(S);
    // A global function pointer's initial value runs when no CPU check replaces
    // it, so it is followed too.
    if (const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
        Var && Var->isFileVarDecl() &&
        !Var->getType().isConstant(Src.context()) &&
        !Var->getType()->getBaseElementTypeUnsafe()->isArithmeticType() &&
        Globals.insert(Var).second)
      Pending.push_back(Var->getAnyInitializer());
    const auto *Member = dyn_cast<MemberExpr>(S);
    const auto *To =
        dyn_cast_or_null<FunctionDecl>(Ref      ? Ref->getDecl()
                                       : Member ? Member->getMemberDecl()
                                                : nullptr);
    if (To && !To->getBuiltinID() &&
        Src.roleAt(SM.getExpansionLoc(To->getLocation())) == FileRole::Project)
      Slot->second.push_back({SM.getFileOffset(SM.getFileLoc(S->getBeginLoc())),
                              To->getDefinition() ? To->getDefinition() : To});
  }
  return Slot->second;
}

std::vector<std::pair<unsigned, ExtensionSet>>
CpuChecks::needsIn(const FunctionDecl &Function, const CpuChoices &Found) {
  std::vector<std::pair<unsigned, ExtensionSet>> All;
  const SourceManager &SM = Src.manager();
  const CharSourceRange Extent =
      SM.getExpansionRange(Function.getBody()->getSourceRange());
  const TextRange Body{SM.getFileOffset(Extent.getBegin()),
                       SM.getFileOffset(Extent.getEnd())};
  // The text has the arms that an instantiation discards, but another build's
  // own code says nothing of this one's.
  const FileText &Text = Src.textOf(Found.File);
  Macros &Texts = Src.varies().macros();
  for (const RawToken &Tok : Text.tokensIn(Body)) {
    if (Tok.Kind != tok::raw_identifier || Tok.InDirective)
      continue;
    const StringRef Lexeme = Text.lexeme(Tok);
    ExtensionSet Own = needsOfIntrinsic(Lexeme);
    if (Own.empty() && !Src.varies().includes().about(Lexeme).empty()) {
      const CodeSummary May = Texts.summarise(Lexeme, Extent.getBegin());
      for (const StringRef Name : May.Names.keys())
        Own |= needsOfIntrinsic(Name);
    }
    if (!Baseline.contains(Own))
      All.emplace_back(Tok.Range.Begin, Own);
  }
  for (const auto [Offset, To] : referencesIn(Function))
    All.emplace_back(Offset, needsOf(*To));
  return All;
}

ExtensionSet CpuChecks::needsOf(const FunctionDecl &Function) {
  // The empty set is stored first, so that recursion ends.
  if (const auto [Slot, IsNew] = Needs.try_emplace(&Function); !IsNew)
    return Slot->second;
  ExtensionSet Own;
  if (Function.getIdentifier())
    Own = hintOfName(Function.getName()).Promised;
  if (Function.getBody()) {
    const CpuChoices &Found = choicesIn(Function);
    for (const auto &[Offset, Set] : needsIn(Function, Found))
      if (Found.runsWith(Offset, 0))
        Own |= Set;
  }
  return Needs[&Function] = Own;
}

const CpuChoices &CpuChecks::choicesIn(const FunctionDecl &Function) {
  const auto [Slot, IsNew] = Known.try_emplace(&Function);
  CpuChoices &Found = Slot->second;
  if (!IsNew || !Function.getBody())
    return Found;
  Found = findArms(Function, Src);
  if (Found.AreExplicit || Found.Arms.empty())
    return Found;
  const auto All = needsIn(Function, Found);
  ExtensionSet Always = Baseline, Ever;
  for (const auto &[Offset, Set] : All)
    (Found.runsWith(Offset, 0) ? Always : Ever) |= Set;
  // Arms that all use the same are chosen for some other reason.
  erase_if(Found.Arms, [](const Arm &Each) { return Each.Text.empty(); });
  const auto HasAll = [&](const Arm &Each) {
    ExtensionSet Own = Always;
    for (const auto &[Offset, Set] : All)
      if (Each.Text.contains(Offset) || Found.runsWith(Offset, Each.Text.Begin))
        Own |= Set;
    return Own.contains(Ever);
  };
  if (Always.contains(Ever) ||
      (Found.Arms.size() > 1 && all_of(Found.Arms, HasAll)))
    Found.Arms.clear();
  return Found;
}

void CpuChecks::limit(const FunctionDecl &Function, ExtensionSet To) {
  To |= needsOf(Function);
  ExtensionSet &Own =
      Limits->try_emplace(&Function, ExtensionSet::all()).first->second;
  if (To.contains(Own))
    return;
  Own &= To;
  const CpuChoices &Found = choicesIn(Function);
  for (const auto [Offset, Callee] : referencesIn(Function))
    if (Found.runsWith(Offset, 0))
      limit(*Callee, To);
}

bool CpuChecks::limitsOthers(const FunctionDecl &Function) {
  return !referencesIn(Function).empty() && !choicesIn(Function).Arms.empty();
}

void CpuChecks::findLimits() {
  Limits.emplace();
  for (const FunctionDecl *Function : Src.functions()) {
    if (!limitsOthers(*Function))
      continue;
    const CpuChoices &Found = choicesIn(*Function);
    const auto All = needsIn(*Function, Found);
    for (const auto [Offset, Callee] : referencesIn(*Function)) {
      ExtensionSet Own = Found.promisedAt(Offset);
      for (const auto &[Other, Set] : All)
        if (Found.runsWith(Other, Offset))
          Own |= Set;
      limit(*Callee, Own);
    }
  }
}

ExtensionSet CpuChecks::limitOf(const FunctionDecl &Function) {
  if (!Limits)
    findLimits();
  return Limits->lookup_or(&Function, ExtensionSet::all());
}

} // namespace simdtidy
