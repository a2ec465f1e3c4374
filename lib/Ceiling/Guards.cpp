#include "Ceiling/Guards.h"
#include "Catalog/Catalog.h"
#include "Catalog/Names.h"
#include "Source/Variation.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

using enum Extension;
using namespace source;

/// Each header's name, its include guard in Clang, and what it declares.
constexpr std::tuple<StringRef, StringRef, Extension> LevelHeaders[] = {
    {"nmmintrin.h", "__NMMINTRIN_H", SSE42},
    {"smmintrin.h", "__SMMINTRIN_H", SSE41},
    {"tmmintrin.h", "__TMMINTRIN_H", SSSE3},
    {"pmmintrin.h", "__PMMINTRIN_H", SSE3},
    {"sse2neon.h", "SSE2NEON_H", SSE42}};

StringRef pathOf(const SourceManager &SM, FileID File) {
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  return Entry ? Entry->getName() : "";
}

/// "sse4.1.h" has the include guard SIMDE_X86_SSE4_1_H.
std::string simdeGuardOf(StringRef Header) {
  std::string Guard = "SIMDE_X86_" + Header.upper();
  std::ranges::replace_if(Guard, [](char C) { return !isAlnum(C); }, '_');
  return Guard;
}

const std::set<std::string> &allSimdeHeaders() {
  static const std::set<std::string> Names = [] {
    std::set<std::string> All = {"sse.h",   "sse2.h",   "sse3.h",
                                 "ssse3.h", "sse4.1.h", "sse4.2.h",
                                 "avx.h",   "avx2.h",   "fma.h"};
    for (const Intrinsic &Row : catalog())
      if (!Row.SimdeHeader.empty())
        All.insert(Row.SimdeHeader);
    return All;
  }();
  return Names;
}

ExtensionSet declaredBySimde(StringRef Header) {
  if (Header.contains("avx512"))
    return ExtensionSet::all();
  const std::optional<Extension> Named =
      parseExtension(sys::path::stem(Header));
  return Named ? ExtensionSet{*Named}.withImplied() : ExtensionSet();
}

} // namespace

const Hint &Guards::of(const Branch *Innermost) {
  const auto [Known, IsNew] = Hints.try_emplace(Innermost);
  if (IsNew)
    Known->second = hintOfBranch(Innermost);
  return Known->second;
}

Hint Guards::namesOf(FileID File) const {
  const OptionalFileEntryRef Entry = Src.manager().getFileEntryRefForID(File);
  const std::string Path = Entry ? absolutePathOf(*Entry, Src.manager()) : "";
  const StringRef Folder = sys::path::filename(sys::path::parent_path(Path));
  // A checkout may be called "json-avx2" and still hold code for SSE2.
  const Hint OfFolder = Folder.size() <= StringRef("avx512vbmi").size() &&
                                (Folder.starts_with_insensitive("ss") ||
                                 Folder.starts_with_insensitive("avx"))
                            ? hintOfName(Folder)
                            : hintOfName(Folder).withoutPromise();
  return lowest(hintOfName(sys::path::filename(Path)), OfFolder);
}

ExtensionSet Guards::testedIn(FileID File) {
  const auto [Known, IsNew] = Tested.try_emplace(File);
  const ArrayRef<Directive> All = Src.directivesOf(File).all();
  for (const Directive &Line : IsNew ? All : ArrayRef<Directive>()) {
    if (!Line.In || Line.In->Range.Begin != Line.Range.Begin ||
        any_of(Src.directivesOf(File).in(Line.In->Group),
               [&](const Directive &Each) {
                 return Each.Keyword == "error" &&
                        Each.In->Group == Line.In->Group;
               }))
      continue;
    for (const StringRef Lexeme : Line.In->Condition)
      if (const ExtensionSet Level =
              hintOfCondition(Lexeme, true).Named.value_or(ExtensionSet());
          !Level.empty())
        Known->second |= {*find_if(reverse(allExtensions()),
                                   [&](Extension E) { return Level.has(E); })};
  }
  return Known->second;
}

ExtensionSet Guards::namedAround(SourceLocation Loc) {
  const FileID File =
      Src.manager().getFileID(Src.manager().getExpansionLoc(Loc));
  const auto [Known, IsNew] = Named.try_emplace(File);
  const FileText &Text = Src.textOf(File);
  for (const RawToken &Tok : Text.tokensIn({0, IsNew ? ~0U : 0}))
    if (const StringRef Lexeme = Text.lexeme(Tok);
        !Tok.InDirective && isIntrinsicName(Lexeme))
      if (const Intrinsic *Row = findIntrinsic(Lexeme);
          Row && Src.varies().includes().about(Lexeme).empty())
        Known->second[Text.directives().branchAt(Tok.Range.Begin)] |=
            Row->Shows.withImplied();
  ExtensionSet Needs = Known->second[nullptr];
  for (const Branch *Each = Src.branchAt(Loc); Each; Each = Each->Parent)
    Needs |= Known->second[Each];
  return Needs;
}

ExtensionSet Guards::declaredByIncludes(SourceLocation Loc) {
  IncludeGraph &Graph = Src.varies().includes();
  const ProjectFile *Own = Graph.placeOf(Loc).File;
  if (!Own)
    return {};
  ExtensionSet Declared;
  for (const ProjectFile *File : Graph.closureOf(*Own))
    for (const Directive &Line : File->Lines->all()) {
      const StringRef Name = Line.included();
      if (Name == "immintrin.h" || Name == "x86intrin.h")
        return ExtensionSet::all();
      if (Name.contains("simde/x86/"))
        Declared |= declaredBySimde(Name);
      for (const auto &[Header, Guard, Level] : LevelHeaders)
        if (Name == Header)
          Declared |= ExtensionSet{Level}.withImplied();
    }
  return Declared;
}

SmallVector<SourceLocation, 2> Guards::macroBodiesOf(SourceLocation Loc) const {
  const SourceManager &SM = Src.manager();
  SmallVector<SourceLocation, 2> Bodies;
  for (; Loc.isMacroID(); Loc = SM.getImmediateMacroCallerLoc(Loc)) {
    if (SM.isMacroArgExpansion(Loc))
      continue;
    const SourceLocation Body =
        SM.getSpellingLoc(SM.getComposedLoc(SM.getFileID(Loc), 0));
    const FileID File = SM.getFileID(Body);
    if (!pathOf(SM, File).empty() && !declaresIntrinsics(Src.roleOf(File)))
      Bodies.push_back(Body);
  }
  return Bodies;
}

Branches Guards::branchesOf(SourceLocation Loc) {
  Branches All = Src.branchesOf(Src.manager().getFileLoc(Loc));
  for (const SourceLocation Body : macroBodiesOf(Loc))
    All.merge(Src.branchesOf(Body));
  return All;
}

SourceLocation Guards::definitionOf(StringRef Macro, SourceLocation Loc) const {
  const MacroInfo *Info = Src.macroAt(Macro, Loc);
  return Info ? Info->getDefinitionLoc() : SourceLocation();
}

ExtensionSet Guards::declaredByCompiler(SourceLocation Loc, Branches &Under) {
  const auto Has = [&](StringRef Guard) {
    SourceLocation Line = definitionOf(Guard, Loc);
    const bool IsThere = Line.isValid();
    while (Line.isValid() && Src.roleAt(Line) != FileRole::Project)
      Line = Src.manager().getIncludeLoc(Src.manager().getFileID(Line));
    Under = Src.branchesOf(Line);
    return IsThere;
  };
  if (Has("__IMMINTRIN_H"))
    return ExtensionSet::all();
  for (const auto &[Header, Guard, Level] : LevelHeaders)
    if (Has(Guard))
      return ExtensionSet{Level}.withImplied();

  // Clang's xmmintrin.h includes emmintrin.h, but MSVC's does not.
  const SourceManager &SM = Src.manager();
  const SourceLocation Plain = definitionOf("__XMMINTRIN_H", Loc);
  if (Plain.isInvalid())
    return {};
  for (const SourceLocation Place :
       {SM.getIncludeLoc(SM.getFileID(Plain)), Loc}) {
    const FileID File = SM.getFileID(SM.getFileLoc(Place));
    if (pathOf(SM, File).ends_with("emmintrin.h") ||
        any_of(Src.directivesOf(File).all(), [](const Directive &Line) {
          return Line.included() == "emmintrin.h";
        }))
      return {SSE, SSE2};
  }
  return {SSE};
}

std::optional<ExtensionSet> Guards::declaredOnArm(SourceLocation Loc) {
  // The function's own file, and those through which it gets its intrinsics.
  const SourceManager &SM = Src.manager();
  SmallVector<FileID> Files = {SM.getFileID(Loc)};
  for (const StringRef Guard : {"__XMMINTRIN_H", "SSE2NEON_H"})
    for (SourceLocation Place = definitionOf(Guard, Loc); Place.isValid();
         Place = SM.getIncludeLoc(Files.back()))
      Files.push_back(SM.getFileID(SM.getFileLoc(Place)));

  ExtensionSet Declared;
  bool Aliases = false;
  for (const FileID File : Files) {
    if (declaresIntrinsics(Src.roleOf(File)))
      continue;
    for (const Directive &Line : Src.directivesOf(File).all()) {
      Aliases |= is_contained(Line.Tokens, "SIMDE_ENABLE_NATIVE_ALIASES");
      if (Line.included().contains_insensitive("sse2neon"))
        Declared |= ExtensionSet{SSE42}.withImplied();
      else if (Line.included().contains("simde/x86/"))
        Declared |= declaredBySimde(Line.included());
    }
  }
  if (!Declared.empty())
    return Declared;
  return Aliases ? std::optional(ExtensionSet::all()) : std::nullopt;
}

Headers Guards::headersBefore(SourceLocation Loc) {
  Headers Result;
  Result.Declared = declaredByCompiler(Loc, Result.IncludedUnder);
  Result.DeclaredOnArm = declaredOnArm(Loc);
  if (definitionOf("SIMDE_X86_SSE_H", Loc).isInvalid())
    return Result;
  Result.SimdeAliases =
      definitionOf("SIMDE_ENABLE_NATIVE_ALIASES", Loc).isValid();
  for (const std::string &Name : allSimdeHeaders())
    if (definitionOf(simdeGuardOf(Name), Loc).isValid()) {
      Result.SimdeNames.insert(Name);
      Result.DeclaredBySimde |= declaredBySimde(Name);
    }
  return Result;
}

} // namespace simdtidy
