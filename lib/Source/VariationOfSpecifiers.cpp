// How the qualifiers, the storage class and the attributes of a declaration
// vary.
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The index of the token before the bracketed group that ends at Last.
static size_t beforeGroup(ArrayRef<RawToken> Tokens, size_t Last) {
  int Depth = 0;
  do {
    const tok::TokenKind Kind = Tokens[Last].Kind;
    Depth += (Kind == tok::r_paren || Kind == tok::r_square) -
             (Kind == tok::l_paren || Kind == tok::l_square);
  } while (Last-- > 0 && Depth > 0);
  return Last;
}

/// The AST's range for a declaration leaves out what is empty or inactive in
/// this build. This widens it over the words on both sides, as far as the
/// initialiser.
static ArrayRef<RawToken>
tokensAround(TextRange Own, const FileText &File,
             function_ref<bool(StringRef)> EndsStatement) {
  const ArrayRef<RawToken> All = File.tokensIn({0, ~0U});
  size_t Begin = File.tokensIn({0, Own.Begin}).size(),
         End = File.tokensIn({0, Own.End}).size();
  const bool InMacro = All[Begin].InDirective;
  while (Begin > 0) {
    size_t Lexeme = Begin - 1;
    if (InMacro || !All[Lexeme].InDirective) {
      if (is_contained({tok::r_paren, tok::r_square}, All[Lexeme].Kind))
        Lexeme = beforeGroup(All, Lexeme);
      if (Lexeme >= Begin || All[Lexeme].Kind != tok::raw_identifier ||
          EndsStatement(File.lexeme(All[Lexeme])) ||
          (InMacro && File.lexeme(All[Lexeme - 1]) == "define"))
        break;
    }
    Begin = Lexeme;
  }
  for (int Depth = 0; End < All.size() && (!InMacro || All[End].InDirective);
       ++End) {
    const tok::TokenKind Kind = All[End].Kind;
    Depth += (Kind == tok::l_paren) - (Kind == tok::r_paren);
    if (Depth < 0 ||
        (Depth == 0 && is_contained({tok::equal, tok::semi, tok::comma,
                                     tok::colon, tok::l_brace},
                                    Kind)))
      break;
  }
  return All.slice(Begin, End - Begin);
}

static bool isSpecifier(StringRef Lexeme) {
  return is_contained({"const", "constexpr", "volatile", "Atomic", "mutable",
                       "static", "extern", "thread", "thread_local",
                       "Thread_local", "attribute", "declspec"},
                      Lexeme.trim('_'));
}

/// The macros that give it other specifiers in another build, and the words
/// that it has only under an #if.
Lexemes Variation::varyingSpecifiersOf(const NamedDecl &D) {
  const SourceManager &SM = Src.manager();
  const SourceLocation Use = SM.getExpansionLoc(D.getLocation());
  const SourceRange Head(D.getBeginLoc(), D.getLocation());
  if (Head.isInvalid() || D.isImplicit() ||
      Src.roleAt(Use) != FileRole::Project)
    return {};
  const SourceRange Written =
      SM.isMacroBodyExpansion(Head.getEnd()) &&
              SM.getFileID(Head.getBegin()) == SM.getFileID(Head.getEnd())
          ? Head
          : SM.getExpansionRange(Head).getAsRange();
  const FileID In = SM.getFileID(SM.getSpellingLoc(Written.getEnd()));
  const TextRange Own = Src.spelling(Written);
  if (Own.empty() || !SM.getFileEntryRefForID(In) ||
      In != SM.getFileID(SM.getSpellingLoc(Written.getBegin())))
    return {};

  const auto AnyDefinition = [&](StringRef Lexeme, auto Holds) {
    const Macros::Definitions *All = Texts.definitionsOf(Lexeme, Use);
    return All && any_of(All->Texts, Holds);
  };
  const auto EndsStatement = [&](StringRef Lexeme) {
    return AnyDefinition(Lexeme, [](const MacroText &Each) {
      return !Each.Body.empty() &&
             is_contained({";", "{", "}"}, Each.Body.back());
    });
  };
  // A macro for a type or a size is the business of ofWrittenType.
  const auto MaySpecify = [&](StringRef Lexeme) {
    return AnyDefinition(
               Lexeme,
               [](const MacroText &Each) { return Each.Body.empty(); }) ||
           any_of(Texts.summarise(Lexeme, Use).Names.keys(), isSpecifier);
  };
  const FileText &File = Src.textOf(In);
  Lexemes Varying;
  for (const RawToken &Tok : tokensAround(Own, File, EndsStatement)) {
    const StringRef Lexeme = File.lexeme(Tok);
    if (Tok.Kind != tok::raw_identifier ||
        Tok.InDirective != Written.getEnd().isMacroID())
      continue;
    if (!File.directives().isAlwaysBuiltWith(Tok.Range.Begin, Own.End - 1) ||
        (Texts.definitionsOf(Lexeme, Use) && MaySpecify(Lexeme) &&
         ofMacro(Lexeme, Use)))
      Varying.push_back(Lexeme);
  }
  return Varying;
}

bool Variation::ofSpecifiers(const NamedDecl &D) {
  return remember(Specifiers, &D, {}, [&] {
    return any_of(D.redecls(), [&](const Decl *Each) {
      return !varyingSpecifiersOf(*cast<NamedDecl>(Each)).empty();
    });
  });
}

bool Variation::isConstant(const VarDecl &Var) {
  const QualType T = Var.getType();
  return T.isConstant(Src.context()) && !ofSpecifiers(Var) &&
         (T.isLocalConstQualified() || !ofType(T, Var.getLocation()));
}

/// Whether the type is written with a name for which some line, active or not,
/// has the token.
bool Variation::hasAliasWith(QualType T, StringRef Token) {
  const auto *Alias = T->getAs<TypedefType>();
  const auto Has = [&](const ProjectFile &File) {
    return any_of(File.Lines->declarationsOf(Alias->getDecl()->getName()),
                  [&](unsigned At) {
                    return File.Text
                        .slice(File.Text.rfind('\n', At) + 1,
                               File.Text.find(';', At))
                        .contains(Token);
                  });
  };
  return Alias &&
         (any_of(Graph.files(), Has) || hasAliasWith(Alias->desugar(), Token));
}

bool Variation::mayBeVolatile(const ValueDecl &D) {
  return remember(Volatile, &D, {}, [&] {
    const auto SaysSo = [&](const NamedDecl &Each) {
      return ofSpecifiers(Each) &&
             Texts.summarise(varyingSpecifiersOf(Each), Each.getLocation())
                 .Names.contains("volatile");
    };
    if (SaysSo(D))
      return true;
    const QualType T = D.getType().getNonReferenceType();
    const QualType Held = T->isPointerType()
                              ? T->getPointeeType()
                              : Src.context().getBaseElementType(T);
    const auto *Alias = Held->getAs<TypedefType>();
    return Alias && ofType(Held, D.getLocation()) &&
           (SaysSo(*Alias->getDecl()) || hasAliasWith(Held, "volatile"));
  });
}

bool Variation::mayBeVolatile(const Stmt &Lvalue) {
  const ValueDecl *Named = nullptr;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&Lvalue))
    Named = Ref->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(&Lvalue))
    Named = Member->getMemberDecl();
  return (isa_and_present<VarDecl, FieldDecl>(Named) &&
          mayBeVolatile(*Named)) ||
         any_of(Lvalue.children(), [&](const Stmt *Child) {
           return Child && mayBeVolatile(*Child);
         });
}

bool Variation::ofStorage(const VarDecl &Var) {
  const QualType T = Var.getType();
  if (!isa<ParmVarDecl>(Var) && ofSpecifiers(Var))
    return true;
  if (!Src.context().getLangOpts().CPlusPlus || T->isReferenceType() ||
      T->getContainedDeducedType() || isa<SubstTemplateTypeParmType>(T) ||
      !ofWrittenType(Var))
    return false;
  // An unused variable is probably a scope guard, whose constructor and
  // destructor matter.
  if (!Var.isReferenced() && !isa<ParmVarDecl>(Var))
    return true;
  if (const CXXRecordDecl *Class = T->getAsCXXRecordDecl()) {
    const auto [File, Begin] = Graph.placeOf(Class->getBeginLoc());
    if (File &&
        File->Text.slice(Begin, Graph.placeOf(Class->getEndLoc()).Offset)
            .contains(("~" + Class->getName()).str()))
      return true;
  }
  const SourceLocation Start =
      Src.manager().getExpansionLoc(Var.getTypeSpecStartLoc());
  return hasAliasWith(T, "&") ||
         any_of(Src.expansionsOf(Var.getTypeSpecStartLoc()),
                [&](const Expansion &E) {
                  const Macros::Definitions *All =
                      Texts.definitionsOf(E.Name, Start);
                  return All && any_of(All->Texts, [](const MacroText &Each) {
                           return is_contained(Each.Body, "&");
                         });
                });
}

} // namespace simdtidy::source
