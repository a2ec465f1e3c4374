#include "Source/Sources.h"
#include "Source/Functions.h"
#include "Source/References.h"
#include "Source/Variation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

Sources::Sources(ASTContext &Context, Preprocessor &PP,
                 const SettledPreamble *Settled)
    : Context(Context), PP(PP), SM(Context.getSourceManager()),
      Settled(Settled) {}

Sources::~Sources() = default;

Variation &Sources::varies() {
  if (!Varies)
    Varies = std::make_unique<Variation>(*this);
  return *Varies;
}

Variation &Sources::variesOtherwise() {
  if (!VariesOtherwise)
    VariesOtherwise = std::make_unique<Variation>(*this, varies().includes());
  return *VariesOtherwise;
}

const References &Sources::references() {
  if (!Referred)
    Referred = std::make_unique<References>(*this);
  return *Referred;
}

ArrayRef<const FunctionDecl *> Sources::functions() {
  if (!Functions)
    Functions = projectFunctions(*this);
  return *Functions;
}

Decl *Sources::loaded(GlobalDeclID Id) const {
  return Context.getExternalSource()->GetExternalDecl(Id);
}

FileID Sources::wholeOf(FileID Part) const {
  return Part.isValid() && Part == SM.getPreambleFileID() ? SM.getMainFileID()
                                                          : Part;
}

const std::shared_ptr<const Directives> &
Sources::sharedDirectivesOf(FileID File) {
  File = wholeOf(File);
  std::shared_ptr<const Directives> &Slot = Lines[File];
  if (Slot)
    return Slot;
  const StringRef Text = SM.getFileEntryRefForID(File)
                             ? SM.getBufferDataOrNone(File).value_or("")
                             : "";
  // An editor's open file is another text at each keystroke.
  return Slot = File == SM.getMainFileID()
                    ? std::make_shared<const Directives>(Text, PP.getLangOpts())
                    : Directives::ofHeader(Text, PP.getLangOpts());
}

const FileText &Sources::textOf(FileID File) {
  File = wholeOf(File);
  std::unique_ptr<FileText> &Text = Texts[File];
  if (!Text)
    Text = std::make_unique<FileText>(SM.getBufferData(File),
                                      Context.getLangOpts(),
                                      sharedDirectivesOf(File));
  return *Text;
}

bool Sources::isHeader(FileID File) const {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return wholeOf(File) != SM.getMainFileID() ||
         (Entry && hasHeaderExtension(Entry->getName()));
}

bool Sources::isIncluded(FileEntryRef File) const {
  return PP.alreadyIncluded(File);
}

FileRole Sources::roleOf(FileID File) {
  const auto [Known, IsNew] = Roles.try_emplace(File);
  if (IsNew)
    Known->second = source::roleOf(File, PP);
  return Known->second;
}

FileRole Sources::roleAt(SourceLocation Loc) {
  if (Loc.isInvalid())
    return FileRole::System;
  // A pasted token is spelled in no file; the macro that pasted it is.
  while (Loc.isMacroID() && SM.isWrittenInScratchSpace(SM.getSpellingLoc(Loc)))
    Loc = SM.getImmediateMacroCallerLoc(Loc);
  return roleOf(SM.getFileID(SM.getSpellingLoc(Loc)));
}

const MacroInfo *Sources::macroAt(StringRef Name, SourceLocation Loc) const {
  const IdentifierInfo *Identifier = PP.getIdentifierInfo(Name);
  return PP.getMacroDefinitionAtLoc(Identifier, SM.getExpansionLoc(Loc))
      .getMacroInfo();
}

const Branch *Sources::branchAt(SourceLocation Loc) {
  const auto [File, Offset] = SM.getDecomposedExpansionLoc(Loc);
  return directivesOf(File).branchAt(Offset);
}

Branches Sources::branchesOf(SourceLocation Loc) {
  Branches All;
  for (; Loc.isValid();
       Loc = SM.getIncludeLoc(SM.getFileID(SM.getExpansionLoc(Loc))))
    for (const Branch *Each = branchAt(Loc); Each; Each = Each->Parent)
      All.insert(Each);
  return All;
}

std::optional<unsigned> Sources::offsetIn(FileID Space,
                                          SourceLocation Loc) const {
  while (Loc.isMacroID() && !SM.isInFileID(Loc, Space)) {
    const SourceLocation Use = SM.getImmediateExpansionRange(Loc).getBegin();
    Loc = SM.isMacroArgExpansion(Loc) && !SM.isInFileID(Use, Space)
              ? SM.getImmediateSpellingLoc(Loc)
              : Use;
  }
  if (Loc.isInvalid() || !SM.isInFileID(Loc, Space))
    return std::nullopt;
  return SM.getDecomposedSpellingLoc(Loc).second;
}

Expansion Sources::expansionOf(FileID Body) {
  if (const auto Known = Expansions.find(Body); Known != Expansions.end())
    return Known->second;
  const SrcMgr::ExpansionInfo &Info = SM.getSLocEntry(Body).getExpansion();
  Expansion E{Body};
  E.Use = Info.getExpansionLocStart();
  E.Role = roleAt(Info.getSpellingLoc());
  const StringRef Name =
      StringRef(SM.getCharacterData(E.Use), tokenLength(E.Use)).ltrim("\\\r\n");
  if (!SM.isWrittenInScratchSpace(SM.getSpellingLoc(Info.getSpellingLoc()))) {
    E.Name = Name;
    E.Macro = macroAt(Name, E.Use);
  } else if (Name == "__LINE__" || Name == "__COUNTER__") {
    // What else the preprocessor makes up is a pasted token, of no macro.
    E.Name = Name;
  }
  return Expansions[Body] = E;
}

SmallVector<Expansion, 2> Sources::expansionsOf(SourceLocation Loc) {
  SmallVector<Expansion, 2> Found;
  while (Loc.isMacroID()) {
    if (SM.isMacroArgExpansion(Loc)) {
      Loc = SM.getImmediateSpellingLoc(Loc);
      continue;
    }
    const Expansion E = expansionOf(SM.getFileID(Loc));
    if (!E.Name.empty())
      Found.push_back(E);
    Loc = E.Use;
  }
  return Found;
}

unsigned Sources::tokenLength(SourceLocation Loc) const {
  return Lexer::MeasureTokenLength(SM.getSpellingLoc(Loc), SM,
                                   Context.getLangOpts());
}

bool Sources::inOneArgument(SourceRange Tokens) const {
  SourceLocation First;
  SourceLocation Last;
  return SM.isMacroArgExpansion(Tokens.getBegin(), &First) &&
         SM.isMacroArgExpansion(Tokens.getEnd(), &Last) && First == Last;
}

/// Moves the first or last token of an expansion to what was expanded.
bool Sources::leave(SourceLocation &Loc, bool AsEnd) const {
  if (!AsEnd)
    return SM.isAtStartOfImmediateMacroExpansion(Loc, &Loc);
  return SM.isAtEndOfImmediateMacroExpansion(
      Loc.getLocWithOffset(tokenLength(Loc)), &Loc);
}

/// Takes the tokens one step nearer to the file. Lexer::makeFileCharRange
/// cannot stop on the way, and widens an argument to the whole of ID(argument).
bool Sources::stepOut(SourceRange &Tokens) const {
  SourceLocation Begin = Tokens.getBegin();
  SourceLocation End = Tokens.getEnd();
  if (!Begin.isMacroID() && !End.isMacroID())
    return false;
  if (inOneArgument(Tokens)) {
    Tokens = {SM.getImmediateSpellingLoc(Begin),
              SM.getImmediateSpellingLoc(End)};
    return true;
  }
  // An expansion is made after those that it is nested in.
  const bool Together = SM.getFileID(Begin) == SM.getFileID(End);
  const bool BeginIsDeeper =
      !End.isMacroID() ||
      (Begin.isMacroID() && End.getRawEncoding() < Begin.getRawEncoding());
  if ((Together || BeginIsDeeper) && !leave(Begin, false))
    return false;
  if ((Together || !BeginIsDeeper) && !leave(End, true))
    return false;
  Tokens = {Begin, End};
  return true;
}

SmallVector<Expansion, 2> Sources::expansionsEqualTo(SourceRange Tokens) {
  SmallVector<Expansion, 2> Found;
  for (SourceRange Inner = Tokens; stepOut(Tokens); Inner = Tokens) {
    const FileID Body = SM.getFileID(Inner.getBegin());
    if (SM.isMacroBodyExpansion(Inner.getBegin()) &&
        Body == SM.getFileID(Inner.getEnd()))
      if (const Expansion E = expansionOf(Body); E.Macro)
        Found.push_back(E);
  }
  return Found;
}

TextRange Sources::spelling(SourceRange Tokens) const {
  if (Tokens.isInvalid())
    return {};
  const unsigned Begin = SM.getDecomposedSpellingLoc(Tokens.getBegin()).second;
  const unsigned Last = SM.getDecomposedSpellingLoc(Tokens.getEnd()).second;
  if (Last < Begin)
    return {};
  return {Begin, Last + tokenLength(Tokens.getEnd())};
}

void Sources::forEachSpace(SourceRange Tokens,
                           function_ref<bool(FileID, SourceRange)> Visit) {
  if (Tokens.isInvalid())
    return;
  do {
    SourceLocation Begin = Tokens.getBegin();
    SourceLocation End = Tokens.getEnd();
    if (const FileID Space = SM.getFileID(Begin);
        SM.isInFileID(End, Space) && !Visit(Space, Tokens))
      return;
    if (!inOneArgument(Tokens))
      continue;
    const FileID Body =
        SM.getFileID(SM.getImmediateExpansionRange(Begin).getBegin());
    const bool IsWhole = leave(Begin, false) && leave(End, true);
    if (!Visit(Body, IsWhole ? SourceRange(Begin, End) : SourceRange()))
      return;
  } while (stepOut(Tokens));
}

TextRange Sources::textIn(FileID Space, SourceRange Tokens) {
  SourceRange Found;
  forEachSpace(Tokens, [&](FileID Each, SourceRange Own) {
    if (Each == Space)
      Found = Own;
    return Each != Space;
  });
  return spelling(Found);
}

bool Sources::isArgument(const Expansion &Of, SourceRange Tokens,
                         std::optional<unsigned> &Parameter) {
  if (Tokens.isInvalid())
    return false;
  do {
    SourceLocation Begin = Tokens.getBegin();
    SourceLocation End = Tokens.getEnd();
    if (!inOneArgument(Tokens) ||
        SM.getFileID(SM.getImmediateExpansionRange(Begin).getBegin()) !=
            Of.Body)
      continue;
    if (leave(Begin, false) && leave(End, true)) {
      const StringRef Name(SM.getCharacterData(Begin), tokenLength(Begin));
      const int Number = Of.Macro->getParameterNum(PP.getIdentifierInfo(Name));
      if (Number >= 0)
        Parameter = Number;
    }
    return true;
  } while (stepOut(Tokens));
  return false;
}

} // namespace simdtidy::source
