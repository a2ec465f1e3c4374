#include "cli/ShowLanes.h"
#include "Report/Summary.h"
#include "Report/Text.h"

using namespace llvm;

namespace simdtidy {

/// A lambda is meant before the function around it.
static Error narrowTo(unsigned Line, StringRef Given, ScanResult &Result) {
  for (FileFindings &File : Result.Files) {
    const ShownFunction *Innermost = nullptr;
    for (const ShownFunction &Each : File.Lanes)
      if (File.Text->lineOf(Each.Text.Begin) <= Line &&
          Line <= File.Text->lineOf(Each.Text.End))
        Innermost = &Each;
    if (Innermost) {
      File.Lanes = {*Innermost};
      return Error::success();
    }
  }
  return createStringError(formatv(
      "--show-lanes: no function with vector code is at {0}:{1}", Given, Line));
}

Expected<ExitStatus> showLanes(const Request &Asked, const Inputs &Wanted,
                               SettingsTable &Settings, ScanOptions How) {
  for (const std::string &Unreadable : Wanted.Errors)
    printErrors(createStringError(Unreadable));
  const Workspace Files;
  Commands Flags(Asked.Flags);
  Scanner Scan(Files, Settings, Flags, std::move(How));
  if (Error Bad = Scan.scan(Wanted))
    return Bad;
  ScanResult Result = Scan.result();
  // Whoever asks for a file does not mean the headers that it includes.
  const auto IsUnasked = [&](const auto &Each) {
    return none_of(Asked.Paths, [&](StringRef Given) {
      return Each.Path == canonicalPath(Given) ||
             isWithin(Each.Path, canonicalPath(Given));
    });
  };
  erase_if(Result.Files, IsUnasked);
  erase_if(Result.SkippedFunctions, IsUnasked);

  writeFailures(Result, Asked.ListSkipped, errs());
  for (const SkippedPlace &Each : Result.SkippedFunctions)
    errs() << printable(formatv("{0}:{1}: note: {2} is not shown: {3}",
                                shownPath(Each.Path), Each.Line, Each.Function,
                                Each.Reason)
                            .str())
           << '\n';
  const bool HasFailed = !Wanted.Errors.empty() || !Result.Failures.empty();
  if (Asked.Line && !HasFailed)
    if (Error Bad = narrowTo(*Asked.Line, Asked.Paths.front(), Result))
      return Bad;
  if (!Result.Hidden.empty())
    errs() << "simd-tidy: code behind an inactive #if is not shown; give its "
              "flags after --\n";
  else if (Result.Files.empty() && !HasFailed)
    errs() << "simd-tidy: no function has vector code\n";
  Asked.Write({{}, Result, Asked.Flags.ProjectRoot}, outs());
  return HasFailed ? Failed : Clean;
}

} // namespace simdtidy
