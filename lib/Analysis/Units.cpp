#include "Analysis/Units.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <map>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

std::optional<Unit> unitOf(const FunctionDecl &Function, Sources &Src) {
  const Stmt *Body = Function.getBody();
  if (!Body)
    return std::nullopt;
  const SourceManager &SM = Src.manager();
  const SourceRange Tokens =
      SM.getExpansionRange(Body->getSourceRange()).getAsRange();
  const FileID File = SM.getFileID(Tokens.getBegin());
  const TextRange Text = Src.textIn(File, Tokens);
  if (Text.empty())
    return std::nullopt;
  return Unit{&Function, {Body}, File, Text};
}

namespace {

/// The statements that one expansion of a macro became.
struct Expanded {
  void add(const Stmt &S, const Stmt *Parent, TextRange Text);
  void checkArguments(const Stmt &S, bool InArgument, MacroBody &Into);

  Sources *Src;
  Unit Found;
  const Stmt *Holder = nullptr;
  /// Its pieces are not one expression or a run of statements.
  bool Torn = false;
  /// The walk is inside one of its statements.
  bool Entered = false;
};
using Expansions = MapVector<FileID, Expanded>;

} // namespace

std::vector<const FunctionDecl *> findFunctions(Sources &Src) {
  std::vector<const FunctionDecl *> All = Src.functions();
  erase_if(All,
           [](const FunctionDecl *F) { return !hasVector(*F->getBody()); });
  return All;
}

void Expanded::add(const Stmt &S, const Stmt *Parent, TextRange Text) {
  if (Found.Body.empty()) {
    Holder = Parent;
    Found.Text = Text;
  } else if (Found.Body.size() == 1 && Text == Found.Text) {
    return; // Another macro repeats it.
  } else {
    Torn |= Parent != Holder || !isa<CompoundStmt>(Parent);
  }
  Found.Body.push_back(&S);
  Found.Text.End = Text.End;
}

/// One walk serves all expansions, of which there may be as many as statements.
static void findStatements(const Stmt &S, const Stmt *Parent, Expansions &All,
                           Sources &Src) {
  SmallVector<Expanded *, 2> Entered;
  // What the compiler adds around a macro is no part of it.
  if (const auto *E = dyn_cast<Expr>(&S);
      !E || E == E->IgnoreUnlessSpelledInSource() || isa<ParenExpr>(E))
    Src.forEachSpace(S.getSourceRange(), [&](FileID Space, SourceRange Own) {
      auto *Each = All.find(Space);
      if (Each == All.end() || Each->second.Entered)
        return true;
      if (const TextRange Text = Src.spelling(Own); !Text.empty()) {
        Each->second.add(S, Parent, Text);
        Each->second.Entered = true;
        Entered.push_back(&Each->second);
      }
      return true;
    });
  for (const Stmt *Child : S.children())
    if (Child && !isa<LambdaExpr>(S))
      findStatements(*Child, &S, All, Src);
  for (Expanded *Each : Entered)
    Each->Entered = false;
}

static bool hasEffect(const Stmt &S, Sources &Src) {
  if (const auto *Call = dyn_cast<CallExpr>(&S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    return !Callee || !(Callee->getBuiltinID() || Callee->isConstexpr() ||
                        declaresIntrinsics(Src.roleAt(Callee->getLocation())));
  }
  const auto *Unary = dyn_cast<UnaryOperator>(&S);
  const auto *Binary = dyn_cast<BinaryOperator>(&S);
  const auto *E = dyn_cast<Expr>(&S);
  return !E || E->getType().isVolatileQualified() ||
         (Unary && Unary->isIncrementDecrementOp()) ||
         (Binary && Binary->isAssignmentOp());
}

void Expanded::checkArguments(const Stmt &S, bool InArgument, MacroBody &Into) {
  std::optional<unsigned> Parameter;
  const auto *Conversion = dyn_cast<CXXMemberCallExpr>(&S);
  InArgument = InArgument ||
               Src->isArgument(*Found.Macro, S.getSourceRange(), Parameter);
  if (InArgument && hasEffect(S, *Src) &&
      !(Conversion &&
        isa_and_nonnull<CXXConversionDecl>(Conversion->getDirectCallee())))
    Into.PureArguments = false;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&S); Ref && InArgument)
    Into.LeaksNames |= Src->manager().getFileID(
                           Ref->getDecl()->getLocation()) == Found.space();
  for (const Stmt *Child : S.children())
    if (Child)
      checkArguments(*Child, InArgument, Into);
}

/// Whether a use of the macro that this build leaves out may give it an
/// argument with side effects.
static bool hasUnseenEffects(const MacroBody &Body, FileID File, Sources &Src) {
  const FileText &Text = Src.textOf(File);
  const auto MayHaveEffects = [&](unsigned Offset) {
    const SourceLocation Loc = Src.manager().getComposedLoc(File, Offset);
    const auto IsThis = [&](const Unit &Use) {
      return Src.manager().getSpellingLoc(Use.Macro->Use) == Loc;
    };
    if (Text.tokenFrom(Offset)->InDirective || any_of(Body.Uses, IsThis))
      return false;
    const auto Arguments =
        map_to_vector(withArguments(Text.tokensIn({Offset, ~0U})).drop_front(),
                      [&](const RawToken &Tok) { return Text.lexeme(Tok); });
    return Src.varies().macros().summarise(Arguments, Loc).Writes;
  };
  return any_of(Text.mentionsOf(Body.Uses.front().Macro->Name), MayHaveEffects);
}

std::vector<MacroBody> findMacros(ArrayRef<std::unique_ptr<Lifted>> Functions,
                                  Sources &Src) {
  const SourceManager &SM = Src.manager();
  std::map<std::pair<FileID, TextRange>, MacroBody> Bodies;
  DenseSet<const MacroInfo *> Unsafe;
  for (const Lifted &Function : make_pointee_range(Functions)) {
    Expansions Used;
    for (const CalledIntrinsic &Call : Function.Calls)
      for (const Expansion &Each : Src.expansionsOf(Call.Loc))
        if (Each.Macro && Each.Role == FileRole::Project)
          Used.try_emplace(
              Each.Body, Expanded{&Src,
                                  {Function.Source.Function,
                                   {},
                                   SM.getFileID(Each.Macro->getDefinitionLoc()),
                                   {},
                                   Each}});
    if (!Used.empty())
      findStatements(*Function.Source.Body.front(), nullptr, Used, Src);
    for (Expanded &One : make_second_range(Used)) {
      const Expansion &Each = *One.Found.Macro;
      const FileID File = One.Found.File;
      if (One.Torn || One.Found.Body.empty() || Each.Macro->isVariadic() ||
          !SM.getFileEntryRefForID(File)) {
        Unsafe.insert(Each.Macro);
        continue;
      }
      MacroBody &Body = Bodies[{File, One.Found.Text}];
      for (const Stmt *S : One.Found.Body)
        One.checkArguments(*S, false, Body);
      Body.Uses.push_back(std::move(One.Found));
    }
  }
  std::vector<MacroBody> All;
  for (MacroBody &Body : make_second_range(Bodies))
    if (!Body.LeaksNames && !Unsafe.contains(Body.Uses.front().Macro->Macro)) {
      const FileID Own = Body.Uses.front().File, Main = SM.getMainFileID();
      // In an editor, the start of the main file is a second copy of it.
      const bool IsElsewhere =
          SM.getFileEntryForID(Own) != SM.getFileEntryForID(Main);
      Body.PureArguments &= !hasUnseenEffects(Body, Main, Src) &&
                            !(IsElsewhere && hasUnseenEffects(Body, Own, Src));
      All.push_back(std::move(Body));
    }
  return All;
}

} // namespace simdtidy::source
