#include "Analysis/Files.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Format/Format.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

FileState *Files::stateOf(FileID File) {
  const OptionalFileEntryRef Entry = Src.manager().getFileEntryRefForID(File);
  if (!Entry)
    return nullptr;
  auto Known = States.find(Entry->getUID());
  if (Known == States.end()) {
    const Options *Settings = OptionsFor(Entry->getName());
    FileState New{Entry->getName().str(),
                  Settings && !Settings->Excluded ? Settings : nullptr,
                  NoLint(Src.textOf(File)), Claims()};
    Known = States.emplace(Entry->getUID(), std::move(New)).first;
  }
  return &Known->second;
}

static void follow(const format::FormatStyle &Format, Style &Layout) {
  constexpr unsigned Unlimited = 1000;
  Layout.Format = std::make_shared<format::FormatStyle>(Format);
  Layout.ColumnLimit = Format.ColumnLimit ? Format.ColumnLimit : Unlimited;
  Layout.TabWidth = std::max(1U, Format.TabWidth);
  Layout.Continuation = Format.ContinuationIndentWidth;
  Layout.AlignsArguments =
      Format.AlignAfterOpenBracket && !Format.BreakAfterOpenBracketFunction;
  Layout.PacksArguments = Format.BinPackArguments;
  Layout.SpaceBeforeParenthesis =
      is_contained({format::FormatStyle::SBPO_Always,
                    format::FormatStyle::SBPO_NonEmptyParentheses},
                   Format.SpaceBeforeParens);
  Layout.SpaceInParentheses = Format.SpacesInParensOptions.Other;
}

const Style &Files::styleOf(FileID File) {
  FileState &State = *stateOf(File);
  if (State.Layout)
    return *State.Layout;
  Style &Layout = State.Layout.emplace(Src.textOf(File));
  // A .clang-format that cannot be read is clang-format's to complain of.
  const std::optional<format::FormatStyle> Format = expectedToOptional(
      format::getStyle("file", State.Name, "none", "",
                       &Src.manager().getFileManager().getVirtualFileSystem(),
                       true, [](const SMDiagnostic &, void *) {}));
  if (Format && !Format->DisableFormat)
    follow(*Format, Layout);
  return Layout;
}

} // namespace simdtidy::source
