#include "Source/IncludeGraph.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// What the flags and the macros of this build show.
static Implementations implementationsOf(const Preprocessor &PP) {
  using enum Implementations;
  const auto Defines = [&](StringRef Macro) {
    return PP.getIdentifierInfo(Macro)->hadMacroDefinition();
  };
  return (Defines("SIMDE_X86_SSE_H") ? Simde : None) |
         (Defines("SSE2NEON_H") ? Sse2neon : None) |
         (PP.getTargetInfo().getTriple().isX86() &&
                  !PP.getLangOpts().CharIsSigned
              ? GccUnsignedChar
              : None);
}

/// What a directive shows of any build. A macro may hold the header's name.
static Implementations implementationsOf(const Directive &Line) {
  using enum Implementations;
  const auto Names = [&](StringRef Library) {
    return (Line.isInclude() || Line.Keyword == "define") &&
           any_of(Line.Tokens, [&](StringRef Lexeme) {
             return Lexeme.contains_insensitive(Library);
           });
  };
  return (Names("simde") ? Simde : None) | (Names("2neon") ? Sse2neon : None);
}

IncludeGraph::IncludeGraph(Sources &Src)
    : Src(Src), Used(implementationsOf(Src.preprocessor())) {
  const SourceManager &SM = Src.manager();
  const OptionalFileEntryRef Main = SM.getFileEntryRefForID(SM.getMainFileID());
  if (!Main)
    return;
  add(*Main, true);
  for (const std::string &Forced :
       Src.preprocessor().getPreprocessorOpts().Includes)
    if (const OptionalFileEntryRef Entry =
            SM.getFileManager().getOptionalFileRef(Forced))
      add(*Entry, false);
    else if (const OptionalFileEntryRef Found = resolve(Forced, false, *Main))
      add(*Found, false);
}

OptionalFileEntryRef IncludeGraph::resolve(StringRef Name, bool IsAngled,
                                           FileEntryRef From) const {
  const std::pair<OptionalFileEntryRef, DirectoryEntryRef> Includer(
      From, From.getDir());
  return Src.preprocessor().getHeaderSearchInfo().LookupFile(
      Name, SourceLocation(), IsAngled, nullptr, nullptr, Includer, nullptr,
      nullptr, nullptr, nullptr, nullptr, nullptr, /*SkipCache=*/false,
      /*BuildSystemModule=*/false, /*OpenFile=*/false);
}

ProjectFile *IncludeGraph::add(FileEntryRef Entry, bool IsMain) {
  if (const auto [Known, IsNew] = ByEntry.try_emplace(Entry, nullptr); !IsNew)
    return Known->second;
  SourceManager &SM = Src.preprocessor().getSourceManager();
  const std::optional<MemoryBufferRef> Buffer =
      IsMain ? SM.getBufferOrNone(SM.getMainFileID())
             : SM.getMemoryBufferForFileOrNone(Entry);
  if (!Buffer)
    return nullptr;
  const StringRef Text = Buffer->getBuffer();
  if (const FileRole Role = roleOf(Entry, Text, SM);
      !IsMain && Role != FileRole::Project) {
    Used |= Role == FileRole::Simde ? Implementations::Simde
                                    : Implementations::Sse2neon;
    return nullptr;
  }
  ProjectFile &New = Files.emplace_back(ProjectFile{
      Entry, Text,
      IsMain ? Src.sharedDirectivesOf(SM.getMainFileID())
             : Directives::ofHeader(Text, Src.preprocessor().getLangOpts())});
  ByEntry[Entry] = &New;
  follow(New);
  return &New;
}

void IncludeGraph::follow(ProjectFile &File) {
  HeaderSearch &Search = Src.preprocessor().getHeaderSearchInfo();
  for (const Directive &Line : File.Lines->all()) {
    Used |= implementationsOf(Line);
    if (!Line.macro().empty())
      ByMacro[Line.macro()].emplace_back(&File, &Line);
    if (Line.included().empty())
      continue;
    const bool IsAngled = Line.Tokens[0].starts_with('<');
    const OptionalFileEntryRef Entry =
        IsAngled || Line.Tokens[0].starts_with('"')
            ? resolve(Line.included(), IsAngled, File.Entry)
            : std::nullopt;
    // Another system's own headers hold nothing of the project's.
    if (!Entry && !IsAngled) {
      File.Unresolved.push_back(&Line);
      Complete = false;
    }
    if (!Entry || SrcMgr::isSystem(Search.getFileDirFlavor(*Entry)))
      continue;
    if (ProjectFile *Included = add(*Entry, false)) {
      File.Includes.emplace_back(&Line, Included);
      Included->IncludedBy.emplace_back(&Line, &File);
    }
  }
}

TextPlace IncludeGraph::placeOf(SourceLocation Loc) {
  const auto [File, Offset] = Src.manager().getDecomposedExpansionLoc(Loc);
  const OptionalFileEntryRef Entry = Src.manager().getFileEntryRefForID(File);
  if (!Entry || Src.roleOf(File) != FileRole::Project)
    return {};
  // A preamble that files share has their first directives, one to a line.
  if (const SourceManager &SM = Src.manager();
      File == SM.getPreambleFileID() && *Entry != Files.front().Entry)
    return {&Files.front(),
            Files.front()
                .Lines->all()[SM.getLineNumber(File, Offset) - 1]
                .Range.Begin};
  // No line leads to a file that a macro names.
  return {add(*Entry, false), Offset};
}

const SetVector<const ProjectFile *> &
IncludeGraph::closureOf(const ProjectFile &File) {
  SetVector<const ProjectFile *> &Reached = Closures[&File];
  if (Reached.insert(&File))
    for (size_t Next = 0; Next < Reached.size(); ++Next)
      Reached.insert_range(make_second_range(Reached[Next]->Includes));
  return Reached;
}

ArrayRef<IncludeGraph::MacroLine> IncludeGraph::about(StringRef Macro) const {
  const auto Found = ByMacro.find(Macro);
  return Found == ByMacro.end() ? ArrayRef<MacroLine>() : Found->second;
}

bool IncludeGraph::excludes(TextPlace Place, const Branches &Around,
                            SmallPtrSetImpl<const ProjectFile *> &Seen) const {
  for (const Branch *Own = Place.File->Lines->branchAt(Place.Offset); Own;
       Own = Own->Parent)
    if (rulesOut(Around, *Own))
      return true;
  // An include cycle adds no new way to reach the file.
  return !Seen.insert(Place.File).second ||
         (!Place.File->IncludedBy.empty() && Place.File != &Files.front() &&
          all_of(Place.File->IncludedBy, [&](const auto &From) {
            return excludes({From.second, From.first->Range.Begin}, Around,
                            Seen);
          }));
}

bool IncludeGraph::excludes(TextPlace Place, const Branches &Around) const {
  SmallPtrSet<const ProjectFile *, 8> Seen;
  return excludes(Place, Around, Seen);
}

} // namespace simdtidy::source
