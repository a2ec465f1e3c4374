#include "LastCheck/EditWatcher.h"
#include "llvm/ADT/SetOperations.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {

EditWatcher &EditWatcher::attach(Preprocessor &PP, const EditedTexts &Texts) {
  auto Owned = std::make_unique<EditWatcher>(PP, Texts);
  EditWatcher &Result = *Owned;
  PP.addPPCallbacks(std::move(Owned));
  return Result;
}

EditWatcher::EditWatcher(Preprocessor &PP, const EditedTexts &Texts)
    : SM(PP.getSourceManager()), Language(PP.getLangOpts()) {
  for (const auto &[Path, Text] : Texts)
    if (const OptionalFileEntryRef File =
            PP.getFileManager().getOptionalFileRef(Path))
      ByEntry[&File->getFileEntry()] = &Text;
}

void EditWatcher::reach(SourceLocation At, const FixSet &Fixes) {
  while (At.isValid() && !Fixes.empty()) {
    const auto [File, Offset] = SM.getDecomposedExpansionLoc(At);
    set_union(Reached[File][Offset], Fixes);
    At = SM.getIncludeLoc(File);
  }
}

void EditWatcher::FileChanged(SourceLocation Loc, FileChangeReason Reason,
                              SrcMgr::CharacteristicKind Kind,
                              FileID /*Previous*/) {
  const FileID File = SM.getFileID(Loc);
  const FileEntry *Entry = SM.getFileEntryForID(File);
  if (Reason != EnterFile || !Entry)
    return;
  const EditedText *Text = ByEntry.lookup(Entry);
  if (Text || !SrcMgr::isSystem(Kind))
    Inactive[File];
  if (!Text || !ByFile.try_emplace(File, Text).second)
    return;
  FixSet Own;
  for (const EditedText::Mark &Each : Text->Marks) {
    Own.insert(Each.Fix);
    // As "#line" would, so that __LINE__ keeps its value.
    SM.AddLineNote(SM.getComposedLoc(File, Each.End), Each.OldLine + 1,
                   /*FilenameID=*/-1, /*IsFileEntry=*/false,
                   /*IsFileExit=*/false, Kind);
  }
  set_union(Seen, Own);
  reach(SM.getIncludeLoc(File), Own);
}

void EditWatcher::MacroDefined(const Token &Name, const MacroDirective *Line) {
  const MacroInfo *Macro = Line->getMacroInfo();
  if (!ByFile.contains(SM.getFileID(Name.getLocation())))
    return;
  if (FixSet Fixes =
          fixesIn({Name.getLocation(), Macro->getDefinitionEndLoc()});
      !Fixes.empty()) {
    FixesOfMacros[Macro] = std::move(Fixes);
    EditedMacros.emplace(Name.getIdentifierInfo()->getName());
  }
}

void EditWatcher::MacroExpands(const Token &Name,
                               const MacroDefinition &Definition,
                               SourceRange /*Range*/,
                               const MacroArgs * /*Arguments*/) {
  const MacroInfo *Macro = Definition.getMacroInfo();
  if (const auto Found = FixesOfMacros.find(Macro);
      Found != FixesOfMacros.end())
    reach(Name.getLocation(), Found->second);
  if (const auto [File, Offset] =
          SM.getDecomposedExpansionLoc(Name.getLocation());
      Macro && Inactive.contains(File))
    Expansions[File].emplace(Offset, Macro);
}

void EditWatcher::SourceRangeSkipped(SourceRange Range,
                                     SourceLocation /*Endif*/) {
  const auto [File, Begin] = SM.getDecomposedLoc(Range.getBegin());
  if (const auto Found = Inactive.find(File); Found != Inactive.end())
    Found->second.push_back({Begin, SM.getFileOffset(Range.getEnd())});
}

WrittenRange EditWatcher::rangeOf(SourceRange Tokens) const {
  const CharSourceRange Written = SM.getExpansionRange(Tokens);
  const auto [File, Begin] = SM.getDecomposedLoc(Written.getBegin());
  const auto [Other, Last] = SM.getDecomposedLoc(Written.getEnd());
  if (File != Other)
    return {File, {Begin, ~0U}};
  return {File,
          {Begin, Last + (ByFile.contains(File)
                              ? Lexer::MeasureTokenLength(Written.getEnd(), SM,
                                                          Language)
                              : 1)}};
}

FixSet EditWatcher::fixesIn(SourceRange Tokens, bool IsStrict) const {
  const auto [File, Range] = rangeOf(Tokens);
  FixSet Found;
  if (const EditedText *Text = ByFile.lookup(File))
    for (auto Each = partition_point(Text->Marks,
                                     [&](const EditedText::Mark &M) {
                                       return M.End < Range.Begin + IsStrict;
                                     });
         Each != Text->Marks.end() && Each->Begin + IsStrict <= Range.End;
         ++Each)
      Found.insert(Each->Fix);
  if (const auto InFile = Reached.find(File); InFile != Reached.end())
    for (auto Each = InFile->second.lower_bound(Range.Begin);
         Each != InFile->second.end() && Each->first < Range.End; ++Each)
      set_union(Found, Each->second);
  return Found;
}

std::vector<const MacroInfo *>
EditWatcher::macrosIn(const WrittenRange &Range) const {
  std::vector<const MacroInfo *> Found;
  if (const auto InFile = Expansions.find(Range.File);
      InFile != Expansions.end())
    for (auto Each = InFile->second.lower_bound({Range.Text.Begin, nullptr});
         Each != InFile->second.end() && Each->first < Range.Text.End; ++Each)
      Found.push_back(Each->second);
  return Found;
}

} // namespace simdtidy
