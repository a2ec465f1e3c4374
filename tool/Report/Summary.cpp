#include "Report/Summary.h"
#include "Report/SetUpHints.h"
#include "Report/Text.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr size_t MostErrors = 5, MostFindings = 20, MostMacros = 12,
                 MostFolders = 8, MostFlags = 5, MostFiles = 3;

std::string counted(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

/// Each cause is told once, with the errors of the first file that has it.
void writeErrors(const FileErrors &Files, StringRef Heading, bool NamesAll,
                 raw_ostream &Out) {
  MapVector<StringRef, std::vector<const FileErrors::value_type *>> ByCause;
  for (const auto &File : Files)
    ByCause[causeOf(File.second)].push_back(&File);
  for (const auto &Group : make_second_range(ByCause)) {
    const auto &[Path, Errors] = *Group.front();
    Out << "simd-tidy: " << Heading << printable(shownPath(Path)) << '\n';
    for (const std::string &Line : ArrayRef(Errors).take_front(MostErrors))
      Out << "  " << printable(Line) << '\n';
    const auto Others = ArrayRef(Group).drop_front();
    if (Others.empty())
      continue;
    const auto Named = NamesAll ? Others : Others.take_front(MostFiles);
    Out << formatv(
        "  the same in {0}: {1}{2}\n", counted(Others.size(), "more file"),
        join(map_range(Named,
                       [](const auto *File) {
                         return printable(shownPath(File->first));
                       }),
             ", "),
        Named.size() < Others.size() ? ", ... (--list-skipped names all)" : "");
  }
}

/// One row for each group, at the place where it is worth most.
void writeByWorth(ArrayRef<Entry> Entries, raw_ostream &Out) {
  struct GroupRow {
    const Entry *Best = nullptr;
    unsigned Count = 0;
  };
  MapVector<std::string, GroupRow, StringMap<unsigned>> Groups;
  for (const Entry &E : Entries) {
    GroupRow &Row = Groups.try_emplace(E.group(), GroupRow{&E}).first->second;
    ++Row.Count;
    if (E.Found.Worth > Row.Best->Found.Worth)
      Row.Best = &E;
  }
  auto Rows = to_vector(make_second_range(Groups));
  std::ranges::stable_sort(Rows, std::greater(), [](const GroupRow &Row) {
    return std::pair(findsBugs(Row.Best->Found.Check), Row.Best->Found.Worth);
  });
  size_t Listed = 0;
  for (const auto &[E, Count] : ArrayRef(Rows).take_front(MostFindings)) {
    Out << formatv(
        "  {0,-10}  {1}:{2}  {3}",
        E->Found.changesCode() ? formatv("gain {0,5:F1}", E->Found.Gain).str()
        : findsBugs(E->Found.Check) ? "bug"
                                    : "comment",
        printable(shownPath(E->Path)), E->line(), nameOf(E->Found.Check));
    if (E->Found.Share > 0)
      Out << formatv("  (ran {0:N} times; {1:P0} of its function's cycles)",
                     static_cast<uint64_t>(E->Found.Runs), E->Found.Share);
    else if (E->Found.InLoop)
      Out << "  (in a loop)";
    if (Count > 1)
      Out << formatv("  ({0} places, --only={1})", Count, E->group());
    Out << '\n';
    Listed += Count;
  }
  if (Listed < Entries.size())
    Out << formatv("  and {0} more\n", Entries.size() - Listed);
}

/// "b (7), a (2) and 3 more", the largest first.
std::string mostCommon(const std::map<std::string, unsigned> &Counts,
                       size_t Most) {
  auto Sorted = to_vector(make_pointer_range(Counts));
  std::ranges::stable_sort(Sorted, std::greater(),
                           [](const auto *Each) { return Each->second; });
  std::vector<std::string> Parts;
  for (const auto *Each : ArrayRef(Sorted).take_front(Most))
    Parts.push_back(formatv("{0} ({1})", printable(Each->first), Each->second));
  return join(Parts, ", ") +
         (Sorted.size() > Most
              ? " and " + utostr(Sorted.size() - Most) + " more"
              : "");
}

/// The folders, cut to the greatest depth at which they are few enough.
std::map<std::string, unsigned> foldersOf(const FileErrors &Files) {
  std::map<std::string, unsigned> Folders;
  for (const size_t Depth : {8, 4, 3, 2, 1}) {
    Folders.clear();
    for (const std::string &File : make_first_range(Files)) {
      const std::string Path = shownPath(File);
      SmallVector<StringRef> Names;
      StringRef(Path).split(Names, '/');
      const auto Kept = ArrayRef(Names).drop_back().take_front(Depth);
      ++Folders[(Kept.empty() ? "." : join(Kept, "/")) + "/"];
    }
    if (Folders.size() <= MostFolders)
      break;
  }
  return Folders;
}

void writeUnanalysed(const ScanResult &Scan, bool AreListed, raw_ostream &Out) {
  std::vector<std::string> Parts;
  if (!Scan.SkippedFunctions.empty())
    Parts.push_back(counted(Scan.SkippedFunctions.size(), "function") +
                    " with SIMD code skipped" +
                    (AreListed ? "" : ", see --list-skipped"));
  if (Scan.Unchecked)
    Parts.push_back("every check is off for " +
                    counted(Scan.Unchecked, "file"));
  if (Scan.NeonCallsRead)
    Parts.push_back(counted(Scan.NeonCallsRead, "NEON call") +
                    " read for bugs only");
  if (Scan.NeonCallsUnread)
    Parts.push_back(counted(Scan.NeonCallsUnread, "NEON call") +
                    " not analysed");
  if (Scan.UninstantiatedCalls)
    Parts.push_back(counted(Scan.UninstantiatedCalls, "intrinsic call") +
                    " not analysed, in templates that no scanned file "
                    "instantiates");
  if (!Parts.empty())
    Out << "simd-tidy: " << join(Parts, "; ") << '\n';
  if (!Scan.MissingForArm.empty())
    Out << "simd-tidy: some NEON code could not be read: " << Scan.MissingForArm
        << '\n';
}

void writeIgnored(const std::set<std::string> &Flags, raw_ostream &Out) {
  const std::vector<StringRef> All(Flags.begin(), Flags.end());
  Out << "simd-tidy: warning: left out of the compile commands: "
      << printable(join(ArrayRef(All).take_front(MostFlags), ", "));
  if (All.size() > MostFlags)
    Out << formatv(" and {0} more", All.size() - MostFlags);
  Out << '\n';
}

/// "lv_have_avx2" for -DLV_HAVE_AVX2 -mavx2.
std::string variantName(ArrayRef<std::string> Flags) {
  std::vector<std::string> Items;
  for (StringRef Flag : Flags)
    if (!Flag.starts_with("-m") || StringRef(Flags[0]).starts_with("-m"))
      Items.push_back((Flag.starts_with("-U") ? "no_" : "") +
                      Flag.drop_front(2).lower());
  return join(Items, "_");
}

void writeHidden(ArrayRef<HiddenCall> Hidden, const RunTally &Run,
                 raw_ostream &Out) {
  std::map<std::string, unsigned> ByMacro;
  for (const HiddenCall &Call : Hidden)
    for (const std::string &Macro : Call.Macros)
      ++ByMacro[Macro];
  Out << "simd-tidy: " << counted(Hidden.size(), "intrinsic call")
      << " not analysed, behind an inactive #if"
      << (ByMacro.empty() ? "" : ": ") << mostCommon(ByMacro, MostMacros);
  if (!Run.Variants.empty())
    Out << (Run.HasVariants ? "; to scan more, add these lines under "
                              "'variants:' in .simd-tidy.yaml"
                            : "; to scan more, add these lines to "
                              ".simd-tidy.yaml\nvariants:\n  default: []");
  else if (Run.HasUntriedVariants)
    Out << "; --list-skipped looks for flags that open them";
  Out << '\n';
  StringMap<unsigned> Uses;
  for (const std::vector<std::string> &Flags : Run.Variants) {
    std::string Name = variantName(Flags);
    if (const unsigned Use = ++Uses[Name]; Use > 1)
      Name += "_" + utostr(Use);
    Out << "  " << printable(toYaml(Name, Flags)) << '\n';
  }
}

} // namespace

void writeSkippedFiles(const FileErrors &Files, bool AreListed,
                       raw_ostream &Out) {
  Out << formatv("simd-tidy: {0} skipped (outside the build or in need of a "
                 "module, and not parsing): {1}{2}\n",
                 counted(Files.size(), "file"),
                 mostCommon(foldersOf(Files), MostFolders),
                 AreListed ? "" : "; see --list-skipped");
}

void writeFailures(const ScanResult &Scan, bool NamesAll, raw_ostream &Out) {
  writeErrors(Scan.Failures, "error: could not analyse ", NamesAll, Out);
}

void writeSkipped(const ScanResult &Scan, raw_ostream &Out) {
  writeErrors(Scan.SkippedFiles, "skipped ", /*NamesAll=*/true, Out);
  for (const SkippedPlace &Each : Scan.SkippedFunctions)
    Out << formatv("simd-tidy: skipped {0}:{1}: {2}: {3}\n",
                   printable(shownPath(Each.Path)), Each.Line,
                   printable(Each.Function), Each.Reason);
  for (const SkippedPlace &Each : Scan.Withheld)
    Out << formatv("simd-tidy: withheld {0}:{1}: {2}: gain {3:F1}: {4}\n",
                   printable(shownPath(Each.Path)), Each.Line,
                   printable(Each.Function), Each.Gain, Each.Reason);
}

void writeSummary(const Report &R, const RunTally &Run, raw_ostream &Out) {
  if (Run.ListSkipped)
    writeSkipped(R.Scan, Out);
  writeFailures(R.Scan, Run.ListSkipped, Out);
  if (!R.Scan.IgnoredFlags.empty())
    writeIgnored(R.Scan.IgnoredFlags, Out);
  if (!Run.Fixed.empty()) {
    Out << formatv("simd-tidy: {0} {1}\n", Run.Verb,
                   counted(Run.Fixed.size(), "finding"));
    writeByWorth(Run.Fixed, Out);
  }
  Out << formatv(
      "simd-tidy: {0}{1} in {2}", counted(R.Entries.size(), "finding"),
      Run.Fixed.empty() ? "" : " left", counted(R.Scan.Scanned.size(), "file"));
  if (R.Scan.Slight)
    Out << formatv("; {0} left out (--min-gain=0 shows all)",
                   counted(R.Scan.Slight, "slight gain"));
  if (!R.Scan.Withheld.empty())
    Out << formatv("; {0} withheld{1}", counted(R.Scan.Withheld.size(), "gain"),
                   Run.ListSkipped ? "" : " (--list-skipped says why)");
  if (Run.Worse)
    Out << formatv("; {0} left out as worse under a compiler",
                   Run.Worse == 1 ? "1 fix" : utostr(Run.Worse) + " fixes");
  if (Run.Filtered)
    Out << formatv("; {0} more filtered out", Run.Filtered);
  if (Run.ExcludedFiles)
    Out << formatv("; {0} excluded", counted(Run.ExcludedFiles, "file"));
  if (!R.Scan.Failures.empty())
    Out << formatv("; {0} failed", counted(R.Scan.Failures.size(), "file"));
  Out << '\n';
  writeByWorth(R.Entries, Out);
  if (!R.Scan.SkippedFiles.empty())
    writeSkippedFiles(R.Scan.SkippedFiles, Run.ListSkipped, Out);
  writeUnanalysed(R.Scan, Run.ListSkipped, Out);
  if (!R.Scan.Hidden.empty())
    writeHidden(R.Scan.Hidden, Run, Out);
  if (Run.Higher)
    Out << formatv(
        "simd-tidy: with {0} there would be {1}; if your code may use "
        "{2}, add that flag to your build, or pass --extra-arg={0}\n",
        Run.Higher->Flag, counted(Run.Higher->Findings, "finding"),
        StringRef(Run.Higher->Flag).drop_front(2).upper());
  writeSetUpHints(R.Scan, R.Root, Out);
}

} // namespace simdtidy
