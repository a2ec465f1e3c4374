#include "cli/Measuring.h"
#include "Interface/Advice.h"
#include "Report/Text.h"
#include "Support/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// The program, below the commands that build it.
std::string withCommands(const Measurement &Taken, StringRef Name) {
  std::string Text;
  for (const Trial &Tried : Taken.Trials)
    Text +=
        formatv("// {0} {1} -lm && ./a.out\n", join(Tried.Command, " "), Name);
  return Text + Taken.Program;
}

} // namespace

bool Measuring::leavesOut(const Measurement &Taken) const {
  return (Asked.Fix || Asked.Diff || Asked.ExportFixes) &&
         (Taken.isSlower() || Taken.resultsDiffer());
}

Error Measuring::keep(StringRef Name, StringRef Text) const {
  if (!Asked.Keep)
    return Error::success();
  if (const std::error_code Code = sys::fs::create_directories(*Asked.Keep))
    return createFileError(*Asked.Keep, Code);
  const std::string Path = *Asked.Keep + "/" + Name.str();
  if (Error Bad = mayReplace(Path, "left by --keep", [](StringRef Old) {
        return Old.starts_with("Measured by `simd-tidy --measure`") ||
               Old.split('\n').first.contains(" -lm && ./a.out");
      }))
    return Bad;
  return writeOutput(Path, Text);
}

Expected<std::shared_ptr<const Measurement>>
Measuring::measureOnce(const Entry &E) {
  const Sequences &Code = *E.Found.Code;
  const auto [Slot, IsNew] =
      Known.try_emplace(E.Fingerprint + Code.After.str());
  if (!IsNew)
    return Slot->second;
  const auto Taken = Slot->second = std::make_shared<const Measurement>(
      measure(Code.Before, Code.After, Code.For, Host));

  const std::string Name = Taken->Program.empty()
                               ? ""
                               : formatv("fix-{0}.c", Fixes.size() + 1).str();
  Fixes.push_back(
      {E.ProjectPath + ":" + utostr(E.line()), E.Found.Message, Name, Taken});
  // The report will not have the findings that are fixed or left out.
  if (Asked.Fix || Asked.Diff || leavesOut(*Taken)) {
    const std::string Place =
        printable(shownPath(E.Path)) + ":" + utostr(E.line()) + ": ";
    for (const std::string &Line : describe(*Taken))
      errs() << Place << printable(Line) << "\n";
    if (leavesOut(*Taken))
      errs() << Place << "this fix is left out\n";
  }
  if (!Name.empty())
    if (Error NotKept = keep(Name, withCommands(*Taken, Name)))
      return NotKept;
  return Taken;
}

Error Measuring::apply(std::vector<Entry> &Entries) {
  for (Entry &E : Entries) {
    if (!E.Found.changesCode())
      continue;
    if (!E.Found.Code) {
      E.Found.Notes.push_back(
          {E.Found.Place.Offset,
           "not measured, as it changes the loop as a whole; time the function "
           "with --verify --measure"});
      continue;
    }
    if (Error Bad = measureOnce(E).moveInto(E.Measured))
      return Bad;
    for (std::string &Line : describe(*E.Measured))
      E.Found.Notes.push_back({E.Found.Place.Offset, std::move(Line)});
  }
  erase_if(Entries, [&](const Entry &E) {
    return E.Measured && leavesOut(*E.Measured);
  });
  return keep("summary.md", markdownFor(Fixes, sys::getHostCPUName()));
}

} // namespace simdtidy
