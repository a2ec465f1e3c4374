#include "Measure/Describe.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

/// "0.52 -> 0.26 ns (-51% to -49%)"
std::string figuresOf(const Timing &Times) {
  const auto Change = [](double Ratio) {
    const long Percent = std::lround((Ratio - 1) * 100);
    return (Percent > 0 ? "+" : "") + itostr(Percent) + "%";
  };
  return formatv("{0:f2} -> {1:f2} ns ({2} to {3})", Times.Before, Times.After,
                 Change(Times.LowRatio), Change(Times.HighRatio));
}

StringRef verdictOf(const Trial &Tried) {
  if (Tried.ResultsDiffer)
    return "results differ";
  if (!Tried.Throughput)
    return "not measured";
  if (Tried.isSlower())
    return "slower";
  return Tried.Throughput->isFaster() ||
                 (Tried.Latency && Tried.Latency->isFaster())
             ? "faster"
             : "tie";
}

/// A multiple of 1/1024, which prints exactly.
double rounded(double Figure) { return std::round(Figure * 1024) / 1024; }

json::Value timingOf(const std::optional<Timing> &Times) {
  if (!Times)
    return nullptr;
  return json::Object{{"before_ns", rounded(Times->Before)},
                      {"after_ns", rounded(Times->After)},
                      {"ratio_low", rounded(Times->LowRatio)},
                      {"ratio_high", rounded(Times->HighRatio)}};
}

json::Value reasonOf(StringRef Text) {
  if (Text.empty())
    return nullptr;
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

/// As text in a table's cell, whatever it holds.
std::string escaped(StringRef Text) {
  std::string Cell;
  for (const char C : Text) {
    if (StringRef("\\`*_[]<>|&~$@#!").contains(C))
      Cell += '\\';
    Cell += C == '\n' || C == '\r' ? ' ' : C;
  }
  return Cell;
}

} // namespace

std::vector<std::string> describe(const Measurement &Taken) {
  if (!Taken.NotMeasured.empty())
    return {"not measured: " + Taken.NotMeasured};
  std::vector<std::string> Lines;
  for (const Trial &Tried : Taken.Trials) {
    std::string Line =
        formatv("{0} with {1}", verdictOf(Tried), Tried.Command.front());
    if (Tried.Throughput)
      Line = formatv("measured {0}{1}: throughput {2}",
                     verdictOf(Tried) == "tie" ? "a " : "", Line,
                     figuresOf(*Tried.Throughput))
                 .str();
    if (Tried.Latency)
      Line += ", latency " + figuresOf(*Tried.Latency);
    Lines.push_back(Tried.Failure.empty() ? Line : Line + ": " + Tried.Failure);
  }
  return Lines;
}

json::Value toJSON(const Measurement &Taken) {
  json::Array Trials;
  for (const Trial &Tried : Taken.Trials)
    Trials.push_back(json::Object{{"compiler", Tried.Command.front()},
                                  {"verdict", verdictOf(Tried)},
                                  {"throughput", timingOf(Tried.Throughput)},
                                  {"latency", timingOf(Tried.Latency)},
                                  {"failure", reasonOf(Tried.Failure)}});
  return json::Object{{"not_measured", reasonOf(Taken.NotMeasured)},
                      {"trials", std::move(Trials)}};
}

std::string markdownFor(ArrayRef<MeasuredFix> Fixes, StringRef Cpu) {
  std::string Text =
      "Measured by `simd-tidy --measure` on " + escaped(Cpu) +
      ". Each time is for one pass through the sequence alone, before and "
      "after the fix, with the middle half of the changes seen.\n\n"
      "| Place | Fix | Compiler | Throughput | Latency | Verdict | Program |\n"
      "|---|---|---|---|---|---|---|\n";
  for (const MeasuredFix &Fix : Fixes) {
    const auto AddRow = [&](const Trial &Tried, const std::string &Verdict) {
      Text += formatv("| {0} | {1} | {2} | {3} | {4} | {5} | {6} |\n",
                      escaped(Fix.Place), escaped(Fix.Message),
                      Tried.Command.empty() ? "" : Tried.Command.front(),
                      Tried.Throughput ? figuresOf(*Tried.Throughput) : "",
                      Tried.Latency ? figuresOf(*Tried.Latency) : "",
                      escaped(Verdict), Fix.ProgramName);
    };
    if (Fix.Taken->Trials.empty())
      AddRow({}, describe(*Fix.Taken).front());
    for (const Trial &Tried : Fix.Taken->Trials)
      AddRow(Tried, verdictOf(Tried).str() +
                        (Tried.Failure.empty() ? "" : ": " + Tried.Failure));
  }
  return Text;
}

} // namespace simdtidy
