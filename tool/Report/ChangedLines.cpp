#include "Report/ChangedLines.h"
#include "Scan/Git.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {

static Expected<std::string> commitNamed(StringRef Name, StringRef Top) {
  const StringRef Ref = Name.empty() ? "HEAD" : Name;
  auto Commit = runGit(
      Top,
      {"rev-parse", "--verify", "--end-of-options", (Ref + "^{commit}").str()},
      '\n');
  if (Commit)
    return Commit->front();
  const std::string Why = toString(Commit.takeError());
  // Before the first commit, HEAD names a branch that is yet to be born.
  if (Ref == "HEAD" &&
      !errorToBool(runGit(Top, {"symbolic-ref", "HEAD"}, '\n').takeError()))
    return "";
  return createStringError("--changed-since: cannot find the commit '" + Ref +
                           "' (" + Why + ")");
}

static Expected<std::string> baseOf(StringRef Revision, StringRef Top) {
  if (!Revision.contains("...")) {
    // The other end is always the working tree.
    std::ignore =
        Revision.consume_back("..") || Revision.consume_back("..HEAD");
    return commitNamed(Revision, Top);
  }
  const auto [Left, Right] = Revision.split("...");
  std::string Ends[2];
  if (Error Bad = commitNamed(Left, Top).moveInto(Ends[0]))
    return Bad;
  if (Error Bad = commitNamed(Right, Top).moveInto(Ends[1]))
    return Bad;
  if (const auto Base = expectedToOptional(
          runGit(Top, {"merge-base", Ends[0], Ends[1]}, '\n')))
    return Base->front();
  return createStringError("--changed-since: '" + Revision +
                           "' has no merge base; is the clone shallow?");
}

Expected<ChangedLines> ChangedLines::since(StringRef Revision, StringRef Root) {
  if (Revision.empty())
    return createStringError("--changed-since names no commit");
  // As for git, a submodule's path is named from the repository around it.
  std::string Top = workingTreeOf(canonicalPath("."));
  if (Top.empty() || !isWithin(Root, Top))
    Top = Root;
  Expected<std::string> Base = baseOf(Revision, Top);
  if (!Base)
    return Base.takeError();
  ChangedLines Result;
  if (Error Bad = Result.addTree(Top, *Base))
    return Bad;
  return Result;
}

Error ChangedLines::addTree(const std::string &Top, std::string Commit) {
  Tree &Result = Trees[Top] = {std::move(Commit)};
  if (Result.Commit.empty())
    return Error::success();
  auto Changed = runGit(Top,
                        {"diff", "-z", "-M", "--name-status",
                         "--ignore-submodules", Result.Commit, "--"},
                        '\0');
  if (!Changed)
    return Changed.takeError();
  // A status, the old name if it is a rename, and the name.
  for (ArrayRef<std::string> Rest = *Changed; !Rest.empty();) {
    const size_t Names = Rest[0][0] == 'R' ? 2 : 1;
    Result.OldNames[Rest[Names]] = Rest[1];
    if (Rest[0] == "A")
      Result.Added.insert(Rest[1]);
    Rest = Rest.drop_front(Names + 1);
  }
  auto Untracked =
      runGit(Top, {"ls-files", "-z", "--others", "--exclude-standard"}, '\0');
  if (!Untracked)
    return Untracked.takeError();
  Result.Untracked.insert(Untracked->begin(), Untracked->end());
  return Error::success();
}

Expected<const ChangedLines::Tree *>
ChangedLines::treeAt(const std::string &Top) {
  if (Top.empty() || Trees.contains(Top))
    return Top.empty() ? nullptr : &Trees.at(Top);
  const std::string OuterTop = workingTreeOf(sys::path::parent_path(Top));
  Expected<const Tree *> Outer = treeAt(OuterTop);
  if (!Outer || !*Outer)
    return Outer;
  // The outer commit records the submodule's, unless that came later.
  const std::string Name = relativePath(Top, OuterTop);
  const auto Recorded = expectedToOptional(
      runGit(OuterTop, {"ls-tree", (*Outer)->Commit, "--", Name}, ' '));
  const bool Existed =
      Recorded && Recorded->size() > 2 && (*Recorded)[1] == "commit";
  if (Error Bad = addTree(
          Top,
          Existed ? StringRef((*Recorded)[2]).split('\t').first.str() : ""))
    return createStringError("--changed-since: in the submodule " + Name +
                             ": " + toString(std::move(Bad)));
  return &Trees.at(Top);
}

Expected<std::vector<ChangedLines::Hunk>>
ChangedLines::readHunks(const std::string &Path) {
  const std::string Top = workingTreeOf(Path);
  const std::string Name = relativePath(Path, Top);
  const Tree *In = nullptr;
  if (Error Bad = treeAt(Top).moveInto(In))
    return Bad;
  std::vector<Hunk> Found;
  if (In && (In->Commit.empty() || In->Untracked.contains(Name)))
    Found.push_back({1, INT_MAX});
  if (!In || !In->OldNames.contains(Name))
    return Found;
  auto Lines = runGit(Top,
                      {"diff", "-M", "-U0", "--inter-hunk-context=0", "--text",
                       "--no-color", "--no-ext-diff", "--no-textconv",
                       In->Commit, "--", In->OldNames.at(Name), Name},
                      '\n');
  if (!Lines)
    return Lines.takeError();
  // @@ -old,count +first,count @@, where a count of one is left out.
  for (const StringRef Line : *Lines)
    if (Line.starts_with("@@ ")) {
      StringRef Numbers = Line.split('+').second;
      Hunk &New = Found.emplace_back(Hunk{0, 1});
      Numbers.consumeInteger(10, New.First);
      if (Numbers.consume_front(","))
        Numbers.consumeInteger(10, New.Count);
    }
  return Found;
}

Expected<ChangedLines::Versions>
ChangedLines::earlierVersionsOf(const std::set<std::string> &Paths) {
  Versions All;
  for (const std::string &Path : Paths) {
    const std::string Top = workingTreeOf(Path);
    const Tree *In = nullptr;
    if (Error Bad = treeAt(Top).moveInto(In))
      return Bad;
    if (In &&
        (In->Commit.empty() || In->Untracked.contains(relativePath(Path, Top))))
      All[Path] = std::nullopt;
  }
  for (const auto &[Top, In] : Trees)
    for (const auto &[Name, OldName] : In.OldNames) {
      const std::string Path = join_items('/', Top, Name),
                        OldPath = join_items('/', Top, OldName);
      const bool IsGone = !sys::fs::exists(OldPath);
      if (In.Added.contains(Name) && Paths.contains(Path))
        All[Path] = std::nullopt;
      if (In.Added.contains(Name) || (!IsGone && !Paths.contains(Path)))
        continue;
      auto Parts =
          runGit(Top, {"cat-file", "blob", In.Commit + ":" + OldName}, '\0');
      if (!Parts)
        return Parts.takeError();
      All[Path] = join(*Parts, " ");
      if (IsGone)
        All[OldPath] = All[Path];
    }
  return All;
}

Expected<bool> ChangedLines::touch(const Entry &E, const Drafts &Drafted) {
  const auto [Changed, IsNew] = Hunks.try_emplace(E.Path);
  if (IsNew)
    if (Error Bad = readHunks(E.Path).moveInto(Changed->second))
      return Bad;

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
    return any_of(Changed->second, [&](Hunk H) {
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
