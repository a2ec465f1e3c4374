#include "Lift/Lift.h"
#include "Lift/LiftLimits.h"
#include "Lift/Views/CarriedRanges.h"
#include "Lift/Walk/Initialisers.h"
#include "Lift/Walk/Statements.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool Unit::isWholeFunction() const {
  const SourceManager &SM = Function->getASTContext().getSourceManager();
  const auto IsOwn = [&](const ParmVarDecl *Parameter) {
    return SM.getFileID(Parameter->getLocation()) == space();
  };
  return !Macro || (Body.front() == Function->getBody() &&
                    !isa<CXXConstructorDecl>(Function) &&
                    all_of(Function->parameters(), IsOwn));
}

SourceLocation Unit::locationOf(unsigned Offset, const Sources &Src) const {
  return Macro ? Src.manager().getExpansionLoc(Macro->Use)
               : Src.manager().getComposedLoc(File, Offset);
}

static void bindParameters(WalkState &W) {
  for (const ParmVarDecl *Parameter : W.Source.Function->parameters()) {
    const QualType T = Parameter->getType();
    const uint32_t Id = W.Map.addVariable(*Parameter);
    const bool MayRefer =
        W.Text.Template.isOpen(*Parameter) || W.varies().ofStorage(*Parameter);
    const Symbol At = T->isReferenceType() || MayRefer
                          ? W.Symbols.freshReference()
                          : W.Objects.newObject(Parameter, T, Parameter);
    W.Here.Frames.back().Bindings[Parameter] = At;
    W.Out.Variables[Id].Object = At.Base;
    if (!MayRefer && (T->isVectorType() || T->isScalarType())) {
      // The parameter gets its value now, so that every branch sees the same
      // one.
      const std::optional<Type> Ty = W.placeType(T);
      if (Ty && !T.isVolatileQualified())
        W.Places.addFound(W.Objects.regionOf(At), {At, *Ty},
                          Ty->isVector()
                              ? Value{W.Nodes.addInput(*Ty)}
                              : Value{NoNode, W.Symbols.freshSymbol()});
    }
  }
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(W.Source.Function);
  if (!Constructor)
    return;
  // The survey covers only the body.
  const SaveAndRestore Hidden(
      W.Here.Obscured,
      Constructor->getNumCtorInitializers() &&
          W.varies().ofText(
              {Constructor->getLocation(), W.Source.Body[0]->getBeginLoc()}));
  initialiseMembers(W, *Constructor);
  if (W.Here.Obscured)
    W.Effects.forgetEverything();
}

/// Says why the unit cannot be followed; empty if it can.
static StringRef walkUnit(WalkState &W) {
  W.Here.Frames.push_back({W.Source.Function});
  W.Here.Frames.back().This = W.Symbols.freshReference();
  W.Map.openScope();
  if (W.Source.isWholeFunction())
    bindParameters(W);
  for (const Stmt *S : W.Source.Body)
    walk(W, S, W.Source.Body.size() > 1);
  // What a macro declares outside braces, its users may read.
  if (!W.Source.isWholeFunction())
    for (const uint32_t Id : W.Map.visible())
      W.Out.Variables[Id].NamedElsewhere = true;
  closeScope(W);
  W.Places.expose(Memory);
  W.Map.finish();

  return W.Here.Failure;
}

static LiftResult liftWith(UnitFacts Facts, const Unit &Source, Sources &Src,
                           FloatModes &Modes) {
  const unsigned IncluderAnswers = Src.varies().restsOnIncluder();
  const unsigned Doubts = Src.varies().Doubts;
  const Survey Text(Source, Src);
  if (Text.Unbalanced)
    return {nullptr, "the braces under an #if do not balance"};
  for (unsigned Walk = 0; Walk < MaxWalks; ++Walk) {
    auto Out = std::make_unique<Lifted>(Source);

    Facts.Changed = false;
    Position Here;
    WalkState W({*Out, Text, Facts, Src, Modes, Here});
    if (const StringRef Why = walkUnit(W); !Why.empty())
      return {nullptr, Why};
    Out->RestsOnIncluder = Src.varies().restsOnIncluder() != IncluderAnswers;
    Out->HasDoubts = Src.varies().Doubts != Doubts;
    if (Facts.Changed)
      continue;
    carryRangesRoundLoops(*Out);
    return {std::move(Out)};
  }
  return {nullptr, "its pointers and loops are too tangled to follow"};
}

LiftResult lift(const Unit &Source, Sources &Src, FloatModes &Modes,
                ViewOptions View) {
  if (!View.OpensWrappers)
    return liftWith(UnitFacts(View), Source, Src, Modes);
  LiftResult Result;
  Variation &InHelpers = Src.variesOtherwise();
  const unsigned IncluderAnswers = InHelpers.restsOnIncluder();
  MacroTests Assumes = InHelpers.assumptions().record(
      [&] { Result = liftWith(UnitFacts(View), Source, Src, Modes); });
  if (Result.Unit) {
    Result.Unit->Assumes = std::move(Assumes);
    Result.Unit->RestsOnIncluder |=
        InHelpers.restsOnIncluder() != IncluderAnswers;
  }
  return Result;
}

} // namespace simdtidy::source
