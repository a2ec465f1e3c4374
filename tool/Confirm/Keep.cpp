#include "Confirm/Keep.h"
#include "Support/Output.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr StringLiteral Heading = "Confirmed by `simd-tidy --confirm`",
                        DiffMark = "--- before/";
/// Longer stretches are shown as replaced whole, since matching them takes the
/// product of their lengths.
constexpr size_t MostCells = 16'000'000;
constexpr size_t LongestNamePart = 60;

/// The whole function as one hunk.
std::string diffOf(ArrayRef<std::string> Old, ArrayRef<std::string> New) {
  std::string Text = formatv("@@ -1,{0} +1,{1} @@\n", Old.size(), New.size()),
              Tail;
  const auto Take = [&](char Sign, ArrayRef<std::string> &From) {
    Text += Sign + From.consume_front() + "\n";
  };
  for (; !Old.empty() && !New.empty() && Old.front() == New.front();
       New = New.drop_front())
    Take(' ', Old);
  for (; !Old.empty() && !New.empty() && Old.back() == New.back();
       New = New.drop_back())
    Tail.insert(0, " " + Old.consume_back() + "\n");
  // For each pair of tails, the most lines that they have in common.
  const size_t Width = New.size() + 1;
  std::vector<uint16_t> Common(
      (Old.size() + 1) * Width > MostCells ? 0 : (Old.size() + 1) * Width);
  for (size_t Left = 1; !Common.empty() && Left <= Old.size(); ++Left)
    for (size_t Right = 1; Right < Width; ++Right)
      Common[(Left * Width) + Right] =
          Old.end()[-Left] == New.end()[-Right]
              ? Common[((Left - 1) * Width) + Right - 1] + 1
              : std::max(Common[((Left - 1) * Width) + Right],
                         Common[(Left * Width) + Right - 1]);
  while (!Old.empty() || !New.empty()) {
    const size_t At = (Old.size() * Width) + New.size();
    if (!Old.empty() && !New.empty() && Old.front() == New.front()) {
      Take(' ', Old);
      New = New.drop_front();
    } else if (New.empty() ||
               (!Old.empty() &&
                (Common.empty() || Common[At - Width] >= Common[At - 1]))) {
      Take('-', Old);
    } else {
      Take('+', New);
    }
  }
  return Text + Tail;
}

std::string asFileName(StringRef Text) {
  std::string Name = Text.take_back(LongestNamePart).str();
  std::ranges::replace_if(
      Name, [](char C) { return !isAlnum(C) && !StringRef(".+-").contains(C); },
      '_');
  return Name;
}

/// A cell of a table, in which no character has a meaning.
std::string asCell(StringRef Text) {
  std::string Cell;
  for (const char C : Text)
    Cell += StringRef("\\`*_[]<>|&@#~$").contains(C)
                ? std::string{'\\', C}
                : std::string{isPrint(C) || C < 0 ? C : ' '};
  return Cell;
}

Error save(const Twine &Path, StringRef Text) {
  if (Error Bad = mayReplace(Path.str(), "left by --keep", [](StringRef Old) {
        return Old.starts_with(Heading) || Old.starts_with(DiffMark);
      }))
    return Bad;
  return writeOutput(Path.str(), Text);
}

} // namespace

void KeptAssembly::add(ArrayRef<Entry> Entries,
                       ArrayRef<AssemblyChange> Changes, StringRef Root) {
  for (const Entry &E : Entries)
    if (const auto Old = find_if(Fixes,
                                 [&](const Entry &Each) {
                                   return Each.Fingerprint == E.Fingerprint;
                                 });
        Old != Fixes.end())
      Old->Confirmed = E.Confirmed;
    else
      Fixes.push_back(E);
  for (const AssemblyChange &Each : Changes)
    Functions
        .try_emplace(
            {relativePath(Each.File, Root), Each.Symbol, Each.Result.Compiler},
            Each)
        .first->second.After = Each.After;
}

Error KeptAssembly::write(StringRef Folder) const {
  if (const std::error_code Code = sys::fs::create_directories(Folder))
    return createFileError(Folder, Code);
  std::string Summary = Heading.str() +
                        ". Cycles are modelled, not timed.\n\n| Place | Fix | "
                        "Verdict |\n|---|---|---|\n";
  for (const Entry &E : Fixes)
    Summary += formatv("| {0}:{1} | {2} | {3} |\n", asCell(E.ProjectPath),
                       E.line(), asCell(E.Found.Message),
                       join(map_range(E.Confirmed,
                                      [](const Confirmation &Each) {
                                        return asCell(describe(Each));
                                      }),
                            "<br>"));
  Summary += "\n| File | Function | Compiler | Assembly |\n|---|---|---|---|\n";
  for (const auto [Index, Each] : enumerate(Functions)) {
    const auto &[File, Symbol, Compiler] = Each.first;
    const std::string Name =
        formatv("{0}-{1}-{2}.diff", Index + 1, asFileName(Symbol),
                asFileName(sys::path::filename(Compiler)));
    if (Error Bad = save(Folder + "/" + Name,
                         formatv("{0}{1}\n+++ after/{1}\n{2}", DiffMark, Symbol,
                                 diffOf(Each.second.Before, Each.second.After))
                             .str()))
      return Bad;
    Summary +=
        formatv("| {0} | {1} | {2} | {3} |\n", asCell(File),
                asCell(demangle(Symbol)), asCell(Compiler), asCell(Name));
  }
  return save(Folder + "/confirm.md", Summary);
}

} // namespace simdtidy
