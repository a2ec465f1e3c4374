#include "Edit/Naming/FreshNames.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Stmt.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static bool isMember(const CXXRecordDecl &Class, DeclarationName Name) {
  return !Class.lookup(Name).empty() ||
         !Class.forallBases([&](const CXXRecordDecl *Base) {
           return Base->lookup(Name).empty();
         });
}

static bool isDeclaredIn(const DeclContext &Scope, const IdentifierInfo *Name) {
  // In C, a lookup would load all of clangd's preamble. Instead, the names at
  // file scope come with their identifiers.
  return Scope.getParentASTContext().getLangOpts().CPlusPlus
             ? !all_of(Scope.lookup(Name), IsaPred<FunctionDecl>)
             : Name->getFETokenInfo() != nullptr;
}

static bool isTemplateParameter(StringRef Name, const FunctionDecl &Function) {
  const auto Declares = [&](const TemplateParameterList *List) {
    return List && any_of(*List, [&](const NamedDecl *Each) {
             return Each->getIdentifier() && Each->getName() == Name;
           });
  };
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  for (const DeclContext *Scope = Pattern; Scope;
       Scope = Scope->getLexicalParent())
    if (Declares(cast<Decl>(Scope)->getDescribedTemplateParams()))
      return true;
  // A member that is defined outside its class names them anew.
  return Pattern &&
         any_of(seq(Pattern->getNumTemplateParameterLists()),
                [&](unsigned Index) {
                  return Declares(Pattern->getTemplateParameterList(Index));
                });
}

/// Whether some build of the project has a macro, a global or a member by the
/// name. A macro that the unit uses could name it, even by pasting.
static bool isDeclaredInSomeBuild(StringRef Name, const Timeline &Line) {
  const FunctionDecl &Function = *Line.unit().Source.Function;
  const IncludeGraph &Graph = Line.sources().varies().includes();
  const Branches Around = Line.sources().branchesOf(Function.getLocation());
  const auto Declares = [&](const ProjectFile &File) {
    const auto IsOfOtherBuild = [&](unsigned Offset) {
      const Branch *In = File.Lines->branchAt(Offset);
      return In && !implies(Around, *In);
    };
    return File.Lines->declaresGlobal(Name) ||
           (isa<CXXMethodDecl>(Function) &&
            any_of(File.Lines->membersNamed(Name), IsOfOtherBuild));
  };
  return !Graph.about(Name).empty() || any_of(Graph.files(), Declares) ||
         isTemplateParameter(Name, Function);
}

/// Whether the word means nothing that matters around the unit.
bool FreshNames::isFreeOutside(const std::string &Lexeme) const {
  const IdentifierInfo *Identifier =
      Line.sources().preprocessor().getIdentifierInfo(Lexeme);
  if (Identifier->hadMacroDefinition() ||
      Identifier->getTokenID() != tok::identifier ||
      isDeclaredInSomeBuild(Lexeme, Line))
    return false;
  for (const DeclContext *Scope = Unit.Source.Function->getParent(); Scope;
       Scope = Scope->getParent()) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    // What a function around a lambda declares cannot be looked up.
    if (Scope->isFunctionOrMethod() ? !Line.file().mentionsOf(Lexeme).empty()
        : Class ? isMember(*Class, Identifier)
                : Scope->isFileContext() && isDeclaredIn(*Scope, Identifier))
      return false;
  }
  return true;
}

Span FreshNames::timeOf(uint32_t Scope) const {
  return Scope == None ? Span{0, None} : Unit.Scopes[Scope].During;
}

bool FreshNames::isFree(const std::string &Lexeme, uint32_t Scope) const {
  // A variable of a block that lies apart is not in the way.
  TextRange Searched = Unit.Source.Text;
  if (Scope != None && Line.declares(Lexeme))
    if (const TextRange Block = Line.sources().textIn(
            Unit.Source.space(), Unit.Scopes[Scope].Braces->getSourceRange());
        !Block.empty())
      Searched = Block;
  const ArrayRef<unsigned> Mentions = Line.file().mentionsOf(Lexeme);
  const auto *First = lower_bound(Mentions, Searched.Begin);
  return (First == Mentions.end() || *First >= Searched.End) &&
         none_of(make_second_range(make_range(Kept.equal_range(Lexeme))),
                 [&](uint32_t Other) {
                   return timeOf(Other).overlaps(timeOf(Scope));
                 }) &&
         !Line.usesName(Lexeme, timeOf(Scope)) && isFreeOutside(Lexeme);
}

std::string FreshNames::choose(ArrayRef<std::string> Hints, uint32_t Statement,
                               Chosen &Own) {
  uint32_t Scope = Statement == None ? None : Unit.Statements[Statement].Scope;
  while (Scope != None && !Unit.Scopes[Scope].Braces)
    Scope = Unit.Scopes[Scope].Parent;
  // A macro's variables must not hide those that its arguments name.
  const std::string End = Unit.Source.Macro ? "_" : "";
  for (const std::string &Each : Hints)
    if (isFree(Each + End, Scope) && Own.emplace(Each + End, Scope).second)
      return Each + End;
  const StringRef Hint = Hints.front();
  const StringRef Stem = Hint.rtrim("0123456789");
  unsigned Number = 1;
  to_integer(Hint.drop_front(Stem.size()), Number);
  // A name that is taken stays so, and a long function takes many.
  unsigned &LastTaken = TakenNumbers.try_emplace(Hint, Number).first->second;
  const auto Numbered = [&](unsigned N) {
    return (Stem + Twine(N) + End).str();
  };
  while (!isFree(Numbered(LastTaken + 1), None))
    ++LastTaken;
  for (Number = LastTaken + 1;; ++Number)
    if (isFree(Numbered(Number), None) &&
        Own.emplace(Numbered(Number), Scope).second)
      return Numbered(Number);
}

void FreshNames::keep(const Chosen &Own) {
  Kept.insert(Own.begin(), Own.end());
}

std::set<std::string> namesFreedBy(const std::set<uint32_t> &Dropped,
                                   const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  std::set<std::string> Freed;
  for (const uint32_t Id : Dropped) {
    const Variable &Var = Unit.Variables[Id];
    const auto InUnit = [&](unsigned Offset) {
      return Unit.Source.Text.contains(Offset);
    };
    const Branches Around = Line.sources().branchesOf(Var.Decl->getLocation());
    const auto IsOwnName = [&](unsigned Offset) {
      const Branch *In = Line.file().directives().branchAt(Offset);
      return InUnit(Offset) && !(In && rulesOut(Around, *In)) &&
             !is_contained({tok::period, tok::arrow},
                           Line.file().tokenBefore(Offset)->Kind);
    };
    if (!Unit.Source.Macro && Var.Decl->getIdentifier() &&
        !isDeclaredInSomeBuild(Var.Decl->getName(), Line) &&
        all_of(Var.Mentions,
               [&](uint32_t M) { return InUnit(Unit.Mentions[M].Offset); }) &&
        static_cast<size_t>(
            count_if(Line.file().mentionsOf(Var.Decl->getName()), IsOwnName)) ==
            Var.Mentions.size() + 1)
      Freed.insert(Var.Decl->getName().str());
  }
  return Freed;
}

} // namespace simdtidy::source
