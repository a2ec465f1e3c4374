#include "Report/Summary.h"
#include "Report/MissingHeaders.h"
#include "Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

constexpr size_t MostErrors = 5, MostFindings = 20, MostMacros = 12;

std::string counted(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

void writeFailures(const ScanResult &Scan, raw_ostream &Out) {
  for (const auto &[Path, Errors] : Scan.Failures) {
    Out << "simd-tidy: error: could not analyse " << printable(shownPath(Path))
        << '\n';
    for (const std::string &Line : ArrayRef(Errors).take_front(MostErrors))
      Out << "  " << printable(Line) << '\n';
  }
}

void writeByGain(ArrayRef<Entry> Entries, raw_ostream &Out) {
  auto Sorted = to_vector(make_pointer_range(Entries));
  std::ranges::stable_sort(Sorted, std::greater(),
                           [](const Entry *E) { return E->Found.Gain; });
  for (const Entry *E : ArrayRef(Sorted).take_front(MostFindings))
    Out << formatv("  gain {0,5:F1}  {1}:{2}  {3}{4}\n", E->Found.Gain,
                   printable(shownPath(E->Path)), E->line(),
                   nameOf(E->Found.Check),
                   E->Found.InLoop ? "  (in a loop)" : "");
  if (Sorted.size() > MostFindings)
    Out << formatv("  and {0} more\n", Sorted.size() - MostFindings);
}

/// The keys with their counts, the largest first.
template <typename Key>
std::vector<std::pair<Key, unsigned>>
mostCommon(const std::map<Key, unsigned> &Counts) {
  std::vector<std::pair<Key, unsigned>> Sorted(Counts.begin(), Counts.end());
  std::ranges::stable_sort(Sorted, std::greater(),
                           &std::pair<Key, unsigned>::second);
  Sorted.resize(std::min(Sorted.size(), MostMacros));
  return Sorted;
}

/// "lv_have_avx2" for -DLV_HAVE_AVX2 -mavx2.
std::string variantName(ArrayRef<std::string> Flags) {
  std::vector<std::string> Words;
  for (StringRef Flag : Flags)
    if (!Flag.starts_with("-m") || StringRef(Flags[0]).starts_with("-m"))
      Words.push_back((Flag.starts_with("-U") ? "no_" : "") +
                      Flag.drop_front(2).lower());
  return join(Words, "_");
}

void writeHidden(ArrayRef<HiddenCall> Hidden, bool HasVariants,
                 raw_ostream &Out) {
  std::map<std::string, unsigned> ByMacro;
  std::map<std::vector<std::string>, unsigned> ByFlags;
  for (const HiddenCall &Call : Hidden) {
    for (const std::string &Macro : Call.Macros)
      ++ByMacro[Macro];
    if (!Call.Flags.empty())
      ++ByFlags[Call.Flags];
  }
  Out << "simd-tidy: " << counted(Hidden.size(), "intrinsic call")
      << " not analysed, behind an inactive #if";
  ListSeparator Comma;
  Out << (ByMacro.empty() ? "" : ": ");
  for (const auto &[Macro, Count] : mostCommon(ByMacro))
    Out << Comma << formatv("{0} ({1})", printable(Macro), Count);
  Out << '\n';
  if (ByFlags.empty())
    return;

  Out << (HasVariants ? "simd-tidy: to scan them, add these lines under "
                        "'variants:' in .simd-tidy.yaml\n"
                      : "simd-tidy: to scan them, add these lines to "
                        ".simd-tidy.yaml\nvariants:\n  default: []\n");
  StringMap<unsigned> Uses;
  for (const auto &[Flags, Count] : mostCommon(ByFlags)) {
    std::string Name = variantName(Flags);
    if (const unsigned Use = ++Uses[Name]; Use > 1)
      Name += "_" + utostr(Use);
    Out << "  " << printable(toYaml(Name, Flags)) << '\n';
  }
}

void writeMissing(const std::set<std::string> &Headers, raw_ostream &Out) {
  std::vector<std::string> Flags;
  for (const std::string &Header : Headers)
    Flags.insert(Flags.end(), {"-include", shownPath(Header)});
  Out << "simd-tidy: for the unknown types, add these flags in "
         ".simd-tidy.yaml\n"
      << printable(toYaml("flags", Flags)) << '\n';
}

} // namespace

void writeSummary(const Report &R, const Tally &Run, raw_ostream &Out) {
  writeFailures(R.Scan, Out);
  if (!Run.Fixed.empty()) {
    Out << formatv("simd-tidy: {0} {1}\n", Run.Verb,
                   counted(Run.Fixed.size(), "finding"));
    writeByGain(Run.Fixed, Out);
  }
  Out << formatv(
      "simd-tidy: {0}{1} in {2}", counted(R.Entries.size(), "finding"),
      Run.Fixed.empty() ? "" : " left", counted(R.Scan.Scanned, "file"));
  if (Run.Filtered)
    Out << formatv("; {0} more filtered out", Run.Filtered);
  if (Run.ExcludedFiles)
    Out << formatv("; {0} excluded", counted(Run.ExcludedFiles, "file"));
  if (!R.Scan.Failures.empty())
    Out << formatv("; {0} failed", counted(R.Scan.Failures.size(), "file"));
  Out << '\n';
  writeByGain(R.Entries, Out);
  if (R.Scan.NeonCalls)
    Out << formatv("simd-tidy: {0} not analysed\n",
                   counted(R.Scan.NeonCalls, "NEON call"));
  if (R.Scan.UninstantiatedCalls)
    Out << formatv("simd-tidy: {0} not analysed, in templates that no scanned "
                   "file instantiates\n",
                   counted(R.Scan.UninstantiatedCalls, "intrinsic call"));
  if (!R.Scan.Hidden.empty())
    writeHidden(R.Scan.Hidden, Run.HasVariants, Out);
  if (const auto Missing = missingHeaders(R.Scan); !Missing.empty())
    writeMissing(Missing, Out);
}

} // namespace simdtidy
