// What the command line asks for.
#ifndef SIMD_TIDY_CLI_COMMANDLINE_H
#define SIMD_TIDY_CLI_COMMANDLINE_H

#include "Config/Setting.h"
#include "Report/Formats.h"

namespace simdtidy {

using Format = void (*)(const Report &, llvm::raw_ostream &);

struct Request {
  /// The path of this program.
  std::string Program;
  std::vector<std::string> Paths;
  std::vector<Setting> Overrides;
  CommandSources Flags;

  // Questions that are answered without a scan.
  bool ListChecks = false;
  bool DumpConfig = false;
  bool PluginPath = false;
  std::optional<std::string> Explain;
  std::vector<std::string> Lanes;

  /// Lane maps are wanted, and no findings.
  bool ShowLanes = false;
  /// If so, only those of the function at this line of the one path.
  std::optional<unsigned> Line;

  bool EachIsa = false;
  bool NoCache = false;
  bool DumpIR = false;
  bool ListSkipped = false;
  unsigned Threads = 0;
  std::optional<std::string> HeaderFilter;

  std::optional<std::string> Baseline;
  std::optional<std::string> ChangedSince;
  std::optional<std::string> Only;
  /// The paths say only what to report on.
  bool OnlyNamed = false;

  bool Fix = false;
  bool Diff = false;
  Format Write = writeText;
  std::optional<std::string> ExportFixes;
  std::optional<std::string> WriteBaseline;
  bool ExitZero = false;

  /// "REFERENCE,FUNCTION", or empty for the pairs that are found.
  std::optional<std::string> Verify;
  std::vector<std::string> Assumes;

  bool Measure = false;
  /// The compilers; none for each build's own.
  std::optional<std::vector<std::string>> Confirm;
  std::optional<std::string> Keep;
};

/// Ends the program after --help or --version.
llvm::Expected<Request>
parseCommandLine(llvm::ArrayRef<const char *> Arguments);

} // namespace simdtidy

#endif
