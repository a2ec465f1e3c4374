// Which helpers a unit could call, and how it would spell them.
#include "Lift/Vocabulary.h"
#include "Graph/Roles.h"
#include "Lift/Intrinsics.h"
#include "Lift/LiftLimits.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// How the unit writes the calls of one class's or namespace's helpers.
struct Usage {
  std::string Qualifier;
  /// A constant that it gives to a template by name, such as SWIZZLE_X.
  const ValueDecl *NamedLane = nullptr;
  SetVector<const FunctionDecl *> Called;
};
using Usages = MapVector<const DeclContext *, Usage>;
using LaneNumbers = SmallVector<int64_t, 4>;

} // namespace

static void findUsages(const Stmt &S, const Timeline &Line, Usages &All) {
  const auto Note = [&](const auto &Name, const ValueDecl *Named) {
    const auto *Function = dyn_cast<FunctionDecl>(Named);
    if (!Function || !handlesVectors(*Function) ||
        Line.sources().roleAt(Function->getLocation()) != FileRole::Project)
      return;
    Usage &Own = All[Function->getDeclContext()->getPrimaryContext()];
    Own.Called.insert(Function);
    if (Name.hasQualifier())
      Own.Qualifier = Line.file().text(Line.sources().textIn(
          Line.unit().Source.space(), Name.getQualifierLoc().getSourceRange()));
    for (const TemplateArgumentLoc &Each : Name.template_arguments())
      if (Each.getArgument().getKind() == TemplateArgument::Expression)
        if (const auto *Ref = dyn_cast<DeclRefExpr>(
                Each.getSourceExpression()->IgnoreParenImpCasts());
            Ref && !Ref->hasQualifier())
          Own.NamedLane = Ref->getDecl();
  };
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&S))
    Note(*Ref, Ref->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&S))
    Note(*Member, Member->getMemberDecl());
  for (const Stmt *Child : S.children())
    if (Child)
      findUsages(*Child, Line, All);
}

static Usages usagesOf(const Timeline &Line) {
  Usages All;
  for (const Stmt *S : Line.unit().Source.Body)
    findUsages(*S, Line, All);
  return All;
}

/// Whether every build of the unit can call it, for whatever processor.
static bool isCallable(const NamedDecl &Helper, const Timeline &Line) {
  Sources &Src = Line.sources();
  const SourceLocation Use = Line.unit().Source.Body[0]->getBeginLoc(),
                       Declared = Helper.getCanonicalDecl()->getLocation();
  const Branches Around = Src.branchesOf(Use);
  return Helper.getIdentifier() && !Helper.isDeprecated() &&
         Helper.getAccess() != AS_private &&
         Helper.getAccess() != AS_protected &&
         !Line.declares(Helper.getName()) &&
         Src.manager().isBeforeInTranslationUnit(Declared, Use) &&
         all_of(Src.branchesOf(Declared),
                [&](const Branch *Each) { return implies(Around, *Each); });
}

static std::string spell(const FunctionDecl &Helper, const Usage &Like) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Helper);
  return (Method && !Method->isStatic() ? "." : Like.Qualifier) +
         Helper.getName().str();
}

std::vector<Word> wordsCalledBy(const Timeline &Line, FloatModes &Modes) {
  std::vector<Word> All;
  for (const auto &[Scope, Each] : usagesOf(Line))
    for (const FunctionDecl *Helper : Each.Called)
      if (std::optional<Word> New = isa<CXXMethodDecl>(Helper) ||
                                            Helper->getPrimaryTemplate() ||
                                            !isCallable(*Helper, Line)
                                        ? std::nullopt
                                        : liftWord(*Helper, Line.unit().Source,
                                                   Line.sources(), Modes, {});
          New && stepsOf(New->Code).size() > 1) {
        New->Row.Name = spell(*Helper, Each);
        All.push_back(std::move(*New));
      }
  return All;
}

/// Where each lane of the value lies in the vectors, counted through them all.
static std::optional<LaneNumbers> lanesIn(BytesRef Vectors, BytesRef Value,
                                          size_t Size) {
  LaneNumbers Lanes;
  for (size_t At = 0; At < Value.size(); At += Size) {
    const BytesRef Lane = Value.slice(At, Size);
    size_t From = all_equal(Lane) ? At : 0;
    while (From < Vectors.size() && !isMetBy(Lane, Vectors.slice(From, Size)))
      From += Size;
    if (From >= Vectors.size())
      return std::nullopt;
    Lanes.push_back(From / Size);
  }
  return Lanes;
}

/// The numbers with which a template of so many might give a value of the unit
/// from those behind it: a lane for each, or one for a splat.
static std::set<LaneNumbers> guessesFor(unsigned Count, const Lifted &Unit) {
  std::set<LaneNumbers> Guesses;
  const Graph &G = Unit.Flow;
  const std::vector<ByteMask> Demanded = G.demandedBytes();
  for (const auto [Id, N] : enumerate(G.nodes())) {
    if (roleOf(G, N) != Role::Shuffle || Unit.Nodes[Id].Occurrences.empty() ||
        !N.Ty.isVector() || N.Ty.Size % Count != 0 || !Demanded[Id])
      continue;
    SmallSetVector<NodeId, 8> Behind;
    Behind.insert(Id);
    for (size_t At = 0; At < std::min<size_t>(Behind.size(), MaxBehind); ++At)
      for (const NodeId Operand : G[Behind[At]].Operands)
        if (G[Operand].Ty == N.Ty && movesBytes(roleOf(G, G[Behind[At]])))
          Behind.insert(Operand);
    const size_t Size = Count == 1 ? 4 : N.Ty.Size / Count;
    for (const NodeId First : drop_begin(Behind))
      for (const NodeId Second : drop_begin(Behind)) {
        Bytes Both = G[First].Value;
        append_range(Both, G[Second].Value);
        if (auto Lanes = lanesIn(Both, masked(N.Value, Demanded[Id]), Size)) {
          Lanes->resize(Count);
          Guesses.insert(*Lanes);
        }
      }
  }
  return Guesses;
}

/// Null if the template does not take the numbers.
static const FunctionDecl *instantiate(FunctionTemplateDecl &Template,
                                       const LaneNumbers &Numbers,
                                       Sema &Semantics) {
  const ASTContext &Ctx = Semantics.getASTContext();
  const SourceLocation Loc = Template.getLocation();
  TemplateArgumentListInfo Given(Loc, Loc);
  for (const auto [Parameter, Number] :
       zip(*Template.getTemplateParameters(), Numbers)) {
    const QualType T = cast<NonTypeTemplateParmDecl>(Parameter)->getType();
    Given.addArgument(Semantics.getTrivialTemplateArgumentLoc(
        TemplateArgument(Ctx, Ctx.MakeIntValue(Number, T), T), T, Loc));
  }
  DiagnosticsEngine &Diagnostics = Semantics.getDiagnostics();
  const bool WasQuiet = Diagnostics.getSuppressAllDiagnostics();
  Diagnostics.setSuppressAllDiagnostics(true);
  const DiagnosticErrorTrap Errors(Diagnostics);
  FunctionDecl *Instance = nullptr;
  sema::TemplateDeductionInfo Info(Loc);
  if (Semantics.DeduceTemplateArguments(&Template, &Given, Instance, Info) ==
      TemplateDeductionResult::Success)
    Semantics.InstantiateFunctionDefinition(Loc, Instance, /*Recursive=*/true);
  Diagnostics.setSuppressAllDiagnostics(WasQuiet);
  return Errors.hasErrorOccurred() ? nullptr : Instance;
}

/// By the constant beside the unit's own that has the value, if there is one.
static std::string spellLane(int64_t Number, const ValueDecl *Like) {
  if (!Like || !Like->getIdentifier())
    return itostr(Number);
  const StringRef Stem = Like->getName().rsplit('_').first;
  for (const Decl *Each : Like->getLexicalDeclContext()->decls()) {
    const auto *Named = dyn_cast<ValueDecl>(Each);
    if (!Named || !Named->getIdentifier() ||
        Named->getName().rsplit('_').first != Stem)
      continue;
    const auto *Var = dyn_cast<VarDecl>(Named);
    const APValue *Value =
        Var && Var->hasInit() && Var->getType().isConstQualified()
            ? Var->evaluateValue()
            : nullptr;
    if (isa<EnumConstantDecl>(Named)
            ? cast<EnumConstantDecl>(Named)->getInitVal() == Number
            : Value && Value->isInt() && Value->getInt() == Number)
      return Named->getName().str();
  }
  return itostr(Number);
}

static bool takesLanes(const FunctionTemplateDecl &Template) {
  return !Template.getTemplatedDecl()->getType()->isDependentType() &&
         handlesVectors(*Template.getTemplatedDecl()) &&
         all_of(*Template.getTemplateParameters(), [](const NamedDecl *Each) {
           const auto *Number = dyn_cast<NonTypeTemplateParmDecl>(Each);
           return Number && !Number->isParameterPack() &&
                  Number->getType()->isBuiltinType() &&
                  Number->getType()->isIntegerType();
         });
}

std::vector<Word> vocabularyOf(const Timeline &Line, FloatModes &Modes,
                               Sema &Semantics) {
  std::vector<Word> All;
  const auto Add = [&](const FunctionDecl *Helper, const Twine &Spelling) {
    std::optional<Word> New =
        Helper ? liftWord(*Helper, Line.unit().Source, Line.sources(), Modes,
                          {.OpensWrappers = true})
               : std::nullopt;
    if (!New || is_contained(rolesOf(New->Code), Role::Arithmetic))
      return;
    New->Row.Name = Spelling.str();
    All.push_back(std::move(*New));
  };
  for (const auto &[Scope, Like] : usagesOf(Line)) {
    SmallVector<DeclContext *> Parts;
    const_cast<DeclContext *>(Scope)->collectAllContexts(Parts);
    SetVector<NamedDecl *> Siblings;
    for (const DeclContext *Part : Parts)
      for (Decl *Each : Part->decls())
        if (isa<FunctionDecl, FunctionTemplateDecl>(Each) &&
            Line.sources().roleAt(Each->getLocation()) == FileRole::Project)
          Siblings.insert(cast<NamedDecl>(Each->getCanonicalDecl()));
    for (NamedDecl *Each : Siblings) {
      auto *Template = dyn_cast<FunctionTemplateDecl>(Each);
      const FunctionDecl &Helper = *Each->getAsFunction();
      if (Helper.getPrimaryTemplate() || !isCallable(*Each, Line))
        continue;
      if (!Template)
        Add(&Helper, spell(Helper, Like));
      else if (takesLanes(*Template))
        for (const LaneNumbers &Numbers :
             guessesFor(Template->getTemplateParameters()->size(), Line.unit()))
          Add(instantiate(*Template, Numbers, Semantics),
              spell(Helper, Like) + "<" +
                  join(map_range(Numbers,
                                 [&](int64_t Number) {
                                   return spellLane(Number, Like.NamedLane);
                                 }),
                       ", ") +
                  ">");
    }
  }
  // A helper with a name says more than a template with numbers.
  std::ranges::stable_partition(All, [](const Word &Each) {
    return !Each.Function->getPrimaryTemplate();
  });
  return All;
}

} // namespace simdtidy::source
