#include "Report/ChangedLines.h"
#include "Scan/Git.h"

using namespace llvm;

namespace simdtidy {

Expected<ChangedLines> ChangedLines::since(StringRef Ref, StringRef Root) {
  ChangedLines Result;
  Result.Root = Root.str();
  auto Commit = runGit(
      Root,
      {"rev-parse", "--verify", "--end-of-options", (Ref + "^{commit}").str()},
      '\n');
  if (!Commit)
    return createStringError("--changed-since: cannot find the commit '" + Ref +
                             "' (" + toString(Commit.takeError()) + ")");
  Result.Commit = Commit->front();

  auto Changed = runGit(
      Root, {"diff", "-z", "-M", "--name-status", Result.Commit, "--"}, '\0');
  if (!Changed)
    return Changed.takeError();
  // A status, the old name if it is a rename, and the name.
  for (ArrayRef<std::string> Rest = *Changed; !Rest.empty();) {
    const size_t Names = Rest[0][0] == 'R' ? 2 : 1;
    Result.OldNames[Rest[Names]] = Rest[1];
    Rest = Rest.drop_front(Names + 1);
  }
  auto Untracked =
      runGit(Root, {"ls-files", "-z", "--others", "--exclude-standard"}, '\0');
  if (!Untracked)
    return Untracked.takeError();
  Result.Untracked.insert(Untracked->begin(), Untracked->end());
  return Result;
}

Expected<ArrayRef<ChangedLines::Hunk>>
ChangedLines::hunksOf(const std::string &Path) {
  const auto [Slot, IsNew] = Hunks.try_emplace(Path);
  if (!IsNew || !OldNames.contains(Path))
    return Slot->second;
  auto Lines = runGit(Root,
                      {"diff", "-M", "-U0", "--inter-hunk-context=0", "--text",
                       "--no-color", "--no-ext-diff", "--no-textconv", Commit,
                       "--", OldNames[Path], Path},
                      '\n');
  if (!Lines)
    return Lines.takeError();
  // @@ -old,count +first,count @@, where a count of one is left out.
  for (const StringRef Line : *Lines)
    if (Line.starts_with("@@ ")) {
      StringRef Numbers = Line.split('+').second;
      Hunk &New = Slot->second.emplace_back(Hunk{0, 1});
      Numbers.consumeInteger(10, New.First);
      if (Numbers.consume_front(","))
        Numbers.consumeInteger(10, New.Count);
    }
  return Slot->second;
}

Expected<bool> ChangedLines::touch(const Entry &E, const Drafts &Drafted) {
  if (Untracked.contains(E.ProjectPath))
    return true;
  Expected<ArrayRef<Hunk>> Changed = hunksOf(E.ProjectPath);
  if (!Changed)
    return Changed.takeError();

  const auto Found = Drafted.find(E.Path);
  const auto StartOf = [&](unsigned Line) {
    if (Found == Drafted.end())
      return E.Text->startOf(Line);
    const Draft &File = Found->second;
    return File.Changes.getShiftedCodePosition(File.Original->startOf(Line));
  };
  const auto Touches = [&](FileRange Range) {
    // A removal may run on to the first token of the next line.
    const StringRef Bytes = E.Text->bytes().substr(Range.Offset, Range.Length);
    const unsigned Start = Range.Offset + Bytes.size() - Bytes.ltrim().size();
    const unsigned End = Range.Offset + Bytes.rtrim().size();
    return any_of(*Changed, [&](Hunk H) {
      const unsigned First = H.First + (H.Count == 0);
      return Start < End && StartOf(First) < End &&
             Start < StartOf(First + H.Count);
    });
  };
  return Touches(E.Found.Place) ||
         any_of(E.Found.Edits,
                [&](const TextEdit &Edit) { return Touches(Edit.Range); });
}

} // namespace simdtidy
