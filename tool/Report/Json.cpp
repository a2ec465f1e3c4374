#include "Report/Json.h"
#include "Measure/Describe.h"
#include "Report/Formats.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

/// A multiple of 1/64, which prints in few digits.
double rounded(double Figure) { return std::round(Figure * 64) / 64; }

json::Object figuresOf(const Figures &F) {
  return json::Object{{"uops", F.Uops},
                      {"latency", F.Latency},
                      {"constants", F.Constants},
                      {"cost", rounded(F.Cost)}};
}

json::Object costsOf(const CpuCosts &C) {
  return json::Object{{"cpu", C.Cpu},
                      {"before", figuresOf(C.Before)},
                      {"after", figuresOf(C.After)},
                      {"clang_before", figuresOf(C.ClangBefore)},
                      {"clang_after", figuresOf(C.ClangAfter)}};
}

json::Object editOf(const TextEdit &Edit) {
  return json::Object{{"offset", Edit.Range.Offset},
                      {"length", Edit.Range.Length},
                      {"text", Edit.Text}};
}

json::Object findingOf(const Entry &E) {
  const Finding &Found = E.Found;
  const auto NoteOf = [&](const Note &Remark) {
    return json::Object{{"line", E.Text->lineOf(Remark.Offset)},
                        {"column", E.Text->columnOf(Remark.Offset)},
                        {"message", asUtf8(Remark.Message)}};
  };
  json::Object Fields{{"file", asUtf8(E.ProjectPath)},
                      {"line", E.line()},
                      {"column", E.column()},
                      {"end_line", E.lastLine()},
                      {"end_column", E.Text->columnOf(endOf(Found.Place))},
                      {"function", asUtf8(Found.Function)},
                      {"check", nameOf(Found.Check)},
                      {"message", asUtf8(Found.Message)},
                      {"replacement", asUtf8(Found.Replacement)},
                      {"notes", arrayOf(Found.Notes, NoteOf)},
                      {"costs", arrayOf(Found.Costs, costsOf)},
                      {"gain", rounded(Found.Gain)},
                      {"runs", Found.Runs},
                      {"worth", rounded(Found.Worth)},
                      {"in_loop", Found.InLoop},
                      {"clang_already_does_this", Found.ClangAlreadyDoesThis},
                      {"edits", arrayOf(E.editsAsUnicode(), editOf)},
                      {"group", E.group()},
                      {"fingerprint", E.Fingerprint}};
  if (Found.Share > 0)
    Fields["share"] = std::round(Found.Share * 1024) / 1024;
  if (E.Checked)
    Fields["checked"] = E.Checked->name();
  if (E.Checked && !E.Checked->passes())
    Fields["reason"] = asUtf8(E.Checked->Reason);
  if (E.Measured)
    Fields["measured"] = toJSON(*E.Measured);
  if (!E.Confirmed.empty())
    Fields["confirmed"] = arrayOf(E.Confirmed, confirmationOf);
  return Fields;
}

} // namespace

json::Object confirmationOf(const Confirmation &Result) {
  const auto SizeOf = [](const Confirmation::Size &Size) {
    return json::Object{{"instructions", rounded(Size.Instructions)},
                        {"cycles", rounded(Size.Cycles)},
                        {"spills", rounded(Size.Spills)}};
  };
  json::Object Fields{{"compiler", asUtf8(Result.Compiler)},
                      {"verdict", nameOf(Result.Is)}};
  if (!Result.Reason.empty()) {
    Fields["reason"] = asUtf8(Result.Reason);
    return Fields;
  }
  Fields["part"] = Result.IsOfLoop ? "loop" : "function";
  Fields["before"] = SizeOf(Result.Before);
  Fields["after"] = SizeOf(Result.After);
  return Fields;
}

void writeJson(const Report &R, raw_ostream &Out) {
  const auto FailureOf = [&](const auto &Failure) {
    return json::Object{{"file", asUtf8(relativePath(Failure.first, R.Root))},
                        {"errors", arrayOf(Failure.second, asUtf8)}};
  };
  const auto SkippedOf = [&](const SkippedPlace &Each) {
    return json::Object{{"file", asUtf8(relativePath(Each.Path, R.Root))},
                        {"line", Each.Line},
                        {"function", asUtf8(Each.Function)},
                        {"reason", Each.Reason}};
  };
  const auto WithheldOf = [&](const SkippedPlace &Each) {
    json::Object Fields = SkippedOf(Each);
    Fields["gain"] = rounded(Each.Gain);
    return Fields;
  };
  writeIndented(
      json::Object{
          {"version", 1},
          {"findings", arrayOf(R.Entries, findingOf)},
          {"verified", arrayOf(R.Verified,
                               [&](const VerifiedPair &Each) {
                                 return jsonOf(Each, R.Root);
                               })},
          {"failures", arrayOf(R.Scan.Failures, FailureOf)},
          {"skipped", arrayOf(R.Scan.SkippedFiles, FailureOf)},
          {"skipped_functions", arrayOf(R.Scan.SkippedFunctions, SkippedOf)},
          {"withheld", arrayOf(R.Scan.Withheld, WithheldOf)},
          {"ignored_flags", arrayOf(R.Scan.IgnoredFlags, asUtf8)},
          {"files_scanned", R.Scan.Scanned.size()},
          {"slight_gains", R.Scan.Slight},
          {"hidden_calls", R.Scan.Hidden.size()},
          {"uninstantiated_calls", R.Scan.UninstantiatedCalls},
          {"neon_calls", R.Scan.NeonCallsUnread}},
      Out);
}

} // namespace simdtidy
