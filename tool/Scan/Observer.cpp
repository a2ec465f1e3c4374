#include "Scan/Observer.h"
#include "Scan/CallSites.h"
#include "Scan/Workspace.h"
#include "Source/FileRole.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Serialization/ASTReader.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

/// The parts of the range outside the holes, which are in order.
void addOutside(FileRange Range, ArrayRef<FileRange> Holes,
                std::vector<FileRange> &Parts) {
  unsigned Start = Range.Offset;
  for (const FileRange Hole : Holes)
    if (endOf(Hole) > Start && Hole.Offset < endOf(Range)) {
      if (Hole.Offset > Start)
        Parts.push_back({Start, Hole.Offset - Start});
      Start = endOf(Hole);
    }
  if (Start < endOf(Range))
    Parts.push_back({Start, endOf(Range) - Start});
}

FileID loadedAs(FileID InPreamble, ASTReader &From) {
  return From.TranslateFileID(From.getModuleManager().getPrimaryModule(),
                              InPreamble);
}

} // namespace

Observer &Observer::attach(Preprocessor &PP, SettingsTable &Settings) {
  auto Owned = std::make_unique<Observer>(PP, Settings);
  Observer &Result = *Owned;
  PP.addPPCallbacks(std::move(Owned));
  return Result;
}

Observer::Seen Observer::takePreamble() {
  Visits.erase(PP.getSourceManager().getMainFileID());
  return {std::move(Visits), std::move(OfIntrinsics), SawSimd};
}

void Observer::adopt(const Seen &Preamble, ASTReader &From) {
  const auto Loaded = [&](FileID File) { return loadedAs(File, From); };
  for (const auto &[File, Each] : Preamble.Visits)
    (Visits[Loaded(File)] = Each).Text =
        PP.getSourceManager().getBufferData(Loaded(File));
  OfIntrinsics.insert_range(map_range(Preamble.OfIntrinsics, Loaded));
  SawSimd |= Preamble.SawSimd;
}

void Observer::handBack(Seen &Preamble, ASTReader &From) const {
  for (auto &[File, Each] : Preamble.Visits)
    Each = Visits.at(loadedAs(File, From));
}

bool Observer::needsBodyOf(SourceLocation Loc) const {
  return isInProject(Loc) || declaresIntrinsic(Loc);
}

bool Observer::isInProject(SourceLocation Loc) const {
  const SourceManager &SM = PP.getSourceManager();
  return Visits.contains(SM.getFileID(SM.getExpansionLoc(Loc)));
}

bool Observer::declaresIntrinsic(SourceLocation Loc) const {
  const SourceManager &SM = PP.getSourceManager();
  return OfIntrinsics.contains(SM.getFileID(SM.getExpansionLoc(Loc)));
}

std::string Observer::pathOf(StringRef ClangsName) const {
  SmallString<256> Path(ClangsName);
  PP.getFileManager().makeAbsolutePath(Path);
  return canonicalPath(Path);
}

void Observer::FileChanged(SourceLocation Loc, FileChangeReason Reason,
                           SrcMgr::CharacteristicKind /*Kind*/,
                           FileID /*Previous*/) {
  const SourceManager &SM = PP.getSourceManager();
  const FileID File = SM.getFileID(Loc);
  const OptionalFileEntryRef Entry = SM.getFileEntryRefForID(File);
  if (Reason != EnterFile || !Entry)
    return;
  const StringRef Text = SM.getBufferData(File);
  BytesEntered += Text.size();
  const source::FileRole Role = source::roleOf(File, PP);
  if (declaresIntrinsics(Role) || source::declaresNeon(File, SM)) {
    SawSimd = true;
    OfIntrinsics.insert(File);
  } else if (Role == source::FileRole::Project) {
    SawSimd = SawSimd || mayNameIntrinsic(Text);
    Visits.try_emplace(File, Visit{pathOf(Entry->getName()), Text});
  }
}

void Observer::SourceRangeSkipped(SourceRange Range, SourceLocation EndifLoc) {
  const SourceManager &SM = PP.getSourceManager();
  const auto [File, Start] = SM.getDecomposedLoc(Range.getBegin());
  if (const auto Found = Visits.find(File); Found != Visits.end())
    Found->second.Inactive.push_back(
        {Start,
         SM.getFileOffset(EndifLoc.isValid() ? EndifLoc : Range.getEnd()) -
             Start});
}

void Observer::MacroExpands(const Token & /*Name*/,
                            const MacroDefinition &Definition,
                            SourceRange /*Range*/,
                            const MacroArgs * /*Arguments*/) {
  const MacroInfo *Macro = Definition.getMacroInfo();
  if (Macro && Expanded.insert(Macro).second && !Macro->isBuiltinMacro())
    markAnalysed({Macro->getDefinitionLoc(), Macro->getDefinitionEndLoc()});
}

void Observer::mark(SourceRange Range, std::vector<FileRange> Visit::*List) {
  const SourceManager &SM = PP.getSourceManager();
  const CharSourceRange Written = SM.getExpansionRange(Range);
  const auto [File, Start] = SM.getDecomposedLoc(Written.getBegin());
  const auto [EndFile, End] = SM.getDecomposedLoc(Written.getEnd());
  if (const auto Found = Visits.find(File);
      Found != Visits.end() && File == EndFile && Start <= End)
    (Found->second.*List).push_back({Start, End - Start + 1});
}

void Observer::describe(ArrayRef<const Visit *> Inclusions, FileView &View) {
  const StringRef Text = Inclusions[0]->Text;
  const Calls &Found = callsIn(Text);
  View.Size = Text.size();
  View.TestedExtensions = Found.Tested.bits();
  if (!Settings.of(View.Path).Reported)
    return;
  View.Calls = Found.X86.size();

  std::vector<std::pair<unsigned, FileRange>> Hidden;
  for (const unsigned Offset : Found.X86) {
    const auto Around = [&](const Visit *V) {
      return find_if(V->Inactive,
                     [&](FileRange R) { return holds(R, Offset); });
    };
    if (all_of(Inclusions,
               [&](const Visit *V) { return Around(V) != V->Inactive.end(); }))
      Hidden.emplace_back(Offset, *Around(Inclusions[0]));
    else if (any_of(Inclusions, [&](const Visit *V) {
               return holds(V->Templates, Offset);
             }))
      View.InTemplates.push_back(Offset);
  }
  View.Hidden = explainHidden(
      Text, Hidden, [&](StringRef Macro) { return PP.isMacroDefined(Macro); });

  for (const Visit *V : Inclusions)
    for (const FileRange Range : V->Analysed)
      addOutside(Range, V->Inactive, View.Analysed);
  // A template is marked once for each instantiation.
  const auto Key = [](FileRange R) { return std::pair(R.Offset, R.Length); };
  std::ranges::sort(View.Analysed, {}, Key);
  View.Analysed.erase(std::ranges::unique(View.Analysed, {}, Key).begin(),
                      View.Analysed.end());
}

void Observer::finish(UnitResult &Result) {
  std::map<std::string, SmallVector<const Visit *, 1>> ByPath;
  for (const Visit &V : make_second_range(Visits))
    ByPath[V.Path].push_back(&V);
  for (const auto &[Path, Inclusions] : ByPath) {
    const FileSettings &Own = Settings.of(Path);
    if (!Own.Mistake.empty() && !is_contained(Result.Errors, Own.Mistake))
      Result.Errors.push_back(Own.Mistake);
    Result.Views.push_back(
        {Path, hashOfContents(Inclusions[0]->Text), Own.Digest});
    describe(Inclusions, Result.Views.back());
  }
}

} // namespace simdtidy
