#include "cli/CommandLine.h"
#include "Report/LaneListing.h"
#include "Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr StringLiteral Overview =
    "makes SIMD code faster, verifies edits and ports, and finds bugs.\n\n"
    "  simd-tidy                                 report bugs and cheaper "
    "intrinsics\n"
    "  simd-tidy --fix                           apply the fixes, which are "
    "proved\n"
    "  simd-tidy --verify --changed-since=HEAD   prove that an edit changes "
    "nothing\n"
    "  simd-tidy --verify                        compare each port with its C "
    "version\n\n"
    "Scans the files and folders, or the current folder. Compile flags follow\n"
    "'--', or come from compile_commands.json or compile_flags.txt.\n"
    "Exit status: 0 nothing left to report, 1 findings, 2 failure.\n";

cl::OptionCategory Advising("Advice"), Scanning("Scanning"),
    Reporting("Reporting and fixing"), Verifying("Verifying"),
    Asking("Questions");

struct Flag : cl::opt<bool> {
  Flag(StringRef Name, cl::OptionCategory &Group, StringRef Help)
      : opt(Name, cl::cat(Group), cl::desc(Help)) {}
};

struct TextOption : cl::opt<std::string> {
  TextOption(StringRef Name, StringRef Value, cl::OptionCategory &Group,
             StringRef Help, cl::ValueExpected Needs = cl::ValueRequired)
      : opt(Name, cl::value_desc(Value), cl::cat(Group), cl::desc(Help),
            Needs) {}

  std::optional<std::string> given() const {
    return getNumOccurrences() ? std::optional(getValue()) : std::nullopt;
  }
};

struct ListOption : cl::list<std::string> {
  ListOption(StringRef Name, StringRef Value, cl::OptionCategory &Group,
             StringRef Help)
      : list(Name, cl::value_desc(Value), cl::cat(Group), cl::desc(Help)) {}
};

cl::list<std::string> Paths(cl::Positional, cl::cat(Scanning),
                            cl::desc("[files or folders] [-- compile flags]"));

ListOption Checks("checks", "globs", Advising,
                  "Checks to run; a glob after '-' turns checks off");
ListOption Cpus("cpu", "names", Advising,
                "CPUs to price for, such as skylake,znver3");
TextOption Isa("isa", "level", Advising,
               "What fixes may use: sse2, ssse3, sse4.1, avx2, avx512...");
TextOption ForCompiler("compiler", "any|clang|gcc", Advising,
                       "With clang, show only what Clang misses. With gcc, "
                       "also what would slow Clang's code");
TextOption SearchEffort("effort", "default|high", Advising,
                        "How long to search");
TextOption
    MinGain("min-gain", "N", Advising,
            "Report each fix that gains this much; 0 for every proved win");
TextOption ProfileFile("profile", "file", Advising,
                       "An lcov tracefile that says how often each line runs");
TextOption Neon("neon", "true|false", Advising,
                "Fixes must not lengthen the NEON code", cl::ValueOptional);
ListOption Avoid("avoid", "names", Advising, "Intrinsics that no fix may use");

TextOption Database("p", "folder", Scanning, "Where compile_commands.json is");
ListOption ExtraAfter("extra-arg", "flag", Scanning,
                      "Add a flag to each command");
ListOption ExtraBefore("extra-arg-before", "flag", Scanning,
                       "Add a flag at the start of each command");
Flag EachIsa("each-isa", Scanning,
             "Parse for each ISA level that opens other SIMD code");
TextOption HeaderFilter("header-filter", "regex", Scanning,
                        "Report only on the headers that match");
cl::opt<unsigned> Threads("j", cl::Prefix, cl::value_desc("N"),
                          cl::cat(Scanning),
                          cl::desc("Threads; all cores by default"));
Flag NoCache("no-cache", Scanning, "Neither read nor write the cache");

Flag Fix("fix", Reporting, "Apply the fixes, until nothing is left");
Flag Diff("diff", Reporting, "Print what --fix would change, as a patch");
TextOption FormatName("format", "name", Reporting,
                      "text, json, sarif, github or gitlab");
TextOption ExportFixes("export-fixes", "file", Reporting,
                       "Write the fixes for clang-apply-replacements");
TextOption Baseline("baseline", "file", Reporting,
                    "Report only findings that are not in the baseline");
TextOption WriteBaseline("write-baseline", "file", Reporting,
                         "Record the present findings as a baseline");
TextOption ChangedSince(
    "changed-since", "git ref", Reporting,
    "Report only findings that touch changed lines; REF... is the merge base");
TextOption Only("only", "file:line|group", Reporting,
                "Report or fix one finding, or one group of repeats");
Flag OnlyNamed("only-named", Reporting,
               "Scan as for the whole project, but report on the named files");
Flag ListSkipped("list-skipped", Reporting,
                 "List the files and functions that were skipped, and why");
Flag ExitZero("exit-zero", Reporting, "Exit with 0 even if there are findings");
Flag Measure("measure", Reporting,
             "Time each fix on this CPU; --fix leaves out the slower ones");
TextOption Confirm("confirm", "compilers", Reporting,
                   "Compile each fix and compare the machine code; --fix "
                   "leaves out the worse ones",
                   cl::ValueOptional);
TextOption Keep("keep", "folder", Reporting,
                "Leave there the programs of --measure, the assembly of "
                "--confirm, or the replays of --verify");
Flag DumpIR("dump-ir", Reporting,
            "Print each region's IR before and after LLVM's combines");

TextOption Verify("verify", "reference,function", Verifying,
                  "Prove two functions equal, or show an input on which they "
                  "differ. With no names: each pair in the project, or with "
                  "--changed-since each changed SIMD function and its old self",
                  cl::ValueOptional);
ListOption
    Assumes("assume", "expression", Verifying,
            "A condition on the parameters, in C; p[*] is every element");

Flag ListChecks("list-checks", Asking, "List the checks");
TextOption Explain("explain", "check", Asking,
                   "Print a check's page of the manual");
Flag DumpConfig("dump-config", Asking,
                "Print the settings that apply to a file");
Flag PluginPath("plugin-path", Asking, "Print where the clang-tidy plugin is");
ListOption Lanes("lanes", "map", Asking,
                 "The cheapest way to an order, such as 'u32: a1 a0 b3 0'; "
                 "several are solved together");

Flag ShowLanes("show-lanes", Asking,
               "Print what each lane holds, for the files or for the function "
               "at FILE:LINE");

Expected<std::vector<Setting>> overrides() {
  std::vector<std::pair<StringRef, std::string>> Given;
  for (const auto &[Key, Option] :
       {std::pair("checks", &Checks), {"cpus", &Cpus}, {"avoid", &Avoid}})
    if (!Option->empty())
      Given.emplace_back(Key, join(*Option, ","));
  for (const TextOption *Option :
       {&Isa, &ForCompiler, &SearchEffort, &MinGain, &Neon})
    if (const auto Value = Option->given())
      Given.emplace_back(Option->ArgStr,
                         Option == &Neon && Value->empty() ? "true" : *Value);

  std::vector<Setting> Settings;
  for (const auto &[Key, Value] : Given) {
    const std::vector<std::string> Items = splitValues(Value);
    if (Items.empty() && Key == "checks")
      return createStringError("--checks names no check");
    if (Error Bad = parseSetting(Key, Items).moveInto(Settings.emplace_back()))
      return Bad;
  }
  if (ProfileFile.given())
    if (Error Bad =
            profileSetting(ProfileFile).moveInto(Settings.emplace_back()))
      return Bad;
  return Settings;
}

Expected<Format> format() {
  static constexpr std::pair<StringRef, Format> Formats[] = {
      {"text", writeText},
      {"json", writeJson},
      {"sarif", writeSarif},
      {"github", writeGithub},
      {"gitlab", writeGitlab}};
  const std::string Name = FormatName.given().value_or("text");
  if (ShowLanes && Name != "text" && Name != "json")
    return createStringError("--show-lanes writes text or json, not '" + Name +
                             "'");
  if (ShowLanes)
    return Name == "text" ? writeLanesAsText : writeLanesAsJson;
  for (const auto &[Known, Write] : Formats)
    if (Known == Name)
      return Write;
  return unknownChoice("format", Name, to_vector(make_first_range(Formats)));
}

Error refuseConflicts() {
  using Pair = std::pair<const cl::Option *, const cl::Option *>;
  for (const auto &[A, B] :
       {Pair(&Fix, &Diff), Pair(&Diff, &FormatName), Pair(&Fix, &ExportFixes),
        Pair(&Diff, &ExportFixes), Pair(&Diff, &WriteBaseline),
        Pair(&WriteBaseline, &Baseline), Pair(&WriteBaseline, &ChangedSince),
        Pair(&WriteBaseline, &Only), Pair(&WriteBaseline, &OnlyNamed)})
    if (A->getNumOccurrences() && B->getNumOccurrences())
      return createStringError("--" + A->ArgStr + " and --" + B->ArgStr +
                               " cannot be used together");
  for (const cl::Option *Other : std::initializer_list<const cl::Option *>{
           &Fix, &Diff, &ExportFixes, &Baseline, &WriteBaseline, &ChangedSince,
           &Only, &Measure, &Confirm, std::addressof(Lanes)})
    if (ShowLanes && Other->getNumOccurrences())
      return createStringError("--show-lanes and --" + Other->ArgStr +
                               " cannot be used together");
  for (const cl::Option *Other : std::initializer_list<const cl::Option *>{
           &Fix, &Diff, &ExportFixes, &Only, std::addressof(Lanes), &ShowLanes,
           &EachIsa, &DumpIR})
    if (Verify.given() && Other->getNumOccurrences())
      return createStringError("--verify and --" + Other->ArgStr +
                               " cannot be used together");
  if (!Verify.empty() && ChangedSince.given())
    return createStringError("--changed-since finds the pairs itself, so "
                             "--verify takes no names with it");
  if (!Assumes.empty() && !Verify.given())
    return createStringError("--assume needs --verify");
  if (Keep.given() &&
      ((!Measure && !Confirm.given() && !Verify.given()) || Keep.empty()))
    return createStringError(
        "--keep needs --measure, --confirm or --verify, and a folder");
  return Error::success();
}

Error parseOptions(ArrayRef<const char *> Arguments) {
  // LLVM's library has thousands of options of its own.
  const cl::OptionCategory *Own[] = {&Advising, &Scanning, &Reporting,
                                     &Verifying, &Asking};
  cl::HideUnrelatedOptions(Own);
  for (cl::Option *Option :
       to_vector(make_second_range(cl::getRegisteredOptions())))
    if (!is_contained(Own, Option->Categories[0]) &&
        !is_contained({"help", "h", "version"}, Option->ArgStr))
      Option->removeArgument();
  cl::SetVersionPrinter([](raw_ostream &Out) {
    Out << "simd-tidy " SIMD_TIDY_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  // The parser prints its own complaints.
  if (!cl::ParseCommandLineOptions(Arguments.size(), Arguments.data(), Overview,
                                   &errs()))
    return createStringError("bad command line");
  return refuseConflicts();
}

/// Takes the line off FILE:LINE, unless a file is called just that.
Error splitOffLine(Request &R) {
  for (std::string &Path : R.Paths) {
    const auto [File, Number] = StringRef(Path).rsplit(':');
    if (unsigned Line = 0;
        !Number.getAsInteger(10, Line) && !sys::fs::exists(Path)) {
      if (R.Paths.size() > 1 || sys::fs::is_directory(File))
        return createStringError(
            "--show-lanes: FILE:LINE must name one file, and no other path");
      R.Line = Line;
      Path.resize(File.size());
    }
  }
  return Error::success();
}

} // namespace

Expected<Request> parseCommandLine(ArrayRef<const char *> Arguments) {
  Request R;
  const ArrayRef<const char *> Own =
      Arguments.take_until([](StringRef Item) { return Item == "--"; });
  if (Error Bad = parseOptions(Own))
    return Bad;
  if (Error Bad = joinErrors(overrides().moveInto(R.Overrides),
                             format().moveInto(R.Write)))
    return Bad;

  R.Program = sys::fs::getMainExecutable(Arguments[0], &Paths);
  R.Paths = Paths.empty() ? std::vector<std::string>{"."} : Paths;
  R.ShowLanes = ShowLanes;
  if (Error Bad = ShowLanes ? splitOffLine(R) : Error::success())
    return Bad;
  if (Own.size() < Arguments.size())
    R.Flags.Flags.emplace(Own.end() + 1, Arguments.end());
  R.Flags.Database = Database;
  R.Flags.ExtraBefore = ExtraBefore;
  R.Flags.ExtraAfter = ExtraAfter;
  R.Flags.ProjectRoot = projectRootOf(R.Paths.front());
  R.ListChecks = ListChecks;
  R.DumpConfig = DumpConfig;
  R.PluginPath = PluginPath;
  R.Explain = Explain.given();
  R.Lanes = Lanes;
  R.EachIsa = EachIsa;
  R.NoCache = NoCache;
  R.DumpIR = DumpIR;
  R.Threads = Threads;
  R.HeaderFilter = HeaderFilter.given();
  R.Baseline = Baseline.given();
  R.ChangedSince = ChangedSince.given();
  R.Only = Only.given();
  R.OnlyNamed = OnlyNamed;
  R.ListSkipped = ListSkipped;
  R.Fix = Fix;
  R.Diff = Diff;
  R.ExportFixes = ExportFixes.given();
  R.WriteBaseline = WriteBaseline.given();
  R.ExitZero = ExitZero;
  R.Verify = Verify.given();
  R.Assumes = Assumes;
  R.Measure = Measure;
  if (Confirm.given())
    R.Confirm = splitValues(Confirm);
  R.Keep = Keep.given();
  return R;
}

} // namespace simdtidy
