// The reports that GitHub and GitLab show beside the code.
#include "Report/Formats.h"
#include "Report/Json.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

std::string escaped(StringRef Text, StringRef Special) {
  std::string Result;
  for (const char C : asUtf8(Text))
    Result +=
        Special.contains(C) ? "%" + toHex(StringRef(&C, 1)) : std::string(1, C);
  return Result;
}

std::string asData(StringRef Text) { return escaped(Text, "%\r\n"); }
std::string asProperty(StringRef Text) { return escaped(Text, "%\r\n:,"); }

std::string withReplacement(const Finding &Found, const char *Gap) {
  return Found.Replacement.empty() ? Found.Message
                                   : Found.Message + Gap + Found.Replacement;
}

} // namespace

void writeGithub(const Report &R, raw_ostream &Out) {
  for (const Entry &E : R.Entries) {
    std::string Message = withReplacement(E.Found, "\n");
    for (const Note &Remark : E.Found.Notes)
      Message += "\n" + Remark.Message;
    Out << formatv("::warning file={0},line={1},endLine={2},",
                   asProperty(E.ProjectPath), E.line(), E.lastLine());
    // GitHub takes columns only within one line.
    if (E.line() == E.lastLine())
      Out << formatv("col={0},endColumn={1},", E.column(),
                     E.column() + E.Found.Place.Length);
    Out << formatv("title={0}::{1}\n", nameOf(E.Found.Check), asData(Message));
  }
  for (const auto &[Path, Errors] : R.Scan.Failures)
    Out << formatv("::error file={0},title=simd-tidy::{1}\n",
                   asProperty(relativePath(Path, R.Root)),
                   asData(Errors.front()));
}

void writeGitlab(const Report &R, raw_ostream &Out) {
  const auto IssueOf = [](const Entry &E) {
    json::Object Lines{{"begin", E.line()}, {"end", E.lastLine()}};
    return json::Object{
        {"description", asUtf8(withReplacement(E.Found, ": "))},
        {"check_name", nameOf(E.Found.Check)},
        {"fingerprint", E.Fingerprint},
        {"severity", E.Found.InLoop || findsBugs(E.Found.Check) ||
                             E.Found.Check == CheckKind::Verify
                         ? "major"
                         : "minor"},
        {"location", json::Object{{"path", asUtf8(E.ProjectPath)},
                                  {"lines", std::move(Lines)}}}};
  };
  writeIndented(arrayOf(R.Entries, IssueOf), Out);
}

} // namespace simdtidy
